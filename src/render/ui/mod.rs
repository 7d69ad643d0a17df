//! Draws the user interfaces.
//!
//! `scene` lays out the whole desktop window, including its `buttons` and `key_help`. The web page
//! builds its controls in HTML, so `web_board` draws only the board for it.

mod buttons;
mod key_help;
mod scene;
#[cfg(feature = "web")]
mod web_board;

pub(crate) use buttons::Button;
pub(crate) use scene::{BOARD_WIDTH, RenderedScene, Scene, SceneContent, WINDOW_SIZE};
pub(super) use scene::{GAP, MARGIN, wrap_status};
#[cfg(feature = "web")]
pub(crate) use web_board::{WebBoard, crop};
