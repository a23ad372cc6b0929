//! Values with no keys: a tuple, an entry of a map, or a line such as `a1 c2 -> 1`.

use super::field::Field;
use crate::answer::Value;
use crate::read::foreign::arguments::{Arguments, MAX_NODES, may_start_place};
use crate::read::foreign::doubt::Doubt;
use crate::read::foreign::example::{Example, Ledger, Shape, Source};
use crate::read::foreign::label::{SampleLabel, label_of};
use crate::read::foreign::literal::{pair, split_cell};
use crate::read::foreign::name::{Hint, Name};
use crate::read::foreign::tree::Cursor;
use crate::read::foreign::value::{self, Look, Written};
use crate::text::Span;

/// These take a row of a test's data as their arguments.
const ROW_MAKERS: &[&str] =
    &["TestCase", "InlineData", "DataRow", "arguments", "param", "case", "dict", "row"];

/// What the rows of one list have in common.
struct List<'g> {
    holder: Option<Span>,
    given: &'g Arguments,
    /// Whether mere numbers may be cells.
    takes_numbers: bool,
}

/// Reads the items in a pair of brackets.
pub fn read_group(open: Cursor<'_>, holder: Option<Span>, given: &Arguments, ledger: &mut Ledger) {
    let list = List { holder, given, takes_numbers: is_test_data(open, holder) };
    list.read(open.inside(), ledger);
}

pub fn is_row_maker(name: Cursor<'_>) -> bool {
    name.is(ROW_MAKERS) || name.is(&["of"]) && name.back().back().is(ROW_MAKERS)
}

/// Whether data is marked as the cases of a test, so that mere numbers in it may be cells.
fn is_test_data(open: Cursor<'_>, holder: Option<Span>) -> bool {
    let mut heads = std::iter::successors(Some(open), |at| at.parent()).take(3).map(Cursor::back);
    holder.is_some_and(|holder| Name::read(holder.of(open.source())).says(Hint::Tests))
        || heads.any(|head| is_row_maker(head) || head.is(&["parametrize", "each"]))
}

/// Reads a line that is one row, whose cells need no quotes, or else some items of a list.
pub fn read_line(line: Cursor<'_>, ledger: &mut Ledger) {
    let (given, holder) = (&Arguments::default(), None);
    let line = line.without_final(".");
    let sign = line
        .siblings()
        .find(|at| at.is_arrow())
        .or_else(|| line.siblings().find(|at| at.is_mark(":")));
    let row = match sign {
        Some(sign) => Arguments::strictly(line.until(sign)).zip(Some(sign.next())),
        None => last_value(line),
    };
    if let Some((arguments, value)) = row
        && !line.final_node().is_mark(",;")
        && let Some(answer) = value::whole(value).filter(|answer| fits(&arguments, answer))
        && !value.nodes().any(|at| at.is_arrow())
        && (sign.is_some() || arguments.has_place())
    {
        return ledger.add(line, Example::new(Shape::Row, line.extent(), arguments, Some(answer)));
    }
    List { holder, given, takes_numbers: false }.read(line, ledger);
}

/// The arguments and the value of a line that names a place, and has only a space or a comma between them.
fn last_value(line: Cursor<'_>) -> Option<(Arguments, Cursor<'_>)> {
    if !line.nodes().take(MAX_NODES).any(may_start_place) {
        return None;
    }
    let mut starts = line.siblings().skip(1).filter(|at| !at.is_joined() || at.back().is_mark(","));
    let value = starts.find(|&at| is_value(at) && at.text() != "{")?;
    Some((Arguments::strictly(line.until(value))?, value))
}

/// Whether a run is an answer that could not be mistaken for more arguments.
fn is_value(run: Cursor<'_>) -> bool {
    let is_one_cell = pair(run).is_some() && run.is_single()
        || split_cell(run.next()).is_some_and(|(_, end)| end.next().is_empty());
    let is_value = |answer: Written| match answer.look {
        Look::Cells(count) => {
            answer.is_bracketed || run.is_string() && run.is_single() && count > 1
        }
        Look::Numbers => answer.is_bracketed,
        look => look != Look::Moves,
    };
    !is_one_cell && value::whole(run).is_some_and(is_value)
}

fn fits(arguments: &Arguments, answer: &Written) -> bool {
    arguments.position.is_some()
        || !matches!(answer.look, Look::Moves | Look::Scalar(Value::Status(_)))
}

/// A test's name or description.
fn is_note(item: Cursor<'_>) -> bool {
    let is_text = item.is_string()
        && item.is_single()
        && value::whole(item).is_none_or(|it| it.look == Look::Moves);
    let is_keyed = Field::of(item).is_some_and(|field| field.value.is_string());
    (is_text || is_keyed && keyed_answer(item).is_none()) && Arguments::of(item).has_unknown
}

/// The value of an item such as `ExpectedResult = 2`.
fn keyed_answer(item: Cursor<'_>) -> Option<Cursor<'_>> {
    let field = Field::of(item)?;
    if label_of(field.key_text())? == SampleLabel::Output { Some(field.value) } else { None }
}

impl List<'_> {
    fn read(&self, run: Cursor<'_>, ledger: &mut Ledger) {
        let mut row: Vec<Cursor<'_>> = Vec::new();
        let mut items =
            run.split(b',').filter(|item| !item.is_empty() && !is_note(*item)).peekable();
        while let Some(item) = items.next() {
            let sign = item.siblings().take(12).find(|at| at.is_key_sign());
            if let Some(sign) = sign
                && item.is_open()
                && Field::of(item).is_none()
            {
                row.clear();
                self.add(&[item.until(sign)], sign.next(), ledger);
                continue;
            }
            let value = keyed_answer(item).unwrap_or(item);
            let starts_row =
                |next: &Cursor<'_>| !is_value(*next) && Arguments::of(*next).has_place();
            if !row.is_empty() && items.peek().is_none_or(starts_row) && is_value(value) {
                self.add(&row, value, ledger);
                row.clear();
            } else if row.len() < 8 {
                row.push(item);
            }
        }
    }

    fn add(&self, items: &[Cursor<'_>], value: Cursor<'_>, ledger: &mut Ledger) {
        let mut arguments = self.given.clone();
        items.iter().for_each(|&item| arguments.add(item));
        let run = items[0].until(value.beyond());
        let answer = value::whole(value).filter(|answer| fits(&arguments, answer));
        let is_literal = !arguments.is_bare
            && (arguments.has_place() || self.takes_numbers && !arguments.is_empty());
        // A pair of offsets beside others is far more often a table of directions.
        let is_table = !arguments.has_letters()
            && !self.takes_numbers
            && arguments.position.is_none()
            && arguments.items.len() > 2;
        let holds_more = answer.is_none() && value.is_bracket();
        if !is_literal
            || is_table
            || holds_more
            || items.len() == 8
            || ledger.has(run)
            || ledger.has(value)
        {
            return;
        }
        let mut example = Example::new(Shape::Row, run.trim().extent(), arguments, answer);
        example.source = self.holder.map(Source::named);
        if example.arguments.has_unknown {
            example.answer = Err(Doubt::UnknownShape);
        }
        ledger.add(run, example);
    }
}
