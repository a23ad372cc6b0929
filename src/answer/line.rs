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
    /// Starts a variation that follows the move before it, as if the other side had passed.
    Threat(Span),
    /// Ends a variation. Readers pair each with an earlier [`Self::Open`] or [`Self::Threat`].
    Close,
    /// A mark or a word that stands apart from the move before it, which it is about.
    Remark(Span, Remark),
    Result(Span, GameResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Good,
    Mistake,
    Zugzwang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Side),
    Draw,
    /// `3/4-1/4`, the score of a stalemate in Gliński's chess.
    StalemateBy(Side),
}
