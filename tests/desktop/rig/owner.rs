//! A program that holds the X11 clipboard, and is as slow about it as a test likes.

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

/// Longer content is sent in pieces of this many bytes.
const PIECE_BYTES: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Prompt,
    /// It pauses this long before each piece.
    Slow(Duration),
    /// It lists its formats, and then never answers.
    Stalled,
    /// It never answers at all.
    Silent,
    /// It announces a gigabyte.
    Boastful,
}

pub struct Owner {
    connection: RustConnection,
    offers: Vec<(Atom, Vec<u8>)>,
    pace: Pace,
    /// The transfer under way: who asked, for which bytes, and how many have gone.
    transfer: Option<(SelectionRequestEvent, Vec<u8>, usize)>,
}

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

impl Owner {
    /// Takes the clipboard, and serves it on a thread until it is lost.
    pub fn start(desktop: &Desktop, offers: &[(&str, &[u8])], pace: Pace) {
        let owner = Self::take_clipboard(desktop, offers, pace).unwrap();
        thread::spawn(move || owner.serve());
    }

    fn take_clipboard(desktop: &Desktop, offers: &[(&str, &[u8])], pace: Pace) -> Outcome<Self> {
        let (connection, root) = desktop.connect();
        let mut owner = Self {
            connection,
            offers: Vec::new(),
            pace,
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

    fn atom(&self, name: &str) -> Outcome<Atom> {
        Ok(self
            .connection
            .intern_atom(false, name.as_bytes())?
            .reply()?
            .atom)
    }

    fn serve(mut self) -> Outcome {
        loop {
            match self.connection.wait_for_event()? {
                Event::SelectionClear(_) => return Ok(()),
                Event::SelectionRequest(request) if self.pace != Pace::Silent => {
                    self.answer(request)?
                }
                Event::PropertyNotify(change) if change.state == Property::DELETE => {
                    self.send_piece()?
                }
                _ => {}
            }
            self.connection.flush()?;
        }
    }

    fn answer(&mut self, request: SelectionRequestEvent) -> Outcome {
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
            _ if self.pace == Pace::Stalled => return Ok(()),
            Some((_, content)) if content.len() > PIECE_BYTES || self.pace == Pace::Boastful => {
                let length = if self.pace == Pace::Boastful {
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
        let notice = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor,
            selection: request.selection,
            target,
            property,
        };
        connection.send_event(false, requestor, EventMask::NO_EVENT, notice)?;
        Ok(())
    }

    fn send_piece(&mut self) -> Outcome {
        let Some((request, content, sent)) = self.transfer.take() else {
            return Ok(());
        };
        if let Pace::Slow(pause) = self.pace {
            thread::sleep(pause);
        }
        let end = content.len().min(sent + PIECE_BYTES);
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
