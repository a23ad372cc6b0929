//! `movecheck completions`.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

use super::console::{Output, Status};

#[derive(Args)]
pub struct Completions {
    /// The shell that will load the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut command: Command, out: &mut Output) -> io::Result<Status> {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "movecheck", &mut script);
        out.write_all(&script).map(|()| Status::Passed)
    }
}
