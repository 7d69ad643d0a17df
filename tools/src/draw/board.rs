//! Draws a play in a style.

use crate::draw::canvas::{Area, Canvas, Line, Pen};
use crate::draw::colour::Colour;
use crate::draw::style::{NoteLayout, Plate};
use crate::draw::{Dice, Look, Play, Point, Style, Variant};

/// The least difference in brightness at which a game leaves a digit's colour alone.
const LEGIBLE: f32 = 28.0;
/// Signs that no one would take for a digit.
const SYMBOLS: &[u8] = b"ACDEFHKMNPRUVWXYacdehkmnpruvwxy#%&@=+*<>";

/// A board at its place on a page.
pub struct Placed<'a> {
    pub play: &'a Play,
    pub style: &'a Style<'a>,
    pub corner: Point,
}

impl Placed<'_> {
    pub fn cell(&self, cell: usize) -> Area {
        let [row, column, _] = self.play.houses(cell);
        let cells_before = Point::new(column as f32, row as f32);
        let boxes_before = Point::new(
            (column / self.play.box_width) as f32,
            (row / self.play.box_height) as f32,
        );
        let offset = cells_before.component_mul(&self.style.cell)
            + boxes_before.component_mul(&self.style.box_gap);
        Area {
            corner: self.corner + offset,
            size: self.style.cell,
        }
    }

    pub fn area(&self) -> Area {
        let far_corner = self.cell(self.play.digits.len() - 1).at(1.0, 1.0);
        Area {
            corner: self.corner,
            size: far_corner - self.corner,
        }
    }

    /// Where the digit of `cell` stands, or would.
    pub fn digit_area(&self, cell: usize) -> Area {
        let centre = self.cell(cell).at(self.style.anchor.x, self.style.anchor.y);
        Area::around(centre, Point::new(0.7, 1.0) * self.style.clue.height)
    }

    pub fn draw(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let (cells, style) = (0..self.play.digits.len(), self.style);
        canvas.smooth = style.smooth;
        if style.inset == 0.0 {
            canvas.fill(self.area(), 0.0, style.paper);
        }
        let selected = dice.below(cells.len());
        let grounds: Vec<_> = cells
            .clone()
            .map(|cell| self.draw_ground(canvas, cell, selected))
            .collect();
        if style.texture > 0.0 {
            canvas.texture(dice, self.area(), style.texture);
        }
        if style.scenery > 0.0 {
            canvas.scenery(dice, self.area(), style.scenery);
        }
        self.draw_lines(canvas);
        if self.play.variant == Variant::Killer {
            self.draw_cages(canvas, dice);
        }
        for cell in cells {
            self.draw_content(canvas, dice, cell, grounds[cell]);
        }
        canvas.smooth = true;
    }

    /// Returns the colour on which the cell's digit will stand.
    fn draw_ground(&self, canvas: &mut Canvas, cell: usize, selected: usize) -> Colour {
        let (play, style) = (self.play, self.style);
        let [row, column, _] = play.houses(cell);
        let in_shaded_box = (row / play.box_height + column / play.box_width) % 2 == 1;
        let is_peer = std::iter::zip(play.houses(cell), play.houses(selected)).any(|(a, b)| a == b);
        let on_diagonal = row == column || row + column + 1 == play.size();
        let ground = match style.wash {
            _ if play.variant == Variant::Diagonal && on_diagonal => {
                style.paper.mix(style.paper.opposite(), 0.15)
            }
            Some(wash) if is_peer => wash,
            _ if in_shaded_box => style.shade,
            _ => style.paper,
        };
        let tile = self.cell(cell).grown(-style.inset);
        if style.inset > 0.0 || ground != style.paper {
            canvas.fill(tile, style.radius, ground);
        }
        let same_digit = style.marks_same_digit
            && play.digits[cell] != 0
            && play.digits[cell] == play.digits[selected];
        let selection = style.selection.filter(|_| cell == selected || same_digit);
        let disc = Area::around(tile.centre(), Point::repeat(tile.size.min() * 0.92));
        let line_width = style.cell.y * 0.06;
        match selection.or(style.clue_plate.filter(|_| play.givens[cell] != 0)) {
            None => ground,
            Some(Plate::Fill(colour)) => {
                canvas.fill(tile, style.radius, colour);
                colour
            }
            Some(Plate::Disc(colour)) => {
                canvas.fill(disc, f32::MAX, colour);
                colour
            }
            Some(Plate::Block(colour)) => {
                let size = Point::new(style.clue.height * 0.95, style.cell.y);
                canvas.fill(
                    Area::around(self.digit_area(cell).centre(), size),
                    0.0,
                    colour,
                );
                colour
            }
            Some(Plate::Ring(colour)) => {
                canvas.frame(
                    disc.grown(-line_width / 2.0),
                    f32::MAX,
                    Line::solid(colour, line_width),
                );
                ground
            }
            Some(Plate::Border(border, colour)) => {
                canvas.fill(tile, style.radius, colour);
                canvas.frame(
                    tile.grown(-line_width / 2.0),
                    style.radius,
                    Line::solid(border, line_width),
                );
                colour
            }
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        let (size, style) = (self.play.size(), self.style);
        for (thick, line) in [(false, style.cell_line), (true, style.box_line)] {
            for cell in 0..size * size {
                let right = (cell % size + 1 < size).then_some((cell + 1, Point::y()));
                let below = (cell + size < size * size).then_some((cell + size, Point::x()));
                for (next, along) in right.into_iter().chain(below) {
                    if (self.play.houses(cell)[2] != self.play.houses(next)[2]) == thick {
                        let middle = (self.cell(cell).centre() + self.cell(next).centre()) / 2.0;
                        let length =
                            style.cell + if thick { style.box_gap } else { Point::zeros() };
                        let reach = along.component_mul(&length) / 2.0;
                        canvas.line(middle - reach, middle + reach, line);
                    }
                }
            }
        }
        let margin = style
            .box_gap
            .add_scalar(style.frame.width - style.box_line.width);
        canvas.frame(
            Area::around(self.area().centre(), self.area().size + margin),
            0.0,
            style.frame,
        );
    }

    fn draw_cages(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let (size, style) = (self.play.size(), self.style);
        let mut cages: Vec<usize> = Vec::new();
        for cell in 0..size * size {
            let earlier = [
                cell.checked_sub(size),
                cell.checked_sub(1).filter(|_| cell % size > 0),
            ];
            let joined = dice
                .pick(&earlier)
                .map(|neighbour| cages[neighbour])
                .filter(|_| dice.chance(0.7));
            cages.push(joined.unwrap_or(cell));
        }
        let colour = style.paper.mix(style.clue.colour, dice.between(0.5, 1.0));
        let line = Line {
            colour,
            width: (style.cell.y / 45.0).max(1.0),
            dash: dice.chance(0.8).then_some(style.cell.y / 12.0),
        };
        let (inset, sum_height) = (
            style.cell.y * dice.between(0.07, 0.13),
            style.cell.y * dice.between(0.12, 0.2),
        );
        for (cell, &cage) in cages.iter().enumerate() {
            let corners = self.cell(cell).grown(-inset).corners();
            let neighbours = [
                cell.wrapping_sub(size),
                cell + 1,
                cell + size,
                cell.wrapping_sub(1),
            ];
            for (side, neighbour) in neighbours.into_iter().enumerate() {
                if cages.get(neighbour) != Some(&cage) {
                    canvas.line(corners[side], corners[(side + 1) % 4], line);
                }
            }
            if cage == cell {
                let members = cages
                    .iter()
                    .zip(&self.play.solution)
                    .filter(|&(&other, _)| other == cage);
                let sum: u32 = members.map(|(_, &digit)| u32::from(digit)).sum();
                let label = Area::around(
                    corners[0] + Point::new(0.6, 0.35) * sum_height,
                    Point::new(1.8, 1.3) * sum_height,
                );
                canvas.fill(label, 0.0, style.paper);
                canvas.text(
                    &sum.to_string(),
                    label.centre(),
                    Pen {
                        colour,
                        height: sum_height,
                        ..style.clue
                    },
                );
            }
        }
    }

    fn draw_content(&self, canvas: &mut Canvas, dice: &mut Dice, cell: usize, ground: Colour) {
        let (play, style) = (self.play, self.style);
        let legible = |colour: Colour| {
            let faint = (colour.brightness() - ground.brightness()).abs() < LEGIBLE;
            if faint { ground.opposite() } else { colour }
        };
        let mut centre = self.digit_area(cell).centre();
        let mut pen = if play.givens[cell] == play.digits[cell] {
            style.clue
        } else {
            style.entry
        };
        pen.colour = legible(
            style
                .mistake
                .filter(|_| play.is_mistake(cell))
                .unwrap_or(pen.colour),
        );
        if style.look == Look::Newsprint && play.givens[cell] != play.digits[cell] {
            pen.degrees = dice.around_zero(12.0);
            centre += Point::new(dice.around_zero(0.08), dice.around_zero(0.08)) * style.cell.y;
        }
        let character = match (play.digits[cell], play.variant) {
            (0, _) => style.blank,
            (_, Variant::Symbols) => char::from(*dice.pick(SYMBOLS)),
            (digit, Variant::Turned) => {
                let looks_like_a_digit_upside_down = ![3, 4, 7].contains(&digit);
                pen.degrees = *dice
                    .pick(&[90.0, 270.0, 180.0][..3 - usize::from(looks_like_a_digit_upside_down)]);
                char::from(b'0' + digit)
            }
            (digit, _) => char::from(b'0' + digit),
        };
        if let Some(relief) = style.relief {
            let shadow = if relief.face.is_some() {
                pen.colour
            } else {
                ground.opposite()
            };
            let edge = Pen {
                weight: pen.weight + relief.weight,
                ..pen
            };
            canvas.character(
                character,
                centre - relief.offset,
                Pen {
                    colour: ground.mix(Colour::WHITE, relief.light),
                    ..edge
                },
            );
            canvas.character(
                character,
                centre + relief.offset,
                Pen {
                    colour: ground.mix(shadow, relief.shade),
                    ..edge
                },
            );
            pen.colour = relief
                .face
                .map_or(pen.colour, |lightness| ground.mix(Colour::WHITE, lightness));
        }
        canvas.character(character, centre, pen);
        if style.note.height > 0.0 {
            self.draw_notes(
                canvas,
                cell,
                Pen {
                    colour: legible(style.note.colour),
                    ..style.note
                },
            );
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, cell: usize, pen: Pen) {
        let (area, notes) = (self.cell(cell), &self.play.notes[cell]);
        match self.style.notes {
            NoteLayout::Keypad => {
                let middle_row = (self.play.size().div_ceil(3) - 1) as f32 / 2.0;
                let spacing = (pen.height * 1.7 / area.size.y).clamp(0.24, 0.3);
                for &note in notes {
                    let (row, column) = (f32::from((note - 1) / 3), f32::from((note - 1) % 3));
                    let centre = area.at(
                        0.5 + (column - 1.0) * spacing,
                        0.5 + (row - middle_row) * spacing,
                    );
                    canvas.character(char::from(b'0' + note), centre, pen);
                }
            }
            NoteLayout::Run(down) => {
                let lines = notes.chunks((area.size.x / pen.height) as usize);
                let lift = if down < 0.5 {
                    0.0
                } else {
                    (lines.len() as f32 - 1.0) / 2.0
                };
                for (index, line) in lines.enumerate() {
                    let drop = Point::y() * (index as f32 - lift) * pen.height * 1.25;
                    canvas.text(&Play::line(line), area.at(0.5, down) + drop, pen);
                }
            }
        }
    }
}
