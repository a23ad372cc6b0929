//! The requests that help with writing, and how each follows the client's capabilities.

use serde_json::{Value, json};

use crate::connection::{Connection, range};
use crate::editor::{URI, apply, start_with};

/// A server with an answer file open, whose client has these `textDocument` capabilities.
fn editing(text: &str, capabilities: Value, options: Value) -> Connection {
    let mut server = start_with(json!({ "textDocument": capabilities }), options);
    server.open(URI, "moves", text);
    server
}

fn at(line: usize, character: usize) -> Value {
    json!({ "position": { "line": line, "character": character } })
}

#[test]
fn a_hover_is_in_the_markup_that_the_client_prefers() {
    let cases = [
        (json!(["markdown", "plaintext"]), true, "markdown", "](data:image/svg+xml,"),
        (json!(["markdown"]), false, "markdown", "```text\n"),
        (json!(["plaintext", "markdown"]), true, "plaintext", "b3"),
        (Value::Null, false, "plaintext", "b3"),
        (Value::Null, true, "markdown", "](data:image/svg+xml,"),
    ];
    for (formats, images, kind, part) in cases {
        let capabilities = json!({ "hover": { "contentFormat": formats } });
        let hover = editing("#\n♘a1: ?", capabilities, json!({ "boardImages": images }))
            .about("hover", at(1, 2));
        assert_eq!(
            (&hover["contents"]["kind"], &hover["range"]),
            (&json!(kind), &range([1, 0, 1, 6]))
        );
        assert!(hover["contents"]["value"].as_str().unwrap().contains(part), "{hover}");
    }
}

#[test]
fn a_hover_in_practice_has_no_solution() {
    let hover = editing("Na1: ?", json!({}), json!({ "practice": true })).about("hover", at(0, 2));
    let text = hover["contents"]["value"].as_str().unwrap();
    assert!(text.contains("a1") && !text.contains("b3"), "{text}");
}

#[test]
fn formatting_replaces_only_the_lines_that_change() {
    let format = |text| {
        let options = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
        editing(text, json!({}), Value::Null).about("formatting", options)
    };
    let edit = json!([{ "range": range([1, 0, 2, 0]), "newText": "piece: knight\r\n" }]);
    assert_eq!(format("# 😀\r\npiece  = knight\r\na1: b3, c2\r\n"), edit);
    for text in ["# a", "# a\n\n\n", "\n\n# a\n"] {
        assert_eq!(apply(text, &format(text)), "# a\n");
    }
    assert_eq!(format("piece: knight\n"), json!([]));
    assert_eq!(format("piece  = knight\nwhat is this\n"), Value::Null);
}
