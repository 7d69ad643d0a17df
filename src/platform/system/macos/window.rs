//! minifb's window on macOS.

use std::cell::RefCell;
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
    /// From the bottom left, as AppKit counts.
    clicks: Rc<RefCell<Vec<NSPoint>>>,
}

/// # Safety
/// The result must be dropped before `window`.
pub(in crate::platform) unsafe fn window_control(
    window: &minifb::Window,
) -> Option<Box<dyn WindowControl>> {
    // SAFETY: minifb's handle is its `NSWindow`, which is open.
    let window: Retained<NSWindow> =
        unsafe { Retained::retain(window.get_window_handle().cast()) }?;
    let (clicks, number) = (Rc::<RefCell<Vec<_>>>::default(), window.windowNumber());
    let recorded = Rc::clone(&clicks);
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit lends the event for this call.
        let press = unsafe { event.as_ref() };
        if press.windowNumber() == number {
            recorded.borrow_mut().push(press.locationInWindow());
        }
        event.as_ptr()
    });
    // SAFETY: the block returns the event that it was given.
    let monitor = unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::LeftMouseDown, &handler)
    }?;
    Some(Box::new(AppKitControl {
        window,
        monitor,
        clicks,
    }))
}

/// Turns a rectangle between AppKit's way up and ours.
pub(super) fn flip_y(area: NSRect, main_thread: MainThreadMarker) -> NSRect {
    let primary = NSScreen::screens(main_thread).firstObject();
    let top = primary.map_or(0.0, |screen| screen.frame().size.height);
    NSRect::new(
        NSPoint::new(area.origin.x, top - area.origin.y - area.size.height),
        area.size,
    )
}

impl WindowControl for AppKitControl {
    fn clicks(&mut self) -> Vec<[f32; 2]> {
        let height = self
            .window
            .contentRectForFrameRect(self.window.frame())
            .size
            .height;
        let place = |click: NSPoint| [click.x as f32, (height - click.y) as f32];
        self.clicks.take().into_iter().map(place).collect()
    }

    fn place(&mut self, area: Rect) {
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
        // SAFETY: this is the monitor that `control` added, and it is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}
