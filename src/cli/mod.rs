//! Arguments, output and exit status.

use std::process::ExitCode;

/// Runs the `snapdoku` command with this process's arguments.
pub fn run() -> ExitCode {
    ExitCode::from(2)
}
