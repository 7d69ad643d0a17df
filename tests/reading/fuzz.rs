//! Feeds the reader mangled pictures, whose answers can only be those of their sources.
//!
//! With `FUZZ_SECONDS` set it runs that long, from `FUZZ_SEED`.

use std::time::{Duration, Instant};

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use snapdoku::{Board, Shape};

use super::{open, read, testdata};

const QUICK_RUNS: u64 = 40;
const SAMPLES: [&str; 8] = [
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
    let samples = SAMPLES.map(open);
    let solutions = SAMPLES.map(solution_of);
    let (started, mut runs, mut answers, mut slowest) = (Instant::now(), 0, 0, Duration::ZERO);
    while duration.map_or(runs < QUICK_RUNS, |duration| started.elapsed() < duration) {
        let sources = [(); 2].map(|()| rng.random_range(0..samples.len()));
        let mut picture = samples[sources[0]].clone();
        for _ in 0..rng.random_range(1..=4) {
            picture = mangled(picture, &samples[sources[1]], rng);
        }
        let run_started = Instant::now();
        for answer in read(&picture).into_iter().flatten() {
            if let Some(solution) = answer.solution() {
                let is_due = sources
                    .iter()
                    .any(|&source| solutions[source] == Some(*solution));
                assert!(
                    is_due,
                    "run {runs} on {:?}: {answer:?}",
                    sources.map(|source| SAMPLES[source])
                );
                answers += 1;
            }
        }
        slowest = slowest.max(run_started.elapsed());
        runs += 1;
    }
    println!("{runs} pictures, {answers} answers; the slowest took {slowest:?}");
    assert!(answers > 0, "nothing was checked");
}

/// From the picture's case, which states what was drawn.
fn solution_of(name: &str) -> Option<Board> {
    let case = std::fs::read_to_string(testdata(name).with_extension("txt")).unwrap();
    let (boxes, grid) = case.split_once("box: ")?.1.split_once('\n')?;
    let (width, height) = boxes.split_once('x')?;
    let shape = Shape::new(width.parse().unwrap(), height.parse().unwrap());
    snapdoku::solve(snapdoku::parse(grid, shape).unwrap().givens()).unique()
}

fn mangled(mut picture: RgbImage, other: &RgbImage, rng: &mut ChaCha8Rng) -> RgbImage {
    let (width, height) = picture.dimensions();
    let (left, top) = (rng.random_range(0..width), rng.random_range(0..height));
    let (across, down) = (rng.random_range(1..=width), rng.random_range(1..=height));
    let mut lay =
        |piece: &RgbImage| imageops::replace(&mut picture, piece, left.into(), top.into());
    match rng.random_range(0..8) {
        0 => lay(&RgbImage::from_pixel(across, down, Rgb(rng.random()))),
        1 => lay(&RgbImage::from_fn(across, down, |_, _| Rgb(rng.random()))),
        2 => lay(other),
        3 => {
            let (pitch, colours) = (
                rng.random_range(1..40),
                [Rgb(rng.random()), Rgb(rng.random())],
            );
            lay(&RgbImage::from_fn(across, down, |x, y| {
                colours[((x / pitch + y / pitch) % 2) as usize]
            }));
        }
        4 => return imageops::crop_imm(&picture, left / 3, top / 3, across, down).to_image(),
        5 => {
            return imageops::resize(
                &picture,
                rng.random_range(1..1200),
                rng.random_range(1..1200),
                FilterType::Nearest,
            );
        }
        6 => return imageops::rotate90(&picture),
        _ => imageops::colorops::contrast_in_place(&mut picture, rng.random_range(-90.0..200.0)),
    }
    picture
}
