//! Samples for the networks that read digits and tell clues from entries.

use snapdoku::Digit;
use snapdoku::internals::{
    CellAppearance, DigitBounds, Frame, GridLocation, Patch, RectifiedGrid, digit_frames,
    role_features,
};

use super::{Record, bytes};
use crate::draw::scene::Scene;
use crate::draw::{Dice, Point, Variant};

const BLANK: u8 = 0;
const OTHER: u8 = 10;
/// From this share on, a digit's place counts as covered.
pub const COVERED: f32 = 0.45;

/// Where the digit of `cell` truly lies in `tile`.
pub fn place(scene: &Scene, cell: usize, tile: &Frame) -> DigitBounds {
    let digit = Frame::of(&scene.drawing.cells[cell].digit);
    let size = Point::new(
        scene.drawing.stretch / tile.across.norm(),
        1.0 / tile.down.norm(),
    );
    DigitBounds {
        offset: tile.offset_of(digit.centre),
        size: size * digit.down.norm(),
    }
}

/// A `glyphs` record for each patch: its class, whether it is handwritten, and its levels. A board
/// that can be solved also gets a `roles` record, with each cell's inputs after a 0 for a clue, a 1 for
/// an entry or a 2 for a mistake. Its digits are then in `role-glyphs` too, in order.
pub fn records(dice: &mut Dice, scene: &Scene) -> Vec<Record> {
    let Scene { play, drawing, .. } = scene;
    let location = GridLocation::new(
        play.size(),
        drawing.cells.iter().map(|cell| cell.corners).collect(),
    );
    let grid = RectifiedGrid::new(&drawing.image, &location);
    // The survey is never exact.
    let (slip, zoom) = (dice.between(0.005, 0.05), 1.0 + dice.around_zero(0.12));
    let (mut cells, mut places) = (Vec::new(), Vec::new());
    for (cell, tile) in grid.cell_tiles().enumerate() {
        let has_digit = play.digits[cell] != 0;
        // One or two pencil marks are the most like a digit, and draw the survey's eye to them.
        let is_wanted = has_digit
            || play.selected == Some(cell)
            || !drawing.cells[cell].cover.is_empty()
            || dice.chance([0.08, 0.7, 0.5, 0.3][play.notes[cell].len().min(3)]);
        let slip = if has_digit {
            slip
        } else {
            dice.between(0.0, 0.18)
        };
        if is_wanted && drawing.hidden(cell) < COVERED {
            let DigitBounds { offset, size } = place(scene, cell, &grid.tiles[tile]);
            let size = size * zoom * (1.0 + dice.around_zero(0.05));
            places.push((
                grid.tiles[tile],
                DigitBounds {
                    offset: offset + dice.offset(slip),
                    size,
                },
                has_digit,
            ));
            cells.push(cell);
        }
    }
    let patches = Patch::extract_all(&drawing.image, &digit_frames(&places));
    let look = |(cell, tile): (usize, usize)| CellAppearance {
        background: grid.backgrounds[tile],
        is_blank: play.digits[cell] == 0 && drawing.hidden(cell) < COVERED,
        digit: Digit::new(play.digits[cell]).zip(
            cells
                .binary_search(&cell)
                .ok()
                .map(|nth| patches[nth].style),
        ),
        handwritten: 0.0,
    };
    let looks: Vec<_> = grid.cell_tiles().enumerate().map(look).collect();
    let has_roles = play.variant != Variant::Symbols && matches!(play.size(), 6 | 9);
    let mut records = Vec::new();
    for (&cell, patch) in cells.iter().zip(&patches) {
        let class = match play.digits[cell] {
            0 => BLANK,
            digit if digit > 9 || play.variant == Variant::Symbols => OTHER,
            digit => digit,
        };
        let labels = [
            class,
            (drawing.cells[cell].is_handwritten && class != BLANK).into(),
        ];
        let name = if has_roles && class != BLANK {
            format!("role-glyphs-{}", play.size())
        } else {
            "glyphs".into()
        };
        records.push((
            name,
            labels
                .into_iter()
                .chain(bytes(&patch.samples, 80.0))
                .collect(),
        ));
    }
    if has_roles {
        let inputs = role_features(&looks).into_iter().enumerate();
        let role = |cell| f32::from(play.is_entry(cell)) + f32::from(play.is_mistake(cell));
        let values = inputs.flat_map(|(cell, inputs)| [role(cell)].into_iter().chain(inputs));
        records.push((
            format!("roles-{}", play.size()),
            values.flat_map(f32::to_le_bytes).collect(),
        ));
    }
    records
}
