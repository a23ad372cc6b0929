//! What a game's tags say.

use crate::claim::MateTerms;
use crate::engine::{Board, Side};
use crate::read::collection::record::Mate;
use crate::read::collection::tokens::{is_double_quote, tag_name};
use crate::read::words::number;
use crate::read::{Token, TokenKind, tokens};
use crate::text::{Span, is_space};

const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

/// Words before "mate in" that make it another kind of problem, or no claim.
const QUALIFIERS: [&str; 11] = [
    "help", "self", "reflex", "series", "stale", "no", "not", "avoid", "prevent", "stop", "missed",
];

/// The values of the tags that matter. One that is empty or `?` counts as absent.
#[derive(Default)]
pub struct Tags {
    pub any: bool,
    pub fen: Option<Span>,
    pub variant: Option<Span>,
    pub result: Option<Span>,
    event: Option<Span>,
    white: Option<Span>,
    black: Option<Span>,
    pub mates: Vec<MateTag>,
}

/// The words "mate in N" in a tag.
pub struct MateTag {
    pub mate: Mate,
    /// The "Black" of "Black mates in 2".
    pub winner: Option<Side>,
    /// Not so for "mate in 2 or 3" and "helpmate in 2".
    pub certain: bool,
}

/// What the `Variant` tag makes of a game.
pub enum Variant {
    /// It names no board, as "From Position" does not.
    Usual,
    Board(&'static Board),
    Other,
}

impl Tags {
    pub fn take(&mut self, text: &str, tag: Span) {
        self.any = true;
        let name = tag_name(text, tag.start());
        let value = Span::new(name.end(), tag.end() - 1);
        let value = value.trim_by(text, |c| is_space(c) || is_double_quote(c));
        if matches!(value.of(text), "" | "?") {
            return;
        }
        let slots = [
            ("FEN", &mut self.fen),
            ("Variant", &mut self.variant),
            ("Result", &mut self.result),
            ("Event", &mut self.event),
            ("White", &mut self.white),
            ("Black", &mut self.black),
        ];
        if let Some((_, slot)) = slots.into_iter().find(|(known, _)| is(text, name, known)) {
            *slot = Some(value);
        }
        self.mates.extend(mate_in(text, value));
    }

    /// Writes "White – Black, Event", or as much of it as is known.
    pub fn write_title(&self, text: &str, title: &mut String) {
        title.clear();
        for (joint, part) in [("", self.white), (" – ", self.black), (", ", self.event)] {
            if let Some(part) = part {
                title.push_str(if title.is_empty() { "" } else { joint });
                title.push_str(part.of(text));
            }
        }
        if title.is_empty() {
            title.push_str(self.fen.map_or("Game", |fen| fen.of(text)));
        }
    }
}

/// Whether the game cannot be played without knowing what a tag says.
pub fn sets_up_game(text: &str, tag: Span) -> bool {
    let name = tag_name(text, tag.start());
    name.is_empty() || is(text, name, "FEN") || is(text, name, "Variant")
}

pub fn variant(value: &str) -> Variant {
    let value = value.to_lowercase().replace('\u{301}', "");
    let words: Vec<_> = value.split(|c: char| !c.is_alphanumeric()).collect();
    let is_filler = |word: &&str| matches!(*word, "" | "s" | "chess" | "hexagonal");
    let name: String = words.iter().copied().filter(|word| !is_filler(word)).collect();
    match &*name {
        "" if words.contains(&"hexagonal") => Variant::Other,
        "" | "normal" | "classical" | "orthodox" => Variant::Board(Board::chess()),
        "fromposition" => Variant::Usual,
        name => Board::named(name).map_or(Variant::Other, Variant::Board),
    }
}

fn is(text: &str, span: Span, word: &str) -> bool {
    span.of(text).eq_ignore_ascii_case(word)
}

fn mate_in(text: &str, value: Span) -> Option<MateTag> {
    let mut runs = value.of(text).as_bytes().windows(b"mate in".len());
    runs.find(|run| matches!(run, [b'm' | b'M', b'a' | b'A', b't' | b'T', b'e' | b'E', ..]))?;
    if value.of(text).contains("://") {
        return None;
    }
    let tokens: Vec<Token> = tokens(text, value).collect();
    let words: Vec<_> = tokens.iter().map(|token| token.span.of(text).to_lowercase()).collect();
    (0..words.len().saturating_sub(2)).find_map(|at| {
        let kind = words[at].trim_end_matches('s').strip_suffix("mate")?;
        let moves = count(&words[at + 2]).filter(|_| words[at + 1] == "in")?;
        let qualified = QUALIFIERS.contains(&kind)
            || words[..at].iter().rev().take(2).any(|word| QUALIFIERS.contains(&&**word));
        let span = tokens[at].span.to(tokens[at + 2].span);
        (qualified || matches!(kind, "" | "check")).then(|| MateTag {
            mate: Mate { span, moves, terms: MateTerms::default() },
            winner: winner(&words[..at]),
            certain: !qualified && !is_range(&tokens[at + 2..], &words[at + 2..]),
        })
    })
}

fn count(word: &str) -> Option<u64> {
    let spelt = NUMBERS.iter().zip(1..).find(|(name, _)| **name == word).map(|(_, count)| count);
    spelt.or_else(|| word.bytes().all(|byte| byte.is_ascii_digit()).then(|| number(word)))
}

fn winner(before: &[String]) -> Option<Side> {
    match before.iter().rfind(|word| *word != "to")?.as_str() {
        "white" => Some(Side::White),
        "black" => Some(Side::Black),
        _ => None,
    }
}

/// Whether the number that some words start with is one of several: `2 or 3`, `2-4`, `5+`.
fn is_range(tokens: &[Token], words: &[String]) -> bool {
    let Some(next) = tokens.get(1) else { return false };
    let joined = tokens[0].span.abuts(next.span);
    let number_follows = words.get(2).is_some_and(|word| count(word).is_some());
    match next.kind {
        TokenKind::Mark(b'+') => joined,
        TokenKind::Dash | TokenKind::Mark(b',' | b'/') => joined && number_follows,
        _ if matches!(&*words[1], "to" | "and" | "&") => number_follows,
        _ => words[1..].iter().take(2).any(|word| word == "or"),
    }
}
