//! What the window holds: pages of puzzles, and the way in which the present one is shown.

use super::buttons;
use super::page::{OpenPuzzle, Page};
use crate::render::{Appearance, Button, Scene, SceneContent};
use crate::session::{Action, StatusLine, Tone};

/// How many puzzles that the user has written on are kept when new ones arrive.
const MAX_KEPT_PAGES: usize = 4;
/// The most letters of the status that go into the title.
const MAX_TITLE_CHARS: usize = 80;

/// A request that needs neither the clipboard nor a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ViewChange {
    Play(Action),
    ToggleImage,
    ToggleKeys,
    ToggleNewGame,
    ToggleOnTop,
    PreviousPage,
    NextPage,
}

/// What is shown in place of the page until the next request.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Menu {
    Keys,
    NewGame,
}

pub(super) struct WindowState {
    /// Never empty.
    pages: Vec<Page>,
    current: usize,
    on_image: bool,
    menu: Option<Menu>,
    pub is_on_top: bool,
    /// Stands in for the status until the next request.
    notice: Option<StatusLine>,
    revision: u64,
}

impl WindowState {
    /// Without any pages, it says what to do.
    pub fn new(mut pages: Vec<Page>) -> Self {
        if pages.is_empty() {
            let words = "Copy a screenshot of a sudoku, and it appears here.";
            pages.push(Page::message(words.to_owned(), Tone::Plain));
        }
        Self {
            pages,
            current: 0,
            on_image: false,
            menu: None,
            is_on_top: false,
            notice: None,
            revision: 0,
        }
    }

    /// Shows `pages`, if there are any. Of the old ones, only the user's work stays, before them.
    pub fn show_pages(&mut self, pages: Vec<Page>) {
        if pages.is_empty() {
            return;
        }
        self.pages.retain(Page::is_edited);
        self.pages
            .drain(..self.pages.len().saturating_sub(MAX_KEPT_PAGES));
        self.current = self.pages.len();
        self.pages.extend(pages);
        self.dismiss_overlays();
    }

    pub fn show_notice(&mut self, text: impl Into<String>, tone: Tone) {
        self.dismiss_overlays();
        let text = text.into();
        self.notice = Some(StatusLine { text, tone });
    }

    pub fn handle(&mut self, change: ViewChange) {
        let earlier = self.menu;
        let toggled = |menu| Some(menu).filter(|_| earlier != Some(menu));
        self.dismiss_overlays();
        match (change, &mut self.pages[self.current].content) {
            (ViewChange::Play(action), Ok(puzzle)) => puzzle.apply(action),
            (ViewChange::ToggleKeys, _) => self.menu = toggled(Menu::Keys),
            (ViewChange::ToggleNewGame, _) => self.menu = toggled(Menu::NewGame),
            (ViewChange::ToggleOnTop, _) => self.is_on_top = !self.is_on_top,
            (ViewChange::ToggleImage, Ok(OpenPuzzle { original: None, .. })) => {
                self.show_notice(
                    "There is no picture of this puzzle to draw on.",
                    Tone::Plain,
                );
            }
            (ViewChange::ToggleImage, _) => self.on_image = !self.on_image,
            (ViewChange::PreviousPage, _) => self.current = self.current.saturating_sub(1),
            (ViewChange::NextPage, _) => {
                self.current = (self.current + 1).min(self.pages.len() - 1)
            }
            (ViewChange::Play(_), Err(_)) => {}
        }
    }

    /// Puts away what was shown only for the moment.
    fn dismiss_overlays(&mut self) {
        self.menu = None;
        self.notice = None;
        self.revision += 1;
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &OpenPuzzle> {
        self.pages.iter().filter_map(Page::puzzle)
    }

    /// A number that changes whenever the scene may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// With the status in it, the verdict shows in the task bar and reaches a screen reader.
    pub fn title(&self) -> String {
        let status = self.status().text;
        let characters = status.chars().filter(|character| !character.is_control());
        format!(
            "snapdoku - {}",
            characters.take(MAX_TITLE_CHARS).collect::<String>()
        )
    }

    pub fn scene(&self) -> Scene<'_> {
        let puzzle = self.page().puzzle();
        let content = match puzzle {
            _ if self.menu == Some(Menu::Keys) => SceneContent::Keys,
            _ if self.offers_new_game() => SceneContent::Message,
            Some(puzzle) => SceneContent::Board {
                game: &puzzle.game,
                original: puzzle.original.as_ref(),
                on_image: self.on_image,
            },
            None => SceneContent::Message,
        };
        Scene {
            content,
            appearance: puzzle.map_or(Appearance::PLAIN, |puzzle| puzzle.appearance),
            status: self.status(),
            buttons: self.buttons(),
            footer: self.footer(),
        }
    }

    /// Whether a digit would choose the size of a new game.
    pub fn offers_new_game(&self) -> bool {
        self.menu
            .map_or(self.page().puzzle().is_none(), |menu| menu == Menu::NewGame)
    }

    fn buttons(&self) -> Vec<Vec<Button>> {
        let mut last_row = buttons::source_row();
        let mut rows = match (self.menu, self.page().puzzle()) {
            (Some(Menu::Keys), _) => return vec![vec![Button::new("Back", "?")]],
            (Some(Menu::NewGame), _) => {
                return vec![
                    buttons::size_row(),
                    vec![buttons::new_game().with_label("Back")],
                ];
            }
            (None, None) => vec![buttons::size_row()],
            (None, Some(puzzle)) => {
                last_row.push(buttons::new_game());
                last_row.extend(
                    puzzle
                        .picture()
                        .map(|_| Button::new("Picture", "Tab").active(self.on_image)),
                );
                buttons::game_rows(puzzle).into()
            }
        };
        if self.pages.len() > 1 {
            last_row.push(Button::new("Previous", "PgUp").enabled(self.current > 0));
            last_row.push(Button::new("Next", "PgDn").enabled(self.current + 1 < self.pages.len()));
        }
        last_row.extend([
            Button::new("On top", "T").active(self.is_on_top),
            Button::new("More", "?"),
        ]);
        rows.push(last_row);
        rows
    }

    fn status(&self) -> StatusLine {
        match (&self.notice, &self.page().content) {
            _ if self.menu == Some(Menu::NewGame) => StatusLine {
                text: "Choose the size of the new game.".into(),
                tone: Tone::Plain,
            },
            (Some(words), _) | (None, Err(words)) => words.clone(),
            (None, Ok(puzzle)) => puzzle.game.status(),
        }
    }

    fn footer(&self) -> String {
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
    use crate::board::{Board, Cell, Digit, Shape};
    use crate::session::Game;
    use crate::solve::Answer;
    use crate::window::request::WindowRequest;

    fn page(name: &str) -> Page {
        let clues = Board::from_line(Shape::BOX_2X2, "12..3..2.1.3..21").unwrap();
        let game = Game::answered(Answer::of(clues.into()));
        Page {
            name: name.to_owned(),
            file_stem: name.into(),
            elapsed: None,
            sighting: None,
            content: Ok(OpenPuzzle::new(game, Appearance::PLAIN, None)),
        }
    }

    fn write(state: &mut WindowState, cell: Cell, digit: u8) {
        state.handle(ViewChange::Play(Action::Select(cell)));
        state.handle(ViewChange::Play(Action::Type(Digit::new(digit).unwrap())));
    }

    #[test]
    fn every_button_makes_a_request() {
        let mut state = WindowState::new(vec![page("a"), Page::message(String::new(), Tone::Bad)]);
        for change in [
            ViewChange::ToggleKeys,
            ViewChange::ToggleNewGame,
            ViewChange::PreviousPage,
            ViewChange::NextPage,
        ] {
            state.handle(change);
            for button in state.buttons().concat() {
                assert!(
                    WindowRequest::from_key_name(button.key).is_some(),
                    "{button:?}"
                );
            }
        }
    }

    #[test]
    fn paging_stops_at_both_ends() {
        let mut state = WindowState::new(vec![page("a"), page("b")]);
        state.handle(ViewChange::PreviousPage);
        assert_eq!(state.footer(), "a  ·  1 of 2");
        state.handle(ViewChange::NextPage);
        state.handle(ViewChange::NextPage);
        assert_eq!(state.footer(), "b  ·  2 of 2");
    }

    #[test]
    fn a_new_puzzle_replaces_all_but_the_users_work() {
        let mut state = WindowState::new(vec![page("worked"), page("untouched")]);
        write(&mut state, Cell::new(0, 2), 3);
        state.show_pages(vec![page("new")]);
        assert_eq!(state.footer(), "new  ·  2 of 2");
        state.handle(ViewChange::PreviousPage);
        assert_eq!(state.page().name, "worked");
    }

    #[test]
    fn the_reading_has_corrections_but_not_moves() {
        let mut state = WindowState::new(vec![page("a")]);
        write(&mut state, Cell::new(0, 2), 3);
        state.handle(ViewChange::Play(Action::Fill));
        let puzzle = state.puzzles().next().unwrap();
        assert!(puzzle.game.answer().position.digits().is_full());
        let reading = puzzle.reading().position;
        assert_eq!(reading.digits().to_string(), "123.3..2.1.3..21");
    }
}
