//! Links to SudokuPad.
//!
//! The prefix of a puzzle's ID gives its encoding: `fpuz` for [`fpuzzles`] JSON, `scf` for
//! run-length clues, and `scl` for a drawing. Any other ID refers to a puzzle on the server.

use super::fpuzzles;
use crate::board::{Position, Shape};
use crate::text::error::{Damage, UnsupportedContent};
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::support::error::{FormatError, FormatResult, STORED_ON_SERVER};
use crate::text::support::link::{WebLink, percent_decode};
use crate::text::support::{prefix_while, run_length};
use crate::text::variant::{self, VariantKind};

pub(crate) const FORMAT: TextFormat = TextFormat {
    domains: &["sudokupad.app", "app.crackingthecryptic.com"],
    link: Some(|link, _| read_link(link)),
    code: Some(|word, _| read_code(word)),
    exporter: Some(Exporter {
        form: Form::SudokuPad,
        shapes: &Shape::ALL,
        write,
    }),
    ..TextFormat::named("SudokuPad")
};

/// An ID with fewer characters refers to the server, even if it happens to start with a prefix.
const MIN_ENCODED_LENGTH: usize = 17;

fn read_link(link: &WebLink) -> Option<FormatResult> {
    let id = link.tail_from("puzzleid");
    let id = id.strip_prefix("sudoku/").unwrap_or(id);
    let has_id = !matches!(link.path(), "" | "sudoku") || link.parameter("puzzleid").is_some();
    has_id.then(|| read_id(id).unwrap_or(Err(STORED_ON_SERVER)))
}

fn read_code(word: &str) -> Option<FormatResult> {
    if word.len() < fpuzzles::MIN_CODE_LENGTH {
        return None;
    }
    read_id(word)
}

/// Reads the ID at the start of `text`. Returns `None` if the ID does not encode a puzzle.
fn read_id(text: &str) -> Option<FormatResult> {
    let id = prefix_while(text, |c| !" \t?&#\"<>".contains(c));
    let is_encoded = id.len() >= MIN_ENCODED_LENGTH;
    if let Some(payload) = text.strip_prefix("fpuzzles").or(text.strip_prefix("fpuz")) {
        // A space in the payload may cut `id` short, so also accept a short ID that starts with the
        // f-puzzles signature.
        (is_encoded || payload.starts_with(fpuzzles::SIGNATURE))
            .then(|| fpuzzles::read_payload(payload))
    } else if !is_encoded {
        None
    } else if id.starts_with("scl") || id.starts_with("ctc") {
        Some(Err(FormatError::Unsupported(UnsupportedContent::Drawing)))
    } else {
        Some(read_scf(&percent_decode(id.strip_prefix("scf")?)))
    }
}

/// Reads run-length clues followed by one-letter flags.
///
/// `t` and `a` introduce the title and the author. Each ends at a single `*`; `**` is an escape.
fn read_scf(payload: &str) -> FormatResult {
    let (position, flags) = run_length::decode(payload)?;
    let flags = flags.replace("**", " ");
    let mut flags = flags.chars();
    while let Some(flag) = flags.next() {
        let variant = match flag {
            'x' => Some(VariantKind::Diagonal),
            'w' => Some(VariantKind::ExtraRegions),
            't' | 'a' => {
                let text: String = flags.by_ref().take_while(|&c| c != '*').collect();
                variant::from_title(&text).filter(|_| flag == 't')
            }
            '*' => None,
            _ if flag.is_alphanumeric() => return Err(FormatError::Damaged(Damage::TrailingData)),
            // This is punctuation that follows the link.
            _ => break,
        };
        if let Some(variant) = variant {
            return Err(FormatError::Variant(variant));
        }
    }
    Ok(position)
}

fn write(position: &Position) -> String {
    // Chat programs collapse two slashes into one.
    let payload = fpuzzles::write_payload(position).replace("//", "/%2F");
    format!("https://sudokupad.app/fpuz{payload}")
}
