//! `movecheck init`, and the check that follows it.

use crate::project::{Project, RIGHT};

fn asserts(function: &str, cases: &[(&str, &str)]) -> String {
    let line = |(cells, answer): &(&str, &str)| format!("assert {function}({cells}) == {answer}\n");
    cases.iter().map(line).collect()
}

fn distances() -> String {
    let cases =
        [("'a1', 'h8'", "6"), ("'b1', 'c3'", "1"), ("'a1', 'b2'", "4"), ("'d4', 'd5'", "3")];
    asserts("solve", &cases)
}

#[test]
fn init_finds_the_settings_and_check_then_finds_the_slip() {
    let slip = distances() + "assert solve('a1', 'c5') == 3\n";
    let hex = "a1: b4, c4, d3, d2\nb6: a3, c4, d5, d9, e7, e8\nf11: d8, e8, g8, h8\n";
    let project = Project::new(&[
        ("tests/[new] {a}.py", &slip),
        ("hex.moves", hex),
        ("plain.moves", RIGHT),
        ("data/king/1.in", "0 0 7 7\n"),
        ("data/king/1.out", "7\n"),
        ("data/king/2.in", "0 0 1 3\n2 2 2 4\n"),
        ("data/king/2.out", "3\n2\n"),
        ("notes.txt", "Buy A4 paper.\n"),
    ]);
    let run = project.run("init").ends(0, "");
    let run = run.prints("4 right, 1 wrong with --piece knight");
    assert!(!run.stdout.contains("notes.txt"), "{run:?}");
    let config = String::from_utf8(project.read("movecheck.toml")).unwrap();
    assert!(config.contains("\"/data/king/*.out\"") && !config.contains("plain"), "{config}");
    project.run("check").ends(1, "12 claims in 5 files (0 unchecked): 1 error.");
}

#[test]
fn init_does_not_guess() {
    let project = Project::new(&[
        ("few.py", &asserts("solve", &[("'a1', 'h8'", "6"), ("'b1', 'c3'", "1")])),
        ("odd.py", &distances().replace("== ", "== 1")),
        (
            "yes.py",
            &asserts(
                "f",
                &[("'a1', 'b2'", "True"), ("'a1', 'b3'", "False"), ("'c1', 'a3'", "True")],
            ),
        ),
    ]);
    let run = project.run("init").ends(0, "").prints("Not settled:\n  few.py: ");
    run.prints("\n  odd.py: ").prints("\n  yes.py: ").prints("`[[files]]`");
    assert!(!project.path("movecheck.toml").exists());
}

#[test]
fn init_never_overwrites_and_a_dry_run_only_prints() {
    let project = Project::new(&[("a.py", &distances()), ("own/a.py", &distances())]);
    project.write("own/movecheck.toml", "");
    let run = project.run("init --dry-run").ends(0, "").prints("[[files]]\nmatch = \"/a.py\"\n");
    assert!(!project.path("movecheck.toml").exists() && !run.stdout.contains("own"));
    project.write("movecheck.toml", "not even TOML");
    project.run("init").ends(2, "movecheck.toml exists already");
    assert_eq!(project.run("init --dry-run").stdout, run.stdout);
    assert_eq!(project.read("movecheck.toml"), b"not even TOML");
}

#[test]
fn init_vouches_for_a_function_whose_examples_hold() {
    let cases = [("'a1'", "2"), ("'b1'", "3"), ("'d4'", "8"), ("'g6'", "6")];
    let project = Project::new(&[("test_knight.py", &asserts("solver.jumps", &cases))]);
    project.run("init").ends(0, "").prints("4 right with --call jumps");
    project.run("check --strict").ends(0, "4 claims");
}
