//! A link to any other site. It is read only if it says nothing but the puzzle's cells, since
//! whatever else it says may be a rule.

use super::one_line::{self, Attempt};
use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::support::link::{Link, decoded};
use crate::text::variant;

/// The shortest word in a link that can be a packed puzzle, in characters.
const SHORTEST_PACKED: usize = 20;
/// Parameters that do not change a puzzle, by how their names start.
const HARMLESS: [&str; 15] = [
    "author", "box=", "date", "diffic", "fbclid", "gclid", "lang", "level", "name", "notes=",
    "ref", "size", "solution", "title", "utm_",
];

pub(crate) fn read(link: &Link, line: usize, boxes: Option<Shape>) -> Option<Attempt> {
    let address = decoded(link.address);
    let mut parts = address.split(['?', '&', '#']);
    // As in a link to our own web page, on whatever host.
    let boxes = parts
        .clone()
        .find_map(|part| Shape::from_name(part.strip_prefix("box=")?))
        .or(boxes);
    let puzzles = |part| one_line::among_words(part, line, boxes);
    let steps = parts.next().unwrap_or_default().split('/');
    let parameters = parts.filter(|part| !part.is_empty() && !is_harmless(part));
    let (cells, others): (Vec<_>, Vec<_>) = (steps.filter(|step| is_code(step)))
        .chain(parameters)
        .partition(|part| !puzzles(part).is_empty());
    let refusal = Err(ParseError::Packed(line));
    match (&cells[..], &others[..]) {
        ([], _) => (is_about_sudoku(link) && is_code(&address)).then_some(refusal),
        _ if let Some(variant) = variant::named_in(&format!("{} {address}", link.host())) => {
            Some(Err(ParseError::Variant { line, variant }))
        }
        ([only], []) if is_one_word(only) => puzzles(only).into_iter().next(),
        _ => Some(refusal),
    }
}

pub(crate) fn is_about_sudoku(link: &Link) -> bool {
    let words = format!("{}{}", link.host(), link.address.to_lowercase());
    (["sudoku", "puzz", "penpa"].iter()).any(|name| words.contains(name))
}

fn is_harmless(parameter: &str) -> bool {
    let name = parameter.split('=').next().unwrap_or_default();
    name == "d"
        || name == "id" && !is_code(parameter)
        || HARMLESS.iter().any(|start| parameter.starts_with(start))
}

/// The words of a page's title are joined by hyphens, and hold few digits.
fn is_code(text: &str) -> bool {
    let is_long = |word: &str| word.len() >= SHORTEST_PACKED;
    text.split(|c: char| !c.is_alphanumeric()).any(is_long) || is_mostly_cells(text)
}

fn is_mostly_cells(text: &str) -> bool {
    text.len() >= Shape::BOX_2X2.cell_count()
        && !text.contains(|c: char| c.is_alphabetic() && c != 'x')
}

/// Whether the value of `part` has nothing beside its cells, but for the punctuation after a link.
fn is_one_word(part: &str) -> bool {
    let value = part.rsplit(['=', '/']).next().unwrap_or_default();
    !(value.trim_end_matches([')', ']', '\'', ',', ';'])).contains([',', ';', ':', '|', '~'])
}
