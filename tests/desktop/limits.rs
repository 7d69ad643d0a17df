//! Oversized and damaged inputs, which must be rejected within 2 GiB of address space. Run with
//! `--nocapture` to see how long each takes.

use std::fs;
use std::time::Instant;

use image::{ImageFormat, Rgb, RgbImage};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::support::puzzle::{self, CLUES};
use crate::support::{Outcome, snapdoku};

fn run_with_memory_limit(name: &str, content: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    let mut command = snapdoku(&["sh", "-c", r#"ulimit -v 2097152 && exec "$0" "$@""#]);
    let started = Instant::now();
    let outcome = Outcome::of(
        command
            .current_dir(&folder)
            .args([name, "--format", "line"]),
    );
    println!("{name}: {:.2?}", started.elapsed());
    outcome
}

#[track_caller]
fn assert_rejected(name: &str, content: &[u8], cause: &str) {
    let outcome = run_with_memory_limit(name, content);
    assert!(
        matches!(outcome.code, Some(1 | 2)) && outcome.stderr.contains(cause),
        "{outcome:?}"
    );
}

fn png(image: &RgbImage) -> Vec<u8> {
    puzzle::encode(image, ImageFormat::Png)
}

#[test]
fn images_that_are_too_large_or_too_small_are_rejected() {
    assert_rejected(
        "huge",
        &puzzle::oversized_png(),
        "over the limit of 80 megapixels",
    );
    assert_rejected("dot", &png(&RgbImage::new(1, 1)), "too small");
    assert_rejected("strip", &png(&RgbImage::new(9000, 2)), "too small");
}

#[test]
fn damaged_and_unsupported_files_are_rejected() {
    assert_rejected("empty", b"", "empty");
    let image = puzzle::image(CLUES);
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let whole = puzzle::encode(&image, format);
        assert_rejected("cut", &whole[..whole.len() / 2], "incomplete");
    }
    assert_rejected("heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC");
    assert_rejected("pdf", b"%PDF-1.7\n", "PDF");
}

#[test]
fn a_30_megabyte_line_is_rejected() {
    assert_rejected("line", "123456789".repeat(3_400_000).as_bytes(), "line");
}

#[test]
fn noise_and_checkerboards_are_rejected() {
    let mut noise = RgbImage::new(3840, 2160);
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut noise);
    assert_rejected("noise", &png(&noise), "No sudoku");
    for side in [1, 8, 40] {
        let shade = |x, y| Rgb([((x / side + y / side) % 2 * 255) as u8; 3]);
        let board = png(&RgbImage::from_fn(3840, 2160, shade));
        assert_rejected(&format!("checkerboard-{side}"), &board, "No sudoku");
    }
}

#[test]
#[ignore = "slow: run with the stress tests"]
fn the_largest_realistic_images_are_solved() {
    let board = puzzle::image(CLUES);
    for (name, width, height, format) in [
        ("8k-screenshot", 7680, 4320, ImageFormat::Png),
        ("50-megapixel-photo", 8192, 6144, ImageFormat::Jpeg),
    ] {
        let mut page = RgbImage::from_pixel(width, height, board[(0, 0)]);
        let enlarged = image::imageops::resize(
            &board,
            3 * board.width(),
            3 * board.height(),
            image::imageops::Triangle,
        );
        image::imageops::replace(&mut page, &enlarged, 2000, 900);
        run_with_memory_limit(name, &puzzle::encode(&page, format)).assert_solved();
    }
}
