//! The screen and the window on Windows.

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

/// The DPI at 100% scaling.
const BASE_DPI: f32 = 96.0;

pub(super) fn init() {
    // Without this, Windows would scale and blur both the window and the screen capture.
    // SAFETY: the argument is a predefined constant.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE) };
}

/// Whether there is likely to be a desktop on which a window can open.
pub(crate) fn has_display() -> bool {
    true
}

/// Whether anyone can see what the process prints. After a double click or a hotkey nobody can: the
/// process gets a console of its own, which closes when it exits.
pub(crate) fn is_output_visible() -> bool {
    let mut process_ids = [0; 2];
    // SAFETY: the length matches the buffer.
    let processes_on_console =
        unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), process_ids.len() as u32) };
    let stderr = io::stderr();
    let is_redirected = !stderr.is_terminal() && !stderr.as_raw_handle().is_null();
    processes_on_console > 1 || is_redirected
}

pub(crate) fn screen_metrics() -> ScreenMetrics {
    // SAFETY: these functions take no pointers.
    let (dpi, height) = unsafe { (GetDpiForSystem(), GetSystemMetrics(SM_CYSCREEN)) };
    ScreenMetrics {
        density: (dpi as f32 / BASE_DPI).max(1.0),
        height: (height > 0).then_some(height as f32),
        ..ScreenMetrics::UNSCALED
    }
}

/// No redirection is needed here, because minifb prints only when it cannot open the window.
pub(super) fn with_stdout_redirected<T>(open: impl FnOnce() -> T) -> T {
    open()
}
