//! Describes everything that the page shows, except the board's pixels.

use serde::Serialize;

use super::session::{OpenGame, PageMode, PageSession};
use crate::board::Cell;
use crate::coach::DigitStatus;
use crate::messages::{and_list, tr};
use crate::session::{DigitKind, Game, Tone};
use crate::solve::Verdict;

/// What the page should show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PageView {
    /// The mode button to highlight. Answer is not highlighted while the answer is hidden.
    pub mode: Option<PageMode>,
    pub games: Vec<GameTab>,
    /// The index of the current game.
    pub current: usize,
    /// The current game. Without one, the page shows the start screen.
    pub game: Option<PageGameView>,
    /// The stored images that are still in use. The page may delete any other.
    pub image_keys: Vec<String>,
    /// The current game's image, if the page needs to load it from storage.
    pub missing_image: Option<String>,
}

/// The label of an open game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameTab {
    pub name: String,
    /// The board's size and the player's progress.
    pub detail: String,
}

/// The current game and its controls.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PageGameView {
    /// The number of rows.
    pub size: usize,
    /// In row-major order.
    pub cells: Vec<AccessibleCell>,
    /// The index of the selected cell.
    pub selected: Option<usize>,
    pub status: String,
    pub tone: PageTone,
    /// A secondary line below the status. It may be empty.
    pub advice: String,
    pub hint: Option<HintButtons>,
    /// The label of the button that confirms an uncertain reading, if there is one.
    pub confirm_label: Option<String>,
    /// The label of the button that turns the selected clue into an entry, or the reverse.
    pub toggle_clue_label: Option<String>,
    pub activity: Activity,
    pub taking_notes: bool,
    /// Whether the board shows where one digit can go.
    pub shows_map: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the game's source image is loaded.
    pub has_image: bool,
    /// Whether the game is drawn on its source image.
    pub on_image: bool,
}

/// A cell as text, since a screen reader cannot see the canvas.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AccessibleCell {
    pub digit: Option<u8>,
    /// Everything that is drawn in the cell, and its coordinates.
    pub label: String,
}

/// The style of the status line.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum PageTone {
    Plain,
    Good,
    Bad,
}

/// The buttons of an open hint.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct HintButtons {
    /// The page of the hint that is shown, counted from 1.
    pub page: usize,
    pub pages: usize,
    /// False if the hint points out a mistake instead of a move.
    pub can_apply: bool,
    /// Whether this page has a chain that can be followed link by link.
    pub has_chain: bool,
}

/// What the user is doing. On a small screen, this decides which controls are hidden.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Activity {
    /// Looking at the answer.
    Answer,
    /// Reading a hint, a check, or why there is no solution.
    Reading,
    /// Entering digits or notes.
    Editing,
}

impl PageSession {
    pub fn view(&self) -> PageView {
        let is_answer_hidden = self.game().is_some_and(|game| !game.is_answer_shown());
        let image_key = |tab: &OpenGame| tab.image_key().map(str::to_owned);
        let current_image = self.current_tab().and_then(image_key);
        PageView {
            mode: (self.mode != PageMode::Answer || !is_answer_hidden).then_some(self.mode),
            games: self.games.iter().map(game_tab).collect(),
            current: self.current,
            game: self.game().map(|game| self.game_view(game)),
            image_keys: self.games.iter().filter_map(image_key).collect(),
            missing_image: current_image.filter(|_| self.source_image().is_none()),
        }
    }

    fn game_view(&self, game: &Game) -> PageGameView {
        let (shape, status) = (game.shape(), game.status());
        let has_image = self.source_image().is_some();
        PageGameView {
            size: shape.size(),
            cells: shape
                .cells()
                .map(|cell| accessible_cell(game, cell))
                .collect(),
            selected: game.selected().map(|cell| shape.index_of(cell)),
            status: status.text,
            tone: match status.tone {
                Tone::Plain => PageTone::Plain,
                Tone::Good => PageTone::Good,
                Tone::Bad => PageTone::Bad,
            },
            advice: self.notice.clone().unwrap_or_else(|| advice(game)),
            hint: game.hint_progress().map(|progress| HintButtons {
                page: progress.page,
                pages: progress.pages,
                can_apply: progress.can_apply,
                has_chain: progress.has_chain,
            }),
            confirm_label: confirm_label(game),
            toggle_clue_label: toggle_clue_label(game),
            activity: activity(game),
            taking_notes: game.is_taking_notes(),
            shows_map: game.digit_map().is_some(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            has_image,
            on_image: has_image && self.on_image,
        }
    }
}

fn game_tab(tab: &OpenGame) -> GameTab {
    let digits = tab.game.answer().position.digits();
    let size = digits.shape().size();
    GameTab {
        name: tab.name.clone(),
        detail: if tab.is_finished() {
            tr!("web-tab-finished", size)
        } else {
            tr!(
                "web-tab-unfinished",
                size,
                count = digits.empty_cells().count()
            )
        },
    }
}

fn activity(game: &Game) -> Activity {
    if game.selected().is_some() || game.digit_map().is_some() {
        Activity::Editing
    } else if game.highlight().is_some() || game.answer().solution().is_none() {
        Activity::Reading
    } else if game.is_answer_shown() {
        Activity::Answer
    } else {
        Activity::Editing
    }
}

fn advice(game: &Game) -> String {
    let answer = game.answer();
    match game.selected() {
        _ if game.digit_map().is_some() => tr!("web-advice-map"),
        _ if answer.solution().is_none() => String::new(),
        Some(cell) if answer.doubtful.contains(&cell) => tr!("web-advice-uncertain-cell", cell),
        Some(cell) if game.is_correcting(cell) => tr!("web-advice-fix-cell", cell),
        None if game.highlight().is_some() => String::new(),
        None if !answer.doubtful.is_empty() => tr!("web-advice-uncertain-cells"),
        None if game.is_answer_shown() && !answer.position.digits().is_full() => {
            tr!("web-advice-answer")
        }
        _ => String::new(),
    }
}

fn confirm_label(game: &Game) -> Option<String> {
    let answer = game.answer();
    match game.selected() {
        Some(cell) if answer.doubtful.contains(&cell) => Some(tr!("web-confirm")),
        _ if game.highlight().is_some() => None,
        _ if !answer.doubtful.is_empty() => Some(tr!("web-review")),
        _ => (answer.verdict == Verdict::Uncertain).then(|| tr!("web-confirm")),
    }
}

fn toggle_clue_label(game: &Game) -> Option<String> {
    let (cell, position) = (game.selected()?, &game.answer().position);
    match (position.givens()[cell], position.digits()[cell]) {
        (Some(_), _) => Some(tr!("web-to-entry")),
        (None, Some(_)) => Some(tr!("web-to-clue")),
        (None, None) => None,
    }
}

fn accessible_cell(game: &Game, cell: Cell) -> AccessibleCell {
    let view = game.cell(cell);
    let mut description = match view.digit {
        Some((digit, DigitKind::Clue)) => tr!("web-cell-clue", digit),
        Some((digit, DigitKind::Entry)) => tr!("web-cell-entry", digit),
        Some((digit, DigitKind::Solved)) => tr!("web-cell-answer", digit),
        None if view.notes.is_empty() => tr!("web-cell-empty"),
        None => tr!("web-cell-notes", digits = and_list(view.notes.iter())),
    };
    if let Some(digit) = view.mistake {
        description = tr!("web-cell-mistake", description, digit);
    }
    if let Some(map) = game.digit_map()
        && matches!(map.status(cell), DigitStatus::Open | DigitStatus::OnlyPlace)
    {
        description = tr!("web-cell-candidate", description, digit = map.digit);
    }
    if view.clashes {
        description = tr!("web-cell-clash", description);
    }
    if view.doubtful || view.notes_unsure {
        description = tr!("web-cell-uncertain", description);
    }
    if game
        .highlight()
        .is_some_and(|highlight| highlight.wrong.contains(&cell))
    {
        description = tr!("web-cell-flagged", description);
    }
    let (row, column) = (cell.row() + 1, cell.column() + 1);
    AccessibleCell {
        digit: view.digit.map(|(digit, _)| digit.get()),
        label: tr!("web-cell-label", description, row, column),
    }
}
