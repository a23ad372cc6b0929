//! PGN: games with tags, variations and comments.

mod games;
mod tags;

use super::line::Line;
use super::record::{Mate, Records, span_of_moves};
use super::tokens::{Token, line_start_before, tag_name};
use crate::claim::{Scope, Step};
use crate::engine::Side;
use crate::read::Sink;
use crate::read::movetext::game_result;
use crate::text::{Span, quote};
use games::{Extent, Games};
use tags::{MateTag, Tags, Variant};

/// How many bad tags of one game are reported.
const MAX_BAD_TAGS: usize = 20;

pub fn read(text: &str, defaults: &Scope, sink: &mut Sink<'_>) {
    let mut records = Records::new(text, defaults, sink);
    let (mut games, mut game) = (Games::new(text), Game::default());
    while let Some(extent) = games.next(|token, span| game.take(text, token, span)) {
        game.yield_to(&mut records, &extent);
        game.clear();
    }
}

/// The starts of the lines at which a game begins.
pub fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut games = Games::new(text);
    std::iter::from_fn(move || games.skip()).filter_map(|start| line_start_before(text, start))
}

pub fn starts_with_tag(text: &str, offset: usize) -> bool {
    text[offset..].starts_with('[') && !tag_name(text, offset).is_empty()
}

#[derive(Default)]
struct Game {
    tags: Tags,
    bad_tags: Vec<Span>,
    /// A bad tag may have given the position or the variant.
    lacks_setup: bool,
    comments: Vec<Span>,
    line: Line,
    title: String,
}

impl Game {
    fn clear(&mut self) {
        self.tags = Tags::default();
        self.bad_tags.clear();
        self.lacks_setup = false;
        self.comments.clear();
        self.line.clear();
    }

    #[inline(always)]
    fn take(&mut self, text: &str, token: Token, span: Span) {
        match token {
            Token::Tag => self.tags.take(text, span),
            Token::BadTag => {
                self.tags.any = true;
                self.lacks_setup |= tags::sets_up_game(text, span);
                self.bad_tags.extend(Some(span).filter(|_| self.bad_tags.len() < MAX_BAD_TAGS));
            }
            Token::Comment => self.comments.push(span.trim_by(text, |c| "{};%".contains(c))),
            _ => self.line.push(text, token, span),
        }
    }

    fn yield_to(&mut self, records: &mut Records<'_, '_>, extent: &Extent) {
        let (text, span) = (records.text, extent.span.trim(records.text));
        if !self.tags.any && self.line.is_blank() {
            return;
        }
        self.tags.write_title(text, &mut self.title);
        records.begin(span, &self.title);
        self.comments.iter().for_each(|&comment| records.comment(comment));
        for &tag in &self.bad_tags {
            records.syntax(tag.trim(text), "this tag is not complete: expected `[Name \"value\"]`");
        }
        if self.lacks_setup {
            return records.unchecked(span, "a tag that sets up the game cannot be read");
        }
        match self.tags.variant.map(|name| (name, tags::variant(name.of(text)))) {
            Some((name, Variant::Other)) => {
                let reason = format!("the rules of {} are not known", quote(name.of(text)));
                return records.unchecked(name, &reason);
            }
            Some((name, Variant::Board(board))) => records.set_board(name.with(board)),
            Some((_, Variant::Usual)) | None => {}
        }
        self.line.finish(records);
        if !self.line.is_faulty() && self.bad_tags.is_empty() {
            self.compare_ending(records, extent);
        }
        records.in_position(self.tags.fen, |records| self.yield_claims(records, span));
    }

    /// Holds the end of the moves against the `Result` tag.
    fn compare_ending(&mut self, records: &mut Records<'_, '_>, extent: &Extent) {
        let text = records.text;
        let Some(tag) = self.tags.result else { return };
        let result = game_result(tag.of(text));
        let last_move = span_of_moves(&self.line.steps).map(|moves| moves.of(text));
        let mates =
            last_move.is_some_and(|moves| moves.trim_end_matches(['!', '?']).ends_with('#'));
        // Puzzles are often typed with no result after their moves. Played games have one.
        let was_played = result.is_some() && self.tags.fen.is_none();
        let stops_mid_line = text[extent.span.end()..].bytes().all(|byte| byte == b' ');
        if !extent.terminated && !mates && (was_played || stops_mid_line) {
            let game = extent.span.of(text).trim_end();
            let last_word = game.rsplit(char::is_whitespace).next().unwrap_or(game);
            let span = extent.span.part(game.len() - last_word.len()..game.len());
            let result = quote(tag.of(text));
            let message = format!("the game is cut off here: expected more moves or {result}");
            return records.syntax(span, message);
        }
        let said = |result| matches!(self.line.steps.last(), Some(&Step::Result(_, said)) if said == result);
        if let Some(result) = result.filter(|&result| !said(result)) {
            self.line.steps.push(Step::Result(tag, result));
        }
    }

    fn yield_claims(&self, records: &mut Records<'_, '_>, span: Span) {
        let mates = self.certain_mates(records);
        let steps = &self.line.steps;
        let Some((&mate, others)) = mates.split_first() else {
            return records.line(span_of_moves(steps).or(self.tags.fen).unwrap_or(span), steps);
        };
        records.mate(mate, steps);
        others.iter().for_each(|&other| records.mate(other, &[]));
    }

    /// The different mates that the tags claim. Those that leave a doubt count as unchecked.
    fn certain_mates(&self, records: &mut Records<'_, '_>) -> Vec<Mate> {
        let text = records.text;
        let mut mates: Vec<Mate> = Vec::new();
        for &MateTag { mut mate, winner, certain } in &self.tags.mates {
            match self.tags.fen {
                _ if !certain => records.unchecked(mate.span, "this is no plain `mate in N`"),
                None => records.unchecked(mate.span, "no `FEN` tag says where this mate starts"),
                Some(_) if mates.first().is_some_and(|first| first.moves == mate.moves) => {}
                Some(fen) => {
                    let waits = winner.is_some_and(|side| side != side_to_move(fen.of(text)));
                    let has_line = mates.is_empty() && span_of_moves(&self.line.steps).is_some();
                    mate.terms.after_first_move = waits && has_line;
                    mate.terms.defending = waits && !has_line;
                    mates.push(mate);
                }
            }
        }
        mates
    }
}

fn side_to_move(fen: &str) -> Side {
    if fen.split_whitespace().nth(1) == Some("b") { Side::Black } else { Side::White }
}
