//! A text that is only a question, or a part of one: a command's arguments, or a setting's value.

use super::{Draft, Flaw};
use crate::claim::{Asking, NamedPiece, Question};
use crate::engine::CellName;
use crate::read::lexer::tokens;
use crate::text::Span;

/// Reads a text that is one question, or says why it is not. With `open`, the question may leave
/// out cells; the number that comes with it is how many it names.
pub fn read_question(text: &str, default: Asking, open: bool) -> Result<(Question, usize), String> {
    let explain = |flaw: Flaw| flaw.explain(text);
    let mut draft = draft_of(text, default).map_err(explain)?;
    let named = draft.cells.iter().flatten().count();
    if open {
        for _ in named..draft.asking().map_err(explain)?.ask.cell_count() {
            draft.take_cell(Span::at(text.len()), CellName::default());
        }
    }
    Ok((draft.finish().map_err(explain)?, named))
}

/// Reads the value of the `piece` setting.
pub fn read_piece(value: &str) -> Option<NamedPiece> {
    let draft = draft_of(value, Asking::default()).ok()?;
    let alone = !draft.names_its_kind()
        && draft.shade.is_none()
        && draft.number.is_none()
        && draft.cells[0].is_none();
    Some(draft.named_piece().ok()?.filter(|_| alone)?.value)
}

/// Reads the value of the `ask` setting.
pub fn read_asking(value: &str) -> Option<Asking> {
    let draft = draft_of(value, Asking::default()).ok()?;
    let asking = draft.asking().ok()?;
    let alone =
        draft.names_its_kind() && draft.cells[0].is_none() && draft.named_piece() == Ok(None);
    let number_fits = asking.ask.needs_number() || asking.number.is_some() == draft.limited;
    (alone && number_fits).then_some(asking)
}

fn draft_of(text: &str, default: Asking) -> Result<Draft, Flaw> {
    let mut draft = Draft::new(default);
    draft.take_all(text, &tokens(text, Span::whole(text)).collect::<Vec<_>>())?;
    draft.misspelt.map_or(Ok(draft), |word| Err(Flaw::Misspelt(word)))
}
