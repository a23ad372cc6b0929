//! Proving mates in 2 and 3, beside a plain search with python-chess.
//!
//! The problems come from the EPD files that `MATES` lists, like `PATH`, or else from random games.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use cozy_chess::{Board, GameStatus};

use crate::measure::{
    Goal, movecheck, movecheck_on_one_core, print_ratio, python_peer, race, run as time,
};
use crate::random::Random;

const GAMES_THAT_END_IN_MATE: usize = 300;

const PLAIN_SEARCH: &str = "
import sys, chess

def after(board: chess.Board, move: chess.Move, search, moves: int) -> bool:
    board.push(move)
    result = search(board, moves)
    board.pop()
    return result

def mates(board: chess.Board, moves: int) -> bool:
    return any(after(board, move, is_mated, moves - 1) for move in list(board.legal_moves))

def is_mated(board: chess.Board, moves: int) -> bool:
    if moves == 0:
        return board.is_checkmate()
    replies = list(board.legal_moves)
    return all(after(board, reply, mates, moves) for reply in replies) if replies else board.is_check()

for line in open(sys.argv[1]):
    board, operations = chess.Board.from_epd(line)
    assert mates(board, operations['dm'])
";

pub fn run(folder: &Path) {
    let path = folder.join("mates.epd");
    let problems = match std::env::var_os("MATES") {
        Some(files) => std::env::split_paths(&files).flat_map(|file| published(&file)).collect(),
        None => true_ones(&path, from_random_games()),
    };
    fs::write(&path, problems.concat()).expect("room on the disk");
    let [ours] = race(5, [&mut || time(movecheck_on_one_core().arg("check").arg(&path), 0)]);
    let python = time(python_peer("python").args(["-c", PLAIN_SEARCH]).arg(&path), 0);
    let what = format!("python-chess / {} mates on one core", problems.len());
    print_ratio(&what, python.seconds, ours.seconds, "s", Goal::AtLeast(100.0));
}

/// An EPD line that claims a mate, and leaves the key to be found.
fn problem(fen: &str, moves: usize) -> String {
    format!("{} dm {moves};\n", fen.split_whitespace().take(4).collect::<Vec<_>>().join(" "))
}

fn published(file: &Path) -> Vec<String> {
    let bytes = fs::read(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let claims = |line: &str, moves| {
        ["dm ", "bm #", "ce +M"].iter().any(|op| line.contains(&format!("{op}{moves};")))
    };
    let text = String::from_utf8_lossy(&bytes);
    text.lines()
        .filter_map(|line| Some(problem(line, (2..=3).find(|&moves| claims(line, moves))?)))
        .collect()
}

/// The positions two and three moves before the end, where the mate may not have been forced yet.
fn from_random_games() -> Vec<String> {
    let mut random = Random::new(3);
    let games = std::iter::repeat_with(|| {
        let mut board = Board::default();
        let positions = (0..150).map_while(|_| random.play(&mut board).map(|_| board.clone()));
        positions.collect::<Vec<_>>()
    });
    let mated =
        games.filter(|game| game.len() > 6 && game[game.len() - 1].status() == GameStatus::Won);
    let problems = |game: Vec<Board>| {
        [2, 3].map(|moves| problem(&game[game.len() - 2 * moves].to_string(), moves))
    };
    mated.take(GAMES_THAT_END_IN_MATE).flat_map(problems).collect()
}

/// The problems that have no finding, and so a mate in exactly that many moves.
fn true_ones(path: &Path, problems: Vec<String>) -> Vec<String> {
    fs::write(path, problems.concat()).expect("room on the disk");
    let output =
        movecheck().args(["check", "--format", "json"]).arg(path).output().expect("movecheck runs");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).expect("a report");
    let findings = report["findings"].as_array().expect("a list of findings");
    let faulty: HashSet<_> =
        findings.iter().filter_map(|finding| finding["start"]["line"].as_u64()).collect();
    (1..)
        .zip(problems)
        .filter(|(line, _)| !faulty.contains(line))
        .map(|(_, problem)| problem)
        .collect()
}
