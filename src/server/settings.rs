//! The editor's settings for the server.

use serde_json::Value;

/// The section of the editor's configuration that holds them.
pub const SECTION: &str = "movecheck";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Whether a hover draws the board as an image.
    pub board_images: bool,
    /// Whether everything that gives an answer away is off.
    pub practice: bool,
}

impl Settings {
    /// These settings, with those in their place that `section` states.
    pub fn with(self, section: &Value) -> Self {
        let flag = |name: &str, default| match &section[name] {
            Value::Bool(value) => *value,
            Value::Null => default,
            other => {
                tracing::warn!("the setting `{name}` is {other}: expected true or false");
                default
            }
        };
        Self {
            board_images: flag("boardImages", self.board_images),
            practice: flag("practice", self.practice),
        }
    }
}

/// The server's own settings, whether they come under their section or bare.
pub fn section(settings: &Value) -> &Value {
    settings.get(SECTION).unwrap_or(settings)
}
