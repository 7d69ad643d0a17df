//! `snapdoku completions` and `snapdoku man`, both made from the argument definitions.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Arguments, Format};
use super::exit::{Exit, Failure};
use super::printer::Printer;

pub(super) fn completions(shell: Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "snapdoku", &mut script);
    print(&script)
}

pub(super) fn man() -> Result<Exit, Failure> {
    print(&man_page().map_err(Failure::of_output)?)
}

/// One page, with a section for each command in place of a page of its own.
fn man_page() -> io::Result<Vec<u8>> {
    let program = Arguments::command();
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

fn print(text: &[u8]) -> Result<Exit, Failure> {
    let mut printer = Printer::new(Format::Line);
    printer.print(&String::from_utf8_lossy(text));
    printer.flush()?;
    Ok(Exit::Success)
}
