//! Variables that stand for a literal or a call, within their block and until they are touched.

use rustc_hash::FxHashMap;

use super::result::CallResult;
use super::statement;
use crate::claim::Fixing;
use crate::read::foreign::arguments::{MAX_NODES, may_start_place};
use crate::read::foreign::tree::{Cursor, NodeKind};
use crate::read::foreign::value::{self, Written};
use crate::text::Span;

const DECLARERS: &[&str] = &["let", "const", "var", "val", "mut", "static"];

/// A name, and whether it stands in a comment, whose variables are not the code's.
type Variable<'a> = (&'a str, bool);

struct Binding<'a> {
    /// From the name to the end of the value.
    statement: Cursor<'a>,
    value: Cursor<'a>,
    result: Option<CallResult<'a>>,
    /// The index at which its braces close.
    block_end: usize,
    is_changed: bool,
}

#[derive(Default)]
pub struct Variables<'a> {
    bindings: FxHashMap<Variable<'a>, Binding<'a>>,
    /// The names in the order of their binding, with the indentation of its line.
    indented: Vec<(Variable<'a>, usize)>,
    indentation: usize,
    /// The variables that the example at hand has read.
    used: Vec<Variable<'a>>,
}

fn name_at(at: Cursor<'_>) -> Variable<'_> {
    (at.text(), at.is_commented())
}

impl<'a> Variables<'a> {
    /// Follows the blocks and the bindings. It has to see each node in turn.
    pub fn pass(&mut self, at: Cursor<'a>) {
        if at.starts_line() && !at.is_commented() {
            let before = &at.source()[..at.span().start()];
            self.indentation =
                before.bytes().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            while let Some((name, _)) = self.indented.pop_if(|(_, depth)| *depth > self.indentation)
            {
                self.bindings.remove(&name);
            }
        } else if at.is_mark("=") {
            self.bind(at);
        }
    }

    fn bind(&mut self, sign: Cursor<'a>) -> Option<()> {
        let parent = sign.parent();
        if parent.is_some_and(|parent| !parent.is_curly()) {
            return None;
        }
        let on_line = || sign.earlier().take_while(|at| !at.is_line_end() && !at.is_mark(";"));
        let annotated = on_line().find(|at| at.is_mark(":")).map(Cursor::back);
        let annotated = annotated.filter(|name| name.starts_line() || name.back().is(DECLARERS));
        let name = annotated.or_else(|| on_line().find(|at| !at.is_empty_bracket()))?;
        if !matches!(name.kind(), NodeKind::Word | NodeKind::Cell) || name.back().is_mark(".") {
            return None;
        }
        self.bindings.remove(&name_at(name));
        let first = sign.next().over_lines();
        let siblings = || first.siblings().take(200);
        let end = match siblings().find(|at| at.ends_statement()) {
            Some(end) => end,
            None => siblings().last().map(Cursor::after).filter(|end| end.is_empty())?,
        };
        let goes_on = end.kind() == NodeKind::Break && end.next().is_mark(".+?");
        if goes_on
            || name.back().is_mark(",")
            || on_line().any(|at| at.is(statement::CONDITIONS) || at.is(&["else", "for"]))
        {
            return None;
        }
        let block_end = parent.map_or(usize::MAX, |parent| parent.partner().index);
        let (statement, value) = (name.until(end), first.until(end));
        self.bindings.insert(
            name_at(name),
            Binding { statement, value, result: None, block_end, is_changed: false },
        );
        self.indented.push((name_at(name), self.indentation));
        Some(())
    }

    /// Notes a call if its result is all that the last binding holds, and says whether it is.
    pub fn bind_result(&mut self, subject: &CallResult<'a>) -> bool {
        let changed = self.changed().or(subject.changed);
        let Some(binding) = self.indented.last().and_then(|(name, _)| self.bindings.get_mut(name))
        else {
            return false;
        };
        let is_all = binding.value.range() == subject.run.range();
        if is_all {
            binding.result = Some(CallResult { changed, ..subject.clone() });
        }
        is_all
    }

    fn binding(&mut self, at: Cursor<'a>) -> Option<&mut Binding<'a>> {
        if self.bindings.is_empty()
            || !matches!(at.kind(), NodeKind::Word | NodeKind::Cell)
            || at.is_quoted()
            || at.back().is_mark(".")
        {
            return None;
        }
        let binding = self.bindings.get_mut(&name_at(at))?;
        (binding.statement.end..binding.block_end).contains(&at.index).then_some(binding)
    }

    /// Whether a run, or the value of a variable in it, could have a cell or a position.
    pub fn may_name_place(&self, run: Cursor<'a>) -> bool {
        let may_have = |run: Cursor<'_>| run.size() > MAX_NODES || run.nodes().any(may_start_place);
        let may_hold = |at: Cursor<'a>| {
            at.is_word() && self.bindings.get(&name_at(at)).is_some_and(|it| may_have(it.value))
        };
        may_have(run) || run.nodes().any(may_hold)
    }

    /// What a variable was set to.
    pub fn literal(&mut self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        if at.next().is_mark(".") || at.next().is_bracket() {
            return None;
        }
        let value = self.binding(at)?.value;
        self.used.push(name_at(at));
        Some(value)
    }

    /// The answer that fills a run, or that a variable in it holds.
    pub fn answer(&mut self, run: Cursor<'a>) -> Option<Written> {
        value::whole(run)
            .or_else(|| self.held(run).filter(|(_, end)| end.is_empty()).map(|(held, _)| held))
    }

    /// The answer that a variable holds, which may be sorted here, and what follows.
    pub fn held(&mut self, at: Cursor<'a>) -> Option<(Written, Cursor<'a>)> {
        let is_wrapped =
            at.is(&["sorted", "set"]) && at.next().is_bracket() && at.next().inside().size() == 1;
        let is_sorted =
            at.next().is_mark(".") && at.next().next().is(&["sort", "sorted", "toSorted"]);
        let (name, end) = match at {
            _ if is_wrapped => (at.next().next(), at.next().after()),
            _ if is_sorted => (at, at.next().next().next().after()),
            _ => (at, at.next()),
        };
        let held = value::whole(self.binding(name)?.value)?;
        self.used.push(name_at(name));
        // Its type may fix its length, and another assertion may share it.
        let held = Written { is_collected: held.is_collected || is_wrapped || is_sorted, ..held };
        Some((held.distrusted(Fixing::Unsafe), end))
    }

    /// The call whose result a variable holds.
    pub fn result(&mut self, at: Cursor<'a>) -> Option<CallResult<'a>> {
        if at.next().is_mark("=") {
            return None;
        }
        let result = self.binding(at)?.result.clone()?;
        self.used.push(name_at(at));
        Some(CallResult { run: at.until(at.next()), origin: Some(result.run), ..result })
    }

    /// Notes a use that is not understood, and so may change the variable.
    pub fn touch(&mut self, at: Cursor<'a>) {
        let Some(binding) = self.binding(at) else { return };
        let sorts = at.next().is_mark(".") && at.next().next().text().starts_with("sort")
            || at.back().back().is(&["sort", "Strings"]);
        if sorts && let Some(result) = &mut binding.result {
            result.in_any_order = true;
        }
        let is_constant = binding.result.is_none()
            && !at.text().contains(char::is_lowercase)
            && !binding.value.is_bracket();
        binding.is_changed |= !sorts && !is_constant && !statement::only_looks(at);
    }

    pub fn change(&mut self, at: Cursor<'a>) {
        if let Some(binding) = self.binding(at) {
            binding.is_changed = true;
        }
    }

    /// Notes that a call which claims nothing, as `play(board, "e4")`, may change the objects it is given.
    pub fn change_uses(&mut self) {
        for name in &self.used {
            if let Some(binding) = self.bindings.get_mut(name).filter(|it| !it.value.is_string()) {
                binding.is_changed = true;
            }
        }
    }

    pub fn forget_uses(&mut self) {
        self.used.clear();
    }

    fn used(&self) -> impl Iterator<Item = &Binding<'a>> {
        self.used.iter().filter_map(|name| self.bindings.get(name))
    }

    /// The statements that set the variables which were read.
    pub fn uses(&self) -> impl Iterator<Item = Cursor<'a>> {
        self.used().map(|binding| binding.statement)
    }

    /// The name of one among them that may have changed.
    pub fn changed(&self) -> Option<Span> {
        self.used().find(|binding| binding.is_changed).map(|binding| binding.statement.span())
    }
}
