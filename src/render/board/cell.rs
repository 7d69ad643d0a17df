//! Draws the contents of one cell. Lengths are in cell units (hundredths of a cell).

use tiny_skia::Pixmap;

use super::layout::BoardLayout;
use crate::board::{Cell, Digit};
use crate::coach::{DigitMap, DigitStatus, Highlight};
use crate::geometry::Point;
use crate::render::paint::{CAP_HEIGHT, Colour, Outline, Painter, RectF, TextStyle};
use crate::render::theme::Theme;
use crate::session::{DigitKind, Game};

/// The height of a clue or an entry.
pub(super) const DIGIT_HEIGHT: f32 = 42.0;
/// The height of a pencil mark.
pub(super) const NOTE_HEIGHT: f32 = 18.0;
/// The radius of the disc behind a candidate that a hint marks.
pub(super) const CANDIDATE_RADIUS: f32 = 14.5;
/// The opacity of the tint on a selected, wrong or doubtful cell.
const TINT_OPACITY: f32 = 0.12;

/// A painter whose origin is the centre of one cell.
pub(super) struct CellPainter<'a> {
    pub painter: Painter<'a>,
    layout: &'a BoardLayout,
    pub theme: &'a Theme,
}

impl<'a> CellPainter<'a> {
    pub fn new(
        pixmap: &'a mut Pixmap,
        layout: &'a BoardLayout,
        cell: Cell,
        theme: &'a Theme,
    ) -> Self {
        let painter = layout.painter(pixmap, cell);
        Self {
            painter,
            layout,
            theme,
        }
    }

    pub fn draw_bold_digit(&mut self, digit: Digit, centre: Point, height: f32, colour: Colour) {
        let style = TextStyle::bold(height / CAP_HEIGHT, colour);
        style.draw_centred(&mut self.painter, &digit.to_string(), centre);
    }

    /// Draws the cell's digit, if it has one.
    pub fn draw_digit(&mut self, game: &Game, cell: Cell, height: f32) {
        let view = game.cell(cell);
        let Some((digit, kind)) = view.digit else {
            return;
        };
        let mut colour = self.theme.digit_colour(kind);
        if view.clashes {
            colour = self.theme.bad;
        } else if game.digit_map().is_some_and(|map| map.digit != digit) {
            colour = colour.faded(0.45);
        }
        let font = match kind {
            DigitKind::Entry => TextStyle::regular,
            DigitKind::Clue | DigitKind::Solved => TextStyle::bold,
        };
        let style = font(height / CAP_HEIGHT, colour);
        style.draw_centred(&mut self.painter, &digit.to_string(), Point::zeros());
    }

    /// Draws the digit map, the marks for mistakes and doubtful cells, and the selection.
    pub fn draw_annotations(&mut self, game: &Game, cell: Cell) {
        let view = game.cell(cell);
        if let Some(map) = game.digit_map() {
            self.draw_digit_status(map.status(cell), map.digit);
        }
        if view.clashes || view.mistake.is_some() {
            self.flag_as_wrong();
        }
        if let Some(entry) = view.mistake {
            let corner = self.layout.cell_rect().top_left.add_scalar(20.0);
            self.draw_eliminated(entry, corner);
        }
        if view.doubtful {
            self.flag_as_doubtful();
        }
        if game.selected() == Some(cell) {
            self.draw_selection(game.is_taking_notes());
        }
    }

    /// Draws the player's notes, or the candidates that a hint shows instead. Draws nothing where a
    /// digit map or hint needs the space.
    pub fn draw_notes(&mut self, game: &Game, cell: Cell) {
        if game.digit_map().is_some()
            || game
                .highlight()
                .is_some_and(|hint| hint_covers_centre(hint, cell))
        {
            return;
        }
        let view = game.cell(cell);
        let colour = if view.notes_unsure {
            self.theme.doubtful
        } else {
            self.theme.muted
        };
        let style = TextStyle::regular(NOTE_HEIGHT / CAP_HEIGHT, colour);
        if view.notes_unsure {
            // Put the question mark in the corner, where it covers none of the notes.
            let corner = self.area().bottom_right().add_scalar(-9.0);
            TextStyle::bold(18.0, colour).draw_centred(&mut self.painter, "?", corner);
        }
        let context = game.highlight().and_then(|hint| hint.context);
        for digit in context
            .map_or(view.notes, |candidates| candidates.digits_at(cell))
            .iter()
        {
            let position = self.layout.note_position(digit);
            style.draw_centred(&mut self.painter, &digit.to_string(), position);
        }
    }

    fn draw_digit_status(&mut self, status: DigitStatus, digit: Digit) {
        let (centre, colour) = (Point::zeros(), self.theme.evidence);
        if matches!(status, DigitStatus::Open | DigitStatus::OnlyPlace) {
            self.draw_bold_digit(digit, centre, 24.0, colour);
        }
        if status == DigitStatus::OnlyPlace {
            self.painter
                .stroke(Outline::circle(centre, 27.0), 3.5, colour);
        }
    }

    /// Draws a small digit on a crossed-out red disc. The slash goes behind the disc, to keep the
    /// digit legible.
    pub fn draw_eliminated(&mut self, digit: Digit, centre: Point) {
        let diagonal = Point::new(15.0, -15.0);
        let slash = Outline::line(centre - diagonal, centre + diagonal);
        self.painter.stroke(slash, 4.0, self.theme.bad);
        self.painter
            .fill(Outline::circle(centre, CANDIDATE_RADIUS), self.theme.bad);
        self.draw_bold_digit(digit, centre, NOTE_HEIGHT, self.theme.cell);
    }

    /// Draws a red corner. The shape marks the cell for colour-blind players too.
    pub fn flag_as_wrong(&mut self) {
        let corner = self.layout.cell_rect().inflated(-1.0).corners()[1];
        let flag = [
            corner,
            corner + Point::y() * 28.0,
            corner - Point::x() * 28.0,
        ];
        self.painter.fill(Outline::polygon(&flag), self.theme.bad);
    }

    fn flag_as_doubtful(&mut self) {
        let area = self.layout.cell_rect().inflated(-10.0);
        self.painter
            .stroke_dashed(Outline::rounded_rect(area, 10.0), 3.0, self.theme.doubtful);
        let badge = area.bottom_right().add_scalar(-7.0);
        self.painter
            .fill(Outline::circle(badge, 13.0), self.theme.doubtful);
        TextStyle::bold(22.0, self.theme.cell).draw_centred(&mut self.painter, "?", badge);
    }

    fn draw_selection(&mut self, taking_notes: bool) {
        let frame = self.frame(2.0);
        if taking_notes {
            self.painter.stroke_dashed(frame, 5.0, self.theme.good);
        } else {
            self.painter.stroke(frame, 6.0, self.theme.good);
        }
    }

    /// The cell's outline, moved inwards by `inset`.
    pub fn frame(&self, inset: f32) -> Outline {
        Outline::rounded_rect(self.area().inflated(-inset), 6.0)
    }

    pub fn area(&self) -> RectF {
        self.layout.cell_rect()
    }
}

/// The translucent colour behind the contents of `cell`, if any.
pub(super) fn tint(game: &Game, cell: Cell, theme: &Theme) -> Option<Colour> {
    let view = game.cell(cell);
    let is_flagged = game.highlight().is_some_and(|hint| {
        hint.wrong.contains(&cell)
            || hint
                .eliminated
                .iter()
                .any(|eliminated| eliminated.cell == cell)
    });
    let houses = game.shape().houses_of(cell);
    let has_no_place = |map: &DigitMap| {
        houses
            .iter()
            .any(|house| map.blocked_houses.contains(house))
    };
    match game.digit_map().map(|map| map.status(cell)) {
        _ if game.digit_map().is_some_and(has_no_place) => {
            Some(theme.bad.faded(2.0 * TINT_OPACITY))
        }
        Some(DigitStatus::Closed) => Some(theme.muted.faded(0.3)),
        Some(DigitStatus::Holds) => Some(theme.highlight.faded(0.5)),
        _ if is_flagged || view.clashes || view.mistake.is_some() => {
            Some(theme.bad.faded(TINT_OPACITY))
        }
        _ if view.doubtful => Some(theme.doubtful.faded(TINT_OPACITY)),
        _ if game.selected() == Some(cell) => Some(theme.good.faded(TINT_OPACITY)),
        _ => None,
    }
}

/// Whether `hint` draws in the middle of `cell`, where notes would be in the way.
fn hint_covers_centre(hint: &Highlight, cell: Cell) -> bool {
    hint.ruled_out.contains(&cell)
        || hint
            .placement
            .is_some_and(|placement| placement.cell == cell)
}

/// Whether `hint` draws over any of the notes in `cell`.
pub(super) fn hint_covers_notes(hint: &Highlight, cell: Cell) -> bool {
    hint_covers_centre(hint, cell) || hint.marked().any(|candidate| candidate.cell == cell)
}
