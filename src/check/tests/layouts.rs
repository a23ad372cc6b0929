//! The grammar of an answer file.

use super::support::{MIXED_LAYOUTS, counts, finds, passes, suggests};

#[track_caller]
fn knight_passes(claim: &str) {
    passes(&format!("piece: knight\n{claim}"), 1);
}

#[test]
fn a_file_may_mix_every_layout_and_line_end() {
    for line_end in ["\n", "\r\n", "\r", "\n\n", " \u{a0}\n"] {
        passes(&MIXED_LAYOUTS.replace('\n', line_end), 29);
    }
}

#[test]
fn a_question_is_divided_from_its_answer_in_many_ways() {
    for claim in [
        "a1: b3, c2",
        "a1=b3 c2",
        "a1 == b3 c2",
        "a1 -> b3 -> c2",
        "a1 => b3|c2",
        "a1→b3 and c2",
        "a1 ➞ “b3”, ‘c2’.",
        "a1 b3 c2",
        "a1,b3,c2",
        "a1\tb3\tc2",
        "a1 - b3-c2",
        "A1:\n\n# why\nB3 C2",
        "a1 ->\nb3 c2",
        "(\"a1\", [\"b3\", \"c2\"]),",
        "\"a1\": [\n\"b3\",\n\"c2\"\n],",
        "a1: b3\n  c2",
        "a1\nb3\n\tc2",
        "a1 to b3, c2",
        "a1: Nb3 ♘c2",
        "a1: a1b3 Na1c2",
        "a1: a1-b3, a1-c2",
        "a1: a1–b3 ...",
        "colour of a1 is dark",
        "within 1 move a1: b3 c2",
        "a1: b3 …",
        ";;\na1;b3;c2;;",
        "\u{feff}a1:\u{a0}b3\u{200b} c2",
    ] {
        knight_passes(claim);
    }
}

#[test]
fn the_words_of_a_question_come_in_any_order() {
    for claim in [
        "knight distance a1 h8: 6",
        "distance of horse from a1 to h8 6 moves",
        "a1 h8 distance -> 6",
        "distance(\"a1\", \"h8\") = 6",
        "distance Na1 -> h8 -> 6",
        "distance ♘a1-h8-6",
        "distance a1h8: 6",
        "same-color a1 h8 yes",
        "same_colour a1 h8: 1",
        "is a1 dark? yes",
        "is white a1: no",
        "colour a1 black",
        "reaches a1 c5 within 2 true",
        "within 2 a1 c5: true",
        "black pawn e7 e6 e5",
        "♟ e7: e6 e5",
        "e7 black p: e6 e5",
        "count moves on a1: 2",
        "within 1 a1 b3 c2",
        "bb1: a2 ...",
    ] {
        knight_passes(claim);
    }
}

#[test]
fn a_setting_is_written_in_many_ways() {
    for board in [
        "board: glinski",
        "BOARD=Gliński",
        "board hex # ours",
        "\"board\": \"glin\u{301}ski\",",
        "board : McCooey",
    ] {
        passes(&format!("{board}\nknight f11: d8 e8 g8 h8"), 1);
    }
    passes(
        "ask: within 1\npiece: ♘\na1: b3 c2\nask: reaches within 2\na1 c5 yes\nreaches a1 c5 no",
        3,
    );
    passes("position: start\nask: perft\n2 400\nask: mate in 1\nnone", 2);
}

#[test]
fn a_comment_starts_after_a_space_and_not_before_a_digit() {
    knight_passes("a1: b3 c2 # d4\n// a1: h8\n#\n");
    finds("#2 knight b1: h8", &["syntax[b1] expected the question to end"]);
    finds("knight a1: b3 c2# d4", &["syntax[#]", "wrong-destination[d4]"]);
}

#[test]
fn a_question_does_not_take_a_line_that_stands_alone() {
    for next in [
        "b1: a3 ...",
        "b1 -> a3 ...",
        "b1 = a3 ...",
        "count b1 3",
        "knight b1 a3 ...",
        "order any\nb1 a3 ...",
    ] {
        let text = format!("piece: knight\na1\n{next}");
        finds(&text, &["unanswered[a1] this question has no answer"]);
        counts(&text, 1, 1);
    }
}

#[test]
fn an_answer_never_swallows_a_line_with_a_colon() {
    passes("piece: knight\na1: [b3, c2\n  b1: a3 ...", 2);
    passes("piece: knight\na1 b3 c2\n b1 a3 ...", 2);
}

#[test]
fn unreadable_text_is_marked_and_the_rest_is_checked() {
    finds(
        "knight a1: b3, c, h8\nknight b1: a3",
        &[
            "syntax[c] expected a cell, such as `e4`, found `c`",
            "wrong-destination[h8]",
            "missing-destination[b1] missing: c3, d2",
        ],
    );
    finds("distance knight a1: 3", &["syntax[distance knight a1:] expected a second cell"]);
    finds("within knight a1: b3", &["syntax[within knight a1:] expected a number"]);
    finds("knight a1 h8: 6", &["syntax[h8] expected the question to end"]);
    finds("count knight a1: b3", &["syntax[b3] expected a number, found `b3`"]);
    finds("distance knight a1 h8: -6", &["syntax[-6] expected a number or `none`"]);
    finds("count knight a1: 0,2", &["syntax[0,2] expected a number"]);
    finds("is dark a1: 2", &["syntax[2] expected `true` or `false`"]);
    finds("knight a1: ... b3", &["syntax[...]"]);
    finds("path knight a1 c5: b3 ...", &["wrong-path[b3 ...]", "syntax[...]"]);
    counts("knight a1: b3, c\nknigt a1\nb3 c2\nknight a1: b3 c2", 1, 2);
}

#[test]
fn a_slip_of_spelling_is_offered_the_word_that_was_meant() {
    suggests("knigt a1: b3 c2", "knight a1: b3 c2");
    suggests("is dark a1: ture", "is dark a1: true");
    suggests("borad: glinski", "board: glinski");
    suggests("variant: glinski", "board: glinski");
    suggests("board: glinsky", "board: glinski");
    suggests("piece: black pwan", "piece: black pawn");
    suggests("position: strat", "position: start");
    suggests("fen: 8/8/8/8/8/8/8/8 w", "position: 8/8/8/8/8/8/8/8 w");
    suggests("order: asc", "order: ascending");
    suggests("# movecheck: ignore wrong-destinaton", "# movecheck: ignore wrong-destination");
}

#[test]
fn a_title_is_to_be_made_a_comment() {
    for title in
        ["Knight moves", "Puzzles for Tuesday", "Example 1:", "Task: find them all", "====="]
    {
        suggests(&format!("{title}\nknight a1 b3 c2"), &format!("# {title}\nknight a1 b3 c2"));
        counts(&format!("{title}\nknight a1 b3 c2"), 1, 0);
    }
}

#[test]
fn claims_that_depend_on_an_invalid_setting_are_unchecked() {
    for (setting, marked) in [
        ("board: round", "round"),
        ("piece: camel", "camel"),
        ("ask: why", "why"),
        ("order:", "order"),
    ] {
        let text = format!("piece: knight\n{setting}\na1: h8\nb1\nh8");
        finds(&text, &[&format!("invalid-setting[{marked}]")]);
        counts(&text, 0, 2);
    }
    counts("piece: camel\ncolour a1: dark\nrook a1: a2 ...\npiece: knight\na1: b3 c2", 3, 0);
}

#[test]
fn an_ignore_comment_covers_one_claim() {
    knight_passes("a1: b3 c2 h8 # on purpose # movecheck: ignore wrong-destination");
    knight_passes("a1: b3 c2 h8 # movecheck: ignore wrong-destination");
    knight_passes(
        "// MoveCheck: ignore wrong-destination, missing-destination (on purpose)\n\na1\nb3 h8",
    );
    finds(
        "# movecheck: ignore missing-destination\nN a1: b3\nN h8: g6",
        &["missing-destination[h8]"],
    );
    finds("N a1: b3 h8 # movecheck: ignore wrong-destination", &["missing-destination[a1]"]);
    finds(
        "# movecheck: board=hex\n# movecheck: ignor syntax\n# movecheck: a title",
        &["invalid-setting[board=hex]", "invalid-setting[ignor syntax]"],
    );
    finds("# movecheck: ignore", &["invalid-setting[ignore] `ignore` needs the name of a rule"]);
}
