//! The words "Input" and "Output" in their languages, as labels in prose and as keys in data.

use super::literal::integer;
use super::name::{is_listed, squashed};
use super::tree::{Cursor, NodeKind};
use super::value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SampleLabel {
    Input,
    Output,
}

const LABELS: [(SampleLabel, &str); 2] = [
    (SampleLabel::Input, "input inputs 输入 輸入 入力 ввод вход входные entrada"),
    (
        SampleLabel::Output,
        "output outputs ouput expected answer result want 输出 輸出 出力 вывод выход выходные salida saída saida",
    ),
];
/// What may stand before or after a label's own word.
const DRESSINGS: &str = "sample example expected test your data txt de ejemplo exemplo данные пример 样例 示例 樣例 範例 例";

/// The label that a word or a heading is.
pub fn label_of(name: &str) -> Option<SampleLabel> {
    // Nearly every word of a text is asked, and each label in Latin letters has one of these in it.
    let has = |two: &[u8]| {
        let two = [two[0] | 32, two[1] | 32];
        matches!(&two, b"pu" | b"xp" | b"sw" | b"lt" | b"wa" | b"da")
    };
    if !(4..=48).contains(&name.len()) || name.is_ascii() && !name.as_bytes().windows(2).any(has) {
        return None;
    }
    let name = squashed(name);
    let name = name.trim_end_matches(char::is_numeric);
    let bare = DRESSINGS.split(' ').fold(name, |name, word| {
        let rest = name.strip_prefix(word).or(name.strip_suffix(word));
        rest.filter(|rest| !rest.is_empty()).unwrap_or(name)
    });
    LABELS.iter().find(|(_, words)| is_listed(bare, words)).map(|row| row.0)
}

pub fn is_dressing(at: Cursor<'_>) -> bool {
    at.is_word() && at.text().len() < 16 && is_listed(&at.text().to_lowercase(), DRESSINGS)
}

/// Where the content starts, if a label stands here.
pub fn after_label(at: Cursor<'_>, label: SampleLabel) -> Option<Cursor<'_>> {
    let is_label = |at: &Cursor<'_>| at.is_word() && label_of(at.text()) == Some(label);
    let words = at.nodes().take(4).take_while(|at| is_dressing(*at) || is_label(at));
    let mut at = words.filter(is_label).last()?.next();
    at = if at.is_mark(".") && at.next().is(&["txt"]) { at.next() } else { at };
    at = at.nodes().take(3).find(|&at| !is_dressing(at)).unwrap_or(at);
    let number = if at.is_mark("#") || at.kind() == NodeKind::Comment { at.next() } else { at };
    // In `Output 4`, with nothing below it, the number is the answer.
    let holds_more = |end: Cursor<'_>| {
        end.is_line_end()
            && (label == SampleLabel::Input || value::read(end.over_lines()).is_some())
    };
    if number.is_number() && (number.next().is_mark(":") || holds_more(number.next())) {
        at = number.next();
    }
    let is_sign = at.is_key_sign() || at.is_mark("-") && integer(at).is_none();
    at = if is_sign { at.next() } else { at };
    // In code, the content is a string of several lines.
    let is_lead = |at: &Cursor<'_>| {
        !matches!(at.kind(), NodeKind::Cell | NodeKind::Number | NodeKind::Gap) && !at.is_string()
    };
    let quote = at.nodes().take(10).take_while(is_lead).find(|at| at.is_mark("\""));
    match quote {
        Some(quote) if is_sign => Some(quote.next()),
        _ => Some(at),
    }
}

pub fn after_output_label(at: Cursor<'_>) -> Option<Cursor<'_>> {
    after_label(at, SampleLabel::Output)
}
