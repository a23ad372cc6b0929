//! What a claim of mate means beyond its number of moves.

/// How a puzzle collection means "mate in N", where that differs from an answer file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MateTerms {
    /// The first move listed is the opponent's, and the puzzle starts after it.
    pub after_first_move: bool,
    /// N or more: the line itself says how many.
    pub or_more: bool,
    /// The side to move is the one that is mated.
    pub defending: bool,
    /// The variations on the first move are other keys, and one that mates is enough.
    pub any_key: bool,
    /// The moves may be those of a real game, whose result need not follow from them.
    pub played: bool,
}
