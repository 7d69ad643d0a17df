//! `snapdoku completions`: prints a tab-completion script for a shell.

use clap_complete::Shell;

use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::output::printer::print_document;

pub(super) fn run(shell: Shell, mut program: clap::Command) -> Result<ExitStatus, FatalError> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "snapdoku", &mut script);
    print_document(&script)
}
