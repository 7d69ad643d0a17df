//! The base-64 form of lz-string, in which f-puzzles and SudokuPad pack their JSON.
//!
//! The `lz-str` crate packs. It cannot unpack up to a limit, and 100 kB can unpack to gigabytes.

use std::ops::Range;

use super::cells::{BAD_PACKING, MAX_UNPACKED_BYTES, Reading, TOO_LARGE};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes before those of the dictionary: a new character of 8 bits, one of 16, and the end.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

/// Without padding, which no reader needs and `lz-str` gets wrong.
pub(crate) fn pack(text: &str) -> String {
    let packed = lz_str::compress_to_base64(text);
    packed.trim_end_matches('=').to_owned()
}

/// The stream marks its own end, so anything may follow it in `packed`.
pub(crate) fn unpack(packed: &str) -> Reading<String> {
    let sextets = packed
        .bytes()
        .map_while(|byte| memchr::memchr(byte, ALPHABET));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut take = |width: u32| {
        (0..width)
            .try_fold(0, |value, place| Some(value | bits.next()? << place))
            .ok_or(BAD_PACKING)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase of the dictionary has been written before, so it is kept as a place in the text.
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= MAX_UNPACKED_BYTES {
        let start = text.len();
        // The previous phrase with the first character of this one.
        let extended = previous.map(|phrase| phrase.start..phrase.end + 1);
        let phrase = match take(phrases.len().ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW | WIDE) => {
                text.push(take(if code == NARROW { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
                0..0
            }
            code if code == phrases.len() => extended.clone().ok_or(BAD_PACKING)?,
            code => phrases.get(code).ok_or(BAD_PACKING)?.clone(),
        };
        // One by one, since a phrase may end in its own first character.
        phrase.for_each(|at| text.push(text[at]));
        phrases.extend(extended);
        previous = Some(start..text.len());
    }
    Err(TOO_LARGE)
}
