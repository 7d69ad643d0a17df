//! Owns the X11 clipboard and serves its content.
//!
//! arboard is not used, because it sends the content in a single request, which fails above 16 MB.

use std::collections::HashMap;

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropMode, Property,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::x11::X11Clipboard;
use crate::platform::clipboard::ClipboardError;

/// Content larger than this is sent in chunks. Every X server accepts a request of this size.
const CHUNK_BYTES: usize = 200 << 10;

pub(super) struct SelectionOwner<'a> {
    selection: X11Clipboard,
    formats: Vec<Atom>,
    content: &'a [u8],
    /// The chunked transfers in progress: (requestor, property) to (format, remaining bytes).
    transfers: HashMap<(Window, Atom), (Atom, &'a [u8])>,
}

impl<'a> SelectionOwner<'a> {
    pub fn take_clipboard(formats: &[&str], content: &'a [u8]) -> Result<Self, ClipboardError> {
        let selection = X11Clipboard::connect()?;
        let formats = formats
            .iter()
            .map(|name| selection.atom(name))
            .collect::<Result<_, _>>()?;
        selection
            .connection
            .set_selection_owner(selection.window, selection.atoms.CLIPBOARD, CURRENT_TIME)?
            .check()?;
        Ok(Self {
            selection,
            formats,
            content,
            transfers: HashMap::new(),
        })
    }

    /// Answers requests for the content until something else is copied.
    pub fn serve(mut self) -> Result<(), ClipboardError> {
        loop {
            match self.selection.connection.wait_for_event()? {
                Event::SelectionClear(_) => return Ok(()),
                Event::SelectionRequest(request) => self.reply_to(request)?,
                Event::PropertyNotify(change) if change.state == Property::DELETE => {
                    self.send_chunk(change.window, change.atom)?
                }
                _ => {}
            }
            self.selection.connection.flush()?;
        }
    }

    fn reply_to(&mut self, request: SelectionRequestEvent) -> Result<(), ClipboardError> {
        let SelectionRequestEvent {
            time,
            requestor,
            selection,
            target,
            mut property,
            ..
        } = request;
        let X11Clipboard {
            connection, atoms, ..
        } = &self.selection;
        if target == atoms.TARGETS {
            let targets = [&[atoms.TARGETS], &self.formats[..]].concat();
            connection.change_property32(
                PropMode::REPLACE,
                requestor,
                property,
                AtomEnum::ATOM,
                &targets,
            )?;
        } else if !self.formats.contains(&target) {
            property = x11rb::NONE;
        } else if self.content.len() <= CHUNK_BYTES {
            connection.change_property8(
                PropMode::REPLACE,
                requestor,
                property,
                target,
                self.content,
            )?;
        } else {
            connection.change_window_attributes(
                requestor,
                &ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE),
            )?;
            connection.change_property32(
                PropMode::REPLACE,
                requestor,
                property,
                atoms.INCR,
                &[self.content.len() as u32],
            )?;
            self.transfers
                .insert((requestor, property), (target, self.content));
        }
        let notification = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection.send_event(false, requestor, EventMask::NO_EVENT, notification)?;
        Ok(())
    }

    /// Sends the next chunk of a transfer. An empty chunk marks the end.
    fn send_chunk(&mut self, requestor: Window, property: Atom) -> Result<(), ClipboardError> {
        if let Some((format, rest)) = self.transfers.remove(&(requestor, property)) {
            let (chunk, rest) = rest.split_at(rest.len().min(CHUNK_BYTES));
            self.selection.connection.change_property8(
                PropMode::REPLACE,
                requestor,
                property,
                format,
                chunk,
            )?;
            if !chunk.is_empty() {
                self.transfers.insert((requestor, property), (format, rest));
            }
        }
        Ok(())
    }
}
