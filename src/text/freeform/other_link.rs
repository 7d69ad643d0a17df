//! Reads a link to a site that has no format of its own.
//!
//! The link is accepted only if it holds nothing but plain cells, because any other data in it
//! could be an extra rule.

use super::one_line;
use crate::board::Shape;
use crate::text::error::{InputFormat, ParseError, ParseResult, UnsupportedContent};
use crate::text::support::link::{WebLink, percent_decode};
use crate::text::variant;

/// From this many characters on, a word in a link is encoded data and not part of a title.
const MIN_ENCODED_LENGTH: usize = 20;
/// Prefixes of the parameters that do not affect a puzzle's rules.
const HARMLESS_PREFIXES: [&str; 15] = [
    "author", "box=", "date", "diffic", "fbclid", "gclid", "lang", "level", "name", "notes=",
    "ref", "size", "solution", "title", "utm_",
];

/// The puzzle in `link`, or `None` if the link does not seem to hold one.
pub(crate) fn read(link: &WebLink, line: usize, boxes: Option<Shape>) -> Option<ParseResult> {
    let target = percent_decode(link.target);
    let mut parts = target.split(['?', '&', '#']);
    // Links to snapdoku's own web page, which may be on any host, have a `box` parameter.
    let boxes = parts
        .clone()
        .find_map(|part| Shape::from_name(part.strip_prefix("box=")?))
        .or(boxes);
    let puzzles_in = |part| one_line::find_in_words(part, line, boxes);

    let path = parts.next().unwrap_or_default();
    let segments = path.split('/').filter(|segment| has_data(segment));
    let parameters = parts.filter(|part| !part.is_empty() && !is_harmless(part));
    let (puzzle_parts, other_parts): (Vec<_>, Vec<_>) = segments
        .chain(parameters)
        .partition(|part| !puzzles_in(part).is_empty());
    if puzzle_parts.is_empty() {
        return (is_puzzle_site(link) && has_data(&target)).then_some(Err(unsupported(line)));
    }
    if let Some(variant) = variant::from_identifier(&format!("{} {target}", link.host)) {
        return Some(Err(ParseError::Variant { line, variant }));
    }
    match puzzle_parts[..] {
        [only] if other_parts.is_empty() && has_single_value(only) => {
            puzzles_in(only).into_iter().next()
        }
        _ => Some(Err(unsupported(line))),
    }
}

/// The error for a link that holds more than plain cells.
pub(crate) fn unsupported(line: usize) -> ParseError {
    ParseError::Unsupported {
        line,
        format: InputFormat::OtherLink,
        content: UnsupportedContent::UnknownLayout,
    }
}

pub(crate) fn is_puzzle_site(link: &WebLink) -> bool {
    let url = format!("{}{}", link.host, link.target.to_lowercase());
    ["sudoku", "puzz", "penpa"]
        .iter()
        .any(|keyword| url.contains(keyword))
}

fn is_harmless(parameter: &str) -> bool {
    let name = parameter.split('=').next().unwrap_or_default();
    // A parameter named `d` gives the difficulty.
    name == "d"
        || (name == "id" && !has_data(parameter))
        || HARMLESS_PREFIXES
            .iter()
            .any(|prefix| parameter.starts_with(prefix))
}

/// Whether `text` could hold a puzzle, as opposed to short words such as a page's title.
fn has_data(text: &str) -> bool {
    let has_long_word = text
        .split(|c: char| !c.is_alphanumeric())
        .any(|word| word.len() >= MIN_ENCODED_LENGTH);
    let may_be_plain_cells = text.len() >= Shape::BOX_2X2.cell_count()
        && !text.contains(|c: char| c.is_alphabetic() && c != 'x');
    has_long_word || may_be_plain_cells
}

/// Whether the value of `part` is a single item, ignoring punctuation that follows the link.
fn has_single_value(part: &str) -> bool {
    let value = part.rsplit(['=', '/']).next().unwrap_or_default();
    let value = value.trim_end_matches([')', ']', '\'', ',', ';']);
    !value.contains([',', ';', ':', '|', '~'])
}
