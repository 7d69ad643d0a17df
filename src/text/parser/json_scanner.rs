//! Finds JSON objects among the lines of a text, and offers each to the table of formats.

use crate::board::Shape;
use crate::text::error::{InputFormat, ParseResult};
use crate::text::formats::{first_match, own_output};
use crate::text::freeform::other_json;
use crate::text::parsed::ParsedPuzzle;
use crate::text::support::error::{MAX_PAYLOAD_BYTES, PAYLOAD_TOO_LARGE};
use crate::text::support::json;

/// The number of cells in the smallest puzzle.
const MIN_CELLS: usize = Shape::BOX_2X2.cell_count();

/// Buffers one top-level object at a time, so that a list of them can have any length.
#[derive(Default)]
pub(super) struct JsonScanner {
    boxes: Option<Shape>,
    current: Option<PartialObject>,
    /// Whether the previous line ended in `{`. Only the next line tells JSON from an array in C.
    after_brace: bool,
}

impl JsonScanner {
    pub fn new(boxes: Option<Shape>) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    /// Scans a line, and returns whether it is JSON. Each object that ends is added to `results`.
    pub fn scan(&mut self, line: usize, text: &str, results: &mut Vec<ParsedPuzzle>) -> bool {
        if self
            .current
            .as_ref()
            .is_some_and(|object| object.is_interrupted_by(text))
        {
            results.extend(self.finish());
        }
        if !text.trim().is_empty() {
            if self.after_brace && self.current.is_none() && starts_with_key(text) {
                self.current.insert(PartialObject::new(line - 1)).push("{");
            }
            self.after_brace = text.trim_end().ends_with('{');
        }

        let mut is_json = false;
        let mut rest = text;
        loop {
            if self.current.is_none() {
                let Some(start) = find_object_start(rest) else {
                    return is_json;
                };
                rest = &rest[start..];
            }
            is_json = true;
            let object = self.current.get_or_insert_with(|| PartialObject::new(line));
            let Some(after_object) = object.push(rest) else {
                return true;
            };
            rest = after_object;
            results.extend(self.finish());
        }
    }

    /// Ends the current object, even if it is incomplete, and returns its puzzle if it has one.
    pub fn finish(&mut self) -> Option<ParsedPuzzle> {
        let PartialObject { line, text, .. } = self.current.take()?;
        Some(ParsedPuzzle::new(
            line,
            read_object(&text, line, self.boxes)?,
        ))
    }
}

fn read_object(text: &str, line: usize, boxes: Option<Shape>) -> Option<ParseResult> {
    if let Some(position) = own_output::read_record(text) {
        return position.map(Ok);
    }
    let object = if text.len() > MAX_PAYLOAD_BYTES {
        Err(PAYLOAD_TOO_LARGE)
    } else {
        json::parse_object(text.as_bytes())
    };
    let object = object.as_ref().map_err(|&error| error);
    first_match(InputFormat::File, line, |format| {
        format.json?(text, object, boxes)
    })
    .or_else(|| {
        let result = match object {
            Ok(object) => other_json::read(object, boxes)?,
            // Broken JSON is worth reporting only if it has enough digits for a puzzle.
            Err(_) if text.matches(char::is_numeric).count() < MIN_CELLS => return None,
            Err(error) => Err(error),
        };
        Some(result.map_err(|error| error.with_context(InputFormat::Json, line)))
    })
}

/// The text of an object whose closing brace has not been seen yet.
struct PartialObject {
    line: usize,
    text: String,
    /// The number of unclosed braces.
    depth: usize,
}

impl PartialObject {
    fn new(line: usize) -> Self {
        Self {
            line,
            text: String::new(),
            depth: 0,
        }
    }

    /// Appends a line. If the object ends in it, returns the rest of the line.
    fn push<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let (mut in_string, mut is_escaped) = (false, false);
        let end = line.bytes().position(|byte| {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = true,
                b'"' => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string => self.depth -= 1,
                _ => {}
            }
            self.depth == 0
        });
        let (inside, rest) = line.split_at(end.map_or(line.len(), |brace| brace + 1));
        // An object over the limit is refused anyway, so only its end still matters.
        if self.text.len() <= MAX_PAYLOAD_BYTES {
            self.text.extend([inside, "\n"]);
        }
        end.map(|_| rest)
    }

    /// Whether this object is truncated, and `line` is already the next item of a list of puzzles.
    fn is_interrupted_by(&self, line: &str) -> bool {
        let expects_value = self.text.trim_end().ends_with(['[', ',', ':']);
        let is_new_object = line.starts_with("{\"") && !expects_value;
        let is_plain_text = line.starts_with(|c: char| c.is_alphanumeric() || ".:+#".contains(c))
            && line.len() >= MIN_CELLS
            && !line.contains([',', '"', ']']);
        is_new_object || is_plain_text
    }
}

/// The byte offset of the first `{` that is followed by a key.
fn find_object_start(text: &str) -> Option<usize> {
    text.match_indices('{')
        .map(|(brace, _)| brace)
        .find(|brace| starts_with_key(&text[brace + 1..]))
}

/// Whether `text` starts with a quoted string and a colon.
fn starts_with_key(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('"')
        .and_then(|rest| rest.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}
