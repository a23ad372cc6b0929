//! What the name of a function or an argument says about the question.

use std::sync::LazyLock;

use crate::claim::{Ask, Form, NamedPiece};
use crate::engine::{Role, Side};
use crate::read::words::{self, Word};
use crate::text::look_up;

/// The longest name that is made of plain words.
const MAX_BYTES: usize = 80;

/// What a plain word tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nothing,
    /// The function solves the puzzle at hand, whichever that is.
    Solves,
    Moves,
    /// As `Moves`, except for a pawn.
    Attacks,
    Count,
    Distance,
    YesOrNo,
    Colour,
    Same,
    Light,
    Dark,
}

const PLAIN: &[(Hint, &str)] = &[
    (
        Hint::Nothing,
        "a all an are args board by calc calculate cell check chess chessboard compute coord coordinate",
    ),
    (
        Hint::Nothing,
        "current dest destination determine dst end field find first for from gen generate get glinski goal",
    ),
    (
        Hint::Nothing,
        "have hex hexagonal input list location my of on origin pos position second source sq square src",
    ),
    (Hint::Nothing, "start str string target the to two expected output result num number"),
    (Hint::Solves, "answer challenge f fn func main puzzle run solution solve solver task"),
    (
        Hint::Moves,
        "allowed available hop jump legal move movement possible reach reachable reaches valid",
    ),
    (Hint::Attacks, "attack capture threaten"),
    (Hint::Count, "count how many"),
    (Hint::Distance, "dist distance fewest min minimum path shortest step"),
    (Hint::YesOrNo, "can is"),
    (Hint::Colour, "color colour shade"),
    (Hint::Same, "same"),
    (Hint::Light, "light"),
    (Hint::Dark, "dark"),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Name {
    /// Whether all its words are plain ones. Any other word may make it another puzzle.
    pub is_plain: bool,
    pub piece: Option<NamedPiece>,
    hints: u16,
}

impl Name {
    pub fn read(written: &str) -> Self {
        let mut name = Self { is_plain: written.len() <= MAX_BYTES, ..Self::default() };
        let mut side = None;
        for word in split(written).take(MAX_BYTES) {
            let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
            match (words::question_word(singular), hint(word).or_else(|| hint(singular))) {
                (Some(Word::Role(role)), _) => {
                    name.is_plain &= name.piece.replace(role.into()).is_none()
                }
                (Some(Word::Side(named)), _) => name.is_plain &= side.replace(named).is_none(),
                // `num_paths` counts them.
                _ if word.eq_ignore_ascii_case("paths") => name.is_plain = false,
                (_, Some(hint)) => name.add(hint),
                _ => {
                    name.is_plain &=
                        written.trim_end_matches(|c: char| c.is_ascii_digit()).len() == 1
                }
            }
        }
        match (&mut name.piece, side) {
            (Some(piece), _) => piece.side = side,
            (None, Some(Side::White)) => name.add(Hint::Light),
            (None, Some(Side::Black)) => name.add(Hint::Dark),
            (None, None) => {}
        }
        name
    }

    fn add(&mut self, hint: Hint) {
        self.hints |= 1 << hint as u16;
    }

    pub fn says(self, hint: Hint) -> bool {
        self.hints >> hint as u16 & 1 == 1
    }

    /// Whether it could as well fetch or convert a cell, as `get_square` does.
    pub fn is_vague(self) -> bool {
        self.piece.is_none() && self.hints >> 1 == 0
    }

    pub fn is_about_colour(self) -> bool {
        [Hint::Colour, Hint::Light, Hint::Dark].into_iter().any(|hint| self.says(hint))
    }

    pub fn is_yes_or_no(self) -> bool {
        [Hint::YesOrNo, Hint::Same].into_iter().any(|hint| self.says(hint))
    }

    /// Whether a function of this name could answer a question.
    pub fn allows(self, ask: Ask, role: Option<Role>) -> bool {
        let demands = [
            (Hint::Moves, ask.needs_piece()),
            (Hint::Attacks, ask.needs_piece() && role != Some(Role::Pawn)),
            (Hint::Count, ask.form() == Form::Number),
            (Hint::Distance, matches!(ask, Ask::Distance | Ask::Path)),
            (Hint::YesOrNo, ask.form() == Form::Truth),
            (Hint::Colour, !ask.needs_piece()),
            (Hint::Same, ask == Ask::SameColour),
            (Hint::Light, ask == Ask::IsLight),
            (Hint::Dark, ask == Ask::IsDark),
        ];
        demands.into_iter().all(|(hint, is_met)| is_met || !self.says(hint))
            && (self.piece.is_none() || ask.needs_piece())
    }
}

fn hint(word: &str) -> Option<Hint> {
    static WORDS: LazyLock<Vec<(&str, Hint)>> = LazyLock::new(|| {
        PLAIN
            .iter()
            .flat_map(|&(hint, words)| words.split(' ').map(move |word| (word, hint)))
            .collect()
    });
    look_up(&WORDS, word)
}

/// The words of `snake_case`, `kebab-case` or `camelCase`, without digits.
fn split(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphabetic()).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
            let length = rest.as_bytes().windows(2).position(hump).map_or(rest.len(), |at| at + 1);
            let word;
            (word, rest) = rest.split_at(length);
            Some(word).filter(|word| !word.is_empty())
        })
    })
}
