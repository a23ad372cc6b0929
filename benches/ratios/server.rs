//! The language server beside `ruff server`, and a soak.

#[path = "../../tests/server/connection.rs"]
mod connection;
#[path = "../../tests/server/soak.rs"]
mod soak;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::claims::write_claims;
use crate::measure::{Goal, movecheck, print_ratio, python_peer};
use connection::{Connection, file_uri};
use soak::Soak;

/// Ten lines of ordinary code, about as long as claims are.
const PYTHON: &str = "\
def moves_NUMBER(cell, board, steps):
    file, rank = board.locate(cell)
    found = []
    for across, up in sorted(steps):
        target = (file + across, rank + up)
        if target in board.cells and target not in found:
            found.append(board.name(target))
    return found


";

/// A server, and a clean document for it in which one keystroke makes a finding.
struct Contender {
    program: fn() -> Command,
    language: &'static str,
    uri: String,
    text: String,
}

pub fn run(folder: &Path) {
    for (lines, label, keystrokes, goal) in
        [(1000, "1,000", 200, 0.5), (100_000, "100,000", 20, 0.2)]
    {
        let contenders = contenders(folder, lines);
        let mut servers = contenders.each_ref().map(|contender| contender.start(folder));
        let [ours, ruff] = medians(keystrokes, |which, round| {
            milliseconds(|| contenders[which].keystroke(&mut servers[which], lines / 2, round))
        });
        let what = format!("keystroke to diagnostics, {label} lines / ruff");
        print_ratio(&what, ours, ruff, "ms", Goal::AtMost(goal));
    }
    let contenders = contenders(folder, 100);
    let [ours, ruff] = medians(21, |which, _| milliseconds(|| contenders[which].start(folder)));
    print_ratio("start to first diagnostic / ruff", ours, ruff, "ms", Goal::AtMost(1.0));
    let [ours, ruff] = contenders.map(|contender| idle_megabytes(&contender.start(folder)));
    print_ratio("idle memory / ruff", ours, ruff, "MB", Goal::AtMost(1.0));
}

pub fn soak(folder: &Path) {
    let mut soak = Soak::new(initialized(movecheck(), folder), folder, 60, 1);
    soak.run(20_000);
    let early = idle_megabytes(&soak.server);
    soak.run(80_000);
    let late = idle_megabytes(&soak.server);
    println!("  all {} diagnostics are those of a fresh check", soak.compare_with_check());
    print_ratio("memory after 100,000 steps / after 20,000", late, early, "MB", Goal::AtMost(1.2));
}

fn contenders(folder: &Path, lines: usize) -> [Contender; 2] {
    let (moves, python) = (folder.join("knights.moves"), folder.join("knights.py"));
    write_claims(&moves, lines - 2, "knight");
    let function = |n: usize| PYTHON.replace("NUMBER", &n.to_string());
    std::fs::write(&python, (0..lines / 10).map(function).collect::<String>()).expect("a new file");
    let contender = |program: fn() -> Command, language, path: &Path| Contender {
        program,
        language,
        uri: file_uri(path),
        text: std::fs::read_to_string(path).expect("the file was written"),
    };
    [contender(movecheck, "moves", &moves), contender(|| python_peer("ruff"), "python", &python)]
}

impl Contender {
    /// Starts the server, opens the document and waits for its diagnostics.
    fn start(&self, folder: &Path) -> Connection {
        let mut server = initialized((self.program)(), folder);
        server.open(&self.uri, self.language, &self.text);
        assert!(server.diagnostics(&self.uri, 1).is_empty());
        server
    }

    /// Types a slip in even rounds and deletes it in odd ones: a cell's file, or a name's letter.
    fn keystroke(&self, server: &mut Connection, line: usize, round: usize) {
        let (line, column) = if self.language == "python" { (line + 1, 17) } else { (line, 0) };
        let is_slip = round.is_multiple_of(2);
        let (end, text) = if is_slip { (column, "x") } else { (column + 1, "") };
        server.edit(&self.uri, round + 2, [line, column, line, end], text);
        assert_eq!(server.diagnostics(&self.uri, round + 2).is_empty(), !is_slip);
    }
}

fn initialized(mut program: Command, folder: &Path) -> Connection {
    let mut server =
        Connection::spawn(program.arg("server").current_dir(folder).stderr(Stdio::null()));
    server.initialize(json!({ "capabilities": {}, "rootUri": file_uri(folder) }));
    server
}

/// The median of each of two contenders. They take turns, so that a busy machine slows them alike.
fn medians(rounds: usize, mut measure: impl FnMut(usize, usize) -> f64) -> [f64; 2] {
    let mut times: Vec<_> =
        (0..rounds).map(|round| [0, 1].map(|which| measure(which, round))).collect();
    [0, 1].map(|which| {
        times.sort_by(|a, b| a[which].total_cmp(&b[which]));
        times[rounds / 2][which]
    })
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _dropped_later = work();
    start.elapsed().as_secs_f64() * 1e3
}

fn idle_megabytes(server: &Connection) -> f64 {
    std::thread::sleep(Duration::from_secs(2));
    let ps =
        Command::new("ps").args(["-o", "rss=", "-p", &server.process.id().to_string()]).output();
    let kibibytes = String::from_utf8(ps.expect("ps runs").stdout).expect("ps prints ASCII");
    kibibytes.trim().parse::<f64>().expect("ps prints a number") * 1024.0 / 1e6
}
