//! The screen as an input.

use super::item::{ImageOrigin, Item};
use super::name::Input;
use super::problem::Problem;
use super::source::{Source, SourceData};
use crate::platform::{self, Rect, tint, wsl_advice};
use crate::solve::Status;

/// What all the monitors show, or the reason why they cannot be read.
pub(crate) fn screen_source() -> Source {
    let data = match wsl_advice() {
        Some(advice) => SourceData::Missing(Problem::error(advice)),
        None => platform::capture().map_or_else(
            |error| SourceData::Missing(Problem::error(error)),
            SourceData::Monitors,
        ),
    };
    Source::new(Input::Screen(None), data)
}

/// Of the `items` of all the monitors, the sudokus that are not in our own windows. Boards come
/// first. Without any, one item says so.
pub(super) fn merge_monitors(mut items: Vec<Item>) -> Vec<Item> {
    let asides = items
        .iter_mut()
        .flat_map(|item| item.asides.drain(..))
        .collect();
    let (input, elapsed) = (
        Input::Screen(None).into(),
        items.iter().map(|item| item.elapsed).sum(),
    );
    items.retain(|item| item.status() != Status::NoPuzzle && !item.origin().is_some_and(is_ours));
    items.sort_by_key(|item| item.puzzle.is_err());
    if items.is_empty() {
        let problem =
            Problem::no_puzzle("no sudoku was found on the screen; bring the whole grid into view");
        items.push(Item {
            input,
            line: None,
            puzzle: Err(problem),
            elapsed,
            asides: Vec::new(),
        });
    }
    items[0].asides = asides;
    items
}

fn is_ours(origin: &ImageOrigin) -> bool {
    let [near, far] = bounds(origin).map(|corner| corner.map(|pixels| pixels as u32));
    tint::is_on(origin.picture.pixels(), near, far)
}

/// The top left and bottom right of a board, in its picture's pixels.
fn bounds(origin: &ImageOrigin) -> [[f32; 2]; 2] {
    let corners = origin.scan.location.outline();
    let near = corners
        .iter()
        .fold(corners[0], |near, corner| near.inf(corner));
    let far = corners
        .iter()
        .fold(corners[0], |far, corner| far.sup(corner));
    [near.into(), far.into()]
}

/// Where a board was seen on the desktop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub board: Rect,
    pub monitor: Rect,
}

impl Item {
    pub fn sighting(&self) -> Option<Sighting> {
        let (&Input::Screen(Some(monitor)), origin) = (&*self.input, self.origin()?) else {
            return None;
        };
        let units_per_pixel = monitor.width as f32 / origin.picture.pixels().width() as f32;
        let [[left, top], [right, bottom]] =
            bounds(origin).map(|corner| corner.map(|pixels| (pixels * units_per_pixel) as i32));
        let board = Rect {
            left: monitor.left + left,
            top: monitor.top + top,
            width: right - left,
            height: bottom - top,
        };
        Some(Sighting { board, monitor })
    }
}
