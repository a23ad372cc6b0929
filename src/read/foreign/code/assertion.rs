//! The assertions and matchers of test libraries, known by the words in their names.

use crate::answer::Value;
use crate::read::foreign::name::{is_listed, words_of};
use crate::read::foreign::tree::Cursor;
use crate::text::is_among;

/// What an assertion says of its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// With one argument it is true, and with two they are equal.
    Plain,
    Equal,
    SameItems,
    Contains,
    Length,
    Is(Value),
    /// It hands the subject to a matcher, as `expect` does.
    Matches,
}

/// The words that make a name an assertion's. Those that follow them say which.
const VERBS: &[&str] =
    &["assert", "xctassert", "expect", "require", "check", "should", "must", "verify"];
/// Words that never change what is tested.
const FILLERS: &str = "all are array at be deep deeply eventually has have is iterable list sequence \
    set strict strictly test that to tuple with";
/// The other words, run together.
const TESTS: &[(Test, &str)] = &[
    (Test::Equal, "eq eql equal equals same similar containsexactly orderedmembers"),
    (Test::SameItems, "countequal itemsequal equivalent elementsmatch members samemembers match"),
    (Test::SameItems, "containsexactlyinanyorder containsinanyorder containsonly containexactly"),
    (
        Test::SameItems,
        "unorderedelements containexactlyinanyorder equalscanonicalizing includesamemembers",
    ),
    (Test::Contains, "contain contains containequal include includes includemembers item items in"),
    (Test::Length, "len length lengthof size count"),
    (Test::Is(Value::Truth(true)), "true truthy ok"),
    (Test::Is(Value::Truth(false)), "false falsy falsey nok refute"),
    (Test::Is(Value::Nothing), "empty null none nil"),
];
/// These show what they are given, and claim nothing of it.
const PRINTERS: &[&str] = &["print", "println", "println!", "log", "puts", "p", "say", "WriteLine"];

/// The words of an assertion's name or of a chain of matchers.
#[derive(Default)]
pub struct Phrase {
    key: String,
    has_verb: bool,
    pub is_negated: bool,
}

impl Phrase {
    fn add(&mut self, name: &str) {
        for word in words_of(name).take(12).map(str::to_ascii_lowercase) {
            match &*word {
                "not" | "doesnt" => self.is_negated = !self.is_negated,
                "does" => {}
                verb if VERBS.contains(&verb) => self.has_verb = true,
                filler if is_listed(filler, FILLERS) => {}
                other => self.key += other,
            }
        }
    }

    /// What it tests, if that is known.
    pub fn test(&self) -> Option<Test> {
        if self.key.is_empty() {
            return Some(Test::Plain);
        }
        TESTS.iter().find(|(_, keys)| is_listed(&self.key, keys)).map(|row| row.0)
    }
}

pub fn is_assertion(name: &str) -> bool {
    let first = words_of(name).next().unwrap_or_default();
    let is_verb = is_among(first, VERBS);
    // `check_colour` is a function under test.
    is_verb && (!first.eq_ignore_ascii_case("check") || named(name).is_some())
        || matches!(name, "is" | "is_deeply" | "isnt" | "ok" | "nok" | "refute")
}

pub fn is_printer(name: Cursor<'_>) -> bool {
    name.is(PRINTERS)
}

fn named(name: &str) -> Option<(Test, Phrase)> {
    let mut phrase = Phrase::default();
    phrase.add(name);
    Some((phrase.test()?, phrase))
}

/// What the function of this name tests, and whether it denies that.
pub fn function(name: Cursor<'_>) -> Option<(Test, bool)> {
    if !name.is_word() {
        return None;
    }
    let (test, phrase) = named(name.text())?;
    let owner = name.back().back();
    let has_owner = name.back().is_mark(".")
        && (owner.is(&["t"]) || words_of(owner.text()).any(|word| is_among(word, VERBS)));
    let is_known = phrase.has_verb
        || has_owner
        || is_assertion(name.text())
        || test == Test::Equal && phrase.key.starts_with("equal");
    let test = match test {
        _ if !is_known => return None,
        Test::Plain if name.is(&["expect", "assertThat", "assert_that", "that"]) => Test::Matches,
        Test::Plain if words_of(name.text()).any(|word| word.eq_ignore_ascii_case("is")) => {
            Test::Equal
        }
        test => test,
    };
    Some((test, phrase.is_negated))
}

/// Whether a function takes the result of a call, and is not itself under test.
pub fn takes_subject(name: Cursor<'_>) -> bool {
    // `check("a1", 2)` is as often a helper that calls the function under test.
    is_printer(name)
        || (is_assertion(name.text()) || function(name).is_some()) && !name.is(&["check"])
        || name.is(&["it", "test", "describe"])
        || name.back().is_mark(".") && named(name.text()).is_some()
}

/// A chain such as `.to.have.members([…])`, `.to eq 2` or `Is.EqualTo(2)`.
pub struct Matcher<'a> {
    pub phrase: Phrase,
    /// What stands in its brackets, or after it on its line.
    pub operand: Cursor<'a>,
    pub end: Cursor<'a>,
}

pub fn matcher(start: Cursor<'_>) -> Matcher<'_> {
    let (mut phrase, mut at, mut end) = (Phrase::default(), start, None);
    for _ in 0..24 {
        let link = at.skip_trivia();
        let is_known = |at: Cursor<'_>| at.is_word() && named(at.text()).is_some();
        if link.is_mark(".")
            && (phrase.key.is_empty() || !at.back().is(&[")"]) && !link.next().is(&["and"]))
        {
            phrase.add(link.next().text());
            at = link.next().next();
        } else if phrase.key.is_empty()
            && is_known(at)
            && !at.is(&["true", "false", "nil", "null", "none", "set", "list"])
        {
            phrase.add(at.text());
            at = at.next();
        } else if at.is_round()
            && phrase.key.is_empty()
            && (at.inside().is_empty()
                || is_known(at.next())
                    && at.next().next().is_bracket()
                    && !at.next().is(&["set", "list", "array"]))
        {
            if at.inside().is_empty() {
                at = at.after();
            } else {
                end.get_or_insert(at.after());
                at = at.next();
            }
        } else if at.is_round() {
            return Matcher { phrase, operand: at.inside(), end: end.unwrap_or(at.after()) };
        } else {
            break;
        }
    }
    let stop = at.siblings().take(200).find(|at| at.ends_statement()).unwrap_or(at.beyond());
    Matcher { phrase, operand: at.until(stop), end: end.unwrap_or(stop) }
}
