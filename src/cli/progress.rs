//! A progress bar on standard error, which appears only on a terminal and only in a long run.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// How far a run has come.
#[derive(Clone, Copy)]
pub enum Done {
    Files {
        done: u64,
        total: u64,
    },
    /// Of one large input, whose size is unknown if it is a pipe.
    Bytes {
        done: u64,
        total: Option<u64>,
    },
}

/// The default shows nothing.
#[derive(Default)]
pub struct Progress(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    template: &'static str,
    /// Dropping this ends the ticker.
    running: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    pub fn start() -> Self {
        Self(io::stderr().is_terminal().then(Shown::start).flatten())
    }

    pub fn set(&mut self, done: Done) {
        let Some(shown) = &mut self.0 else { return };
        let (template, done, total) = match done {
            Done::Files { done, total } => {
                ("{spinner} {bar:30} {human_pos}/{human_len} files, {elapsed}", done, Some(total))
            }
            Done::Bytes { done, total: total @ Some(_) } => {
                ("{spinner} {bar:30} {bytes}/{total_bytes}, {eta} left", done, total)
            }
            Done::Bytes { done, total: None } => ("{spinner} {bytes}, {elapsed}", done, None),
        };
        if std::mem::replace(&mut shown.template, template) != template {
            shown.bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
            shown.bar.reset_eta();
        }
        if total != shown.bar.length() {
            shown.bar.set_length(total.unwrap_or(u64::MAX));
        }
        shown.bar.set_position(done);
    }

    /// Takes the bar off the screen while something else is printed.
    pub fn hide<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(shown) => shown.bar.suspend(print),
            None => print(),
        }
    }
}

impl Shown {
    fn start() -> Option<Self> {
        let bar = ProgressBar::hidden().with_style(ProgressStyle::default_spinner());
        let (running, ended) = channel();
        let still_runs_after =
            move |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        let ticked = bar.clone();
        let ticker = thread::Builder::new().spawn(move || {
            if still_runs_after(DELAY) {
                ticked.set_draw_target(ProgressDrawTarget::stderr());
                while still_runs_after(TICK) {
                    ticked.tick();
                }
                ticked.finish_and_clear();
            }
        });
        Some(Self { bar, template: "", running, ticker: ticker.ok()? })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Shown { running, ticker, .. }) = self.0.take() {
            drop(running);
            _ = ticker.join();
        }
    }
}
