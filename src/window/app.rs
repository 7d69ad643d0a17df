//! An open window, and those of its requests that reach beyond it.

use std::path;
use std::sync::Arc;

use super::native::{Window, WindowError};
use super::page::OpenPuzzle;
use super::pages::{Mode, Pages};
use super::request::WindowRequest;
use super::state::{ViewChange, WindowState};
use crate::board::{Digit, Shape};
use crate::english::sentence;
use crate::files::{os_message, printable};
use crate::input::{Diagnostic, Loader, Source, clipboard_sources, screen_source};
use crate::platform::clipboard;
use crate::regress::{Case, save_case};
use crate::session::{Action, Tone};
use crate::solve::Status;
use crate::text;

/// Where S saves, unless `--save-case` names a folder.
const CASE_FOLDER: &str = "snapdoku-cases";

pub(crate) struct Session<'a> {
    state: WindowState,
    window: Window,
    mode: Mode,
    /// Whether the clipboard was last filled from here.
    has_copied: bool,
    /// For what is pasted.
    reader: &'a Loader,
}

impl<'a> Session<'a> {
    /// With `overlay`, each puzzle is at first drawn on its own picture.
    pub fn open(pages: Pages, reader: &'a Loader, overlay: bool) -> Result<Self, WindowError> {
        let mode = pages.mode();
        let mut state = WindowState::new(pages.into_vec());
        if overlay {
            state.handle(ViewChange::ToggleImage);
        }
        state.is_on_top = state.page().sighting.is_some();
        Ok(Self {
            window: Window::open(&state)?,
            state,
            mode,
            has_copied: false,
            reader,
        })
    }

    /// Attends to the user until they close the window.
    pub fn run(mut self) -> Result<(), WindowError> {
        while self.step()? {}
        Ok(())
    }

    /// Attends to the user for a moment. Returns whether the window is still wanted.
    pub fn step(&mut self) -> Result<bool, WindowError> {
        self.window.update(&self.state)?;
        while let Some(request) = self.window.next_request(&self.state)? {
            let outcome = match request {
                WindowRequest::Close => return Ok(false),
                WindowRequest::Copy => self.copy(),
                WindowRequest::Paste => self.read(|| clipboard_sources(self.reader)),
                WindowRequest::ReadRenderedScene => self.read_screen(),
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
            if let Err(message) = outcome {
                self.state.show_notice(sentence(&message), Tone::Bad);
            }
        }
        Ok(true)
    }

    /// Shows `pages`, if there are any.
    pub fn turn_to(&mut self, pages: Pages) {
        let digits = |puzzle: &OpenPuzzle| {
            puzzle
                .game
                .answer()
                .certain_part()
                .map(|position| *position.digits())
        };
        // `watch` sees what Ctrl+C copies, which is no new puzzle.
        let present = self.state.page().puzzle().map(digits);
        let is_own = self.has_copied && pages.puzzles().map(digits).eq(present);
        self.has_copied = false;
        if !is_own {
            self.state.show_pages(pages.into_vec());
        }
    }

    /// Copies the position as text, and never its solution.
    fn copy(&mut self) -> Result<(), String> {
        let puzzle = self
            .state
            .page()
            .puzzle()
            .ok_or("there is no puzzle to copy")?;
        let position = (puzzle.game.answer().certain_part())
            .ok_or("the reading is in doubt; settle that first, and then it can be copied")?;
        clipboard::write_text(text::copied(&position)).map_err(|error| error.to_string())?;
        self.has_copied = true;
        self.state
            .show_notice("Copied the position as text.", Tone::Good);
        Ok(())
    }

    pub fn bring_forward(&mut self) {
        self.window.bring_forward();
    }

    fn start_game(&mut self, size: Digit) -> Result<(), String> {
        let mut pages = Pages::new(Mode::Play);
        if let Some(shape) = Shape::of_size(size.get().into()).next() {
            pages
                .add_fresh(shape, None)
                .map_err(|error| error.to_string())?;
        }
        self.turn_to(pages);
        Ok(())
    }

    fn read_screen(&mut self) -> Result<(), String> {
        self.read(|| vec![screen_source()])?;
        if let Some(sighting) = self.state.page().sighting {
            self.state.is_on_top = true;
            self.window.move_beside(sighting);
        }
        Ok(())
    }

    /// Sources without a puzzle leave the board where it is.
    fn read(&mut self, sources: impl FnOnce() -> Vec<Source>) -> Result<(), String> {
        let mut pages = Pages::new(self.mode);
        let mut outcome = Ok(());
        let keep_failure = |diagnostic: &Diagnostic| {
            if diagnostic.is_error() {
                outcome = Err(diagnostic.to_string());
            }
        };
        match pages.read(self.reader, sources(), keep_failure) {
            Some(refused) => return Err(refused.message().unwrap_or_default()),
            None => self.turn_to(pages),
        }
        outcome
    }

    /// Saves the present picture, with the corrected reading of each board in it.
    fn save(&mut self) -> Result<(), String> {
        let page = self.state.page();
        let picture = (page.puzzle().and_then(OpenPuzzle::picture))
            .ok_or("a case needs a picture of a board, and this has none")?;
        let readings: Vec<_> = (self.state.puzzles())
            .filter(|puzzle| {
                puzzle
                    .picture()
                    .is_some_and(|other| Arc::ptr_eq(other, picture))
            })
            .map(OpenPuzzle::reading)
            .collect();
        let case = Case::new(
            readings
                .iter()
                .map(|answer| (Status::of(&answer.verdict), Some(answer))),
        );
        let folder = self
            .reader
            .debug_output()
            .cases
            .as_deref()
            .unwrap_or(CASE_FOLDER.as_ref());
        let path = save_case(folder, &page.file_stem, picture, &case).map_err(|error| {
            let (folder, cause) = (printable(folder), os_message(&error));
            format!("cannot save a case in {folder} ({cause}); choose a folder with --save-case")
        })?;
        // After a hotkey, the user does not know which folder is the current one.
        let path = path::absolute(&path).unwrap_or(path);
        self.state
            .show_notice(format!("Saved as {}", printable(&path)), Tone::Good);
        Ok(())
    }
}
