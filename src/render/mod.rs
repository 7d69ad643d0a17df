//! Draws games in software, so that the window, the web page and saved files all look the same.
//!
//! Each layer uses only those before it: `paint` draws shapes and text, `theme` has the colours,
//! `board` draws one game, `ui` adds the status line and buttons, and `export` makes files.

mod board;
mod export;
mod paint;
#[cfg(test)]
mod tests;
mod theme;
mod ui;

pub(crate) use board::{Appearance, SourceImage, draw_on_image};
pub(crate) use export::{
    Exercise, MAX_BOARDS_PER_IMAGE, MAX_PER_PAGE, MontageItem, Paper, Worksheet, draw_montage,
    draw_worksheet, encode_png,
};
pub(crate) use paint::set_font_fallback;
pub(crate) use ui::{BOARD_WIDTH, Button, RenderedScene, Scene, SceneContent, WINDOW_SIZE};
#[cfg(feature = "web")]
pub(crate) use ui::{WebBoard, crop};
