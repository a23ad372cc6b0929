//! The result of a call, as far as an expression has sorted, counted or searched it.

use crate::read::foreign::arguments::Arguments;
use crate::read::foreign::example::{Source, View};
use crate::read::foreign::tree::Cursor;
use crate::read::foreign::value::{self, Written};
use crate::text::Span;

/// An expression that stands for the result of a call.
#[derive(Clone)]
pub struct CallResult<'a> {
    pub run: Cursor<'a>,
    pub source: Source,
    pub arguments: Arguments,
    pub view: View,
    /// What the result is searched for.
    pub sought: Option<Written>,
    pub in_any_order: bool,
    /// The call itself, where the run is a variable that holds its result.
    pub origin: Option<Cursor<'a>>,
    /// A variable that it depends on, and that may have changed.
    pub changed: Option<Span>,
}

impl CallResult<'_> {
    pub fn search(&mut self, sought: Written, view: View) {
        (self.sought, self.view) = (Some(sought), view);
    }

    /// Takes the `"c3" in` or `"c3" not in` before it.
    pub fn take_membership(&mut self) -> Option<()> {
        let word = self.run.back();
        if !word.is(&["in"]) || self.view != View::Whole {
            return None;
        }
        let (end, view) = if word.back().is(&["not"]) {
            (word.back(), View::Lacks)
        } else {
            (word, View::Includes)
        };
        let item = end.before();
        if !item.is_open() {
            return None;
        }
        self.search(value::whole(item.until(end))?, view);
        self.run = item.until(self.run.beyond());
        Some(())
    }
}
