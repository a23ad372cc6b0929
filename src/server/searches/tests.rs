use super::*;
use crate::engine::{Board, Goal, Position};

/// A quick search, which differs from that of any other number.
fn search(number: usize) -> Search {
    Search {
        position: Position::start(Board::chess()),
        goal: Goal::Perft(1),
        budget: 100 + number as u64,
    }
}

#[tokio::test]
async fn only_held_and_recent_outcomes_are_kept() {
    let searches = Searches::default();
    let mut held = Vec::new();
    for number in 0..4 * MAX_RECENT {
        let job = [searches.job(search(number))];
        searches.start(&job, Urgency::Edited);
        job[0].outcome.wait().await;
        held.extend(job.into_iter().filter(|_| number == 0));
    }
    let known = [0, 1, 4 * MAX_RECENT - 100].map(|number| searches.job(search(number)).outcome());
    assert_eq!(known, [Some(Outcome::Perft(20)), None, Some(Outcome::Perft(20))]);
    assert!(lock(&searches.0).jobs.len() < 3 * MAX_RECENT);
}

#[test]
fn a_round_goes_before_later_ones_and_never_waits_for_them() {
    let searches = Searches::default();
    let jobs = [0, 1, 2, 3].map(|number| searches.job(search(number)));
    let mut queue = Queue::new(1);
    let next = |queue: &mut Queue| queue.next().map(|(job, _)| job.search.budget - 100);
    queue.push(&jobs[0], 3, Urgency::Edited);
    assert_eq!(next(&mut queue), Some(0));
    queue.push(&jobs[1], 1, Urgency::Edited);
    queue.push(&jobs[2], 0, Urgency::Background);
    queue.push(&jobs[3], 0, Urgency::Edited);
    for (expected, round) in [(3, 0), (2, 0), (1, 1)] {
        assert_eq!([next(&mut queue), next(&mut queue)], [Some(expected), None]);
        queue.finish(round);
    }
}

#[test]
fn a_search_is_cancelled_when_its_last_holder_lets_go() {
    let searches = Searches::default();
    let [first, second] = [1, 1].map(|number| searches.job(search(number)));
    let cancel = first.cancel.clone();
    drop(first);
    assert!(!cancel.load(Ordering::Relaxed));
    drop(second);
    assert!(cancel.load(Ordering::Relaxed));
}
