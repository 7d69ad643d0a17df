//! minifb's window on Windows.

use std::cell::RefCell;
use std::ptr;

use windows_sys::Win32::Foundation::{FALSE, HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::VK_F4;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, DefWindowProcW, HWND_NOTOPMOST, HWND_TOPMOST, SWP_NOACTIVATE, SWP_NOMOVE,
    SWP_NOSIZE, SWP_NOZORDER, SetWindowPos, WM_LBUTTONDOWN, WM_SYSKEYDOWN, WS_OVERLAPPEDWINDOW,
};

use crate::platform::{Rect, WindowControl};

thread_local! {
    static CLICKS: RefCell<Vec<[f32; 2]>> = const { RefCell::new(Vec::new()) };
}

struct Win32Control(HWND);

/// # Safety
/// The result must be dropped before `window`.
pub(in crate::platform) unsafe fn window_control(
    window: &minifb::Window,
) -> Option<Box<dyn WindowControl>> {
    let window = window.get_window_handle();
    // SAFETY: the window is open and belongs to this thread.
    let is_subclassed = unsafe {
        // An input method would give each key a second time, as its own letter.
        ImmAssociateContext(window, ptr::null_mut());
        SetWindowSubclass(window, Some(subclass_proc), 0, 0) != 0
    };
    is_subclassed.then(|| Box::new(Win32Control(window)) as _)
}

/// Sees each message before minifb does.
unsafe extern "system" fn subclass_proc(
    window: HWND,
    message: u32,
    key: WPARAM,
    place: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if message == WM_LBUTTONDOWN {
        CLICKS.with_borrow_mut(|clicks| {
            clicks.push([place as i16, (place >> 16) as i16].map(f32::from))
        });
    }
    // minifb swallows Alt+F4.
    let is_closing = message == WM_SYSKEYDOWN && key == WPARAM::from(VK_F4);
    // SAFETY: the message is passed on as it came.
    unsafe {
        match is_closing {
            true => DefWindowProcW(window, message, key, place),
            false => DefSubclassProc(window, message, key, place),
        }
    }
}

impl WindowControl for Win32Control {
    fn clicks(&mut self) -> Vec<[f32; 2]> {
        CLICKS.take()
    }

    fn place(
        &mut self,
        Rect {
            left,
            top,
            width,
            height,
        }: Rect,
    ) {
        let mut frame = RECT {
            left,
            top,
            right: left + width,
            bottom: top + height,
        };
        // SAFETY: the only pointer is to `frame`.
        unsafe {
            AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, FALSE);
            let RECT {
                left,
                top,
                right,
                bottom,
            } = frame;
            SetWindowPos(
                self.0,
                ptr::null_mut(),
                left,
                top,
                right - left,
                bottom - top,
                SWP_NOZORDER | SWP_NOACTIVATE,
            );
        }
    }

    fn keep_on_top(&mut self, is_on_top: bool) {
        let layer = if is_on_top {
            HWND_TOPMOST
        } else {
            HWND_NOTOPMOST
        };
        // SAFETY: it takes only handles.
        unsafe {
            SetWindowPos(
                self.0,
                layer,
                0,
                0,
                0,
                0,
                SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE,
            )
        };
    }
}
