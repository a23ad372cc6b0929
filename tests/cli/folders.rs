//! Which files a run takes, and in which order.

use crate::project::{Project, WRONG};

fn wrong_files(names: &[&str]) -> Project {
    Project::new(&names.iter().map(|name| (*name, WRONG)).collect::<Vec<_>>())
}

#[test]
fn a_walk_takes_answer_files_also_where_they_are_hidden() {
    let project =
        wrong_files(&[".github/a.moves", "B.MOVES", "a.txt", ".git/a.moves", "._a.moves"]);
    assert_eq!(project.faulty(""), [".github/a.moves", "B.MOVES"]);
}

#[test]
fn a_walk_takes_markdown_only_with_a_moves_block() {
    let block = format!("```moves\n{WRONG}```\n");
    let project = Project::new(&[("a.md", &block), ("b.md", "# Notes\n")]);
    project.run("check").ends(1, "1 claim in 1 file");
    project.run("check a.md b.md").ends(1, "1 claim in 2 files");
}

#[test]
fn the_order_is_that_of_the_paths() {
    let mut names: Vec<_> = (0..300).map(|n| format!("{}/{n:03}.moves", n / 30)).collect();
    names.insert(30, "0.moves".into());
    let project = wrong_files(&names.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(project.faulty(""), names);
    assert_eq!(project.faulty("9 8 7 6 5 4 3 2 1 0.moves 0"), names);
}

#[test]
fn a_file_that_is_given_twice_is_checked_once() {
    let project = wrong_files(&["a/b.moves"]);
    project.run("check a/b.moves ./a/b.moves a . a/../a").ends(1, "1 claim in 1 file");
    project.pipe(WRONG, "check - -").ends(1, "1 claim in 1 file");
}

#[test]
fn gitignore_holds_outside_a_checkout_but_not_into_one() {
    let project = wrong_files(&["a.moves", "x/a.moves", "x/old.moves", "own/old.moves"]);
    project.write(".gitignore", "old.moves\n{unclosed\n");
    project.write("own/.git/HEAD", "");
    assert_eq!(project.faulty("x"), ["x/a.moves"]);
    assert_eq!(project.faulty("x/old.moves"), ["x/old.moves"]);
    assert_eq!(project.faulty("own"), ["own/old.moves"]);
    project.run("check x").ends(1, "1 error.");
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let project = wrong_files(&["a.moves", "c.moves"]);
    project.write("b.moves", [0; 9]);
    project.run("check").ends(2, "cannot read b.moves").prints("a.moves").prints("c.moves");
}
