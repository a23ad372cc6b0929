//! Plays every move of a PGN, variations included, with `pgn-reader` and `shakmaty`.
//!
//! Those crates are under the GPL, so this is a program of its own, which the benchmark builds.

use std::fs::File;
use std::ops::ControlFlow::{self, Continue};

use pgn_reader::shakmaty::fen::Fen;
use pgn_reader::shakmaty::{CastlingMode, Chess, Position};
use pgn_reader::{RawTag, Reader, SanPlus, Skip, Visitor};

struct Replay;

/// For each open line, the position before its last move and the one after it.
type Lines = Vec<(Chess, Chess)>;

impl Visitor for Replay {
    type Tags = Chess;
    type Movetext = Lines;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Chess> {
        Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).expect("a FEN");
            *start = fen.into_position(CastlingMode::Standard).expect("a valid position");
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<(), Lines> {
        Continue(vec![(start.clone(), start)])
    }

    fn san(&mut self, lines: &mut Lines, written: SanPlus) -> ControlFlow<()> {
        let (before, now) = lines.last_mut().expect("an open line");
        let legal = written.san.to_move(now).expect("a legal move");
        before.clone_from(now);
        now.play_unchecked(legal);
        Continue(())
    }

    fn begin_variation(&mut self, lines: &mut Lines) -> ControlFlow<(), Skip> {
        let before = lines.last().expect("an open line").0.clone();
        lines.push((before.clone(), before));
        Continue(Skip(false))
    }

    fn end_variation(&mut self, lines: &mut Lines) -> ControlFlow<()> {
        lines.pop();
        Continue(())
    }

    fn end_game(&mut self, _: Lines) {}
}

fn main() -> std::io::Result<()> {
    let file = File::open(std::env::args_os().nth(1).expect("the name of a PGN file"))?;
    Reader::new(file).visit_all_games(&mut Replay)
}
