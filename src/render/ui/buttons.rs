//! Draws rows of buttons. Each shows its label, with its keyboard shortcut underneath.

use crate::geometry::Point;
use crate::render::paint::{Outline, Painter, RectF, TextStyle};
use crate::render::theme::Theme;

/// The height of a button, in points.
const HEIGHT: f32 = 38.0;
/// The space between buttons, in points.
const GAP: f32 = 5.0;

/// A button. Clicking it does the same as pressing its key.
#[derive(Clone, Debug)]
pub(crate) struct Button {
    label: String,
    pub key: &'static str,
    is_enabled: bool,
    /// Whether the mode that this button toggles is on.
    is_active: bool,
}

impl Button {
    pub fn new(label: String, key: &'static str) -> Self {
        Self {
            label,
            key,
            is_enabled: true,
            is_active: false,
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn active(self, is_active: bool) -> Self {
        Self { is_active, ..self }
    }

    fn draw(&self, painter: &mut Painter, area: RectF, theme: &Theme, scale: f32) {
        let (background, foreground) = match (self.is_enabled, self.is_active) {
            (false, _) => (theme.page, theme.muted.faded(0.6)),
            (true, false) => (theme.cell, theme.foreground),
            (true, true) => (theme.foreground, theme.page),
        };
        painter.fill(Outline::rounded_rect(area, 8.0 * scale), background);
        painter.stroke(
            Outline::rounded_rect(area, 8.0 * scale),
            scale,
            theme.thin_line.faded(0.6),
        );
        // Text shrinks if it would not fit the button.
        let mut draw_text = |text: &str, style: TextStyle, y_offset: f32| {
            let size = style.size * (0.88 * area.size.x / style.width(text)).min(1.0);
            style.with_size(size).draw_centred(
                painter,
                text,
                area.centre() + Point::y() * y_offset * scale,
            );
        };
        // A digit button is its own shortcut.
        if self.label == self.key {
            draw_text(
                &self.label,
                TextStyle::regular(20.0 * scale, foreground),
                0.0,
            );
        } else {
            draw_text(&self.label, TextStyle::bold(13.5 * scale, foreground), -6.0);
            draw_text(
                self.key,
                TextStyle::regular(11.0 * scale, foreground.faded(0.7)),
                9.0,
            );
        }
    }
}

/// A clickable area, and the name of the key that a click there presses.
pub(super) type ClickTarget = (RectF, &'static str);

/// The height of `rows` in pixels, at `scale` pixels per point.
pub(super) fn height(rows: &[Vec<Button>], scale: f32) -> f32 {
    rows.len() as f32 * (HEIGHT + GAP) * scale
}

/// Draws `rows` from the top of `bounds`, each across its full width. Returns the enabled buttons.
pub(super) fn draw(
    painter: &mut Painter,
    rows: &[Vec<Button>],
    bounds: RectF,
    theme: &Theme,
    scale: f32,
) -> Vec<ClickTarget> {
    let (bounds, mut click_targets) = (bounds.inflated(GAP * scale / 2.0), Vec::new());
    for (row_index, row) in rows.iter().enumerate() {
        let size = Point::new(bounds.size.x / row.len() as f32, (HEIGHT + GAP) * scale);
        for (column_index, button) in row.iter().enumerate() {
            let corner = bounds.top_left
                + size.component_mul(&Point::new(column_index as f32, row_index as f32));
            let slot = RectF {
                top_left: corner,
                size,
            };
            button.draw(painter, slot.inflated(-GAP * scale / 2.0), theme, scale);
            click_targets.extend(button.is_enabled.then_some((slot, button.key)));
        }
    }
    click_targets
}
