//! Examples that are whole lines: a row, a cell above its list, an arrowed path, or a tour's grid.

use crate::read::foreign::arguments::Arguments;
use crate::read::foreign::data;
use crate::read::foreign::example::{Example, Ledger, Shape};
use crate::read::foreign::literal::pair;
use crate::read::foreign::tree::{Cursor, NodeKind, Tree};
use crate::read::foreign::value::{self, Look, holds_only_cells};
use crate::read::words::number;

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
    let is_cell = |at: Cursor<'_>| at.is_cell() || pair(at).is_some();
    let first = line.nodes().find(|&at| is_cell(at) && at.after().is_arrow())?;
    let cells = std::iter::successors(Some(first), |at| {
        Some(at.after().next()).filter(|&next| at.after().is_arrow() && is_cell(next))
    });
    let (count, last) = cells.enumerate().last()?;
    let run = first.until(last.after());
    let mut arguments = Arguments::of(first.alone());
    arguments.add(last.alone());
    let answer =
        value::whole(run).filter(|answer| count > 1 && value::ends_at(run.beyond(), answer))?;
    Some((run, Example::new(Shape::Path, run.extent(), arguments, Some(answer))))
}

fn cell_and_list(line: Cursor<'_>) -> Option<(Cursor<'_>, Example)> {
    if !line.unquoted().is_cell() || line.unquoted().size() != 1 || !line.beyond().is_line_end() {
        return None;
    }
    let below = line.beyond().over_lines().line();
    let list = below.without_final(".");
    let answer =
        value::whole(list).filter(|answer| matches!(answer.look, Look::Cells(_) | Look::Empty));
    // A list that more lists follow is a board diagram, or is wrapped.
    let next = below.beyond().over_lines();
    let is_last = !holds_only_cells(next) || next.line().is_single();
    let cells = list.nodes().filter(|at| at.is_cell()).count();
    let is_damaged =
        cells > 1 && list.nodes().filter(|at| !at.is_cell() && !at.is_mark(",")).count() == 1;
    let run = line.until(below.beyond());
    let is_example = if answer.is_some() { is_last } else { is_damaged };
    if !is_example {
        return None;
    }
    Some((run, Example::new(Shape::Pair, run.extent(), Arguments::of(line), answer)))
}

/// Lines of equally many numbers, which do not simply count the cells.
fn grid<'a>(first: Cursor<'a>) -> Option<(Cursor<'a>, Example)> {
    let files = width(first);
    if files < 3 {
        return None;
    }
    let below = |line: &Cursor<'a>| {
        let below = line.beyond().over_lines().line();
        if line.beyond().kind() == NodeKind::Break && width(below) == files {
            Some(below)
        } else {
            None
        }
    };
    let (count, last) = std::iter::successors(Some(first), below).take(1000).enumerate().last()?;
    let run = first.until(last.beyond());
    let numbers = run.nodes().filter(|at| at.is_number()).map(|at| number(at.text()));
    let size = (files * (count + 1)) as u64;
    let is_tour = count >= 2
        && numbers.clone().filter(|&number| number + 3 > size).count() >= 2
        && !numbers.take(3).is_sorted_by(|a, b| a + 1 == *b);
    if !is_tour {
        return None;
    }
    Some((run, Example::new(Shape::Grid, run.extent(), Arguments::default(), value::whole(run))))
}

/// How many numbers a line has, if it has only brackets and commas beside them.
fn width(line: Cursor<'_>) -> usize {
    let fits = |at: Cursor<'_>| {
        let is_paired = matches!(at.kind(), NodeKind::Open(_) | NodeKind::Close(_));
        at.is_number() || at.is_mark(",()") || is_paired && !at.is_quote()
    };
    if line.nodes().all(fits) { line.nodes().filter(|at| at.is_number()).count() } else { 0 }
}
