//! Tables: in Markdown, HTML or Gherkin, with bars between their columns, and CSV or TSV.

use super::field::Field;
use super::keys::{FieldRole, Fields, role};
use super::record;
use crate::read::foreign::arguments::Arguments;
use crate::read::foreign::doubt::Doubt;
use crate::read::foreign::example::{Example, Ledger, Shape};
use crate::read::foreign::tree::{Cursor, NodeKind, Tree};
use crate::read::foreign::value;
use crate::text::{Span, line_start};

const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];
const QUESTION_ROLES: [FieldRole; 4] =
    [FieldRole::Start, FieldRole::Input, FieldRole::Fen, FieldRole::Position];
const MAX_COLUMNS: usize = 64;

struct Header {
    delimiter: u8,
    headings: Vec<Span>,
    names_answer: bool,
    /// The table is the whole file, so an empty line does not end it.
    is_file: bool,
    /// Only its place on the first line makes it a header, so it may be a title with a comma in it.
    is_guess: bool,
}

pub fn read<'a>(tree: &'a Tree<'a>, fields: &Fields, ledger: &mut Ledger) {
    let mut header: Option<Header> = None;
    let mut at = tree.start();
    let mut follows_bars = false;
    while !at.is_empty() {
        let line = at.line();
        let has_bars = line
            .siblings()
            .any(|at| at.is_mark("|") && !at.next().is_mark("|") && !at.back().is_mark("|"));
        let follows_gap = at.back().kind() != NodeKind::Break;
        let is_html =
            |header: &Header| header.delimiter == b'|' && line.final_node().text().len() > 1;
        header.take_if(|it| {
            follows_gap && !it.is_file && !is_html(it) || it.delimiter == b'|' && !has_bars
        });
        if has_bars {
            header.take_if(|it| it.is_guess && !it.has_row(line));
        }
        let is_rule = line.nodes().all(|at| {
            at.is_mark("|-:+=") || matches!(at.kind(), NodeKind::Equals | NodeKind::Comment)
        });
        // What was taken for the header of a file may be a title above it.
        if header.as_ref().is_some_and(|it| it.is_file)
            && let Some(lower) = Header::read(line, fields).filter(|it| it.delimiter != b'|')
        {
            header = Some(Header { is_file: true, ..lower });
        }
        match &header {
            _ if is_rule || ledger.has_any(line) => {}
            Some(header) if header.is_file && at.is_commented() => {}
            Some(header) => header.read_row(line, fields, ledger),
            None => {
                if !follows_bars || follows_gap {
                    header = Header::read(line, fields);
                }
                if header.is_none() && has_bars {
                    read_bare_row(line.with_open_list(), ledger);
                }
            }
        }
        follows_bars = has_bars && (!is_rule || follows_bars);
        at = at.next_line();
    }
}

/// The columns of a line, empty ones among them.
fn columns(line: Cursor<'_>, delimiter: u8) -> Vec<Cursor<'_>> {
    if delimiter != b'\t' {
        let line = if delimiter == b'|' { line.past(&["|"]) } else { line };
        return line.split(delimiter).take(MAX_COLUMNS).collect();
    }
    let text = line.source();
    let (mut columns, mut start, mut offset) =
        (Vec::new(), line, line_start(text, line.span().start()));
    for at in line.siblings() {
        for _ in text[offset..at.span().start()].matches('\t').take(MAX_COLUMNS) {
            columns.push(start.until(at));
            start = at;
        }
        offset = at.onward().partner().span().end();
    }
    columns.push(start);
    columns
}

impl Header {
    /// Any line of words between bars is a header. With other delimiters, it has to name a question and an answer.
    fn read(line: Cursor<'_>, fields: &Fields) -> Option<Self> {
        let is_data = |at: Cursor<'_>| at.is_cell() || at.is_fen() || at.is_mark("=");
        if line.size() > 200 || line.nodes().any(is_data) || !line.nodes().any(|at| at.is_word()) {
            return None;
        }
        let has = |delimiter: &u8| {
            line.nodes().any(|at| at.kind() == NodeKind::Mark(*delimiter))
                || line.extent().of(line.source()).contains(char::from(*delimiter))
        };
        DELIMITERS.into_iter().filter(has).find_map(|delimiter| {
            let heading = |column: Cursor<'_>| match column.unquoted() {
                words if words.is_empty() => Span::default(),
                words => words.extent(),
            };
            let headings: Vec<_> = columns(line, delimiter).into_iter().map(heading).collect();
            let roles =
                || headings.iter().filter_map(|heading| role(heading.of(line.source()), fields));
            let names_answer = roles().any(|role| matches!(role, FieldRole::Answer(_)));
            let is_known = names_answer && roles().any(|role| QUESTION_ROLES.contains(&role));
            let is_file = delimiter != b'|'
                && line.onward().earlier().all(|at| at.is_commented() || at.is_line_end());
            let is_guess = delimiter != b'|' && !is_known;
            if headings.len() < 2 || is_guess && !(is_file && line.index == 0) {
                return None;
            }
            Some(Self { delimiter, headings, names_answer, is_file, is_guess })
        })
    }

    /// Whether a line with bars in it is one of this table's rows, and not of a table of its own.
    fn has_row(&self, line: Cursor<'_>) -> bool {
        !line.is_mark("|") && columns(line, self.delimiter).len() > 1
    }

    fn read_row(&self, line: Cursor<'_>, fields: &Fields, ledger: &mut Ledger) {
        let mut columns = columns(line, self.delimiter);
        let width = self.headings.len();
        // A list in the last column runs on over the delimiters in it.
        if self.delimiter != b'|' && columns.len() > width {
            columns[width - 1] = columns[width - 1].until(line.beyond());
        }
        let keyed: Vec<_> =
            self.headings.iter().zip(columns).map(|(&key, value)| Field { key, value }).collect();
        let before = ledger.examples.len();
        record::read(line, &keyed, Arguments::default(), fields, ledger);
        for answer in ledger.examples[before..].iter_mut().flat_map(|example| &mut example.answer) {
            if self.delimiter == b',' && !answer.plain.contains(['"', ',']) {
                answer.delimiter = Some(" ".into());
            }
        }
        let names_cell = line.nodes().any(|at| at.is_cell() || at.is_fen());
        if ledger.examples.len() == before && names_cell && self.names_answer {
            ledger.add_unknown(line, Doubt::NoAnswer);
        }
    }
}

/// A row with no header above it: the question, the answer, and then only remarks.
fn read_bare_row(line: Cursor<'_>, ledger: &mut Ledger) {
    let columns = columns(line, b'|');
    let Some(place) = columns.iter().rposition(|&column| value::whole(column).is_some()) else {
        return;
    };
    let Some(arguments) = Arguments::strictly(line.until(columns[place])) else { return };
    let answer = value::whole(columns[place]).filter(|answer| !answer.is_lone_cell() || place == 1);
    if answer.is_some() && arguments.has_place() && arguments.labels().count() <= 2 {
        ledger.add(line, Example::new(Shape::Row, line.extent(), arguments, answer));
    }
}
