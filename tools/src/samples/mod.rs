//! Writes what `tools/reader/train.py` learns from.
//!
//! Whole pictures are drawn and mistreated, then located and cut by the product's own code, so that
//! the networks learn from exactly what they will be shown. Each file is a run of equal records.

mod digits;
mod grids;
mod notes;
mod rules;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use crate::draw::page::Crop;
use crate::draw::scene::{self, Mix};
use crate::draw::{Dice, FontGroup, Fonts, camera};

/// Trouble is far commoner here than in life, since it is what there is to learn.
const MIX: Mix = Mix {
    variants: 0.2,
    disguises: 0.0,
    overlays: 0.4,
    other_sizes: 0.05,
    smallest_digit: 4.0,
    begun: (0.75, 0.0..1.1),
    notes: 0.45,
    lost: 0.0,
    zoom: 1.0,
    habits: 0.4,
    crops: &[
        (4, Crop::Tight),
        (18, Crop::Sloppy),
        (2, Crop::Page),
        (1, Crop::Desktop),
    ],
};
/// Pencil marks need more pixels than the others have.
const NOTES_MIX: Mix = Mix {
    variants: 0.0,
    overlays: 0.2,
    smallest_digit: 14.0,
    begun: (0.5, 0.0..0.4),
    notes: 1.0,
    zoom: 1.9,
    crops: &[(1, Crop::Tight)],
    ..MIX
};
const PHOTO_MIX: Mix = Mix {
    variants: 0.06,
    begun: (0.55, 0.0..1.2),
    notes: 0.25,
    crops: &[(1, Crop::Sloppy)],
    ..MIX
};
const PEN_MIX: Mix = Mix {
    variants: 0.0,
    begun: (1.0, 0.6..1.3),
    zoom: 1.35,
    crops: &[(1, Crop::Tight)],
    ..PHOTO_MIX
};
/// Little trouble, so that what is left to learn is how games set clues and notes apart.
const GAME_MIX: Mix = Mix {
    variants: 0.08,
    overlays: 0.1,
    other_sizes: 0.0,
    smallest_digit: 8.0,
    begun: (0.85, 0.1..1.05),
    habits: 1.0,
    crops: &[(3, Crop::Tight), (1, Crop::Sloppy)],
    ..MIX
};
const RULES_MIX: Mix = Mix {
    variants: 0.45,
    disguises: 0.4,
    overlays: 0.2,
    other_sizes: 0.0,
    smallest_digit: 6.0,
    habits: 0.7,
    crops: &[(1, Crop::Tight), (1, Crop::Sloppy)],
    ..MIX
};
const RULES_PHOTO_MIX: Mix = Mix {
    variants: 0.3,
    ..PHOTO_MIX
};
/// Pictures that are drawn between two writes.
const BATCH: u64 = 200;

/// The name of a file, and bytes to add to it.
type Record = (String, Vec<u8>);

#[derive(clap::Args)]
pub struct Arguments {
    folder: PathBuf,
    #[arg(long)]
    pictures: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw with the font families that training never sees
    #[arg(long)]
    held_out: bool,
    /// Draw for the network of rules alone, which needs far more variants than the others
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
    let records = if arguments.rules {
        rule_records
    } else {
        records
    };
    let mut files = BTreeMap::new();
    for first in (0..arguments.pictures).step_by(BATCH as usize) {
        let numbers = (first..arguments.pictures.min(first + BATCH)).into_par_iter();
        let records: Vec<_> = numbers
            .flat_map_iter(|number| records(arguments.seed, number, &fonts))
            .collect();
        for (name, bytes) in records {
            if !files.contains_key(&name) {
                files.insert(name.clone(), File::create(arguments.folder.join(&name))?);
            }
            (&files[&name]).write_all(&bytes)?;
        }
    }
    Ok(())
}

fn records(seed: u64, number: u64, fonts: &Fonts) -> Vec<Record> {
    // With dice of its own, a change to one kind of sample leaves the others as they are.
    let [dice, for_digits, for_notes, for_grids] =
        &mut [0, 1, 2, 3].map(|nth| Dice::new(seed, 4 * number + nth));
    let (mut scene, turned) = match dice.below(100) {
        0..5 => return digits::records(for_digits, &scene::photo(dice, fonts, &PEN_MIX, 3.0)),
        5..10 => return notes::records(for_notes, &scene::screenshot(dice, fonts, &NOTES_MIX)),
        // A board is one sample for the roles, and a great many for the others.
        10..50 => return digits::records(for_digits, &scene::screenshot(dice, fonts, &GAME_MIX)),
        50..66 => (scene::screenshot(dice, fonts, &GAME_MIX), 0.0),
        66..73 => (scene::photo(dice, fonts, &PHOTO_MIX, 8.0), 0.25),
        _ => (scene::screenshot(dice, fonts, &MIX), 0.04),
    };
    let mut records = digits::records(for_digits, &scene);
    records.extend(notes::records(for_notes, &scene));
    if scene.drawing.stretch == 1.0 && dice.chance(turned) {
        camera::turn(&mut scene.drawing);
    }
    records.extend(grids::records(for_grids, &scene));
    records
}

fn rule_records(seed: u64, number: u64, fonts: &Fonts) -> Vec<Record> {
    let dice = &mut Dice::new(seed, number);
    let scene = if dice.chance(0.06) {
        scene::photo(dice, fonts, &RULES_PHOTO_MIX, 8.0)
    } else {
        scene::screenshot(dice, fonts, &RULES_MIX)
    };
    vec![rules::record(dice, &scene)]
}

/// Values as signed bytes, with this many steps to a unit.
fn bytes(values: &[f32], steps: f32) -> impl Iterator<Item = u8> {
    values
        .iter()
        .map(move |value| ((value * steps + 128.5) as u8).wrapping_sub(128))
}
