//! SudokuPad's links. The start of a puzzle's ID tells how it is packed.

use super::fpuzzles;
use crate::board::Position;
use crate::text::support::cells::{ON_SERVER, Reading, Refusal, leading};
use crate::text::support::link::{Link, decoded};
use crate::text::support::run_length;
use crate::text::variant::{self, DIAGONAL, EXTRA_REGIONS};

/// The IDs of its server are shorter than this, and may start with any letters.
const SHORTEST_PACKED: usize = 17;

pub(crate) fn read_link(link: &Link) -> Option<Reading> {
    let id = link.tail_from("puzzleid");
    let id = id.strip_prefix("sudoku/").unwrap_or(id);
    let has_id = !matches!(link.path(), "" | "sudoku") || link.parameter("puzzleid").is_some();
    has_id.then(|| read_id(id).unwrap_or(Err(ON_SERVER)))
}

/// Reads the ID at the start of `tail`, if it holds its puzzle.
pub(crate) fn read_id(tail: &str) -> Option<Reading> {
    let id = leading(tail, |c| !" \t?&#\"<>".contains(c));
    let after = |prefixes: [&str; 2]| prefixes.iter().find_map(|name| tail.strip_prefix(name));
    if let Some(packed) = after(["fpuzzles", "fpuz"]) {
        (packed.starts_with(fpuzzles::SIGNATURE) || id.len() >= SHORTEST_PACKED)
            .then(|| fpuzzles::read_packed(packed))
    } else if id.len() < SHORTEST_PACKED {
        None
    } else if after(["scl", "ctc"]).is_some() {
        let reason = "describes a drawing (scl), and not the puzzle's rules";
        Some(Err(Refusal::Unread(reason)))
    } else {
        Some(compact(&decoded(id.strip_prefix("scf")?)))
    }
}

/// The clues in runs, and then flags. The text after `t` or `a` ends at a lone star.
fn compact(id: &str) -> Reading {
    let (position, flags) = run_length::unpack(id)?;
    let flags = flags.replace("**", " ");
    let mut flags = flags.chars();
    while let Some(flag) = flags.next() {
        let mut text = || String::from_iter(flags.by_ref().take_while(|&c| c != '*'));
        let variant = match flag {
            'x' => Some(DIAGONAL),
            'w' => Some(EXTRA_REGIONS),
            't' => variant::in_title(&text()),
            'a' => {
                text();
                None
            }
            _ if flag.is_alphanumeric() => {
                return Err(Refusal::Damaged("more follows its last cell"));
            }
            '*' => None,
            // The punctuation after a link.
            _ => break,
        };
        if let Some(name) = variant {
            return Err(Refusal::Variant(name));
        }
    }
    Ok(position)
}

pub(crate) fn write(position: &Position) -> String {
    // Chat programs fold two slashes into one.
    let packed = fpuzzles::pack(position).replace("//", "/%2F");
    format!("https://sudokupad.app/fpuz{packed}")
}
