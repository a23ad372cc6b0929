//! Which columns hold what, as a header or a row of Lichess's export shows.

use super::heading::{Heading, plain};
use super::row::Row;
use crate::text::Span;

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// The columns that every version of Lichess's puzzle export starts with.
const LICHESS: [&str; 8] =
    ["PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes"];

pub struct Layout {
    pub delimiter: u8,
    pub columns: Vec<Column>,
    /// With none, the `position` setting has to say where the moves start.
    pub fen: Option<usize>,
    pub title: Option<usize>,
    /// The first move is the opponent's.
    pub lichess: bool,
    /// A line that gives this layout.
    pub header: String,
}

pub struct Column {
    pub heading: Heading,
    /// Where the heading stands. It is empty for an export without its header.
    pub name: Span,
}

impl Layout {
    /// The layout that the row at `start` names, if it is a header.
    pub fn of_header(text: &str, start: usize, declared: Option<u8>) -> Option<Self> {
        let layouts = splits(text, start, declared).filter_map(|(delimiter, row)| {
            let names = row.fields.iter().map(|field| (field.of(text), field.trim(text)));
            Self::new(names.collect(), delimiter, row.span.of(text))
        });
        layouts.min_by_key(|layout| (layout.fen.is_none(), std::cmp::Reverse(layout.columns.len())))
    }

    /// Lichess's layout, if the row at `start` has its four numbers after an id, a FEN and moves.
    pub fn of_lichess_row(text: &str, start: usize, declared: Option<u8>) -> Option<Self> {
        let (delimiter, _) = splits(text, start, declared).find(|(_, row)| {
            let field = |column| row.field(text, column).map_or("", |field| field.of(text));
            row.fields.len() >= LICHESS.len()
                && field(1).contains('/')
                && field(1).contains(' ')
                && (3..7).all(|column| field(column).parse::<i64>().is_ok())
        })?;
        let header = LICHESS.join(&char::from(delimiter).to_string());
        Self::new(LICHESS.map(|name| (name, Span::default())).to_vec(), delimiter, &header)
    }

    fn new(names: Vec<(&str, Span)>, delimiter: u8, header: &str) -> Option<Self> {
        let column =
            |&(written, name): &(&str, Span)| Column { heading: Heading::named(written), name };
        let mut columns: Vec<Column> = names.iter().map(column).collect();
        let find = |wanted| columns.iter().position(|column| column.heading == wanted);
        let mut fen = find(Heading::Fen);
        // Beside whole games, a position is more often where they end.
        if find(Heading::Game).is_none() {
            fen = fen.or(find(Heading::Position));
        }
        let title = (0..4).find_map(|rank| find(Heading::Title(rank)));
        let (has_moves, has_answer) =
            (find(Heading::Moves).is_some(), find(Heading::Answer).is_some());
        if fen.is_none() && !has_moves && !has_answer && find(Heading::Game).is_none() {
            return None;
        }
        for Column { heading, .. } in &mut columns {
            *heading = match *heading {
                Heading::Answer if has_moves => Heading::Unknown,
                Heading::Game if fen.is_none() => Heading::Answer,
                Heading::Game => Heading::Unknown,
                other => other,
            };
        }
        let has = |wanted| names.iter().any(|(name, _)| plain(name) == wanted);
        let lichess = has("puzzleid") && has("ratingdeviation");
        Some(Self { delimiter, columns, fen, title, lichess, header: format!("{header}\n") })
    }

    /// Whether a heading says `FEN` in so many letters.
    pub fn names_fen(&self) -> bool {
        self.fen.is_some_and(|fen| self.columns[fen].heading == Heading::Fen)
    }

    /// The columns that hold a line from the position.
    pub fn answers(&self) -> impl Iterator<Item = usize> {
        let is_answer =
            |&at: &usize| matches!(self.columns[at].heading, Heading::Moves | Heading::Answer);
        (0..self.columns.len()).filter(is_answer)
    }

    /// How many fields a row needs for all that is read from it.
    pub fn needed(&self) -> usize {
        let themes = self.columns.iter().rposition(|column| column.heading == Heading::Themes);
        self.answers().chain(themes).chain(self.fen).max().map_or(0, |last| last + 1)
    }
}

/// The row at `start` under each delimiter that it may have.
fn splits(text: &str, start: usize, declared: Option<u8>) -> impl Iterator<Item = (u8, Row)> {
    declared.into_iter().chain(DELIMITERS).map(move |delimiter| {
        let mut row = Row::default();
        row.split(text, start, delimiter);
        (delimiter, row)
    })
}
