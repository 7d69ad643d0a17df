//! Implements [`WindowControl`] on X11, through a second connection to the X server.

use std::error::Error;
use std::mem;

use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ButtonIndex, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, CreateWindowAux, EventMask, Gravity, PropMode, StackMode, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::platform::{Rect, WindowControl};

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_RESTACK_WINDOW, _NET_WM_STATE, _NET_WM_STATE_ABOVE, }
}

pub(super) struct X11Control {
    connection: RustConnection,
    root: Window,
    window: Window,
    atoms: Atoms,
    is_exposed: bool,
}

impl X11Control {
    pub fn new(window: Window) -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = x11rb::connect(None)?;
        // Only one client can receive a window's button presses, and minifb already does. So cover
        // the window with an invisible child of our own.
        let child = connection.generate_id()?;
        let side = i16::MAX as u16;
        let events = CreateWindowAux::new().event_mask(EventMask::BUTTON_PRESS);
        connection.create_window(
            0,
            child,
            window,
            0,
            0,
            side,
            side,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &events,
        )?;
        connection.map_window(child)?;
        let exposure = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection.change_window_attributes(window, &exposure)?;
        // Docks use the window class to find the launcher's icon.
        connection.change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            b"snapdoku\0snapdoku\0",
        )?;
        // With static gravity, positions refer to the content and not to the window manager's
        // frame.
        WmSizeHints {
            win_gravity: Some(Gravity::STATIC),
            ..WmSizeHints::new()
        }
        .set_normal_hints(&connection, window)?;
        let atoms = Atoms::new(&connection)?.reply()?;
        let root = connection.setup().roots[screen].root;
        Ok(Self {
            connection,
            root,
            window,
            atoms,
            is_exposed: false,
        })
    }

    fn send_to_window_manager(&self, request: Atom, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.window, request, data);
        let window_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let _ = self
            .connection
            .send_event(false, self.root, window_manager, message);
        let _ = self.connection.flush();
    }
}

impl WindowControl for X11Control {
    fn take_clicks(&mut self) -> Vec<[f32; 2]> {
        let mut clicks = Vec::new();
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                Event::ButtonPress(press) if press.detail == u8::from(ButtonIndex::M1) => {
                    clicks.push([press.event_x, press.event_y].map(f32::from));
                }
                Event::Expose(_) => self.is_exposed = true,
                _ => {}
            }
        }
        clicks
    }

    fn take_exposed(&mut self) -> bool {
        mem::take(&mut self.is_exposed)
    }

    fn set_bounds(&mut self, area: Rect) {
        let change = ConfigureWindowAux::new()
            .x(area.left)
            .y(area.top)
            .width(area.width as u32)
            .height(area.height as u32);
        let _ = self.connection.configure_window(self.window, &change);
        let _ = self.connection.flush();
    }

    fn keep_on_top(&mut self, is_on_top: bool) {
        const SOURCE_APPLICATION: u32 = 1;
        let data = [
            is_on_top.into(),
            self.atoms._NET_WM_STATE_ABOVE,
            0,
            SOURCE_APPLICATION,
            0,
        ];
        self.send_to_window_manager(self.atoms._NET_WM_STATE, data);
    }

    /// Sends the request as a pager, because window managers refuse it from the window's own
    /// program.
    fn bring_forward(&mut self) {
        const SOURCE_PAGER: u32 = 2;
        let data = [SOURCE_PAGER, x11rb::NONE, StackMode::ABOVE.into(), 0, 0];
        self.send_to_window_manager(self.atoms._NET_RESTACK_WINDOW, data);
    }
}
