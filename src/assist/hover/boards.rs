//! The hovers that draw a board: on a claim, on a move and on a position.

use std::rc::Rc;

use super::page::Part;
use crate::assist::{Diagram, Source};
use crate::check::{Event, Solution, Solver, Unsolved, replay};
use crate::claim::{Ask, Claim, Question, Scope, Step};
use crate::engine::{Board, Move, MoveError, Position, Status};
use crate::text::{Span, quote};

pub fn of_claim(source: Source, claim: &Claim, scope: &Scope, solver: &mut Solver) -> Vec<Part> {
    let question = &claim.question;
    let position = solver.position(question, scope).ok();
    let (position, last_move) = position.map(|start| puzzle_start(source, claim, start)).unzip();
    let solution = match position.clone() {
        Some(position) if question.ask.cell_count() == 0 => {
            has_one_answer(source, question).then(|| solver.solve_in(position, question))
        }
        _ => Some(solver.solve(question, scope)),
    };
    let solved = solution.as_ref().and_then(|solution| solution.as_ref().ok());
    let mover = solved.and_then(Solution::mover);
    let words = match (&solution, &position) {
        // That a cell is not on the board is itself an answer.
        (Some(Err(Unsolved::OffBoard(..))), _) if source.practice => restate(question),
        (Some(Err(unsolved)), _) => unsolved_words(*unsolved),
        (Some(Ok(solution)), _) if !source.practice => solution.describe(question),
        (None, Some(position)) => format!("at the start: {}", state(source, position)),
        _ => mover.map_or_else(|| restate(question), ToString::to_string),
    };
    let diagram = scope.board().map(|board| {
        let mut diagram = Diagram::of_question(question, board, position.as_deref(), mover);
        if let Some(played) = last_move.flatten().filter(|_| solved.is_none()) {
            diagram = diagram.with_last_move(played);
        }
        match solved {
            Some(solution) if !source.practice => diagram.with_solution(claim, solution),
            _ => diagram.with_unjudged(claim),
        }
    });
    [Part::Sentence(words)].into_iter().chain(diagram.map(Part::Board)).collect()
}

/// Whether a question about a whole position has an answer to look for.
fn has_one_answer(source: Source, question: &Question) -> bool {
    let is_open = question.ask == Ask::Line || question.terms.defending || question.terms.or_more;
    !is_open && !source.practice
}

fn unsolved_words(unsolved: Unsolved) -> String {
    match unsolved {
        Unsolved::Pending | Unsolved::OffBoard(..) => unsolved.to_string(),
        _ => format!("this cannot be answered: {unsolved}"),
    }
}

fn restate(question: &Question) -> String {
    let cells: Vec<_> = question.cells().iter().map(|cell| cell.value.to_string()).collect();
    format!("the question is `{} {}`", question.asking(), cells.join(" "))
}

/// Where a puzzle starts, with the opponent's move that leads there if its line has one.
fn puzzle_start(
    source: Source,
    claim: &Claim,
    position: Rc<Position>,
) -> (Rc<Position>, Option<Move>) {
    let mut start = (position.clone(), None);
    if claim.question.terms.after_first_move {
        replay(source.text, claim.answer.steps.get(..1).unwrap_or_default(), &position, |event| {
            if let Event::Played(ply) = event {
                start = (Rc::new(ply.after.clone()), Some(ply.played));
            }
        });
    }
    start
}

/// The move of a claim that the cursor is on.
pub fn move_at(claim: &Claim, offset: usize) -> Option<Span> {
    claim.answer.steps.iter().find_map(|step| match *step {
        Step::Move(span) if span.touches(offset) => Some(span),
        _ => None,
    })
}

/// The position after a move; or before it, or an earlier one, if the line stops there.
pub fn of_move(source: Source, span: Span, claim: &Claim, start: &Position) -> Option<Vec<Part>> {
    // The moves of a `legal` list are each played from the start.
    let alone = [Step::Move(span)];
    let steps = if claim.question.ask == Ask::Legal { &alone } else { &claim.answer.steps[..] };
    let (mut played, mut refused) = (None, None);
    replay(source.text, steps, start, |event| match event {
        Event::Played(ply) if ply.span == span => played = Some((ply.before.clone(), ply.played)),
        Event::Refused(at, before, error) if at <= span => {
            refused = Some((at, before.clone(), error))
        }
        _ => {}
    });
    let written = quote(span.of(source.text));
    let (words, diagram) = match (played, refused) {
        // To play the move, or to refuse it, would be a verdict.
        (Some((before, _)), _) | (_, Some((_, before, _))) if source.practice => {
            (format!("before this move: {}", state(source, &before)), Diagram::of_position(&before))
        }
        (Some((before, played)), _) => {
            let after = before.play(played);
            let words = format!("after {written}: {}", state(source, &after));
            (words, Diagram::of_position(&after).with_last_move(played))
        }
        (None, Some((at, before, error))) => {
            let lead = if at == span { "before" } else { "the line stops at" };
            let words = format!("{lead} {}, which {}", quote(at.of(source.text)), fault(error));
            (words, Diagram::of_position(&before))
        }
        (None, None) => return None,
    };
    Some(vec![Part::Sentence(words), Part::Board(diagram)])
}

fn fault(error: Option<MoveError>) -> String {
    match error {
        Some(MoveError::Illegal { reason, .. }) => format!("is illegal: {reason}"),
        Some(MoveError::Ambiguous { .. }) => "is ambiguous".into(),
        None => "is not a move".into(),
    }
}

pub fn of_position(source: Source, board: &'static Board, text: &str) -> Vec<Part> {
    match Position::read(board, text) {
        Ok((position, _)) => vec![
            Part::Sentence(state(source, &position)),
            Part::Board(Diagram::of_position(&position)),
        ],
        Err(flaw) => vec![Part::Sentence(format!("this position is not valid: {}", flaw.message))],
    }
}

/// Whose turn it is, and how the game stands unless that is for the writer to find.
fn state(source: Source, position: &Position) -> String {
    let side = position.turn().title();
    match if source.practice { Status::Ongoing } else { position.status() } {
        Status::Ongoing => format!("{side} to move"),
        Status::Check => format!("{side} to move, in check"),
        Status::Checkmate => format!("{side} is checkmated"),
        Status::Stalemate => format!("{side} is stalemated"),
    }
}
