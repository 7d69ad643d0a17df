//! The command line.
//!
//! Each of the [`commands`] reads items through [`batch`], and hands what it makes of them to
//! [`output`]. Help, completions and the man page all derive from [`Arguments`].

mod batch;
mod commands;
mod exit;
mod options;
mod output;
mod parallel;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, ValueHint};

use commands::CliCommand;
use exit::{ExitStatus, FatalError};
use options::CommonOptions;
use output::printer::print_diagnostic;
use output::window;

use crate::input::escape_puzzle_argument;
use crate::platform;
use crate::render;

const EXAMPLES: &str = "\
Examples:
  snapdoku                                 solve the screenshot on the clipboard
  snapdoku --screen                        solve the sudoku that is on the screen
  snapdoku a.png b.jpg                     solve pictures, text files or whole folders
  snapdoku a.png -o answer.png             save the answer as a picture
  snapdoku photo.jpg --overlay -o out.jpg  save it drawn on the photo
  snapdoku hint                            the next move, explained, and no more
  snapdoku watch                           solve each new puzzle on the clipboard
  snapdoku --export sudokuwiki             a link to the same position in another solver
  snapdoku --json shots/                   one line of JSON per puzzle
  snapdoku 1.....2..3.....4                solve a typed puzzle, by rows";

/// clap's own would put the command after the inputs, where it is taken for a file.
const USAGE: &str = "\
snapdoku [OPTIONS] [INPUT]...
       snapdoku [OPTIONS] <COMMAND> [ARGS]...";

const EXIT_STATUS: &str = "\
Exit status: 0 when every puzzle is solved or nothing is wrong; 1 when a puzzle is not solved, or \
a mistake or difference is found; 2 for wrong usage or an input that cannot be read.";

/// Turns a screenshot of a sudoku into its answer, or into the next move
#[derive(Parser)]
#[command(name = "snapdoku", version, before_help = EXAMPLES, after_help = EXIT_STATUS)]
#[command(override_usage = USAGE, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,

    /// A picture, a text file, a folder, - for standard input, or a typed puzzle [default: the
    /// clipboard]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    options: CommonOptions,
}

/// Runs the `snapdoku` command with this process's arguments.
pub fn run() -> ExitCode {
    platform::prepare();
    render::borrow_letters_from(platform::fonts::with_letter);
    // Windows' shells leave `*.png` for the program to expand.
    let Arguments {
        command,
        inputs,
        options,
    } = Arguments::parse_from(wild::args_os().map(escape_puzzle_argument));
    let outcome = dispatch(command.as_ref(), &inputs, &options);
    let exit = match outcome {
        Ok(exit) => exit,
        Err(FatalError(message)) => {
            print_diagnostic(&message);
            if command.as_ref().is_none_or(CliCommand::has_window) {
                window::show(&message, &options);
            }
            ExitStatus::Error
        }
    };
    exit.into()
}

fn dispatch(
    command: Option<&CliCommand>,
    inputs: &[OsString],
    options: &CommonOptions,
) -> Result<ExitStatus, FatalError> {
    match (command, options.export) {
        (Some(command), _) if command.is_generate() => command.run(options, Arguments::command),
        _ if options.pdf().is_some() => Err(FatalError::new(
            "only `generate` writes a PDF; end the name in .png, .jpg, .webp, .bmp or .gif",
        )),
        (Some(_), Some(_)) => Err(FatalError::new(
            "--export goes with `generate` or with no command; leave out one or the other",
        )),
        (Some(command), None) => command.run(options, Arguments::command),
        (None, Some(form)) => commands::export::run(inputs, form, options),
        (None, None) => commands::solve::run(inputs, options),
    }
}
