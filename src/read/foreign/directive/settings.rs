//! What the directives so far have set.

use std::collections::BTreeMap;

use super::comment::{Directive, SWITCHES};
use super::lesson::{Lesson, function_names};
use crate::claim::{Key, Scope};
use crate::read::directive::read_ignored;
use crate::read::{Item, Sink, setting};
use crate::rule::{Finding, Fix, Rule, RuleSet};
use crate::text::{QUOTES, Span, is_space, list, nearest, quote};

/// The most characters in a value, which keeps a very long directive linear.
const MAX_VALUE: usize = 1000;
const MAX_FUNCTIONS: usize = 100;

/// One word of a directive, and its value if it has one.
#[derive(Clone, Copy)]
struct Clause {
    key: Span,
    value: Option<Span>,
}

/// The settings for one function.
#[derive(Default)]
struct FunctionSettings {
    scope: Scope,
    keys: Vec<Key>,
}

/// The directives that have been passed, and the settings that they leave in force.
pub struct Directives<'a> {
    text: &'a str,
    pub scope: Scope,
    pub is_off: bool,
    functions: BTreeMap<&'a str, FunctionSettings>,
    /// The rules to ignore, and the line that they hold for, or none for the next example.
    ignored: (RuleSet, Option<Span>),
}

impl<'a> Directives<'a> {
    pub fn new(text: &'a str, defaults: &Scope) -> Self {
        Self {
            text,
            scope: defaults.clone(),
            is_off: false,
            functions: BTreeMap::new(),
            ignored: Default::default(),
        }
    }

    /// The settings for a function, if `call` names it.
    pub fn for_function(&self, name: &str) -> Option<Scope> {
        let name = name.trim_end_matches(['?', '!']);
        let own = self.functions.get(name);
        if own.is_none() && !self.scope.reading.calls.iter().any(|known| known == name) {
            return None;
        }
        let mut scope = self.scope.clone();
        own.inspect(|own| own.keys.iter().for_each(|&key| scope.copy(key, &own.scope)));
        Some(scope)
    }

    pub fn names_function(&self) -> bool {
        !self.functions.is_empty()
    }

    /// The rules to ignore in the next example or block.
    pub fn ignored_in(&mut self, example: Span) -> RuleSet {
        let (rules, line) = &mut self.ignored;
        if line.get_or_insert(example).end() < example.start() {
            RuleSet::default()
        } else {
            *rules
        }
    }

    pub fn apply(&mut self, directive: Directive, sink: &mut Sink<'_>) {
        let text = self.text;
        let clauses = clauses(text, directive.body);
        let is = |clause: &Clause, word: &str| clause.key.of(text).eq_ignore_ascii_case(word);
        if self.is_off && !clauses.first().is_some_and(|first| is(first, "on")) {
            return;
        }
        let calls =
            clauses.iter().filter(|clause| is(clause, "call")).flat_map(|clause| clause.value);
        let functions: Vec<_> =
            calls.flat_map(|names| function_names(names.of(text))).take(MAX_FUNCTIONS).collect();
        for (index, clause) in clauses.iter().enumerate() {
            let lesson = Lesson::named(clause.key.of(text));
            match (Key::named(clause.key.of(text)), clause.value) {
                (Some(key), Some(value)) => self.change(&functions, key, |scope| {
                    setting::read(text, key, clause.key, value, scope, sink)
                }),
                (None, Some(_)) if lesson == Some(Lesson::Call) && !functions.is_empty() => {
                    functions.iter().for_each(|name| _ = self.functions.entry(name).or_default())
                }
                (None, Some(value)) if lesson.is_some() && !value.is_empty() => {
                    if let Some(Err(message)) =
                        lesson.map(|it| it.teach(&mut self.scope, unquoted(value.of(text))))
                    {
                        sink(Item::Problem(Finding::new(Rule::InvalidSetting, value, message)));
                    }
                }
                (None, None) if is(clause, "off") || is(clause, "on") => {
                    self.is_off = is(clause, "off")
                }
                (None, _) if is(clause, "ignore") => return self.ignore(directive, *clause, sink),
                (None, None) if index > 0 && is_remark(text, &clauses[index..]) => return,
                _ => {
                    self.reject(&functions, *clause, sink);
                    if clause.value.is_none() {
                        return;
                    }
                }
            }
        }
    }

    /// Changes one setting for some functions, or with none, for all that follows.
    fn change(&mut self, functions: &[&'a str], key: Key, change: impl FnOnce(&mut Scope)) {
        let Some(first) = functions.first() else { return change(&mut self.scope) };
        let mut scope = self.for_function(first).unwrap_or_else(|| self.scope.clone());
        // The position for all others stays in force.
        if key == Key::Position {
            scope.position = Default::default();
        }
        change(&mut scope);
        for name in functions {
            let own = self.functions.entry(name).or_default();
            own.scope.copy(key, &scope);
            if !own.keys.contains(&key) {
                own.keys.push(key);
            }
        }
    }

    fn ignore(&mut self, directive: Directive, clause: Clause, sink: &mut Sink<'_>) {
        let names =
            Span::new(clause.value.map_or(clause.key.end(), Span::start), directive.body.end());
        let (rules, line) = &mut self.ignored;
        if line.is_some() {
            *rules = RuleSet::default();
        }
        *line = directive.is_trailing.then_some(directive.line);
        read_ignored(self.text, clause.key, names, rules, sink);
    }

    /// Reports a clause, and leaves unchecked what it was probably meant to set.
    fn reject(&mut self, functions: &[&'a str], clause: Clause, sink: &mut Sink<'_>) {
        let word = clause.key.of(self.text);
        let switch = SWITCHES
            .iter()
            .find(|switch| switch.0.eq_ignore_ascii_case(word))
            .map(|switch| switch.1);
        let known = Key::ALL
            .map(Key::name)
            .into_iter()
            .chain(Lesson::ALL.map(Lesson::name))
            .chain(["off", "on", "ignore"]);
        let guess = switch.or_else(|| nearest(word, known.clone()));
        let respelt = guess.filter(|guess| !guess.eq_ignore_ascii_case(word));
        let message = match (guess, respelt) {
            (_, Some(guess)) => {
                format!("there is no setting {}: did you mean `{guess}`?", quote(word))
            }
            (Some(switch @ ("off" | "on")), _) => format!("`{switch}` takes no value"),
            (Some(key), _) => format!("`{key}` needs a value, as in `{key}=…`"),
            (None, _) => format!(
                "there is no setting {}: expected {}",
                quote(word),
                list(known.map(quote), "or")
            ),
        };
        let fix = respelt.map(|guess| Fix::respell(clause.key, guess));
        sink(Item::Problem(
            Finding::new(Rule::InvalidSetting, clause.key, message).with_fixes(fix),
        ));
        if let Some(key) = guess.and_then(Key::named) {
            self.change(functions, key, |scope| scope.invalidate(key));
        }
    }

    /// Says that every position goes out of force.
    pub fn finish(&self, sink: &mut Sink<'_>) {
        sink(Item::PositionEnds(&self.scope));
        for (name, _) in self.functions.iter().filter(|(_, own)| own.keys.contains(&Key::Position))
        {
            self.for_function(name).inspect(|scope| sink(Item::PositionEnds(scope)));
        }
    }
}

fn unquoted(value: &str) -> &str {
    QUOTES
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
}

/// Whether the rest of a directive is a remark: it starts with a dash or a bracket, or is a phrase.
fn is_remark(text: &str, rest: &[Clause]) -> bool {
    let first = rest[0].key.of(text);
    !first.starts_with(char::is_alphanumeric)
        || rest.len() > 1 && rest.iter().all(|clause| clause.value.is_none())
}

fn clauses(text: &str, body: Span) -> Vec<Clause> {
    let is_divider = |c| is_space(c) || c == ',' || c == ';';
    let mut clauses = Vec::new();
    let mut rest = body;
    while !rest.is_empty() {
        let length = rest.of(text).find(|c| is_divider(c) || c == '=' || c == ':');
        let first = rest.of(text).chars().next().map_or(0, char::len_utf8);
        let key = rest.part(0..length.unwrap_or(rest.len()).max(first));
        let after = Span::new(key.end(), body.end()).trim(text);
        let value = after
            .of(text)
            .starts_with(['=', ':'])
            .then(|| value(text, key, after.part(1..after.len()).trim(text)));
        rest = Span::new(value.unwrap_or(key).end(), body.end()).trim_by(text, is_divider);
        clauses.push(Clause { key, value });
    }
    clauses
}

/// The value at the start of a span. One with spaces should be in quotes, but need not be.
fn value(text: &str, key: Span, rest: Span) -> Span {
    let written = rest.of(text);
    let written =
        &written[..written.char_indices().nth(MAX_VALUE).map_or(written.len(), |(at, _)| at)];
    let mut pairs = QUOTES.into_iter().chain([('{', '}')]);
    if let Some((inside, close)) =
        pairs.find_map(|(open, close)| Some((written.strip_prefix(open)?, close)))
    {
        let after = inside.split_once(close).map_or("", |(_, after)| after);
        return rest.part(0..written.len() - after.len());
    }
    let word = &written[..written.find(is_space).unwrap_or(written.len())];
    if word.contains('=') && Lesson::named(key.of(text)) != Some(Lesson::Fields) {
        return rest.part(0..word.find([',', ';']).unwrap_or(0));
    }
    let phrase = written
        .split_once('=')
        .map_or(written, |(before, _)| before.trim_end().trim_end_matches(|c| !is_space(c)));
    let is_valid = |key| setting::set(&mut Scope::default(), key, phrase).is_ok();
    rest.part(
        0..if Key::named(key.of(text)).is_some_and(is_valid) { phrase.len() } else { word.len() },
    )
}
