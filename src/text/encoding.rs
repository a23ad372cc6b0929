//! From the bytes of a file to its text. `chardetng` chooses a legacy encoding, and `encoding_rs`
//! decodes it.

use std::borrow::Cow;
use std::io;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::span::Span;

/// How many bytes at the start of a file decide whether it is text at all.
const SNIFFED: usize = 8000;
/// How many bytes of a stream are gathered before a legacy encoding is chosen for it.
pub const SAMPLED: usize = 1 << 20;
/// How many lines with other bytes than ASCII the detector sees. It is slow, and needs few.
const LINES_DETECTED: usize = 1000;

const NOT_TEXT: &str = "it is a binary file, or else UTF-32 or UTF-16 without a byte order mark: \
    save it as UTF-8";

/// How a file stores its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl Encoding {
    /// The bytes of some text, unless the encoding lacks one of its characters.
    pub fn encode(self, text: &str) -> io::Result<Vec<u8>> {
        // encoding_rs follows the web's standard, which never writes UTF-16.
        if self.is_utf16() {
            let bytes = if self.0 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Ok(text.encode_utf16().flat_map(bytes).collect());
        }
        match self.0.encode(text) {
            (bytes, _, false) => Ok(bytes.into()),
            _ => Err(io::Error::other(format!("the new text does not fit {}", self.0.name()))),
        }
    }

    /// For ascending offsets in the text that `bytes` decode to, the offsets in `bytes`.
    pub fn byte_offsets(self, bytes: &[u8], offsets: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut decoder = self.0.new_decoder_without_bom_handling();
        let mark = encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let (mut read, mut decoded) = (mark, 0);
        let byte_offset = |offset| {
            while decoded < offset && read < bytes.len() {
                let written = decoder.decode_to_utf8(&bytes[read..=read], &mut [0; 16], false).2;
                (read, decoded) = (read + 1, decoded + written);
            }
            // A broken sequence shows only at the byte after it, which may be a character too.
            let unit = if self.is_utf16() { 2 } else { 1 };
            read.saturating_sub(decoded.saturating_sub(offset).min(1) * unit)
        };
        offsets.map(byte_offset).collect()
    }

    /// Adds this encoding to the message of a finding, if a wrong guess could be its cause.
    pub fn name_in(self, text: &str, message: &mut String, span: Span) {
        if self.0.output_encoding() != UTF_8 && !span.of(text).is_ascii() {
            *message += &format!(" (the file is not UTF-8, and was read as {})", self.0.name());
        }
    }

    fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }
}

/// Decodes a stream in pieces. It reads UTF-8 up to the first piece that is not.
#[derive(Default)]
pub struct Decoder {
    has_begun: bool,
    /// Once the stream has a byte order mark, or has proved not to be UTF-8.
    chosen: Option<encoding_rs::Decoder>,
    /// The start of a UTF-8 character that the next piece will finish, or of a sample to guess from.
    held: Vec<u8>,
}

/// What comes after a part of a stream.
#[derive(Clone, Copy, PartialEq)]
pub enum Rest {
    Follows,
    None,
}

impl Decoder {
    pub fn encoding(&self) -> Encoding {
        self.chosen.as_ref().map(|decoder| Encoding(decoder.encoding())).unwrap_or_default()
    }

    /// The text that a piece completes.
    pub fn decode<'a>(&mut self, piece: &'a [u8], rest: Rest) -> io::Result<Cow<'a, str>> {
        let is_last = rest == Rest::None;
        if !std::mem::replace(&mut self.has_begun, true) {
            let marked = encoding_rs::Encoding::for_bom(piece).map(|(encoding, _)| encoding);
            self.chosen = marked.map(encoding_rs::Encoding::new_decoder_with_bom_removal);
            if !is_text(piece) {
                return Err(io::Error::new(io::ErrorKind::InvalidData, NOT_TEXT));
            }
        }
        if self.chosen.is_none()
            && self.held.is_empty()
            && let Ok(text) = str::from_utf8(piece)
        {
            return Ok(text.into());
        }
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend_from_slice(piece);
        let decoder = match &mut self.chosen {
            Some(decoder) => decoder,
            chosen => match str::from_utf8(&bytes) {
                Ok(text) => return Ok(text.to_string().into()),
                Err(flaw) if flaw.error_len().is_none() && !is_last => {
                    let (whole, started) = bytes.split_at(flaw.valid_up_to());
                    self.held = started.into();
                    return Ok(String::from_utf8_lossy(whole).into_owned().into());
                }
                Err(_) if bytes.len() < SAMPLED && !is_last => {
                    self.held = bytes;
                    return Ok("".into());
                }
                Err(_) => chosen.insert(guess(&bytes).new_decoder_without_bom_handling()),
            },
        };
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        _ = decoder.decode_to_string(&bytes, &mut text, is_last);
        Ok(without_inner_marks(text, decoder.encoding()).into())
    }
}

/// Whether a file that starts like this is text. Of text, only UTF-16 has NUL bytes.
pub fn is_text(bytes: &[u8]) -> bool {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => false,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => true,
        _ => memchr::memchr(0, &bytes[..bytes.len().min(SNIFFED)]).is_none(),
    }
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    lines.take(LINES_DETECTED).for_each(|line| _ = detector.feed(line, false));
    // A Western domain favours windows-1252, whose `±` and `²` are chess signs and not Polish.
    detector.guess(Some(b"uk"), Utf8Detection::Deny)
}

/// Files that are joined with `cat` keep their byte order marks, which a legacy encoding reads as
/// three letters. Two marks take their place, since that moves no offset.
fn without_inner_marks(text: String, encoding: &'static encoding_rs::Encoding) -> String {
    const MARKS: &str = "\u{feff}\u{feff}";
    let (misread, _) = encoding.decode_without_bom_handling("\u{feff}".as_bytes());
    if encoding.is_single_byte() && misread.len() == MARKS.len() {
        return text.replace(&*misread, MARKS);
    }
    text
}

#[cfg(test)]
mod tests;
