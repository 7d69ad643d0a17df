//! An X11 clipboard owner that can be made slow or unresponsive.

use std::error::Error;
use std::thread;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropMode, Property,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::Desktop;

/// Content larger than this is sent in chunks.
const CHUNK_BYTES: usize = 1 << 18;

/// How the owner responds to requests.
#[derive(Clone, Copy, PartialEq)]
pub enum Behaviour {
    Normal,
    /// Pauses for this long before each chunk.
    Slow(Duration),
    /// Lists its formats, but never sends the content.
    Stalled,
    /// Ignores every request.
    Silent,
    /// Announces 1 GiB of content.
    Oversized,
}

pub struct ClipboardOwner {
    connection: RustConnection,
    offers: Vec<(Atom, Vec<u8>)>,
    behaviour: Behaviour,
    /// The chunked transfer in progress: the request, the content, and the number of bytes sent.
    transfer: Option<(SelectionRequestEvent, Vec<u8>, usize)>,
}

type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

impl ClipboardOwner {
    /// Takes the clipboard, and serves `offers` from a thread until another owner replaces it.
    pub fn start(desktop: &Desktop, offers: &[(&str, &[u8])], behaviour: Behaviour) {
        let owner = Self::take_clipboard(desktop, offers, behaviour).unwrap();
        thread::spawn(move || owner.serve());
    }

    fn take_clipboard(
        desktop: &Desktop,
        offers: &[(&str, &[u8])],
        behaviour: Behaviour,
    ) -> Result<Self> {
        let (connection, root) = desktop.connect();
        let mut owner = Self {
            connection,
            offers: Vec::new(),
            behaviour,
            transfer: None,
        };
        for &(format, content) in offers {
            owner.offers.push((owner.atom(format)?, content.to_vec()));
        }
        let (window, class) = (owner.connection.generate_id()?, WindowClass::INPUT_ONLY);
        owner.connection.create_window(
            0,
            window,
            root,
            0,
            0,
            1,
            1,
            0,
            class,
            0,
            &Default::default(),
        )?;
        let clipboard = owner.atom("CLIPBOARD")?;
        owner
            .connection
            .set_selection_owner(window, clipboard, CURRENT_TIME)?
            .check()?;
        Ok(owner)
    }

    fn atom(&self, name: &str) -> Result<Atom> {
        Ok(self
            .connection
            .intern_atom(false, name.as_bytes())?
            .reply()?
            .atom)
    }

    fn serve(mut self) -> Result {
        loop {
            match self.connection.wait_for_event()? {
                Event::SelectionClear(_) => return Ok(()),
                Event::SelectionRequest(request) if self.behaviour != Behaviour::Silent => {
                    self.reply_to(request)?
                }
                Event::PropertyNotify(change) if change.state == Property::DELETE => {
                    self.send_chunk()?
                }
                _ => {}
            }
            self.connection.flush()?;
        }
    }

    fn reply_to(&mut self, request: SelectionRequestEvent) -> Result {
        let SelectionRequestEvent {
            requestor,
            target,
            mut property,
            ..
        } = request;
        let (connection, mode) = (&self.connection, PropMode::REPLACE);
        match self.offers.iter().find(|offer| offer.0 == target) {
            _ if target == self.atom("TARGETS")? => {
                let formats: Vec<_> = self.offers.iter().map(|offer| offer.0).collect();
                connection.change_property32(
                    mode,
                    requestor,
                    property,
                    AtomEnum::ATOM,
                    &formats,
                )?;
            }
            _ if self.behaviour == Behaviour::Stalled => return Ok(()),
            Some((_, content))
                if content.len() > CHUNK_BYTES || self.behaviour == Behaviour::Oversized =>
            {
                let length = if self.behaviour == Behaviour::Oversized {
                    1 << 30
                } else {
                    content.len() as u32
                };
                let events =
                    ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
                connection.change_window_attributes(requestor, &events)?;
                connection.change_property32(
                    mode,
                    requestor,
                    property,
                    self.atom("INCR")?,
                    &[length],
                )?;
                self.transfer = Some((request, content.clone(), 0));
            }
            Some((_, content)) => {
                connection.change_property8(mode, requestor, property, target, content)?;
            }
            None => property = NONE,
        }
        let notification = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor,
            selection: request.selection,
            target,
            property,
        };
        connection.send_event(false, requestor, EventMask::NO_EVENT, notification)?;
        Ok(())
    }

    fn send_chunk(&mut self) -> Result {
        let Some((request, content, sent)) = self.transfer.take() else {
            return Ok(());
        };
        if let Behaviour::Slow(pause) = self.behaviour {
            thread::sleep(pause);
        }
        let end = content.len().min(sent + CHUNK_BYTES);
        let SelectionRequestEvent {
            requestor,
            target,
            property,
            ..
        } = request;
        self.connection.change_property8(
            PropMode::REPLACE,
            requestor,
            property,
            target,
            &content[sent..end],
        )?;
        self.transfer = (end > sent).then_some((request, content, end));
        Ok(())
    }
}
