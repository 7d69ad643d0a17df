//! Warns that a file which the options ask for will not be written.

use super::printer::print_diagnostic;
use crate::cli::options::CommonOptions;
use crate::files::printable;
use crate::input::NoImage;
use crate::messages::tr;

/// Warns that `--output` and `--copy`, if given, have no board to draw.
pub(in crate::cli) fn warn_no_image(options: &CommonOptions) {
    if let Some(path) = &options.output {
        print_diagnostic(&tr!("cli-no-image-to-save", path = printable(path)));
    }
    if options.copy {
        print_diagnostic(&tr!("cli-no-image-to-copy"));
    }
}

/// Warns that `--save-case` and `--debug-dir`, if given, do nothing in a command without input.
pub(in crate::cli) fn warn_no_debug_output(options: &CommonOptions) {
    for warning in options
        .debug_output()
        .not_saved(&NoImage::CommandHasNoInput)
    {
        print_diagnostic(&warning.to_string());
    }
}
