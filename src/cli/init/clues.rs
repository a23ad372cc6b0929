//! What the words of a file and its path say about the settings that are worth a try.

use std::cmp::Reverse;

/// Each piece with the words for it, the likeliest subject of an exercise first.
const PIECES: [(&str, &[&str]); 6] = [
    ("knight", &["knight", "horse", "cavalo", "caballo", "конь", "коня", "ナイト"]),
    ("bishop", &["bishop", "bispo", "alfil", "слон"]),
    ("queen", &["queen", "rainha", "reina", "ферз"]),
    ("rook", &["rook", "ладь"]),
    ("king", &["king", "корол"]),
    ("pawn", &["pawn", "пешк"]),
];
const CHESS: [&str; 6] = ["chess", "xadrez", "ajedrez", "шахмат", "象棋", "チェス"];
const HEXAGONAL: [&str; 4] = ["hexagonal", "glinski", "gliński", "mccooey"];

/// The most sizes of board that are taken from one text.
const MAX_SIZES: usize = 3;

pub struct Clues {
    /// The pieces that are named, the most often named first.
    pub pieces: Vec<&'static str>,
    pub is_about_chess: bool,
    /// The boards other than the usual one that are named.
    pub boards: Vec<String>,
}

impl Clues {
    pub fn of(text: &str) -> Self {
        let words = lowercase_words(text);
        let count = |starts: &[&str]| -> usize {
            starts.iter().map(|start| words.matches(&format!(" {start}")).count()).sum()
        };
        let mut pieces = PIECES.map(|(piece, names)| (count(names), piece)).to_vec();
        pieces.retain(|(count, _)| *count > 0);
        pieces.sort_by_key(|(count, _)| Reverse(*count));

        let mut boards = sizes(&words);
        if count(&["infinite", "unbounded"]) > 0 {
            boards.push("infinite".into());
        }
        if count(&HEXAGONAL) > 0 || words.contains(" hex chess") {
            boards.extend(["glinski".into(), "mccooey".into()]);
        }
        Self {
            is_about_chess: !pieces.is_empty() || CHESS.iter().any(|word| words.contains(word)),
            pieces: pieces.into_iter().map(|(_, piece)| piece).collect(),
            boards,
        }
    }

    pub fn unnamed_pieces(&self) -> impl Iterator<Item = &'static str> {
        PIECES.into_iter().map(|(piece, _)| piece).filter(|piece| !self.pieces.contains(piece))
    }
}

/// The words of a text and of its identifiers, with one space before each.
fn lowercase_words(text: &str) -> String {
    let (mut words, mut before) = (String::with_capacity(text.len()), ' ');
    for c in text.chars().map(|c| if c == '×' { 'x' } else { c }) {
        if c.is_alphanumeric() {
            if !before.is_alphanumeric() || before.is_lowercase() && c.is_uppercase() {
                words.push(' ');
            }
            words.extend(c.to_lowercase());
        }
        before = c;
    }
    words
}

/// The sizes that are written as `5x5` or `5 x 5`.
fn sizes(words: &str) -> Vec<String> {
    let words = words.replace(" x ", "x");
    let is_side = |side: &str| side.parse::<u16>().is_ok_and(|side| side > 2);
    let mut sizes = Vec::new();
    for word in words.split(' ') {
        if word.split_once('x').is_some_and(|(files, ranks)| is_side(files) && is_side(ranks))
            && word != "8x8"
            && sizes.len() < MAX_SIZES
            && !sizes.iter().any(|size| size == word)
        {
            sizes.push(word.to_owned());
        }
    }
    sizes
}
