//! Where the window goes, so that it is beside a board on the screen and not over it.

use crate::input::Sighting;
use crate::platform::Rect;
use crate::render::{BOARD_WIDTH, WINDOW_SIZE};

/// Room for the title bar and a panel above the window, and between it and the board, as shares of
/// the monitor's shorter side.
const HEADROOM: f32 = 0.065;
const GAP: f32 = 0.015;
/// The window is at most this share of the monitor high, which keeps it clear of a task bar.
const MAX_HEIGHT: f32 = 0.86;
/// The least size at which the window can be used, and the least at which it is a pleasure, against
/// its usual one.
const MIN_SCALE: f32 = 0.45;
const MIN_PREFERRED_SCALE: f32 = 0.8;

/// The area for the window's content. `usual` is its usual size against [`WINDOW_SIZE`].
///
/// Only a board that leaves no room on any side is covered, at one edge.
pub(super) fn beside(Sighting { board, monitor }: Sighting, default_scale: f32) -> Rect {
    let shorter_side = monitor.width.min(monitor.height) as f32;
    let [headroom, gap] = [HEADROOM, GAP].map(|share| (share * shorter_side) as i32);
    let edges = |area: Rect| {
        [
            area.left,
            area.top,
            area.left + area.width,
            area.top + area.height,
        ]
    };
    let ([left, top, right, bottom], [board_left, board_top, board_right, board_bottom]) =
        (edges(monitor), edges(board));
    let strips = [
        [board_right + gap, top + headroom, right, bottom],
        [left, top + headroom, board_left - gap, bottom],
        [left, board_bottom + headroom, right, bottom],
        [left, top + headroom, right, board_top - gap],
    ];
    let wanted = (board.width as f32 / BOARD_WIDTH)
        .max(MIN_PREFERRED_SCALE * default_scale)
        .min(MAX_HEIGHT * monitor.height as f32 / WINDOW_SIZE.1);
    let scale_in = |&[left, top, right, bottom]: &[i32; 4]| {
        wanted
            .min((right - left) as f32 / WINDOW_SIZE.0)
            .min((bottom - top) as f32 / WINDOW_SIZE.1)
    };
    // Of equals the last is taken, and the right is wanted most.
    let strip = strips
        .into_iter()
        .rev()
        .max_by(|a, b| scale_in(a).total_cmp(&scale_in(b)))
        .expect("there are four");
    let scale = scale_in(&strip).max(MIN_SCALE * default_scale);
    let (width, height) = (
        (WINDOW_SIZE.0 * scale) as i32,
        (WINDOW_SIZE.1 * scale) as i32,
    );
    // As near to the board as the strip allows, and on the monitor in any case.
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
        let (wide, upright) = ([1920, 0, 1920, 1080], [-1080, -200, 1080, 1920]);
        for (monitor, board) in [
            (wide, [2600, 300, 468, 468]),
            (wide, [3300, 600, 468, 468]),
            (wide, [2380, 60, 1000, 1000]),
            (upright, [-1060, 0, 1040, 1040]),
            (upright, [-1060, 650, 1040, 1040]),
        ] {
            let (monitor, board) = (rect(monitor), rect(board));
            let window = beside(Sighting { board, monitor }, 1.0);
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
