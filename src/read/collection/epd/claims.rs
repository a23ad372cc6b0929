//! The claims that a record's operations make.

use super::{Opcode, Words, is_count, opcode, operations, span_of};
use crate::claim::{MateTerms, Step};
use crate::read::collection::line::Line;
use crate::read::collection::record::{Mate, Records};
use crate::read::collection::tokens::is_double_quote;
use crate::read::words::number;
use crate::text::{Span, quote};

/// The claims of one record.
#[derive(Default)]
pub struct Claims {
    line: Line,
    /// The `bm` moves, which wait to see whether a mate is claimed for them.
    best: Vec<Step>,
    best_span: Option<Span>,
    mates: Vec<Mate>,
    any: bool,
}

impl Claims {
    pub fn read(&mut self, position: Span, words: &Words, records: &mut Records<'_, '_>) {
        self.any = false;
        for operation in operations(records.text, words) {
            let (name, operands) = (operation[0].1, &operation[1..]);
            if let Some(opcode) = opcode(name.of(records.text)) {
                self.read_operation(opcode, name, operands, records);
            }
        }
        for mate in self.mates.drain(..) {
            let has_keys = !mate.terms.defending && self.best_span.take().is_some();
            records.mate(mate, if has_keys { &self.best } else { &[] });
        }
        if let Some(span) = self.best_span.take() {
            records.line(span, &self.best);
        }
        self.best.clear();
        if !self.any {
            records.line(position, &[]);
        }
    }

    fn read_operation(
        &mut self,
        opcode: Opcode,
        name: Span,
        operands: &Words,
        records: &mut Records<'_, '_>,
    ) {
        let text = records.text;
        let all = span_of(operands).unwrap_or(name);
        let value = all.trim_by(text, is_double_quote);
        let (understood, expected) = match opcode {
            Opcode::Perft if is_count(value.of(text)) => {
                let [depth, count] = [name, value].map(|span| span.with(number(span.of(text))));
                records.perft(depth, count);
                (true, "")
            }
            // Free text may well start with a cell on file d.
            Opcode::Perft if name.of(text).starts_with('d') => return,
            // The standard allows a variation of no moves.
            Opcode::Variation if operands.is_empty() => return,
            Opcode::Perft => (false, "the number of positions"),
            Opcode::DirectMate => {
                (self.take_mate(name.to(all), value.of(text)), "a number of moves")
            }
            _ => (self.read_moves(opcode, name, operands, records), "a move"),
        };
        self.any |= understood;
        if !understood {
            records.syntax(all, format!("expected {expected} after {}", quote(name.of(text))));
        }
    }

    /// Takes the `N` or `-N` of a mate, if it is one.
    fn take_mate(&mut self, span: Span, count: &str) -> bool {
        let terms = MateTerms { defending: count.starts_with('-'), ..MateTerms::default() };
        let count = Some(count.strip_prefix(['-', '+']).unwrap_or(count)).filter(|n| is_count(n));
        self.mates.extend(count.map(|count| Mate { span, moves: number(count), terms }));
        count.is_some()
    }

    /// Returns whether the operands claim anything.
    fn read_moves(
        &mut self,
        opcode: Opcode,
        name: Span,
        mut operands: &Words,
        records: &mut Records<'_, '_>,
    ) -> bool {
        let (text, count) = (records.text, operands.len());
        let mut is_mate = |word: Span| {
            let count = word.of(text).strip_prefix('#').filter(|_| opcode == Opcode::Best);
            count.is_some_and(|count| self.take_mate(word, count))
        };
        match operands {
            [(_, word), moves @ ..] if is_mate(*word) => operands = moves,
            [moves @ .., (_, word)] if is_mate(*word) => operands = moves,
            _ => {}
        }
        let Some(moves) = span_of(operands) else { return count > 0 };
        self.line.read_field(moves, records);
        let steps = &self.line.steps;
        match opcode {
            _ if steps.is_empty() => return self.line.is_faulty(),
            Opcode::Variation => records.line(name, steps),
            Opcode::Best => {
                self.best_span.get_or_insert(name);
                push_alternatives(steps, &mut self.best);
            }
            _ => {
                let mut choices = Vec::new();
                push_alternatives(steps, &mut choices);
                records.line(name, &choices);
            }
        }
        true
    }
}

/// Adds each move as one to play instead of the first.
fn push_alternatives(moves: &[Step], steps: &mut Vec<Step>) {
    for &step in moves.iter().filter(|step| matches!(step, Step::Move(_) | Step::Pass(_))) {
        if steps.is_empty() {
            steps.push(step)
        } else {
            steps.extend([Step::Open, step, Step::Close])
        }
    }
}
