//! Training records for the rules network.
//!
//! A record in `rules-N` is an N×N board. It holds one byte for the class, and then the samples of
//! the rectified grid without its padding, as `i8`.

use snapdoku::internals::RectifiedGrid;

use super::grids::{GRID_SCALE, jittered_location};
use super::{Record, quantise};
use crate::synth::Rng;
use crate::synth::puzzle::Variant;
use crate::synth::scene::Scene;

pub fn record(rng: &mut Rng, scene: &Scene) -> Record {
    let grid = RectifiedGrid::new(&scene.drawing.image, &jittered_location(rng, scene));
    let class = match scene.game.variant {
        // The board network detects a jigsaw by its borders, and the glyph network detects symbols.
        Variant::Classic | Variant::Jigsaw | Variant::Symbols => 0,
        Variant::Killer => 1,
        Variant::Diagonal => 2,
        Variant::Windows => 3,
        Variant::Ornaments => 4,
    };
    let samples = grid.cell_samples();
    let bytes = std::iter::once(class).chain(quantise(&samples, GRID_SCALE));
    Record::new(format!("rules-{}", scene.game.size()), bytes)
}
