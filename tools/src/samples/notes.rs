//! Samples for the network that reads pencil marks.

use snapdoku::internals::{CellCrop, Frame, HEATMAP_SIDE};

use super::{Record, bytes};
use crate::draw::scene::Scene;
use crate::draw::{Dice, Point};

const NONE: u8 = 0;
const OTHER: u8 = 10;
/// A label that nothing is learnt from.
const UNKNOWN: u8 = u8::MAX;
/// A mark is at each spot within this many steps of its centre, and at none beyond the second.
const REACH: (f32, f32) = (0.62, 0.9);
/// Marks of fewer pixels than this cannot be read.
const LEGIBLE: f32 = 5.0;
/// A cell with this many points covered is never read.
const MOSTLY_COVERED: usize = 50;

/// A `notes` record for many of the cells without a digit: each spot's label, then the samples.
pub fn records(dice: &mut Dice, scene: &Scene) -> Vec<Record> {
    let Scene { play, drawing, .. } = scene;
    let is_legible = drawing.note_height * drawing.cell_height() >= LEGIBLE;
    let mut records = Vec::new();
    for (cell, _) in std::iter::zip(&drawing.cells, &play.digits)
        .filter(|&(cell, &digit)| digit == 0 && cell.cover.len() < MOSTLY_COVERED)
    {
        if !dice.chance(if cell.notes.is_empty() && cell.cover.is_empty() {
            0.02
        } else if is_legible && !cell.is_handwritten {
            0.7
        } else {
            0.1
        }) {
            continue;
        }
        // The locator is never exact.
        let exact = Frame::of(&cell.corners);
        let zoom = 1.0 + dice.around_zero(0.06);
        let frame = Frame {
            centre: exact.at(dice.offset(0.05)),
            across: exact.across * zoom,
            down: exact.down * zoom,
        };
        let label = |spot: usize| {
            let at = Point::new((spot % HEATMAP_SIDE) as f32, (spot / HEATMAP_SIDE) as f32)
                .add_scalar(0.5 - HEATMAP_SIDE as f32 / 2.0);
            let steps_to =
                |point: Point| (frame.offset_of(point) * HEATMAP_SIDE as f32 - at).amax();
            if cell.cover.iter().any(|&point| steps_to(point) < REACH.0) {
                return OTHER;
            }
            let distances = cell
                .notes
                .iter()
                .map(|&(digit, centre)| (digit, steps_to(centre)));
            match distances
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .filter(|&(_, steps)| steps < REACH.1)
            {
                None => NONE,
                Some((_, steps)) if steps > REACH.0 => UNKNOWN,
                Some(_) if cell.is_handwritten || !is_legible => OTHER,
                Some((digit, _)) => digit.min(OTHER),
            }
        };
        let samples = CellCrop::new(&drawing.image, &frame).0.into_flattened();
        records.push((
            "notes".into(),
            (0..HEATMAP_SIDE * HEATMAP_SIDE)
                .map(label)
                .chain(bytes(&samples, 64.0))
                .collect(),
        ));
    }
    records
}
