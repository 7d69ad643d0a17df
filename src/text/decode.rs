//! From bytes in any usual encoding to lines of plain characters.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::ParseError;

/// The longest line, in bytes. The JSON of a hard puzzle's steps has about a tenth of it.
const MAX_LINE_BYTES: usize = 1 << 20;
/// How much of a line that is too long is skipped, in bytes, before it counts as endless.
const MAX_SKIPPED_BYTES: usize = 1 << 28;
/// The size of a pipe's buffer on Linux, so that a fast writer can always fill ours.
const BUFFER_BYTES: usize = 1 << 16;
/// How many bytes at the start tell the encoding.
const SAMPLE_BYTES: usize = 512;

/// Stands for every heavy or double upright line.
pub(crate) const HEAVY_BAR: char = '‖';

/// The lines of a text, ended by LF, CR LF or CR.
pub(crate) struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    number: usize,
    after_carriage_return: bool,
    last_read_was_short: bool,
}

impl<'a> Lines<'a> {
    /// The lines of `start`, and then of the rest of its `stream`.
    pub fn new(start: Vec<u8>, stream: impl Read + 'a) -> Result<Self, ParseError> {
        let wide = wide_encoding(&start[..start.len().min(SAMPLE_BYTES)])?;
        let whole = Cursor::new(start).chain(stream);
        let decoded: Box<dyn Read> = match wide {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(wide).build(whole)),
            None => Box::new(whole),
        };
        Ok(Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, decoded),
            bytes: Vec::new(),
            number: 0,
            after_carriage_return: false,
            last_read_was_short: false,
        })
    }

    /// As much of the text as is at hand.
    pub fn upcoming(&mut self) -> &[u8] {
        let start = self.reader.fill_buf().unwrap_or_default();
        self.last_read_was_short = start.len() < BUFFER_BYTES;
        start
    }

    /// The rest of the text, unsplit.
    pub fn rest(&mut self) -> impl Read {
        &mut self.reader
    }

    /// Whether the next line that is not blank has yet to be written, by a writer that is slower than we are.
    pub fn would_wait(&self) -> bool {
        self.last_read_was_short && line_end(self.reader.buffer().trim_ascii_start()).is_none()
    }

    /// As [`Self::would_wait`], if not even a part of that line has come.
    pub fn is_drained(&self) -> bool {
        self.last_read_was_short && self.reader.buffer().trim_ascii_start().is_empty()
    }

    /// The next line and its number.
    pub fn next(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, ParseError> {
        self.bytes.clear();
        self.number += 1;
        let mut length = 0;
        loop {
            let was_drained = self.reader.buffer().is_empty();
            let unread = self.reader.fill_buf().map_err(read_error)?;
            if was_drained {
                self.last_read_was_short = unread.len() < BUFFER_BYTES;
            }
            if std::mem::take(&mut self.after_carriage_return) && unread.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            if unread.is_empty() && length == 0 {
                return Ok(None);
            }
            let end = line_end(unread);
            let part = &unread[..end.unwrap_or(unread.len())];
            length += part.len();
            if length <= MAX_LINE_BYTES {
                self.bytes.extend_from_slice(part);
            }
            self.after_carriage_return = unread.get(part.len()) == Some(&b'\r');
            let (used, is_over) = (part.len() + usize::from(end.is_some()), unread.is_empty());
            self.reader.consume(used);
            if length > MAX_SKIPPED_BYTES {
                self.reader = BufReader::new(Box::new(io::empty()));
                break;
            }
            if end.is_some() || is_over {
                break;
            }
        }
        if length > MAX_LINE_BYTES {
            return Err(ParseError::LineTooLong(self.number));
        }
        Ok(Some((self.number, plain(&self.bytes))))
    }
}

/// What one read of `stream` gives.
pub(crate) fn start_of(stream: impl Read) -> Result<Vec<u8>, ParseError> {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, stream);
    reader.fill_buf().map(<[u8]>::to_vec).map_err(read_error)
}

pub(crate) fn read_error(error: io::Error) -> ParseError {
    ParseError::Read(error.kind())
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

/// UTF-16, told by its mark or by where its zero bytes lie. Zero bytes elsewhere are not text.
fn wide_encoding(start: &[u8]) -> Result<Option<&'static Encoding>, ParseError> {
    let zeros_from = |first| {
        start
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let is_control = |&&byte: &&u8| byte < b'\t' || (0x0e..0x1a).contains(&byte);
    let (even, odd, quarter) = (zeros_from(0), zeros_from(1), start.len() / 4);
    match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(ParseError::Encoding),
        [0xff, 0xfe, ..] => Ok(Some(UTF_16LE)),
        [0xfe, 0xff, ..] => Ok(Some(UTF_16BE)),
        _ if odd > quarter && even < odd / 4 => Ok(Some(UTF_16LE)),
        _ if even > quarter && odd < even / 4 => Ok(Some(UTF_16BE)),
        // Some programs end a text with a zero byte.
        _ if start.iter().filter(is_control).count() > 1 => Err(ParseError::Binary),
        _ => Ok(None),
    }
}

/// The line without colours, and with one character for each family of look-alikes.
pub(crate) fn plain(bytes: &[u8]) -> Cow<'_, str> {
    let is_plain = |all, &byte: &u8| all & ((b' '..=b'~').contains(&byte) | (byte == b'\t'));
    let text = match str::from_utf8(bytes) {
        Ok(text) if bytes.iter().fold(true, is_plain) => return text.into(),
        Ok(text) => text.into(),
        Err(_) => legacy(bytes),
    };
    // Beside straight quotes, as in a string of JSON, curly ones are just text.
    let has_straight = text.contains('"');
    anstream::adapter::strip_str(&text.replace('…', "..."))
        .flat_map(str::chars)
        .filter_map(|c| look_alike(c).filter(|&plain| plain != '"' || c == '"' || !has_straight))
        .collect()
}

/// What Japanese and Western Windows programs write when they do not write UTF-8.
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let has_wide_digit = |text: &Cow<str>| text.contains(|c| matches!(c, '０'..='９' | '・'));
    (SHIFT_JIS
        .decode_without_bom_handling_and_without_replacement(bytes)
        .filter(has_wide_digit))
    .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn look_alike(character: char) -> Option<char> {
    /// From a full-width form to its ASCII twin.
    const WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => return None,
        '！'..='～' => char::from_u32(character as u32 - WIDTH_OFFSET)?,
        '·' | '・' | '･' | '•' | '∙' | '⋅' | '。' | '□' | '〇' | '○' => '.',
        '‐'..='―' | '−' | 'ー' | '─' | '┄' | '┈' | '╌' => '-',
        '━' | '═' => '=',
        '│' | '┆' | '┊' | '╎' | '¦' => '|',
        '┃' | '║' => HEAVY_BAR,
        '─'..='╿' => '+',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}
