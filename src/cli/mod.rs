//! The command line.
//!
//! [`run`] parses the arguments and calls one of the [`commands`]. Most commands give [`batch`] a
//! function from an input item to a report. `batch` runs it on all cores through [`parallel`], and
//! prints the reports in order through [`output`].
//!
//! The structs that derive clap's traits define only the syntax. Their help text is in the message
//! catalogue, and [`help`] attaches it when it is needed.

mod batch;
mod commands;
mod exit;
mod help;
mod options;
mod output;
mod parallel;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueHint};

use self::commands::CliCommand;
use self::exit::{ExitStatus, FatalError};
use self::options::CommonOptions;
use self::output::printer::print_diagnostic;
use self::output::window;
use crate::input::escape_puzzle_argument;
use crate::messages::tr;
use crate::{platform, render};

/// clap's default usage line puts the command after the inputs, where it would be read as a file.
const USAGE: &str = "\
snapdoku [OPTIONS] [INPUT]...
       snapdoku [OPTIONS] <COMMAND> [ARGS]...";

#[derive(Parser)]
#[command(name = "snapdoku", version, override_usage = USAGE, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,

    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    options: CommonOptions,
}

/// Runs the `snapdoku` command with the arguments of this process.
pub fn run() -> ExitCode {
    platform::init();
    render::set_font_fallback(platform::fonts::find_font_for);
    let cli = Cli::parse_or_exit();
    let status = cli.dispatch().unwrap_or_else(|FatalError(message)| {
        print_diagnostic(&message);
        if cli.command.as_ref().is_none_or(CliCommand::has_window) {
            window::show_error(&message, &cli.options);
        }
        ExitStatus::Error
    });
    status.into()
}

impl Cli {
    /// Parses the arguments, or prints help or a usage error and exits.
    fn parse_or_exit() -> Self {
        // Windows shells leave patterns such as `*.png` for the program to expand.
        let arguments: Vec<_> = wild::args_os().map(escape_puzzle_argument).collect();
        Self::try_parse_from(&arguments).unwrap_or_else(|error| {
            if error.kind() == ErrorKind::DisplayHelp {
                // Parsing again with the help text attached prints the right page and exits.
                Self::documented().get_matches_from(&arguments);
            }
            error.exit()
        })
    }

    /// The definition of the command line, with its help text.
    fn documented() -> clap::Command {
        help::document(Self::command())
    }

    fn dispatch(&self) -> Result<ExitStatus, FatalError> {
        let options = &self.options;
        match (&self.command, options.export) {
            (Some(command @ CliCommand::Generate(_)), _) => command.run(options, Self::documented),
            _ if options.pdf_path().is_some() => Err(FatalError(tr!("cli-pdf-needs-generate"))),
            (Some(_), Some(_)) => Err(FatalError(tr!("cli-export-with-command"))),
            (Some(command), None) => command.run(options, Self::documented),
            (None, Some(form)) => commands::export::run(&self.inputs, form, options),
            (None, None) => commands::solve::run(&self.inputs, options),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The IDs of help messages are computed, so the catalogue's own test cannot check them.
    #[test]
    fn every_command_and_argument_has_help() {
        let program = Cli::documented();
        for command in program.get_subcommands().chain([&program]) {
            let arguments = command.get_arguments().map(|argument| argument.get_help());
            for text in arguments.chain([command.get_about()]) {
                let text = text.unwrap().to_string();
                assert!(
                    !text.starts_with("cli-help-"),
                    "the catalogue has no {text}"
                );
            }
        }
    }
}
