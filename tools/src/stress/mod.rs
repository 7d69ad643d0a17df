//! Scores the reader on seeded synthetic images.
//!
//! This module draws and reads the images, and [`score`] compares each result with the ground
//! truth. A run fails on any wrong solution or false accusation, or if too few images are read
//! correctly. A solution is wrong unless it is the one under the board's true rules.

mod score;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use image::DynamicImage;
use rayon::prelude::*;
use snapdoku::{Answer, Picture, Unsupported};

use crate::synth::Rng;
use crate::synth::augment::transform;
use crate::synth::paint::Crop;
use crate::synth::puzzle::format_line;
use crate::synth::scene::{self, Mix, Scene};
use crate::synth::style::{FontGroup, Fonts};
use score::{Metric, Reading, Score};

const SCREENSHOT_MIX: Mix = Mix {
    conventions: 1.0,
    variants: 0.04,
    decoys: 0.0,
    overlays: 0.2,
    other_sizes: 0.0,
    // People cannot read smaller digits either.
    min_digit_height: 6.5,
    started: (0.75, 0.0..1.1),
    stuck: 0.0,
    notes: 0.45,
    missing_notes: 0.0,
    zoom: 1.0,
    crops: &[
        (2, Crop::Tight),
        (2, Crop::Sloppy),
        (2, Crop::Page),
        (1, Crop::Desktop),
    ],
};
const PHOTO_MIX: Mix = Mix {
    crops: &[(1, Crop::Page)],
    ..SCREENSHOT_MIX
};
const NOTES_MIX: Mix = Mix {
    variants: 0.0,
    overlays: 0.1,
    started: (0.5, 0.0..0.6),
    notes: 1.0,
    missing_notes: 0.03,
    zoom: 1.9,
    crops: &[(1, Crop::Sloppy)],
    ..SCREENSHOT_MIX
};
/// The largest tilt of a photo, in degrees.
const MAX_TILT: f32 = 20.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of images to draw
    #[arg(long, default_value_t = 2000)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The index of the first image. An image depends on its index, but not on the count
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Draw photos of newspapers instead of screenshots
    #[arg(long)]
    photos: bool,
    /// Draw larger boards with pencil marks, some of which lack the correct digit
    #[arg(long, conflicts_with = "photos")]
    notes: bool,
    /// The fraction of players who take a wrong turn or overlook a clue
    #[arg(long, default_value_t = 0.2)]
    stuck: f32,
    /// Fail unless this percentage of the images with every digit visible is read correctly
    #[arg(long, default_value_t = 0.0)]
    min: f32,
    /// List each image that was not read correctly, and save it in this folder
    #[arg(long)]
    keep: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let fonts = Fonts::load(FontGroup::HeldOut)?;
    if let Some(folder) = &arguments.keep {
        fs::create_dir_all(folder)?;
    }
    let scores: Vec<_> = (arguments.first..arguments.first + arguments.count)
        .into_par_iter()
        .map(|index| test_image(&arguments, &fonts, index))
        .collect::<Result<_>>()?;
    let totals = Totals::new(scores);
    for (&metric, (hits, total)) in &totals.0 {
        println!(
            "{}: {hits}/{total} ({:.1}%)",
            metric.label(),
            totals.percent(metric)
        );
    }
    totals.check(arguments.min)
}

/// For each metric, how often it was true and how often it applied.
struct Totals(BTreeMap<Metric, (usize, usize)>);

impl Totals {
    fn new(scores: impl IntoIterator<Item = Score>) -> Self {
        let mut counts = BTreeMap::<_, (usize, usize)>::new();
        for (metric, is_true) in scores.into_iter().flatten() {
            let (hits, total) = counts.entry(metric).or_default();
            *hits += usize::from(is_true);
            *total += 1;
        }
        Self(counts)
    }

    fn percent(&self, metric: Metric) -> f32 {
        self.0
            .get(&metric)
            .map_or(0.0, |&(hits, total)| 100.0 * hits as f32 / total as f32)
    }

    fn check(&self, min_percent: f32) -> Result<()> {
        ensure!(
            Metric::FAILURES
                .iter()
                .all(|&metric| self.percent(metric) == 0.0),
            "the reader gave a wrong answer"
        );
        ensure!(
            self.percent(Metric::Correct) >= min_percent,
            "fewer than {min_percent}% of the images were read correctly"
        );
        Ok(())
    }
}

/// Draws, reads and scores one image, and reports it if it failed.
fn test_image(arguments: &Arguments, fonts: &Fonts, index: u64) -> Result<Score> {
    let scene = draw_scene(arguments, fonts, index);
    let results = read(&scene)?;
    let score = score_results(&scene, &results);
    let is_wrong = Metric::FAILURES
        .iter()
        .any(|&metric| score.contains(&(metric, true)));
    let is_missed = score.contains(&(Metric::Correct, false));
    if is_wrong || (is_missed && arguments.keep.is_some()) {
        let outcome = if is_wrong { "WRONG" } else { "missed" };
        println!("{outcome} {index} {}", describe(&scene, &results));
        if let Some(folder) = &arguments.keep {
            let path = folder.join(format!("{}-{index}.png", arguments.seed));
            scene.drawing.image.save(path)?;
        }
    }
    Ok(score)
}

fn draw_scene(arguments: &Arguments, fonts: &Fonts, index: u64) -> Scene {
    let rng = &mut Rng::new(arguments.seed, index);
    let stuck = arguments.stuck;
    if arguments.photos {
        let mut scene = scene::photo(rng, fonts, &Mix { stuck, ..PHOTO_MIX }, MAX_TILT);
        for _ in 0..rng.below(4) {
            transform::rotate_clockwise(&mut scene.drawing);
        }
        scene
    } else {
        let mix = if arguments.notes {
            NOTES_MIX
        } else {
            SCREENSHOT_MIX
        };
        scene::screenshot(rng, fonts, &Mix { stuck, ..mix })
    }
}

fn read(scene: &Scene) -> Result<Vec<Result<Answer, Unsupported>>> {
    let image = DynamicImage::from(scene.drawing.image.clone()).into_rgba8();
    let picture = Picture::from_rgba(image.width(), image.height(), image.into_raw())?;
    Ok(snapdoku::read(&picture))
}

fn score_results(scene: &Scene, results: &[Result<Answer, Unsupported>]) -> Score {
    let readings: Vec<_> = results
        .iter()
        .map(|result| result.as_ref().ok().map(Reading::from))
        .collect();
    score::score(scene, &readings)
}

/// What was drawn and what was read.
fn describe(scene: &Scene, results: &[Result<Answer, Unsupported>]) -> String {
    let Scene {
        game,
        theme,
        augmentations,
        ..
    } = scene;
    let read = match results.first() {
        Some(Ok(Answer {
            position, doubt, ..
        })) => format!("{} {} {doubt:?}", position.digits(), position.givens()),
        other => format!("{other:?}"),
    };
    format!(
        "{theme:?} {:?} {augmentations:?}\n    drawn {} {}\n    read  {read}",
        game.variant,
        format_line(&game.digits),
        format_line(&game.clues)
    )
}
