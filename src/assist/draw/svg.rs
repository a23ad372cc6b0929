//! A board as an SVG image. It has a background of its own, so it reads the same in any theme.

use super::shapes::{self, BLUE, BOX};
use super::{Diagram, Mark};
use crate::engine::{Board, Cell, Role, Shade};

/// In pixels. With the words, it has to fit a hover of 250.
const HEIGHT: f32 = 178.0;
/// The height that also leaves room for a diagnostic and its quick fixes. A position needs more.
const COMPACT_HEIGHT: f32 = 152.0;
const LEGEND_WIDTH: f32 = 84.0;
const LEGEND_LINE: f32 = 20.0;

type Point = (f32, f32);

/// Where a board's cells go, in pixels.
struct Layout {
    /// The centre of the grid's zero.
    origin: Point,
    /// One step on the grid.
    step: Point,
    /// A cell's height.
    size: f32,
    /// The path of a cell, from its centre.
    outline: &'static str,
    /// The board's width, with its coordinates.
    width: f32,
}

const SQUARES: Layout = Layout {
    origin: (24.0, 155.0),
    step: (20.0, 20.0),
    size: 20.0,
    outline: "m-10-10h20v20h-20z",
    width: 179.0,
};

const HEXAGONS: Layout = Layout {
    origin: (25.0, 158.5),
    step: (13.0, 7.25),
    size: 14.5,
    outline: "m-4.3-7.25h8.6l4.4 7.25-4.4 7.25h-8.6l-4.4-7.25z",
    width: 180.0,
};

impl Diagram {
    pub fn svg(&self) -> String {
        let layout = if self.board.is_hexagonal() { &HEXAGONS } else { &SQUARES };
        let canvas = Canvas { diagram: self, board: self.board, layout };
        let width = layout.width + if self.marks.is_empty() { 0.0 } else { LEGEND_WIDTH };
        let layers = [
            canvas.definitions(),
            format!("<rect width='{width}' height='{HEIGHT}' rx='6' fill='#2f2b28'/>"),
            canvas.cells(),
            canvas.coordinates(),
            canvas.marks(false),
            canvas.arrows(),
            canvas.pieces(),
            canvas.marks(true),
            canvas.legend(),
        ];
        let shown_height = if self.pieces.len() > 1 { HEIGHT } else { COMPACT_HEIGHT };
        let shown_width = (width * shown_height / HEIGHT).round();
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{shown_width}' height='{shown_height}' \
             viewBox='0 0 {width} {HEIGHT}' font-family='Segoe UI,Helvetica,Arial,sans-serif' \
             text-anchor='middle' stroke-width='2' stroke-linejoin='round' \
             stroke-linecap='round'>{}</svg>",
            layers.concat()
        )
    }
}

struct Canvas<'a> {
    diagram: &'a Diagram,
    board: &'static Board,
    layout: &'static Layout,
}

impl Canvas<'_> {
    fn centre(&self, cell: Cell) -> Point {
        let (Layout { origin, step, .. }, (x, y)) = (self.layout, self.board.point(cell));
        (origin.0 + step.0 * f32::from(x), origin.1 - step.1 * f32::from(y))
    }

    /// Only the shapes that are used, each once.
    fn definitions(&self) -> String {
        let is_used = |role: &Role| self.diagram.pieces.iter().any(|(_, it)| it.role == *role);
        let pieces = Role::ALL.into_iter().filter(is_used).map(shapes::piece);
        let badges = self.diagram.legend().into_iter().filter_map(|mark| {
            shapes::badge(mark).map(|shape| format!("<g id='{}'>{shape}</g>", mark.meaning()))
        });
        let cell = format!("<path id='c' d='M0 0{}'/>", self.layout.outline);
        format!("<defs>{cell}{}</defs>", pieces.chain(badges).collect::<String>())
    }

    fn cells(&self) -> String {
        let group = |shade: Shade| {
            let cells = self.board.cells().iter().filter(|&cell| self.board.shade(cell) == shade);
            let cells: String = cells.map(|cell| cell_at(self.centre(cell), "")).collect();
            let (fill, edge) = match (self.diagram.shaded, shade) {
                (false, _) => ("#d8d4cc", "#777"),
                (true, Shade::Light) => ("#f3e0bf", "#f3e0bf"),
                (true, Shade::Medium) => ("#dab78a", "#dab78a"),
                (true, Shade::Dark) => ("#b98b5e", "#b98b5e"),
            };
            // Without an edge, the background shows between two slanting sides.
            let has_edge = self.board.is_hexagonal() || !self.diagram.shaded;
            let edge = if has_edge { edge } else { "none" };
            format!("<g fill='{fill}' stroke='{edge}' stroke-width='.6'>{cells}</g>")
        };
        Shade::ALL.map(group).concat()
    }

    fn coordinates(&self) -> String {
        let Layout { step, size, .. } = self.layout;
        let labels = self.diagram.coordinates().into_iter().map(|label| {
            let (x, y) = self.centre(label.cell);
            let (right, up) = (f32::from(label.step.0), f32::from(label.step.1));
            // A fixed distance from the cell's edge, as a share of the way to the next cell.
            let share = (size / 2.0 + if right == 0.0 { 5.5 } else { 7.0 }) / size;
            text((x + right * step.0 * share, y - up * step.1 * share + 3.2), "", &label.text)
        });
        format!("<g font-size='9' fill='#cfc8bd'>{}</g>", labels.collect::<String>())
    }

    /// The marks that stand over the pieces, or else those under them.
    fn marks(&self, badges: bool) -> String {
        let marks = self.diagram.marks.iter();
        let marks = marks.filter(|(_, mark)| shapes::badge(*mark).is_some() == badges);
        let size = self.layout.size.min(17.0);
        let draw = |&(cell, mark): &(Cell, Mark)| match self.centre(cell) {
            // In the corner, a badge leaves the piece to be seen.
            (x, y) if badges && self.diagram.piece_at(cell).is_some() => {
                draw_mark(mark, (x + size * 0.3, y - size * 0.3), size * 0.7)
            }
            centre => draw_mark(mark, centre, size),
        };
        marks.map(draw).collect()
    }

    fn arrows(&self) -> String {
        let arrow = |&(from, to): &(Cell, Cell)| {
            let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
            let angle = (to_y - y).atan2(to_x - x).to_degrees();
            let tip = (to_y - y).hypot(to_x - x) - self.layout.size * 0.35;
            format!(
                "<path d='M{tip:.1} 0l-6-4v3H0v2H{:.1}v3z' fill='{BLUE}' \
                 transform='translate({x} {y})rotate({angle:.1})'/>",
                tip - 6.0
            )
        };
        self.diagram.arrows.iter().map(arrow).collect()
    }

    fn pieces(&self) -> String {
        // A piece alone has the room to be larger than a small cell.
        let size = if self.diagram.pieces.len() == 1 { SQUARES.size } else { self.layout.size };
        let pieces = self.diagram.pieces.iter().map(|&(cell, piece)| {
            let place = place(self.centre(cell), size);
            format!("<use href='#{}' {place} {}/>", piece.role.letter(), shapes::paint(piece.side))
        });
        format!("<g stroke='#111'>{}</g>", pieces.collect::<String>())
    }

    fn legend(&self) -> String {
        let marks = self.diagram.legend();
        let x = self.layout.width + 10.0;
        let top = (HEIGHT - LEGEND_LINE * (marks.len() as f32 - 1.0)) / 2.0;
        let entry = |(index, &mark): (usize, &Mark)| {
            let y = top + LEGEND_LINE * index as f32;
            let sample = match shapes::badge(mark) {
                Some(_) => draw_mark(mark, (x, y), 15.0),
                None => format!(
                    "<g {}>{}{}</g>",
                    place((x, y), 13.0 * BOX / self.layout.size),
                    cell_at((0.0, 0.0), " fill='#f3e0bf'"),
                    draw_mark(mark, (0.0, 0.0), 0.0)
                ),
            };
            let style = " font-size='11' fill='#f1ece4' text-anchor='start'";
            sample + &text((x + 12.0, y + 4.0), style, mark.meaning())
        };
        marks.iter().enumerate().map(entry).collect()
    }
}

fn draw_mark(mark: Mark, centre: Point, size: f32) -> String {
    let badge = format!("<use href='#{}' {}/>", mark.meaning(), place(centre, size));
    match mark {
        Mark::Asked => cell_at(centre, &format!(" fill='none' stroke='{BLUE}'")),
        Mark::Moved | Mark::Key => cell_at(centre, " fill='#b5d334' opacity='.7'"),
        Mark::Step(number) => {
            let style = " font-size='9' font-weight='bold' fill='#fff'";
            badge + &text((centre.0, centre.1 + 3.2), style, &number.to_string())
        }
        _ => badge,
    }
}

/// The attribute that puts a shape at a point, `size` pixels wide.
fn place((x, y): Point, size: f32) -> String {
    format!("transform='translate({} {})scale({})'", short(x), short(y), short(size / BOX))
}

fn cell_at((x, y): Point, style: &str) -> String {
    format!("<use href='#c' x='{x}' y='{y}'{style}/>")
}

/// The words are always our own, so they need no escaping.
fn text((x, y): Point, style: &str, words: &str) -> String {
    format!("<text x='{}' y='{}'{style}>{words}</text>", short(x), short(y))
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
