//! What the first and last bytes of a file tell about it.

use image::ImageFormat;

/// The lengths, in bytes, of the headers that a BMP may have.
const BMP_HEADER_LENGTHS: [u32; 7] = [12, 40, 52, 56, 64, 108, 124];
const JPEG_START_OF_SCAN: u8 = 0xda;
const JPEG_END: [u8; 2] = [0xff, 0xd9];

/// A kind of file that people take for a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Readable(ImageFormat),
    /// Known only by this name.
    Foreign(&'static str),
}

impl Format {
    pub fn of(start: &[u8]) -> Option<Self> {
        let has = |offset: usize, magic: &[u8]| {
            start
                .get(offset..)
                .is_some_and(|rest| rest.starts_with(magic))
        };
        let has_brand = |brands: &[&[u8; 4]]| {
            has(4, b"ftyp") && brands.iter().any(|brand| has(8, brand.as_slice()))
        };
        if has(0, b"%PDF-") {
            return Some(Self::Foreign("PDF"));
        }
        if has_brand(&[b"avif", b"avis"]) {
            return Some(Self::Foreign("AVIF"));
        }
        if has_brand(&[
            b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1",
        ]) {
            return Some(Self::Foreign("HEIC"));
        }
        if has(0, b"\xff\x0a") || has(0, b"\0\0\0\x0cJXL ") {
            return Some(Self::Foreign("JPEG XL"));
        }
        match image::guess_format(start).ok()? {
            ImageFormat::Tiff => Some(Self::Foreign("TIFF")),
            // Text may well start with "BM".
            ImageFormat::Bmp if !BMP_HEADER_LENGTHS.contains(&number_at(start, 14)?) => None,
            format @ (ImageFormat::Png
            | ImageFormat::Jpeg
            | ImageFormat::WebP
            | ImageFormat::Bmp
            | ImageFormat::Gif) => Some(Self::Readable(format)),
            _ => None,
        }
    }
}

/// Whether the file stops short of the end that its format promises.
pub(super) fn is_truncated(format: ImageFormat, bytes: &[u8]) -> bool {
    let lacks = |length: Option<u32>| length.is_none_or(|length| bytes.len() < length as usize);
    match format {
        ImageFormat::Jpeg => jpeg_is_truncated(bytes),
        ImageFormat::Png => !bytes.windows(4).rev().any(|name| name == b"IEND"),
        ImageFormat::Gif => !bytes.ends_with(b"\0;"),
        ImageFormat::Bmp => lacks(number_at(bytes, 2)),
        // The length leaves out the eight bytes up to its own end.
        ImageFormat::WebP => lacks(number_at(bytes, 4).map(|length| length.saturating_add(8))),
        _ => false,
    }
}

/// The end marker need not be last, since phones append video. And one before the scan belongs to
/// a thumbnail, so the segments there are stepped over.
fn jpeg_is_truncated(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        let skip = match *rest {
            [0xff, JPEG_START_OF_SCAN, ..] => {
                return !rest.windows(2).rev().any(|pair| pair == JPEG_END);
            }
            [0xff, marker, high, low, ..] if marker != 0xff => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            [_, ..] => 1,
            [] => return !bytes.ends_with(&JPEG_END),
        };
        rest = rest.get(skip..).unwrap_or_default();
    }
}

fn number_at(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}
