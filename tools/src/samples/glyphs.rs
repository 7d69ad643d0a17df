//! Training records for the glyph network and the role network.
//!
//! | File | Record |
//! | --- | --- |
//! | `glyphs` | The class and whether it is handwritten, a byte each. Then 24×24 samples as `i8` |
//! | `roles-N` | For each cell of an N×N board, its role and its 52 features, as `f32` |
//! | `role-glyphs-N` | Like `glyphs`, for the digits of the boards in `roles-N`, in the same order |
//!
//! A role is 0 for a clue, 1 for an entry and 2 for a wrong entry.

use snapdoku::Digit;
use snapdoku::internals::{
    CellAppearance, DigitBounds, Frame, GridLocation, Patch, RectifiedGrid, digit_frames,
    role_features,
};

use super::{MIN_OCCLUDED_FRACTION, Record, quantise};
use crate::synth::puzzle::Variant;
use crate::synth::scene::Scene;
use crate::synth::{Point, Rng};

/// The classes that are not digits.
const BLANK: u8 = 0;
const OTHER: u8 = 10;
/// The number of quantisation steps in a sample of 1.
const PATCH_SCALE: f32 = 80.0;
/// The probability of including a cell without a digit, for 0, 1, 2 and more pencil marks. One or
/// two marks look the most like a digit.
const BLANK_PROBABILITIES: [f32; 4] = [0.08, 0.7, 0.5, 0.3];

pub fn records(rng: &mut Rng, scene: &Scene) -> Vec<Record> {
    let Scene { game, drawing, .. } = scene;
    let corners = drawing.cells.iter().map(|cell| cell.corners).collect();
    let grid = RectifiedGrid::new(&drawing.image, &GridLocation::new(game.size(), corners));
    let patches = extract_patches(rng, scene, &grid);
    let has_roles = game.variant != Variant::Symbols && matches!(game.size(), 6 | 9);
    let mut records = Vec::new();
    for (cell, patch) in &patches {
        let class = match game.digits[*cell] {
            0 => BLANK,
            digit if digit > 9 || game.variant == Variant::Symbols => OTHER,
            digit => digit,
        };
        let is_handwritten = drawing.cells[*cell].is_handwritten && class != BLANK;
        let file = if has_roles && class != BLANK {
            format!("role-glyphs-{}", game.size())
        } else {
            "glyphs".to_owned()
        };
        let labels = [class, is_handwritten.into()].into_iter();
        let samples = quantise(&patch.samples, PATCH_SCALE);
        records.push(Record::new(file, labels.chain(samples)));
    }
    if has_roles {
        records.push(role_record(scene, &grid, &patches));
    }
    records
}

/// The true bounds of the digit of `cell`, relative to `tile`.
pub fn true_bounds(scene: &Scene, cell: usize, tile: &Frame) -> DigitBounds {
    let digit = Frame::of(&scene.drawing.cells[cell].digit);
    let size_per_pixel = Point::new(
        scene.drawing.stretch / tile.across.norm(),
        1.0 / tile.down.norm(),
    );
    DigitBounds {
        offset: tile.offset_of(digit.centre),
        size: size_per_pixel * digit.down.norm(),
    }
}

/// Returns the index and the patch of every visible digit, and of some of the other cells. The
/// bounds are jittered, as the board network's predictions are never exact.
fn extract_patches(rng: &mut Rng, scene: &Scene, grid: &RectifiedGrid) -> Vec<(usize, Patch)> {
    let Scene { game, drawing, .. } = scene;
    let digit_jitter = rng.between(0.005, 0.05);
    let zoom = 1.0 + rng.around_zero(0.12);
    let (mut cells, mut regions) = (Vec::new(), Vec::new());
    for (cell, tile) in grid.cell_tiles().enumerate() {
        let has_digit = game.digits[cell] != 0;
        let is_included = has_digit
            || game.selected == Some(cell)
            || !drawing.cells[cell].occluded_points.is_empty()
            || rng.chance(BLANK_PROBABILITIES[game.notes[cell].len().min(3)]);
        // Without a digit, the board network's bounds drift towards any pencil marks.
        let jitter = if has_digit {
            digit_jitter
        } else {
            rng.between(0.0, 0.18)
        };
        if is_included && drawing.hidden_fraction(cell) < MIN_OCCLUDED_FRACTION {
            let mut bounds = true_bounds(scene, cell, &grid.tiles[tile]);
            bounds.size = bounds.size * zoom * (1.0 + rng.around_zero(0.05));
            bounds.offset += rng.offset(jitter);
            regions.push((grid.tiles[tile], bounds, has_digit));
            cells.push(cell);
        }
    }
    let patches = Patch::extract_all(&drawing.image, &digit_frames(&regions));
    cells.into_iter().zip(patches).collect()
}

fn role_record(scene: &Scene, grid: &RectifiedGrid, patches: &[(usize, Patch)]) -> Record {
    let Scene { game, drawing, .. } = scene;
    let appearance = |(cell, tile): (usize, usize)| {
        let patch = patches.iter().find(|(index, _)| *index == cell);
        CellAppearance {
            background: grid.backgrounds[tile],
            is_blank: game.digits[cell] == 0
                && drawing.hidden_fraction(cell) < MIN_OCCLUDED_FRACTION,
            digit: Digit::new(game.digits[cell]).zip(patch.map(|(_, patch)| patch.style)),
            // Training fills this in with the output of the trained glyph network.
            handwritten: 0.0,
        }
    };
    let cells: Vec<_> = grid.cell_tiles().enumerate().map(appearance).collect();
    let role = |cell| f32::from(game.is_entry(cell)) + f32::from(game.is_mistake(cell));
    let values = role_features(&cells)
        .into_iter()
        .enumerate()
        .flat_map(|(cell, features)| [role(cell)].into_iter().chain(features));
    let file = format!("roles-{}", game.size());
    Record::new(file, values.flat_map(f32::to_le_bytes))
}
