//! The ways in which a format can be read and written.

use crate::board::{Position, Shape};
use crate::text::decode::ByteSource;
use crate::text::error::ParseError;
use crate::text::form::Form;
use crate::text::parsed::ParsedPuzzle;
use crate::text::support::error::{FormatError, FormatResult};
use crate::text::support::json::JsonObject;
use crate::text::support::link::WebLink;

/// One row of the table of formats. Start from [`TextFormat::named`], and set what applies.
///
/// A reader returns `None` if the input is not in its format, and an error if it is but cannot be
/// read. Its last argument is the user's choice of boxes, for formats that do not state them.
pub(crate) struct TextFormat {
    /// The name of the program or site, as errors show it.
    pub name: &'static str,
    /// Reads the whole input.
    pub file: Option<FileReader>,
    /// Reads a JSON object, which may span several lines.
    pub json: Option<JsonReader>,
    /// The domains whose links `link` is given. If there are none, it is given every link.
    pub domains: &'static [&'static str],
    pub link: Option<LinkReader>,
    /// Reads a whole line, without its surrounding spaces.
    pub line: Option<StrReader>,
    /// Reads a single word.
    pub code: Option<StrReader>,
    pub exporter: Option<Exporter>,
}

impl TextFormat {
    /// A format that reads and writes nothing.
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            file: None,
            json: None,
            domains: &[],
            link: None,
            line: None,
            code: None,
            exporter: None,
        }
    }

    pub fn read_link(&self, link: &WebLink, boxes: Option<Shape>) -> Option<FormatResult> {
        let is_on_site =
            self.domains.is_empty() || self.domains.iter().any(|domain| link.has_domain(domain));
        self.link.filter(|_| is_on_site)?(link, boxes)
    }
}

type StrReader = fn(&str, Option<Shape>) -> Option<FormatResult>;
type LinkReader = fn(&WebLink, Option<Shape>) -> Option<FormatResult>;
/// Takes the object's text as well as the result of parsing it, so that it can claim broken JSON.
type JsonReader = fn(&str, Result<&JsonObject, FormatError>, Option<Shape>) -> Option<FormatResult>;

pub(crate) struct FileReader {
    /// Whether the input is in this format, judged by its first bytes.
    pub matches: fn(&ByteSource) -> bool,
    pub read: fn(ByteSource, Option<Shape>) -> Result<FileContent, ParseError>,
}

pub(crate) enum FileContent {
    Puzzles(Vec<ParsedPuzzle>),
    /// The numbered lines of each sheet, which are then parsed like any other text.
    Sheets(Vec<Vec<(usize, String)>>),
}

pub(crate) struct Exporter {
    pub form: Form,
    /// The shapes that the format can express.
    pub shapes: &'static [Shape],
    pub write: fn(&Position) -> String,
}
