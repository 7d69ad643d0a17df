//! Positions the window beside a board on the screen, without covering it.

use crate::input::ScreenLocation;
use crate::platform::Rect;
use crate::render::{BOARD_WIDTH, WINDOW_SIZE};

/// The space above the window for its title bar and a desktop panel, as a fraction of the
/// monitor's shorter side.
const HEADROOM: f32 = 0.065;
/// The space between the window and the board, in the same unit.
const GAP: f32 = 0.015;
/// The maximum height of the window, as a fraction of the monitor's. This leaves room for a task bar.
const MAX_HEIGHT: f32 = 0.86;
/// The smallest usable window, as a fraction of the default size.
const MIN_SCALE: f32 = 0.45;
/// The smallest window to use when there is space, as a fraction of the default size.
const MIN_PREFERRED_SCALE: f32 = 0.8;

/// Returns the area for the window's content. `default_scale` is the window's default size, as a
/// multiple of [`WINDOW_SIZE`].
///
/// If no side has enough space, the window overlaps one edge of the board.
pub(super) fn bounds_beside(
    ScreenLocation { board, monitor }: ScreenLocation,
    default_scale: f32,
) -> Rect {
    let shorter_side = monitor.width.min(monitor.height) as f32;
    let [headroom, gap] = [HEADROOM, GAP].map(|fraction| (fraction * shorter_side) as i32);
    let edges = |area: Rect| {
        [
            area.left,
            area.top,
            area.left + area.width,
            area.top + area.height,
        ]
    };
    let [left, top, right, bottom] = edges(monitor);
    let [board_left, board_top, board_right, board_bottom] = edges(board);
    // The free strips around the board, in order of preference: right, left, below, above.
    let strips = [
        [board_right + gap, top + headroom, right, bottom],
        [left, top + headroom, board_left - gap, bottom],
        [left, board_bottom + headroom, right, bottom],
        [left, top + headroom, right, board_top - gap],
    ];
    let preferred_scale = (board.width as f32 / BOARD_WIDTH)
        .max(MIN_PREFERRED_SCALE * default_scale)
        .min(MAX_HEIGHT * monitor.height as f32 / WINDOW_SIZE.1);
    let scale_in = |&[left, top, right, bottom]: &[i32; 4]| {
        preferred_scale
            .min((right - left) as f32 / WINDOW_SIZE.0)
            .min((bottom - top) as f32 / WINDOW_SIZE.1)
    };
    // `max_by` returns the last of equal items, so reversing makes earlier strips win ties.
    let strip = strips
        .into_iter()
        .rev()
        .max_by(|a, b| scale_in(a).total_cmp(&scale_in(b)))
        .expect("there are four strips");
    let scale = scale_in(&strip).max(MIN_SCALE * default_scale);
    let (width, height) = (
        (WINDOW_SIZE.0 * scale) as i32,
        (WINDOW_SIZE.1 * scale) as i32,
    );
    // As close to the board as the strip allows, and always on the monitor.
    Rect {
        left: board_left.max(strip[0]).min(strip[2] - width).max(left),
        top: (board_top - gap)
            .min(strip[3] - height)
            .max(strip[1])
            .min(bottom - height),
        width,
        height,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect([left, top, width, height]: [i32; 4]) -> Rect {
        Rect {
            left,
            top,
            width,
            height,
        }
    }

    fn overlap(a: Rect, b: Rect) -> i32 {
        let width = (a.left + a.width).min(b.left + b.width) - a.left.max(b.left);
        let height = (a.top + a.height).min(b.top + b.height) - a.top.max(b.top);
        width.max(0) * height.max(0)
    }

    #[test]
    fn the_window_is_on_the_monitor_and_clear_of_the_board() {
        let (landscape, portrait) = ([1920, 0, 1920, 1080], [-1080, -200, 1080, 1920]);
        for (monitor, board) in [
            (landscape, [2600, 300, 468, 468]),
            (landscape, [3300, 600, 468, 468]),
            (landscape, [2380, 60, 1000, 1000]),
            (portrait, [-1060, 0, 1040, 1040]),
            (portrait, [-1060, 650, 1040, 1040]),
        ] {
            let (monitor, board) = (rect(monitor), rect(board));
            let window = bounds_beside(ScreenLocation { board, monitor }, 1.0);
            assert_eq!(overlap(window, board), 0, "{window:?}");
            assert_eq!(
                overlap(window, monitor),
                window.width * window.height,
                "{window:?}"
            );
            assert!(board.width > 468 || window.width == 528, "{window:?}");
        }
    }
}
