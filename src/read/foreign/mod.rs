//! Other people's files: prose, code and data with examples in them.
//!
//! Two rules outrank coverage. What is not certain gets no finding. And in a file that holds claims,
//! what names a cell and is not read counts as unchecked.
//!
//! A text becomes one [`tree`]. The readers of [`code`], [`data`] and [`prose`] each take the nodes of
//! the examples that they know, and [`leftovers`] counts the rest. Then [`claims`] decides, in the order
//! of the text and under the settings in force, which question each example asks.

mod arguments;
mod claims;
mod code;
mod data;
mod directive;
mod doubt;
mod example;
mod infer;
mod label;
mod leftovers;
mod literal;
mod name;
mod prose;
mod relevance;
mod survey;
mod tree;
mod value;

pub use directive::{Lesson, has_directive, has_moves_block};

use self::claims::Claims;
use self::directive::{Directives, Landmarks};
use self::example::Ledger;
use self::survey::{Survey, may_have_cell, may_have_fen};
use self::tree::Tree;
use super::{Item, Kind, Sink};
use crate::claim::Scope;
use crate::rule::{Finding, Rule};
use crate::text::Span;

pub fn read(text: &str, kind: Kind, defaults: &Scope, sink: &mut Sink<'_>) {
    let mut landmarks = Landmarks::find(text);
    let taught = landmarks.taught(defaults);
    let mut survey = Survey::new(text, taught.is_asked);
    let may_have_fen = may_have_fen(text);
    // Most texts are not about chess, and show it without being parsed.
    let is_worth_parsing = survey.is_chess || may_have_fen || may_have_cell(text);
    let tree = if is_worth_parsing { landmarks.tree() } else { Tree::default() };
    let has_fen = may_have_fen && tree.cursors().any(|at| at.is_fen());
    survey.is_chess |= has_fen;
    let mut ledger = Ledger::new(&tree);
    for (start, template, naming) in &taught.templates {
        template.read(tree.within(Span::new(*start, text.len())), *naming, &mut ledger);
    }
    if survey.is_chess {
        let is_declared = taught.is_asked || defaults.reading.is_matched;
        let data = match kind {
            Kind::Yaml => data::yaml(text).map(Some),
            Kind::Toml => data::toml(text).map(Some),
            // JSON needs no tree of its own, since it is written as code is.
            Kind::Json if is_declared => data::json_error(text).map_or(Ok(None), Err),
            _ => Ok(None),
        };
        match data {
            Ok(Some(data)) => read_data(&data, &tree, &taught.fields, &mut ledger),
            Err(fault) if is_declared => {
                return sink(Item::Problem(Finding::new(Rule::Syntax, fault.span, fault.value)));
            }
            Err(fault) => ledger.examples.push(data::unread(&tree, fault.span)),
            Ok(None) => {}
        }
    }
    if survey.is_chess || survey.may_name_a_cell(&tree) {
        read_tree(&tree, &survey, &taught.fields, &mut ledger);
    }
    for (start, template, _) in &taught.templates {
        template.count_near_misses(tree.within(Span::new(*start, text.len())), &mut ledger);
    }
    if survey.is_chess || !ledger.examples.is_empty() {
        leftovers::count(&tree, &mut ledger);
    }

    let loads_position = tree.cursors().any(|at| at.is_fen() && at.is_quoted() && !ledger.has(at));
    let mut claims = Claims::new(&tree, &survey, loads_position);
    let mut directives = Directives::new(text, defaults);
    ledger.examples.sort_by_key(|example| example.span.start());
    for example in &ledger.examples {
        landmarks.pass(example.span.end(), &mut directives, sink);
        if !directives.is_off {
            claims.take(example, &mut directives, sink);
        }
    }
    landmarks.pass(text.len(), &mut directives, sink);
    directives.finish(sink);
    claims.finish(sink);
}

/// Reads the records of a file of data. Its comments and strings are then read as any text is.
fn read_data(data: &Tree<'_>, tree: &Tree<'_>, fields: &data::Fields, ledger: &mut Ledger) {
    let mut records = Ledger::new(data);
    data::read(data, fields, &mut records);
    records.examples.retain(|example| !ledger.has_any(tree.within(example.span)));
    for example in records.examples {
        ledger.add(tree.within(example.span), example);
    }
}

/// Runs the readers, those whose shapes say the most first.
fn read_tree(tree: &Tree<'_>, survey: &Survey<'_>, fields: &data::Fields, ledger: &mut Ledger) {
    prose::read_sentences(tree, ledger);
    code::read(tree, survey, ledger);
    if survey.is_chess {
        data::read(tree, fields, ledger);
        data::read_tables(tree, fields, ledger);
        prose::read_positions(tree, ledger);
    }
    prose::read_labels(tree, ledger);
    prose::read_lines(tree, ledger);
    if survey.is_chess {
        prose::count_orphans(tree, ledger);
    }
}

#[cfg(test)]
mod tests;
