//! Samples for the network that looks for the marks of other rules.

use snapdoku::internals::RectifiedGrid;

use super::grids::roughly_located;
use super::{Record, bytes};
use crate::draw::scene::Scene;
use crate::draw::{Dice, Variant};

/// A `rules` record: the kind of marks, then the samples.
pub fn record(dice: &mut Dice, scene: &Scene) -> Record {
    let grid = RectifiedGrid::new(&scene.drawing.image, &roughly_located(dice, scene));
    let marks = match scene.play.variant {
        // Walls tell a jigsaw, and the digit reader tells symbols.
        Variant::Plain | Variant::Jigsaw | Variant::Symbols => 0,
        Variant::Killer => 1,
        Variant::Diagonal => 2,
        Variant::Windows => 3,
        Variant::Ornaments => 4,
    };
    let samples = grid.cell_samples();
    let record = std::iter::once(marks).chain(bytes(&samples, 48.0));
    (format!("rules-{}", scene.play.size()), record.collect())
}
