//! One question with its answers: for the cells that it names, and all those that it leaves out.

use std::rc::Rc;

use super::main_line::main_line;
use crate::assist::Diagram;
use crate::check::{Options, Solution, Solver, Unsolved, search_now};
use crate::claim::{Ask, Asking, Claim, Key, NamedPiece, Question};
use crate::engine::{Board, Position};

pub struct Sheet {
    pub options: Options,
    pub board: &'static Board,
    position: Option<Rc<Position>>,
    /// Why no game can reach the position.
    pub oddities: Vec<String>,
    /// Never empty.
    pub rows: Vec<Row>,
    /// For a mate, its key and the best play after that.
    pub line: Vec<String>,
}

pub struct Row {
    pub question: Question,
    pub solution: Solution,
}

impl Sheet {
    /// `named` is how many of the question's cells are given.
    pub fn solve(options: Options, question: Question, named: usize) -> Result<Self, String> {
        let scope = &options.scope;
        let board = scope.board().ok_or(Unsolved::InvalidSetting(Key::Board).to_string())?;
        let (position, oddities) = match scope.position.get() {
            Some(position) => Position::read(board, &position.text)
                .map(|(position, oddities)| (Some(Rc::new(position)), oddities))
                .map_err(|flaw| {
                    format!("the position is not valid on {}: {}", board.title(), flaw.message)
                })?,
            None => (None, Vec::new()),
        };
        let oddities = oddities.into_iter().map(|flaw| flaw.message).collect();
        let mut searcher = search_now;
        let mut solver = Solver::new(options.budget, &mut searcher);
        let mut rows = Vec::new();
        for question in fill_cells(board, question, named) {
            match solver.solve(&question, scope) {
                Ok(solution) => rows.push(Row { question, solution }),
                Err(Unsolved::NotThere { .. }) if named == 0 => {}
                Err(unsolved) => return Err(explain(unsolved)),
            }
        }
        let line = match &rows.first().ok_or("no such piece stands in this position")?.solution {
            Solution::Moves(start, keys) if question.ask == Ask::MateIn && !keys.is_empty() => {
                main_line(start, keys[0], question.number.unwrap_or(1), options.budget)
            }
            _ => Vec::new(),
        };
        Ok(Self { options, board, position, oddities, rows, line })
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

    pub fn diagram(&self, Row { question, solution }: &Row) -> Diagram {
        let claim = Claim { question: *question, ..Claim::default() };
        Diagram::of_question(question, self.board, self.position.as_deref(), solution.mover())
            .with_solution(&claim, solution)
    }
}

/// The question with every choice of the cells after the first `named`.
fn fill_cells(board: &'static Board, question: Question, named: usize) -> Vec<Question> {
    (named..question.ask.cell_count()).fold(vec![question], |questions, index| {
        let with_cell = |mut question: Question, cell| {
            question.cells[index].value = board.name_of(cell);
            question
        };
        let choices = |question| board.cells().iter().map(move |cell| with_cell(question, cell));
        questions.into_iter().flat_map(choices).collect()
    })
}

fn explain(unsolved: Unsolved) -> String {
    match unsolved {
        Unsolved::NoPiece => format!("{unsolved}: name one in the question, or give `--piece`"),
        // Here the settings are flags.
        _ => unsolved.to_string().replace("`position: ", "`--position "),
    }
}
