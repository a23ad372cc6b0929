//! The HTML that examples are found in.

/// The longest tag that is looked through, which keeps a line of `<` linear.
const MAX_TAG: usize = 200;

const INLINE: &[&str] = &[
    "a", "b", "code", "em", "font", "i", "kbd", "mark", "samp", "span", "strong", "tt", "u", "var",
];
const BLOCK: &[&str] = &[
    "blockquote",
    "br",
    "dd",
    "div",
    "dl",
    "dt",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "li",
    "ol",
    "p",
    "pre",
    "table",
    "tbody",
    "thead",
    "tr",
    "ul",
];

pub enum Tag {
    Inline,
    EndsColumn,
    EndsLine,
}

pub enum Entity {
    Space,
    Quote,
    Arrow,
    Mark(u8),
}

/// The tag whose `<` comes just before `rest`, and how much of `rest` it takes.
pub fn tag(rest: &str) -> Option<(Tag, usize)> {
    let body = rest.strip_prefix('/').unwrap_or(rest);
    let (name, after) = body.split_at(body.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let tag = match name {
        _ if !after.starts_with(['>', ' ', '/']) => return None,
        _ if is_among(&["td", "th"]) && body.len() < rest.len() => Tag::EndsColumn,
        _ if is_among(&["td", "th"]) || is_among(INLINE) => Tag::Inline,
        _ if is_among(BLOCK) => Tag::EndsLine,
        _ => return None,
    };
    let end = rest.bytes().take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    (rest.as_bytes()[end] == b'>').then_some((tag, end + 1))
}

/// The entity whose `&` comes just before `rest`, and how much of `rest` it takes.
pub fn entity(rest: &str) -> Option<(Entity, usize)> {
    let end = rest.bytes().take(8).position(|byte| byte == b';')?;
    let entity = match &rest[..end] {
        "nbsp" | "#160" | "#xA0" | "#xa0" => Entity::Space,
        "quot" | "apos" | "#34" | "#034" | "#39" | "#039" | "#x22" | "#x27" => Entity::Quote,
        "ldquo" | "rdquo" | "lsquo" | "rsquo" => Entity::Quote,
        "rarr" | "rArr" | "#8594" | "#10142" => Entity::Arrow,
        "gt" => Entity::Mark(b'>'),
        "lt" => Entity::Mark(b'<'),
        "amp" => Entity::Mark(b'&'),
        _ => return None,
    };
    Some((entity, end + 1))
}
