//! The ways in which one digit can look unlike another.

use crate::board::{Board, Cell, Digit};
use crate::scan::sheet::Sheet;
use crate::vision::{Colour, Look};

/// Where strokes meet they measure wider, so each digit has its own norm, whatever the font.
const STROKE_BY_DIGIT: [f32; 9] = [1.04, 1.0, 0.94, 1.12, 0.95, 1.0, 0.98, 1.02, 1.0];
/// Ink of less contrast than this, in levels, has more noise than hue.
const PALE: f32 = 80.0;

/// One way in which clues may differ from entries.
pub(super) struct Trait {
    pub measure: fn(&Mark) -> f32,
    /// A smaller difference than this is an accident of drawing.
    pub least_difference: f32,
    /// Whether clues can only be on the high side.
    pub clues_are_high: bool,
}

pub(super) const TRAITS: [Trait; 9] = [
    Trait::either_way(|mark| brightness(mark.look.ink), 25.0),
    Trait::either_way(|mark| mark.strength().ln(), 0.22),
    Trait::either_way(|mark| mark.hue().x, 0.1),
    Trait::either_way(|mark| mark.hue().y, 0.1),
    Trait::either_way(|mark| mark.hue().z, 0.1),
    Trait::either_way(Mark::colourfulness, 0.15),
    Trait::either_way(Mark::boldness, 0.15),
    Trait::either_way(|mark| mark.look.height.ln(), 0.12),
    Trait {
        measure: |mark| (mark.plate + 2.0).ln(),
        least_difference: 0.9,
        clues_are_high: true,
    },
];

impl Trait {
    const fn either_way(measure: fn(&Mark) -> f32, least_difference: f32) -> Self {
        Self {
            measure,
            least_difference,
            clues_are_high: false,
        }
    }
}

/// A digit on the board, with its look.
pub(super) struct Mark {
    pub cell: Cell,
    pub digit: Digit,
    pub look: Look,
    /// How far its ground is from that of any empty cell, in levels. Highlights shade empty cells
    /// too, but only a clue stands on a plate.
    pub plate: f32,
}

impl Mark {
    pub fn contrast(&self) -> f32 {
        (self.look.ink - self.look.ground).amax().max(1.0)
    }

    /// The share of the way that the ink goes from its ground to black or white. A wash of colour
    /// over the whole cell changes this less than it changes the ink.
    fn strength(&self) -> f32 {
        let (ink, ground) = (brightness(self.look.ink), brightness(self.look.ground));
        let room = if self.is_light() {
            255.0 - ground
        } else {
            ground
        };
        ((ink - ground).abs() / room.max(1.0)).max(0.01)
    }

    /// The ink's own tint, without what shows through of the ground's. It is per level of contrast,
    /// so that thin strokes have the same as thick ones.
    fn hue(&self) -> Colour {
        (tint(self.look.ink) - tint(self.look.ground) * (1.0 - self.strength()))
            / self.contrast().max(PALE)
    }

    /// How far the ink is from grey, whether or not its ground shows through it.
    pub fn colourfulness(&self) -> f32 {
        self.hue()
            .norm()
            .min(tint(self.look.ink).norm() / self.contrast().max(PALE))
            .sqrt()
    }

    pub fn boldness(&self) -> f32 {
        (self.look.stroke.max(0.1) / STROKE_BY_DIGIT[self.digit.index()]).ln()
    }

    pub fn is_light(&self) -> bool {
        brightness(self.look.ink) > brightness(self.look.ground)
    }
}

fn tint(colour: Colour) -> Colour {
    colour.add_scalar(-colour.mean())
}

fn brightness(colour: Colour) -> f32 {
    colour.dot(&Colour::new(0.3, 0.59, 0.11))
}

pub(super) fn marks(sheet: &Sheet, board: &Board) -> Vec<Mark> {
    let mark = |(cell, digit)| {
        let apart = board
            .empty_cells()
            .map(|blank| (sheet.image(blank).ground - sheet.image(cell).ground).amax());
        let plate = apart
            .reduce(f32::min)
            .unwrap_or_else(|| 255.0 - sheet.image(cell).ground.mean());
        Some(Mark {
            cell,
            digit,
            look: sheet.look(cell)?,
            plate,
        })
    };
    board.filled().filter_map(mark).collect()
}

/// The marks that `is_clue` calls clues, and the others.
pub(super) fn sides<'a>(marks: &'a [Mark], is_clue: &[bool]) -> [Vec<&'a Mark>; 2] {
    [true, false].map(|side| {
        let on_side = marks
            .iter()
            .zip(is_clue)
            .filter(|&(_, &is_clue)| is_clue == side);
        on_side.map(|(mark, _)| mark).collect()
    })
}
