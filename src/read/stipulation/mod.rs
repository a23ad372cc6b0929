//! What a problem asks for, as composers and puzzle books write it: `#2`, `Mate in two`, `h#3`.

use super::lexer::{Token, TokenKind, tokens};
use super::words::number;
use crate::engine::Side;
use crate::text::{Span, look_up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stipulation {
    pub span: Span,
    pub aim: Aim,
    /// The "Black" of "Black mates in 2".
    pub winner: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A direct mate in so many moves.
    Mate(u64),
    /// Anything else, with the reason to give for leaving it unchecked.
    Unprovable(&'static str),
}

const HELPMATE: &str = "a helpmate cannot be proved, only a direct mate";
const SELFMATE: &str = "a selfmate cannot be proved, only a direct mate";
const REFLEXMATE: &str = "a reflexmate cannot be proved, only a direct mate";
const SERIES: &str = "a series-mover cannot be proved, only a direct mate";
const STALEMATE: &str = "a stalemate problem cannot be proved, only a direct mate";
const STUDY: &str = "a study cannot be proved, only a direct mate";
const DOUBTFUL: &str = "this is no plain `mate in N`";

/// What stands before `mate` or `#` in another genre of problem.
const GENRES: [(&str, &str); 12] = [
    ("h", HELPMATE),
    ("help", HELPMATE),
    ("hs", HELPMATE),
    ("helpself", HELPMATE),
    ("s", SELFMATE),
    ("self", SELFMATE),
    ("sui", SELFMATE),
    ("r", REFLEXMATE),
    ("reflex", REFLEXMATE),
    ("ser", SERIES),
    ("series", SERIES),
    ("stale", STALEMATE),
];

/// The starts of words which, shortly before "mate in", say that the solver does not give it.
const DENIALS: [&str; 14] = [
    "avoid", "prevent", "stop", "miss", "defend", "against", "threat", "allow", "escap", "parr",
    "block", "overlook", "cannot", "without",
];

/// The words that may lead up to "mate in" in a sentence that only sets the task.
const TASK_WORDS: &str = "white black to play plays move moves and find the a forced force forces \
    is it s there can give gives deliver delivers has puzzle problem";

const LONGEST_SIGN: usize = "ser-hs#100.5**".len();

const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";

impl Stipulation {
    /// Reads a span that is there to hold a stipulation, so that `#2` is a mate and `+` a study.
    pub fn read(text: &str, span: Span) -> Option<Self> {
        let span = span.trim(text);
        let words = Words::new(text, span);
        if let Some(aim) = words.sign() {
            return Some(Self { span, aim, winner: None });
        }
        words.find().map(|(_, found)| found)
    }

    /// Reads a span that is only a sign with a `#` in it: `#2`, `h#3`.
    pub fn sign(text: &str, span: Span) -> Option<Self> {
        let span = span.trim(text);
        if span.len() > LONGEST_SIGN || !span.of(text).contains('#') {
            return None;
        }
        Some(Self { span, aim: Words::new(text, span).sign()?, winner: None })
    }

    /// Whether one side makes several moves in a row, so that they cannot be replayed as a game.
    pub fn is_series(&self) -> bool {
        self.aim == Aim::Unprovable(SERIES)
    }

    /// Finds one in a title or a label, where `#2` is more likely a puzzle's number.
    pub fn in_title(text: &str, span: Span) -> Option<Self> {
        if !may_stipulate(span.of(text)) {
            return None;
        }
        Words::new(text, span).find().map(|(_, found)| found)
    }

    /// Finds one in running text. A mate is certain only in a sentence that says little else.
    pub fn in_prose(text: &str, span: Span) -> Option<Self> {
        if !may_stipulate(span.of(text)) {
            return None;
        }
        let words = Words::new(text, span);
        let (at, found) = words.find()?;
        if matches!(found.aim, Aim::Mate(_)) && !words.only_sets_task(at, found.span) {
            return Some(found.doubted());
        }
        Some(found)
    }

    /// The same words, where it is not certain that they claim a mate.
    pub fn doubted(self) -> Self {
        Self { aim: Aim::Unprovable(DOUBTFUL), ..self }
    }
}

/// A quick test that spares nearly every text the lexer.
fn may_stipulate(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_hint = |at: usize| match bytes[at] {
        b'#' => true,
        _ => bytes.get(at..at + 3).is_some_and(|word| word.eq_ignore_ascii_case(b"mat")),
    };
    memchr::memchr3_iter(b'm', b'M', b'#', bytes).any(is_hint) && !text.contains("://")
}

/// A text's tokens, each also in lower case.
struct Words {
    tokens: Vec<Token>,
    words: Vec<String>,
}

impl Words {
    fn new(text: &str, span: Span) -> Self {
        let tokens: Vec<Token> = tokens(text, span).collect();
        let words = tokens.iter().map(|token| token.span.of(text).to_lowercase()).collect();
        Self { tokens, words }
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", String::as_str)
    }

    /// Whether a token touches the one after it.
    fn is_joined(&self, at: usize) -> bool {
        self.tokens.get(at + 1).is_some_and(|next| self.tokens[at].span.abuts(next.span))
    }

    /// The aim, if the text is only a sign. Stars and `v` after it announce set play and tries.
    fn sign(&self) -> Option<Aim> {
        let sign = self.words.concat().replace('‡', "#");
        let sign = sign.trim_end_matches(['*', 'v', '.']);
        if matches!(sign, "+" | "=" | "win" | "draw") {
            return Some(Aim::Unprovable(STUDY));
        }
        let mate = sign.strip_prefix(['#', 'm']).or(sign.strip_suffix('#'));
        if let Some(moves) = mate.and_then(count) {
            return Some(Aim::Mate(moves));
        }
        let (prefix, length) = sign.split_once(['#', '='])?;
        length.parse::<f32>().ok()?;
        let genre = look_up(&GENRES, prefix.split(['-', '.']).next()?);
        if prefix.is_empty() && sign.starts_with('=') {
            return Some(Aim::Unprovable(STALEMATE));
        }
        genre.map(Aim::Unprovable)
    }

    /// The stipulation and its first token. Of two, the one after a colon is the narrower.
    fn find(&self) -> Option<(usize, Stipulation)> {
        let mut all = (0..self.words.len())
            .filter_map(|at| Some((at, self.phrase(at).or_else(|| self.genre_sign(at))?)));
        let (at, first) = all.next()?;
        match all.find(|(_, other)| other.aim != first.aim) {
            Some(last) if self.words[at..last.0].iter().any(|word| word == ":") => Some(last),
            Some(_) if matches!(first.aim, Aim::Mate(_)) => Some((at, first.doubted())),
            _ => Some((at, first)),
        }
    }

    /// `h#2` and its like.
    fn genre_sign(&self, at: usize) -> Option<Stipulation> {
        if self.word(at + 1) != "#" || !self.is_joined(at) || count(self.word(at + 2)).is_none() {
            return None;
        }
        let aim = Aim::Unprovable(look_up(&GENRES, self.word(at))?);
        let span = self.tokens[at].span.to(self.tokens[at + 2].span);
        Some(Stipulation { span, aim, winner: None })
    }

    /// `mate in 2`, also with hyphens or underscores, or run together.
    fn phrase(&self, at: usize) -> Option<Stipulation> {
        let word = self.word(at);
        let (prefix, rest) = word.split_once("mate").or_else(|| word.split_once("matt"))?;
        let (mut rest, mut last) = (rest.replace('_', ""), at);
        let moves = loop {
            let length = rest.trim_start_matches('s').strip_prefix("in");
            if let Some(moves) = length.and_then(count) {
                break moves;
            }
            if !matches!(rest.trim_start_matches('s'), "" | "in") || last > at + 3 {
                return None;
            }
            last += 1;
            if self.tokens.get(last)?.kind != TokenKind::Dash {
                rest += self.word(last);
            }
        };
        let prefix = prefix.trim_end_matches('_');
        let before = self.words[..at].iter().rev().take(8);
        let before = before.take_while(|word| !is_stop(word)).filter(|word| *word != "-");
        let mut named = before.clone().take(2).filter(|word| word.len() > 2);
        let genre = look_up(&GENRES, prefix).or_else(|| named.find_map(|it| look_up(&GENRES, it)));
        let aim = match genre {
            Some(reason) => Aim::Unprovable(reason),
            None if !matches!(prefix, "" | "check") => return None,
            None if denies(before.clone()) || self.is_range(last) => Aim::Unprovable(DOUBTFUL),
            None => Aim::Mate(moves),
        };
        let span = self.tokens[at].span.to(self.tokens[last].span);
        Some(Stipulation { span, aim, winner: winner(before) })
    }

    /// Whether the number at a token is one of several: `2 or 3`, `2-4`, `5+`.
    fn is_range(&self, at: usize) -> bool {
        let Some(next) = self.tokens.get(at + 1) else { return false };
        let number_follows = count(self.word(at + 2)).is_some();
        match next.kind {
            TokenKind::Mark(b'+') => self.is_joined(at),
            TokenKind::Dash | TokenKind::Mark(b',' | b'/') => self.is_joined(at) && number_follows,
            _ if matches!(self.word(at + 1), "to" | "and" | "&") => number_follows,
            _ => self.word(at + 1) == "or" || self.word(at + 2) == "or",
        }
    }

    /// Whether the sentence around a stipulation has nothing that could make it a side remark.
    fn only_sets_task(&self, at: usize, stipulation: Span) -> bool {
        let is_harmless = |word: &String| {
            TASK_WORDS.split(' ').any(|known| known == word) || !word.contains(char::is_alphabetic)
        };
        let end = self.tokens.partition_point(|token| token.span.start() < stipulation.end());
        let is_in_sentence = |word: &&String| !matches!(word.as_str(), "." | "!" | ";");
        let mut before = self.words[..at].iter().rev().take_while(is_in_sentence);
        let mut after = self.words[end..].iter().take_while(|word| !is_stop(word) && *word != "(");
        before.all(is_harmless) && after.all(is_harmless)
    }
}

fn is_stop(word: &str) -> bool {
    matches!(word, "." | "!" | "?" | ";" | ":")
}

/// Whether the words before "mate in", the nearest first, deny it.
fn denies<'a>(before: impl Iterator<Item = &'a String>) -> bool {
    // "Do not hurry, mate in 2" and "No 7 mate in 2" deny nothing.
    let clause = before.take_while(|word| *word != "," && count(word).is_none());
    clause.take(4).any(|word| {
        matches!(word.as_str(), "no" | "not") || DENIALS.iter().any(|stem| word.starts_with(stem))
    })
}

/// The side that the words before "mate in", the nearest first, say gives it.
fn winner<'a>(mut before: impl Iterator<Item = &'a String>) -> Option<Side> {
    let subject = before.find(|word| !matches!(word.as_str(), "to" | "can" | "has" | "gives"))?;
    Side::ALL.into_iter().find(|side| side.name() == subject)
}

fn count(word: &str) -> Option<u64> {
    if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(number(word));
    }
    NUMBERS.split(' ').zip(1..).find(|(name, _)| *name == word).map(|(_, count)| count)
}

#[cfg(test)]
mod tests;
