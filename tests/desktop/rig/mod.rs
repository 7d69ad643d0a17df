//! Desktops, programs that hold the clipboard, and puzzles to put there.

mod desktop;
mod game;
mod owner;
mod portal;
mod process;
pub mod puzzle;
mod window;

use std::io::Write;
use std::time::{Duration, Instant};
use std::{env, io, thread};

pub use desktop::Desktop;
pub use game::Game;
pub use owner::{Owner, Pace};
pub use portal::Portal;
pub use process::{Outcome, Process, snapdoku};
pub use window::{Window, blue_cells};

/// Only a failing test waits this long. It allows for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

/// Tries `attempt` until it gives something.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Whether `programs` are installed. If not, it says that the test is skipped.
fn has(programs: &[&str]) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_missing = |name: &&&str| !env::split_paths(&path).any(|dir| dir.join(name).is_file());
    let Some(missing) = programs.iter().find(is_missing) else {
        return true;
    };
    let is_required = env::var_os("SNAPDOKU_REQUIRE_DESKTOP").is_some();
    assert!(!is_required, "{missing} is not installed");
    // Not `eprintln!`, which the harness hides when a test passes.
    let test = thread::current().name().unwrap_or_default().to_owned();
    let note = format!("skipped {test}: {missing} is not installed\n");
    io::stderr().write_all(note.as_bytes()).unwrap();
    false
}
