//! The task that keeps one open document's diagnostics up to date.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tower_lsp::Client;
use tower_lsp::lsp_types::Diagnostic;
use tower_lsp::lsp_types::notification::{Notification, PublishDiagnostics};

use super::progress::{Count, Progress};
use super::snapshot::{Checked, Snapshot};
use super::{diagnostics, refresh};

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

/// The least time between two publications that only searches bring about.
const PAUSE: Duration = Duration::from_millis(200);

/// Checks the latest snapshot, one at a time, until the document is closed.
pub async fn keep_up(client: Client, mut snapshots: watch::Receiver<Arc<Snapshot>>) {
    let mut progress = None;
    // It is replaced only after the next check, which so takes over the searches that it shares.
    let mut checked = Arc::<Checked>::default();
    loop {
        let snapshot = snapshots.borrow_and_update().clone();
        let document = snapshot.document.clone();
        let started = Instant::now();
        let (fresh, diagnostics) = diagnose(snapshot).await;
        if std::mem::replace(&mut checked, fresh).ended() > 0 {
            refresh::hints(&client, document.client);
        }
        // A long document spends most of its time on searches, not on checks between them.
        let pause = PAUSE.max(4 * started.elapsed());
        if snapshots.has_changed().is_ok_and(|changed| !changed) {
            document.searches.start(&checked.pending);
            let (uri, version) = (document.origin.uri.clone(), Some(document.version));
            client.send_notification::<Published>(Published { uri, version, diagnostics }).await;
        }
        if checked.pending.is_empty() {
            progress = None;
        } else if document.client.progress {
            let total = checked.jobs.len();
            let count = Count { done: total - checked.pending.len(), total };
            progress.get_or_insert_with(|| Progress::start(&client)).set(count);
        }
        tokio::select! {
            changed = snapshots.changed() => if changed.is_err() { return },
            () = outcomes(&checked, pause) => {}
        }
    }
}

async fn diagnose(snapshot: Arc<Snapshot>) -> (Arc<Checked>, Vec<Diagnostic>) {
    let checking = spawn_blocking(move || {
        let checked = snapshot.freshly_checked();
        let diagnostics = diagnostics::all(&snapshot.document, &checked);
        (checked, diagnostics)
    });
    checking.await.unwrap_or_else(|_| (Arc::default(), vec![diagnostics::failure()]))
}

/// Waits until all the pending searches have ended, or some have and a pause is over.
async fn outcomes(checked: &Checked, pause: Duration) {
    if checked.pending.is_empty() {
        return std::future::pending().await;
    }
    let all = async || {
        for job in &checked.pending {
            job.end().await;
        }
    };
    while timeout(pause, all()).await.is_err() && checked.ended() == 0 {}
}

pub async fn clear(client: &Client, uri: String) {
    client
        .send_notification::<Published>(Published { uri, version: None, diagnostics: Vec::new() })
        .await;
}
