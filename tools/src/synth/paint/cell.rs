//! Draws the contents of a cell: its digit or its pencil marks.

use super::canvas::Canvas;
use super::layout::BoardLayout;
use crate::synth::geometry::{Point, Rect};
use crate::synth::puzzle::Variant;
use crate::synth::rng::Rng;
use crate::synth::style::{Colour, Emphasis, Handwriting, Relief, TextStyle};

/// Characters that do not resemble any digit.
const SYMBOLS: &[u8] = b"ACDEFHKMNPRUVWXYacdehkmnpruvwxy#%&@=+*<>";

/// The colours of a cell after highlighting.
pub struct CellColours {
    pub background: Colour,
    /// A tint over the digit, and its opacity.
    pub tint: Option<(Colour, f32)>,
    /// Replaces the digit's usual colour.
    pub ink: Option<Colour>,
    /// The digit whose pencil marks are emphasised.
    pub selected_digit: u8,
}

/// Where the contents of a cell were drawn.
pub struct ContentBounds {
    pub digit: Rect,
    /// Each pencil mark, and its centre.
    pub notes: Vec<(u8, Point)>,
}

pub fn draw(
    canvas: &mut Canvas,
    rng: &mut Rng,
    board: &BoardLayout,
    cell: usize,
    colours: &CellColours,
) -> ContentBounds {
    let (game, style) = (board.game, board.style);
    if let Some(handwriting) = style.handwriting.as_ref().filter(|_| game.clues[cell] == 0) {
        return write_by_hand(canvas, rng, board, cell, handwriting);
    }
    let text_style = if game.is_entry(cell) {
        style.entry
    } else {
        style.clue
    };
    let ink = colours.ink.unwrap_or(text_style.colour);
    let ink = colours
        .tint
        .map_or(ink, |(tint, opacity)| ink.mix(tint, opacity));
    let text_style = TextStyle {
        colour: ink.legible_on(colours.background),
        ..text_style
    };
    let centre = board.digit_area(cell).centre();
    let text = match (game.digits[cell], game.variant) {
        (0, _) => style.blank.to_string(),
        (_, Variant::Symbols) => char::from(*rng.pick(SYMBOLS)).to_string(),
        (digit, _) => digit.to_string(),
    };
    let face = style.relief.map_or(text_style, |relief| {
        draw_relief(
            canvas,
            &text,
            centre,
            text_style,
            relief,
            colours.background,
        )
    });
    canvas.text(&text, centre, face);
    let notes = note_centres(board, cell);
    let digit = Rect::around(centre, Point::new(0.7, 1.0) * text_style.height);
    let plain = TextStyle {
        colour: style.note.colour.legible_on(colours.background),
        ..style.note
    };
    let emphasised = |note: u8| {
        style
            .highlights
            .note
            .filter(|_| note == colours.selected_digit)
    };
    let text_styles: Vec<_> = notes
        .iter()
        .map(|&(note, centre)| {
            emphasised(note).map_or(plain, |emphasis| {
                emphasise(emphasis, canvas, centre, plain, colours.background)
            })
        })
        .collect();
    for (&(note, centre), text_style) in notes.iter().zip(text_styles) {
        canvas.character(char::from(b'0' + note), centre, text_style);
    }
    ContentBounds { digit, notes }
}

/// Draws any backdrop for the mark at `centre`, and returns the style for the mark itself.
fn emphasise<'a>(
    emphasis: Emphasis,
    canvas: &mut Canvas,
    centre: Point,
    text_style: TextStyle<'a>,
    background: Colour,
) -> TextStyle<'a> {
    match emphasis {
        Emphasis::Backdrop(colour, rounding) => {
            canvas.fill(
                Rect::around(centre, Point::repeat(text_style.height * 1.5)),
                text_style.height * rounding,
                colour,
            );
            TextStyle {
                colour: text_style.colour.legible_on(colour),
                ..text_style
            }
        }
        Emphasis::Ink(colour) => TextStyle {
            colour: colour.legible_on(background),
            ..text_style
        },
        Emphasis::Bold => TextStyle {
            colour: background.opposite(),
            weight: 0.09,
            ..text_style
        },
    }
}

/// Draws the edges of an embossed digit, and returns the style for its face.
fn draw_relief<'a>(
    canvas: &mut Canvas,
    text: &str,
    centre: Point,
    text_style: TextStyle<'a>,
    relief: Relief,
    background: Colour,
) -> TextStyle<'a> {
    let shadow = relief
        .face
        .map_or(background.opposite(), |_| text_style.colour);
    let edges = [
        (-relief.offset, background.mix(Colour::WHITE, relief.light)),
        (relief.offset, background.mix(shadow, relief.shade)),
    ];
    for (offset, colour) in edges {
        canvas.text(
            text,
            centre + offset,
            TextStyle {
                colour,
                weight: text_style.weight + relief.weight,
                ..text_style
            },
        );
    }
    TextStyle {
        colour: relief.face.map_or(text_style.colour, |lightness| {
            background.mix(Colour::WHITE, lightness)
        }),
        ..text_style
    }
}

fn note_centres(board: &BoardLayout, cell: usize) -> Vec<(u8, Point)> {
    let (notes, style) = (&board.game.notes[cell], board.style);
    let centres = style.notes.centres(
        notes,
        board.cell(cell),
        Point::new(style.note.stretch.max(1.0), 1.0) * style.note.height,
        board.game.size(),
    );
    notes
        .iter()
        .copied()
        .zip(centres)
        .filter(|_| style.note.height > 0.0)
        .collect()
}

/// Fills in a cell by hand, sometimes over an erased digit or beside a crossed-out one.
fn write_by_hand(
    canvas: &mut Canvas,
    rng: &mut Rng,
    board: &BoardLayout,
    cell: usize,
    handwriting: &Handwriting,
) -> ContentBounds {
    let game = board.game;
    let area = board.cell(cell);
    let note_height = board.style.note.height;
    let size = Point::new(0.7, 1.0) * handwriting.height * rng.between(0.8, 1.2);
    let bounds = Rect::around(area.centre() + rng.offset(0.1 * area.size.y), size);
    if rng.chance(0.05) {
        let erased = 1 + rng.below(9) as u8;
        canvas.opacity = rng.between(0.03, 0.13);
        handwriting.write(canvas, rng, erased, Rect::around(area.centre(), size));
        canvas.opacity = 1.0;
    }
    // Old pencil marks remain in the corners, and some are crossed out.
    for _ in 0..rng.weighted(&[(14, 0), (1, 1), (1, 2)]) * usize::from(game.is_entry(cell)) {
        let corner = Rect::around(
            area.at(*rng.pick(&[0.15, 0.85]), 0.18),
            Point::repeat(0.8 * note_height),
        );
        match rng.below(18) as u8 {
            note @ 1..=9 => handwriting.write(canvas, rng, note, corner),
            _ => handwriting.cross_out(canvas, rng, corner),
        }
    }
    let notes = note_centres(board, cell);
    for &(note, centre) in &notes {
        let bounds = Rect::around(
            centre + rng.offset(note_height * 0.2),
            Point::repeat(note_height),
        );
        handwriting.write(canvas, rng, note, bounds);
    }
    if !game.is_entry(cell) {
        return ContentBounds {
            digit: board.digit_area(cell),
            notes,
        };
    }
    handwriting.write(canvas, rng, game.digits[cell], bounds);
    ContentBounds {
        digit: bounds,
        notes,
    }
}
