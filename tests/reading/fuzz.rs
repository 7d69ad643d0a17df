//! Reads randomly mutated images. The reader may fail to find a puzzle, but any solution that it
//! gives must be that of one of the source images.
//!
//! Set `FUZZ_SECONDS` to run for longer, and `FUZZ_SEED` to try other mutations.

use std::time::{Duration, Instant};

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use snapdoku::{Board, Shape};

use super::{open, read, testdata};

/// The number of images that are tried when `FUZZ_SECONDS` is not set.
const DEFAULT_RUNS: u64 = 40;
const CORPUS: [&str; 8] = [
    "mini-dark-notes.png",
    "nine-mistake.png",
    "terminal-played.png",
    "tiles-six.png",
    "spreadsheet-nine.png",
    "killer.png",
    "samurai.png",
    "photo-0-turns-20-degrees.jpg",
];

#[test]
fn fuzz_pixels() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse().unwrap());
    let duration = setting("FUZZ_SECONDS").map(Duration::from_secs);
    let rng = &mut ChaCha8Rng::seed_from_u64(setting("FUZZ_SEED").unwrap_or(0));
    let images = CORPUS.map(open);
    let solutions = CORPUS.map(expected_solution);
    let (started, mut runs, mut answers, mut slowest) = (Instant::now(), 0, 0, Duration::ZERO);
    while duration.map_or(runs < DEFAULT_RUNS, |duration| started.elapsed() < duration) {
        let [base, donor] = [(); 2].map(|()| rng.random_range(0..images.len()));
        let mut image = images[base].clone();
        for _ in 0..rng.random_range(1..=4) {
            image = mutate(image, &images[donor], rng);
        }
        let run_started = Instant::now();
        for answer in read(&image).into_iter().flatten() {
            if let Some(&solution) = answer.solution() {
                assert!(
                    [solutions[base], solutions[donor]].contains(&Some(solution)),
                    "run {runs}, on {} and {}, gave a wrong solution: {answer:?}",
                    CORPUS[base],
                    CORPUS[donor],
                );
                answers += 1;
            }
        }
        slowest = slowest.max(run_started.elapsed());
        runs += 1;
    }
    println!("{runs} images, {answers} answers; the slowest took {slowest:?}");
    assert!(answers > 0, "no image was solved, so nothing was checked");
}

/// Solves the puzzle in the image's case file. A variant has none.
fn expected_solution(name: &str) -> Option<Board> {
    let case = std::fs::read_to_string(testdata(name).with_extension("txt")).unwrap();
    let (boxes, grid) = case.split_once("box: ")?.1.split_once('\n')?;
    let (width, height) = boxes.split_once('x')?;
    let shape = Shape::new(width.parse().unwrap(), height.parse().unwrap());
    snapdoku::solve(snapdoku::parse(grid, shape).unwrap().givens()).unique()
}

/// Applies one random change. It may paste a plain rectangle, noise, `donor` or a chequered
/// pattern, or else crop, resize, rotate or change the contrast.
fn mutate(mut image: RgbImage, donor: &RgbImage, rng: &mut ChaCha8Rng) -> RgbImage {
    let left = rng.random_range(0..image.width());
    let top = rng.random_range(0..image.height());
    let width = rng.random_range(1..=image.width());
    let height = rng.random_range(1..=image.height());
    let mut paste =
        |piece: &RgbImage| imageops::replace(&mut image, piece, left.into(), top.into());
    match rng.random_range(0..8) {
        0 => paste(&RgbImage::from_pixel(width, height, Rgb(rng.random()))),
        1 => paste(&RgbImage::from_fn(width, height, |_, _| Rgb(rng.random()))),
        2 => paste(donor),
        3 => {
            let square = rng.random_range(1..40);
            let colours = [Rgb(rng.random()), Rgb(rng.random())];
            paste(&RgbImage::from_fn(width, height, |x, y| {
                colours[((x / square + y / square) % 2) as usize]
            }));
        }
        4 => return imageops::crop_imm(&image, left / 3, top / 3, width, height).to_image(),
        5 => {
            let (width, height) = (rng.random_range(1..1200), rng.random_range(1..1200));
            return imageops::resize(&image, width, height, FilterType::Nearest);
        }
        6 => return imageops::rotate90(&image),
        _ => imageops::colorops::contrast_in_place(&mut image, rng.random_range(-90.0..200.0)),
    }
    image
}
