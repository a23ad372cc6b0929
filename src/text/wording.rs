//! Small pieces of the sentences that users read.

use std::fmt::Display;

/// The most characters of a user's text that a message repeats.
const MAX_QUOTED: usize = 40;

/// A user's text in backticks: cut short if it is long, with control characters spelt out.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from("`");
    let mut chars = text.chars();
    for c in chars.by_ref().take(MAX_QUOTED) {
        if c.is_control() { quoted.extend(c.escape_default()) } else { quoted.push(c) }
    }
    quoted + if chars.next().is_some() { "…`" } else { "`" }
}

/// "a, b or c", with `last` as the word before the last item.
pub fn list(items: impl IntoIterator<Item: Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((tail, head)) if !head.is_empty() => format!("{} {last} {tail}", head.join(", ")),
        _ => items.concat(),
    }
}

/// "1 move", "2 moves".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// The candidate that `word` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > 2 * MAX_QUOTED {
        return None;
    }
    let word = word.to_lowercase();
    let scored =
        candidates.into_iter().map(|candidate| (strsim::osa_distance(&word, candidate), candidate));
    let close =
        scored.filter(|(slips, candidate)| *slips <= candidate.len().max(word.chars().count()) / 3);
    close.min_by_key(|(slips, _)| *slips).map(|(_, candidate)| candidate)
}
