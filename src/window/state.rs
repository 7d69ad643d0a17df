//! The window's state: its pages, the current one, and how that is shown. No I/O happens here.

use super::buttons;
use super::page::{OpenPuzzle, Page};
use crate::messages::tr;
use crate::render::{Appearance, Button, Scene, SceneContent};
use crate::session::{Action, NEW_KEY, PASTE_KEY, StatusLine, Tone};

/// The maximum number of edited puzzles that are kept when new ones arrive.
const MAX_KEPT_PAGES: usize = 4;
/// The maximum number of characters of the status that go in the title bar.
const MAX_TITLE_CHARS: usize = 80;

/// A request that changes only the [`WindowState`].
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

/// A screen that replaces the page until the next request.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Menu {
    Keys,
    NewGame,
}

pub(super) struct WindowState {
    /// Never empty.
    pages: Vec<Page>,
    current: usize,
    /// Whether puzzles are drawn on their source images instead of clean boards.
    on_image: bool,
    menu: Option<Menu>,
    pub is_on_top: bool,
    /// Replaces the status until the next request.
    notice: Option<StatusLine>,
    revision: u64,
}

impl WindowState {
    /// With no pages, the window asks the user to copy a screenshot.
    pub fn new(mut pages: Vec<Page>) -> Self {
        if pages.is_empty() {
            pages.push(Page::message(tr!("window-waiting"), Tone::Plain));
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

    /// Shows `pages`, if there are any. Old pages are dropped, except those that the user edited.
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

    pub fn show_notice(&mut self, text: String, tone: Tone) {
        self.dismiss_overlays();
        self.notice = Some(StatusLine { text, tone });
    }

    pub fn handle(&mut self, change: ViewChange) {
        let open_menu = self.menu;
        let toggled = |menu| Some(menu).filter(|_| open_menu != Some(menu));
        self.dismiss_overlays();
        match (change, &mut self.pages[self.current].content) {
            (ViewChange::Play(action), Ok(puzzle)) => puzzle.apply(action),
            (ViewChange::ToggleKeys, _) => self.menu = toggled(Menu::Keys),
            (ViewChange::ToggleNewGame, _) => self.menu = toggled(Menu::NewGame),
            (ViewChange::ToggleOnTop, _) => self.is_on_top = !self.is_on_top,
            (
                ViewChange::ToggleImage,
                Ok(OpenPuzzle {
                    source_image: None, ..
                }),
            ) => {
                self.show_notice(tr!("window-no-image"), Tone::Plain);
            }
            (ViewChange::ToggleImage, _) => self.on_image = !self.on_image,
            (ViewChange::PreviousPage, _) => self.current = self.current.saturating_sub(1),
            (ViewChange::NextPage, _) => {
                self.current = (self.current + 1).min(self.pages.len() - 1)
            }
            (ViewChange::Play(_), Err(_)) => {}
        }
    }

    /// Closes any menu or notice, and marks the scene as changed.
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

    /// A counter that increases whenever the scene may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The title repeats the status, so that it shows in the task bar and reaches screen readers.
    pub fn title(&self) -> String {
        let status = self.status().text;
        let characters = status.chars().filter(|character| !character.is_control());
        let status: String = characters.take(MAX_TITLE_CHARS).collect();
        tr!("window-title", status)
    }

    pub fn scene(&self) -> Scene<'_> {
        let puzzle = self.page().puzzle();
        let content = match puzzle {
            _ if self.menu == Some(Menu::Keys) => SceneContent::Keys,
            _ if self.offers_new_game() => SceneContent::Message,
            Some(puzzle) => SceneContent::Board {
                game: &puzzle.game,
                source_image: puzzle.source_image.as_ref(),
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

    /// Whether typing a digit would choose the size of a new game.
    pub fn offers_new_game(&self) -> bool {
        self.menu
            .map_or(self.page().puzzle().is_none(), |menu| menu == Menu::NewGame)
    }

    fn buttons(&self) -> Vec<Vec<Button>> {
        let back = |key| vec![Button::new(tr!("window-button-back"), key)];
        let mut rows = match (self.menu, self.page().puzzle()) {
            (Some(Menu::Keys), _) => return vec![back("?")],
            (Some(Menu::NewGame), _) => return vec![buttons::size_row(), back(NEW_KEY)],
            (None, None) => vec![buttons::size_row()],
            (None, Some(puzzle)) => vec![
                buttons::digit_row(&puzzle.game),
                buttons::action_row(&puzzle.game),
            ],
        };
        rows.push(self.window_buttons());
        rows
    }

    /// The bottom row of buttons, which act on the window rather than the game.
    fn window_buttons(&self) -> Vec<Button> {
        let mut row = vec![
            Button::new(tr!("window-button-screen"), "G"),
            Button::new(tr!("window-button-paste"), PASTE_KEY),
        ];
        if let Some(puzzle) = self.page().puzzle() {
            row.push(Button::new(tr!("window-button-new"), NEW_KEY));
            if puzzle.image().is_some() {
                row.push(Button::new(tr!("window-button-image"), "Tab").active(self.on_image));
            }
        }
        if self.pages.len() > 1 {
            let has_next = self.current + 1 < self.pages.len();
            row.push(Button::new(tr!("window-button-previous"), "PgUp").enabled(self.current > 0));
            row.push(Button::new(tr!("window-button-next"), "PgDn").enabled(has_next));
        }
        row.push(Button::new(tr!("window-button-on-top"), "T").active(self.is_on_top));
        row.push(Button::new(tr!("window-button-more"), "?"));
        row
    }

    fn status(&self) -> StatusLine {
        match (&self.notice, &self.page().content) {
            _ if self.menu == Some(Menu::NewGame) => StatusLine {
                text: tr!("window-choose-size"),
                tone: Tone::Plain,
            },
            (Some(status), _) | (None, Err(status)) => status.clone(),
            (None, Ok(puzzle)) => puzzle.game.status(),
        }
    }

    fn footer(&self) -> String {
        let (page, count) = (self.page(), self.pages.len());
        let name = (!page.name.is_empty()).then(|| page.name.clone());
        let time = page
            .elapsed
            .map(|time| tr!("window-footer-time", milliseconds = time.as_millis().max(1)));
        let page_number =
            (count > 1).then(|| tr!("window-footer-page", number = self.current + 1, count));
        let parts: Vec<_> = [name, time, page_number].into_iter().flatten().collect();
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
            screen_location: None,
            content: Ok(OpenPuzzle::new(game, Appearance::PLAIN, None)),
        }
    }

    fn type_at(state: &mut WindowState, cell: Cell, digit: u8) {
        state.handle(ViewChange::Play(Action::Select(cell)));
        state.handle(ViewChange::Play(Action::Type(Digit::new(digit).unwrap())));
    }

    #[test]
    fn every_button_is_bound_to_a_request() {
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
    fn a_new_puzzle_replaces_only_unedited_pages() {
        let mut state = WindowState::new(vec![page("edited"), page("untouched")]);
        type_at(&mut state, Cell::new(0, 2), 3);
        state.show_pages(vec![page("new")]);
        assert_eq!(state.footer(), "new  ·  2 of 2");
        state.handle(ViewChange::PreviousPage);
        assert_eq!(state.page().name, "edited");
    }

    #[test]
    fn a_saved_reading_includes_corrections_but_not_moves() {
        let mut state = WindowState::new(vec![page("a")]);
        type_at(&mut state, Cell::new(0, 2), 3);
        state.handle(ViewChange::Play(Action::Fill));
        let puzzle = state.puzzles().next().unwrap();
        assert!(puzzle.game.answer().position.digits().is_full());
        let reading = puzzle.reading().position;
        assert_eq!(reading.digits().to_string(), "123.3..2.1.3..21");
    }
}
