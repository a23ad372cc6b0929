//! From the bytes of a file to its text, and back without loss.

use std::fmt;
use std::io;

use encoding_rs::WINDOWS_1252;

/// How many bytes at the start of a file decide whether it is text at all.
const SNIFFED: usize = 8000;

/// What Windows-1252 makes of the byte order mark of a file that was joined to another.
const MISREAD_MARK: &str = "ï»¿";

/// How a file stores its text. A byte order mark belongs to the encoding, not to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

/// Why bytes are not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotText {
    Binary,
    Utf16WithoutBom,
    Utf32,
    /// The bytes are not what the byte order mark promised.
    Damaged(Encoding),
}

/// Decodes a whole file. Plain UTF-8 keeps its buffer.
pub fn decode(mut bytes: Vec<u8>) -> Result<(String, Encoding), NotText> {
    let encoding = Encoding::sniff(&bytes)?;
    bytes.drain(..encoding.bom().len());
    encoding.decode(bytes)
}

impl Encoding {
    /// The encoding that the start of a file suggests.
    fn sniff(bytes: &[u8]) -> Result<Self, NotText> {
        let start = &bytes[..bytes.len().min(SNIFFED)];
        match start {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(NotText::Utf32),
            [0xff, 0xfe, ..] => Ok(Self::Utf16Le),
            [0xfe, 0xff, ..] => Ok(Self::Utf16Be),
            _ if memchr::memchr(0, start).is_some() => Err(NotText::with_nul(start)),
            [0xef, 0xbb, 0xbf, ..] => Ok(Self::Utf8WithBom),
            _ => Ok(Self::Utf8),
        }
    }

    fn bom(self) -> &'static [u8] {
        match self {
            Self::Utf8 | Self::Windows1252 => b"",
            Self::Utf8WithBom => b"\xef\xbb\xbf",
            Self::Utf16Le => b"\xff\xfe",
            Self::Utf16Be => b"\xfe\xff",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 | Self::Utf8WithBom => "UTF-8",
            Self::Utf16Le | Self::Utf16Be => "UTF-16",
            Self::Windows1252 => "Windows-1252",
        }
    }

    /// Decodes whole characters. Bytes that were only presumed to be UTF-8 may prove otherwise.
    fn decode(self, bytes: Vec<u8>) -> Result<(String, Self), NotText> {
        let other = match self {
            Self::Utf8 | Self::Utf8WithBom => {
                return match String::from_utf8(bytes) {
                    Ok(text) => Ok((text, self)),
                    Err(bad) if self == Self::Utf8 => Self::Windows1252.decode(bad.into_bytes()),
                    Err(_) => Err(NotText::Damaged(self)),
                };
            }
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Windows1252 => WINDOWS_1252,
        };
        let text = other.decode_without_bom_handling_and_without_replacement(&bytes);
        let text = text.ok_or(NotText::Damaged(self))?;
        Ok((
            if self == Self::Windows1252 {
                text.replace(MISREAD_MARK, "\u{feff}")
            } else {
                text.into()
            },
            self,
        ))
    }

    /// The bytes of a whole file with this text, unless the encoding lacks one of its characters.
    pub fn encode(self, text: &str) -> io::Result<Vec<u8>> {
        let mut bytes = self.bom().to_vec();
        match self {
            Self::Utf8 | Self::Utf8WithBom => bytes.extend(text.as_bytes()),
            Self::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            Self::Windows1252 => match WINDOWS_1252.encode(&text.replace('\u{feff}', MISREAD_MARK))
            {
                (encoded, _, false) => bytes.extend(&*encoded),
                _ => return Err(io::Error::other("the new text does not fit Windows-1252")),
            },
        }
        Ok(bytes)
    }

    /// How many bytes at the end are the beginning of a character that has more to come.
    fn unfinished(self, bytes: &[u8]) -> usize {
        let odd = bytes.len() % 2;
        match (self, &bytes[..bytes.len() - odd], bytes) {
            (Self::Utf16Le, [.., _, 0xd8..=0xdb], _) | (Self::Utf16Be, [.., 0xd8..=0xdb, _], _) => {
                odd + 2
            }
            (Self::Utf16Le | Self::Utf16Be, ..) => odd,
            (.., [.., 0xc0..=0xff]) => 1,
            (.., [.., 0xe0..=0xff, 0x80..=0xbf]) => 2,
            (.., [.., 0xf0..=0xff, 0x80..=0xbf, 0x80..=0xbf]) => 3,
            _ => 0,
        }
    }
}

/// Decodes a stream in pieces that are cut anywhere.
///
/// It cannot look ahead, so without a byte order mark it reads UTF-8 up to the first piece that is
/// not, and Windows-1252 from there on.
#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    held: Vec<u8>,
}

impl Decoder {
    /// The text that these bytes complete. Set `last` for the piece that ends the stream.
    pub fn decode(&mut self, piece: &[u8], last: bool) -> Result<String, NotText> {
        self.held.extend(piece);
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if self.held.len() < SNIFFED && !last => return Ok(String::new()),
            None => {
                let encoding = Encoding::sniff(&self.held)?;
                self.held.drain(..encoding.bom().len());
                encoding
            }
        };
        let kept = if last { 0 } else { encoding.unfinished(&self.held) };
        let rest = self.held.split_off(self.held.len() - kept);
        let (text, encoding) = encoding.decode(std::mem::replace(&mut self.held, rest))?;
        self.encoding = Some(encoding);
        Ok(text)
    }
}

impl NotText {
    /// UTF-16 of mostly Latin text has a NUL in every second byte.
    fn with_nul(bytes: &[u8]) -> Self {
        let nuls = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        let alternate = bytes.len() > 1 && nuls(0).abs_diff(nuls(1)) > bytes.len() / 3;
        if alternate { Self::Utf16WithoutBom } else { Self::Binary }
    }
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Binary => write!(f, "it is a binary file, not text"),
            Self::Utf16WithoutBom => {
                write!(f, "it looks like UTF-16 without a byte order mark; save it as UTF-8")
            }
            Self::Utf32 => write!(f, "it is UTF-32; save it as UTF-8"),
            Self::Damaged(encoding) => {
                write!(f, "its byte order mark says {}, but its bytes are not", encoding.name())
            }
        }
    }
}

impl std::error::Error for NotText {}

impl From<NotText> for io::Error {
    fn from(cause: NotText) -> Self {
        Self::new(io::ErrorKind::InvalidData, cause)
    }
}

#[cfg(test)]
mod tests;
