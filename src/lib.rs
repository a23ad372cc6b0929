//! A language server and command-line checker for chess puzzle answers.
//!
//! The supported interface is the `movecheck` program, which [`run`] is.

mod answer;
mod assist;
mod check;
mod claim;
mod cli;
mod engine;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod grid;
mod lock;
mod ordered;
mod question;
mod read;
mod report;
mod rule;
mod server;
#[cfg(test)]
mod testing;
mod text;
mod workspace;

/// Runs the program with the process's arguments and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
