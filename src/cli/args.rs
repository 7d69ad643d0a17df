//! The command line's grammar, from which help, completions and the man page derive.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use image::ImageFormat;

use super::count::Count;
use super::exit::Failure;
use super::generate::Generate;
use super::regress::Regress;
use super::{coaching, desk};
use crate::board::Shape;
use crate::ocr::Ocr;

const EXAMPLES: &str = "\
Examples:
  snapdoku                                 solve the screenshot on the clipboard
  snapdoku a.png b.jpg                     solve pictures, text files or whole folders
  snapdoku a.png -o answer.png             save the answer as a picture
  snapdoku photo.jpg --overlay -o out.jpg  save it drawn on the photo
  snapdoku hint                            the next move, explained, and no more
  snapdoku watch                           solve each new puzzle on the clipboard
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
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// A picture, a text file, a folder, - for standard input, or a typed puzzle [default: the
    /// clipboard]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    pub inputs: Vec<OsString>,

    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Desk(desk::Command),
    #[command(flatten)]
    Coaching(coaching::Command),
    /// Print the number of solutions
    Count(Count),
    /// Make puzzles with exactly one solution; 9×9 unless --box says otherwise
    Generate(Generate),
    /// Read saved pictures again, and compare each with the NAME.txt beside it
    Regress(Regress),
    /// Print a script that completes commands and options in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

// The options that every command shares.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Common options")]
pub(super) struct Options {
    /// How to print results
    #[arg(long, global = true, value_enum, default_value_t)]
    format: Format,

    /// Short for --format json
    #[arg(long, global = true, conflicts_with = "format")]
    json: bool,

    /// Print only; implied by the line and json formats, and by --output
    #[arg(long, global = true)]
    no_window: bool,

    /// Save the answer as a picture
    #[arg(short, long, global = true, value_name = "FILE.png", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = PathBufValueParser::new().try_map(picture_path))]
    pub output: Option<PathBuf>,

    /// Put the answer picture on the clipboard
    #[arg(long, global = true)]
    pub copy: bool,

    /// Draw on the screenshot or photo itself: in the window, and for --output and --copy
    #[arg(long, global = true)]
    pub overlay: bool,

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

impl Options {
    pub fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }

    /// For a command whose results are lines, whatever the format.
    pub fn without_grids(&self) -> Self {
        let format = if self.format == Format::Grid {
            Format::Line
        } else {
            self.format
        };
        Self {
            format,
            ..self.clone()
        }
    }

    /// For reading what must not be stored.
    pub fn without_side_files(&self) -> Self {
        Self {
            save_case: None,
            debug_dir: None,
            ..self.clone()
        }
    }

    /// For a `command` that draws nothing, so that `--output` and `--copy` do not pass unheeded.
    pub fn refuse_pictures(&self, command: &str) -> Result<(), Failure> {
        if self.wants_picture() {
            return Err(Failure::new(format!(
                "`{command}` draws no picture; leave out --output and --copy"
            )));
        }
        Ok(())
    }

    /// Whether a picture is to be saved or copied.
    pub fn wants_picture(&self) -> bool {
        self.output.is_some() || self.copy
    }

    /// Whether the options allow a window. There may still be no display.
    pub fn wants_window(&self) -> bool {
        !self.no_window && self.output.is_none() && self.format() == Format::Grid
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[default]
    Grid,
    Line,
    Json,
}

impl ValueEnum for Ocr {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Builtin, Self::Tesseract]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Builtin => "builtin",
            Self::Tesseract => "tesseract",
        }))
    }
}

fn parse_boxes(text: &str) -> Result<Shape, &'static str> {
    Shape::from_name(&text.replace(['X', '×'], "x")).ok_or("use 2x2, 3x2, 2x3 or 3x3")
}

/// `-o answer.txt` is a slip, and would leave a picture where a text was.
fn picture_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_written = ImageFormat::from_path(&path).is_ok_and(|format| format.writing_enabled());
    if is_written || path.extension().is_none() {
        Ok(path)
    } else {
        Err("end the name in .png, .jpg, .webp, .bmp or .gif; to save text, use > FILE")
    }
}
