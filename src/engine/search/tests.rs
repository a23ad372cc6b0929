use std::sync::atomic::AtomicBool;

use super::{DEFAULT_BUDGET, Goal, Mate, MateProof, Outcome, Search, Sought, Verdict};
use crate::engine::tests::{Random, legal, position};
use crate::engine::{Board, CellSet, Move, Notation, Position, Status};

/// Each side's only move is its king's step to and fro.
const SHUTTLE: &str = "5b1k/4p1p1/4P1P1/8/8/1p1p4/1P1P4/K1B5 w";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

fn run(position: &Position, goal: Goal, budget: u64) -> Outcome {
    Search { position: position.clone(), goal, budget }.run(&AtomicBool::new(false))
}

#[track_caller]
fn check_perft(text: &str, counts: &[u64]) {
    for (depth, &count) in (1..).zip(counts) {
        assert_eq!(run(&position(text), Goal::Perft(depth), DEFAULT_BUDGET), Outcome::Perft(count));
    }
}

fn prove(position: &Position, moves: u64, key: Option<Move>, budget: u64) -> Option<MateProof> {
    match run(position, Goal::Mate { moves, key, other_keys: true }, budget) {
        Outcome::Mate(proof) => Some(proof),
        _ => None,
    }
}

/// The key's verdict, the shortest mate and the other key.
#[track_caller]
fn check_mate(text: &str, moves: u64, key: &str, expected: &str) {
    let position = position(text);
    let key = (!key.is_empty()).then(|| legal(&position, key));
    let proof = prove(&position, moves, key, 100_000).unwrap();
    let verdict = match key.zip(proof.key) {
        Some((key, Verdict::Defence(reply))) => position.play(key).write(reply, Notation::Short),
        Some((_, verdict)) => format!("{verdict:?}"),
        None => "-".to_owned(),
    };
    let show = |sought| match sought {
        Sought::Found(Mate { moves, key }) => {
            format!("{} in {moves}", position.write(key, Notation::Short))
        }
        other => format!("{other:?}"),
    };
    assert_eq!(format!("{verdict}, {}, {}", show(proof.shortest), show(proof.other_key)), expected);
}

#[test]
fn perft_on_the_chess_board() {
    check_perft("start", &[20, 400, 8902, 197_281]);
    check_perft(KIWIPETE, &[48, 2039, 97_862]);
    check_perft("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", &[14, 191, 2812, 43_238, 674_624]);
    check_perft(
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
        &[6, 264, 9467, 422_333],
    );
    assert_eq!(run(&position("start"), Goal::Perft(0), 1), Outcome::Perft(1));
}

#[test]
fn perft_on_the_hexagonal_boards() {
    check_perft("glinski: start", &[51, 2586, 137_858, 7_282_418]);
    check_perft("glinski: 1/2k/5/7/p7p/2P8/11/11/2p5p2/11/1P4K2P1 w -", &[12, 161, 2150, 31_887]);
    check_perft("glinski: 1/1rk/5/7/9/5P5/3Pp6/11/11/11/5K5 w e6", &[8, 182, 1689, 41_736]);
    check_perft(
        "glinski: 1/1Pb/5/7/1k7/9Pn/P10/11/8K2/1p3p5/4N6 w -",
        &[35, 1019, 33_089, 996_718],
    );
    check_perft(
        "glinski: r/3/k4/3R1b1/5B3/5K5/4N1PQ3/9b1/11/1q7r1/11 w -",
        &[14, 737, 29_603, 1_634_428],
    );
    check_perft("mccooey: start", &[31, 947, 33_307, 1_157_852]);
}

#[test]
fn the_budget_counts_the_positions_visited() {
    let visited = 1 + 48 + 2039;
    assert_eq!(run(&position(KIWIPETE), Goal::Perft(3), visited), Outcome::Perft(97_862));
    assert_eq!(run(&position(KIWIPETE), Goal::Perft(3), visited - 1), Outcome::OutOfBudget);
}

#[test]
fn endless_searches_end_on_a_small_stack() {
    let searches = || {
        let (start, shuttle) = (position("glinski: start"), position(SHUTTLE));
        assert_eq!(run(&start, Goal::Perft(40), 10_000), Outcome::OutOfBudget);
        assert_eq!(run(&shuttle, Goal::Perft(200), u64::MAX), Outcome::Perft(1));
        for moves in [4_000_000_000, u64::MAX] {
            let mate = Goal::Mate { moves, key: None, other_keys: true };
            for goal in [Goal::Perft(moves), mate, Goal::Mated { moves }] {
                assert_eq!(run(&shuttle, goal, u64::MAX), Outcome::OutOfBudget);
                assert_eq!(run(&start, goal, 10_000), Outcome::OutOfBudget);
            }
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(searches).unwrap().join().unwrap();
}

#[test]
fn a_search_can_be_cancelled() {
    for goal in [Goal::Perft(40), Goal::Mate { moves: 40, key: None, other_keys: false }] {
        let search = Search { position: position("start"), goal, budget: u64::MAX };
        let cancel = AtomicBool::new(false);
        let outcome = std::thread::scope(|scope| {
            let running = scope.spawn(|| search.run(&cancel));
            std::thread::sleep(std::time::Duration::from_millis(10));
            cancel.store(true, std::sync::atomic::Ordering::Relaxed);
            running.join().unwrap()
        });
        assert_eq!(outcome, Outcome::Cancelled);
    }
}

#[test]
fn a_key_is_proved_or_refuted() {
    let morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    check_mate(morphy, 2, "Ra6", "Mates(2), Ra6 in 2, Absent");
    check_mate(morphy, 2, "", "-, Ra6 in 2, Absent");
    check_mate(morphy, 2, "Rxa7", "Bxa7, Ra6 in 2, Ra6 in 2");
    check_mate(morphy, 1, "", "-, Absent, Absent");
    check_mate(morphy, 0, "Ra6", "-, Absent, Absent");
    check_mate("7k/6pp/8/8/8/8/8/KR1R4 w - - 0 1", 1, "Rb8", "Mates(1), Rb8# in 1, Rd8# in 1");
    check_mate("white Kg6 Qa2, black Kh8", 1, "Qf7", "Stalemate, Qa8# in 1, Qa8# in 1");
    check_mate("white Kg6 Ra1, black Kh8", 2, "Rb1", "Mates(2), Ra8# in 1, Ra8# in 1");
}

#[test]
fn the_rare_ways_to_give_mate_are_found() {
    check_mate("4rkr1/4p1p1/8/8/8/8/8/4K2R w K", 1, "Rf1", "Mates(1), Rf1# in 1, O-O# in 1");
    check_mate("6nb/5Ppk/6pp/8/8/8/8/K7 w", 1, "", "-, f8=N# in 1, Absent");
    check_mate("1R6/8/8/k1pP3R/8/K1N5/8/5B2 w - c6", 1, "", "-, dxc6# in 1, Absent");
}

#[test]
fn a_verdict_outlasts_the_budget() {
    check_mate("white Kg6 Ra1, black Kh8", 4_000_000_000, "", "-, Ra8# in 1, Kf7 in 2");
    check_mate("white Kg6, black Kh8 Qa1", 4_000_000_000, "", "-, Absent, Absent");
    let fools = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq -";
    let (position, budget) = (position(fools), 80);
    let proof = prove(&position, 9, Some(legal(&position, "Qh4")), budget).unwrap();
    assert_eq!((proof.key, proof.other_key), (Some(Verdict::Mates(1)), Sought::Undecided));
}

/// The fewest moves, up to `limit`, in which the side that has just moved mates.
fn naive_mated(position: &Position, limit: u64) -> Option<u64> {
    let replies = position.legal_moves();
    if replies.is_empty() {
        return (position.status() == Status::Checkmate).then_some(0);
    }
    let quickest =
        |reply| naive_keys(&position.play(reply), limit).iter().map(|mate| mate.moves).min();
    replies.into_iter().try_fold(0, |longest, reply| Some(quickest(reply)?.max(longest)))
}

fn naive_keys(position: &Position, limit: u64) -> Vec<Mate> {
    let mate = |key| Some(Mate { moves: naive_mated(&position.play(key), limit - 1)? + 1, key });
    if limit == 0 {
        Vec::new()
    } else {
        position.legal_moves().into_iter().filter_map(mate).collect()
    }
}

/// Checks the proofs for a position, and returns whether it has a mate that takes several moves.
fn agrees_with_minimax(position: &Position, limit: u64, random: &mut Random) -> bool {
    let (keys, moves) = (naive_keys(position, limit), position.legal_moves());
    let check = |found: Sought, except: Option<Move>| {
        let shortest = keys.iter().filter(|m| Some(m.key) != except).map(|m| m.moves).min();
        match found {
            Sought::Found(mate) => {
                assert!(keys.contains(&mate) && Some(mate.key) != except, "{position:?}");
                assert_eq!(Some(mate.moves), shortest, "{position:?}");
            }
            _ => assert_eq!((found, shortest), (Sought::Absent, None), "{position:?}"),
        }
    };
    check(prove(position, limit, None, u64::MAX).unwrap().shortest, None);
    let tries = keys.first().map(|mate| mate.key).into_iter();
    for key in tries.chain((!moves.is_empty()).then(|| random.pick(&moves))) {
        let (proof, next) =
            (prove(position, limit, Some(key), u64::MAX).unwrap(), position.play(key));
        check(proof.shortest, None);
        check(proof.other_key, Some(key));
        let length = keys.iter().find(|mate| mate.key == key).map(|mate| mate.moves);
        let mated = run(&next, Goal::Mated { moves: limit - 1 }, u64::MAX);
        match proof.key.unwrap() {
            Verdict::Mates(moves) => {
                assert_eq!(
                    (Some(moves), mated),
                    (length, Outcome::Mated(Verdict::Mates(moves - 1)))
                );
            }
            Verdict::Stalemate => assert_eq!(next.status(), Status::Stalemate),
            Verdict::Defence(reply) => {
                assert!(next.legal_moves().contains(&reply));
                assert_eq!(naive_keys(&next.play(reply), limit - 1), []);
                assert!(matches!(mated, Outcome::Mated(Verdict::Defence(_))));
            }
        }
    }
    keys.iter().any(|mate| mate.moves == limit)
}

#[test]
fn proofs_agree_with_a_naive_minimax() {
    let mut random = Random::new(10);
    for board in Board::all() {
        // Mates are common when the pieces crowd into a corner.
        let is_near = |&cell: &_| board.name_of(cell).file < b'e' && board.name_of(cell).rank < 5;
        let corner: CellSet = board.cells().iter().filter(is_near).collect();
        let mut mates = 0;
        for (letters, limit) in [("KQRkp", 2), ("KRBNPkn", 2), ("KQNPkbp", 2)].repeat(6) {
            let position = random.scatter(board, corner, letters);
            mates += usize::from(agrees_with_minimax(&position, limit, &mut random));
        }
        assert!(mates > 1, "{board:?}");
    }
    for text in [
        "white Kc6 Rb1, black Kb8 a5, black to move",
        "white Kb6 c6 h6, black Ka8 a3",
        "white Kc6 Rh2, black Ka7",
    ] {
        agrees_with_minimax(&position(text), 3, &mut random);
    }
}
