//! Attaches help text from the message catalogue to the definition of the command line.
//!
//! Only `--help`, `man` and `completions` do this, so other runs never load the catalogue for it.
//! Message IDs are computed from the names of commands and struct fields:
//!
//! | ID | Describes |
//! | --- | --- |
//! | `cli-help-COMMAND` | A command. The program itself is `snapdoku` |
//! | `cli-help-COMMAND-FIELD` | One of that command's own arguments |
//! | `cli-help-common-FIELD` | An option that every command accepts |

use clap::builder::PossibleValue;
use clap::{Arg, Command};

use crate::messages::{format_message, or_list, tr};

/// The section headings of a help page. clap takes them only as `&'static str`.
#[derive(Clone, Copy)]
struct Headings {
    commands: &'static str,
    arguments: &'static str,
    options: &'static str,
    common_options: &'static str,
}

/// Returns `program` with help text on every command and argument.
pub(super) fn document(mut program: Command) -> Command {
    // This adds clap's own `--help`, `--version` and `help`, whose text we replace too.
    program.build();
    let headings = Headings {
        commands: tr!("cli-help-heading-commands").leak(),
        arguments: tr!("cli-help-heading-arguments").leak(),
        options: tr!("cli-help-heading-options").leak(),
        common_options: tr!("cli-help-heading-common-options").leak(),
    };
    document_command(program, headings)
        .before_help(section(
            &tr!("cli-help-heading-examples"),
            &tr!("cli-help-examples"),
        ))
        .after_help(section(
            &tr!("cli-help-heading-exit-status"),
            &tr!("cli-help-exit-status"),
        ))
}

/// Whether every command accepts `argument`.
pub(super) fn is_common(argument: &Arg) -> bool {
    argument.is_global_set() || ["help", "version"].contains(&argument.get_id().as_str())
}

fn document_command(command: Command, headings: Headings) -> Command {
    let name = command.get_name().to_owned();
    let style = *command.get_styles().get_usage();
    let usage = tr!("cli-help-heading-usage");
    command
        .about(format_message(&format!("cli-help-{name}"), []))
        .long_about(None)
        .help_template(format!(
            "{{before-help}}{{about-with-newline}}\n\
             {style}{usage}:{style:#} {{usage}}\n\n\
             {{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(headings.commands)
        .mut_args(|argument| document_argument(argument, &name, headings))
        .mut_subcommands(|subcommand| document_command(subcommand, headings))
}

fn document_argument(argument: Arg, command: &str, headings: Headings) -> Arg {
    let (scope, heading) = if is_common(&argument) {
        ("common", headings.common_options)
    } else if argument.is_positional() {
        (command, headings.arguments)
    } else {
        (command, headings.options)
    };
    let field = argument.get_id().as_str().replace('_', "-");
    let help = format_message(&format!("cli-help-{scope}-{field}"), []);
    let argument = argument.help_heading(heading);
    if !argument.get_action().takes_values() {
        return argument.help(help);
    }
    // clap would list the values itself, but only in English.
    let help = append_values(help, &argument);
    argument
        .help(help)
        .hide_possible_values(true)
        .hide_default_value(true)
}

/// Appends the possible values and the default of `argument`, if it has them.
fn append_values(mut help: String, argument: &Arg) -> String {
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let values = or_list(values.iter().map(PossibleValue::get_name));
        help = tr!("cli-help-with-values", help, values);
    }
    if let Some(default) = argument.get_default_values().first() {
        help = tr!(
            "cli-help-with-default",
            help,
            default = default.to_string_lossy()
        );
    }
    help
}

/// A heading, with the lines of `body` indented under it.
fn section(heading: &str, body: &str) -> String {
    format!("{heading}:\n  {}", body.replace('\n', "\n  "))
}
