//! Arguments, output and exit status.
//!
//! Arguments become [`source::Source`]s, a [`reader::Reader`] turns those into [`item::Item`]s,
//! and each command turns an item into a [`report::Report`] to print.

mod args;
mod coaching;
mod count;
mod desk;
mod exit;
mod generate;
mod grid;
mod item;
mod manual;
mod ordered;
mod printer;
mod reader;
mod record;
mod regress;
mod report;
mod side_files;
mod solve;
mod source;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};
use exit::{Exit, Failure};

/// Runs the `snapdoku` command with this process's arguments.
pub fn run() -> ExitCode {
    desk::prepare();
    // Windows' shells leave `*.png` for the program to expand.
    let arguments = Arguments::parse_from(wild::args_os().map(source::shield_puzzle));
    let exit = match dispatch(&arguments) {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Success,
        Err(Failure::Message(message)) => {
            printer::complain(&message);
            desk::show_failure(&arguments.options, &message);
            Exit::Error
        }
    };
    exit.into()
}

fn dispatch(arguments: &Arguments) -> Result<Exit, Failure> {
    let options = &arguments.options;
    match &arguments.command {
        None => solve::run(&arguments.inputs, options),
        Some(Command::Desk(command)) => desk::run(command, options),
        Some(Command::Coaching(command)) => coaching::run(command, options),
        Some(Command::Count(command)) => count::run(command, options),
        Some(Command::Generate(command)) => generate::run(command, options),
        Some(Command::Regress(command)) => regress::run(command, options),
        Some(Command::Completions { shell }) => manual::completions(*shell),
        Some(Command::Man) => manual::man(),
    }
}
