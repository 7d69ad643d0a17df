//! What minifb cannot do to a window.

use super::screen::Rect;

/// A desktop may ignore any of these requests, and none is worth an error.
pub(crate) trait WindowControl {
    /// Where the left button was pressed since the last call, in the window's units. minifb only
    /// samples the button, and so misses a tap on a trackpad.
    fn clicks(&mut self) -> Vec<[f32; 2]>;

    /// Whether pixels were lost before the last call of [`Self::clicks`]. Most systems keep them.
    fn was_uncovered(&mut self) -> bool {
        false
    }

    /// Moves and sizes the window's content. Its title bar lies above `area`.
    fn place(&mut self, area: Rect);

    fn keep_on_top(&mut self, is_on_top: bool);

    /// Shows a window that is not kept on top above the others, and leaves the keyboard where it is.
    fn bring_forward(&mut self) {
        self.keep_on_top(true);
        self.keep_on_top(false);
    }
}
