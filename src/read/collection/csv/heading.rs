//! What a column's heading says about its fields.

use crate::read::words::number;
use crate::text::nearest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Fen,
    /// `Position` or `Start FEN`, which yields to a plain `FEN`.
    Position,
    /// A line from the position.
    Moves,
    /// `Answer` or `Line`, which other tables have too. It yields to [`Self::Moves`].
    Answer,
    /// A game from its start, which is the answer only where no column has a position.
    Game,
    /// Lichess's words for a puzzle, such as `mateIn2`.
    Themes,
    Stipulation,
    /// The N of a mate in N.
    MateLength,
    /// That N too, or a flag, or a score from White's side.
    Mate,
    Perft(u64),
    /// `Type` or `Goal`, which may be a stipulation.
    Category,
    /// A name for the row. Of several, the lowest number wins.
    Title(u8),
    /// Known to claim nothing.
    Remark,
    Misspelt(&'static str),
    Unknown,
}

impl Heading {
    pub fn named(heading: &str) -> Self {
        let name = plain(heading);
        let depth = name.strip_prefix("perft").or(name.strip_prefix('d')).unwrap_or_default();
        if !depth.is_empty() && depth.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self::Perft(number(depth));
        }
        let without =
            |words: &[&str]| words.iter().fold(name.clone(), |it, word| it.replace(word, ""));
        match &*name {
            "fen" => Self::Fen,
            "moves" | "move" | "solutions" => Self::Moves,
            "pgn" | "movetext" => Self::Game,
            "mate" => Self::Mate,
            _ if name.trim_end_matches(char::is_numeric) == "solution" => Self::Moves,
            "themes" => Self::Themes,
            "stipulation" | "stip" => Self::Stipulation,
            "matein" | "mateinn" | "dm" | "movestomate" | "matelength" => Self::MateLength,
            "type" | "theme" | "category" | "goal" | "task" | "objective" | "tags" => {
                Self::Category
            }
            "puzzleid" => Self::Title(0),
            "title" => Self::Title(1),
            "name" => Self::Title(2),
            "id" => Self::Title(3),
            "rating" | "ratingdeviation" | "popularity" | "nbplays" | "gameurl" | "url" | "eco"
            | "opening" | "openingtags" | "lastmove" | "previousmove" | "hint" | "date"
            | "mode" | "movie" | "movies" | "mover" => Self::Remark,
            _ if matches!(
                &*without(&["starting", "start", "initial", "puzzle", "board", "string", "before"]),
                "fen" | "position" | "fenposition" | "positionfen" | "epd"
            ) =>
            {
                Self::Position
            }
            _ if matches!(
                &*without(&["best", "correct", "winning", "key", "puzzle", "uci", "san"]),
                "move"
                    | "moves"
                    | "solution"
                    | "solutionmoves"
                    | "answer"
                    | "line"
                    | "mainline"
                    | "pv"
                    | "bm"
                    | "variation"
                    | "continuation"
                    | ""
            ) && !matches!(&*name, "" | "puzzle" | "correct" | "winning") =>
            {
                Self::Answer
            }
            _ => match nearest(&name, ["moves", "solution", "stipulation", "bestmove"]) {
                Some("moves") => Self::Misspelt("Moves"),
                Some("solution") if name != "resolution" => Self::Misspelt("Solution"),
                Some("stipulation") => Self::Misspelt("Stipulation"),
                Some("bestmove") => Self::Misspelt("Best move"),
                _ => Self::Unknown,
            },
        }
    }
}

/// A heading in lower case, without spaces and punctuation.
pub fn plain(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
