//! What is drawn in one cell. Lengths are in per cent of the cell.

use tiny_skia::Pixmap;

use super::grid::Grid;
use crate::board::{Cell, Digit};
use crate::coach::{DigitMap, Highlight, Spot};
use crate::geometry::Point;
use crate::render::paint::{Area, CAP_HEIGHT, Colour, Figure, Pen, Style};
use crate::render::theme::Theme;
use crate::session::{Game, Ink};

pub(super) const DIGIT_HEIGHT: f32 = 42.0;
pub(super) const NOTE_HEIGHT: f32 = 18.0;
/// The radius of the disc behind a candidate that a hint speaks of.
pub(super) const CANDIDATE_RADIUS: f32 = 14.5;
/// The opacity of the colour behind a cell that is selected, wrong or doubtful.
const WASH: f32 = 0.12;

/// Draws in one cell.
pub(super) struct CellPainter<'a> {
    pub pen: Pen<'a>,
    grid: &'a Grid,
    pub theme: &'a Theme,
}

impl<'a> CellPainter<'a> {
    pub fn new(pixmap: &'a mut Pixmap, grid: &'a Grid, cell: Cell, theme: &'a Theme) -> Self {
        let pen = grid.pen(pixmap, cell);
        Self { pen, grid, theme }
    }

    pub fn digit(&mut self, digit: Digit, centre: Point, height: f32, colour: Colour) {
        let style = Style::bold(height / CAP_HEIGHT, colour);
        style.write_centred(&mut self.pen, &digit.to_string(), centre);
    }

    /// The cell's full-size digit, if it has one.
    pub fn content(&mut self, game: &Game, cell: Cell, height: f32) {
        let view = game.cell(cell);
        let Some((digit, ink)) = view.digit else {
            return;
        };
        let mut colour = self.theme.ink(ink);
        if view.clashes {
            colour = self.theme.bad;
        } else if game.digit_map().is_some_and(|map| map.digit != digit) {
            colour = colour.faded(0.45);
        }
        let font = match ink {
            Ink::Entry => Style::regular,
            Ink::Clue | Ink::Solved => Style::bold,
        };
        let style = font(height / CAP_HEIGHT, colour);
        style.write_centred(&mut self.pen, &digit.to_string(), Point::zeros());
    }

    /// All else that `game` has to say about the cell, but for a hint.
    pub fn annotations(&mut self, game: &Game, cell: Cell) {
        let view = game.cell(cell);
        if let Some(map) = game.digit_map() {
            self.spot(map.spot(cell), map.digit);
        }
        if view.clashes || view.mistake.is_some() {
            self.flag_as_wrong();
        }
        if let Some(entry) = view.mistake {
            let corner = self.grid.cell_area().corner.add_scalar(20.0);
            self.struck(entry, corner);
        }
        if view.doubtful {
            self.flag_as_doubtful();
        }
        if game.selected() == Some(cell) {
            self.selection(game.is_taking_notes());
        }
    }

    /// The player's notes, or those that a hint shows instead, unless their room is needed.
    pub fn notes(&mut self, game: &Game, cell: Cell) {
        if game.digit_map().is_some() || game.highlight().is_some_and(|hint| fills(hint, cell)) {
            return;
        }
        let view = game.cell(cell);
        let colour = match view.notes_unsure {
            true => self.theme.doubt,
            false => self.theme.muted,
        };
        let style = Style::regular(NOTE_HEIGHT / CAP_HEIGHT, colour);
        if view.notes_unsure {
            // Between the places of the marks, so that it covers none.
            let place = self.area().far_corner().add_scalar(-9.0);
            Style::bold(18.0, colour).write_centred(&mut self.pen, "?", place);
        }
        let context = game.highlight().and_then(|hint| hint.context);
        for digit in context.map_or(view.notes, |it| it.digits_at(cell)).iter() {
            let place = self.grid.note_place(digit);
            style.write_centred(&mut self.pen, &digit.to_string(), place);
        }
    }

    fn spot(&mut self, spot: Spot, digit: Digit) {
        let (centre, colour) = (Point::zeros(), self.theme.evidence);
        if matches!(spot, Spot::Open | Spot::OnlyPlace) {
            self.digit(digit, centre, 24.0, colour);
        }
        if spot == Spot::OnlyPlace {
            self.pen.trace(Figure::circle(centre, 27.0), 3.5, colour);
        }
    }

    /// A small digit on a red disc. Its stroke shows only at the rim, to keep it legible.
    pub fn struck(&mut self, digit: Digit, centre: Point) {
        let reach = Point::new(15.0, -15.0);
        let stroke = Figure::line(centre - reach, centre + reach);
        self.pen.trace(stroke, 4.0, self.theme.bad);
        self.pen
            .fill(Figure::circle(centre, CANDIDATE_RADIUS), self.theme.bad);
        self.digit(digit, centre, NOTE_HEIGHT, self.theme.cell);
    }

    /// A red corner, which shows without colour vision too.
    pub fn flag_as_wrong(&mut self) {
        let corner = self.grid.cell_area().grown(-1.0).corners()[1];
        let flag = [
            corner,
            corner + Point::y() * 28.0,
            corner - Point::x() * 28.0,
        ];
        self.pen.fill(Figure::polygon(&flag), self.theme.bad);
    }

    fn flag_as_doubtful(&mut self) {
        let area = self.grid.cell_area().grown(-10.0);
        self.pen
            .trace_dashed(Figure::rounded(area, 10.0), 3.0, self.theme.doubt);
        let badge = area.far_corner().add_scalar(-7.0);
        self.pen.fill(Figure::circle(badge, 13.0), self.theme.doubt);
        Style::bold(22.0, self.theme.cell).write_centred(&mut self.pen, "?", badge);
    }

    fn selection(&mut self, taking_notes: bool) {
        let frame = self.frame(2.0);
        if taking_notes {
            self.pen.trace_dashed(frame, 5.0, self.theme.good);
        } else {
            self.pen.trace(frame, 6.0, self.theme.good);
        }
    }

    /// The cell's outline, drawn in by `inset`.
    pub fn frame(&self, inset: f32) -> Figure {
        Figure::rounded(self.area().grown(-inset), 6.0)
    }

    pub fn area(&self) -> Area {
        self.grid.cell_area()
    }
}

/// The translucent colour that lies behind whatever is in `cell`.
pub(super) fn wash(game: &Game, cell: Cell, theme: &Theme) -> Option<Colour> {
    let view = game.cell(cell);
    let is_faulted = game.highlight().is_some_and(|hint| {
        hint.wrong.contains(&cell) || hint.struck.iter().any(|struck| struck.cell == cell)
    });
    let houses = game.shape().houses_of(cell);
    let is_homeless = |map: &DigitMap| houses.iter().any(|house| map.homeless.contains(house));
    match game.digit_map().map(|map| map.spot(cell)) {
        _ if game.digit_map().is_some_and(is_homeless) => Some(theme.bad.faded(2.0 * WASH)),
        Some(Spot::Closed) => Some(theme.muted.faded(0.3)),
        Some(Spot::Holds) => Some(theme.spotlight.faded(0.5)),
        _ if is_faulted || view.clashes || view.mistake.is_some() => Some(theme.bad.faded(WASH)),
        _ if view.doubtful => Some(theme.doubt.faded(WASH)),
        _ if game.selected() == Some(cell) => Some(theme.good.faded(WASH)),
        _ => None,
    }
}

/// Whether `hint` writes in the middle of `cell`, so that the player's notes would be in its way.
fn fills(hint: &Highlight, cell: Cell) -> bool {
    hint.ruled_out.contains(&cell) || hint.place.is_some_and(|place| place.cell == cell)
}

/// Whether `hint` draws anything where `cell` has its notes.
pub(super) fn is_marked(hint: &Highlight, cell: Cell) -> bool {
    fills(hint, cell) || hint.marked().any(|candidate| candidate.cell == cell)
}
