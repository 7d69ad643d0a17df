//! Implements [`WindowControl`] on Wayland.
//!
//! Wayland has no protocol for positioning a window or keeping it on top. Those requests go through
//! `swaymsg`, and do nothing on other compositors.

use std::error::Error;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, mem, thread};

use raw_window_handle::WaylandDisplayHandle;
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::{self, ButtonState, WlPointer};
use wayland_client::protocol::{wl_registry::WlRegistry, wl_seat::WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum, delegate_noop};

use crate::platform::{Rect, WindowControl};

/// `BTN_LEFT` in Linux's input event codes.
const LEFT_BUTTON: u32 = 0x110;
/// sway learns of a window shortly after its first frame, so a command may need a few attempts.
const MAX_ATTEMPTS: usize = 10;
const RETRY_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct WaylandControl {
    queue: EventQueue<PointerState>,
    pointer: PointerState,
}

#[derive(Default)]
struct PointerState {
    position: [f32; 2],
    clicks: Vec<[f32; 2]>,
}

impl WaylandControl {
    /// Shares minifb's connection, because pointer events go only to the client that owns the
    /// window.
    ///
    /// # Safety
    /// The result must be dropped before the window that `display` belongs to.
    pub unsafe fn new(display: WaylandDisplayHandle) -> Result<Self, Box<dyn Error>> {
        // SAFETY: the caller keeps the display open.
        let backend = unsafe { Backend::from_foreign_display(display.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection)?;
        let seat: WlSeat = globals.bind(&queue.handle(), 1..=1, ())?;
        seat.get_pointer(&queue.handle(), ());
        connection.flush()?;
        Ok(Self {
            queue,
            pointer: PointerState::default(),
        })
    }
}

impl WindowControl for WaylandControl {
    fn take_clicks(&mut self) -> Vec<[f32; 2]> {
        // minifb has already read the events from the socket.
        let _ = self.queue.dispatch_pending(&mut self.pointer);
        mem::take(&mut self.pointer.clicks)
    }

    fn set_bounds(&mut self, area: Rect) {
        let Rect {
            left,
            top,
            width,
            height,
        } = area;
        run_swaymsg(&format!(
            "floating enable, resize set {width} px {height} px, move absolute position {left} px {top} px"
        ));
    }

    fn keep_on_top(&mut self, is_on_top: bool) {
        run_swaymsg(if is_on_top {
            "floating enable"
        } else {
            "floating disable"
        });
    }

    /// Does nothing, because a tiled window is never covered.
    fn bring_forward(&mut self) {}
}

fn run_swaymsg(commands: &str) {
    if env::var_os("SWAYSOCK").is_none() {
        return;
    }
    let mut swaymsg = Command::new("swaymsg");
    swaymsg
        .arg("--")
        .arg(format!("[pid={}] {commands}", process::id()));
    for _ in 0..MAX_ATTEMPTS {
        match swaymsg.output() {
            Ok(output) if !output.status.success() => thread::sleep(RETRY_INTERVAL),
            _ => break,
        }
    }
}

impl Dispatch<WlPointer, ()> for PointerState {
    fn event(
        pointer: &mut Self,
        _: &WlPointer,
        event: wl_pointer::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        use wl_pointer::Event::{Button, Enter, Motion};
        match event {
            Enter {
                surface_x,
                surface_y,
                ..
            }
            | Motion {
                surface_x,
                surface_y,
                ..
            } => pointer.position = [surface_x as f32, surface_y as f32],
            Button {
                button: LEFT_BUTTON,
                state: WEnum::Value(ButtonState::Pressed),
                ..
            } => pointer.clicks.push(pointer.position),
            _ => {}
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for PointerState {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: <WlRegistry as Proxy>::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(PointerState: ignore WlSeat);
