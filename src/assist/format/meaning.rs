//! What an answer file says, apart from its layout.

use super::squeeze;
use crate::claim::{Claim, Scope, Step};
use crate::read::{Item, Kind, read};
use crate::text::Spanned;

/// One entry for each setting, claim and problem, and then for each comment.
pub fn meaning(text: &str, defaults: &Scope) -> Vec<Spanned<String>> {
    let (mut entries, mut comments) = (Vec::new(), Vec::new());
    read(text, Kind::Moves, defaults, &mut |item| match item {
        Item::Claim(claim, _) => entries.push(claim.span().with(of_claim(text, claim))),
        Item::Setting { key, value_span, scope, .. } => {
            let value = squeeze(value_span.of(text));
            entries.push(value_span.with(format!("{key:?} {value} {:?}", scope.position_ignores)));
        }
        Item::Unchecked(span, _) => entries.push(span.with(squeeze(span.of(text)))),
        Item::Problem(finding) => entries.push(finding.span.with(finding.message)),
        Item::Comment(span) => comments.push(span.with(span.of(text).into())),
        Item::PositionEnds(_) | Item::Block(_) | Item::Record(..) => {}
    });
    entries.append(&mut comments);
    entries
}

fn of_claim(text: &str, Claim { question, answer, ignored, .. }: &Claim) -> String {
    let asked: Vec<_> = question.cells().iter().map(|cell| cell.value).collect();
    let cells: Vec<_> = answer.cells.iter().map(|cell| (cell.name, cell.role, cell.from)).collect();
    let step = |step: &Step| match *step {
        Step::Move(span) | Step::Pass(span) | Step::Result(span, _) => squeeze(span.of(text)),
        Step::Remark(span, _) => span.of(text).into(),
        Step::Open | Step::Threat(_) => "(".into(),
        Step::Close => ")".into(),
    };
    let steps: Vec<_> = answer.steps.iter().map(step).collect();
    let piece = question.piece.map(|piece| piece.value);
    format!(
        "{:?}",
        (
            question.asking(),
            piece,
            asked,
            answer.value,
            cells,
            steps,
            answer.partial,
            answer.damaged,
            ignored
        )
    )
}
