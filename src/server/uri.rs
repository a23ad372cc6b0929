//! Documents' URIs, kept exactly as the client spells them.
//!
//! The protocol's types hold a [`Url`], which normalises some URIs and refuses others. So a URI
//! passes through them as the query of a URL that no parser alters.

use serde_json::Value;
use tower_lsp::lsp_types::Url;

const WRAPPER: &str = "as-spelt:";

pub fn wrap(spelt: &str) -> Url {
    Url::parse_with_params(WRAPPER, [("uri", spelt)]).expect("a scheme and a query make a URL")
}

/// The URI that was wrapped.
pub fn spelling(wrapped: &Url) -> String {
    wrapped.query_pairs().map(|(_, spelt)| spelt).collect()
}

/// Restores the URIs in a result: under the key `uri`, and as keys themselves.
pub fn unwrap_all(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(unwrap_all),
        Value::Object(fields) => {
            for (mut key, mut value) in std::mem::take(fields) {
                match &mut value {
                    Value::String(uri) if key == "uri" => unwrap(uri),
                    value => unwrap_all(value),
                }
                unwrap(&mut key);
                fields.insert(key, value);
            }
        }
        _ => {}
    }
}

fn unwrap(text: &mut String) {
    if text.starts_with(WRAPPER)
        && let Ok(wrapped) = Url::parse(text)
    {
        *text = spelling(&wrapped);
    }
}
