//! Reads the X11 clipboard, following the ICCCM's protocol for selections.
//!
//! The reader asks the owner to convert the selection to a format (a *target*), and the owner
//! writes the result to a property of the reader's window. Large content arrives in chunks, which
//! the ICCCM calls an `INCR` transfer.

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

/// How many times a read restarts because something new was copied during it.
const MAX_RESTARTS: usize = 3;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie { CLIPBOARD, TARGETS, INCR, SNAPDOKU_INBOX, }
}

/// A connection to the X server, and a hidden window that receives the owner's data.
pub(super) struct X11Clipboard {
    pub connection: RustConnection,
    pub window: Window,
    pub atoms: Atoms,
    /// Whether the owner changed during the current read.
    owner_changed: bool,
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
            owner_changed: false,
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
            if self.owner_changed {
                // Use a new window, so that late replies from the old owner cannot reach us.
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
        let (targets, _) = targets.as_chunks();
        let mut offered = Vec::new();
        for format in formats::known_formats() {
            // If the owner does not list its formats, try them all.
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

    /// Fetches the content in the format `target`. Returns no bytes if the owner refuses.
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
        let announced_length = first.value32().and_then(|mut values| values.next());
        if announced_length.is_some_and(|length| length as usize > MAX_BYTES) {
            return Err(ClipboardError::TooLarge);
        }
        self.fetch_chunks(started)
    }

    /// Receives an `INCR` transfer. Deleting the property requests the next chunk, and an empty
    /// chunk marks the end.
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

    /// Reads and deletes the property that the owner writes to.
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

    /// Blocks until `filter` returns `Some` for an event, as part of a transfer that began at
    /// `started`.
    fn wait_for<T>(
        &mut self,
        started: Instant,
        filter: impl Fn(&Event) -> Option<T>,
    ) -> Result<T, ClipboardError> {
        let deadline = next_deadline(started);
        self.connection.flush()?;
        loop {
            match self.connection.poll_for_event()? {
                Some(Event::XfixesSelectionNotify(_)) => {
                    self.owner_changed = true;
                    return Err(ClipboardError::KeepsChanging);
                }
                Some(event) => {
                    if let Some(value) = filter(&event) {
                        return Ok(value);
                    }
                }
                None => wait_for_data(self.connection.stream(), deadline)?,
            }
        }
    }
}

macro_rules! impl_from_x11_errors {
    ($($error:ty),*) => {$(
        impl From<$error> for ClipboardError {
            fn from(_: $error) -> Self {
                Self::DisplayServer
            }
        }
    )*};
}

impl_from_x11_errors!(ConnectionError, ReplyError, ReplyOrIdError);
