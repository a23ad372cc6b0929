//! One question with its answers: for the cells that it names, and all those that it leaves out.

use std::rc::Rc;

use super::mate::{main_line, whole_solution};
use super::unsolved::explain;
use crate::answer::Answer;
use crate::assist::Diagram;
use crate::check::{Options, Solver, cells_of, describe_flaw, search_now};
use crate::claim::{Asking, Question};
use crate::engine::Position;
use crate::grid::{Grid, Label};
use crate::question::{NamedPiece, Solution, Unsolved};

/// `--all` refuses to make more claims than this, or to list more cells in them.
const MAX_ROWS: u64 = 1_000_000;
const MAX_CELLS: usize = 20_000_000;

pub struct Sheet {
    pub options: Options,
    pub grid: Rc<Grid>,
    /// Why no game can reach the position.
    pub oddities: Vec<String>,
    /// Never empty.
    pub rows: Vec<Row>,
    /// For a mate, its key and the best play after that.
    pub line: Vec<String>,
    /// For a mate, all the play, if that is asked for.
    pub whole: Option<String>,
}

pub struct Row {
    /// It names all its cells.
    pub question: Question,
    /// The piece on its first cell.
    pub piece: Option<NamedPiece>,
    pub solution: Solution,
}

impl Sheet {
    /// Answers a question for every choice of the cells that neither it nor a setting names.
    pub fn solve(options: Options, mut question: Question) -> Result<Self, String> {
        let scope = &options.scope;
        let mut searcher = search_now;
        let mut solver = Solver::new(options.budget, &mut searcher);
        let oddities = read_position(&options)?;
        let grid =
            solver.grid(&question, scope).map_err(|why| explain(why, solver.take_flaws()))?;
        let is_set =
            |index: usize| question.cells[index].is_some() || !scope.end(index).1.is_unset();
        let (given, open): (Vec<_>, Vec<_>) =
            (0..question.ask.cell_count()).partition(|&it| is_set(it));
        let cells: Vec<_> = cells_of(&question, scope).collect();
        given.into_iter().zip(cells).for_each(|(index, cell)| question.cells[index] = Some(cell));

        let (mut rows, mut listed) = (Vec::new(), 0);
        for question in fill_cells(&grid, question, &open)? {
            let posed = match solver.pose(&question, scope) {
                Err(Unsolved::NotThere { .. }) if open.contains(&0) => continue,
                posed => posed.map_err(|why| explain(why, solver.take_flaws()))?,
            };
            let solution =
                posed.solve(&mut solver.effort).map_err(|why| explain(why, Vec::new()))?;
            listed += solution.labels().map_or(0, <[_]>::len);
            if listed > MAX_CELLS {
                return Err(format!("the answers list more than {MAX_CELLS} cells: ask for fewer"));
            }
            rows.push(Row { question, piece: posed.mover().map(|mover| mover.named), solution });
        }
        let line = match &rows.first().ok_or("no such piece stands in this position")?.solution {
            Solution::Mate(start, mate) => main_line(start, *mate, options.budget),
            _ => Vec::new(),
        };
        Ok(Self { options, grid, oddities, rows, line, whole: None })
    }

    pub fn with_whole_solution(mut self) -> Result<Self, String> {
        if let Solution::Mate(start, mate) = &self.rows[0].solution {
            self.whole = Some(whole_solution(start, mate.moves, self.options.budget)?);
        }
        Ok(self)
    }

    /// A row's answer as an answer file spells it.
    pub fn answer(&self, row: &Row) -> String {
        self.whole.clone().unwrap_or_else(|| row.solution.to_string())
    }

    pub fn asking(&self) -> Asking {
        self.rows[0].question.asking()
    }

    pub fn piece(&self) -> Option<NamedPiece> {
        let question = &self.rows[0].question;
        let named = question.piece.map(|piece| piece.value);
        named.or(self.options.scope.piece.get().copied()).filter(|_| question.ask.needs_piece())
    }

    /// The position as it was given, on one line.
    pub fn position_text(&self) -> Option<String> {
        let words = self.options.scope.position.get()?.text.split_whitespace();
        Some(words.collect::<Vec<_>>().join(" "))
    }

    pub fn blocked(&self) -> Vec<Label> {
        self.grid.sorted_labels(self.grid.blocked().iter().copied())
    }

    /// The values of `define` that give the pieces in force.
    pub fn definitions(&self) -> impl Iterator<Item = String> {
        self.options.scope.definitions.values()
    }

    pub fn diagram(&self, Row { question, .. }: &Row) -> Option<Diagram> {
        let (scope, mut searcher) = (&self.options.scope, search_now);
        let mut solver = Solver::new(self.options.budget, &mut searcher);
        let posed = solver.pose(question, scope).ok()?;
        let sketch = posed.sketch(&Answer::default(), &mut solver.effort);
        let diagram = Diagram::of_question(question, scope, Some(&posed), &mut solver)?;
        Some(diagram.with_sketch(sketch, &scope.definitions))
    }

    pub fn drawing(&self, row: &Row) -> String {
        self.diagram(row).map(|diagram| diagram.text()).unwrap_or_default()
    }
}

/// Why no game can reach the position, if one is set.
fn read_position(Options { scope, .. }: &Options) -> Result<Vec<String>, String> {
    let Some((position, board)) = scope.position.get().zip(scope.board()) else {
        return Ok(Vec::new());
    };
    match Position::read(board, &position.text) {
        Ok((_, oddities)) => Ok(oddities.iter().map(|flaw| describe_flaw(&flaw.kind)).collect()),
        Err(flaw) => Err(format!(
            "the position is not valid on {}: {}",
            board.title(),
            describe_flaw(&flaw.kind)
        )),
    }
}

/// The question with every choice of a free cell at each of some indices.
fn fill_cells(grid: &Grid, question: Question, open: &[usize]) -> Result<Vec<Question>, String> {
    if open.is_empty() {
        return Ok(vec![question]);
    }
    let count = grid.free_count().and_then(|cells| cells.checked_pow(open.len() as u32));
    if count.is_none_or(|count| count > MAX_ROWS) {
        let board = grid.shape().title();
        return Err(format!("on {board}, `--all` would make more than {MAX_ROWS} claims"));
    }
    let labels = grid.sorted_labels(grid.free_cells());
    Ok(open.iter().fold(vec![question], |questions, &index| {
        let with_cell = move |mut question: Question, &label| {
            question.cells[index] = Some(question.span.with(label));
            question
        };
        let choices = |question| labels.iter().map(move |label| with_cell(question, label));
        questions.into_iter().flat_map(choices).collect()
    }))
}
