//! Training records for the notes network.
//!
//! A record in `notes` is one cell. It holds the class of each of the 12×12 heatmap pixels, and
//! then the 48×48×3 samples, all as `i8`.

use snapdoku::internals::{CellCrop, Frame, HEATMAP_SIDE};

use super::{Record, quantise};
use crate::synth::scene::Scene;
use crate::synth::{Point, Rng};

/// The classes that are not digits.
const NOTHING: u8 = 0;
const UNREADABLE: u8 = 10;
/// A label that the loss ignores. It is -1 as an `i8`.
const IGNORED: u8 = u8::MAX;
/// The number of quantisation steps in a sample of 1.
const CROP_SCALE: f32 = 64.0;
/// The distance from a mark's centre, in heatmap pixels, within which a pixel is labelled as the
/// mark.
const POSITIVE_RADIUS: f32 = 0.62;
/// The distance beyond which a pixel is labelled as empty. Between the two it is ignored.
const NEGATIVE_RADIUS: f32 = 0.9;
/// The height of the smallest legible mark, in pixels.
const MIN_LEGIBLE_HEIGHT: f32 = 5.0;
/// The number of covered points from which a cell is so hidden that the reader never looks for
/// marks.
const MIN_HIDDEN_POINTS: usize = 50;

/// Returns records for a random subset of the cells without a digit.
pub fn records(rng: &mut Rng, scene: &Scene) -> Vec<Record> {
    let Scene { game, drawing, .. } = scene;
    let mut records = Vec::new();
    for (index, cell) in drawing.cells.iter().enumerate() {
        if game.digits[index] != 0 || cell.occluded_points.len() >= MIN_HIDDEN_POINTS {
            continue;
        }
        let probability = if cell.notes.is_empty() && cell.occluded_points.is_empty() {
            0.02
        } else if is_legible(scene, index) {
            0.7
        } else {
            0.1
        };
        if !rng.chance(probability) {
            continue;
        }
        // Jitter the cell, as the locator is never exact.
        let exact = Frame::of(&cell.corners);
        let zoom = 1.0 + rng.around_zero(0.06);
        let frame = Frame {
            centre: exact.at(rng.offset(0.05)),
            ..exact.scaled(zoom)
        };
        let labels = (0..HEATMAP_SIDE.pow(2)).map(|pixel| label(scene, index, &frame, pixel));
        let crop = CellCrop::new(&drawing.image, &frame);
        let samples = quantise(crop.samples.as_flattened(), CROP_SCALE);
        records.push(Record::new("notes", labels.chain(samples)));
    }
    records
}

/// Whether the marks of `cell` are printed, and large enough to read.
fn is_legible(Scene { drawing, .. }: &Scene, cell: usize) -> bool {
    drawing.note_height * drawing.cell_height() >= MIN_LEGIBLE_HEIGHT
        && !drawing.cells[cell].is_handwritten
}

/// The class of one pixel of the heatmap of `cell`, which was cropped to `frame`.
fn label(scene: &Scene, cell: usize, frame: &Frame, pixel: usize) -> u8 {
    let side = HEATMAP_SIDE as f32;
    let from_centre = Point::new((pixel % HEATMAP_SIDE) as f32, (pixel / HEATMAP_SIDE) as f32)
        .add_scalar(0.5 - side / 2.0);
    let distance_to = |point: Point| (frame.offset_of(point) * side - from_centre).amax();
    let drawn = &scene.drawing.cells[cell];
    if drawn
        .occluded_points
        .iter()
        .any(|&point| distance_to(point) < POSITIVE_RADIUS)
    {
        return UNREADABLE;
    }
    let nearest_mark = drawn
        .notes
        .iter()
        .map(|&(digit, centre)| (digit, distance_to(centre)))
        .min_by(|a, b| a.1.total_cmp(&b.1));
    match nearest_mark.filter(|&(_, distance)| distance < NEGATIVE_RADIUS) {
        None => NOTHING,
        Some((_, distance)) if distance > POSITIVE_RADIUS => IGNORED,
        Some((digit @ ..=9, _)) if is_legible(scene, cell) => digit,
        Some(_) => UNREADABLE,
    }
}
