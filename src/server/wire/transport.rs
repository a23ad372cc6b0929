//! The loop that hands messages to the service in order, with a thread for each standard stream.

use std::io;
use std::thread;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tower_lsp::jsonrpc::{Request, Response};
use tower_lsp::{ClientSocket, LanguageServer};
use tower_service::Service;

use super::message::{Incoming, messages};
use super::{Guard, frame};

/// How many messages may wait in each direction.
const QUEUE: usize = 16;

/// How long the end of a session waits for answers that are under way, and again for their writing.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Serialize)]
#[serde(untagged)]
enum Outgoing {
    Call(Value),
    Reply(Response),
}

/// Serves until `exit`, or until either stream is closed.
pub async fn serve<S: LanguageServer>(service: &mut Guard<S>, socket: ClientSocket) {
    let mut input = read_in_background();
    let (output, written) = write_in_background();
    let (mut calls, mut replies) = socket.split();
    let forward = async {
        while let Some(call) = calls.next().await {
            let _ = output.send(Outgoing::Call(without_null_params(call))).await;
        }
    };
    let dispatch = async {
        let mut handlers = JoinSet::new();
        while let Some(message) = input.recv().await {
            match message {
                Incoming::Call(call) if call.method() == "exit" => break,
                Incoming::Call(call) => {
                    tracing::debug!(method = call.method(), "received");
                    start(&mut handlers, service.call(call).map(|Ok(reply)| reply), &output);
                }
                Incoming::Reply(reply) => _ = replies.send(reply).await,
                Incoming::Refused(error) => start(&mut handlers, async { Some(error) }, &output),
            }
        }
        let _ = timeout(GRACE, handlers.join_all()).await;
    };
    tokio::select! {
        () = forward => {}
        () = dispatch => {}
        () = output.closed() => {}
    }
    drop(output);
    let _ = timeout(GRACE, written).await;
}

/// Runs a handler up to its first wait, and the rest of it as a task.
///
/// So each message sees the edits before it and none after it, and none holds up the next.
fn start(
    handlers: &mut JoinSet<()>,
    handler: impl Future<Output = Option<Response>> + Send + 'static,
    output: &mpsc::Sender<Outgoing>,
) {
    let output = output.clone();
    let mut answering = Box::pin(async move {
        if let Some(reply) = handler.await {
            let _ = output.send(Outgoing::Reply(reply)).await;
        }
    });
    if answering.as_mut().now_or_never().is_none() {
        handlers.spawn(answering);
    }
    while handlers.try_join_next().is_some() {}
}

/// tower-lsp writes `"params": null` for a request that has none, which JSON-RPC forbids.
fn without_null_params(call: Request) -> Value {
    let (method, id, params) = call.into_parts();
    let mut call = serde_json::json!({ "jsonrpc": "2.0", "method": method });
    if let Some(id) = id {
        call["id"] = serde_json::json!(id);
    }
    if let Some(params) = params.filter(|params| !params.is_null()) {
        call["params"] = params;
    }
    call
}

fn read_in_background() -> mpsc::Receiver<Incoming> {
    let (sender, receiver) = mpsc::channel(QUEUE);
    thread::spawn(move || {
        messages(io::stdin().lock()).all(|message| sender.blocking_send(message).is_ok())
    });
    receiver
}

/// The queue of messages to write, and a signal that comes once it is closed and empty.
fn write_in_background() -> (mpsc::Sender<Outgoing>, oneshot::Receiver<io::Result<()>>) {
    let (sender, mut receiver) = mpsc::channel(QUEUE);
    let (finished, written) = oneshot::channel();
    thread::spawn(move || {
        let mut output = io::stdout().lock();
        let mut queue = std::iter::from_fn(|| receiver.blocking_recv());
        finished.send(
            queue.try_for_each(|message| frame::write(&mut output, &serde_json::to_vec(&message)?)),
        )
    });
    (sender, written)
}
