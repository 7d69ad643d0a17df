//! Holding the X11 clipboard. arboard sends its content as one piece, which fails beyond 16 MB.

use std::collections::HashMap;
use std::error::Error;

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropMode, Property,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::x11::X11Clipboard;

/// Longer content is sent in pieces of this many bytes, which every server takes in one request.
const CHUNK_BYTES: usize = 200 << 10;

pub(super) struct SelectionOwner<'a> {
    selection: X11Clipboard,
    formats: Vec<Atom>,
    content: &'a [u8],
    /// For each property that is being filled in pieces: the format, and what is still to go.
    transfers: HashMap<(Window, Atom), (Atom, &'a [u8])>,
}

impl<'a> SelectionOwner<'a> {
    pub fn take_clipboard(formats: &[&str], content: &'a [u8]) -> Result<Self, Box<dyn Error>> {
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

    /// Returns when something else is copied.
    pub fn serve(mut self) -> Result<(), Box<dyn Error>> {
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

    fn reply_to(&mut self, request: SelectionRequestEvent) -> Result<(), Box<dyn Error>> {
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
            let listed = [&[atoms.TARGETS], &self.formats[..]].concat();
            connection.change_property32(
                PropMode::REPLACE,
                requestor,
                property,
                AtomEnum::ATOM,
                &listed,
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
        let notice = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection.send_event(false, requestor, EventMask::NO_EVENT, notice)?;
        Ok(())
    }

    /// The last piece is empty.
    fn send_chunk(&mut self, requestor: Window, property: Atom) -> Result<(), Box<dyn Error>> {
        if let Some((format, rest)) = self.transfers.remove(&(requestor, property)) {
            let (chunk, rest) = rest.split_at(rest.len().min(CHUNK_BYTES));
            self.selection.connection.change_property8(
                PropMode::REPLACE,
                requestor,
                property,
                format,
                chunk,
            )?;
            self.transfers
                .extend((!chunk.is_empty()).then_some(((requestor, property), (format, rest))));
        }
        Ok(())
    }
}
