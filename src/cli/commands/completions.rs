//! `snapdoku completions`: a script for a shell.

use clap_complete::Shell;

use crate::cli::exit::{Exit, Failure};
use crate::cli::output::printer::print_document;

pub(super) fn run(shell: Shell, mut program: clap::Command) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "snapdoku", &mut script);
    print_document(&script)
}
