//! The words that patterns are written in.

use super::atom::Kind;

/// A part of a pattern that is more than a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Kind(Kind),
    /// Looks at the surroundings, and takes nothing.
    Test(Test),
    /// An optional end of line.
    Wrap,
    Newline,
    /// A function and its arguments.
    Call,
    /// A function whose arguments were given before.
    Function,
    Cell,
    /// With `true`, over several lines.
    Arguments(bool),
    /// The arguments are in quotes, as code writes them.
    Literal,
    /// With `true`, over several lines.
    Answer(bool),
    /// An answer that could not be mistaken for more arguments.
    Value,
    /// The assertion's name is the answer.
    Implied(bool),
    /// The bracket that opens a row, rather than a call.
    Tuple,
    /// A comma and a test's description.
    Note,
    Partial,
    Unread,
    AnyOrder,
}

/// A condition on the surroundings. [`super::context`] has each one.
#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    LineStart,
    LineEnd,
    Quoted,
    Alone,
    End,
    Last,
    Asserted,
    Entry,
    NextEntry,
    LastLine,
    LastColumn,
    Damaged,
    Outside,
}

impl Slot {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "ARROW" => Self::Kind(Kind::Arrow),
            "BAR" => Self::Kind(Kind::Mark(b'|')),
            "BREAK" => Self::Kind(Kind::Break),
            "CLOSE" => Self::Kind(Kind::Close),
            "COMMENT" => Self::Kind(Kind::Comment),
            "NUMBER" => Self::Kind(Kind::Number),
            "PROMPT" => Self::Kind(Kind::Prompt),
            "WORD" => Self::Kind(Kind::Word),
            "^" => Self::Test(Test::LineStart),
            "$" => Self::Test(Test::LineEnd),
            "QUOTED" => Self::Test(Test::Quoted),
            "ALONE" => Self::Test(Test::Alone),
            "END" => Self::Test(Test::End),
            "LAST" => Self::Test(Test::Last),
            "ASSERTED" => Self::Test(Test::Asserted),
            "ENTRY" => Self::Test(Test::Entry),
            "NEXT_ENTRY" => Self::Test(Test::NextEntry),
            "LAST_LINE" => Self::Test(Test::LastLine),
            "LAST_COLUMN" => Self::Test(Test::LastColumn),
            "DAMAGED" => Self::Test(Test::Damaged),
            "OUTSIDE" => Self::Test(Test::Outside),
            "~" => Self::Wrap,
            "NEWLINE" => Self::Newline,
            "CALL" => Self::Call,
            "FUNCTION" => Self::Function,
            "CELL" => Self::Cell,
            "ARGUMENTS" => Self::Arguments(false),
            "LINES" => Self::Arguments(true),
            "LITERAL" => Self::Literal,
            "ANSWER" => Self::Answer(false),
            "LIST" => Self::Answer(true),
            "VALUE" => Self::Value,
            "YES" => Self::Implied(true),
            "NO" => Self::Implied(false),
            "TUPLE" => Self::Tuple,
            "NOTE" => Self::Note,
            "PARTIAL" => Self::Partial,
            "UNREAD" => Self::Unread,
            "ANY_ORDER" => Self::AnyOrder,
            _ => return None,
        })
    }
}
