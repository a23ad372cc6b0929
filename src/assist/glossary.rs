//! What the words of an answer file mean, in Markdown that also reads as plain text.

use crate::claim::{Ask, Key};

pub fn setting(key: Key) -> &'static str {
    match key {
        Key::Board => {
            "The board of the claims that follow: `chess` (the default), or the hexagonal `glinski` or `mccooey`."
        }
        Key::Piece => {
            "The piece of a question that names none, such as `knight` or `black pawn`. Setting a `position` clears it."
        }
        Key::Ask => "The question that a claim asks when it names none. The default is `moves`.",
        Key::Order => {
            "The order that a list of cells has to keep: `any` (the default), or `ascending`, by file and then by rank."
        }
        Key::Position => {
            "The pieces on the board: `empty` (the default), `start`, a FEN, or a list such as `white Ke1 Ra1, black Ke8, black to move`."
        }
    }
}

pub struct Entry {
    /// How the question is written.
    pub usage: &'static str,
    pub meaning: &'static str,
    /// A right claim, on the 8×8 board and from the start position if it needs one.
    pub example: &'static str,
}

pub fn question(ask: Ask) -> Entry {
    let (usage, meaning, example) = match ask {
        Ask::Moves => (
            "moves [piece] cell",
            "Every cell that the piece can move to.",
            "moves knight a1: b3, c2",
        ),
        Ask::Count => {
            ("count [piece] cell", "How many cells the piece can move to.", "count knight d4: 8")
        }
        Ask::Reaches => (
            "reaches [piece] from to",
            "Whether the piece gets there in one move, or with `within N` in at most N.",
            "reaches bishop c1 h6: true",
        ),
        Ask::Distance => (
            "distance [piece] from to",
            "The fewest moves that the piece needs, or `none` if it never gets there.",
            "distance knight a1 h8: 6",
        ),
        Ask::Path => (
            "path [piece] from to",
            "The cells of any shortest way, with or without the first, or `none`.",
            "path knight a1 c5: a1, b3, c5",
        ),
        Ask::Within => (
            "within N [piece] cell",
            "Every cell that the piece reaches in 1 to N moves.",
            "within 2 pawn e2: e3, e4, e5",
        ),
        Ask::Colour => (
            "colour cell",
            "The cell's colour: `light`, `dark`, or on Gliński's board also `medium`.",
            "colour a1: dark",
        ),
        Ask::IsLight => ("is light cell", "Whether the cell is a light one.", "is light h1: true"),
        Ask::IsDark => ("is dark cell", "Whether the cell is a dark one.", "is dark h1: false"),
        Ask::SameColour => (
            "same colour cell cell",
            "Whether the two cells have the same colour.",
            "same colour a7 f4: true",
        ),
        Ask::Legal => (
            "legal",
            "Every legal move of the side to move. End the list with `...` to claim only some.",
            "legal: e4, d4, Nf3, ...",
        ),
        Ask::Perft => ("perft N", "How many sequences of N legal moves there are.", "perft 2: 400"),
        Ask::Status => (
            "status",
            "How the game stands: `checkmate`, `stalemate`, `check` or `ongoing`.",
            "status: ongoing",
        ),
        Ask::Line => {
            ("line", "Moves that can be played one after another.", "line: 1. e4 e5 2. Nf3")
        }
        Ask::MateIn => (
            "mate in N",
            "A first move that forces mate in N, alone or with the line that follows, or `none`.",
            "mate in 1: none",
        ),
    };
    Entry { usage, meaning, example }
}
