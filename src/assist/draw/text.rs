//! A board in plain ASCII, which lines up in any monospace font. Chess glyphs would not.

use std::collections::BTreeMap;

use super::diagram::{Diagram, Mark};
use super::view::View;
use crate::engine::{Shade, Side};
use crate::grid::Coord;

/// The columns that a cell takes.
const WIDTH: usize = 3;

impl Diagram {
    /// The board above its legend, without a last line end. White's pieces are capitals.
    pub fn text(&self) -> String {
        let view = View::of(self);
        let coordinates = view.coordinates();
        let ranks = coordinates.iter().filter(|label| label.step.x < 0);
        let margin = ranks.map(|label| label.text.len() + 1).fold(WIDTH, usize::max);
        let column = |cell: Coord| margin + WIDTH * (cell.x - view.bounds.min.x) as usize;
        let cells =
            view.cells().map(|cell| ((-cell.y, column(cell)), view.diagram.cell_text(cell)));
        // Text is read along its rows, so a rank's number stays level with its cell.
        let labels = coordinates.iter().map(|label| {
            let (row, text) = (-label.cell.y - label.step.y.min(0), &label.text);
            match label.step.x {
                0 => ((row, column(label.cell)), format!("{text:>2} ")),
                1 => ((row, column(label.cell) + WIDTH), format!("{text:>2} ")),
                _ => ((row, column(label.cell) - margin), format!("{text:>0$} ", margin - 1)),
            }
        });
        let mut rows: BTreeMap<i64, String> = BTreeMap::new();
        for ((y, indent), text) in cells.chain(labels).collect::<BTreeMap<_, _>>() {
            let row = rows.entry(y).or_default();
            // A long name of a file covers the place of the next.
            if row.len() <= indent {
                *row = format!("{row:indent$}{text}");
            }
        }
        let rows: Vec<_> = rows.values().map(|row| row.trim_end()).collect();
        let legend = [legend(&view), view.caption().unwrap_or_default()].join("\n");
        [&rows.join("\n"), legend.trim_start_matches('\n')].join("\n\n").trim_end().into()
    }

    fn cell_text(&self, cell: Coord) -> String {
        let letter = self.piece_at(cell).map(|piece| match piece.side {
            Side::White => piece.letter,
            Side::Black => piece.letter.to_ascii_lowercase(),
        });
        let shade = if self.shaded { shade_sign(self.grid.shape().shade(cell)) } else { '_' };
        match self.top_mark(cell) {
            Some(mark) => sign(mark, letter, shade),
            None => format!(" {} ", letter.unwrap_or(shade)),
        }
    }

    /// A cell has room for one mark.
    fn top_mark(&self, cell: Coord) -> Option<Mark> {
        self.marks.iter().rfind(|(at, _)| *at == cell).map(|&(_, mark)| mark)
    }
}

fn legend(view: &View) -> String {
    let (diagram, shape) = (&view.diagram, view.diagram.grid.shape());
    let entry = |mark: Mark| format!("{} {}", sign(mark, None, ' '), mark.meaning());
    let is_seen = |mark: &Mark| {
        let mut seen = view.cells().filter_map(|cell| diagram.top_mark(cell));
        seen.any(|top| top.meaning() == mark.meaning())
    };
    let marks: Vec<_> = diagram.legend().into_iter().filter(is_seen).map(entry).collect();
    let is_used = |shade: &Shade| {
        diagram.shaded
            && shape.names_shades()
            && view.cells().any(|cell| shape.shade(cell) == *shade)
    };
    let shades = Shade::ALL.into_iter().filter(is_used);
    let shades: Vec<_> =
        shades.map(|shade| format!(" {}  {}", shade_sign(shade), shade.name())).collect();
    [marks.join("  "), shades.join("  ")].join("\n").trim_matches('\n').into()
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
        // There is room only for the last two digits.
        Mark::Step(number @ 10..) if piece.is_none() => return format!("{:02})", number % 100),
        Mark::Step(number) => ('(', char::from_digit(number as u32, 10).unwrap_or('+'), ')'),
        Mark::Blocked => ('#', '#', '#'),
        Mark::Asked | Mark::Moved | Mark::Key => ('{', shade, '}'),
        Mark::Reached | Mark::Listed => ('<', '*', '>'),
        Mark::Right => ('(', 'o', ')'),
        Mark::Wrong => ('>', 'x', '<'),
        Mark::Missing => ('[', '?', ']'),
    };
    format!("{open}{}{close}", piece.unwrap_or(middle))
}
