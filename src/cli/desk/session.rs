//! An open window, and those of its keys that reach the clipboard or the disk.

use std::path;
use std::sync::Arc;

use super::pages::{Mode, Pages, sentence};
use super::paste::clipboard_sources;
use crate::cli::args::Options;
use crate::cli::exit::{Failure, cause};
use crate::cli::reader::Reader;
use crate::cli::source::printable;
use crate::desktop::{Command, Page, Puzzle, View, Viewer, Window, WindowError};
use crate::game::Tone;
use crate::regress::{Case, save_case};
use crate::status::Status;

/// Where S saves, unless `--save-case` names a folder.
const CASE_FOLDER: &str = "snapdoku-cases";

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
        let mut viewer = Viewer::new(pages);
        if options.overlay {
            viewer.obey(View::ToggleOriginal);
        }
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
        match pages.read(&reader, clipboard_sources()) {
            Some(refused) => return Err(Failure::new(refused.message().unwrap_or_default())),
            None => self.viewer.turn_to(pages.into_vec()),
        }
        Ok(())
    }

    /// Saves the present picture, with the corrected reading of each board in it.
    fn save(&mut self) -> Result<(), Failure> {
        let page = self.viewer.page();
        let picture = (page.puzzle().and_then(Puzzle::picture))
            .ok_or_else(|| Failure::new("a case needs a picture of a board, and this has none"))?;
        let readings: Vec<_> = (self.viewer.puzzles())
            .filter(|puzzle| {
                puzzle
                    .picture()
                    .is_some_and(|other| Arc::ptr_eq(other, picture))
            })
            .map(Puzzle::reading)
            .collect();
        let case = Case::new(
            readings
                .iter()
                .map(|answer| (Status::of(&answer.verdict), Some(answer))),
        );
        let folder = self
            .options
            .save_case
            .as_deref()
            .unwrap_or(CASE_FOLDER.as_ref());
        let path = save_case(folder, &page.file_stem, picture, &case).map_err(|error| {
            let (folder, cause) = (printable(folder), cause(&error));
            Failure::new(format!(
                "cannot save a case in {folder} ({cause}); choose a folder with --save-case"
            ))
        })?;
        // After a hotkey, the user does not know which folder is the current one.
        let path = path::absolute(&path).unwrap_or(path);
        self.viewer
            .remark(format!("Saved as {}", printable(&path)), Tone::Good);
        Ok(())
    }
}
