//! The desktop on Windows.

mod capture;
mod window;

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE, GetDpiForSystem, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{GetSystemMetrics, SM_CYSCREEN};

pub(crate) use capture::capture;
pub(super) use window::window_control;

use crate::platform::ScreenMetrics;

/// The dots per inch at which a point is a pixel.
const BASE_DPI: f32 = 96.0;

pub(super) fn prepare() {
    // SAFETY: it takes a constant. Without it, Windows would scale and blur the window and the capture.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE) };
}

/// Whether it is worth trying to open a window.
pub(crate) fn has_display() -> bool {
    true
}

/// Whether a person or a program reads what is printed. A double click or a hotkey gives the
/// process a console of its own, which closes with it.
pub(crate) fn has_reader() -> bool {
    let mut process_ids = [0; 2];
    // SAFETY: the buffer is as long as stated.
    let count =
        unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), process_ids.len() as u32) };
    let stderr = io::stderr();
    let is_redirected = !stderr.is_terminal() && !stderr.as_raw_handle().is_null();
    count > 1 || is_redirected
}

pub(crate) fn screen_metrics() -> ScreenMetrics {
    // SAFETY: these take no pointers.
    let (dpi, height) = unsafe { (GetDpiForSystem(), GetSystemMetrics(SM_CYSCREEN)) };
    ScreenMetrics {
        density: (dpi as f32 / BASE_DPI).max(1.0),
        height: (height > 0).then_some(height as f32),
        ..ScreenMetrics::UNSCALED
    }
}

/// Here minifb prints only when it fails altogether.
pub(super) fn with_stdout_redirected<T>(open: impl FnOnce() -> T) -> T {
    open()
}
