//! A board in plain ASCII, which lines up in any monospace font. Chess glyphs would not.

use std::collections::BTreeMap;

use super::{Diagram, Mark};
use crate::engine::{Cell, Shade, Side};

/// The columns that a cell takes.
const WIDTH: usize = 3;

impl Diagram {
    /// The board above its legend, without a last line end. White's pieces are capitals.
    pub fn text(&self) -> String {
        let board = self.board;
        let cells = board.cells().iter().map(|cell| (board.point(cell), self.cell_text(cell)));
        let coordinates = self.coordinates().into_iter().map(|label| {
            let (x, y) = board.point(label.cell);
            // Text is read along its rows, so a number stays level with its cell.
            ((x + label.step.0, y + label.step.1.min(0)), format!("{:>2} ", label.text))
        });
        let by_row: BTreeMap<_, _> =
            cells.chain(coordinates).map(|((x, y), text)| ((-y, x + 1), text)).collect();
        let mut rows: BTreeMap<i8, String> = BTreeMap::new();
        for ((y, x), text) in by_row {
            let row = rows.entry(y).or_default();
            *row = format!("{row:indent$}{text}", indent = WIDTH * x as usize);
        }
        let rows: Vec<_> = rows.values().map(|row| row.trim_end()).collect();
        [rows.join("\n"), self.legend_text()].join("\n\n").trim_end().into()
    }

    fn cell_text(&self, cell: Cell) -> String {
        let letter = self.piece_at(cell).map(|piece| match piece.side {
            Side::White => piece.role.letter(),
            Side::Black => piece.role.letter().to_ascii_lowercase(),
        });
        let shade = if self.shaded { shade_sign(self.board.shade(cell)) } else { '_' };
        match self.top_mark(cell) {
            Some(mark) => sign(mark, letter, shade),
            None => format!(" {} ", letter.unwrap_or(shade)),
        }
    }

    /// A cell has room for one mark.
    fn top_mark(&self, cell: Cell) -> Option<Mark> {
        self.marks.iter().rfind(|(at, _)| *at == cell).map(|&(_, mark)| mark)
    }

    fn legend_text(&self) -> String {
        let entry = |mark: Mark| format!("{} {}", sign(mark, None, ' '), mark.meaning());
        let is_seen = |mark: &Mark| {
            let mut seen = self.marks.iter().filter_map(|&(cell, _)| self.top_mark(cell));
            seen.any(|top| top.meaning() == mark.meaning())
        };
        let marks: Vec<_> = self.legend().into_iter().filter(is_seen).map(entry).collect();
        let is_used = |shade: &Shade| {
            self.shaded
                && self.board.names_shades()
                && self.board.cells().iter().any(|cell| self.board.shade(cell) == *shade)
        };
        let shades = Shade::ALL.into_iter().filter(is_used);
        let shades: Vec<_> =
            shades.map(|shade| format!(" {}  {}", shade_sign(shade), shade.name())).collect();
        [marks.join("  "), shades.join("  ")].join("\n").trim_matches('\n').into()
    }
}

fn shade_sign(shade: Shade) -> char {
    match shade {
        Shade::Light => '.',
        Shade::Medium => ':',
        Shade::Dark => '=',
    }
}

/// The brackets tell the marks apart, so that a piece can stand between them.
fn sign(mark: Mark, piece: Option<char>, shade: char) -> String {
    let (open, middle, close) = match mark {
        Mark::Step(number @ 10..) if piece.is_none() => return format!("{number})"),
        Mark::Step(number) => ('(', char::from_digit(number as u32, 10).unwrap_or('+'), ')'),
        Mark::Asked | Mark::Moved | Mark::Key => ('{', shade, '}'),
        Mark::Reached | Mark::Listed => ('<', '*', '>'),
        Mark::Right => ('(', 'o', ')'),
        Mark::Wrong => ('>', 'x', '<'),
        Mark::Missing => ('[', '?', ']'),
    };
    format!("{open}{}{close}", piece.unwrap_or(middle))
}
