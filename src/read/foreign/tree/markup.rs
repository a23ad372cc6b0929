//! The HTML that examples are found in.

/// The longest tag that is looked through, which keeps a line of `<` linear.
const MAX_TAG: usize = 200;

const INLINE: &str = "a b code em font i kbd mark samp span strong sub tt u var";
const BLOCK: &str = "blockquote br dd div dl dt h1 h2 h3 h4 h5 h6 li ol p pre tbody thead ul";

pub enum Tag {
    Inline,
    EndsLine,
    StartsRow,
    EndsColumn,
    EndsRow,
}

/// The tag whose `<` comes just before `rest`, and how much of `rest` it takes.
pub fn tag(rest: &str) -> Option<(Tag, usize)> {
    let body = rest.strip_prefix('/').unwrap_or(rest);
    let is_closing = body.len() < rest.len();
    let (name, after) = body.split_at(body.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let is_among = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let tag = match name {
        _ if !after.starts_with(['>', ' ', '/']) || name.is_empty() => return None,
        _ if is_among("td th") && is_closing => Tag::EndsColumn,
        _ if is_among("tr") && !is_closing => Tag::StartsRow,
        _ if is_among("tr table") => Tag::EndsRow,
        _ if is_among("td th") || is_among(INLINE) => Tag::Inline,
        _ if is_among(BLOCK) => Tag::EndsLine,
        _ => return None,
    };
    let end = rest.bytes().take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    (rest.as_bytes()[end] == b'>').then_some((tag, end + 1))
}

/// The character of the entity whose `&` comes just before `rest`, and how much of `rest` it takes.
pub fn entity(rest: &str) -> Option<(char, usize)> {
    let end = rest.bytes().take(8).position(|byte| byte == b';')?;
    let character = match &rest[..end] {
        "nbsp" | "#160" | "#xA0" | "#xa0" => ' ',
        "quot" | "#34" | "#034" | "#x22" | "ldquo" | "rdquo" => '"',
        "apos" | "#39" | "#039" | "#x27" | "lsquo" | "rsquo" => '\'',
        "rarr" | "rArr" | "#8594" | "#10142" => '→',
        "gt" => '>',
        "lt" => '<',
        "amp" => '&',
        _ => return None,
    };
    Some((character, end + 1))
}
