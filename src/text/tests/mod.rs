//! Sample puzzles and a helper that all the text tests share.

mod encodings;
mod exports;
mod formats;
mod freeform;
mod printing;
mod samples;
#[cfg(feature = "cli")]
mod workbooks;

use super::print::format_line;
use super::{ParsedPuzzle, PuzzleStream};

const PUZZLE_9X9: &str =
    "...3......3....97.418............2...43...16...162.7...79..45.......3......87...4";
const PUZZLE_6X6: &str = "6.4............1.6.2....5.241..1.6..";
const PUZZLE_4X4: &str = ".2.....41.3.....";

/// Parses `text`, and returns each puzzle as one line and each error in its `Debug` form.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |parsed: ParsedPuzzle| {
        parsed.position.map_or_else(
            |error| format!("{error:?}"),
            |position| format_line(&position),
        )
    };
    PuzzleStream::new(text.as_ref(), None)
        .map(describe)
        .collect()
}
