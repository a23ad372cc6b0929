//! A grid of step numbers, as the list of cells that it stands for.

use super::fault::Flaw;
use crate::answer::WrittenCell;
use crate::grid::{Coord, Grid};
use crate::text::{Span, Spanned};

type Step = Spanned<Option<u64>>;

/// The cells in the order of their numbers, each with the span of its number.
pub fn steps(grid: &Grid, rows: &[Vec<Step>]) -> Result<Vec<WrittenCell>, (Option<Span>, Flaw)> {
    let (files, ranks) = grid.shape().size().ok_or((None, Flaw::NoRows))?;
    let is_one_line = matches!(rows, [row] if row.len() as u64 == grid.bounds().area());
    if !is_one_line {
        if rows.len() != ranks as usize {
            return Err((None, Flaw::RowCount(rows.len(), ranks)));
        }
        if let Some(row) = rows.iter().find(|row| row.len() != files as usize) {
            let span = row.iter().map(|step| step.span).reduce(Span::to);
            return Err((span, Flaw::RowLength(row.len(), files)));
        }
    }
    let (files, top) = (i64::from(files), i64::from(ranks) - 1);
    let cells = || {
        (0..).map(|index| Coord::new(index % files, top - index / files)).zip(rows.iter().flatten())
    };
    let counts_from_zero =
        cells().any(|(cell, step)| step.value == Some(0) && !grid.is_blocked(cell));
    let first = u64::from(!counts_from_zero);
    let mut order = vec![None; grid.free_count().unwrap_or(0) as usize];
    let last = (first + order.len() as u64).saturating_sub(1);
    for (cell, &Spanned { value, span }) in cells() {
        let flaw = match value {
            // A program that counts from 1 leaves a zero where it never came.
            None | Some(0) if grid.is_blocked(cell) => continue,
            None => Flaw::Unnumbered(cell),
            Some(_) if grid.is_blocked(cell) => Flaw::Blocked(cell),
            Some(step) if step > last => Flaw::OutOfRange(step, first, last),
            Some(step) => match order[(step - first) as usize].replace((cell, span)) {
                Some((other, _)) => Flaw::NumberedTwice(step, other),
                None => continue,
            },
        };
        return Err((Some(span), flaw));
    }
    Ok(order
        .into_iter()
        .flatten()
        .map(|(cell, span)| WrittenCell::plain(span, grid.label(cell)))
        .collect())
}
