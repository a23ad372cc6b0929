//! `queens`: as many queens as the board's shorter side is long, none attacking another.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::common::*;
use crate::answer::{Answer, Value, WrittenCell};
use crate::engine::Role;
use crate::grid::{Allowance, Coord, Grid, Halt, Label};
use crate::rule::Rule;
use crate::text::{Span, counted};

/// Completion offers no cells on a board with more than this.
const MOST_OFFERED: u64 = 10_000;
const LINE_NAMES: [&str; 4] = ["file", "rank", "diagonal", "diagonal"];

pub struct Queens {
    grid: Rc<Grid>,
    wanted: usize,
    /// Where each blocked cell lies on its four lines, in order.
    walls: Vec<Place>,
}

/// A kind of line, which one of that kind, and how far along it.
type Place = (usize, i64, i64);
/// The same with the number of walls before it, so a stretch that a queen sees all of.
type Stretch = (usize, i64, usize);

enum QueensFault {
    Blocked(Span, Label),
    NotAQueen(Span),
    /// A queen, an earlier one that it attacks, and the kind of their line.
    Attack(Span, Label, Label, usize),
    /// The first queen too many if there is one, how many there are, and how many are wanted.
    Count(Option<Span>, usize, usize),
}

impl Solvable for Queens {
    const WORDS: Words = Words {
        name: "queens",
        keywords: &["queens"],
        subject: Subject::Board,
        listing: Listing::Example,
        may_have_no_way: true,
        usage: "queens",
        meaning: "The cells of as many queens as the board's shorter side is long, none attacking another; or `none`.",
        example: "queens: a1, b5, c8, d6, e3, f7, g2, h4",
        ..Words::USUAL
    };

    fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        let grid = given.empty_grid()?;
        let Some((files, ranks)) = grid.shape().size() else {
            let hexagonal = Unsolved::CannotAsk("`queens` is for boards of squares");
            return Err(if grid.shape().is_hexagonal() { hexagonal } else { Unsolved::Endless });
        };
        let mut walls: Vec<_> = grid.blocked().iter().flat_map(|&cell| places(cell)).collect();
        walls.sort_unstable();
        Ok(Self { grid, wanted: files.min(ranks) as usize, walls })
    }

    fn solve(&self, effort: &mut Effort) -> Result<Solution, Unsolved> {
        let queens = effort.spend(|budget| self.find(budget))?;
        Ok(Solution::Example(queens.map(|queens| self.grid.sorted_labels(queens))))
    }

    fn verify(&self, _: &str, answer: &Answer, effort: &mut Effort) -> Verdict {
        if answer.value != Value::Nothing {
            return Ok(self.first_fault(&answer.cells).map(|(fault, _)| fault));
        }
        Ok(match self.solve(effort)? {
            Solution::Example(None) => None,
            solution => Some(Fault::Differs(solution)),
        })
    }

    fn describe(&self, solution: &Solution) -> String {
        let (queens, board) = (counted(self.wanted, "queen"), self.grid.shape().title());
        match solution {
            Solution::Example(None) => format!("{board} has no room for {queens}"),
            _ => format!("{board} has room for {queens}, such as on {}", solution.in_brief()),
        }
    }

    fn sketch(&self, answer: &Answer, effort: &mut Effort) -> Sketch {
        let cells = match &answer.cells[..] {
            [] => effort.spend(|budget| self.find(budget)).ok().flatten().unwrap_or_default(),
            written => written.iter().filter_map(|cell| self.grid.find(cell.name)).collect(),
        };
        let pieces = cells.into_iter().map(|cell| (cell, Role::Queen.into())).collect();
        let broken = self.first_fault(&answer.cells).and_then(|(_, pair)| pair);
        Sketch { pieces, broken, ..Sketch::default() }
    }

    fn continuation(&self, so_far: &[WrittenCell], effort: &mut Effort) -> Continuation {
        if self.grid.bounds().area() > MOST_OFFERED || so_far.len() >= self.wanted {
            return Continuation::default();
        }
        let placed = so_far.iter().filter_map(|cell| self.grid.find(cell.name));
        let seen: FxHashSet<_> = placed.flat_map(|cell| self.stretches(cell)).collect();
        let is_safe = |&cell: &Coord| !self.stretches(cell).iter().any(|it| seen.contains(it));
        let whole = if so_far.is_empty() { self.solve(effort).ok() } else { None };
        Continuation {
            next: self.grid.sorted_labels(self.grid.free_cells().filter(is_safe)),
            rest: whole.and_then(|it| it.labels().map(<[_]>::to_vec)).unwrap_or_default(),
        }
    }
}

fn places(Coord { x, y }: Coord) -> [Place; 4] {
    [(0, x, y), (1, y, x), (2, x - y, x), (3, x + y, x)]
}

impl Queens {
    fn stretches(&self, cell: Coord) -> [Stretch; 4] {
        places(cell)
            .map(|place| (place.0, place.1, self.walls.partition_point(|&wall| wall < place)))
    }

    /// With the two queens that attack each other, if that is the fault.
    fn first_fault(&self, cells: &[WrittenCell]) -> Option<(Fault, Option<(Coord, Coord)>)> {
        let alone = |fault| Some((Fault::broken(fault), None));
        let mut seen = FxHashMap::default();
        for &WrittenCell { span, name, role, from } in cells {
            let Some(cell) = self.grid.find(name) else {
                return Some((Fault::OffBoard(span, self.grid.off_board(name)), None));
            };
            if self.grid.is_blocked(cell) {
                return Some((Fault::broken(QueensFault::Blocked(span, name)), Some((cell, cell))));
            }
            if from.is_some() || role.is_some_and(|role| role != Role::Queen) {
                return alone(QueensFault::NotAQueen(span));
            }
            for stretch in self.stretches(cell) {
                if let Some(other) = seen.insert(stretch, cell) {
                    let fault = QueensFault::Attack(span, name, self.grid.label(other), stretch.0);
                    return Some((Fault::broken(fault), Some((other, cell))));
                }
            }
        }
        if cells.len() == self.wanted {
            return None;
        }
        alone(QueensFault::Count(
            cells.get(self.wanted).map(|it| it.span),
            cells.len(),
            self.wanted,
        ))
    }

    fn find(&self, budget: u64) -> Result<Option<Vec<Coord>>, Halt> {
        let (wanted, far) = (self.wanted as i64, self.grid.bounds().max);
        if !matches!(wanted, 2 | 3) {
            // Blocked cells only shield queens, so any mirror image that avoids them will do.
            let stairs = staircase(wanted);
            for image in 0..8 {
                let mirror = |&cell: &Coord| {
                    let Coord { x, y } =
                        if image & 1 == 0 { cell } else { Coord::new(cell.y, cell.x) };
                    Coord::new(
                        if image & 2 == 0 { x } else { far.x - x },
                        if image & 4 == 0 { y } else { far.y - y },
                    )
                };
                if stairs.iter().map(mirror).all(|cell| !self.grid.is_blocked(cell)) {
                    return Ok(Some(stairs.iter().map(mirror).collect()));
                }
            }
        }
        self.search(&mut Allowance::new(budget))
    }

    /// Backtracks over the stretches of the lines that cross the shorter side: each holds one queen at most.
    fn search(&self, allowance: &mut Allowance) -> Result<Option<Vec<Coord>>, Halt> {
        let bounds = self.grid.bounds();
        allowance.hold(bounds.area().saturating_mul(128))?;
        let kind = usize::from(bounds.width() > bounds.height());
        let mut cells: Vec<_> = self.grid.free_cells().map(|it| (self.stretches(it), it)).collect();
        cells.sort_unstable_by_key(|&(stretches, cell)| (stretches[kind], cell));
        // How many stretches there are from each cell's own to the last.
        let mut room = vec![1; cells.len()];
        for index in (1..cells.len()).rev() {
            room[index - 1] =
                room[index] + usize::from(cells[index - 1].0[kind] != cells[index].0[kind]);
        }
        let (mut placed, mut seen, mut next) = (Vec::new(), FxHashSet::default(), 0);
        while placed.len() < self.wanted {
            allowance.spend(2)?;
            if room.get(next).is_some_and(|room| placed.len() + room >= self.wanted) {
                if !cells[next].0.iter().any(|stretch| seen.contains(stretch)) {
                    seen.extend(cells[next].0);
                    placed.push(next);
                }
            } else {
                let Some(last) = placed.pop() else { return Ok(None) };
                cells[last].0.iter().for_each(|stretch| _ = seen.remove(stretch));
                next = last;
            }
            next += 1;
        }
        Ok(Some(placed.into_iter().map(|index| cells[index].1).collect()))
    }
}

/// The known solution for any size but 2 and 3: even ranks and then odd ones, a knight's move apart.
fn staircase(size: i64) -> Vec<Coord> {
    let (mut even, mut odd): (Vec<_>, Vec<_>) = (1..=size).partition(|rank| rank % 2 == 0);
    match size % 6 {
        2 => {
            odd.swap(0, 1);
            odd[2..].rotate_left(1);
        }
        3 => {
            even.rotate_left(1);
            odd.rotate_left(2);
        }
        _ => {}
    }
    (0..).zip(even.into_iter().chain(odd)).map(|(file, rank)| Coord::new(file, rank - 1)).collect()
}

impl Break for QueensFault {
    fn explain(&self) -> Explanation {
        let (span, message) = match *self {
            Self::Blocked(span, cell) => {
                (Some(span), format!("{cell} is blocked, so no queen can stand there"))
            }
            Self::NotAQueen(span) => (Some(span), "this is not written as a queen's cell".into()),
            Self::Attack(span, cell, other, _) if cell == other => {
                (Some(span), format!("{cell} is listed twice"))
            }
            Self::Attack(span, cell, other, line) => (
                Some(span),
                format!(
                    "the queens on {other} and {cell} attack each other along a {}",
                    LINE_NAMES[line]
                ),
            ),
            Self::Count(span, found, wanted) => (
                span,
                format!("this places {}, but the board takes {wanted}", counted(found, "queen")),
            ),
        };
        Explanation::new(Rule::WrongAnswer, span, message)
    }
}
