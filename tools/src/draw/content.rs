//! Draws what a cell holds: its digit or its pencil marks.

use super::area::Area;
use super::canvas::{Canvas, Pen};
use super::colour::Colour;
use super::hand::Hand;
use super::placed::Placed;
use super::style::Relief;
use super::{Dice, Point, Variant};

/// Signs that no one would take for a digit.
const SYMBOLS: &[u8] = b"ACDEFHKMNPRUVWXYacdehkmnpruvwxy#%&@=+*<>";

/// What highlights have done to a cell.
pub struct Setting {
    pub ground: Colour,
    /// A tint that lies over the digit, and its opacity.
    pub veil: Option<(Colour, f32)>,
    pub ink: Option<Colour>,
    pub selected_digit: u8,
}

/// Where a cell's content was drawn.
pub struct Places {
    pub digit: Area,
    /// Each pencil mark, and its centre.
    pub notes: Vec<(u8, Point)>,
}

pub fn draw(
    canvas: &mut Canvas,
    dice: &mut Dice,
    board: &Placed,
    cell: usize,
    setting: &Setting,
) -> Places {
    let (play, style) = (board.play, board.style);
    if let Some(hand) = style.hand.as_ref().filter(|_| play.givens[cell] == 0) {
        return write(canvas, dice, board, cell, hand);
    }
    let pen = if play.is_entry(cell) {
        style.entry
    } else {
        style.clue
    };
    let ink = setting.ink.unwrap_or(pen.colour);
    let ink = setting
        .veil
        .map_or(ink, |(tint, opacity)| ink.mix(tint, opacity));
    let pen = Pen {
        colour: ink.legible_on(setting.ground),
        ..pen
    };
    let centre = board.digit_area(cell).centre();
    let text = match (play.digits[cell], play.variant) {
        (0, _) => style.blank.to_string(),
        (_, Variant::Symbols) => char::from(*dice.pick(SYMBOLS)).to_string(),
        (digit, _) => digit.to_string(),
    };
    let face = style.relief.map_or(pen, |relief| {
        draw_relief(canvas, &text, centre, pen, relief, setting.ground)
    });
    canvas.text(&text, centre, face);
    let (notes, digit) = (
        note_places(board, cell),
        Area::around(centre, Point::new(0.7, 1.0) * pen.height),
    );
    let plain = Pen {
        colour: style.note.colour.legible_on(setting.ground),
        ..style.note
    };
    let emphasised = |note: u8| {
        style
            .highlights
            .note
            .filter(|_| note == setting.selected_digit)
    };
    let pens: Vec<_> = (notes.iter())
        .map(|&(note, centre)| {
            emphasised(note).map_or(plain, |emphasis| {
                emphasis.apply(canvas, centre, plain, setting.ground)
            })
        })
        .collect();
    for (&(note, centre), pen) in notes.iter().zip(pens) {
        canvas.character(char::from(b'0' + note), centre, pen);
    }
    Places { digit, notes }
}

/// Returns the pen for the digit's face.
fn draw_relief<'a>(
    canvas: &mut Canvas,
    text: &str,
    centre: Point,
    pen: Pen<'a>,
    relief: Relief,
    ground: Colour,
) -> Pen<'a> {
    let shadow = relief.face.map_or(ground.opposite(), |_| pen.colour);
    let edges = [
        (-relief.offset, ground.mix(Colour::WHITE, relief.light)),
        (relief.offset, ground.mix(shadow, relief.shade)),
    ];
    for (offset, colour) in edges {
        canvas.text(
            text,
            centre + offset,
            Pen {
                colour,
                weight: pen.weight + relief.weight,
                ..pen
            },
        );
    }
    Pen {
        colour: relief
            .face
            .map_or(pen.colour, |lightness| ground.mix(Colour::WHITE, lightness)),
        ..pen
    }
}

fn note_places(board: &Placed, cell: usize) -> Vec<(u8, Point)> {
    let (notes, style) = (&board.play.notes[cell], board.style);
    let places = style.notes.places(
        notes,
        board.cell(cell),
        Point::new(style.note.stretch.max(1.0), 1.0) * style.note.height,
        board.play.size(),
    );
    notes
        .iter()
        .copied()
        .zip(places)
        .filter(|_| style.note.height > 0.0)
        .collect()
}

/// Fills a cell by hand, now and then over an erased digit or beside a crossed-out one.
fn write(canvas: &mut Canvas, dice: &mut Dice, board: &Placed, cell: usize, hand: &Hand) -> Places {
    let (play, area, small) = (board.play, board.cell(cell), board.style.note.height);
    let size = Point::new(0.7, 1.0) * hand.height * dice.between(0.8, 1.2);
    let place = Area::around(area.centre() + dice.offset(0.1 * area.size.y), size);
    if dice.chance(0.05) {
        let erased = 1 + dice.below(9) as u8;
        canvas.opacity = dice.between(0.03, 0.13);
        hand.write(canvas, dice, erased, Area::around(area.centre(), size));
        canvas.opacity = 1.0;
    }
    // What was noted before the digit was known stays in the corners, struck out or not.
    for _ in 0..dice.weighted(&[(14, 0), (1, 1), (1, 2)]) * usize::from(play.is_entry(cell)) {
        let corner = Area::around(
            area.at(*dice.pick(&[0.15, 0.85]), 0.18),
            Point::repeat(0.8 * small),
        );
        match dice.below(18) as u8 {
            note @ 1..=9 => hand.write(canvas, dice, note, corner),
            _ => hand.cross_out(canvas, dice, corner),
        }
    }
    let notes = note_places(board, cell);
    for &(note, centre) in &notes {
        let place = Area::around(centre + dice.offset(small * 0.2), Point::repeat(small));
        hand.write(canvas, dice, note, place);
    }
    if !play.is_entry(cell) {
        return Places {
            digit: board.digit_area(cell),
            notes,
        };
    }
    hand.write(canvas, dice, play.digits[cell], place);
    Places {
        digit: place,
        notes,
    }
}
