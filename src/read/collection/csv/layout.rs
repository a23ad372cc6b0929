//! Which columns hold what, as a header or a row of Lichess's export shows.

use super::row::Row;

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// The columns that every version of Lichess's puzzle export starts with.
const LICHESS: [&str; 8] =
    ["PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes"];

pub struct Layout {
    pub delimiter: u8,
    pub width: usize,
    pub fen: usize,
    pub moves: Vec<usize>,
    pub themes: Option<usize>,
    pub title: Option<usize>,
    /// The first move is the opponent's.
    pub lichess: bool,
    /// A line that gives this layout.
    pub header: String,
}

impl Layout {
    /// The layout that the row at `start` names, if it is a header.
    pub fn of_header(text: &str, start: usize, declared: Option<u8>) -> Option<Self> {
        let layouts = splits(text, start, declared).filter_map(|(delimiter, row)| {
            let names = row.fields.iter().map(|field| field.of(text));
            Self::new(names, delimiter, row.span.of(text))
        });
        layouts.min_by_key(|layout| std::cmp::Reverse(layout.width))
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
        Self::new(LICHESS.into_iter(), delimiter, &header)
    }

    fn new<'a>(names: impl Iterator<Item = &'a str>, delimiter: u8, header: &str) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = names.map(plain).collect();
        let find = |wanted: &[&str]| {
            wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))
        };
        Some(Self {
            delimiter,
            width: names.len(),
            fen: find(&["fen"])?,
            moves: [find(&["moves", "move"]), find(&["solution", "solutions"])]
                .into_iter()
                .flatten()
                .collect(),
            themes: find(&["themes"]),
            title: find(&["puzzleid", "title", "name", "id"]),
            lichess: find(&["puzzleid"]).and(find(&["ratingdeviation"])).is_some(),
            header: format!("{header}\n"),
        })
    }

    /// How many fields a row needs for all that is read from it.
    pub fn needed(&self) -> usize {
        self.moves.iter().chain(&self.themes).fold(self.fen, |last, &column| last.max(column)) + 1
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
