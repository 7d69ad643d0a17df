//! Tests of format detection, damaged files, size limits and transparency.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, Rgba, RgbaImage};

use super::*;

const FORMATS: [ImageFormat; 5] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::WebP,
    ImageFormat::Bmp,
    ImageFormat::Gif,
];

fn pattern(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 4) as u8, (y * 6) as u8, (x ^ y) as u8])
    })
}

fn encode(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn decoded_size(bytes: &[u8]) -> Result<(u32, u32), DecodeError> {
    Picture::decode(bytes).map(|picture| picture.pixels().dimensions())
}

/// Flattens an image with one column of each colour, and returns the colours that result.
fn flatten_stripes(stripes: &[[u8; 4]]) -> Vec<[u8; 3]> {
    let width = stripes.len() as u32;
    let image = RgbaImage::from_fn(width, 30, |x, _| Rgba(stripes[x as usize]));
    let picture = Picture::from_image(image.into());
    (0..width).map(|x| picture.pixels()[(x, 29)].0).collect()
}

#[test]
fn every_format_is_detected_from_its_content() {
    for format in FORMATS {
        let bytes = encode(&pattern(61, 40), format);
        assert!(Picture::is_image(&bytes[..18]), "{format:?}");
        assert_eq!(decoded_size(&bytes), Ok((61, 40)), "{format:?}");
    }
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    for format in FORMATS {
        let bytes = encode(&pattern(61, 40), format);
        for length in (20..bytes.len() - 30).step_by(37) {
            let result = decoded_size(&bytes[..length]);
            assert_eq!(result, Err(DecodeError::Truncated), "{format:?} {length}");
        }
    }
}

#[test]
fn a_complete_file_with_bad_data_is_damaged() {
    let mut bytes = encode(&pattern(61, 40), ImageFormat::Png);
    bytes[41..80].fill(0xff);
    assert!(matches!(decoded_size(&bytes), Err(DecodeError::Damaged(_))));
}

#[test]
fn the_decoders_diagnostic_is_not_displayed() {
    let error = DecodeError::Damaged("Corrupt deflate stream: BadZlibHeader".to_owned());
    assert_eq!(
        error.to_string(),
        "The image is damaged and cannot be opened. Download, save or copy it again."
    );
}

#[test]
fn a_jpeg_may_have_a_thumbnail_and_trailing_data() {
    let file = encode(&pattern(61, 40), ImageFormat::Jpeg);
    let with_video = [&file, b"....ftypmp42".as_slice()].concat();
    assert_eq!(decoded_size(&with_video), Ok((61, 40)));

    let thumbnail = b"\xff\xe1\x00\x08\xff\xd8\xff\xda\xff\xd9";
    let truncated = [&file[..2], thumbnail, &file[2..file.len() - 99]].concat();
    assert_eq!(decoded_size(&truncated), Err(DecodeError::Truncated));
}

#[test]
fn unsupported_formats_are_named() {
    let headers: [(&[u8], _); 5] = [
        (b"%PDF-1.7\n", "PDF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "AVIF"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"\xff\x0a\xfa\x7f", "JPEG XL"),
    ];
    for (header, name) in headers {
        assert!(Picture::is_image(header));
        assert_eq!(decoded_size(header), Err(DecodeError::Format(name)));
    }
}

#[test]
fn text_is_not_an_image() {
    for text in ["", "BM daily puzzle, number 12", "P1 1..2.3..2....."] {
        assert_eq!(decoded_size(text.as_bytes()), Err(DecodeError::NotAPicture));
    }
}

#[test]
fn the_size_is_checked_before_decoding() {
    let mut bytes = encode(&pattern(61, 40), ImageFormat::Bmp);
    bytes[18..26].copy_from_slice([30_000_u32.to_le_bytes(); 2].as_flattened());
    assert_eq!(
        decoded_size(&bytes),
        Err(DecodeError::TooLarge(30_000, 30_000))
    );

    let strip = encode(&pattern(9000, 2), ImageFormat::Png);
    assert_eq!(decoded_size(&strip), Err(DecodeError::TooSmall(9000, 2)));

    assert_eq!(Picture::check_size(7680, 4320), Ok(()));
    assert_eq!(Picture::check_size(9248, 6936), Ok(()));
}

#[test]
fn the_exif_orientation_is_applied() {
    let quarter_turn = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(quarter_turn.to_vec()).unwrap();
    encoder.encode_image(&pattern(61, 40)).unwrap();
    assert_eq!(decoded_size(&bytes), Ok((40, 61)));
}

#[test]
fn alpha_that_is_full_or_zero_everywhere_is_opaque() {
    let colours = pattern(61, 41);
    for alpha in [0, 255] {
        let mut image = DynamicImage::from(colours.clone()).into_rgba8();
        image.pixels_mut().for_each(|pixel| pixel[3] = alpha);
        assert_eq!(Picture::from_image(image.into()).pixels(), &colours);
    }
}

#[test]
fn dark_digits_get_a_white_background_even_between_pale_lines() {
    let (clear, pale, black) = ([0; 4], [220, 220, 220, 255], [0, 0, 0, 255]);
    let stripes = [clear, pale, clear, pale, clear, black, [0, 0, 0, 51]];
    assert_eq!(flatten_stripes(&stripes)[4..], [[255; 3], [0; 3], [204; 3]]);
}

#[test]
fn light_content_gets_a_dark_background() {
    let stripes = [[0; 4], [255; 4], [0; 4], [128, 128, 128, 255]];
    assert_eq!(flatten_stripes(&stripes)[..2], [[24; 3], [255; 3]]);
}

#[test]
fn a_corrupted_byte_gives_an_image_or_a_one_line_error() {
    for format in FORMATS {
        let file = encode(&pattern(31, 25), format);
        for index in 0..file.len().min(700) {
            let mut bytes = file.clone();
            bytes[index] ^= 0x11;
            match decoded_size(&bytes) {
                Ok((width, height)) => assert_eq!(Picture::check_size(width, height), Ok(())),
                Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
            }
        }
    }
}
