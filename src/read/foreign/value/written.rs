//! An answer as a foreign text writes it.

use crate::answer::Value;
use crate::claim::Fixing;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Scalar(Value),
    /// It is said by the name of an assertion, as in `assertFalse`.
    Implied(Value),
    Empty,
    /// So many cells with letters.
    Cells(usize),
    /// Cells that are written as numbers or pairs, or a number in groups of digits.
    Numbers,
    Moves,
}

#[derive(Clone, Debug)]
pub struct Written {
    pub look: Look,
    pub span: Span,
    /// The text of that span with spaces for all markup, for the grammar of answers to read.
    pub plain: String,
    /// The cells that are written in two parts.
    pub splits: Vec<Span>,
    pub is_bracketed: bool,
    /// The list is sorted, or made a set, before it is compared.
    pub is_collected: bool,
    pub fixing: Fixing,
    /// What has to stand between two items, where a comma would break the syntax.
    pub delimiter: Option<String>,
}

impl Written {
    pub fn new(look: Look, span: Span) -> Self {
        let fixing = if matches!(look, Look::Implied(_)) { Fixing::Never } else { Fixing::Safe };
        let (plain, splits, delimiter) = Default::default();
        Self {
            look,
            span,
            plain,
            splits,
            is_bracketed: false,
            is_collected: false,
            fixing,
            delimiter,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.look, Look::Cells(_) | Look::Numbers | Look::Empty)
    }

    pub fn is_lone_cell(&self) -> bool {
        self.look == Look::Cells(1) && !self.is_bracketed
    }

    /// How far a fix is trusted, if something outside the answer allows no more than `most`.
    pub fn fixing_within(&self, most: Fixing) -> Fixing {
        if self.fixing == Fixing::Never || most == Fixing::Safe { self.fixing } else { most }
    }

    /// Lowers the trust in a fix.
    pub fn distrusted(self, most: Fixing) -> Self {
        Self { fixing: self.fixing_within(most), ..self }
    }
}
