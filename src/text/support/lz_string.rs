//! The base-64 form of lz-string, the LZW variant that f-puzzles and SudokuPad use for their JSON.
//!
//! The `lz-str` crate does the compression. Decompression is implemented here because that crate
//! cannot stop at a size limit, and 100 kB of input can expand to gigabytes.

use std::ops::Range;

use super::error::{BAD_COMPRESSION, FormatResult, MAX_PAYLOAD_BYTES, PAYLOAD_TOO_LARGE};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// The reserved codes. All higher codes are indices into the dictionary.
const LITERAL_8_BIT: usize = 0;
const LITERAL_16_BIT: usize = 1;
const END: usize = 2;

/// Compresses `text`. Padding is omitted: no reader needs it, and `lz-str` gets it wrong.
pub(crate) fn compress(text: &str) -> String {
    let compressed = lz_str::compress_to_base64(text);
    compressed.trim_end_matches('=').to_owned()
}

/// Decompresses the start of `compressed`. The stream marks its own end, so anything may follow.
pub(crate) fn decompress(compressed: &str) -> FormatResult<String> {
    let mut bits = compressed
        .bytes()
        .map_while(|byte| memchr::memchr(byte, ALPHABET))
        .flat_map(|sextet| (0..6).rev().map(move |shift| sextet >> shift & 1));
    let mut read_bits = |count: u32| {
        (0..count)
            .try_fold(0, |value, shift| Some(value | bits.next()? << shift))
            .ok_or(BAD_COMPRESSION)
    };
    let mut output: Vec<u16> = Vec::new();
    // Every phrase has already been written, so the dictionary stores ranges of the output.
    let mut dictionary: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    while output.len() <= MAX_PAYLOAD_BYTES {
        let start = output.len();
        // The next dictionary entry is the previous phrase plus the first character of this one.
        let next_entry = previous.map(|phrase| phrase.start..phrase.end + 1);
        let phrase = match read_bits(dictionary.len().ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&output)),
            code @ (LITERAL_8_BIT | LITERAL_16_BIT) => {
                let width = if code == LITERAL_8_BIT { 8 } else { 16 };
                output.push(read_bits(width)? as u16);
                dictionary.push(start..start + 1);
                0..0
            }
            code if code == dictionary.len() => next_entry.clone().ok_or(BAD_COMPRESSION)?,
            code => dictionary.get(code).ok_or(BAD_COMPRESSION)?.clone(),
        };
        // Copied one unit at a time, because the range may overlap what is being written.
        for index in phrase {
            output.push(output[index]);
        }
        dictionary.extend(next_entry);
        previous = Some(start..output.len());
    }
    Err(PAYLOAD_TOO_LARGE)
}
