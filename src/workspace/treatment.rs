//! Which kind a file is, and whether it is checked without being named.

use std::path::Path;

use super::choose;
use crate::check::Options;
use crate::read::{Kind, has_fen_column, has_moves_block};
use crate::text::look_up;

/// What a file's name and configuration say about it. The default is for a text that has neither.
#[derive(Clone, Debug, Default)]
pub struct Treatment {
    pub options: Options,
    /// The kind that `as` or `--as` gives it, whatever its name and content.
    pub read_as: Option<Kind>,
    pub excluded: bool,
    /// Whether a `[[files]]` table matches it.
    pub(super) matched: bool,
    pub(super) extension: Extension,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Extension {
    /// One that only ever holds claims.
    Own(Kind),
    Csv,
    Markdown,
    #[default]
    Other,
}

impl Treatment {
    /// The kind to read the file as. The start of its text is enough.
    pub fn kind(&self, text: &str) -> Kind {
        self.read_as.unwrap_or_else(|| match self.extension {
            Extension::Own(kind) => kind,
            Extension::Csv if has_fen_column(text) => Kind::Csv,
            Extension::Csv | Extension::Markdown | Extension::Other => Kind::Text,
        })
    }

    /// Whether some text would make [`Self::kind`] a collection.
    pub fn may_be_collection(&self) -> bool {
        self.kind("").is_collection() || self.read_as.is_none() && self.extension == Extension::Csv
    }

    /// Whether a folder walk has to open the file. [`Self::is_taken`] then decides.
    pub fn is_candidate(&self) -> bool {
        self.matched || matches!(self.extension, Extension::Own(_) | Extension::Markdown)
    }

    /// Whether a folder walk takes the file, unless it is excluded.
    pub fn is_taken(&self, text: &str) -> bool {
        match self.extension {
            Extension::Markdown if !self.matched => has_moves_block(text),
            _ => self.is_candidate(),
        }
    }
}

impl Extension {
    pub(super) fn of(path: &Path) -> Self {
        const KNOWN: [(&str, Extension); 7] = [
            ("moves", Extension::Own(Kind::Moves)),
            ("epd", Extension::Own(Kind::Epd)),
            ("pgn", Extension::Own(Kind::Pgn)),
            ("csv", Extension::Csv),
            ("md", Extension::Markdown),
            ("markdown", Extension::Markdown),
            ("mdx", Extension::Markdown),
        ];
        let extension = path.extension().and_then(|extension| extension.to_str());
        extension.and_then(|extension| look_up(&KNOWN, extension)).unwrap_or_default()
    }
}

/// The kind that a flag or the configuration names.
pub fn read_kind(value: &str) -> Result<Kind, String> {
    choose(value, "a kind of file", &Kind::ALL.map(|kind| (kind.name(), kind)))
}
