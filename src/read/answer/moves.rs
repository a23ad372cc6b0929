//! A list or a line of moves.

use super::branches::{Branches, number_at};
use crate::answer::{Answer, Remark, Step, Value};
use crate::question::Ask;
use crate::read::lexer::Token;
use crate::read::lexer::TokenKind::{Arrow, Close, Ellipsis, Mark, Number, Open, Quote};
use crate::text::{Span, is_among};

/// Words of a solution that claim nothing, since the marks and numbers say the same.
const FILLERS: [&str; 5] = ["but", "key", "or", "try", "/"];
const ZUGZWANGS: [&str; 2] = ["zz", "waiting"];
const THREATS: [&str; 4] = ["threat", "threatens", "threatening", ">"];

struct Reader<'a> {
    text: &'a str,
    is_solution: bool,
    has_variations: bool,
    branches: Branches<'a>,
    brackets: Vec<Bracket>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    Plain,
    Branch,
    /// No bracket, but the word `threat`, which holds until the numbers go back.
    Threat,
}

/// Reads moves, from tokens that still have their closing brackets.
pub fn read(text: &str, ask: Ask, tokens: &[Token], answer: &mut Answer) -> Option<Span> {
    answer.value = Value::Moves;
    let is_solution = ask == Ask::MateIn;
    let new = if is_solution { Branches::of_solution } else { Branches::of_line };
    let (branches, has_variations) = (new(text, &mut answer.steps), ask != Ask::Legal);
    Reader { text, is_solution, has_variations, branches, brackets: Vec::new() }.read(tokens);
    let last = tokens.iter().rfind(|token| !token.kind.is_decoration());
    answer.partial = ask == Ask::Legal && last.is_some_and(|token| token.kind == Ellipsis);
    let has_moves = answer.steps.iter().any(|step| matches!(step, Step::Move(_)));
    if has_moves { None } else { Some(answer.span) }
}

impl Reader<'_> {
    fn read(mut self, tokens: &[Token]) {
        let mut word: Option<Span> = None;
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            index += 1;
            let promotion = word.is_some_and(|word| word.abuts(token.span))
                && matches!(tokens[index - 1..], [Token { kind: Open, .. }, letter, Token { kind: Close, .. }, ..] if letter.span.len() == 1);
            let divides = !promotion
                && matches!(token.kind, Mark(b',' | b';' | b'|') | Quote | Open | Close | Arrow);
            if let Some(ended) = word.take_if(|word| divides || !word.abuts(token.span)) {
                self.word(ended);
            }
            match token.kind {
                Open if promotion => {
                    word = word.map(|word| word.to(tokens[index + 1].span));
                    index += 2;
                }
                Open => self.open(token.span, tokens.get(index)),
                Close => self.close(),
                _ if divides => {}
                _ => word = Some(word.map_or(token.span, |word| word.to(token.span))),
            }
        }
        match word {
            // With no move after it, a bare number is no move number, but a move that has lost its file.
            Some(word) if word.of(self.text).bytes().all(|byte| byte.is_ascii_digit()) => {
                self.branches.push_move(word)
            }
            Some(word) => self.word(word),
            None => {}
        }
        self.branches.finish();
    }

    fn open(&mut self, bracket: Span, next: Option<&Token>) {
        let number = next.and_then(|next| number_at(&self.text[next.span.start()..]));
        let is_numbered = next.is_some_and(|next| matches!(next.kind, Number | Ellipsis));
        let kind = if !self.branches.has_room() {
            Bracket::Plain
        } else if number.is_some_and(|ply| self.branches.is_threat(ply)) || self.is_threat(bracket)
        {
            self.branches.open_threat(bracket);
            Bracket::Branch
        } else if number.is_some_and(|ply| self.branches.go_on_at(ply)) {
            Bracket::Plain
        } else if self.has_variations && is_numbered && bracket.of(self.text) == "(" {
            self.branches.open_variation();
            Bracket::Branch
        } else {
            Bracket::Plain
        };
        self.brackets.push(kind);
    }

    /// Whether a bracket holds just a mate with no number, which only the attacker can give.
    fn is_threat(&self, bracket: Span) -> bool {
        let inside = &self.text[bracket.end()..];
        let is_in_move = |c: char| c.is_alphabetic() || "-=".contains(c);
        let rest = inside.trim_start_matches(|c: char| is_in_move(c) || c.is_ascii_digit());
        self.branches.follows_attack() && inside.starts_with(is_in_move) && rest.starts_with("#)")
    }

    fn close(&mut self) {
        while let Some(bracket) = self.brackets.pop() {
            if bracket != Bracket::Plain {
                self.branches.close();
            }
            if bracket != Bracket::Threat {
                return;
            }
        }
    }

    fn word(&mut self, word: Span) {
        let written = word.of(self.text);
        let is_one_of = |words: &[&str]| is_among(written.trim_end_matches(':'), words);
        if written.eq_ignore_ascii_case("and") || self.is_solution && is_one_of(&FILLERS) {
            return;
        }
        if self.is_solution && is_one_of(&ZUGZWANGS) {
            return self.branches.push_remark(word, Remark::Zugzwang);
        }
        let is_any_move = written == "~" && self.text[..word.start()].ends_with(['(', '[']);
        if self.is_solution && (is_any_move || is_one_of(&THREATS)) && self.branches.has_room() {
            self.branches.open_threat(word);
            return self.brackets.push(Bracket::Threat);
        }
        if self.brackets.last() == Some(&Bracket::Threat)
            && number_at(&self.text[word.start()..]).is_some_and(|it| self.branches.leaves_line(it))
        {
            self.brackets.pop();
            self.branches.close();
        }
        // A full stop or `...` after a move is not part of it, unless it ends `e.p.`.
        let bare = written.trim_end_matches(['.', '…']);
        let keeps_stop =
            bare.to_ascii_lowercase().ends_with("e.p") && written.len() == bare.len() + 1;
        self.branches.push_word(if keeps_stop { word } else { word.part(0..bare.len()) });
    }
}
