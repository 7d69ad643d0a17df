//! Draws a whole page: the surroundings, the board and any overlays.

use super::canvas::Canvas;
use super::layout::BoardLayout;
use super::overlay::Overlay;
use super::{board, overlay, surroundings};
use crate::synth::drawing::{Drawing, DrawnCell};
use crate::synth::geometry::Point;
use crate::synth::puzzle::GameState;
use crate::synth::rng::Rng;
use crate::synth::style::{Style, Theme};

/// How much of the screen around the board is in the image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    /// Up to two pixels of margin.
    Tight,
    /// Up to two cells of margin.
    Sloppy,
    /// The app's title and controls.
    Page,
    /// Other windows too.
    Desktop,
}

pub fn draw_page(
    rng: &mut Rng,
    game: &GameState,
    style: &Style,
    crop: Crop,
    overlays: &[Overlay],
) -> Drawing {
    let mut board = BoardLayout {
        game,
        style,
        origin: Point::zeros(),
    };
    let size = board.area().size;
    let frame = style.box_gap.max() / 2.0 + style.frame.width;
    let mut margin = |min: Point, max: Point| {
        Point::new(rng.between(min.x, max.x), rng.between(min.y, max.y)).add_scalar(frame)
    };
    let (min, max) = match crop {
        Crop::Tight => (Point::zeros(), Point::repeat(2.0)),
        Crop::Sloppy => (style.cell * 0.05, style.cell * 1.8),
        Crop::Page => (size.component_mul(&Point::new(0.03, 0.25)), size * 0.55),
        Crop::Desktop => (
            size.component_mul(&Point::new(0.3, 0.3)),
            size.component_mul(&Point::new(2.0, 1.0)),
        ),
    };
    board.origin = margin(min, max);
    let mut canvas = Canvas::new(board.origin + size + margin(min, max), style.page);
    if crop == Crop::Desktop {
        surroundings::draw_desktop(&mut canvas, rng, &board);
    }
    match style.theme {
        Theme::Newsprint => surroundings::draw_articles(&mut canvas, rng, &board),
        Theme::Spreadsheet => surroundings::draw_spreadsheet(&mut canvas, rng, &board),
        _ => surroundings::draw_controls(&mut canvas, rng, &board),
    }
    let bounds = board::draw(&mut canvas, rng, &board);
    if style.theme == Theme::Newsprint && rng.chance(0.6) {
        surroundings::draw_show_through(&mut canvas, rng, &board);
    }
    for &overlay in overlays {
        overlay::draw(&mut canvas, rng, &board, overlay);
    }
    let cells = board.cells().map(|cell| DrawnCell {
        corners: board.cell(cell).corners(),
        digit: bounds[cell].digit.corners(),
        notes: bounds[cell].notes.clone(),
        occluded_fraction: canvas.occluded_fraction(bounds[cell].digit),
        occluded_points: canvas.occluded_points(board.cell(cell)),
        is_handwritten: style.handwriting.is_some() && game.clues[cell] == 0,
    });
    Drawing {
        cells: cells.collect(),
        shows_boxes: style.shows_boxes(),
        note_height: style.note.height / style.cell.y,
        stretch: 1.0,
        image: canvas.into_image(),
    }
}
