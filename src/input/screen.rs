//! Reads the screen, and works out where on the desktop each board is.

use super::error::InputError;
use super::item::{ImageOrigin, Item};
use super::name::InputName;
use super::source::{Source, SourceData};
use crate::platform::{self, Rect, tint, wsl_advice};
use crate::solve::Status;

/// Where a board is on the desktop, in desktop coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScreenLocation {
    pub board: Rect,
    pub monitor: Rect,
}

/// Captures every monitor. If that fails, the source holds the error.
pub(crate) fn screen_source() -> Source {
    let data = if wsl_advice().is_some() {
        SourceData::Error(InputError::ScreenUnderWsl)
    } else {
        match platform::capture() {
            Ok(monitors) => SourceData::Monitors(monitors),
            Err(error) => SourceData::Error(InputError::Capture(error)),
        }
    };
    Source::new(InputName::Screen(None), data)
}

/// Combines the items of all monitors, boards first. Empty monitors and boards in snapdoku's own
/// windows are dropped. If nothing is left, one item says so.
pub(super) fn merge_monitors(mut items: Vec<Item>) -> Vec<Item> {
    let diagnostics = items
        .iter_mut()
        .flat_map(|item| item.diagnostics.drain(..))
        .collect();
    let elapsed = items.iter().map(|item| item.elapsed).sum();
    items.retain(|item| {
        item.status() != Status::NoPuzzle && !item.origin().is_some_and(is_in_own_window)
    });
    items.sort_by_key(|item| item.puzzle.is_err());
    if items.is_empty() {
        items.push(Item {
            input: InputName::Screen(None).into(),
            line: None,
            puzzle: Err(InputError::NoSudokuOnScreen),
            elapsed,
            diagnostics: Vec::new(),
        });
    }
    items[0].diagnostics = diagnostics;
    items
}

impl Item {
    /// Returns `None` unless the item is a board that was read from the screen.
    pub fn screen_location(&self) -> Option<ScreenLocation> {
        let InputName::Screen(Some(monitor)) = *self.input else {
            return None;
        };
        let origin = self.origin()?;
        // On a high-density monitor, a desktop unit covers more than one pixel.
        let units_per_pixel = monitor.width as f32 / origin.picture.pixels().width() as f32;
        let [[left, top], [right, bottom]] = bounding_box(origin)
            .map(|corner| corner.map(|pixels| (pixels * units_per_pixel) as i32));
        let board = Rect {
            left: monitor.left + left,
            top: monitor.top + top,
            width: right - left,
            height: bottom - top,
        };
        Some(ScreenLocation { board, monitor })
    }
}

fn is_in_own_window(origin: &ImageOrigin) -> bool {
    let [min, max] = bounding_box(origin).map(|corner| corner.map(|pixels| pixels as u32));
    tint::is_present(origin.picture.pixels(), min, max)
}

/// The top-left and bottom-right corners of a board, in image pixels.
fn bounding_box(origin: &ImageOrigin) -> [[f32; 2]; 2] {
    let corners = origin.scan.location.outline();
    let min = corners.iter().fold(corners[0], |min, next| min.inf(next));
    let max = corners.iter().fold(corners[0], |max, next| max.sup(next));
    [min.into(), max.into()]
}
