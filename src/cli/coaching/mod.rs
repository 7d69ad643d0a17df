//! The commands that help a player without giving the answer away.

use clap::Subcommand;

use super::args::Options;
use super::exit::{Exit, Failure};

#[derive(Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: &Command, _options: &Options) -> Result<Exit, Failure> {
    match *command {}
}
