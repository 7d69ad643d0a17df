//! A minifb window, with what minifb cannot do to it.

use minifb::{Window, WindowOptions};

use super::system;
use super::window_control::WindowControl;

pub(crate) struct NativeWindow {
    /// First, so that it is dropped first.
    control: Box<dyn WindowControl>,
    window: Window,
}

impl NativeWindow {
    /// macOS allows this only on the main thread.
    pub fn open(
        title: &str,
        (width, height): (usize, usize),
        options: WindowOptions,
    ) -> minifb::Result<Self> {
        let window = system::with_stdout_redirected(|| Window::new(title, width, height, options))?;
        // SAFETY: the two stay together, and the control is dropped first.
        let control = unsafe { system::window_control(&window) };
        let control = control.ok_or(minifb::Error::WindowCreate(
            "its clicks cannot be heard".into(),
        ))?;
        Ok(Self { control, window })
    }

    pub fn minifb(&mut self) -> &mut Window {
        &mut self.window
    }

    pub fn control(&mut self) -> &mut dyn WindowControl {
        self.control.as_mut()
    }
}
