//! Draws the list of keys. Clicking a row does the same as pressing its key.

use tiny_skia::Pixmap;

use super::buttons::ClickTarget;
use crate::geometry::Point;
use crate::messages::tr;
use crate::render::paint::{Outline, Painter, RectF, TextStyle};
use crate::render::theme::Theme;
use crate::session::{COPY_KEY, KeyHelp, NEW_KEY, PASTE_KEY, game_keys};

/// The width of the list, the height of a row, and the width of the column of keys, in points.
const WIDTH: f32 = 440.0;
const ROW_HEIGHT: f32 = 29.0;
const KEY_COLUMN_WIDTH: f32 = 135.0;
/// The space between a row's keys and its description, in points.
const COLUMN_GAP: f32 = 14.0;
/// The font size of a description, in points.
const DESCRIPTION_SIZE: f32 = 15.0;

/// The keys of a game, followed by those of the window itself.
fn rows() -> Vec<KeyHelp> {
    let window_keys: [KeyHelp; _] = [
        (&["Tab"], tr!("window-key-image")),
        (&["PgUp", "PgDn"], tr!("window-key-page")),
        (&[COPY_KEY], tr!("window-key-copy")),
        (&[PASTE_KEY], tr!("window-key-paste")),
        (&["G"], tr!("window-key-screen")),
        (&[NEW_KEY], tr!("window-key-new")),
        (&["T"], tr!("window-key-on-top")),
        (&["S"], tr!("window-key-save")),
        (&["?"], tr!("window-key-help")),
        (&["Esc", "Q"], tr!("window-key-close")),
    ];
    game_keys().into_iter().chain(window_keys).collect()
}

/// Draws the list as large as `bounds` allows, up to `scale` pixels per point.
pub(super) fn draw(
    pixmap: &mut Pixmap,
    bounds: RectF,
    theme: &Theme,
    scale: f32,
) -> Vec<ClickTarget> {
    let rows = rows();
    let size = Point::new(WIDTH, ROW_HEIGHT * rows.len() as f32);
    let scale = bounds.size.component_div(&size).min().min(scale);
    let corner = RectF::from_centre(bounds.centre(), size * scale).top_left;
    let key_style = TextStyle::bold(13.0 * scale, theme.foreground);
    let description_style = TextStyle::regular(DESCRIPTION_SIZE * scale, theme.foreground);
    let (mut painter, mut click_targets) = (Painter::new(pixmap), Vec::new());
    for (index, (keys, description)) in rows.into_iter().enumerate() {
        let mut end =
            corner + Point::new(KEY_COLUMN_WIDTH, (index as f32 + 0.5) * ROW_HEIGHT) * scale;
        description_style.draw(
            &mut painter,
            &description,
            end + Point::x() * COLUMN_GAP * scale,
        );
        let description_area = RectF::new(
            end.x,
            end.y - ROW_HEIGHT * scale / 2.0,
            (WIDTH - KEY_COLUMN_WIDTH) * scale,
            ROW_HEIGHT * scale,
        );
        click_targets.push((description_area, keys[0]));
        // Keys are right-aligned, so they are laid out from last to first.
        for key in keys.iter().rev() {
            let size = Point::new(
                (key_style.width(key) + 14.0 * scale).max(26.0 * scale),
                25.0 * scale,
            );
            let keycap = RectF::from_centre(end - Point::x() * size.x / 2.0, size);
            painter.fill(Outline::rounded_rect(keycap, 7.0 * scale), theme.cell);
            painter.stroke(
                Outline::rounded_rect(keycap, 7.0 * scale),
                scale,
                theme.thin_line,
            );
            key_style.draw_centred(&mut painter, key, keycap.centre());
            click_targets.push((keycap, key));
            end.x -= size.x + 5.0 * scale;
        }
    }
    click_targets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::theme::LIGHT;

    #[test]
    fn every_description_fits_its_column() {
        let style = TextStyle::regular(DESCRIPTION_SIZE, LIGHT.foreground);
        for (_, description) in rows() {
            let right_edge = KEY_COLUMN_WIDTH + COLUMN_GAP + style.width(&description);
            assert!(right_edge <= WIDTH, "{description:?} is too long");
        }
    }
}
