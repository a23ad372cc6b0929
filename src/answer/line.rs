//! The items of an answer that is made of moves.

use crate::engine::Side;
use crate::text::Span;

/// One item in a line or list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A word that stands where a move should, with its marks. It may turn out not to be a move.
    Move(Span),
    /// A null move: the other side is to move.
    Pass(Span),
    /// Starts a variation, which is played instead of the move before it.
    Open,
    /// Ends a variation. Readers pair each with an earlier [`Self::Open`].
    Close,
    Result(Span, GameResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Side),
    Draw,
}
