//! Writes labelled patches for `tools/reader/train.py`.
//!
//! Whole boards are drawn, degraded, and cut by the product's own code, so that the network learns
//! from exactly what it will be shown. Each record is a class, then a signed byte per sample.

use std::path::PathBuf;

use crate::draw::page::{Crop, Obstacle};
use crate::draw::scene::{self, Scene};
use crate::draw::{Dice, FontGroup, Fonts, Play, Point, Variant};
use clap::Args;
use rayon::prelude::*;
use snapdoku::internals::{Content, GridLocation, cut_cells};

const BLANK: u8 = 0;
const UNREADABLE: u8 = 10;
/// A sample of full ink is stored as this.
const FULL_INK: f32 = 80.0;

#[derive(Args)]
pub struct Arguments {
    output: PathBuf,
    #[arg(long)]
    boards: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw with the font families that training never sees
    #[arg(long)]
    held_out: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let fonts = Fonts::load(if arguments.held_out {
        FontGroup::HeldOut
    } else {
        FontGroup::Training
    })?;
    let records: Vec<_> = (0..arguments.boards)
        .into_par_iter()
        .map(|board| records(&mut Dice::new(arguments.seed, board), &fonts))
        .collect();
    Ok(std::fs::write(arguments.output, records.concat())?)
}

fn records(dice: &mut Dice, fonts: &Fonts) -> Vec<u8> {
    let Scene { play, drawing, .. } = draw(dice, fonts);
    // The locator is never exact.
    let cell = (drawing.cells[0].corners[3] - drawing.cells[0].corners[0]).norm();
    let error = cell * dice.between(0.0, 0.27).powi(2);
    let quads = drawing.cells.iter().map(|drawn| {
        let slip = Point::new(dice.around_zero(error), dice.around_zero(error));
        drawn.corners.map(|corner| corner + slip)
    });
    let location = GridLocation::new(play.size(), quads.collect());
    let mut records = Vec::new();
    // Patches cut at the wrong scale would teach that pencil marks are digits.
    let cut = cut_cells(&drawing.image, &location);
    let cut = cut.filter(|cut| (0.72..1.25).contains(&(cut.digit_height / drawing.digit_height)));
    let cells = cut.map_or(Vec::new(), |cut| cut.cells);
    for (index, cell) in cells.iter().enumerate() {
        let class = class(&play, index, drawing.cells[index].hidden);
        if let (Content::Marked(patch, _), Some(class)) = (&cell.content, class) {
            records.push(class);
            records.extend(
                patch
                    .ink
                    .iter()
                    .map(|ink| (ink * FULL_INK).round() as i8 as u8),
            );
        }
    }
    records
}

fn draw(dice: &mut Dice, fonts: &Fonts) -> Scene {
    let variant = match dice.below(30) {
        0 => Variant::Symbols,
        1 | 2 => Variant::Turned,
        3 => Variant::Killer,
        _ => Variant::Plain,
    };
    if dice.chance(0.25) {
        return scene::photo(dice, fonts, Crop::Sloppy, 6.0, variant);
    }
    let obstacle = *dice.pick(&[
        Obstacle::None,
        Obstacle::None,
        Obstacle::Pointers(14),
        Obstacle::Banner,
    ]);
    scene::screenshot(dice, fonts, Crop::Tight, obstacle, variant)
}

/// What the reader should say of a cell, unless either of two answers would do.
fn class(play: &Play, cell: usize, hidden: f32) -> Option<u8> {
    match (play.digits[cell], hidden) {
        (_, 1.0..) => None,
        (0, _) => Some(BLANK),
        (_, 0.9..) => None,
        (_, 0.3..) => Some(UNREADABLE),
        _ if matches!(play.variant, Variant::Symbols | Variant::Turned) => Some(UNREADABLE),
        (digit, _) => Some(digit),
    }
}
