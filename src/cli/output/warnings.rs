//! Saying that a file which was asked for is not written, and why.

use super::printer::print_diagnostic;
use crate::cli::options::CommonOptions;
use crate::files::printable;

/// Says that there is nothing to save or copy, if the options ask for that.
pub(in crate::cli) fn warn_no_image(options: &CommonOptions) {
    const WHY: &str = "because there is no board to draw";
    if let Some(path) = &options.output {
        print_diagnostic(&format!("nothing was saved as {}, {WHY}", printable(path)));
    }
    if options.copy {
        print_diagnostic(&format!("nothing was copied, {WHY}"));
    }
}

/// For a command that reads nothing: says so, if `--save-case` or `--debug-dir` is given.
pub(in crate::cli) fn warn_no_debug_output(options: &CommonOptions) {
    for excuse in options
        .side_files()
        .excuses("this command reads no picture")
    {
        print_diagnostic(&excuse);
    }
}
