//! Whether an example is about chess at all. Much code has names that look like cells.

use super::doubt::Doubt;
use super::example::{Example, Shape};
use super::name::{Hint, Name};
use super::value::Look;
use crate::claim::{Key, Scope};
use crate::engine::Board;
use crate::grid::{Grid, Label};
use crate::question::{Ask, Listing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relevance {
    None,
    /// It is never checked, and is counted only in a file that holds claims.
    Faint,
    Clear,
}

/// Whether the settings say that a text holds claims.
pub fn is_asked(scope: &Scope) -> bool {
    !(scope.piece.is_unset()
        && scope.ask.is_unset()
        && scope.cells.is_unset()
        && scope.position.is_unset()
        && scope.reading.fields.is_empty())
}

pub fn relevance(example: &Example, name: Option<Name>, scope: &Scope) -> Relevance {
    let arguments = &example.arguments;
    let answer = example.answer.as_ref().ok();
    let is_asked = is_asked(scope);
    let names_piece = name.is_some_and(|name| name.role.is_some())
        || arguments.piece.is_some()
        || arguments.labelled.is_some();
    let has_cell = arguments.labels().any(|label| is_on_a_board(label, scope));
    let has_fen = arguments.position.is_some();
    let is_plain = name.is_some_and(|name| name.is_plain && !name.is_vague());
    let is_lone_cell = answer.is_some_and(|answer| answer.is_lone_cell());
    let is_numeric = !arguments.has_letters() && !has_fen;
    let counts_cells = scope.naming().writes_pairs() || scope.naming().writes_numbers();
    let asks_tour = scope.asking().ask.words().listing == Listing::Tour;
    let sets = |key: Key| arguments.settings.iter().any(|setting| setting.0 == key);
    let is_malformed = matches!(example.answer, Err(Doubt::Malformed));
    let is_clear = match example.shape {
        Shape::Unknown if is_malformed && (names_piece || has_fen) => true,
        Shape::Unknown => return Relevance::Faint,
        Shape::Template | Shape::Game => true,
        Shape::Grid | Shape::Path => asks_tour,
        Shape::Call if arguments.is_empty() => {
            return if is_plain { Relevance::Faint } else { Relevance::None };
        }
        Shape::Call if has_fen && !is_plain => return Relevance::Faint,
        // Mere numbers are too common to count without a sign that they are asked about.
        Shape::Call | Shape::Row | Shape::Sentence
            if is_numeric && answer.is_none() && !name.is_some_and(Name::asks) =>
        {
            false
        }
        Shape::Call if is_numeric => {
            is_plain
                && (names_piece
                    || counts_cells
                    || is_asked && answer.is_some() && !arguments.has_unknown)
                || name.is_some_and(|name| name.says(Hint::Perft)) && is_asked
                || names_piece && is_asked
        }
        Shape::Call if arguments.is_bare => names_piece,
        Shape::Call
            if has_cell
                && !arguments.is_split
                && !names_piece
                && !is_plain
                && answer.is_none_or(|it| matches!(it.look, Look::Implied(_))) =>
        {
            return Relevance::Faint;
        }
        Shape::Call if arguments.is_split || !has_cell || answer.is_none() => {
            names_piece || is_plain && (has_cell || has_fen || is_asked)
        }
        Shape::Call => true,
        Shape::Labels | Shape::Sentence if is_numeric => {
            names_piece || is_asked && (example.shape == Shape::Labels || counts_cells)
        }
        Shape::Labels | Shape::Sentence => has_cell || has_fen || is_asked,
        Shape::Pair => has_cell && (is_asked || !is_lone_cell),
        Shape::Record if arguments.is_empty() => {
            let lists_cells = answer.is_some_and(|it| matches!(it.look, Look::Cells(2..)));
            let is_whole =
                |ask: Ask| is_asked || names_piece && ask.needs_piece() && ask.cell_count() == 0;
            arguments.ask.is_some_and(is_whole)
                || sets(Key::Ask) && (lists_cells || sets(Key::Board))
        }
        Shape::Record => {
            is_asked
                || has_fen
                || names_piece && (has_cell || arguments.piece.is_some())
                || arguments.has_letters()
                    && [Key::Ask, Key::Board, Key::Piece].into_iter().any(sets)
        }
        Shape::Row if has_fen => is_asked || is_plain,
        Shape::Row if is_numeric => counts_cells,
        // `("a", 1)` is far more often a key and its value than a cell.
        Shape::Row => {
            let lists_cells =
                answer.is_some_and(|answer| matches!(answer.look, Look::Cells(_))) && !is_lone_cell;
            (is_asked || arguments.piece.is_some() && !arguments.is_bare)
                && (!arguments.is_split || lists_cells)
                && (has_cell || lists_cells)
        }
    };
    if is_clear { Relevance::Clear } else { Relevance::None }
}

/// Whether a cell with a letter is on one of the chess boards, or on the board in force.
fn is_on_a_board(label: Label, scope: &Scope) -> bool {
    let Some(name) = label.cell_name() else { return false };
    Board::any_has(name)
        || scope.shape().is_some_and(|shape| Grid::new(shape, scope.naming()).find(label).is_some())
}
