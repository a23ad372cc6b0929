//! How the moves of an answer branch: into variations and threats, in brackets or by their numbers.

use crate::answer::{Remark, Step};
use crate::read::movetext::{Variations, push_word};
use crate::text::Span;

/// A move's place in the game by its number: 2 for `1.`, 3 for `1...`.
pub type Ply = u64;

/// The steps of an answer, as they are written one word at a time.
pub struct Branches<'a> {
    text: &'a str,
    steps: &'a mut Vec<Step>,
    /// Whether composers' ways of writing are read.
    is_solution: bool,
    line: Line,
    outer: Variations<Line>,
    /// The number that stands before the next move.
    number: Option<Ply>,
}

/// The moves inside one pair of brackets, or outside all.
#[derive(Default)]
struct Line {
    /// Where its steps start.
    start: usize,
    last_ply: Ply,
    /// The moves that lead to the last one, each with the index of its step.
    path: Vec<(Ply, usize)>,
    /// Where the numbers went back: the index of a move's step, and of the step that replaces it.
    returns: Vec<(usize, usize)>,
    is_numbered: bool,
    /// The numbers at which brackets have gone on from the move before them, in ascending order.
    continued: Vec<Ply>,
}

impl Line {
    fn new(start: usize, last_ply: Ply) -> Self {
        Self { start, last_ply, ..Self::default() }
    }
}

impl<'a> Branches<'a> {
    pub fn of_line(text: &'a str, steps: &'a mut Vec<Step>) -> Self {
        let line = Line::new(steps.len(), 1);
        Self { text, steps, is_solution: false, line, outer: Variations::default(), number: None }
    }

    pub fn of_solution(text: &'a str, steps: &'a mut Vec<Step>) -> Self {
        Self { is_solution: true, ..Self::of_line(text, steps) }
    }

    pub fn has_room(&self) -> bool {
        self.outer.has_room()
    }

    /// Whether a move of this number would be the next by the side that has just moved.
    pub fn is_threat(&self, ply: Ply) -> bool {
        self.is_solution && !self.line.path.is_empty() && ply == self.line.last_ply + 2
    }

    /// Whether the last move is the attacker's, in the main line.
    pub fn follows_attack(&self) -> bool {
        self.is_solution && self.outer.is_empty() && self.line.path.len() % 2 == 1
    }

    /// Takes a bracket that starts with this number as one of several ways to go on, if it is:
    /// `1. Ra6 (1... bxa6 2. b7#) (1... Bc7 2. Rxa7#)`.
    pub fn go_on_at(&mut self, ply: Ply) -> bool {
        let Line { continued, last_ply, is_numbered, .. } = &mut self.line;
        let goes_on = *is_numbered && ply == *last_ply + 1 || continued.binary_search(&ply).is_ok();
        if goes_on {
            continued.truncate(continued.partition_point(|&earlier| earlier < ply));
            continued.push(ply);
        }
        goes_on
    }

    /// Whether a move of this number comes before the first of the line that is open.
    pub fn leaves_line(&self, ply: Ply) -> bool {
        self.line.path.first().is_some_and(|&(first, _)| ply < first)
    }

    pub fn open_variation(&mut self) {
        self.open(Step::Open, self.line.last_ply.saturating_sub(1));
    }

    pub fn open_threat(&mut self, span: Span) {
        self.open(Step::Threat(span), self.line.last_ply + 1);
    }

    fn open(&mut self, step: Step, last_ply: Ply) {
        let outer = std::mem::replace(&mut self.line, Line::new(self.steps.len() + 1, last_ply));
        self.outer.open(self.steps, step, outer);
    }

    pub fn close(&mut self) {
        if self.outer.is_empty() {
            return;
        }
        nest(self.steps, &self.line);
        if let Some(outer) = self.outer.close(self.steps) {
            self.line = outer;
        }
    }

    pub fn finish(mut self) {
        while !self.outer.is_empty() {
            self.close();
        }
        nest(self.steps, &self.line);
    }

    /// Adds a word that can only be a move.
    pub fn push_move(&mut self, word: Span) {
        self.steps.push(Step::Move(word));
    }

    pub fn push_remark(&mut self, word: Span, remark: Remark) {
        self.steps.push(Step::Remark(word, remark));
    }

    pub fn push_word(&mut self, word: Span) {
        self.number = number_at(&self.text[word.start()..]).or(self.number);
        let index = self.steps.len();
        push_word(self.text, word, self.steps);
        // Nobody may pass in an answer.
        let Some(&(Step::Move(span) | Step::Pass(span))) = self.steps.get(index) else { return };
        self.steps[index] = Step::Move(span);
        let number = self.number.take();
        if !self.is_solution {
            return;
        }
        if let [.., Step::Move(before), _] = &mut self.steps[..]
            && is_alternative(self.text, *before, span)
        {
            *before = before.to(span);
            return self.steps.truncate(index);
        }
        self.line.is_numbered |= number.is_some();
        let ply = number.unwrap_or(self.line.last_ply + 1);
        if ply <= self.line.last_ply
            && (self.starts_afresh(index, span) || self.line.continued.last() == Some(&ply))
            && let Ok(place) = self.line.path.binary_search_by_key(&ply, |&(ply, _)| ply)
        {
            self.line.returns.push((self.line.path[place].1, index));
            self.line.path.truncate(place);
        }
        self.line.path.push((ply, index));
        self.line.last_ply = ply;
    }

    /// Whether a move starts afresh: after a mate, after the refutation of a try, or as another
    /// key. Elsewhere a number that goes back is taken for a slip.
    fn starts_afresh(&self, index: usize, span: Span) -> bool {
        let Some(&(_, last)) = self.line.path.last() else { return false };
        let Step::Move(before) = self.steps[last] else { return false };
        let word = before.of(self.text);
        let is_good = word.ends_with('!')
            || matches!(self.steps[last + 1..index], [Step::Remark(_, Remark::Good), ..]);
        word.contains('#')
            || is_good && (self.line.path.len() > 1 || span.of(self.text).ends_with('!'))
            || self.text[before.end()..span.start()].trim_start().starts_with("or ")
    }
}

/// Whether a move is given beside the one before it: `a6 or a5`, `a6 / a5`, `Qa1#, Qb1#`.
fn is_alternative(text: &str, before: Span, span: Span) -> bool {
    let gap = text[before.end()..span.start()].trim();
    matches!(gap, "or" | "/") || gap == "," && before.of(text).ends_with('#')
}

/// The ply of the move number that a text starts with, if it has one with a stop.
pub fn number_at(text: &str) -> Option<Ply> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: u32 = text[..text.len() - rest.len()].parse().ok()?;
    let stops = rest.chars().take_while(|c| matches!(c, '.' | '…' | ' ')).map(|c| match c {
        '.' => 1,
        '…' => 3,
        _ => 0,
    });
    match stops.sum::<usize>() {
        0 => None,
        stops => Some(2 * Ply::from(number) + Ply::from(stops > 1)),
    }
}

/// Makes a variation of each stretch that starts where the numbers go back.
fn nest(steps: &mut Vec<Step>, line: &Line) {
    let Some(&(_, first_end)) = line.returns.first() else { return };
    let written = steps.split_off(line.start);
    let ends = line.returns.iter().skip(1).map(|&(_, start)| start);
    let ends = ends.chain([line.start + written.len()]);
    let mut replacing = vec![None; written.len()];
    for (&(replaced, start), end) in line.returns.iter().zip(ends) {
        replacing[replaced - line.start] = Some(start - line.start..end - line.start);
    }
    let (mut stretch, mut outer) = (0..first_end - line.start, Vec::new());
    loop {
        if let Some(index) = stretch.next() {
            steps.push(written[index]);
            if let Some(variation) = replacing[index].take() {
                steps.push(Step::Open);
                outer.push(std::mem::replace(&mut stretch, variation));
            }
        } else if let Some(rest) = outer.pop() {
            steps.push(Step::Close);
            stretch = rest;
        } else {
            return;
        }
    }
}
