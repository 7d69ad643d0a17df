//! The window's event loop, and the requests that need the clipboard, the screen or a file.

use std::path;
use std::sync::Arc;

use super::native::{Window, WindowError};
use super::page::OpenPuzzle;
use super::pages::{Mode, Pages};
use super::request::WindowRequest;
use super::state::{ViewChange, WindowState};
use crate::board::{Digit, Shape};
use crate::files::{os_message, printable};
use crate::input::{Diagnostic, Loader, Source, clipboard_sources, screen_source};
use crate::messages::tr;
use crate::platform::clipboard;
use crate::regress::{Case, save_case};
use crate::session::{Action, Tone};
use crate::solve::Status;
use crate::text;

/// The folder that the S key saves test cases in, unless `--save-case` names another.
const CASE_FOLDER: &str = "snapdoku-cases";

/// An open window and its contents.
///
/// Methods that fail with a `String` return a message for the status line.
pub(crate) struct App<'a> {
    state: WindowState,
    window: Window,
    mode: Mode,
    /// Whether this window was the last to write to the clipboard.
    has_copied: bool,
    /// Reads puzzles from the clipboard and the screen.
    loader: &'a Loader,
}

impl<'a> App<'a> {
    /// Opens the window. With `overlay`, puzzles are initially drawn on their source images.
    pub fn open(pages: Pages, loader: &'a Loader, overlay: bool) -> Result<Self, WindowError> {
        let mode = pages.mode();
        let mut state = WindowState::new(pages.into_vec());
        if overlay {
            state.handle(ViewChange::ToggleImage);
        }
        state.is_on_top = state.page().screen_location.is_some();
        Ok(Self {
            window: Window::open(&state)?,
            state,
            mode,
            has_copied: false,
            loader,
        })
    }

    /// Handles input until the user closes the window.
    pub fn run(mut self) -> Result<(), WindowError> {
        while self.step()? {}
        Ok(())
    }

    /// Runs one turn of the event loop. Returns `false` once the user has closed the window.
    pub fn step(&mut self) -> Result<bool, WindowError> {
        self.window.update(&self.state)?;
        while let Some(request) = self.window.next_request(&self.state)? {
            let result = match request {
                WindowRequest::Close => return Ok(false),
                WindowRequest::Copy => self.copy(),
                WindowRequest::Paste => self.read(|| clipboard_sources(self.loader)),
                WindowRequest::ReadScreen => self.read_screen(),
                WindowRequest::View(ViewChange::Play(Action::Type(size)))
                    if self.state.offers_new_game() =>
                {
                    self.start_game(size)
                }
                WindowRequest::Save => self.save(),
                WindowRequest::View(change) => {
                    self.state.handle(change);
                    Ok(())
                }
            };
            if let Err(message) = result {
                self.state.show_notice(message, Tone::Bad);
            }
        }
        Ok(true)
    }

    /// Shows newly arrived `pages`, if there are any.
    pub fn show_pages(&mut self, pages: Pages) {
        let digits = |puzzle: &OpenPuzzle| {
            puzzle
                .game
                .answer()
                .certain_part()
                .map(|position| *position.digits())
        };
        // `watch` also sees the text that Ctrl+C copied, which must not replace the game.
        let current = self.state.page().puzzle().map(digits);
        let is_own_copy = self.has_copied && pages.puzzles().map(digits).eq(current);
        self.has_copied = false;
        if !is_own_copy {
            self.state.show_pages(pages.into_vec());
        }
    }

    pub fn bring_forward(&mut self) {
        self.window.bring_forward();
    }

    /// Copies the position as text, without its solution.
    fn copy(&mut self) -> Result<(), String> {
        let puzzle = self
            .state
            .page()
            .puzzle()
            .ok_or_else(|| tr!("window-copy-no-puzzle"))?;
        let position = puzzle
            .game
            .answer()
            .certain_part()
            .ok_or_else(|| tr!("window-copy-unconfirmed"))?;
        clipboard::write_text(text::clipboard_text(&position))
            .map_err(|error| error.to_string())?;
        self.has_copied = true;
        self.state.show_notice(tr!("window-copied"), Tone::Good);
        Ok(())
    }

    /// Starts a game with `size` rows. A digit that is not a board size does nothing.
    fn start_game(&mut self, size: Digit) -> Result<(), String> {
        let mut pages = Pages::new(Mode::Play);
        if let Some(shape) = Shape::of_size(size.get().into()).next() {
            pages
                .add_generated(shape, None)
                .map_err(|error| error.to_string())?;
        }
        self.show_pages(pages);
        Ok(())
    }

    fn read_screen(&mut self) -> Result<(), String> {
        self.read(|| vec![screen_source()])?;
        if let Some(screen_location) = self.state.page().screen_location {
            self.state.is_on_top = true;
            self.window.move_beside(screen_location);
        }
        Ok(())
    }

    /// Reads and shows the puzzles in `sources`. If there are none, the current page stays.
    fn read(&mut self, sources: impl FnOnce() -> Vec<Source>) -> Result<(), String> {
        let mut pages = Pages::new(self.mode);
        let mut result = Ok(());
        let record_error = |diagnostic: &Diagnostic| {
            if diagnostic.is_error() {
                result = Err(diagnostic.to_string());
            }
        };
        match pages.read(self.loader, sources(), record_error) {
            Some(item) => return Err(item.message().unwrap_or_default()),
            None => self.show_pages(pages),
        }
        result
    }

    /// Saves the current image as a test case, with the corrected reading of each board in it.
    fn save(&mut self) -> Result<(), String> {
        let page = self.state.page();
        let image = page
            .puzzle()
            .and_then(OpenPuzzle::image)
            .ok_or_else(|| tr!("window-save-no-image"))?;
        let is_in_image = |puzzle: &&OpenPuzzle| {
            puzzle
                .image()
                .is_some_and(|other| Arc::ptr_eq(other, image))
        };
        let puzzles = self.state.puzzles().filter(is_in_image);
        let readings: Vec<_> = puzzles.map(OpenPuzzle::reading).collect();
        let case = Case::new(
            readings
                .iter()
                .map(|answer| (Status::of(&answer.verdict), Some(answer))),
        );
        let folder = self
            .loader
            .debug_output()
            .case_folder
            .as_deref()
            .unwrap_or(CASE_FOLDER.as_ref());
        let path = save_case(folder, &page.file_stem, image, &case).map_err(|error| {
            let (folder, cause) = (printable(folder), os_message(&error));
            tr!("window-save-failed", folder, cause)
        })?;
        // Someone who started snapdoku with a hotkey does not know the working directory.
        let path = path::absolute(&path).unwrap_or(path);
        self.state
            .show_notice(tr!("window-saved", path = printable(&path)), Tone::Good);
        Ok(())
    }
}
