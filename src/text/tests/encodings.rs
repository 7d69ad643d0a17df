//! Character encodings, with and without a byte-order mark.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};

use super::samples::grid;
use super::{PUZZLE_6X6, PUZZLE_9X9, read};

const BOM: char = '\u{feff}';

fn sample() -> String {
    format!(
        "Grille é\r\n{}",
        grid(PUZZLE_6X6, "·", " ").replace('\n', "\r\n")
    )
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_supported_encoding_gives_the_same_puzzle() {
    let text = sample();
    let with_bom = format!("{BOM}{text}");
    let japanese = format!(
        "今日の問題\n{}",
        grid(PUZZLE_6X6, "・", "").replace('6', "６")
    );
    let xml = format!("{BOM}<opensudoku><game data='{PUZZLE_6X6}'/></opensudoku>");
    for bytes in [
        with_bom.clone().into_bytes(),
        text.replace("\r\n", "\r").into_bytes(),
        utf16(&with_bom, u16::to_le_bytes),
        utf16(&with_bom, u16::to_be_bytes),
        utf16(&xml, u16::to_le_bytes),
        WINDOWS_1252.encode(&text).0.into(),
        SHIFT_JIS.encode(&grid(PUZZLE_6X6, "・", "")).0.into(),
        SHIFT_JIS.encode(&japanese).0.into(),
    ] {
        assert_eq!(read(&bytes), [PUZZLE_6X6], "{}", bytes.escape_ascii());
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(utf16(&sample(), to_bytes)), ["Binary"]);
    }
}

#[test]
fn utf32_is_refused_by_name() {
    for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
        let text = format!("{BOM}{PUZZLE_9X9}");
        let bytes: Vec<u8> = text.chars().map(u32::from).flat_map(to_bytes).collect();
        assert_eq!(read(bytes), ["UnsupportedFile(Utf32)"]);
    }
}
