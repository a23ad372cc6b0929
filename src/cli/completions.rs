//! `movecheck completions`.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Arguments;
use super::console::{Output, Status};

#[derive(Args)]
pub struct Completions {
    /// The shell that will load the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, out: &mut Output) -> io::Result<Status> {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "movecheck", &mut script);
        out.write_all(&script).map(|()| Status::Passed)
    }
}
