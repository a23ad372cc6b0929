//! Completions in an answer: what is still missing from it.

use super::{Completion, PROBE, Site};
use crate::assist::Class;
use crate::check::{Event, ListEditor, Mover, Solution, Solver, cell_speller, compare, replay};
use crate::claim::{Ask, Claim, Scope, Step, WrittenCell};
use crate::engine::{Cell, CellSet, Move, Notation, Position, WrittenMove};
use crate::read::Kind;
use crate::text::{Span, counted};

pub fn complete(site: Site, claim: &Claim, scope: &Scope, solver: &mut Solver) -> Vec<Completion> {
    let question = &claim.question;
    if site.source.practice {
        return Vec::new();
    }
    if matches!(question.ask, Ask::Line | Ask::MateIn) {
        let start = solver.position(question, scope);
        return start.map(|start| next_moves(site, claim, &start)).unwrap_or_default();
    }
    // The probe is no part of the answer.
    let mut claim = claim.clone();
    claim.answer.cells.retain(|cell| !cell.span.touches(site.probe.start()));
    match solver.solve(question, scope) {
        Ok(Solution::Cells(mover, cells)) if !cells.is_empty() => {
            missing_cells(site, &claim, &mover, cells)
        }
        Ok(Solution::Path(mover, to, Some(_))) => next_cells(site, &claim, &mover, to),
        Ok(Solution::Moves(position, legal)) if !legal.is_empty() => {
            missing_moves(site, &claim, &position, legal)
        }
        Ok(solution) if claim.answer.span == site.probe => {
            vec![site.offer(Class::Value, &solution.to_string(), "the answer")]
        }
        _ => Vec::new(),
    }
}

fn missing_cells(site: Site, claim: &Claim, mover: &Mover, truth: CellSet) -> Vec<Completion> {
    let missing = spell(site, claim, mover, compare(&claim.answer, mover, truth).unlisted.iter());
    List::of_cells(site, claim).offer_missing(&missing)
}

/// The cells that go on by a shortest way from the last one before the cursor.
fn next_cells(site: Site, claim: &Claim, mover: &Mover, to: Cell) -> Vec<Completion> {
    let Mover { board, piece, .. } = *mover;
    let is_before = |cell: &&WrittenCell| cell.span.end() <= site.probe.start();
    let last = claim.answer.cells.iter().rfind(is_before);
    let Some(way) = last
        .map_or(Some(mover.from), |cell| board.cell(cell.name))
        .and_then(|from| board.path(piece, from, to))
    else {
        return Vec::new();
    };
    let is_nearer = |&cell: &Cell| board.distance(piece, cell, to) == way.len().checked_sub(2);
    let next = board.moves(piece, way[0]).iter().filter(|cell| way.len() > 1 && is_nearer(cell));
    let list = List::of_cells(site, claim);
    let rest = spell(site, claim, mover, way[1..].iter().copied());
    let all = list.offer_all(&rest, &format!("a shortest way, {}", counted(rest.len(), "move")));
    let next = spell(site, claim, mover, next);
    list.rank(all, &next, "a next step")
}

/// Cells in the letter case of the others, and with the piece's letter if they have it.
fn spell(
    site: Site,
    claim: &Claim,
    mover: &Mover,
    cells: impl Iterator<Item = Cell>,
) -> Vec<String> {
    let is_path = claim.question.ask == Ask::Path;
    let model = claim.answer.cells.first().filter(|cell| !is_path || cell.from.is_none());
    let spell = cell_speller(site.source.text, claim, model);
    cells.map(|cell| spell(mover.board.name_of(cell))).collect()
}

fn missing_moves(
    site: Site,
    claim: &Claim,
    position: &Position,
    mut missing: Vec<Move>,
) -> Vec<Completion> {
    let (mut site, mut notation, mut items) = (site, Notation::Short, Vec::new());
    for step in &claim.answer.steps {
        let &Step::Move(span) = step else { continue };
        let written = span.of(site.source.text);
        if span.touches(site.probe.start()) && written.contains(PROBE) {
            site = site.starting_at(span.start());
            continue;
        }
        items.push(span);
        if let Some(written) = WrittenMove::parse(written, position.letters())
            && let Ok(listed) = position.resolve(&written)
        {
            missing.retain(|&other| other != listed);
            notation = written.notation();
        }
    }
    let missing: Vec<_> = missing.iter().map(|&legal| position.write(legal, notation)).collect();
    List::new(site, claim, Class::Move, items).offer_missing(&missing)
}

/// The legal moves where the line has got to, in the notation of the move before.
fn next_moves(site: Site, claim: &Claim, start: &Position) -> Vec<Completion> {
    let (mut notation, mut completions) = (Notation::Short, Vec::new());
    replay(site.source.text, &claim.answer.steps, start, |event| match event {
        Event::Played(ply) => notation = ply.written.notation(),
        Event::Refused(span, position, _) if span.touches(site.probe.start()) => {
            let (site, detail) = (site.starting_at(span.start()), position.turn().title());
            let written = position.legal_moves().into_iter().map(|it| position.write(it, notation));
            completions = written.map(|legal| site.offer(Class::Move, &legal, detail)).collect();
        }
        _ => {}
    });
    completions
}

/// Offers items in the style of the list that the cursor is in.
struct List<'a> {
    site: Site<'a>,
    class: Class,
    delimiter: String,
    /// The quotes that a new item needs, where the cursor is not between a pair already.
    quotes: Option<(char, char)>,
}

impl<'a> List<'a> {
    fn of_cells(site: Site<'a>, claim: &Claim) -> Self {
        Self::new(site, claim, Class::Cell, claim.answer.cells.iter().map(|it| it.span).collect())
    }

    fn new(site: Site<'a>, claim: &Claim, class: Class, mut items: Vec<Span>) -> Self {
        let text = site.source.text;
        let first = items.first().copied();
        let editor = |items| ListEditor::new(text, Kind::Moves, claim, items);
        let quotes = first.and_then(|first| editor(Vec::new()).quotes_around(first));
        let quotes = quotes.filter(|&(open, _)| !site.before().ends_with(open));
        if quotes.is_none() {
            items.insert(items.partition_point(|item| *item < site.probe), site.probe);
        }
        let delimiter = match (editor(items).delimiter(), quotes) {
            (bare, Some((open, close))) if !bare.starts_with(close) => {
                format!("{close}{bare}{open}")
            }
            (delimiter, _) => delimiter,
        };
        Self { site, class, delimiter, quotes }
    }

    fn offer_missing(&self, missing: &[String]) -> Vec<Completion> {
        let all = self.offer_all(missing, &format!("all {} missing", missing.len()));
        self.rank(all, missing, "missing")
    }

    /// Someone who has begun an item most likely wants that one, so then `all` comes last.
    fn rank(&self, all: Option<Completion>, items: &[String], detail: &str) -> Vec<Completion> {
        let singles = items.iter().map(|item| self.offer(item, detail));
        match self.site.typed {
            "" | "?" => all.into_iter().chain(singles).collect(),
            _ => singles.chain(all).collect(),
        }
    }

    fn offer(&self, text: &str, detail: &str) -> Completion {
        let mut completion = self.site.offer(self.class, text, detail);
        if let Some((open, close)) = self.quotes {
            completion.edit.text = format!("{open}{text}{close}");
        }
        completion
    }

    fn offer_all(&self, items: &[String], detail: &str) -> Option<Completion> {
        let label = items.join(", ");
        let offer = || Completion { label, ..self.offer(&items.join(&self.delimiter), detail) };
        (items.len() > 1).then(offer)
    }
}
