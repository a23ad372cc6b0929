//! One question with its answers: for the cells that it names, and all those that it leaves out.

use std::rc::Rc;

use crate::assist::Diagram;
use crate::check::{Options, Solution, Solver, Unsolved, check, search_now};
use crate::claim::{Ask, Asking, Claim, Key, NamedPiece, Order, Question};
use crate::engine::{
    Board, Goal, Mate, MateProof, Move, Notation, Outcome, Position, Search, Sought,
};
use crate::read::Kind;
use crate::rule::Rule;

pub struct Sheet {
    options: Options,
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

    fn piece(&self) -> Option<NamedPiece> {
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

    /// A file that passes a strict check. Drawings go in it as comments.
    pub fn answer_file(&self, draw: bool) -> String {
        let mut file = self.settings() + "\n";
        for row in &self.rows {
            if draw {
                let drawing = self.diagram(row).text();
                file.extend(
                    drawing.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n"),
                );
            }
            let cells: Vec<_> =
                row.question.cells().iter().map(|it| it.value.to_string()).collect();
            let question =
                if cells.is_empty() { self.asking().to_string() } else { cells.join(" ") };
            file += &format!("{question}: {}\n", row.solution);
        }
        if !self.line.is_empty() {
            // The answer is right even if the problem has a second or a shorter solution.
            let options = Options { budget: self.options.budget, ..Options::default() };
            let findings = check(&file, Kind::Moves, &options).findings;
            let is_remark = |rule: &Rule| matches!(rule, Rule::ShorterMate | Rule::SecondSolution);
            let remarks: Vec<_> = findings.iter().map(|it| it.rule).filter(is_remark).collect();
            file.insert_str(file.len() - 1, &ignoring(&remarks));
        }
        file
    }

    fn settings(&self) -> String {
        let asking = self.asking();
        let oddity = (!self.oddities.is_empty()).then_some(Rule::UnusualPosition);
        let order = self.options.scope.order.get().filter(|it| **it == Order::Ascending);
        let is_implied = asking == Asking::default() || asking.ask.cell_count() == 0;
        // The position goes before the piece, which it would clear.
        let values = [
            (Key::Board, Some(self.board.name().into())),
            (Key::Position, self.position_text().map(|text| text + &ignoring(oddity.as_slice()))),
            (Key::Piece, self.piece().map(|piece| piece.to_string())),
            (Key::Ask, (!is_implied).then(|| asking.to_string())),
            (Key::Order, order.map(|_| "ascending".into())),
        ];
        let line =
            |(key, value): (Key, Option<String>)| Some(format!("{}: {}\n", key.name(), value?));
        values.into_iter().filter_map(line).collect()
    }
}

fn ignoring(rules: &[Rule]) -> String {
    let names: Vec<_> = rules.iter().map(|rule| rule.name()).collect();
    if names.is_empty() {
        String::new()
    } else {
        format!(" # movecheck: ignore {}", names.join(", "))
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

/// A key, then in turn the longest defence and the quickest mate, as far as the budget allows.
fn main_line(start: &Position, key: Move, moves: u64, budget: u64) -> Vec<String> {
    let mut line = vec![start.write(key, Notation::Short)];
    let (mut position, mut moves) = (start.play(key), moves);
    while let Some((defence, mate)) = longest_defence(&position, moves - 1, budget) {
        for played in [defence, mate.key] {
            line.push(position.write(played, Notation::Short));
            position = position.play(played);
        }
        moves = mate.moves;
    }
    line
}

fn longest_defence(position: &Position, moves: u64, budget: u64) -> Option<(Move, Mate)> {
    let mate_after = |defence| {
        let goal = Goal::Mate { moves, key: None, other_keys: false };
        match search_now(Search { position: position.play(defence), goal, budget })? {
            Outcome::Mate(MateProof { shortest: Sought::Found(mate), .. }) => Some((defence, mate)),
            _ => None,
        }
    };
    let mates: Option<Vec<_>> = position.legal_moves().into_iter().map(mate_after).collect();
    mates?.into_iter().max_by_key(|(_, mate)| mate.moves)
}
