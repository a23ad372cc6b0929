//! Noticing that the editor has died, though something else still holds its end of the pipe.

use std::time::Duration;

use process_alive::{Pid, State, state};

const POLL: Duration = Duration::from_secs(1);

/// Whether the process can be watched. From inside a container, the editor cannot be seen.
pub fn is_visible(process: u32) -> bool {
    state(Pid::from(process)) == State::Alive
}

pub async fn death(process: u32) {
    while state(Pid::from(process)) != State::Dead {
        tokio::time::sleep(POLL).await;
    }
}
