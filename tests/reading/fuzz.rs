//! Feeds the reader mangled pictures. With `FUZZ_SECONDS` set it runs that long, from `FUZZ_SEED`.

use std::time::{Duration, Instant};

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{open, read};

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
    let (started, mut runs, mut slowest) = (Instant::now(), 0, Duration::ZERO);
    while duration.map_or(runs < QUICK_RUNS, |duration| started.elapsed() < duration) {
        let mut picture = samples.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=4) {
            picture = mangled(picture, &samples, rng);
        }
        let run_started = Instant::now();
        for answer in read(&picture).into_iter().flatten() {
            if let Some(solution) = answer.solution() {
                let proven = snapdoku::solve(answer.position.givens()).unique();
                assert_eq!(proven.as_ref(), Some(solution), "run {runs}");
            }
        }
        slowest = slowest.max(run_started.elapsed());
        runs += 1;
    }
    println!("{runs} pictures; the slowest took {slowest:?}");
}

fn mangled(mut picture: RgbImage, samples: &[RgbImage], rng: &mut ChaCha8Rng) -> RgbImage {
    let (width, height) = picture.dimensions();
    let (left, top) = (rng.random_range(0..width), rng.random_range(0..height));
    let (across, down) = (rng.random_range(1..=width), rng.random_range(1..=height));
    let mut lay =
        |piece: &RgbImage| imageops::replace(&mut picture, piece, left.into(), top.into());
    match rng.random_range(0..8) {
        0 => lay(&RgbImage::from_pixel(across, down, Rgb(rng.random()))),
        1 => lay(&RgbImage::from_fn(across, down, |_, _| Rgb(rng.random()))),
        2 => lay(samples.choose(rng).unwrap()),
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
