//! An open window, and those of its keys that reach the clipboard or the disk.

use super::pages::{MAX_PAGES, Mode, Pages, sentence};
use super::paste::clipboard_sources;
use crate::cli::args::Options;
use crate::cli::exit::Failure;
use crate::cli::reader::Reader;
use crate::desktop::{Command, Page, Viewer, Window, WindowError};
use crate::game::Tone;

/// Shows `pages` until the window is closed.
pub(super) fn show(pages: Vec<Page>, mode: Mode, options: &Options) -> Result<(), WindowError> {
    let mut session = Session::open(pages, mode, options)?;
    while session.step()? {}
    Ok(())
}

pub(super) struct Session<'a> {
    pub viewer: Viewer,
    window: Window,
    mode: Mode,
    options: &'a Options,
}

impl<'a> Session<'a> {
    pub fn open(pages: Vec<Page>, mode: Mode, options: &'a Options) -> Result<Self, WindowError> {
        let viewer = Viewer::new(pages);
        Ok(Self {
            window: Window::open(&viewer)?,
            viewer,
            mode,
            options,
        })
    }

    /// Attends to the user for a moment. Returns whether the window is still wanted.
    pub fn step(&mut self) -> Result<bool, WindowError> {
        for command in self.window.update(&self.viewer)? {
            let outcome = match command {
                Command::Close => return Ok(false),
                Command::Paste => self.paste(),
                Command::Save => self.save(),
                Command::View(command) => {
                    self.viewer.obey(command);
                    Ok(())
                }
            };
            if let Err(Failure::Message(message)) = outcome {
                self.viewer.remark(sentence(&message), Tone::Bad);
            }
        }
        Ok(true)
    }

    /// A clipboard without a puzzle leaves the board where it is.
    fn paste(&mut self) -> Result<(), Failure> {
        let reader = Reader::new(self.options)?;
        let mut pages = Pages::new(self.mode);
        let mut first_message = None;
        let items = clipboard_sources()
            .into_iter()
            .flat_map(|source| reader.items(source));
        for item in items.take(MAX_PAGES) {
            first_message = first_message.or_else(|| item.message());
            pages.add(&item);
        }
        match first_message {
            Some(message) if !pages.has_puzzle() => return Err(Failure::Message(message)),
            _ => self.viewer.turn_to(pages.into_vec()),
        }
        Ok(())
    }

    fn save(&mut self) -> Result<(), Failure> {
        Err(Failure::new("cases cannot be saved yet"))
    }
}
