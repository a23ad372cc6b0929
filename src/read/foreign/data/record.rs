//! A record: values with keys, from an object or from a row of a table.

use super::field::{Field, MAX_FIELDS, Record};
use super::keys::{FieldRole, Fields, role};
use crate::claim::Fixing;
use crate::question::Ask;
use crate::read::foreign::arguments::Arguments;
use crate::read::foreign::doubt::Doubt;
use crate::read::foreign::example::{Example, Ledger, Shape, Source};
use crate::read::foreign::literal::integer;
use crate::read::foreign::tree::Cursor;
use crate::read::foreign::value::{self, Look, Written};
use crate::text::Span;

/// Reads a record, and returns the settings for those inside it.
pub fn read<'a>(
    run: Cursor<'a>,
    keyed: &[Field<'a>],
    given: Arguments,
    fields: &Fields,
    ledger: &mut Ledger,
) -> Arguments {
    let mut record = Record { given, ..Record::default() };
    for &field in keyed.iter().take(MAX_FIELDS) {
        record.add(field, fields, 2);
    }
    record.settle(fields);
    let arguments = record.arguments();
    if record.answers.is_empty() {
        if let Some(stipulation) = arguments.stipulation
            && arguments.position.is_some()
            && record.others.is_empty()
        {
            let arguments = Arguments { ask: Some(Ask::Line), ..arguments.clone() };
            let answer = Written::new(Look::Moves, stipulation.span);
            let span = stipulation.span.to(arguments.span().unwrap_or(stipulation.span));
            ledger.add(run.until(run), Example::new(Shape::Record, span, arguments, Some(answer)));
        }
        let holds_more = |field: &Field<'a>| {
            field.value.is_bracket()
                && field.value.inside().nodes().take(8).any(|at| at.is_mark(":="))
        };
        if keyed.iter().any(holds_more) {
            return if arguments.has_place() { arguments } else { record.given };
        }
        if arguments.labels().next().is_some() && !ledger.has_any(run) {
            ledger.add_unknown(run, Doubt::NoAnswer);
        }
        return record.given;
    }
    // A mapping of YAML or TOML has no brackets to give it a span.
    let span = if run.span().is_empty() {
        let written = keyed.iter().filter(|field| !field.value.is_empty());
        written
            .map(|field| field.key.to(field.value.extent()))
            .reduce(Span::to)
            .unwrap_or(run.span())
    } else {
        run.extent()
    };
    for &(field, ask) in &record.answers {
        if ask == Some(Ask::Perft) && field.value.is_bracket() && arguments.position.is_some() {
            read_depths(field.value, &arguments, ledger);
            continue;
        }
        let asked = Arguments { ask, ..arguments.clone() };
        let mut example = Example::new(Shape::Record, span, asked, value::whole(field.value));
        if role(field.key_text(), fields) != Some(FieldRole::Answer(None)) {
            example.source = Some(Source::named(field.key));
        }
        if record.is_aliased {
            example.answer = example.answer.map(|answer| answer.distrusted(Fixing::Unsafe));
        }
        if arguments.is_empty() && example.answer.is_err() {
            continue;
        }
        if arguments.is_empty() && record.places.iter().any(|place| !place.is_empty()) {
            example = Example::unknown(span, Doubt::NoInput);
        }
        example.answer = record.doubt.map_or(example.answer, Err);
        ledger.add(run, example);
    }
    record.given
}

/// Reads the counts of several depths: `{1: 20, 2: 400}`, or a list that starts at depth 1.
fn read_depths(open: Cursor<'_>, given: &Arguments, ledger: &mut Ledger) {
    // A list that starts with 1 may start at depth 0.
    let is_first = |first: Cursor<'_>| first.unquoted().text() != "1" || first.after().is_mark(":");
    let is_certain = open.items().next().is_some_and(is_first);
    for (item, place) in open.items().take(MAX_FIELDS).zip(1..) {
        if item.is_empty() || item.is_bracket() {
            continue;
        }
        let (depth, count) = match integer(item.alone().unquoted()) {
            Some((depth, _)) if item.after().is_mark(":") => (depth as u64, item.after().next()),
            _ => (place, item),
        };
        let arguments = Arguments { ask: Some(Ask::Perft), number: Some(depth), ..given.clone() };
        let answer = if is_certain { value::whole(count) } else { None };
        ledger.add(item, Example::new(Shape::Record, item.extent(), arguments, answer));
    }
}
