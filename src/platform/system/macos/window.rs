//! Implements [`WindowControl`] with AppKit.

use std::cell::RefCell;
use std::io;
use std::ptr::NonNull;
use std::rc::Rc;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_app_kit::{
    NSEvent, NSEventMask, NSFloatingWindowLevel, NSNormalWindowLevel, NSScreen, NSWindow,
};
use objc2_foundation::{NSPoint, NSRect, NSSize};

use crate::platform::{Rect, WindowControl};

struct AppKitControl {
    window: Retained<NSWindow>,
    monitor: Retained<AnyObject>,
    /// In AppKit's coordinates, whose origin is at the bottom left.
    clicks: Rc<RefCell<Vec<NSPoint>>>,
}

/// Creates the control for `window`.
///
/// # Safety
/// The result must be dropped before `window`.
pub(in crate::platform) unsafe fn window_control(
    window: &minifb::Window,
) -> io::Result<Box<dyn WindowControl>> {
    // SAFETY: minifb's handle is its `NSWindow`, which is open.
    let window: Retained<NSWindow> = unsafe { Retained::retain(window.get_window_handle().cast()) }
        .ok_or(io::ErrorKind::NotFound)?;
    let window_number = window.windowNumber();
    let clicks = Rc::new(RefCell::new(Vec::new()));
    let recorded = Rc::clone(&clicks);
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during this call.
        let press = unsafe { event.as_ref() };
        if press.windowNumber() == window_number {
            recorded.borrow_mut().push(press.locationInWindow());
        }
        event.as_ptr()
    });
    // SAFETY: the block returns the event that it was given.
    let monitor = unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::LeftMouseDown, &handler)
    }
    .ok_or(io::ErrorKind::Unsupported)?;
    Ok(Box::new(AppKitControl {
        window,
        monitor,
        clicks,
    }))
}

/// Converts `area` between AppKit's bottom-left origin and our top-left one, in either direction.
pub(super) fn flip_y(area: NSRect, main_thread: MainThreadMarker) -> NSRect {
    let primary = NSScreen::screens(main_thread).firstObject();
    let top = primary.map_or(0.0, |screen| screen.frame().size.height);
    NSRect::new(
        NSPoint::new(area.origin.x, top - area.origin.y - area.size.height),
        area.size,
    )
}

impl WindowControl for AppKitControl {
    fn take_clicks(&mut self) -> Vec<[f32; 2]> {
        let height = self
            .window
            .contentRectForFrameRect(self.window.frame())
            .size
            .height;
        let from_top_left = |click: NSPoint| [click.x as f32, (height - click.y) as f32];
        self.clicks.take().into_iter().map(from_top_left).collect()
    }

    fn set_bounds(&mut self, area: Rect) {
        let content = NSRect::new(
            NSPoint::new(area.left.into(), area.top.into()),
            NSSize::new(area.width.into(), area.height.into()),
        );
        let frame = self
            .window
            .frameRectForContentRect(flip_y(content, self.window.mtm()));
        self.window.setFrame_display(frame, true);
    }

    fn keep_on_top(&mut self, is_on_top: bool) {
        self.window.setLevel(if is_on_top {
            NSFloatingWindowLevel
        } else {
            NSNormalWindowLevel
        });
    }

    fn bring_forward(&mut self) {
        self.window.orderFrontRegardless();
    }
}

impl Drop for AppKitControl {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that `window_control` added, and it is removed only once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}
