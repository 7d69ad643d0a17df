//! Identifies an image file by its magic bytes, and detects truncation.

use image::ImageFormat;

/// The valid lengths of a BMP file's info header, in bytes.
const BMP_HEADER_LENGTHS: [u32; 7] = [12, 40, 52, 56, 64, 108, 124];
const AVIF_BRANDS: [&[u8]; 2] = [b"avif", b"avis"];
const HEIC_BRANDS: [&[u8]; 7] = [
    b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1",
];
const JPEG_START_OF_SCAN: u8 = 0xda;
const JPEG_END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// A type of file that a user may offer as an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileType {
    Supported(ImageFormat),
    /// It is recognised only so that the error can give its name.
    Unsupported(&'static str),
}

impl FileType {
    /// Returns `None` for anything else, such as text.
    pub fn detect(header: &[u8]) -> Option<Self> {
        let has_magic = |offset: usize, magic: &[u8]| {
            header
                .get(offset..)
                .is_some_and(|rest| rest.starts_with(magic))
        };
        let has_brand = |brands: &[&[u8]]| {
            has_magic(4, b"ftyp") && brands.iter().any(|brand| has_magic(8, brand))
        };
        if has_magic(0, b"%PDF-") {
            return Some(Self::Unsupported("PDF"));
        }
        if has_brand(&AVIF_BRANDS) {
            return Some(Self::Unsupported("AVIF"));
        }
        if has_brand(&HEIC_BRANDS) {
            return Some(Self::Unsupported("HEIC"));
        }
        if has_magic(0, b"\xff\x0a") || has_magic(0, b"\0\0\0\x0cJXL ") {
            return Some(Self::Unsupported("JPEG XL"));
        }
        match image::guess_format(header).ok()? {
            ImageFormat::Tiff => Some(Self::Unsupported("TIFF")),
            // A BMP's magic is only "BM", which text may also start with.
            ImageFormat::Bmp if !BMP_HEADER_LENGTHS.contains(&read_u32_le(header, 14)?) => None,
            format @ (ImageFormat::Png
            | ImageFormat::Jpeg
            | ImageFormat::WebP
            | ImageFormat::Bmp
            | ImageFormat::Gif) => Some(Self::Supported(format)),
            _ => None,
        }
    }
}

/// Whether the file lacks its end marker, or is shorter than its header says.
pub(super) fn is_truncated(format: ImageFormat, bytes: &[u8]) -> bool {
    let is_shorter_than =
        |length: Option<u32>| length.is_none_or(|length| bytes.len() < length as usize);
    match format {
        ImageFormat::Jpeg => is_truncated_jpeg(bytes),
        ImageFormat::Png => !bytes.windows(4).rev().any(|name| name == b"IEND"),
        ImageFormat::Gif => !bytes.ends_with(b"\0;"),
        ImageFormat::Bmp => is_shorter_than(read_u32_le(bytes, 2)),
        // The length of a RIFF file does not count its first eight bytes.
        ImageFormat::WebP => {
            is_shorter_than(read_u32_le(bytes, 4).map(|length| length.saturating_add(8)))
        }
        _ => false,
    }
}

/// Looks for an end marker after the first scan. It need not be at the end of the file, because
/// some phones append a video. The segments before the scan are skipped, because they may contain a
/// thumbnail with an end marker of its own.
fn is_truncated_jpeg(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        let skip = match *rest {
            [0xff, JPEG_START_OF_SCAN, ..] => {
                return !rest.windows(2).rev().any(|pair| pair == JPEG_END_OF_IMAGE);
            }
            [0xff, marker, high, low, ..] if marker != 0xff => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            [_, ..] => 1,
            [] => return !bytes.ends_with(&JPEG_END_OF_IMAGE),
        };
        rest = rest.get(skip..).unwrap_or_default();
    }
}

fn read_u32_le(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}
