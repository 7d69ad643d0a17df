//! The list of the window's keys. A click on one does what it says.

use tiny_skia::Pixmap;

use super::buttons::Hotspot;
use crate::geometry::Point;
use crate::render::paint::{Area, Figure, Pen, Style};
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
const KEYS_END: f32 = 135.0;

/// Draws the list as large as `room` allows, up to `scale` pixels per point.
pub(super) fn draw(pixmap: &mut Pixmap, room: Area, theme: &Theme, scale: f32) -> Vec<Hotspot> {
    let rows = [GAME_KEYS, WINDOW_KEYS].concat();
    let size = Point::new(WIDTH, ROW_HEIGHT * rows.len() as f32);
    let scale = room.size.component_div(&size).min().min(scale);
    let corner = Area::around(room.centre(), size * scale).corner;
    let label = Style::bold(13.0 * scale, theme.strong);
    let sentence = Style::regular(15.0 * scale, theme.strong);
    let (mut pen, mut hotspots) = (Pen::new(pixmap), Vec::new());
    for (nth, (keys, meaning)) in rows.into_iter().enumerate() {
        let mut end = corner + Point::new(KEYS_END, (nth as f32 + 0.5) * ROW_HEIGHT) * scale;
        sentence.write(&mut pen, meaning, end + Point::x() * 14.0 * scale);
        let words = Area::new(
            end.x,
            end.y - ROW_HEIGHT * scale / 2.0,
            (WIDTH - KEYS_END) * scale,
            ROW_HEIGHT * scale,
        );
        hotspots.push((words, keys[0]));
        for key in keys.iter().rev() {
            let size = Point::new(
                (label.width(key) + 14.0 * scale).max(26.0 * scale),
                25.0 * scale,
            );
            let cap = Area::around(end - Point::x() * size.x / 2.0, size);
            pen.fill(Figure::rounded(cap, 7.0 * scale), theme.cell);
            pen.trace(Figure::rounded(cap, 7.0 * scale), scale, theme.thin_line);
            label.write_centred(&mut pen, key, cap.centre());
            hotspots.push((cap, key));
            end.x -= size.x + 5.0 * scale;
        }
    }
    hotspots
}
