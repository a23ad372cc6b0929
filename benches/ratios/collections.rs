//! A large PGN beside `pgn-extract` and python-chess, and a CSV of a million rows.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use cozy_chess::util::{display_san_move, display_uci_move};
use cozy_chess::{Board, GameStatus};

use crate::measure::{
    Goal, movecheck, movecheck_on_one_core, print_ratio, python_peer, race, run as time,
};
use crate::random::{Random, legal_moves};

const GAMES: usize = 10_000;
const ROWS: usize = 1_000_000;

/// Where Debian installs it.
const PGN_EXTRACT: &str = "/usr/games/pgn-extract";

const PYTHON_CHESS: &str = "
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
";

pub fn run(folder: &Path) {
    games(&folder.join("games.pgn"));
    puzzles(folder);
}

fn games(path: &Path) {
    let mut random = Random::new(1);
    write(path, "", (1..=GAMES).map(|round| game(round, &mut random)));
    let on_one_core = || time(movecheck_on_one_core().args(["check", "--strict"]).arg(path), 0);
    let pgn_extract = if Path::new(PGN_EXTRACT).exists() { PGN_EXTRACT } else { "pgn-extract" };
    let [ours, theirs] = race(
        5,
        [&mut || on_one_core(), &mut || {
            time(Command::new(pgn_extract).args(["-r", "--quiet"]).arg(path), 0)
        }],
    );
    let python = time(python_peer("python").args(["-c", PYTHON_CHESS]).arg(path), 0);
    for (peer, cost, goal) in [("pgn-extract -r", theirs, 3.0), ("python-chess", python, 50.0)] {
        let what = format!("{peer} / 10,000 games on one core");
        print_ratio(&what, cost.seconds, ours.seconds, "s", Goal::AtLeast(goal));
    }
}

fn puzzles(folder: &Path) {
    const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n";
    let mut random = Random::new(2);
    let puzzles: Vec<_> = (0..10_000).map(|_| puzzle(&mut random)).collect();
    let [small, large] = [ROWS / 10, ROWS].map(|rows| {
        let path = folder.join(format!("{rows}.csv"));
        let rows = (0..rows).zip(puzzles.iter().cycle());
        write(&path, HEADER, rows.map(|(id, puzzle)| format!("{id:05x},{puzzle}\n")));
        path
    });
    let check = |path: &Path| time(movecheck().args(["check", "--strict"]).arg(path), 0);
    let [small, large] = race(3, [&mut || check(&small), &mut || check(&large)]);
    let (time, memory) =
        ("1,000,000 CSV rows / 100,000", "peak memory for 1,000,000 rows / 200 MB");
    print_ratio(time, large.seconds, small.seconds, "s", Goal::AtMost(12.0));
    print_ratio(memory, large.peak_megabytes, 200.0, "MB", Goal::AtMost(1.0));
}

fn write(path: &Path, header: &str, records: impl Iterator<Item = String>) {
    let mut file = BufWriter::new(File::create(path).expect("a new file"));
    for text in std::iter::once(header.into()).chain(records) {
        file.write_all(text.as_bytes()).expect("room on the disk");
    }
}

/// A game of about the usual length, with the usual tags.
fn game(round: usize, random: &mut Random) -> String {
    let mut text = format!(
        "[Event \"Random games\"]\n[Site \"?\"]\n[Date \"2000.01.01\"]\n[Round \"{round}\"]\n\
         [White \"First player\"]\n[Black \"Second player\"]\n[Result \"*\"]\n"
    );
    let mut board = Board::default();
    for ply in 0..40 + random.below(80) {
        let Some(next) = random.legal_move(&board) else { break };
        text += if ply % 10 == 0 { "\n" } else { " " };
        if ply % 2 == 0 {
            text += &format!("{}. ", ply / 2 + 1);
        }
        text += &display_san_move(&board, next).to_string();
        board.play(next);
    }
    text + " *\n\n"
}

/// A row of Lichess's export after its id: a mate in 1 if there is one, else any four moves.
fn puzzle(random: &mut Random) -> String {
    let mut board = Board::default();
    for _ in 0..20 + random.below(60) {
        random.play(&mut board);
    }
    let fen = board.to_string();
    let mut moves = Vec::from_iter(random.play(&mut board));
    let mate = legal_moves(&board).into_iter().find(|&candidate| {
        let mut after = board.clone();
        after.play(candidate);
        after.status() == GameStatus::Won
    });
    match mate {
        Some(mate) => moves.push(display_uci_move(&board, mate).to_string()),
        None => moves.extend((0..3).filter_map(|_| random.play(&mut board))),
    }
    let themes = if mate.is_some() { "mate mateIn1 oneMove" } else { "advantage middlegame short" };
    format!("{fen},{},1500,75,90,1000,{themes}", moves.join(" "))
}
