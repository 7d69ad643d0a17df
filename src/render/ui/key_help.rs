//! The list of the window's keys. A click on one does what it says.

use tiny_skia::Pixmap;

use super::buttons::ClickTarget;
use crate::geometry::Point;
use crate::render::paint::{Outline, Painter, RectF, TextStyle};
use crate::render::theme::Theme;
use crate::session::{GAME_KEYS, KeyHelp};

const IS_MAC: bool = cfg!(target_os = "macos");
const COPY_KEY: &str = if IS_MAC { "Cmd+C" } else { "Ctrl+C" };
pub(crate) const NEW_KEY: &str = if IS_MAC { "Cmd+N" } else { "Ctrl+N" };
pub(crate) const PASTE_KEY: &str = if IS_MAC { "Cmd+V" } else { "Ctrl+V" };

const WINDOW_KEYS: &[KeyHelp] = &[
    (&["Tab"], "Switch between board and screenshot"),
    (&["PgUp", "PgDn"], "Previous or next puzzle"),
    (&[COPY_KEY], "Copy the position as text"),
    (&[PASTE_KEY], "Read the clipboard"),
    (&["G"], "Read the screen"),
    (&[NEW_KEY], "Start a new game"),
    (&["T"], "Keep this window on top, or release it"),
    (&["S"], "Save as a case for regress"),
    (&["?"], "Show or hide this list"),
    (&["Esc", "Q"], "Close the window"),
];

/// The list's size in points, and where in it the keys end and their meanings begin.
const WIDTH: f32 = 440.0;
const ROW_HEIGHT: f32 = 29.0;
const KEY_COLUMN_WIDTH: f32 = 135.0;

/// Draws the list as large as `room` allows, up to `scale` pixels per point.
pub(super) fn draw(
    pixmap: &mut Pixmap,
    bounds: RectF,
    theme: &Theme,
    scale: f32,
) -> Vec<ClickTarget> {
    let rows = [GAME_KEYS, WINDOW_KEYS].concat();
    let size = Point::new(WIDTH, ROW_HEIGHT * rows.len() as f32);
    let scale = bounds.size.component_div(&size).min().min(scale);
    let corner = RectF::from_centre(bounds.centre(), size * scale).top_left;
    let label = TextStyle::bold(13.0 * scale, theme.foreground);
    let sentence = TextStyle::regular(15.0 * scale, theme.foreground);
    let (mut painter, mut click_targets) = (Painter::new(pixmap), Vec::new());
    for (index, (keys, meaning)) in rows.into_iter().enumerate() {
        let mut end =
            corner + Point::new(KEY_COLUMN_WIDTH, (index as f32 + 0.5) * ROW_HEIGHT) * scale;
        sentence.draw(&mut painter, meaning, end + Point::x() * 14.0 * scale);
        let words = RectF::new(
            end.x,
            end.y - ROW_HEIGHT * scale / 2.0,
            (WIDTH - KEY_COLUMN_WIDTH) * scale,
            ROW_HEIGHT * scale,
        );
        click_targets.push((words, keys[0]));
        for key in keys.iter().rev() {
            let size = Point::new(
                (label.width(key) + 14.0 * scale).max(26.0 * scale),
                25.0 * scale,
            );
            let cap = RectF::from_centre(end - Point::x() * size.x / 2.0, size);
            painter.fill(Outline::rounded_rect(cap, 7.0 * scale), theme.cell);
            painter.stroke(
                Outline::rounded_rect(cap, 7.0 * scale),
                scale,
                theme.thin_line,
            );
            label.draw_centred(&mut painter, key, cap.centre());
            click_targets.push((cap, key));
            end.x -= size.x + 5.0 * scale;
        }
    }
    click_targets
}
