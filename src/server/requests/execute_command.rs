//! `workspace/executeCommand`: code actions for a client that takes them only as commands.

use serde_json::{Value, json};
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::request::{ApplyWorkspaceEdit, Request};
use tower_lsp::lsp_types::{Command, ExecuteCommandParams, WorkspaceEdit};

use crate::server::document::Document;
use crate::server::session::Session;
use crate::text::quote;

/// Its arguments are a document's URI and version, and the edit to make.
pub const APPLY_EDIT: &str = "movecheck.applyEdit";

/// The protocol's request, with URIs that stay as they are spelt.
enum ApplyEdit {}

impl Request for ApplyEdit {
    type Params = Value;
    type Result = Value;
    const METHOD: &'static str = ApplyWorkspaceEdit::METHOD;
}

pub fn command(title: String, document: &Document, edit: WorkspaceEdit) -> Command {
    let arguments = vec![json!(document.origin.uri), json!(document.version), json!(edit)];
    Command::new(title, APPLY_EDIT.into(), Some(arguments))
}

/// Asks the client to make a command's edit, unless the document has changed since.
pub fn start(client: &Client, session: &Session, params: ExecuteCommandParams) -> Result<()> {
    if params.command != APPLY_EDIT {
        return Err(Error::invalid_params(format!(
            "there is no command {}",
            quote(&params.command)
        )));
    }
    let [Value::String(uri), version, edit] = &params.arguments[..] else {
        return Err(Error::invalid_params("expected a URI, a version and an edit"));
    };
    if session.snapshot(uri).is_none_or(|snapshot| *version != snapshot.document.version) {
        return Err(Error::new(ErrorCode::ContentModified));
    }
    let (client, params) = (client.clone(), json!({ "edit": edit }));
    tokio::spawn(async move { client.send_request::<ApplyEdit>(params).await });
    Ok(())
}
