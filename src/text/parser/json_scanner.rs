//! Finding JSON objects among lines, and handing each to the format that it is in.

use crate::board::Shape;
use crate::text::formats::files::{ipuz, other_json, own_json};
use crate::text::formats::links::fpuzzles;
use crate::text::parsed::Parsed;
use crate::text::support::cells::{MAX_UNPACKED_BYTES, Refusal, TOO_LARGE};
use crate::text::support::json;

/// Gathers one outermost object at a time, so that a list of them may have any length.
#[derive(Default)]
pub(crate) struct Objects {
    open: Option<Gathered>,
    /// Whether the last line ended in a brace. Only the next tells JSON from a list in C.
    after_brace: bool,
}

struct Gathered {
    line: usize,
    text: String,
    /// How many braces are open.
    depth: usize,
}

impl Objects {
    /// Takes the line if it is JSON, and gives `found` each result that it completes.
    pub fn take(
        &mut self,
        line: usize,
        text: &str,
        boxes: Option<Shape>,
        found: &mut Vec<Parsed>,
    ) -> bool {
        if self
            .open
            .as_ref()
            .is_some_and(|open| open.is_broken_off_by(text))
        {
            found.extend(self.close(boxes));
        }
        let mut is_taken = false;
        if !text.trim().is_empty()
            && std::mem::replace(&mut self.after_brace, text.trim_end().ends_with('{'))
            && self.open.is_none()
            && starts_with_key(text)
        {
            let mut open = Gathered::new(line - 1);
            open.add("{");
            self.open = Some(open);
        }
        let mut rest = text;
        loop {
            let open = match &mut self.open {
                Some(open) => open,
                None => {
                    let mut braces = rest.match_indices('{');
                    let Some((at, _)) = braces.find(|(at, _)| starts_with_key(&rest[at + 1..]))
                    else {
                        return is_taken;
                    };
                    rest = &rest[at..];
                    self.open.insert(Gathered::new(line))
                }
            };
            is_taken = true;
            match open.add(rest) {
                Some(after) => rest = after,
                None => return true,
            }
            found.extend(self.close(boxes));
        }
    }

    /// Ends the object that is being gathered, whole or not.
    pub fn close(&mut self, boxes: Option<Shape>) -> Option<Parsed> {
        let Gathered { line, text, .. } = self.open.take()?;
        if let Some(own) = own_json::read(&text) {
            return own.map(|position| Parsed::new(line, Ok(position)));
        }
        let object = match text.len() {
            ..=MAX_UNPACKED_BYTES => json::object(text.as_bytes()),
            _ => Err(TOO_LARGE),
        };
        let (format, reading) = match object {
            Ok(file) if ipuz::is_one(&file) => ("ipuz file", ipuz::read(&file, boxes)),
            Ok(puzzle) if fpuzzles::is_one(&puzzle) => ("f-puzzles file", fpuzzles::read(&puzzle)),
            Ok(object) => ("JSON", other_json::read(&object, boxes)?),
            Err(refusal) if text.contains(ipuz::SIGNATURE) => ("ipuz file", Err(refusal)),
            // Other people's JSON may be in any state.
            Err(_) if text.matches(char::is_numeric).count() < Shape::BOX_2X2.cell_count() => {
                return None;
            }
            Err(refusal) => ("JSON", Err(refusal)),
        };
        let position = reading.map_err(|refusal: Refusal| refusal.of(format, line));
        Some(Parsed::new(line, position))
    }
}

impl Gathered {
    fn new(line: usize) -> Self {
        Self {
            line,
            text: String::new(),
            depth: 0,
        }
    }

    /// Adds a line. If the object ends in it, returns what follows.
    fn add<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let (mut in_string, mut is_escaped) = (false, false);
        let end = line.bytes().position(|byte| {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = true,
                b'"' => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string => self.depth -= 1,
                _ => {}
            }
            self.depth == 0
        });
        let (inside, after) = line.split_at(end.map_or(line.len(), |at| at + 1));
        if self.text.len() <= MAX_UNPACKED_BYTES {
            self.text.extend([inside, "\n"]);
        }
        end.map(|_| after)
    }

    /// Whether `line` is the next item of a list, after an object that was cut short.
    fn is_broken_off_by(&self, line: &str) -> bool {
        let awaits_value = self.text.trim_end().ends_with(['[', ',', ':']);
        let is_word = line.starts_with(|c: char| c.is_alphanumeric() || ".:+#".contains(c))
            && line.len() >= Shape::BOX_2X2.cell_count()
            && !line.contains([',', '"', ']']);
        is_word || line.starts_with("{\"") && !awaits_value
    }
}

/// Whether `text` starts with a string and a colon.
fn starts_with_key(text: &str) -> bool {
    let key = text
        .trim_start()
        .strip_prefix('"')
        .and_then(|rest| rest.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}
