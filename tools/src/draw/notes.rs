//! Draws a cell's pencil marks, in the layouts that games use.

use super::area::Area;
use super::canvas::{Canvas, Pen};
use super::colour::Colour;
use super::{Dice, Point};

/// The order in which marks fill a cell's rim, as keys of a pad.
const RIM: [usize; 9] = [0, 2, 6, 8, 1, 7, 3, 5, 4];

#[derive(Clone, Copy)]
pub enum NoteLayout {
    /// On three keys by three, whose pitch and middle are shares of the cell.
    Pad {
        order: Order,
        pitch: Point,
        middle: Point,
    },
    /// Run together, this share of the way down the cell, with this many heights from one to the next.
    Run { down: f32, advance: f32 },
}

/// Which key a mark takes.
#[derive(Clone, Copy)]
pub enum Order {
    Telephone,
    Calculator,
    Transposed,
    /// As on a telephone, with empty rows closed up.
    ClosedUp,
    /// The first free one.
    Packed,
    Corners,
}

/// How a game sets some marks apart.
#[derive(Clone, Copy)]
pub enum Emphasis {
    /// Of this colour, and with corners rounded by this share of the mark's height.
    Plate(Colour, f32),
    Ink(Colour),
    Bold,
}

impl NoteLayout {
    pub fn random(dice: &mut Dice) -> Self {
        use Order::*;
        if dice.chance(0.28) {
            return Self::Run {
                down: *dice.pick(&[0.2, 0.2, 0.5, 0.5, 0.5, 0.8]),
                advance: dice.between(0.72, 1.0),
            };
        }
        let pitch = Point::repeat(dice.between(0.24, 0.335));
        Self::Pad {
            order: dice.weighted(&[
                (10, Telephone),
                (2, Calculator),
                (2, Transposed),
                (1, ClosedUp),
                (2, Packed),
                (2, Corners),
            ]),
            pitch: dice
                .maybe(0.2, |dice| {
                    Point::new(dice.between(0.14, 0.3), dice.between(0.15, 0.3))
                })
                .unwrap_or(pitch),
            middle: dice.offset(0.035).add_scalar(0.5),
        }
    }

    /// The centre of each of `notes`, on a board of `size`. A mark fits into `room` pixels.
    pub fn places(self, notes: &[u8], cell: Area, room: Point, size: usize) -> Vec<Point> {
        let row_of = |note: u8| usize::from(note - 1) / 3;
        let place = |(nth, &note): (usize, &u8)| match self {
            Self::Pad {
                order,
                pitch,
                middle,
            } => {
                let (own, rows) = (usize::from(note - 1), size.min(9).div_ceil(3));
                let rows_in_use = |before: usize| {
                    (0..before)
                        .filter(|&row| notes.iter().any(|&other| row_of(other) == row))
                        .count()
                };
                let (key, rows) = match order {
                    Order::Telephone => (own, rows),
                    Order::Calculator => ((rows - 1 - own / 3) * 3 + own % 3, rows),
                    Order::Transposed => (own % 3 * 3 + own / 3, 3),
                    Order::ClosedUp => (rows_in_use(own / 3) * 3 + own % 3, rows_in_use(3)),
                    Order::Packed => (nth, notes.len().div_ceil(3).max(2)),
                    Order::Corners => (RIM[nth], 3),
                };
                let steps = Point::new(
                    (key % 3) as f32 - 1.0,
                    (key / 3) as f32 - (rows - 1) as f32 / 2.0,
                );
                let pitch = pitch
                    .component_mul(&cell.size)
                    .sup(&Point::new(0.8, 1.1).component_mul(&room));
                cell.at(middle.x, middle.y) + steps.component_mul(&pitch)
            }
            Self::Run { down, advance } => {
                let per_line = ((0.95 * cell.size.x / room.x / advance) as usize).max(2);
                let (line, lines) = (nth / per_line, notes.len().div_ceil(per_line));
                let in_line = (notes.len() - line * per_line).min(per_line);
                let across = (nth % per_line) as f32
                    - (if down < 0.5 { per_line } else { in_line } - 1) as f32 / 2.0;
                let lift = (lines - 1) as f32 * (down - 0.2) / 0.6;
                cell.at(0.5, down)
                    + Point::new(across * advance, (line as f32 - lift) * 1.25).component_mul(&room)
            }
        };
        notes.iter().enumerate().map(place).collect()
    }
}

impl Emphasis {
    pub fn random(dice: &mut Dice, paper: Colour) -> Self {
        let (any, ink) = (Colour::any(dice), paper.ink(dice, 0.3..0.9, 140.0));
        dice.weighted(&[
            (4, Self::Plate(any, 1.0)),
            (2, Self::Plate(any, 0.1)),
            (2, Self::Ink(ink)),
            (2, Self::Bold),
        ])
    }

    /// Draws what lies behind the mark at `centre`, and returns the pen for the mark.
    pub fn apply<'a>(
        self,
        canvas: &mut Canvas,
        centre: Point,
        pen: Pen<'a>,
        ground: Colour,
    ) -> Pen<'a> {
        match self {
            Self::Plate(colour, rounding) => {
                canvas.fill(
                    Area::around(centre, Point::repeat(pen.height * 1.5)),
                    pen.height * rounding,
                    colour,
                );
                Pen {
                    colour: pen.colour.legible_on(colour),
                    ..pen
                }
            }
            Self::Ink(colour) => Pen {
                colour: colour.legible_on(ground),
                ..pen
            },
            Self::Bold => Pen {
                colour: ground.opposite(),
                weight: 0.09,
                ..pen
            },
        }
    }
}
