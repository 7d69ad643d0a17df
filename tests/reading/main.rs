//! Reads the images in `testdata`, both as they are and after cropping, covering or rearranging
//! them.

mod fuzz;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use predicates::str::contains;
use snapdoku::{Answer, Picture, Unsupported, Verdict};

fn testdata(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("testdata")
        .join(name)
}

fn open(name: &str) -> RgbImage {
    image::open(testdata(name)).unwrap().into_rgb8()
}

/// Reads `pixels`, and clears each answer's corners so that the same board compares equal wherever
/// it lies in the image.
fn read(pixels: &RgbImage) -> Vec<Result<Answer, Unsupported>> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, ImageFormat::Bmp).unwrap();
    let picture = Picture::decode(bytes.get_ref());
    let mut results = picture.map_or(Vec::new(), |picture| snapdoku::read(&picture));
    for answer in results.iter_mut().flatten() {
        answer.corners = None;
    }
    results
}

fn verdict(pixels: &RgbImage) -> Verdict {
    read(pixels).remove(0).unwrap().verdict
}

fn snapdoku() -> Command {
    cargo_bin_cmd!("snapdoku")
}

#[test]
fn every_case_reads_as_it_was_drawn() {
    snapdoku()
        .arg("regress")
        .arg(testdata(""))
        .assert()
        .success();
}

#[test]
fn each_variant_is_refused_for_its_own_reason() {
    let reasons = [
        ("killer.png", Unsupported::Killer),
        ("jigsaw.png", Unsupported::Jigsaw),
        ("diagonal.png", Unsupported::Diagonal),
        ("samurai.png", Unsupported::Overlapping),
        ("letters.png", Unsupported::Symbols),
        ("mirrored.jpg", Unsupported::Mirrored),
        ("eight-by-eight.png", Unsupported::Size(8)),
    ];
    for (name, reason) in reasons {
        assert_eq!(read(&open(name)), [Err(reason)], "{name}");
    }
}

#[test]
fn scale_theme_and_rotation_do_not_change_the_answer() {
    for name in ["mini-light-page.png", "nine-page.png"] {
        let original = open(name);
        let zoomed = |percent| {
            let (width, height) = original.dimensions();
            imageops::resize(
                &original,
                width * percent / 100,
                height * percent / 100,
                FilterType::Triangle,
            )
        };
        let mut inverted = original.clone();
        imageops::invert(&mut inverted);
        let expected = verdict(&original);
        assert!(matches!(expected, Verdict::Solved(_)));
        let copies = [
            zoomed(60),
            zoomed(250),
            inverted,
            imageops::rotate90(&original),
            imageops::rotate180(&original),
        ];
        for (index, copy) in copies.iter().enumerate() {
            assert_eq!(verdict(copy), expected, "copy {index} of {name}");
        }
    }
}

#[test]
fn a_small_printed_solution_comes_after_the_puzzle() {
    let puzzle = open("nine-tight.png");
    let side = puzzle.width() * 3 / 4;
    let answer_key = imageops::resize(&open("nine-finished.png"), side, side, FilterType::Triangle);
    let mut page = RgbImage::from_pixel(3 * side + 90, puzzle.height() + 60, Rgb([255; 3]));
    imageops::replace(&mut page, &answer_key, 30, 30);
    imageops::replace(&mut page, &puzzle, (side + 90).into(), 30);
    let results = read(&page);
    assert_eq!(results.len(), 2);
    assert_eq!(results[0], read(&puzzle)[0]);
}

#[test]
fn a_cropped_row_is_doubtful_and_the_rest_is_solved_if_it_is_enough() {
    let whole = open("nine-tight.png");
    let cropped = imageops::crop_imm(&whole, 0, 0, whole.width(), whole.height() * 9 / 10);
    let answer = read(&cropped.to_image()).remove(0).unwrap();
    assert_eq!(answer.verdict, verdict(&whole));
    assert_eq!(
        answer
            .doubtful
            .iter()
            .filter(|cell| cell.row() == 8)
            .count(),
        9
    );
}

#[test]
fn a_board_that_is_cut_off_comes_after_a_whole_one() {
    let whole = open("nine-tight.png");
    let side = whole.width();
    let mut page = RgbImage::from_pixel(2 * side + 30, side + 60, Rgb([255; 3]));
    imageops::replace(&mut page, &whole, -i64::from(side / 9), 30);
    imageops::replace(&mut page, &whole, side.into(), 30);
    let results = read(&page);
    assert_eq!(results.len(), 2);
    assert_eq!(results[0], read(&whole)[0]);
}

#[test]
fn a_text_cursor_in_an_empty_cell_is_not_a_mistake() {
    let whole = open("nine-tight.png");
    let (clean, cell_side) = (read(&whole).remove(0).unwrap(), whole.width() / 9);
    let (cell, _) = (clean.solution().unwrap().filled())
        .find(|&(cell, digit)| clean.position.digits()[cell].is_none() && digit.get() != 1)
        .unwrap();
    let [x, y] = [cell.column(), cell.row()].map(|index| index as u32 * cell_side + cell_side / 2);
    let mut doubts = 0;
    for half_height in [20, 25, 30].map(|percent| cell_side * percent / 100) {
        // Draw an I-beam by inverting the pixels of its stem and its two serifs.
        let mut with_cursor = whole.clone();
        for (across, down, pixel) in with_cursor.enumerate_pixels_mut() {
            let (across, down) = (across.abs_diff(x), down.abs_diff(y));
            let is_serif = down + 2 > half_height;
            let half_width = if is_serif { half_height / 3 } else { 1 };
            if down <= half_height && across <= half_width {
                *pixel = Rgb(pixel.0.map(|level| !level));
            }
        }
        let answer = read(&with_cursor).remove(0).unwrap();
        assert_eq!((answer.verdict, answer.mistakes()), (clean.verdict, vec![]));
        doubts += answer.doubtful.len();
    }
    assert!(doubts > 0, "no cursor looked like a digit");
}

#[test]
fn a_banner_over_clues_never_gives_another_solution() {
    let whole = open("nine-tight.png");
    let (expected, cell_side) = (verdict(&whole), whole.width() / 9);
    let banner = RgbImage::from_pixel(4 * cell_side, 2 * cell_side, Rgb([70, 70, 90]));
    let mut refusals = 0;
    for (column, row) in [(1, 1), (4, 2), (2, 4), (4, 6), (0, 7)] {
        let mut covered = whole.clone();
        let (x, y) = (column * cell_side, row * cell_side);
        imageops::replace(&mut covered, &banner, x.into(), y.into());
        let found = verdict(&covered);
        assert!(found == expected || found == Verdict::Uncertain);
        refusals += usize::from(found == Verdict::Uncertain);
    }
    assert!(refusals > 0, "no banner hid a clue that is needed");
}

/// `count` copies of a 6×6 in rows of 12, so close together that a gap looks like one between
/// boxes.
fn sheet_of(board: &RgbImage, count: u32) -> RgbImage {
    let pitch = board.width() + board.width() / 12;
    let mut sheet = RgbImage::from_pixel(12 * pitch, count.div_ceil(12) * pitch, Rgb([255; 3]));
    for index in 0..count {
        let (x, y) = (index % 12 * pitch + 8, index / 12 * pitch + 8);
        imageops::replace(&mut sheet, board, x.into(), y.into());
    }
    sheet
}

#[test]
fn a_sheet_is_read_up_to_the_limit_and_the_rest_is_reported() {
    let board = imageops::resize(
        &open("mini-light-tight.png"),
        216,
        216,
        FilterType::Triangle,
    );
    let expected = verdict(&board);
    for (count, result_count) in [(120, 120), (125, 121)] {
        let results = read(&sheet_of(&board, count));
        assert_eq!(results.len(), result_count);
        for result in &results[..120] {
            assert_eq!(result.as_ref().unwrap().verdict, expected);
        }
        assert!(
            results[120..]
                .iter()
                .all(|last| *last == Err(Unsupported::TooManyBoards))
        );
    }
}

#[test]
fn each_stage_is_written_to_the_debug_folder() {
    let folder = tempfile::tempdir().unwrap();
    snapdoku()
        .arg(testdata("nine-tight.png"))
        .args(["--json", "--debug-dir"])
        .arg(folder.path())
        .assert()
        .success();
    for stage in ["01-contours", "02-grids", "03-cells", "04-patches"] {
        image::open(folder.path().join(format!("nine-tight-{stage}.png"))).unwrap();
    }
}

#[test]
fn tesseract_errors_say_what_to_install() {
    let no_data = tempfile::tempdir().unwrap();
    let advice = if cfg!(feature = "tesseract") {
        "tesseract-ocr-eng"
    } else {
        "--features tesseract"
    };
    snapdoku()
        .arg(testdata("nine-tight.png"))
        .args(["--no-window", "--ocr", "tesseract"])
        .env("TESSDATA_PREFIX", no_data.path())
        .assert()
        .code(2)
        .stderr(contains(advice));
}

#[cfg(feature = "tesseract")]
#[test]
fn tesseract_agrees_with_the_built_in_reader() {
    for name in [
        "mini-light-page.png",
        "mini-dark-notes.png",
        "nine-page.png",
    ] {
        let run = |ocr| {
            snapdoku()
                .arg(testdata(name))
                .args(["--format=line", "--ocr", ocr])
                .assert()
                .success()
        };
        run("tesseract")
            .stdout(run("builtin").get_output().stdout.clone())
            .stderr("");
    }
}
