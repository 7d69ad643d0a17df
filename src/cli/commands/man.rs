//! `snapdoku man`: prints the manual page, in roff.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::help::is_common;
use crate::cli::output::printer::print_document;
use crate::messages::tr;

pub(super) fn run(program: &Command) -> Result<ExitStatus, FatalError> {
    print_document(&man_page(program).map_err(FatalError::from_stdout_error)?)
}

/// Builds a single page with a subsection for each command. By default, clap_mangen would refer to
/// a separate page for each.
fn man_page(program: &Command) -> io::Result<Vec<u8>> {
    let man = Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;

    write_heading(&mut page, &tr!("cli-help-heading-examples"))?;
    write_preformatted(&mut page, &tr!("cli-help-examples"))?;

    man.render_options_section(&mut page)?;

    write_heading(&mut page, &tr!("cli-help-heading-commands"))?;
    for command in program.get_subcommands() {
        if command.get_name() != "help" {
            write_command(&mut page, command)?;
        }
    }

    write_heading(&mut page, &tr!("cli-help-heading-exit-status"))?;
    write_preformatted(&mut page, &tr!("cli-help-exit-status"))?;
    Ok(page)
}

/// Writes the description of `command` and the options that are specific to it.
fn write_command(page: &mut Vec<u8>, command: &Command) -> io::Result<()> {
    let man = Man::new(command.clone().mut_args(|argument| {
        let is_hidden = is_common(&argument);
        argument.hide(is_hidden)
    }));
    let mut sections = Vec::new();
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;

    writeln!(page, ".SS \"snapdoku {}\"", command.get_name())?;
    // A top-level heading would end our subsection.
    let lines = sections.split_inclusive(|&byte| byte == b'\n');
    page.extend(lines.filter(|line| !line.starts_with(b".SH")).flatten());
    Ok(())
}

fn write_heading(page: &mut Vec<u8>, heading: &str) -> io::Result<()> {
    writeln!(page, ".SH \"{}\"", heading.to_uppercase())
}

fn write_preformatted(page: &mut Vec<u8>, text: &str) -> io::Result<()> {
    // roff would typeset a bare `-` as a hyphen, which cannot be pasted into a shell.
    writeln!(page, ".nf\n{}\n.fi", text.replace('-', "\\-"))
}
