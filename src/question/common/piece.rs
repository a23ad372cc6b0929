//! A piece as someone names it.

use crate::engine::{Piece, Role, Side};
use crate::grid::Definitions;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    Usual(Role),
    /// An index into the definitions in force.
    Defined(u8),
}

/// A piece, with or without its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedPiece {
    pub kind: PieceKind,
    pub side: Option<Side>,
}

impl NamedPiece {
    /// Its role, if it has a usual piece's name.
    #[inline]
    pub fn role(self) -> Option<Role> {
        match self.kind {
            PieceKind::Usual(role) => Some(role),
            PieceKind::Defined(_) => None,
        }
    }

    /// The side that is meant on an empty board.
    pub fn side_or_white(self) -> Side {
        self.side.unwrap_or(Side::White)
    }

    /// Whether this names a piece that stands on the board.
    pub fn fits(self, piece: Piece) -> bool {
        self.role() == Some(piece.role) && self.side.is_none_or(|side| side == piece.side)
    }

    /// Its name without its side.
    pub fn kind_name(self, definitions: &Definitions) -> &str {
        match self.kind {
            PieceKind::Usual(role) => role.name(),
            PieceKind::Defined(index) => &definitions.all()[usize::from(index)].name,
        }
    }

    /// As the `piece` setting spells it.
    pub fn name(self, definitions: &Definitions) -> String {
        let side = self.side.map_or(String::new(), |side| format!("{} ", side.name()));
        side + self.kind_name(definitions)
    }
}

impl From<Role> for NamedPiece {
    fn from(role: Role) -> Self {
        Self { kind: PieceKind::Usual(role), side: None }
    }
}

/// White goes without saying. So an outline glyph, which figurine notation uses for both sides, fits either.
impl From<Piece> for NamedPiece {
    fn from(piece: Piece) -> Self {
        let side = if piece.side == Side::Black { Some(Side::Black) } else { None };
        Self { kind: PieceKind::Usual(piece.role), side }
    }
}
