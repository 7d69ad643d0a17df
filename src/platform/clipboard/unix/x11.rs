//! The X11 clipboard, read as the ICCCM describes.

use std::time::Instant;

use x11rb::connection::Connection;
use x11rb::errors::{ConnectionError, ReplyError, ReplyOrIdError};
use x11rb::protocol::Event;
use x11rb::protocol::xfixes::{ConnectionExt as _, SelectionEventMask};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt as _, CreateWindowAux, EventMask, GetPropertyReply, Property,
    Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME, NONE};

use super::formats;
use super::timeout::{next_deadline, wait_for_data};
use crate::platform::clipboard::limits::MAX_BYTES;
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};

/// How often a read starts again because something new was copied in the middle of it.
const MAX_RESTARTS: usize = 3;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie { CLIPBOARD, TARGETS, INCR, SNAPDOKU_INBOX, }
}

/// A connection, with a hidden window to which owners send their data.
pub(super) struct X11Clipboard {
    pub connection: RustConnection,
    pub window: Window,
    pub atoms: Atoms,
    /// Whether the owner changed during the present read.
    replaced: bool,
}

impl X11Clipboard {
    pub fn connect() -> Result<Self, ClipboardError> {
        let (connection, screen) = x11rb::connect(None).map_err(|_| ClipboardError::NoDisplay)?;
        let atoms = Atoms::new(&connection)?.reply()?;
        let window = connection.generate_id()?;
        let root = connection.setup().roots[screen].root;
        let events = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        let (depth, class, visual) = (
            COPY_DEPTH_FROM_PARENT,
            WindowClass::INPUT_ONLY,
            COPY_FROM_PARENT,
        );
        connection.create_window(depth, window, root, 0, 0, 1, 1, 0, class, visual, &events)?;

        connection.xfixes_query_version(1, 0)?.reply()?;
        let changes = SelectionEventMask::SET_SELECTION_OWNER
            | SelectionEventMask::SELECTION_WINDOW_DESTROY
            | SelectionEventMask::SELECTION_CLIENT_CLOSE;
        connection
            .xfixes_select_selection_input(window, atoms.CLIPBOARD, changes)?
            .check()?;
        Ok(Self {
            connection,
            window,
            atoms,
            replaced: false,
        })
    }

    pub fn wait_for_change(&self) -> Result<(), ClipboardError> {
        loop {
            if let Event::XfixesSelectionNotify(change) = self.connection.wait_for_event()?
                && change.owner != NONE
            {
                return Ok(());
            }
        }
    }

    pub fn read(mut self, secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
        let mut content = self.read_once(secrets);
        for _ in 0..MAX_RESTARTS {
            if self.replaced {
                // A new window, which the late answers of the old owner cannot reach.
                self = Self::connect()?;
                content = self.read_once(secrets);
            }
        }
        content
    }

    fn read_once(&mut self, secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
        let owner = self.connection.get_selection_owner(self.atoms.CLIPBOARD)?;
        if owner.reply()?.owner == NONE {
            return Err(ClipboardError::Empty);
        }
        let targets = self.fetch(self.atoms.TARGETS)?;
        let targets = targets.as_chunks().0;
        let mut offered = Vec::new();
        for format in formats::known_formats() {
            // An owner that will not list its formats is asked for each.
            if targets.is_empty() || targets.contains(&self.atom(format)?.to_ne_bytes()) {
                offered.push(format);
            }
        }
        if targets.contains(&self.atom(formats::SECRET_FORMAT)?.to_ne_bytes()) {
            offered.push(formats::SECRET_FORMAT);
        }
        formats::fetch_best(&offered, secrets, |format| self.fetch(self.atom(format)?))
    }

    pub fn atom(&self, name: &str) -> Result<Atom, ClipboardError> {
        let request = self.connection.intern_atom(false, name.as_bytes())?;
        Ok(request.reply()?.atom)
    }

    /// The content in the format `target`; no bytes if the owner refuses.
    fn fetch(&mut self, target: Atom) -> Result<Vec<u8>, ClipboardError> {
        let started = Instant::now();
        let (clipboard, property) = (self.atoms.CLIPBOARD, self.atoms.SNAPDOKU_INBOX);
        self.connection.convert_selection(
            self.window,
            clipboard,
            target,
            property,
            CURRENT_TIME,
        )?;
        let refused = self.wait_for(started, |event| match event {
            Event::SelectionNotify(reply) => Some(reply.property == NONE),
            _ => None,
        })?;
        if refused {
            return Ok(Vec::new());
        }
        let first = self.take_property(MAX_BYTES)?;
        if first.type_ != self.atoms.INCR {
            return Ok(first.value);
        }
        let promised_bytes = first.value32().and_then(|mut values| values.next());
        if promised_bytes.is_some_and(|length| length as usize > MAX_BYTES) {
            return Err(ClipboardError::TooLarge);
        }
        self.fetch_chunks(started)
    }

    /// Large content comes in pieces: emptying the inbox asks for the next, and the last is empty.
    fn fetch_chunks(&mut self, started: Instant) -> Result<Vec<u8>, ClipboardError> {
        let mut bytes = Vec::new();
        loop {
            self.wait_for(started, |event| match event {
                Event::PropertyNotify(change) if change.state == Property::NEW_VALUE => Some(()),
                _ => None,
            })?;
            let chunk = self.take_property(MAX_BYTES - bytes.len())?;
            if chunk.value.is_empty() && chunk.type_ != NONE {
                return Ok(bytes);
            }
            bytes.extend(chunk.value);
        }
    }

    fn take_property(&self, max_bytes: usize) -> Result<GetPropertyReply, ClipboardError> {
        let (property, max_words) = (self.atoms.SNAPDOKU_INBOX, (max_bytes / 4) as u32);
        let reply = self
            .connection
            .get_property(true, self.window, property, AtomEnum::ANY, 0, max_words)?
            .reply()?;
        if reply.bytes_after > 0 {
            return Err(ClipboardError::TooLarge);
        }
        Ok(reply)
    }

    /// Sleeps until `pick` takes an event.
    fn wait_for<T>(
        &mut self,
        started: Instant,
        pick: impl Fn(&Event) -> Option<T>,
    ) -> Result<T, ClipboardError> {
        let deadline = next_deadline(started);
        self.connection.flush()?;
        loop {
            match self.connection.poll_for_event()? {
                Some(Event::XfixesSelectionNotify(_)) => {
                    self.replaced = true;
                    return Err(ClipboardError::failed("it keeps changing"));
                }
                Some(event) => {
                    if let Some(picked) = pick(&event) {
                        return Ok(picked);
                    }
                }
                None => wait_for_data(self.connection.stream(), deadline)?,
            }
        }
    }
}

macro_rules! failures {
    ($($error:ty),*) => {$(
        impl From<$error> for ClipboardError {
            fn from(error: $error) -> Self {
                Self::failed(error)
            }
        }
    )*};
}

failures!(ConnectionError, ReplyError, ReplyOrIdError);
