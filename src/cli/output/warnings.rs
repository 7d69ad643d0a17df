//! Saying that a file which was asked for is not written, and why.

use super::printer::complain;
use crate::cli::options::Options;
use crate::files::printable;

/// Says that there is nothing to save or copy, if the options ask for that.
pub(in crate::cli) fn excuse_picture(options: &Options) {
    const WHY: &str = "because there is no board to draw";
    if let Some(path) = &options.output {
        complain(&format!("nothing was saved as {}, {WHY}", printable(path)));
    }
    if options.copy {
        complain(&format!("nothing was copied, {WHY}"));
    }
}

/// For a command that reads nothing: says so, if `--save-case` or `--debug-dir` is given.
pub(in crate::cli) fn excuse_side_files(options: &Options) {
    for excuse in options
        .side_files()
        .excuses("this command reads no picture")
    {
        complain(&excuse);
    }
}
