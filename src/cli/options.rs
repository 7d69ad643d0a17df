//! The flags that commands share. A command's own flags are in its file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use image::ImageFormat;

use super::exit::FatalError;
use crate::board::Shape;
use crate::coach::Repertoire;
use crate::files::printable;
use crate::input::{Reader, SideFiles, Source, clipboard_sources, is_input_file, screen_source};
use crate::reader::Ocr;
use crate::text::Form;

// The options that every command shares.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Common options")]
pub(super) struct CommonOptions {
    /// How to print results
    #[arg(long, global = true, value_enum, default_value_t)]
    format: OutputFormat,

    /// Short for --format json
    #[arg(long, global = true, conflicts_with = "format")]
    json: bool,

    /// Read the screen instead of the clipboard
    #[arg(long, global = true)]
    pub screen: bool,

    /// Print only; implied by the line and json formats, and by --output
    #[arg(long, global = true)]
    no_window: bool,

    /// Save the answer as a picture, or the puzzles of `generate` as a PDF
    #[arg(short, long, global = true, value_name = "FILE.png", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = PathBufValueParser::new().try_map(parse_output_path))]
    pub output: Option<PathBuf>,

    /// Print the position, never its solution, for another program
    #[arg(long, global = true, value_name = "FORM", ignore_case = true)]
    #[arg(conflicts_with_all = ["output", "overlay"])]
    pub export: Option<Form>,

    /// Put the answer picture on the clipboard, or the text of --export
    #[arg(long, global = true)]
    pub copy: bool,

    /// Draw on the screenshot or photo itself: in the window, and for --output and --copy
    #[arg(long, global = true)]
    pub overlay: bool,

    /// Work from the digits alone, as if there were no pencil marks
    #[arg(long, global = true)]
    ignore_notes: bool,

    /// The digit reader
    #[arg(long, global = true, value_enum, default_value_t)]
    pub ocr: Ocr,

    /// Box width and height, when the input leaves it open; 3x2 is LinkedIn's
    #[arg(long = "box", global = true, value_name = "WxH", value_parser = parse_boxes)]
    pub boxes: Option<Shape>,

    /// Keep the picture and its reading as a case for `regress`
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save_case: Option<PathBuf>,

    /// Write a picture of each stage of the reading
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub debug_dir: Option<PathBuf>,
}

impl CommonOptions {
    pub fn format(&self) -> OutputFormat {
        if self.json {
            OutputFormat::Json
        } else {
            self.format
        }
    }

    pub fn loader(&self) -> Result<Reader, FatalError> {
        let loader =
            Reader::new(self.ocr, self.boxes, self.side_files()).map_err(FatalError::new)?;
        Ok(loader.with_player_notes(!self.ignore_notes))
    }

    pub fn side_files(&self) -> SideFiles {
        SideFiles {
            cases: self.save_case.clone(),
            stages: self.debug_dir.clone(),
        }
    }

    /// What `inputs` name, or else the clipboard or the screen. Refuses if `-o` would replace one.
    pub fn sources(&self, inputs: &[OsString], loader: &Reader) -> Result<Vec<Source>, FatalError> {
        let sources = match inputs {
            [] if self.screen => vec![screen_source()],
            [] => clipboard_sources(loader),
            _ if self.screen => {
                return Err(FatalError::new(
                    "--screen reads no other input; leave out one or the other",
                ));
            }
            _ => Source::from_arguments(inputs),
        };
        if let Some(output) = &self.output
            && is_input_file(output, &sources)
        {
            return Err(FatalError::new(format!(
                "{} is an input, and would be replaced; give --output another name",
                printable(output)
            )));
        }
        Ok(sources)
    }

    /// For a command whose results are lines, whatever the format.
    pub fn with_line_format(&self) -> Self {
        let format = if self.format == OutputFormat::Grid {
            OutputFormat::Line
        } else {
            self.format
        };
        Self {
            format,
            ..self.clone()
        }
    }

    /// As [`Self::without_grids`], unless it is grids that are exported.
    pub fn for_export(&self) -> Self {
        match self.export {
            None | Some(Form::Marks) => self.clone(),
            Some(_) => self.with_line_format(),
        }
    }

    /// The path of `--output`, if it names a PDF.
    pub fn pdf(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| is_pdf(path))
    }

    /// For a `command` that draws nothing, so that `--output` and `--copy` do not pass unheeded.
    pub fn reject_image_options(&self, command: &str) -> Result<(), FatalError> {
        if self.wants_image() {
            return Err(FatalError::new(format!(
                "`{command}` draws no picture; leave out --output and --copy"
            )));
        }
        Ok(())
    }

    /// Whether a picture is to be saved or copied.
    pub fn wants_image(&self) -> bool {
        self.output.is_some() || self.copy && self.export.is_none()
    }

    /// Whether the options allow a window. There may still be no display.
    pub fn wants_window(&self) -> bool {
        !self.no_window
            && self.output.is_none()
            && self.export.is_none()
            && self.format() == OutputFormat::Grid
    }
}

// The options of the commands that give hints.
#[derive(Args)]
pub(super) struct TechniqueArgs {
    /// Use only singles and these techniques or families, as in intersections,subsets,x-wing
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    techniques: Vec<Repertoire>,

    /// Do without these techniques or families, as in uniqueness,contradiction
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    without: Vec<Repertoire>,
}

impl TechniqueArgs {
    pub fn repertoire(&self) -> Repertoire {
        Repertoire::chosen(&self.techniques, &self.without)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum OutputFormat {
    #[default]
    Grid,
    Line,
    Json,
}

fn parse_boxes(text: &str) -> Result<Shape, &'static str> {
    Shape::from_name(&text.replace(['X', '×'], "x")).ok_or("use 2x2, 3x2, 2x3 or 3x3")
}

fn is_pdf(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}

/// `-o answer.txt` is a slip, and would leave a picture where a text was.
fn parse_output_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_written = ImageFormat::from_path(&path).is_ok_and(|format| format.writing_enabled());
    if is_written || is_pdf(&path) || path.extension().is_none() {
        Ok(path)
    } else {
        Err("end the name in .png, .jpg, .webp, .bmp or .gif; to save text, use > FILE")
    }
}
