//! The task that keeps one open document's diagnostics up to date.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tower_lsp::Client;
use tower_lsp::lsp_types::Diagnostic;
use tower_lsp::lsp_types::notification::{Notification, PublishDiagnostics};

use super::diagnostics;
use super::snapshot::Snapshot;

/// The protocol's notification, with a URI that stays as it is spelt.
#[derive(Serialize, Deserialize)]
struct Published {
    uri: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<i32>,
    diagnostics: Vec<Diagnostic>,
}

impl Notification for Published {
    type Params = Self;
    const METHOD: &'static str = PublishDiagnostics::METHOD;
}

/// Checks the latest snapshot, one at a time, until the document is closed.
pub async fn keep_up(client: Client, mut snapshots: watch::Receiver<Arc<Snapshot>>) {
    loop {
        let snapshot = snapshots.borrow_and_update().clone();
        let (uri, version) =
            (snapshot.document.origin.uri.clone(), Some(snapshot.document.version));
        let diagnostics = spawn_blocking(move || diagnostics::all(&snapshot)).await;
        let diagnostics = diagnostics.unwrap_or_else(|_| {
            vec![diagnostics::not_checked("movecheck failed on it; see its log")]
        });
        if snapshots.has_changed().is_ok_and(|changed| !changed) {
            client.send_notification::<Published>(Published { uri, version, diagnostics }).await;
        }
        if snapshots.changed().await.is_err() {
            return;
        }
    }
}

pub async fn clear(client: &Client, uri: String) {
    client
        .send_notification::<Published>(Published { uri, version: None, diagnostics: Vec::new() })
        .await;
}
