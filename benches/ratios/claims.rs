//! One large answer file, beside `wc -w`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use crate::measure::{Goal, movecheck, print_ratio, race, run as time};

pub fn run(folder: &Path) {
    let path = folder.join("knights.moves");
    write_claims(&path, 1_000_000, "knight");
    let [ours, wc] = race(
        9,
        [&mut || time(movecheck().arg("check").arg(&path), 0), &mut || {
            time(Command::new("wc").env("LC_ALL", "C").arg("-w").arg(&path), 0)
        }],
    );
    let megabytes = path.metadata().expect("the file was written").len() as f64 / 1e6;
    print_ratio(
        "1,000,000 knight claims / wc -w",
        ours.seconds,
        wc.seconds,
        "s",
        Goal::AtMost(1.5),
    );
    let allowance = 2.0 * megabytes + 20.0;
    print_ratio(
        "peak memory / twice the file and 20 MB",
        ours.peak_megabytes,
        allowance,
        "MB",
        Goal::AtMost(1.0),
    );
}

/// Writes the knight's moves on Gliński's board, cell after cell, as claims about `piece`.
pub fn write_claims(path: &Path, count: usize, piece: &str) {
    let all =
        movecheck().args(["answer", "--board", "glinski", "--piece", "knight", "--all"]).output();
    let all =
        String::from_utf8(all.expect("movecheck runs").stdout).expect("movecheck prints UTF-8");
    let claims: Vec<_> = all
        .lines()
        .filter(|line| line.chars().nth(1).is_some_and(|c| c.is_ascii_digit()))
        .collect();
    assert_eq!(claims.len(), 91);
    let mut file = BufWriter::new(File::create(path).expect("a new file"));
    let settings = format!("board: glinski\npiece: {piece}");
    for line in std::iter::once(&*settings).chain(claims.into_iter().cycle().take(count)) {
        writeln!(file, "{line}").expect("room on the disk");
    }
}

/// Ten times the claims, all right and all wrong. The wrong ones stay below the number of findings
/// at which the report is abridged, which would flatter the ratio.
pub fn scaling(folder: &Path) {
    for (verdict, piece, status, count) in
        [("right", "knight", 0, 100_000), ("wrong", "king", 1, 5_000)]
    {
        let [small, large] = [count, 10 * count].map(|count| {
            let path = folder.join(format!("{piece}-{count}.moves"));
            write_claims(&path, count, piece);
            path
        });
        let check =
            |path: &Path| time(movecheck().args(["check", "--format", "short"]).arg(path), status);
        let [small, large] = race(5, [&mut || check(&small), &mut || check(&large)]);
        let what = format!("{} {verdict} claims / {count}", 10 * count);
        print_ratio(&what, large.seconds, small.seconds, "s", Goal::AtMost(12.0));
    }
}
