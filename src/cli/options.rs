//! The options that every command accepts. Each command defines its own options in its own file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use image::ImageFormat;

use super::exit::FatalError;
use crate::board::Shape;
use crate::files::printable;
use crate::input::{DebugOutput, Loader, Source, clipboard_sources, is_input_file, screen_source};
use crate::messages::tr;
use crate::reader::Ocr;
use crate::text::Form;

/// The help text of each field is the message `cli-help-common-FIELD` in the catalogue.
#[derive(Args, Clone, Debug)]
pub(super) struct CommonOptions {
    #[arg(long, global = true, value_enum, default_value_t)]
    format: OutputFormat,

    #[arg(long, global = true, conflicts_with = "format")]
    json: bool,

    #[arg(long, global = true)]
    pub screen: bool,

    #[arg(long, global = true)]
    no_window: bool,

    #[arg(short, long, global = true, value_name = "FILE.png", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = PathBufValueParser::new().try_map(parse_output_path))]
    pub output: Option<PathBuf>,

    #[arg(long, global = true, value_name = "FORM", ignore_case = true)]
    #[arg(conflicts_with_all = ["output", "overlay"])]
    pub export: Option<Form>,

    #[arg(long, global = true)]
    pub copy: bool,

    #[arg(long, global = true)]
    pub overlay: bool,

    #[arg(long, global = true)]
    ignore_notes: bool,

    #[arg(long, global = true, value_enum, default_value_t)]
    pub ocr: Ocr,

    #[arg(long = "box", global = true, value_name = "WxH", value_parser = parse_boxes)]
    pub boxes: Option<Shape>,

    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save_case: Option<PathBuf>,

    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub debug_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum OutputFormat {
    #[default]
    Grid,
    Line,
    Json,
}

impl CommonOptions {
    pub fn format(&self) -> OutputFormat {
        if self.json {
            OutputFormat::Json
        } else {
            self.format
        }
    }

    pub fn loader(&self) -> Result<Loader, FatalError> {
        let loader =
            Loader::new(self.ocr, self.boxes, self.debug_output()).map_err(FatalError::new)?;
        Ok(loader.with_player_notes(!self.ignore_notes))
    }

    pub fn debug_output(&self) -> DebugOutput {
        DebugOutput {
            case_folder: self.save_case.clone(),
            stage_folder: self.debug_dir.clone(),
        }
    }

    /// Resolves `inputs`, which default to the clipboard or the screen. Fails if `--output` would
    /// overwrite one of them.
    pub fn sources(&self, inputs: &[OsString], loader: &Loader) -> Result<Vec<Source>, FatalError> {
        let sources = match inputs {
            [] if self.screen => vec![screen_source()],
            [] => clipboard_sources(loader),
            _ if self.screen => return Err(FatalError(tr!("cli-screen-with-input"))),
            _ => Source::from_arguments(inputs),
        };
        if let Some(output) = &self.output
            && is_input_file(output, &sources)
        {
            let path = printable(output);
            return Err(FatalError(tr!("cli-output-is-input", path)));
        }
        Ok(sources)
    }

    /// Replaces the grid format by the line format, for a command that prints one line per puzzle.
    pub fn with_line_format(&self) -> Self {
        let mut options = self.clone();
        if options.format == OutputFormat::Grid {
            options.format = OutputFormat::Line;
        }
        options
    }

    /// Applies [`Self::with_line_format`] if `--export` is given, except for [`Form::Marks`], which
    /// is itself a grid.
    pub fn for_export(&self) -> Self {
        match self.export {
            None | Some(Form::Marks) => self.clone(),
            Some(_) => self.with_line_format(),
        }
    }

    /// The path of `--output`, if it names a PDF.
    pub fn pdf_path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| is_pdf(path))
    }

    /// Fails if `--output` or `--copy` is given, for a `command` that has no image to draw.
    pub fn reject_image_options(&self, command: &str) -> Result<(), FatalError> {
        if self.wants_image() {
            return Err(FatalError(tr!("cli-command-has-no-image", command)));
        }
        Ok(())
    }

    /// Whether an image is to be saved or copied. With `--export`, `--copy` copies text instead.
    pub fn wants_image(&self) -> bool {
        self.output.is_some() || (self.copy && self.export.is_none())
    }

    /// Whether the options allow a window. There may still be no display to open it on.
    pub fn wants_window(&self) -> bool {
        !self.no_window
            && self.output.is_none()
            && self.export.is_none()
            && self.format() == OutputFormat::Grid
    }
}

/// Parses the width and height of a box, such as `3x2`.
fn parse_boxes(text: &str) -> Result<Shape, String> {
    Shape::from_name(&text.replace(['X', '×'], "x")).ok_or_else(|| tr!("cli-invalid-box"))
}

/// Rejects extensions that we cannot write, so that `-o notes.txt` does not replace a text file
/// with an image.
fn parse_output_path(path: PathBuf) -> Result<PathBuf, String> {
    let is_image = ImageFormat::from_path(&path).is_ok_and(|format| format.writing_enabled());
    if is_image || is_pdf(&path) || path.extension().is_none() {
        Ok(path)
    } else {
        Err(tr!("cli-invalid-output"))
    }
}

fn is_pdf(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}
