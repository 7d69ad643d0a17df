//! Rows of buttons, each with its key under its name.

use crate::geometry::Point;
use crate::render::paint::{Area, Figure, Pen, Style};
use crate::render::theme::Theme;

/// In points.
const HEIGHT: f32 = 38.0;
const GAP: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Button {
    name: &'static str,
    pub key: &'static str,
    is_enabled: bool,
    /// Whether what it turns on is on.
    is_lit: bool,
}

impl Button {
    pub fn new(name: &'static str, key: &'static str) -> Self {
        Self {
            name,
            key,
            is_enabled: true,
            is_lit: false,
        }
    }

    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    fn draw(self, pen: &mut Pen, area: Area, theme: &Theme, scale: f32) {
        let (face, ink) = match (self.is_enabled, self.is_lit) {
            (false, _) => (theme.page, theme.muted.faded(0.6)),
            (true, false) => (theme.cell, theme.strong),
            (true, true) => (theme.strong, theme.page),
        };
        pen.fill(Figure::rounded(area, 8.0 * scale), face);
        pen.trace(
            Figure::rounded(area, 8.0 * scale),
            scale,
            theme.thin_line.faded(0.6),
        );
        let mut write = |text: &str, style: Style, down: f32| {
            let size = style.size * (0.88 * area.size.x / style.width(text)).min(1.0);
            style
                .sized(size)
                .write_centred(pen, text, area.centre() + Point::y() * down * scale);
        };
        if self.name == self.key {
            write(self.name, Style::regular(20.0 * scale, ink), 0.0);
        } else {
            write(self.name, Style::bold(13.5 * scale, ink), -6.0);
            write(self.key, Style::regular(11.0 * scale, ink.faded(0.7)), 9.0);
        }
    }
}

/// An area of the window that stands for a key.
pub(super) type Hotspot = (Area, &'static str);

pub(super) fn height(rows: &[Vec<Button>], scale: f32) -> f32 {
    rows.len() as f32 * (HEIGHT + GAP) * scale
}

/// Each row takes the whole width of `room`, from its top.
pub(super) fn draw(
    pen: &mut Pen,
    rows: &[Vec<Button>],
    room: Area,
    theme: &Theme,
    scale: f32,
) -> Vec<Hotspot> {
    let (room, mut hotspots) = (room.grown(GAP * scale / 2.0), Vec::new());
    for (down, row) in rows.iter().enumerate() {
        let size = Point::new(room.size.x / row.len() as f32, (HEIGHT + GAP) * scale);
        for (across, button) in row.iter().enumerate() {
            let corner = room.corner + size.component_mul(&Point::new(across as f32, down as f32));
            let slot = Area { corner, size };
            button.draw(pen, slot.grown(-GAP * scale / 2.0), theme, scale);
            hotspots.extend(button.is_enabled.then_some((slot, button.key)));
        }
    }
    hotspots
}
