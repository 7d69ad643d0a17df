//! Writes labelled patches for `tools/reader/train.py`.
//!
//! Whole boards are drawn, degraded, and cut by the product's own code, so that the network learns
//! from exactly what it will be shown. Each record is a class, then a signed byte per sample.

// The cutting code is private to the product, and only a part of it is needed here.
#[allow(dead_code, unused_imports)]
#[path = "../../src/board/mod.rs"]
mod board;
#[allow(dead_code, unused_imports)]
#[path = "../../src/vision/mod.rs"]
mod vision;

use std::path::PathBuf;

use clap::Parser;
use rayon::prelude::*;
use snapdoku_tools::page::{Crop, Obstacle};
use snapdoku_tools::scene::{self, Scene};
use snapdoku_tools::{Dice, FontGroup, Fonts, Play, Point, Variant};
use vision::{Content, GridLocation};

const BLANK: u8 = 0;
const UNREADABLE: u8 = 10;
/// A sample of full ink is stored as this.
const FULL_INK: f32 = 80.0;

#[derive(Parser)]
struct Arguments {
    output: PathBuf,
    #[arg(long)]
    boards: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw with the font families that training never sees
    #[arg(long)]
    held_out: bool,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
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
    let cut = vision::cut_cells(&drawing.image, &location);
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
