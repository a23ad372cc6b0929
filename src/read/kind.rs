//! The kinds of file, and how each is written.

use crate::rule::{Level, Levels, Rule};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Moves,
    /// Markdown, source code or any other text with examples in it.
    Text,
    Epd,
    Pgn,
    Csv,
    /// Also JSON Lines.
    Json,
    Yaml,
    Toml,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Moves,
        Self::Text,
        Self::Epd,
        Self::Pgn,
        Self::Csv,
        Self::Json,
        Self::Yaml,
        Self::Toml,
    ];

    pub fn name(self) -> &'static str {
        ["moves", "text", "epd", "pgn", "csv", "json", "yaml", "toml"][self as usize]
    }

    /// Whether it is written for other programs or for people, and only has claims among the rest.
    pub fn is_foreign(self) -> bool {
        matches!(self, Self::Text | Self::Json | Self::Yaml | Self::Toml)
    }

    pub fn is_collection(self) -> bool {
        matches!(self, Self::Epd | Self::Pgn | Self::Csv)
    }

    pub fn style(self) -> &'static Style {
        match self {
            Self::Moves => &Style::ANSWER_FILE,
            Self::Epd | Self::Pgn | Self::Csv => &Style::COLLECTION,
            Self::Text | Self::Yaml | Self::Toml => &Style::FOREIGN,
            Self::Json => &Style::JSON,
        }
    }
}

/// All that the checker needs to know about a kind of file.
#[derive(Debug)]
pub struct Style {
    /// Only there can a fix write settings, pieces and `none`. Elsewhere an answer has to stay a
    /// value of its language.
    pub is_answer_file: bool,
    /// Whether a comment can give a setting.
    pub takes_directives: bool,
    /// The rules that are never reported.
    pub silent: &'static [Rule],
    /// Those that are reported only if the configuration gives them a level.
    pub on_request: &'static [Rule],
}

impl Style {
    pub const ANSWER_FILE: Self =
        Self { is_answer_file: true, takes_directives: false, silent: &[], on_request: &[] };
    const FOREIGN: Self =
        Self { is_answer_file: false, takes_directives: true, ..Self::ANSWER_FILE };
    const JSON: Self = Self { takes_directives: false, ..Self::FOREIGN };
    const COLLECTION: Self =
        Self { silent: &[Rule::Undecided], on_request: &[Rule::SecondSolution], ..Self::JSON };

    /// A rule's level, or `None` if it is off.
    pub fn level(&self, rule: Rule, levels: &Levels) -> Option<Level> {
        if self.silent.contains(&rule) {
            return None;
        }
        let default =
            if self.on_request.contains(&rule) { None } else { Some(rule.default_level()) };
        levels.of(rule, default)
    }
}
