use super::*;

type Reader = fn(&str, Span) -> Option<Stipulation>;

#[track_caller]
fn check(read: Reader, texts: &str, expected: Option<Aim>) {
    for text in texts.split(" | ") {
        assert_eq!(read(text, Span::whole(text)).map(|found| found.aim), expected, "{text}");
    }
}

#[test]
fn a_direct_mate_in_signs_and_words() {
    let words = "Mate in 2 | No. 7: Mate in two. | Mate-in-2 | mateIn2 | mate_in_2 | Matt in 2 | \
        White mates in 2 - 1858 | Checkmate in 2 moves | Mate in 3 puzzles: extra, mate in 2";
    check(Stipulation::in_title, words, Some(Aim::Mate(2)));
    check(Stipulation::read, words, Some(Aim::Mate(2)));
    check(Stipulation::read, "#2 | 2# | # 2 | #2* | #2vv | ‡2 | M2", Some(Aim::Mate(2)));
}

#[test]
fn other_genres_are_named() {
    for (texts, reason) in [
        ("h#2 | H#2.5 | Helpmate in 2 | help-mate in two", HELPMATE),
        ("s#3 | Self mate in 3", SELFMATE),
        ("r#2", REFLEXMATE),
        ("ser-h#9 | ser-#4", SERIES),
        ("=2 | Stalemate in 2", STALEMATE),
        ("+ | = | Win", STUDY),
    ] {
        check(Stipulation::read, texts, Some(Aim::Unprovable(reason)));
    }
    check(Stipulation::in_title, "Loyd 1860, h#3", Some(Aim::Unprovable(HELPMATE)));
}

#[test]
fn a_doubt_is_no_claim() {
    let doubts = "Mate in 2 or 3 | Mate in 2-4 | Mate in 5+ | Defend against mate in 1 | \
        Black threatens mate in 1 | No mate in 2 | Mate in 2 and mate in 3";
    check(Stipulation::in_title, doubts, Some(Aim::Unprovable(DOUBTFUL)));
    let asides = "After Kh1 it is mate in 2 | Mate in 2 if the queen is taken";
    check(Stipulation::in_prose, asides, Some(Aim::Unprovable(DOUBTFUL)));
    check(Stipulation::in_prose, "A classic. White to play and mate in 2.", Some(Aim::Mate(2)));
}

#[test]
fn other_text_stipulates_nothing() {
    let texts = "Mate in Paris | Teammate in 2 | Puzzle #2 | #2 | mate | https://a.org/mate-in-2";
    check(Stipulation::in_title, texts, None);
}

#[test]
fn the_winner_is_the_subject() {
    let winner = |text| Stipulation::read(text, Span::whole(text)).unwrap().winner;
    assert_eq!(winner("Black mates in 2"), Some(Side::Black));
    assert_eq!(winner("Black to move, White to mate in 2"), Some(Side::White));
    assert_eq!(winner("Mate in 2"), None);
}
