//! What stands before the content of a line: comment leaders, quotation marks, bullets and fences.

use crate::text::is_space;

#[derive(Default)]
pub struct Margin {
    pub length: usize,
    pub is_comment: bool,
    pub is_fence: bool,
}

pub fn margin(line: &str) -> Margin {
    let mut margin = Margin::default();
    loop {
        let rest = line[margin.length..].trim_start_matches(is_space);
        margin.length = line.len() - rest.len();
        let run = |marks: &[u8]| rest.bytes().take_while(|byte| marks.contains(byte)).count();
        margin.length += match rest.as_bytes() {
            [b'>', b'>', b'>', b' ', ..] | [b'*', b'/', ..] | [b'%', b'w', ..] => return margin,
            [b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => {
                margin.is_comment = true;
                run(b"#/!-")
            }
            [b'>' | b'*' | b';' | b'%', ..] | [b'-', b' ' | b'\t', ..] | [b'-'] => 1,
            [b'-', b'-', ..] if run(b"-") == rest.trim_end().len() => rest.len(),
            [b'0'..=b'9', ..] => match rest.as_bytes()[run(b"0123456789")..] {
                [b'.' | b')', b' ', _, _, ..] => run(b"0123456789") + 2,
                _ => return margin,
            },
            [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..]
                if rest.len() < 100 && !rest.trim_start_matches('`').contains('`') =>
            {
                margin.is_fence = true;
                rest.find(is_space).unwrap_or(rest.len())
            }
            _ => match rest.chars().next() {
                Some(bullet @ ('•' | '●' | '◦' | '▪' | '‣' | '·')) => bullet.len_utf8(),
                _ => return margin,
            },
        };
    }
}
