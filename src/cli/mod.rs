//! The command line: one file per command, and the pieces that they share.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Checks the answers to chess puzzles, on the 8×8 board and on hexagonal ones.
#[derive(Parser)]
#[command(name = "movecheck", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the language server on standard input and output
    Server {
        /// Accepted for the editors that pass it; there is no other transport
        #[arg(long)]
        stdio: bool,
    },
}

pub fn run() -> ExitCode {
    match Arguments::parse().command {
        Command::Server { .. } => crate::server::run(),
    }
}
