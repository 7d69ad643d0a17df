//! Implements [`WindowControl`] with Win32.

use std::cell::RefCell;
use std::{io, ptr};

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

/// Creates the control for `window`.
///
/// # Safety
/// The result must be dropped before `window`.
pub(in crate::platform) unsafe fn window_control(
    window: &minifb::Window,
) -> io::Result<Box<dyn WindowControl>> {
    let window = window.get_window_handle();
    // SAFETY: the window is open and belongs to this thread.
    let is_subclassed = unsafe {
        // Disable the input method, which would deliver each key a second time as a character.
        ImmAssociateContext(window, ptr::null_mut());
        SetWindowSubclass(window, Some(subclass_proc), 0, 0) != 0
    };
    if !is_subclassed {
        return Err(io::Error::last_os_error());
    }
    Ok(Box::new(Win32Control(window)))
}

/// Intercepts each window message before minifb sees it.
unsafe extern "system" fn subclass_proc(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if message == WM_LBUTTONDOWN {
        let position = [lparam as i16, (lparam >> 16) as i16].map(f32::from);
        CLICKS.with_borrow_mut(|clicks| clicks.push(position));
    }
    // minifb swallows Alt+F4, so send that straight to the default handler.
    let is_closing = message == WM_SYSKEYDOWN && wparam == WPARAM::from(VK_F4);
    // SAFETY: the message is forwarded unchanged.
    unsafe {
        if is_closing {
            DefWindowProcW(window, message, wparam, lparam)
        } else {
            DefSubclassProc(window, message, wparam, lparam)
        }
    }
}

impl WindowControl for Win32Control {
    fn take_clicks(&mut self) -> Vec<[f32; 2]> {
        CLICKS.take()
    }

    fn set_bounds(&mut self, area: Rect) {
        let mut frame = RECT {
            left: area.left,
            top: area.top,
            right: area.left + area.width,
            bottom: area.top + area.height,
        };
        // SAFETY: `frame` is valid for the call, and the other pointers are handles.
        unsafe {
            AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, FALSE);
            SetWindowPos(
                self.0,
                ptr::null_mut(),
                frame.left,
                frame.top,
                frame.right - frame.left,
                frame.bottom - frame.top,
                SWP_NOZORDER | SWP_NOACTIVATE,
            );
        }
    }

    fn keep_on_top(&mut self, is_on_top: bool) {
        let insert_after = if is_on_top {
            HWND_TOPMOST
        } else {
            HWND_NOTOPMOST
        };
        // SAFETY: the function takes no pointers other than handles.
        unsafe {
            SetWindowPos(
                self.0,
                insert_after,
                0,
                0,
                0,
                0,
                SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE,
            )
        };
    }
}
