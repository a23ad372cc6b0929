//! A board as an SVG image. It has a background of its own, so it reads the same in any theme.

use super::diagram::{Diagram, Mark};
use super::shapes::{self, BLUE, BOX, RED};
use super::view::View;
use crate::engine::{Role, Shade};
use crate::grid::Coord;

/// In pixels. With the words, it has to fit a hover of 250.
const HEIGHT: f32 = 178.0;
/// The height that also leaves room for a diagnostic and its quick fixes. A position needs more.
const COMPACT_HEIGHT: f32 = 152.0;
const LEGEND_WIDTH: f32 = 84.0;
const LEGEND_LINE: f32 = 20.0;

/// The side of a board of squares, and the most that one cell of a small board takes.
const BOARD_SIDE: f32 = 160.0;
const LARGEST_CELL: f32 = 32.0;
/// The least size of a lone piece, where cells are smaller.
const LONE_PIECE: f32 = 20.0;
/// The width of a character of a coordinate.
const DIGIT: f32 = 5.2;

type Point = (f32, f32);

/// Where a board's cells go, in pixels.
struct Layout {
    /// The centre of the lowest corner that is shown.
    origin: Point,
    /// One step on the grid.
    step: Point,
    /// A cell's height.
    size: f32,
    /// The path of a cell, from its centre.
    outline: String,
    /// The board's width, with its coordinates.
    width: f32,
}

impl Layout {
    fn of(view: &View) -> Self {
        if view.diagram.grid.shape().is_hexagonal() {
            let outline = "m-4.3-7.25h8.6l4.4 7.25-4.4 7.25h-8.6l-4.4-7.25z".into();
            return Self {
                origin: (25.0, 158.5),
                step: (13.0, 7.25),
                size: 14.5,
                outline,
                width: 180.0,
            };
        }
        let (files, ranks) = (view.bounds.width() as f32, view.bounds.height() as f32);
        let size = (BOARD_SIDE / files.max(ranks)).floor().min(LARGEST_CELL);
        let names = view.coordinates().into_iter().filter(|label| label.step.x < 0);
        let margin =
            14.0 + DIGIT * (names.map(|label| label.text.len()).fold(2, usize::max) - 2) as f32;
        let half = size / 2.0;
        Self {
            origin: (margin + half, 5.0 + (BOARD_SIDE + ranks * size) / 2.0 - half),
            step: (size, size),
            size,
            outline: format!("m-{half}-{half}h{size}v{size}h-{size}z"),
            width: margin + files * size + 5.0,
        }
    }
}

impl Diagram {
    pub fn svg(&self) -> String {
        let view = &View::of(self);
        let (diagram, layout) = (&view.diagram, &Layout::of(view));
        let canvas = Canvas { diagram, view, layout };
        let width = layout.width + if diagram.marks.is_empty() { 0.0 } else { LEGEND_WIDTH };
        let layers = [
            canvas.definitions(),
            format!("<rect width='{width}' height='{HEIGHT}' rx='6' fill='#2f2b28'/>"),
            canvas.cells(),
            canvas.coordinates(),
            canvas.marks(Layer::UnderPieces),
            canvas.arrows(),
            canvas.pieces(),
            canvas.marks(Layer::OverPieces),
            canvas.broken_step(),
            canvas.legend(),
        ];
        let shown_height = if diagram.pieces.len() > 1 || diagram.arrows.len() > 8 {
            HEIGHT
        } else {
            COMPACT_HEIGHT
        };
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
    view: &'a View,
    layout: &'a Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    UnderPieces,
    OverPieces,
}

impl Canvas<'_> {
    fn centre(&self, cell: Coord) -> Point {
        let (Layout { origin, step, .. }, Coord { x, y }) =
            (self.layout, cell - self.view.bounds.min);
        (origin.0 + step.0 * x as f32, origin.1 - step.1 * y as f32)
    }

    /// Only the shapes that are used, each once.
    fn definitions(&self) -> String {
        let is_used =
            |role: &Role| self.diagram.pieces.iter().any(|(_, it)| it.role == Some(*role));
        let pieces = Role::ALL.into_iter().filter(is_used).map(shapes::piece);
        let badges = self.diagram.legend().into_iter().filter_map(|mark| {
            shapes::badge(mark).map(|shape| format!("<g id='{}'>{shape}</g>", mark.meaning()))
        });
        let cell = format!("<path id='c' d='M0 0{}'/>", self.layout.outline);
        format!("<defs>{cell}{}</defs>", pieces.chain(badges).collect::<String>())
    }

    fn cells(&self) -> String {
        let group = |shade: Shade| {
            let shape = self.diagram.grid.shape();
            let cells = self.view.cells().filter(|&cell| shape.shade(cell) == shade);
            let cells: String = cells.map(|cell| cell_at(self.centre(cell), "")).collect();
            let (fill, edge) = match (self.diagram.shaded, shade) {
                (false, _) => ("#d8d4cc", "#777"),
                (true, Shade::Light) => ("#f3e0bf", "#f3e0bf"),
                (true, Shade::Medium) => ("#dab78a", "#dab78a"),
                (true, Shade::Dark) => ("#b98b5e", "#b98b5e"),
            };
            // Without an edge, the background shows between two slanting sides.
            let has_edge = shape.is_hexagonal() || !self.diagram.shaded;
            let edge = if has_edge { edge } else { "none" };
            format!("<g fill='{fill}' stroke='{edge}' stroke-width='.6'>{cells}</g>")
        };
        Shade::ALL.map(group).concat()
    }

    fn coordinates(&self) -> String {
        let Layout { step, size, .. } = self.layout;
        let coordinates = self.view.coordinates();
        let files = coordinates.iter().filter(|label| label.step.x == 0);
        let longest = files.map(|label| label.text.len()).max().unwrap_or(1);
        // Long names of files stand only under every so many of them.
        let every = ((DIGIT * longest as f32 + 2.0) / step.0).ceil() as i64;
        let has_room = |x: i64| (x - self.view.bounds.min.x) % every == every / 2;
        let shown = coordinates.iter().filter(|label| label.step.x != 0 || has_room(label.cell.x));
        let labels = shown.map(|label| {
            let (x, y) = self.centre(label.cell);
            let (right, up) = (label.step.x as f32, label.step.y as f32);
            // A fixed distance from the cell's edge, as a share of the way to the next cell.
            let half_width = 7.0 + DIGIT * label.text.len().saturating_sub(2) as f32 / 2.0;
            let share = (size / 2.0 + if right == 0.0 { 5.5 } else { half_width }) / size;
            text((x + right * step.0 * share, y - up * step.1 * share + 3.2), "", &label.text)
        });
        format!("<g font-size='9' fill='#cfc8bd'>{}</g>", labels.collect::<String>())
    }

    fn marks(&self, layer: Layer) -> String {
        let badges = layer == Layer::OverPieces;
        let marks = self.diagram.marks.iter();
        let marks = marks.filter(|(_, mark)| shapes::badge(*mark).is_some() == badges);
        let size = self.layout.size.min(17.0);
        let draw = |&(cell, mark): &(Coord, Mark)| match self.centre(cell) {
            // In the corner, a badge leaves the piece to be seen.
            (x, y) if badges && self.diagram.piece_at(cell).is_some() => {
                draw_mark(mark, (x + size * 0.3, y - size * 0.3), size * 0.7)
            }
            centre => draw_mark(mark, centre, size),
        };
        marks.map(draw).collect()
    }

    fn arrows(&self) -> String {
        self.diagram.arrows.iter().map(|&step| self.arrow(step, BLUE)).collect()
    }

    fn broken_step(&self) -> String {
        self.diagram.broken.map(|step| self.arrow(step, RED)).unwrap_or_default()
    }

    fn arrow(&self, (from, to): (Coord, Coord), colour: &str) -> String {
        let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
        let angle = (to_y - y).atan2(to_x - x).to_degrees();
        let tip = (to_y - y).hypot(to_x - x) - self.layout.size.min(LONE_PIECE) * 0.35;
        format!(
            "<path d='M{tip:.1} 0l-6-4v3H0v2H{:.1}v3z' fill='{colour}' \
             transform='translate({x} {y})rotate({angle:.1})'/>",
            tip - 6.0
        )
    }

    fn pieces(&self) -> String {
        let is_alone = self.diagram.pieces.len() == 1 && self.diagram.arrows.len() <= 8;
        let size = if is_alone { self.layout.size.max(LONE_PIECE) } else { self.layout.size };
        let pieces = self.diagram.pieces.iter().map(|&(cell, piece)| {
            let (place, paint) = (place(self.centre(cell), size), shapes::paint(piece.side));
            match piece.role {
                Some(role) => format!("<use href='#{}' {place} {paint}/>", role.letter()),
                None => format!("<g {place} {paint}>{}</g>", shapes::token(piece.letter)),
            }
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
        Mark::Blocked => cell_at(centre, " fill='#4a4541' stroke='#8d857b' stroke-width='.6'"),
        Mark::Asked => cell_at(centre, &format!(" fill='none' stroke='{BLUE}'")),
        Mark::Moved | Mark::Key => cell_at(centre, " fill='#b5d334' opacity='.7'"),
        Mark::Step(number) => {
            // There is room only for the last two digits.
            let digits =
                if number < 100 { number.to_string() } else { format!("{:02}", number % 100) };
            let height = short((size * 0.65).min(9.0));
            let style = format!(" font-size='{height}' font-weight='bold' fill='#fff'");
            badge + &text((centre.0, centre.1 + height * 0.356), &style, &digits)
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
