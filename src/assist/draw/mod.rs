//! Pictures of a board, as text and as SVG.

mod claim;
mod shapes;
mod svg;
mod text;

use crate::engine::{Board, Cell, Move, Piece, Position};

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Diagram {
    board: &'static Board,
    pieces: Vec<(Cell, Piece)>,
    /// A later mark on a cell stands over an earlier one.
    marks: Vec<(Cell, Mark)>,
    arrows: Vec<(Cell, Cell)>,
    /// Whether the cells have their colours.
    shaded: bool,
}

/// What is said about a cell, in the order of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// Named by the question.
    Asked,
    /// An end of the move that led to the position.
    Moved,
    /// An end of the move that answers the question.
    Key,
    /// In the right answer, where there is no list to compare that with.
    Reached,
    /// In the writer's list, which is not judged.
    Listed,
    /// Reached by this move of a path.
    Step(usize),
    Right,
    Wrong,
    Missing,
}

impl Mark {
    fn meaning(self) -> &'static str {
        match self {
            Self::Asked => "asked",
            Self::Moved => "last move",
            Self::Key => "key move",
            Self::Reached => "reached",
            Self::Listed => "listed",
            Self::Step(_) => "step",
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
        }
    }
}

/// A file's letter or a rank's number.
struct Coordinate {
    text: String,
    /// The cell that it stands beside, and the step on the grid that leads from there to it.
    cell: Cell,
    step: (i8, i8),
}

impl Diagram {
    pub fn empty(board: &'static Board) -> Self {
        Self { board, pieces: Vec::new(), marks: Vec::new(), arrows: Vec::new(), shaded: true }
    }

    pub fn of_position(position: &Position) -> Self {
        let cells = position.board().cells().iter();
        let pieces = cells.filter_map(|cell| Some((cell, position.piece_at(cell)?))).collect();
        Self { pieces, ..Self::empty(position.board()) }
    }

    pub fn with_last_move(mut self, played: Move) -> Self {
        self.mark([played.from, played.to], Mark::Moved);
        self
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
    }

    fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces.iter().find(|(at, _)| *at == cell).map(|&(_, piece)| piece)
    }

    /// Each kind of mark that is used, once.
    fn legend(&self) -> Vec<Mark> {
        let mut marks: Vec<_> = self.marks.iter().map(|&(_, mark)| mark).collect();
        marks.sort();
        marks.dedup_by_key(|mark| mark.meaning());
        marks
    }

    /// Letters go below the files and numbers where the ranks end: at both ends, if ranks bend.
    fn coordinates(&self) -> Vec<Coordinate> {
        let board = self.board;
        let bend = i8::from(board.is_hexagonal());
        let mut coordinates = Vec::new();
        for cell in board.cells().iter() {
            let name = board.name_of(cell);
            let mut add = |text, step| coordinates.push(Coordinate { text, cell, step });
            let rank = board.cells().iter().map(|other| board.name_of(other));
            let mut rank = rank.filter(|other| other.rank == name.rank);
            if name.rank == 1 {
                add(char::from(name.file).to_string(), (0, -1 - bend));
            }
            if rank.clone().all(|other| other >= name) {
                add(name.rank.to_string(), (-1, bend));
            }
            if board.is_hexagonal() && rank.all(|other| other <= name) {
                add(name.rank.to_string(), (1, bend));
            }
        }
        coordinates
    }
}
