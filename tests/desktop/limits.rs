//! Inputs that must be refused within 2 GiB of address space. With `--nocapture`, it prints the
//! time that each took.

use std::fs;
use std::time::Instant;

use image::{ImageFormat, Rgb, RgbImage};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::rig::puzzle::{self, CLUES};
use crate::rig::{Outcome, snapdoku};

fn run_capped(name: &str, content: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    let mut capped = snapdoku(&["sh", "-c", r#"ulimit -v 2097152 && exec "$0" "$@""#]);
    let started = Instant::now();
    let outcome = Outcome::of(capped.current_dir(&folder).args([name, "--format", "line"]));
    println!("{name}: {:.2?}", started.elapsed());
    outcome
}

#[track_caller]
fn assert_refused(name: &str, content: &[u8], cause: &str) {
    let outcome = run_capped(name, content);
    assert!(
        matches!(outcome.code, Some(1 | 2)) && outcome.errors.contains(cause),
        "{outcome:?}"
    );
}

fn png(picture: &RgbImage) -> Vec<u8> {
    puzzle::encoded(picture, ImageFormat::Png)
}

#[test]
fn pictures_beyond_the_limits_are_refused() {
    assert_refused(
        "huge",
        &puzzle::oversized_png(),
        "over the limit of 80 megapixels",
    );
    assert_refused("dot", &png(&RgbImage::new(1, 1)), "too small");
    assert_refused("strip", &png(&RgbImage::new(9000, 2)), "too small");
}

#[test]
fn broken_and_foreign_files_are_refused() {
    assert_refused("empty", b"", "empty");
    let picture = puzzle::picture(CLUES);
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let whole = puzzle::encoded(&picture, format);
        assert_refused("cut", &whole[..whole.len() / 2], "truncated");
    }
    assert_refused("heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC");
    assert_refused("pdf", b"%PDF-1.7\n", "PDF");
}

#[test]
fn an_endless_line_is_refused() {
    assert_refused("line", "123456789".repeat(3_400_000).as_bytes(), "line");
}

#[test]
fn pictures_that_are_all_edges_are_refused() {
    let mut noise = RgbImage::new(3840, 2160);
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut noise);
    assert_refused("noise", &png(&noise), "no sudoku");
    for side in [1, 8, 40] {
        let shade = |x, y| Rgb([((x / side + y / side) % 2 * 255) as u8; 3]);
        let board = png(&RgbImage::from_fn(3840, 2160, shade));
        assert_refused(&format!("checkerboard-{side}"), &board, "no sudoku");
    }
}

#[test]
#[ignore = "slow: run with the stress tests"]
fn the_largest_real_pictures_pass() {
    let board = puzzle::picture(CLUES);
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
        run_capped(name, &puzzle::encoded(&page, format)).assert_solved();
    }
}
