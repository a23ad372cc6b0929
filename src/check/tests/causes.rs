//! One cause, one finding.

use super::support::{counts, finds, suggests};
use crate::check::{Options, check};
use crate::read::Kind;
use crate::text::apply;

const HEXAGONAL: &str = "b6: a3 c4 d5 d9 e7 e8\nf11: d8 e8 g8 h8\ni1: f2\n";

#[test]
fn a_missing_board_is_reported_once() {
    let text = format!("piece: knight\r\n{HEXAGONAL}");
    finds(
        &text,
        &[
            "no-such-cell[d9] d9 is not on the 8×8 board, but most answers are right on Gliński's board",
        ],
    );
    counts(&text, 0, 3);
    suggests(&text, &format!("piece: knight\r\nboard: glinski\r\n{HEXAGONAL}"));
}

#[test]
fn a_board_that_is_set_or_mostly_right_is_not_doubted() {
    finds("board: chess\nknight f11: d8 e8 g8 h8", &["no-such-cell[f11]"]);
    finds("piece: knight\na1: b3 c2\nh8: f7 g6\nf11: d8 e8 g8 h8", &["no-such-cell[f11]"]);
}

#[test]
fn a_missing_piece_is_reported_once_with_the_one_that_fits() {
    let text = "e7: e6 e5\nd6: d5\nrook a1: a2 ...";
    finds(text, &["no-piece[e7] no piece is named or set, and the answers fit a black pawn"]);
    counts(text, 1, 2);
    suggests(text, &format!("piece: black pawn\n{text}"));
    finds("a1: ?\nb1: ?", &["no-piece[a1] no piece is named or set: name one"]);
}

#[test]
fn a_missing_board_and_piece_are_one_finding_each() {
    finds(
        HEXAGONAL,
        &[
            "no-piece[b6] no piece is named or set, and the answers fit a knight",
            "no-such-cell[d9]",
        ],
    );
}

#[test]
fn a_list_that_is_right_for_something_else_says_so() {
    finds(
        "knight a1: a3 c3 d2",
        &[
            "missing-destination[a1] missing: b3, c2; these are the knight's moves from b1",
            "wrong-destination[a3] a knight on a1 cannot move to a3: that is a rook's move; these are the knight's moves from b1",
            "wrong-destination[c3]",
            "wrong-destination[d2]",
        ],
    );
    suggests("knight A1: a3 c3 d2", "knight B1: a3 c3 d2");
    suggests("Knight a1: a2 b1 b2", "King a1: a2 b1 b2");
    suggests("Qa1: a2 b1 b2", "Ka1: a2 b1 b2");
    suggests("piece: rook\na1: a2 b1 b2", "piece: rook\nking a1: a2 b1 b2");
    suggests("board: hex\nknight b1: a3 c3 d2", "board: chess\nknight b1: a3 c3 d2");
}

#[test]
fn a_setting_added_to_a_fenced_block_keeps_its_margin() {
    let text = "/// ```moves\n/// a1: b3 c2\n/// ```";
    let report = check(text, Kind::Text, &Options::default());
    let mended = apply(text, &report.findings[0].fixes[0].edits);
    assert_eq!(mended, "/// ```moves\n/// piece: knight\n/// a1: b3 c2\n/// ```");
}
