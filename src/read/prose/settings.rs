//! What the directives so far have set.

use std::collections::BTreeMap;

use super::comment::{Directive, SWITCHES};
use crate::claim::{Key, Scope};
use crate::read::directive::read_ignored;
use crate::read::{Item, Sink, setting};
use crate::rule::{Finding, Fix, Rule, RuleSet};
use crate::text::{Span, is_quote, is_space, nearest, quote};

/// The most characters in a value, which keeps a very long directive linear.
const MAX_VALUE: usize = 1000;

/// One word of a directive, and its value if it has one.
#[derive(Clone, Copy)]
struct Entry {
    key: Span,
    value: Option<Span>,
}

/// The settings for one function.
#[derive(Default)]
struct Overrides {
    scope: Scope,
    keys: [bool; Key::ALL.len()],
}

pub struct Settings<'a> {
    text: &'a str,
    pub scope: Scope,
    pub is_off: bool,
    functions: BTreeMap<&'a str, Overrides>,
    /// The rules to ignore, and the line that they hold for, or none for the next example.
    ignored: (RuleSet, Option<Span>),
}

impl<'a> Settings<'a> {
    pub fn new(text: &'a str, defaults: &Scope) -> Self {
        Self {
            text,
            scope: defaults.clone(),
            is_off: false,
            functions: BTreeMap::new(),
            ignored: Default::default(),
        }
    }

    /// The settings for a function, if a directive names it.
    pub fn for_function(&self, name: &str) -> Option<Scope> {
        let Overrides { scope: own, keys } = self.functions.get(name)?;
        let mut scope = self.scope.clone();
        Key::ALL.into_iter().filter(|&key| keys[key as usize]).for_each(|key| scope.copy(key, own));
        Some(scope)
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
        let entries = entries(text, directive.body);
        let is = |entry: &Entry, word: &str| entry.key.of(text).eq_ignore_ascii_case(word);
        if self.is_off && !entries.first().is_some_and(|first| is(first, "on")) {
            return;
        }
        let function = entries.iter().find(|entry| is(entry, "call")).and_then(|entry| entry.value);
        let function = function
            .and_then(|name| name.of(text).trim_matches(is_wrapping).rsplit(['.', ':']).next());
        for (index, entry) in entries.iter().enumerate() {
            match (Key::named(entry.key.of(text)), entry.value) {
                (Some(key), Some(value)) => self.set(function, key, entry.key, value, sink),
                (None, Some(value)) if is(entry, "call") && !value.is_empty() => {
                    self.functions.entry(function.unwrap_or_default()).or_default();
                }
                (None, None) if is(entry, "off") || is(entry, "on") => {
                    self.is_off = is(entry, "off")
                }
                (None, _) if is(entry, "ignore") => return self.ignore(directive, *entry, sink),
                (None, None) if index > 0 && is_remark(text, &entries[index..]) => return,
                _ => {
                    self.reject(function, *entry, sink);
                    if entry.value.is_none() {
                        return;
                    }
                }
            }
        }
    }

    fn scope_to_set(&mut self, function: Option<&'a str>, key: Key) -> &mut Scope {
        let Some(name) = function else { return &mut self.scope };
        let overrides = self.functions.entry(name).or_default();
        overrides.keys[key as usize] = true;
        if !overrides.keys[Key::Board as usize] {
            overrides.scope.board = self.scope.board;
        }
        &mut overrides.scope
    }

    fn set(
        &mut self,
        function: Option<&'a str>,
        key: Key,
        name: Span,
        value: Span,
        sink: &mut Sink<'_>,
    ) {
        setting::read(self.text, key, name, value, self.scope_to_set(function, key), sink);
    }

    fn ignore(&mut self, directive: Directive, entry: Entry, sink: &mut Sink<'_>) {
        let names =
            Span::new(entry.value.map_or(entry.key.end(), Span::start), directive.body.end());
        let (rules, line) = &mut self.ignored;
        if line.is_some() {
            *rules = RuleSet::default();
        }
        *line = directive.is_trailing.then_some(directive.line);
        read_ignored(self.text, entry.key, names, rules, sink);
    }

    /// Reports an entry, and leaves unchecked what it was probably meant to set.
    fn reject(&mut self, function: Option<&'a str>, entry: Entry, sink: &mut Sink<'_>) {
        let word = entry.key.of(self.text);
        let switch = SWITCHES
            .iter()
            .find(|switch| switch.0.eq_ignore_ascii_case(word))
            .map(|switch| switch.1);
        let known = Key::ALL.map(Key::name).into_iter().chain(["call", "off", "on", "ignore"]);
        let guess = switch.or_else(|| nearest(word, known));
        let respelt = guess.filter(|guess| !guess.eq_ignore_ascii_case(word));
        let message = match (guess, respelt) {
            (_, Some(guess)) => {
                format!("there is no setting {}: did you mean `{guess}`?", quote(word))
            }
            (Some(switch @ ("off" | "on")), _) => format!("`{switch}` takes no value"),
            (Some(key), _) => format!("`{key}` needs a value, as in `{key}=…`"),
            (None, _) => format!(
                "there is no setting {}: expected `board`, `piece`, `ask`, `order`, `position`, `call`, `off`, `on` or `ignore`",
                quote(word)
            ),
        };
        let fix = respelt.map(|guess| Fix::respell(entry.key, guess));
        sink(Item::Problem(Finding::new(Rule::InvalidSetting, entry.key, message).with_fixes(fix)));
        if let Some(key) = guess.and_then(Key::named) {
            self.scope_to_set(function, key).invalidate(key);
        }
    }

    /// Says that every position goes out of force.
    pub fn finish(&self, sink: &mut Sink<'_>) {
        sink(Item::PositionEnds(&self.scope));
        self.functions.values().for_each(|overrides| sink(Item::PositionEnds(&overrides.scope)));
    }
}

fn is_wrapping(c: char) -> bool {
    is_quote(c) || "(),;".contains(c)
}

/// Whether the rest of a directive is a remark: it starts with a dash or a bracket, or is a phrase.
fn is_remark(text: &str, rest: &[Entry]) -> bool {
    let first = rest[0].key.of(text);
    !first.starts_with(char::is_alphanumeric)
        || rest.len() > 1 && rest.iter().all(|entry| entry.value.is_none())
}

fn entries(text: &str, body: Span) -> Vec<Entry> {
    let is_divider = |c| is_space(c) || c == ',' || c == ';';
    let mut entries = Vec::new();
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
        entries.push(Entry { key, value });
    }
    entries
}

/// The value at the start of a span. One with spaces should be in quotes, but need not be.
fn value(text: &str, key: Span, rest: Span) -> Span {
    let written = rest.of(text);
    let written =
        &written[..written.char_indices().nth(MAX_VALUE).map_or(written.len(), |(at, _)| at)];
    if let Some(inside) = written.strip_prefix(is_quote) {
        let after = inside.split_once(is_quote).map_or("", |(_, after)| after);
        return rest.part(0..written.len() - after.len());
    }
    let word = &written[..written.find(is_space).unwrap_or(written.len())];
    if word.contains('=') {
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
