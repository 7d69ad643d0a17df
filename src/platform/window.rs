//! Pairs a minifb window with its [`WindowControl`].

use minifb::{Window, WindowOptions};

use super::system;
use super::window_control::WindowControl;

/// An open window. It owns the control, which therefore cannot outlive it.
pub(crate) struct NativeWindow {
    /// Declared before `window`, so that it is dropped first.
    control: Box<dyn WindowControl>,
    window: Window,
}

impl NativeWindow {
    /// Opens a window. On macOS this must be called on the main thread.
    pub fn open(
        title: &str,
        (width, height): (usize, usize),
        options: WindowOptions,
    ) -> minifb::Result<Self> {
        let window = system::with_stdout_redirected(|| Window::new(title, width, height, options))?;
        // SAFETY: `Self` owns both, and drops the control first.
        let control = unsafe { system::window_control(&window) }
            .map_err(|error| minifb::Error::WindowCreate(error.to_string()))?;
        Ok(Self { control, window })
    }

    pub fn minifb(&mut self) -> &mut Window {
        &mut self.window
    }

    pub fn control(&mut self) -> &mut dyn WindowControl {
        self.control.as_mut()
    }
}
