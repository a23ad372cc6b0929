//! An input and its output under labels, with one case or several.

use crate::read::foreign::arguments::{Arguments, MAX_NODES};
use crate::read::foreign::doubt::Doubt;
use crate::read::foreign::example::{Example, Ledger, Shape};
use crate::read::foreign::label::{
    SampleLabel, after_label, after_output_label, is_dressing, label_of,
};
use crate::read::foreign::literal::integer;
use crate::read::foreign::tree::{Cursor, NodeKind, Tree};
use crate::read::foreign::value::{self, Written};

pub fn read<'a>(tree: &'a Tree<'a>, ledger: &mut Ledger) {
    at_each_label(tree, ledger, read_sample);
}

/// Comes after all other readers, since what stands under a lone label may be an example by itself.
pub fn count_orphans<'a>(tree: &'a Tree<'a>, ledger: &mut Ledger) {
    at_each_label(tree, ledger, count_orphan);
}

fn at_each_label<'a>(
    tree: &'a Tree<'a>,
    ledger: &mut Ledger,
    read: impl Fn(Cursor<'a>, &mut Ledger) -> Option<Cursor<'a>>,
) {
    let mut at = tree.start();
    while !at.is_empty() {
        let may_be_label = at.is_word()
            && !ledger.has(at)
            && !at.next().is_quote()
            && label_of(at.text()).is_some();
        let end = if may_be_label { read(at, ledger) } else { None };
        at = end.unwrap_or(at.next()).afresh();
    }
}

/// A label with a cell or an answer after it, whose partner is missing.
fn count_orphan<'a>(label: Cursor<'a>, ledger: &mut Ledger) -> Option<Cursor<'a>> {
    let is_leading = label.starts_line() || label.back().starts_line() && is_dressing(label.back());
    let (content, doubt) = if let Some(input) = after_label(label, SampleLabel::Input) {
        let line = input.over_lines().line();
        if line.size() >= 16 || !Arguments::of(line).has_place() {
            return None;
        }
        (line, Doubt::NoAnswer)
    } else {
        let line = after_output_label(label)?.over_lines().line();
        let is_set_off = label.next().is_mark(":") || label.next().is_line_end();
        if !is_set_off || value::whole(line).is_none() {
            return None;
        }
        (line, Doubt::NoInput)
    };
    let run = label.until(content.beyond());
    if !is_leading || ledger.has_any(run) {
        return None;
    }
    ledger.add_unknown(run, doubt);
    Some(run.beyond())
}

/// The lines of an input, and the content of the output after it.
fn input_lines(start: Cursor<'_>) -> Option<(Vec<Cursor<'_>>, Cursor<'_>)> {
    let (mut lines, mut at, mut strange) = (Vec::new(), start.over_lines(), 0);
    loop {
        let line = at.line();
        let output = line
            .nodes()
            .take(MAX_NODES * 8)
            .find_map(|at| Some((at, after_output_label(at.onward())?)));
        let line = output.map_or(line, |(label, _)| line.until(label));
        let is_idle = |at: Cursor<'_>| at.is_mark(",;\"") || at.is_arrow();
        let line =
            line.until(line.nodes().filter(|&at| !is_idle(at)).last().map_or(line, Cursor::next));
        let is_data = line.nodes().any(|at| {
            matches!(at.kind(), NodeKind::Cell | NodeKind::Number | NodeKind::Fen) || at.is_string()
        });
        let given = Arguments::of(line);
        if is_data
            || lines.is_empty() && !line.is_empty()
            || given.piece.is_some() && line.size() < 5
        {
            lines.push(line);
        }
        strange += usize::from(given.has_unknown || line.is_empty());
        if let Some((_, content)) = output {
            return Some((lines, content));
        }
        at = at.next_line();
        if strange > 3
            || at.kind() == NodeKind::Wall
            || at.line().nodes().take(4).any(|at| after_label(at, SampleLabel::Input).is_some())
        {
            return None;
        }
    }
}

/// The lines of an output that each hold an answer.
fn output_lines(start: Cursor<'_>) -> Vec<(Cursor<'_>, Written)> {
    let mut lines: Vec<(Cursor<'_>, Written)> = Vec::new();
    let mut at = start.over_lines();
    loop {
        let mut line = at.line();
        if line.is(&["case"])
            && let Some(colon) = at.nodes().take(5).find(|at| at.is_mark(":"))
        {
            line = colon.next().afresh().line();
        }
        line = line.without_final("\"");
        let Some(answer) = value::whole(line) else { return lines };
        // A path may follow a distance.
        if line.nodes().any(|at| at.is_arrow())
            && lines.last().is_some_and(|(last, _)| last.is_number())
        {
            return lines;
        }
        lines.push((line, answer));
        if line.beyond().kind() != NodeKind::Break {
            return lines;
        }
        at = line.beyond().over_lines();
    }
}

fn read_sample<'a>(label: Cursor<'a>, ledger: &mut Ledger) -> Option<Cursor<'a>> {
    let (mut inputs, output) = input_lines(after_label(label, SampleLabel::Input)?)?;
    let question = label.until(output);
    if ledger.has_any(question) {
        return None;
    }
    // Sentences that repeat their input have been read.
    if ledger.has(output.over_lines()) {
        ledger.take(question);
        return Some(output);
    }
    let outputs = output_lines(output);
    let count = inputs.first().and_then(|&first| integer(first)).filter(|(_, end)| end.is_empty());
    let is_counted = inputs.len() > 1
        && count.is_some_and(|(count, _)| {
            count + 1 == inputs.len() as i64 || outputs.len() > 1 && count == outputs.len() as i64
        });
    if is_counted {
        inputs.remove(0);
    }
    let lists = outputs.iter().filter(|(_, answer)| answer.is_list()).count();
    let is_one_list = lists == outputs.len()
        && outputs.iter().all(|(_, answer)| answer.is_lone_cell())
        || lists > 0 && inputs.len() != outputs.len();
    let is_several = inputs.len() > 1
        && !outputs.is_empty()
        && (is_counted || outputs.len() > 1 && !is_one_list);
    if is_several {
        let end = outputs.last()?.0.beyond();
        add_cases(&inputs, outputs, ledger);
        ledger.take(label.until(end));
        return Some(end);
    }
    let (answer, end) = match &outputs[..] {
        [] => value::stated(output.over_lines()),
        [(line, answer)] if !line.beyond().next().is(&["or"]) => {
            (Some(answer.clone()), line.beyond())
        }
        [(first, _), .., (last, _)] => (value::whole(first.until(last.beyond())), last.beyond()),
        [(line, _)] => (None, line.beyond()),
    };
    let run = label.until(end);
    let example = case(&inputs, run, answer);
    // A statement describes its input and output under the same headings.
    let is_described = example.arguments.has_unknown && example.answer.is_err();
    if example.arguments.is_empty() && example.arguments.size.is_none() || is_described {
        example.answer.ok()?;
        ledger.add_unknown(run, Doubt::NoInput);
    } else {
        ledger.add(run, example);
    }
    Some(end)
}

fn case(inputs: &[Cursor<'_>], run: Cursor<'_>, answer: Option<Written>) -> Example {
    let mut arguments = Arguments::default();
    inputs.iter().take(MAX_NODES).for_each(|&line| arguments.add(line));
    Example::new(Shape::Labels, run.trim().extent(), arguments, answer)
}

/// Pairs each case, of one line or of several, with its line of the output.
fn add_cases(inputs: &[Cursor<'_>], outputs: Vec<(Cursor<'_>, Written)>, ledger: &mut Ledger) {
    let (cases, answers) = (inputs.len(), outputs.len());
    let has_one_cell = |line: &Cursor<'_>| Arguments::of(*line).labels().count() < 2;
    let lines =
        if cases % answers == 0 && inputs.iter().all(has_one_cell) { cases / answers } else { 1 };
    if cases != lines * answers {
        // Which answer is missing, and so which case each belongs to, is not known.
        let last = outputs[answers - 1].0;
        let mut example = case(&inputs[..1], last, Some(outputs[0].1.clone()));
        example.miscount = Some((cases, answers));
        return ledger.add(last, example);
    }
    for (input, (line, answer)) in inputs.chunks(lines).zip(outputs) {
        ledger.add(line, case(input, line, Some(answer)));
    }
}
