//! The layouts and highlights that apps use for pencil marks.

use super::colour::Colour;
use crate::synth::geometry::{Point, Rect};
use crate::synth::rng::Rng;

/// Keypad positions in the order corners, edges, centre.
const CORNERS_FIRST: [usize; 9] = [0, 2, 6, 8, 1, 7, 3, 5, 4];

#[derive(Clone, Copy)]
pub enum NoteLayout {
    /// A 3×3 grid. Its pitch and middle are fractions of the cell.
    Keypad {
        order: NoteOrder,
        pitch: Point,
        middle: Point,
    },
    /// A line of text, at the fraction `down` of the cell's height, with marks `advance` heights
    /// apart.
    Inline { down: f32, advance: f32 },
}

/// How marks are assigned to the positions of a keypad.
#[derive(Clone, Copy)]
pub enum NoteOrder {
    Telephone,
    Calculator,
    Transposed,
    /// As on a telephone, with empty rows closed up.
    ClosedUp,
    /// Each mark takes the first free position.
    Packed,
    Corners,
}

/// How an app highlights the marks of the selected digit.
#[derive(Clone, Copy)]
pub enum Emphasis {
    /// A backdrop with this colour, and this corner radius as a fraction of the mark's height.
    Backdrop(Colour, f32),
    Ink(Colour),
    Bold,
}

impl NoteLayout {
    pub fn random(rng: &mut Rng) -> Self {
        use NoteOrder::*;
        if rng.chance(0.28) {
            return Self::Inline {
                down: *rng.pick(&[0.2, 0.2, 0.5, 0.5, 0.5, 0.8]),
                advance: rng.between(0.72, 1.0),
            };
        }
        let pitch = Point::repeat(rng.between(0.24, 0.335));
        Self::Keypad {
            order: rng.weighted(&[
                (10, Telephone),
                (2, Calculator),
                (2, Transposed),
                (1, ClosedUp),
                (2, Packed),
                (2, Corners),
            ]),
            pitch: rng
                .maybe(0.2, |rng| {
                    Point::new(rng.between(0.14, 0.3), rng.between(0.15, 0.3))
                })
                .unwrap_or(pitch),
            middle: rng.offset(0.035).add_scalar(0.5),
        }
    }

    /// The centre of each of `notes` on a board of `size`. `mark_size` is in pixels.
    pub fn centres(self, notes: &[u8], cell: Rect, mark_size: Point, size: usize) -> Vec<Point> {
        let row_of = |note: u8| usize::from(note - 1) / 3;
        let centre_of = |(index, &note): (usize, &u8)| match self {
            Self::Keypad {
                order,
                pitch,
                middle,
            } => {
                let natural_key = usize::from(note - 1);
                let rows = size.min(9).div_ceil(3);
                let rows_in_use = |before: usize| {
                    (0..before)
                        .filter(|&row| notes.iter().any(|&other| row_of(other) == row))
                        .count()
                };
                let (key, rows) = match order {
                    NoteOrder::Telephone => (natural_key, rows),
                    NoteOrder::Calculator => {
                        ((rows - 1 - natural_key / 3) * 3 + natural_key % 3, rows)
                    }
                    NoteOrder::Transposed => (natural_key % 3 * 3 + natural_key / 3, 3),
                    NoteOrder::ClosedUp => (
                        rows_in_use(natural_key / 3) * 3 + natural_key % 3,
                        rows_in_use(3),
                    ),
                    NoteOrder::Packed => (index, notes.len().div_ceil(3).max(2)),
                    NoteOrder::Corners => (CORNERS_FIRST[index], 3),
                };
                let steps = Point::new(
                    (key % 3) as f32 - 1.0,
                    (key / 3) as f32 - (rows - 1) as f32 / 2.0,
                );
                let pitch = pitch
                    .component_mul(&cell.size)
                    .sup(&Point::new(0.8, 1.1).component_mul(&mark_size));
                cell.at(middle.x, middle.y) + steps.component_mul(&pitch)
            }
            Self::Inline { down, advance } => {
                let per_line = ((0.95 * cell.size.x / mark_size.x / advance) as usize).max(2);
                let line = index / per_line;
                let lines = notes.len().div_ceil(per_line);
                let in_line = (notes.len() - line * per_line).min(per_line);
                let across = (index % per_line) as f32
                    - (if down < 0.5 { per_line } else { in_line } - 1) as f32 / 2.0;
                let lift = (lines - 1) as f32 * (down - 0.2) / 0.6;
                cell.at(0.5, down)
                    + Point::new(across * advance, (line as f32 - lift) * 1.25)
                        .component_mul(&mark_size)
            }
        };
        notes.iter().enumerate().map(centre_of).collect()
    }
}

impl Emphasis {
    pub fn random(rng: &mut Rng, paper: Colour) -> Self {
        let any = Colour::any(rng);
        let ink = paper.contrasting(rng, 0.3..0.9, 140.0);
        rng.weighted(&[
            (4, Self::Backdrop(any, 1.0)),
            (2, Self::Backdrop(any, 0.1)),
            (2, Self::Ink(ink)),
            (2, Self::Bold),
        ])
    }
}
