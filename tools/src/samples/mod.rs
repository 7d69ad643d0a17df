//! Generates the training data for `tools/reader/train.py`.
//!
//! Whole images are drawn and degraded, and then located and resampled by the reader's own code, so
//! the networks are trained on the same kind of input that they get in use. Each output file is a
//! sequence of records of equal length. The submodules describe them, and `tools/reader/losses.py`
//! reads them.

mod glyphs;
mod grids;
mod mixes;
mod notes;
mod rules;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use crate::synth::augment::transform;
use crate::synth::style::{FontGroup, Fonts};
use crate::synth::{Rng, scene};
use mixes::{GAME_MIX, MIX, NOTES_MIX, PEN_MIX, PHOTO_MIX, RULES_MIX, RULES_PHOTO_MIX};

/// The number of images that are drawn in parallel before their records are written.
const BATCH_SIZE: u64 = 200;
/// The hidden fraction of a digit's bounds from which its cell is labelled as occluded.
const MIN_OCCLUDED_FRACTION: f32 = 0.45;

/// One training example.
struct Record {
    /// The name of the file that it is appended to.
    file: String,
    bytes: Vec<u8>,
}

impl Record {
    fn new(file: impl Into<String>, bytes: impl IntoIterator<Item = u8>) -> Self {
        Self {
            file: file.into(),
            bytes: bytes.into_iter().collect(),
        }
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write the records to
    folder: PathBuf,
    /// The number of images to draw
    #[arg(long)]
    pictures: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Use the font families that are held out from training
    #[arg(long)]
    held_out: bool,
    /// Write records only for the rules network, which needs far more variants than the others
    #[arg(long)]
    rules: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let fonts = Fonts::load(if arguments.held_out {
        FontGroup::HeldOut
    } else {
        FontGroup::Training
    })?;
    fs::create_dir_all(&arguments.folder)?;
    let draw_records = if arguments.rules {
        rules_records
    } else {
        general_records
    };
    let mut files = BTreeMap::new();
    for first in (0..arguments.pictures).step_by(BATCH_SIZE as usize) {
        let records: Vec<_> = (first..arguments.pictures.min(first + BATCH_SIZE))
            .into_par_iter()
            .flat_map_iter(|index| draw_records(arguments.seed, index, &fonts))
            .collect();
        for Record { file, bytes } in records {
            if !files.contains_key(&file) {
                files.insert(file.clone(), File::create(arguments.folder.join(&file))?);
            }
            (&files[&file]).write_all(&bytes)?;
        }
    }
    Ok(())
}

/// Draws image number `index`, and returns its records for every network but the rules network.
fn general_records(seed: u64, index: u64, fonts: &Fonts) -> Vec<Record> {
    // With separate streams, a change to one kind of record leaves the others the same.
    let [rng, glyph_rng, notes_rng, grid_rng] =
        &mut [0, 1, 2, 3].map(|stream| Rng::new(seed, 4 * index + stream));
    let (mut scene, rotation_probability) = match rng.below(100) {
        0..5 => return glyphs::records(glyph_rng, &scene::photo(rng, fonts, &PEN_MIX, 3.0)),
        5..10 => return notes::records(notes_rng, &scene::screenshot(rng, fonts, &NOTES_MIX)),
        // The role network needs many boards, since a whole board is only one example for it.
        10..50 => return glyphs::records(glyph_rng, &scene::screenshot(rng, fonts, &GAME_MIX)),
        50..66 => (scene::screenshot(rng, fonts, &GAME_MIX), 0.0),
        66..73 => (scene::photo(rng, fonts, &PHOTO_MIX, 8.0), 0.25),
        _ => (scene::screenshot(rng, fonts, &MIX), 0.04),
    };
    let mut records = glyphs::records(glyph_rng, &scene);
    records.extend(notes::records(notes_rng, &scene));
    if scene.drawing.stretch == 1.0 && rng.chance(rotation_probability) {
        transform::rotate_clockwise(&mut scene.drawing);
    }
    records.extend(grids::records(grid_rng, &scene));
    records
}

/// Draws image number `index`, and returns its record for the rules network.
fn rules_records(seed: u64, index: u64, fonts: &Fonts) -> Vec<Record> {
    let rng = &mut Rng::new(seed, index);
    let scene = if rng.chance(0.06) {
        scene::photo(rng, fonts, &RULES_PHOTO_MIX, 8.0)
    } else {
        scene::screenshot(rng, fonts, &RULES_MIX)
    };
    vec![rules::record(rng, &scene)]
}

/// Multiplies each value by `scale` and rounds it to a saturated `i8`, which is returned as a byte.
fn quantise(values: &[f32], scale: f32) -> impl Iterator<Item = u8> {
    values
        .iter()
        .map(move |value| ((value * scale + 128.5) as u8).wrapping_sub(128))
}
