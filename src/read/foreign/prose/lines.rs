//! Examples that are whole lines: a row, a cell above its list, an arrowed path, or a tour's grid.

use crate::read::foreign::arguments::Arguments;
use crate::read::foreign::data;
use crate::read::foreign::example::{Example, Ledger, Shape};
use crate::read::foreign::literal::pair;
use crate::read::foreign::tree::{Cursor, NodeKind, Tree};
use crate::read::foreign::value::{self, Look, holds_only_cells};

pub fn read<'a>(tree: &'a Tree<'a>, ledger: &mut Ledger) {
    let mut at = tree.start();
    while !at.is_empty() {
        let line = at.line().with_open_list();
        let has_data = line
            .nodes()
            .any(|at| matches!(at.kind(), NodeKind::Cell | NodeKind::Number | NodeKind::Fen));
        if has_data && !ledger.has_any(line) {
            match path(line).or_else(|| cell_and_list(line)).or_else(|| grid(line)) {
                Some((run, example)) => ledger.add(run, example),
                None => data::read_line(line, ledger),
            }
        }
        at = at.next_line();
    }
}

/// Three cells or more with arrows between them.
fn path(line: Cursor<'_>) -> Option<(Cursor<'_>, Example)> {
    let is_cell = |at: Cursor<'_>| at.kind() == NodeKind::Cell || pair(at).is_some();
    let first = line.nodes().find(|&at| is_cell(at) && at.after().kind() == NodeKind::Arrow)?;
    let cells = std::iter::successors(Some(first), |at| {
        Some(at.after().next())
            .filter(|&next| at.after().kind() == NodeKind::Arrow && is_cell(next))
    });
    let (count, last) = cells.enumerate().last()?;
    let run = first.until(last.after());
    let mut arguments = Arguments::of(first.until(first.after()));
    arguments.add(last.until(last.after()));
    let answer =
        value::whole(run).filter(|answer| count > 1 && value::ends_at(run.beyond(), answer))?;
    Some((run, Example::new(Shape::Path, run.extent(), arguments, Some(answer))))
}

fn cell_and_list(line: Cursor<'_>) -> Option<(Cursor<'_>, Example)> {
    if line.unquoted().kind() != NodeKind::Cell
        || line.unquoted().size() != 1
        || !line.beyond().is_line_end()
    {
        return None;
    }
    let below = line.beyond().over_lines().line();
    let list =
        if below.final_node().is_mark(".") { below.until(below.final_node()) } else { below };
    let answer =
        value::whole(list).filter(|answer| matches!(answer.look, Look::Cells(_) | Look::Empty));
    // A list that more lists follow is a board diagram, or is wrapped.
    let next = below.beyond().over_lines();
    let is_last = !holds_only_cells(next) || next.line().is_single();
    let cells = list.nodes().filter(|at| at.kind() == NodeKind::Cell).count();
    let is_damaged = cells > 1
        && list.nodes().filter(|at| at.kind() != NodeKind::Cell && !at.is_mark(",")).count() == 1;
    let run = line.until(below.beyond());
    (answer.is_some() && is_last || answer.is_none() && is_damaged)
        .then(|| (run, Example::new(Shape::Pair, run.extent(), Arguments::of(line), answer)))
}

/// Lines of equally many numbers, which do not simply count the cells.
fn grid<'a>(first: Cursor<'a>) -> Option<(Cursor<'a>, Example)> {
    let width = |line: Cursor<'_>| {
        let fits = |at: Cursor<'_>| {
            matches!(
                at.kind(),
                NodeKind::Number
                    | NodeKind::Mark(b',' | b'(' | b')')
                    | NodeKind::Open(_)
                    | NodeKind::Close(_)
            ) && !at.is_quote()
        };
        if line.nodes().all(fits) {
            line.nodes().filter(|at| at.kind() == NodeKind::Number).count()
        } else {
            0
        }
    };
    let files = width(first);
    if files < 3 {
        return None;
    }
    let below = |line: &Cursor<'a>| {
        (line.beyond().kind() == NodeKind::Break)
            .then(|| line.beyond().over_lines().line())
            .filter(|&line| width(line) == files)
    };
    let (count, last) = std::iter::successors(Some(first), below).take(1000).enumerate().last()?;
    let run = first.until(last.beyond());
    let numbers = run
        .nodes()
        .filter(|at| at.kind() == NodeKind::Number)
        .map(|at| crate::read::words::number(at.text()));
    let size = (files * (count + 1)) as u64;
    let is_tour = count >= 2
        && numbers.clone().filter(|&number| number + 3 > size).count() >= 2
        && !numbers.take(3).is_sorted_by(|a, b| a + 1 == *b);
    let example = Example::new(Shape::Grid, run.extent(), Arguments::default(), value::whole(run));
    is_tour.then_some((run, example))
}
