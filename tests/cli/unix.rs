//! Links, pipes, permissions and odd names.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::project::{Project, RIGHT, Run, WRONG};

/// Runs a shell script in which `$0` is the program.
fn shell(project: &Project, script: &str) -> Run {
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_movecheck")];
    Run::of(Command::new("sh").args(arguments).current_dir(project.path("")))
}

#[test]
fn a_walk_ends_in_spite_of_loops_and_pipes() {
    let project = Project::new(&[("a/a.moves", RIGHT)]);
    shell(&project, "ln -s .. a/up; ln -s z.moves z.moves; mkfifo p.moves p.txt; \"$0\" check")
        .ends(2, "cannot read p.moves: it is not a regular file\nerror: cannot read z.moves: too")
        .ends(2, "1 claim in 1 file");
}

#[test]
fn a_pipe_that_is_named_is_read() {
    let project = Project::new(&[("a.txt", WRONG)]);
    shell(&project, "cat a.txt | \"$0\" check --as moves /dev/stdin").ends(1, "1 error");
}

#[test]
fn fix_keeps_links_and_permissions() {
    let project = Project::new(&[("b.moves", WRONG)]);
    symlink("b.moves", project.path("a.moves")).unwrap();
    fs::set_permissions(project.path("b.moves"), Permissions::from_mode(0o751)).unwrap();
    assert_eq!(project.faulty(""), ["b.moves"]);
    project.run("check --diff a.moves").prints("--- a/b.moves\n");
    project.run("check --fix a.moves").ends(0, "fixed 1");
    assert!(project.path("a.moves").is_symlink());
    assert_eq!(project.read("b.moves"), RIGHT.as_bytes());
    assert_eq!(project.path("b.moves").metadata().unwrap().permissions().mode() & 0o777, 0o751);
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_file_whole() {
    let text = WRONG.repeat(200);
    let project = Project::new(&[("a.moves", &text)]);
    shell(&project, "trap '' XFSZ; ulimit -f 1; \"$0\" check --fix")
        .ends(2, "cannot fix a.moves: ");
    assert_eq!(project.read("a.moves"), text.as_bytes());
    assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 1);
    shell(&project, "trap '' XFSZ; ulimit -f 1; \"$0\" check > log")
        .ends(2, "cannot write the output");
}

#[test]
fn control_characters_in_names_and_texts_are_never_printed_raw() {
    let project = Project::new(&[("a\u{1b}[2J\u{202e}.moves", "\u{1b}]0;x\u{7} \u{202e}\u{9b}")]);
    project.write("b\u{1b}[2J.moves", [0]);
    for flags in ["", "--format short", "--format json", "--board \u{202e}", "--\u{202e}\u{7}"] {
        let run = project.run(&format!("check {flags}")).ends(2, "error");
        let printed = run.stdout + &run.stderr;
        assert!(!printed.contains(['\u{1b}', '\u{7}', '\u{202e}', '\u{9b}']), "{printed:?}");
    }
}
