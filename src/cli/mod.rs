//! Arguments, output and exit status.
//!
//! Arguments become [`source::Source`]s, a [`reader::Reader`] turns those into [`item::Item`]s,
//! and each command turns an item into a [`report::Report`] to print.

mod args;
mod coaching;
mod desk;
mod exit;
mod grid;
mod item;
mod ordered;
mod printer;
mod reader;
mod record;
mod report;
mod solve;
mod source;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};
use exit::{Exit, Failure};

/// Runs the `snapdoku` command with this process's arguments.
pub fn run() -> ExitCode {
    desk::prepare();
    let arguments = Arguments::parse();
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
    }
}
