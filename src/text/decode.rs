//! Turns a stream of bytes into lines of text.
//!
//! [`ByteSource`] buffers the start of the stream, which identifies both the file type and the
//! encoding. [`LineReader`] splits the decoded text, and [`normalise`] maps look-alike characters
//! to one form, so that the rest of the parser can work with ASCII.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::ParseError;

/// The longest line that is parsed, in bytes. The JSON of a hard puzzle's steps is about a tenth as
/// long.
const MAX_LINE_BYTES: usize = 1 << 20;
/// After this many bytes without a line break, the stream counts as endless and reading stops.
const MAX_SKIPPED_BYTES: usize = 1 << 28;
/// The size of one read, in bytes. It matches a Linux pipe, so a fast writer always fills it.
const BUFFER_BYTES: usize = 1 << 16;
/// How many leading bytes are searched for control characters, to tell binary data from text.
const BINARY_SAMPLE_BYTES: usize = 512;

/// Every heavy or double vertical line is normalised to this character.
pub(crate) const HEAVY_BAR: char = '‖';

/// A stream whose first bytes can be inspected before it is read.
pub(crate) struct ByteSource<'a> {
    /// The result of the first read. Reading more could block on a slow writer.
    start: Vec<u8>,
    rest: Box<dyn Read + 'a>,
    encoding: &'static Encoding,
}

impl<'a> ByteSource<'a> {
    pub fn new(mut stream: impl Read + 'a) -> io::Result<Self> {
        let start = BufReader::with_capacity(BUFFER_BYTES, &mut stream)
            .fill_buf()?
            .to_vec();
        Ok(Self {
            encoding: detect_encoding(&start),
            start,
            rest: Box::new(stream),
        })
    }

    pub fn start(&self) -> &[u8] {
        &self.start
    }

    /// The start as text, without a byte-order mark.
    pub fn decoded_start(&self) -> Cow<'_, str> {
        self.encoding.decode_with_bom_removal(&self.start).0
    }

    pub fn is_binary(&self) -> bool {
        let is_control = |&&byte: &&u8| byte < b'\t' || (0x0e..0x1a).contains(&byte);
        let sample = self.start.iter().take(BINARY_SAMPLE_BYTES);
        // One control character is allowed, because some programs end a text with a zero byte.
        Encoding::for_bom(&self.start).is_none() && sample.filter(is_control).count() > 1
    }

    /// The whole stream, unchanged.
    pub fn into_bytes(self) -> impl Read + 'a {
        Cursor::new(self.start).chain(self.rest)
    }

    /// The whole stream as UTF-8. It may still contain a byte-order mark and invalid sequences.
    pub fn into_utf8(self) -> Box<dyn Read + 'a> {
        let encoding = self.encoding;
        if encoding == UTF_8 {
            // A decoder would copy every byte, and hide the sizes of the underlying reads.
            return Box::new(self.into_bytes());
        }
        Box::new(
            DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding))
                .build(self.into_bytes()),
        )
    }
}

fn detect_encoding(start: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(start, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// Splits text into normalised lines, which may end in LF, CR LF or CR.
pub(crate) struct LineReader<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    line_number: usize,
    after_carriage_return: bool,
    /// A read that does not fill the buffer shows that the writer is slower than the parser.
    last_read_was_short: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(source: ByteSource<'a>) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, source.into_utf8()),
            line: Vec::new(),
            line_number: 0,
            after_carriage_return: false,
            last_read_was_short: false,
        }
    }

    /// Whether reading the next non-blank line would probably wait for the writer.
    pub fn would_block(&self) -> bool {
        self.last_read_was_short && find_line_end(self.pending()).is_none()
    }

    /// Like [`Self::would_block`], but true only if no part of that line has arrived.
    pub fn is_drained(&self) -> bool {
        self.last_read_was_short && self.pending().is_empty()
    }

    fn pending(&self) -> &[u8] {
        self.reader.buffer().trim_ascii_start()
    }

    /// The next line and its number, or `None` at the end of the text.
    ///
    /// Reading may continue after [`ParseError::LineTooLong`].
    pub fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, ParseError> {
        self.line.clear();
        self.line_number += 1;
        let mut length = 0;
        loop {
            let needs_read = self.reader.buffer().is_empty();
            let buffer = self.reader.fill_buf().map_err(read_error)?;
            if needs_read {
                self.last_read_was_short = buffer.len() < BUFFER_BYTES;
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            let is_eof = buffer.is_empty();
            if is_eof && length == 0 {
                return Ok(None);
            }
            let end = find_line_end(buffer);
            let part = &buffer[..end.unwrap_or(buffer.len())];
            length += part.len();
            if length <= MAX_LINE_BYTES {
                self.line.extend_from_slice(part);
            }
            self.after_carriage_return = buffer.get(part.len()) == Some(&b'\r');
            let consumed = part.len() + usize::from(end.is_some());
            self.reader.consume(consumed);
            if length > MAX_SKIPPED_BYTES {
                self.reader = BufReader::new(Box::new(io::empty()));
                break;
            }
            if end.is_some() || is_eof {
                break;
            }
        }
        if length > MAX_LINE_BYTES {
            return Err(ParseError::LineTooLong(self.line_number));
        }
        Ok(Some((self.line_number, normalise(&self.line))))
    }
}

pub(crate) fn read_error(error: io::Error) -> ParseError {
    ParseError::Read(error.kind())
}

fn find_line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

/// Strips terminal colours from a line of UTF-8, and replaces look-alike characters.
pub(crate) fn normalise(line: &[u8]) -> Cow<'_, str> {
    // The fold does not short-circuit, so it is vectorised. Long lists spend their time here.
    let is_printable_ascii = line.iter().fold(true, |all, &byte| {
        all & ((b' '..=b'~').contains(&byte) | (byte == b'\t'))
    });
    if is_printable_ascii && let Ok(text) = str::from_utf8(line) {
        return text.into();
    }
    let text = String::from_utf8_lossy(line).replace('…', "...");
    // In a line that has straight quotes, such as JSON, curly ones are content and not delimiters.
    let has_straight_quotes = text.contains('"');
    anstream::adapter::strip_str(&text)
        .flat_map(str::chars)
        .filter_map(|original| {
            let normal = normalise_char(original)?;
            let is_curly_quote = normal == '"' && original != '"';
            (!(is_curly_quote && has_straight_quotes)).then_some(normal)
        })
        .collect()
}

/// The usual form of `character`, or `None` if it is invisible.
fn normalise_char(character: char) -> Option<char> {
    /// The distance in code points from an ASCII character to its full-width form.
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => return None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET)?,
        '·' | '・' | '･' | '•' | '∙' | '⋅' | '。' | '□' | '〇' | '○' => '.',
        '‐'..='―' | '−' | 'ー' | '─' | '┄' | '┈' | '╌' => '-',
        '━' | '═' => '=',
        '│' | '┆' | '┊' | '╎' | '¦' => '|',
        '┃' | '║' => HEAVY_BAR,
        // The remaining box-drawing characters are corners and junctions.
        '─'..='╿' => '+',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}
