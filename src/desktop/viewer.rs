//! What the window holds: pages of puzzles, and the way in which the present one is shown.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use crate::answer::Answer;
use crate::board::{Cell, Position};
use crate::game::{Action, Game, StatusLine, Tone};
use crate::render::{Appearance, Original, Scene, Subject};
use crate::vision::Picture;

/// How many puzzles that the user has written on are kept when new ones arrive.
const MAX_KEPT_PAGES: usize = 4;
/// The most letters of the status that go into the title.
const MAX_TITLE_LETTERS: usize = 80;

/// A command that needs neither the clipboard nor a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Play(Action),
    ToggleOriginal,
    ToggleKeys,
    PreviousPage,
    NextPage,
}

/// One result.
pub(crate) struct Page {
    /// Where it came from.
    pub name: String,
    /// A name for the files that are made from it.
    pub file_stem: OsString,
    /// The time that it took, if that is worth showing.
    pub elapsed: Option<Duration>,
    /// A puzzle, or the words that stand in for one.
    pub content: Result<Puzzle, StatusLine>,
}

impl Page {
    pub fn message(text: String, tone: Tone) -> Self {
        Self {
            name: String::new(),
            file_stem: OsString::new(),
            elapsed: None,
            content: Err(StatusLine { text, tone }),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.content.as_ref().ok()
    }

    fn is_written_on(&self) -> bool {
        self.puzzle()
            .is_some_and(|puzzle| puzzle.game.answer().position != puzzle.as_opened)
    }
}

/// A game, and what is known of the picture that it came from.
pub(crate) struct Puzzle {
    pub game: Game,
    pub appearance: Appearance,
    pub original: Option<Original>,
    as_opened: Position,
    /// The cells in which the user corrected the reading.
    corrected: Vec<Cell>,
}

impl Puzzle {
    pub fn new(game: Game, appearance: Appearance, original: Option<Original>) -> Self {
        Self {
            as_opened: game.answer().position,
            corrected: Vec::new(),
            game,
            appearance,
            original,
        }
    }

    pub fn picture(&self) -> Option<&Arc<Picture>> {
        self.original.as_ref().map(|original| &original.picture)
    }

    /// What the picture shows: the reading with its corrections, but without the moves made since.
    pub fn reading(&self) -> Answer {
        let mut answer = self.game.answer().clone();
        for cell in self.game.shape().cells() {
            if !self.corrected.contains(&cell) && answer.position.givens()[cell].is_none() {
                answer
                    .position
                    .set_entry(cell, self.as_opened.digits()[cell]);
            }
        }
        answer
    }

    fn apply(&mut self, action: Action) {
        let game = &mut self.game;
        let writes =
            matches!(action, Action::Type(_) | Action::Delete) && game.digit_map().is_none();
        let corrected = game
            .selected()
            .filter(|&cell| writes && game.corrects(cell));
        self.corrected.extend(corrected);
        game.apply(action);
    }
}

pub(crate) struct Viewer {
    /// Never empty.
    pages: Vec<Page>,
    current: usize,
    on_original: bool,
    keys_shown: bool,
    /// Stands in for the status until the next command.
    remark: Option<StatusLine>,
    revision: u64,
}

impl Viewer {
    /// Without any pages, it says what to do.
    pub fn new(mut pages: Vec<Page>) -> Self {
        if pages.is_empty() {
            let words = "Copy a screenshot of a sudoku, and it appears here.";
            pages.push(Page::message(words.to_owned(), Tone::Plain));
        }
        Self {
            pages,
            current: 0,
            on_original: false,
            keys_shown: false,
            remark: None,
            revision: 0,
        }
    }

    /// Shows `pages`, if there are any. Of the old ones, only the user's work stays, before them.
    pub fn turn_to(&mut self, pages: Vec<Page>) {
        if pages.is_empty() {
            return;
        }
        self.pages.retain(Page::is_written_on);
        self.pages
            .drain(..self.pages.len().saturating_sub(MAX_KEPT_PAGES));
        self.current = self.pages.len();
        self.pages.extend(pages);
        self.clear();
    }

    pub fn remark(&mut self, text: impl Into<String>, tone: Tone) {
        self.clear();
        let text = text.into();
        self.remark = Some(StatusLine { text, tone });
    }

    pub fn obey(&mut self, command: View) {
        let keys_were_shown = self.keys_shown;
        self.clear();
        match (command, &mut self.pages[self.current].content) {
            (View::Play(action), Ok(puzzle)) => puzzle.apply(action),
            (View::ToggleKeys, _) => self.keys_shown = !keys_were_shown,
            (View::ToggleOriginal, Ok(Puzzle { original: None, .. })) => {
                self.remark(
                    "There is no picture of this puzzle to draw on.",
                    Tone::Plain,
                );
            }
            (View::ToggleOriginal, _) => self.on_original = !self.on_original,
            (View::PreviousPage, _) => self.current = self.current.saturating_sub(1),
            (View::NextPage, _) => self.current = (self.current + 1).min(self.pages.len() - 1),
            (View::Play(_), Err(_)) => {}
        }
    }

    /// Puts away what was shown only for the moment.
    fn clear(&mut self) {
        self.keys_shown = false;
        self.remark = None;
        self.revision += 1;
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.pages.iter().filter_map(Page::puzzle)
    }

    /// A number that changes whenever the scene may have.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// With the status in it, the verdict shows in the task bar and reaches a screen reader.
    pub(super) fn title(&self) -> String {
        let status = self.status().text;
        let letters = status.chars().filter(|letter| !letter.is_control());
        format!(
            "snapdoku - {}",
            letters.take(MAX_TITLE_LETTERS).collect::<String>()
        )
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let puzzle = self.page().puzzle();
        let subject = match puzzle {
            _ if self.keys_shown => Subject::Keys,
            Some(puzzle) => Subject::Board {
                game: &puzzle.game,
                original: puzzle.original.as_ref(),
                on_original: self.on_original,
            },
            None => Subject::Message,
        };
        Scene {
            subject,
            appearance: puzzle.map_or(Appearance::PLAIN, |puzzle| puzzle.appearance),
            status: self.status(),
            small_print: self.small_print(),
        }
    }

    fn status(&self) -> StatusLine {
        match (&self.remark, &self.page().content) {
            (Some(words), _) | (None, Err(words)) => words.clone(),
            (None, Ok(puzzle)) => puzzle.game.status(),
        }
    }

    fn small_print(&self) -> String {
        let (page, count) = (self.page(), self.pages.len());
        let name = (!page.name.is_empty()).then(|| page.name.clone());
        let time = page
            .elapsed
            .map(|time| format!("{} ms", time.as_millis().max(1)));
        let place = (count > 1).then(|| format!("{} of {count}", self.current + 1));
        let parts: Vec<_> = [name, time, place].into_iter().flatten().collect();
        parts.join("  ·  ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Digit, Shape};

    fn page(name: &str) -> Page {
        let clues = Board::from_line(Shape::BOX_2X2, "12..3..2.1.3..21").unwrap();
        let game = Game::answered(Answer::of(clues.into()));
        Page {
            name: name.to_owned(),
            file_stem: name.into(),
            elapsed: None,
            content: Ok(Puzzle::new(game, Appearance::PLAIN, None)),
        }
    }

    fn write(viewer: &mut Viewer, cell: Cell, digit: u8) {
        viewer.obey(View::Play(Action::Select(cell)));
        viewer.obey(View::Play(Action::Type(Digit::new(digit).unwrap())));
    }

    #[test]
    fn paging_stops_at_both_ends() {
        let mut viewer = Viewer::new(vec![page("a"), page("b")]);
        viewer.obey(View::PreviousPage);
        assert_eq!(viewer.small_print(), "a  ·  1 of 2");
        viewer.obey(View::NextPage);
        viewer.obey(View::NextPage);
        assert_eq!(viewer.small_print(), "b  ·  2 of 2");
    }

    #[test]
    fn a_new_puzzle_replaces_all_but_the_users_work() {
        let mut viewer = Viewer::new(vec![page("worked"), page("untouched")]);
        write(&mut viewer, Cell::new(0, 2), 3);
        viewer.turn_to(vec![page("new")]);
        assert_eq!(viewer.small_print(), "new  ·  2 of 2");
        viewer.obey(View::PreviousPage);
        assert_eq!(viewer.page().name, "worked");
    }

    #[test]
    fn the_reading_has_corrections_but_not_moves() {
        let mut viewer = Viewer::new(vec![page("a")]);
        write(&mut viewer, Cell::new(0, 2), 3);
        viewer.obey(View::Play(Action::Fill));
        let puzzle = viewer.puzzles().next().unwrap();
        assert!(puzzle.game.answer().position.digits().is_full());
        let reading = puzzle.reading().position;
        assert_eq!(reading.digits().to_string(), "123.3..2.1.3..21");
    }
}
