//! Templates: a sentence with holes, built in or given by `example`.

use std::sync::LazyLock;

use super::hole::{HOLES, Hole, IDLE_WORDS, Part, ends};
use crate::claim::Key;
use crate::grid::Naming;
use crate::read::foreign::arguments::{Arguments, MAX_NODES};
use crate::read::foreign::doubt::Doubt;
use crate::read::foreign::example::{Example, Ledger, Shape, Source};
use crate::read::foreign::tree::{Cursor, Lexer, NodeKind, Tree};
use crate::read::foreign::value;
use crate::read::words::number;
use crate::text::{lines, look_up, unknown};

const SENTENCES: [&str; 5] = [
    "given {input} return {answer}",
    "given {input} output is {call} = {answer}",
    "given {input} output is {answer}",
    "when input {input} return is {answer}",
    "to get from {start} to {target} takes {answer} {piece} moves",
];
/// In a built-in sentence these words stand for others.
const SYNONYMS: &[(&str, &str)] = &[
    ("for", "given"),
    ("returns", "return"),
    ("answer", "output"),
    ("result", "output"),
    ("be", "is"),
    ("move", "moves"),
];

/// How many ways to fill the holes are tried from one place.
const MAX_STEPS: usize = 2000;

#[derive(Debug)]
pub struct Template {
    parts: Vec<Part>,
    is_built_in: bool,
}

/// The holes so far, each with what fills it.
struct Attempt<'a> {
    filled: Vec<(Hole, Cursor<'a>)>,
    naming: Naming,
    steps: usize,
}

fn is_space(at: Cursor<'_>) -> bool {
    matches!(
        at.kind(),
        NodeKind::Break | NodeKind::Gap | NodeKind::Comment | NodeKind::Mark(b'"' | b'\'')
    ) || at.is_quote()
}

pub fn read_sentences<'a>(tree: &'a Tree<'a>, ledger: &mut Ledger) {
    static BUILT_IN: LazyLock<[Template; 5]> = LazyLock::new(|| {
        SENTENCES.map(|sentence| Template {
            parts: parts(sentence, &HOLES).unwrap_or_default(),
            is_built_in: true,
        })
    });
    for at in tree.cursors().filter(|at| at.is_word() && at.is(&["given", "for", "when", "to"])) {
        BUILT_IN.iter().any(|template| template.read_at(at, Naming::Letters, ledger));
    }
}

fn parts(written: &str, holes: &[(&str, Hole)]) -> Result<Vec<Part>, String> {
    let mut lexer = Lexer::new(written);
    lines(written).for_each(|line| lexer.line(line));
    let tree = lexer.finish();
    let (mut parts, mut at) = (Vec::new(), tree.start());
    while !at.is_empty() {
        if at.is_curly() && at.inside().size() == 1 && at.next().is_word() {
            let (name, names) = (at.next().text(), Vec::from_iter(holes.iter().map(|hole| hole.0)));
            let hole = look_up(holes, name).ok_or_else(|| unknown(name, "a hole", &names))?;
            parts.push(Part::Hole(hole));
            at = at.partner();
        } else if !is_space(at) {
            parts.push(Part::Word(at.text().trim_matches('_').to_lowercase()));
        }
        at = at.next();
    }
    Ok(parts)
}

impl Template {
    /// Reads the value of `example`, or says what is wrong with it.
    pub fn parse(written: &str) -> Result<Self, String> {
        let parts = parts(written, &HOLES[..8])?;
        let count = |wanted| {
            parts.iter().filter(|part| matches!(part, Part::Hole(hole) if *hole == wanted)).count()
        };
        if let Some((name, _)) =
            HOLES.iter().find(|(_, hole)| *hole != Hole::Anything && count(*hole) > 1)
        {
            return Err(format!(
                "an `example` has only one `{{{name}}}`: write `{{_}}` for the others"
            ));
        }
        if count(Hole::Answer) == 0 || parts.len() < 2 || parts.len() > MAX_NODES * 4 {
            return Err("an `example` is a line with `{answer}` in it, as in `From {start} there are {answer} moves`".into());
        }
        Ok(Self { parts, is_built_in: false })
    }

    /// Reads the examples in a run.
    pub fn read(&self, run: Cursor<'_>, naming: Naming, ledger: &mut Ledger) {
        for at in run.nodes().filter(|&at| !is_space(at)) {
            self.read_at(at.afresh(), naming, ledger);
        }
    }

    /// Counts the unread lines of a run that have most of the template's words, and some value.
    pub fn count_near_misses(&self, run: Cursor<'_>, ledger: &mut Ledger) {
        let words: Vec<&str> = self
            .parts
            .iter()
            .filter_map(|part| match part {
                Part::Word(word) if word.contains(char::is_alphabetic) => Some(&**word),
                _ => None,
            })
            .collect();
        for line in run.nodes().filter(|at| at.starts_line()).map(Cursor::line) {
            let shared = words.iter().filter(|word| line.nodes().any(|at| at.is(&[word]))).count();
            let has_value = line.nodes().any(|at| at.is_cell() || at.is_fen());
            if has_value && shared > 0 && 2 * shared >= words.len() && !ledger.has_any(line) {
                ledger.add_unknown(line, Doubt::UnknownShape);
            }
        }
    }

    fn read_at(&self, start: Cursor<'_>, naming: Naming, ledger: &mut Ledger) -> bool {
        let mut attempt = Attempt { filled: Vec::new(), naming, steps: 0 };
        if ledger.has(start) {
            return false;
        }
        let Some(end) = self.fit(&self.parts, start, &mut attempt) else { return false };
        let run = start.until(end);
        if run.is_empty() || ledger.has_any(run) {
            return false;
        }
        let shape = if self.is_built_in { Shape::Sentence } else { Shape::Template };
        let mut example = Example::new(shape, run.extent(), Arguments::default(), None);
        attempt.filled.sort_by_key(|(hole, _)| *hole as u8);
        for (hole, run) in attempt.filled {
            let arguments = &mut example.arguments;
            match hole {
                Hole::Answer => example.answer = value::whole(run).ok_or(Doubt::Unread),
                Hole::Call => {
                    example.source = Some(Source::named(run.final_node().partner().back().span()))
                }
                Hole::Number => arguments.number = Some(number(run.text())),
                Hole::Board if run.is_number() && run.size() == 1 => {
                    arguments.size = Some(run.span().with(number(run.text())))
                }
                Hole::Board => arguments.settings.push((Key::Board, run.extent())),
                Hole::Piece if Arguments::of(run).piece.is_none() => {
                    arguments.settings.push((Key::Piece, run.extent()))
                }
                Hole::Anything => {}
                _ => arguments.add(run),
            }
        }
        ledger.add(run, example);
        true
    }

    /// Where the parts end, if they fit from here.
    fn fit<'a>(
        &self,
        parts: &[Part],
        start: Cursor<'a>,
        attempt: &mut Attempt<'a>,
    ) -> Option<Cursor<'a>> {
        let Some((part, rest)) = parts.split_first() else { return Some(start) };
        attempt.steps += 1;
        let is_idle = |at: Cursor<'_>| match part {
            Part::Hole(Hole::Answer) if at.is_string() => false,
            Part::Hole(Hole::Input) => at.is_line_end(),
            _ => is_space(at) || self.is_built_in && at.is(IDLE_WORDS),
        };
        let may_go_on = attempt.steps < MAX_STEPS;
        let at = if may_go_on { start.nodes().take(12).find(|&at| !is_idle(at)) } else { None };
        let hole = match part {
            Part::Hole(hole) => *hole,
            Part::Word(word) => {
                let written = at?.text().trim_matches('_');
                let synonyms = if self.is_built_in { SYNONYMS } else { &[] };
                let written = look_up(synonyms, written).unwrap_or(written);
                let is_same = written.chars().flat_map(char::to_lowercase).eq(word.chars());
                return if is_same { self.fit(rest, at?.next(), attempt) } else { None };
            }
        };
        let at = if hole == Hole::Anything { start } else { at?.afresh() };
        for end in ends(hole, at, rest, attempt.naming) {
            attempt.filled.push((hole, at.until(end)));
            if let Some(end) = self.fit(rest, end, attempt) {
                return Some(end);
            }
            attempt.filled.pop();
        }
        // An answer that cannot be read still makes an example.
        if hole == Hole::Answer && rest.is_empty() && !attempt.filled.is_empty() {
            return Some(at.line().beyond());
        }
        None
    }
}
