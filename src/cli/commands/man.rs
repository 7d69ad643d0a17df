//! `snapdoku man`: the manual page.

use std::io;

use clap_mangen::Man;

use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::output::printer::print_document;

pub(super) fn run(program: &clap::Command) -> Result<ExitStatus, FatalError> {
    print_document(&man_page(program).map_err(FatalError::from_stdout_error)?)
}

/// One page, with a section for each command in place of a page of its own.
fn man_page(program: &clap::Command) -> io::Result<Vec<u8>> {
    let main = Man::new(program.clone());
    let mut page = Vec::new();
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    let examples = program
        .get_before_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let examples = examples
        .lines()
        .skip(1)
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("\n");
    page.extend(format!(".SH EXAMPLES\n.nf\n{}\n.fi\n", examples.replace('-', "\\-")).bytes());
    main.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for command in program.get_subcommands() {
        let man = Man::new(command.clone().disable_help_flag(true));
        let mut sections = Vec::new();
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page.extend(format!(".SS \"snapdoku {}\"\n", command.get_name()).bytes());
        let lines = sections.split_inclusive(|&byte| byte == b'\n');
        page.extend(lines.filter(|line| !line.starts_with(b".SH")).flatten());
    }
    let exit_status = program
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    page.extend(
        format!(
            ".SH \"EXIT STATUS\"\n{}\n",
            exit_status.trim_start_matches("Exit status: ")
        )
        .bytes(),
    );
    Ok(page)
}
