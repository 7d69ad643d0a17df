//! The window operations that minifb lacks. Each system implements them.

use super::screen::Rect;

/// Mouse clicks, position and stacking order of a window.
///
/// The requests are best effort: the desktop may ignore them, and failures are not reported.
pub(crate) trait WindowControl {
    /// The positions of the left clicks since the last call, in window units. minifb only polls the
    /// button's state, so it misses a quick tap on a trackpad.
    fn take_clicks(&mut self) -> Vec<[f32; 2]>;

    /// Whether the window was exposed and needs repainting, as of the last call to
    /// [`Self::take_clicks`]. Only X11 discards the contents of a covered window.
    fn take_exposed(&mut self) -> bool {
        false
    }

    /// Moves and resizes the window so that its content fills `area`. The title bar is outside it.
    fn set_bounds(&mut self, area: Rect);

    fn keep_on_top(&mut self, is_on_top: bool);

    /// Raises the window above the others without taking the keyboard focus. Do not call this on a
    /// window that is always on top.
    fn bring_forward(&mut self) {
        self.keep_on_top(true);
        self.keep_on_top(false);
    }
}
