//! All that the page shows but for the drawing, in words and flags. `page/protocol.ts` mirrors it.

use serde::Serialize;

use super::session::{Mode, OpenGame, Session};
use crate::board::{Cell, Digit};
use crate::coach::Spot;
use crate::english::all_of;
use crate::session::{Game, HintProgress, Ink, Tone};
use crate::solve::Verdict;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageView<'a> {
    /// The use to show as chosen. A hidden answer is not.
    pub mode: Option<Mode>,
    pub games: Vec<GameTab<'a>>,
    pub current: usize,
    pub game: Option<PageGameView>,
    /// The pictures that the page must keep.
    pub image_keys: Vec<&'a str>,
    /// The one of them that is needed now, and is not in memory.
    pub missing_image: Option<&'a str>,
}

#[derive(Serialize)]
pub(super) struct GameTab<'a> {
    pub name: &'a str,
    pub detail: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageGameView {
    pub size: usize,
    pub cells: Vec<AccessibleCell>,
    pub selected: Option<usize>,
    pub status: String,
    pub tone: &'static str,
    /// Small print under the status.
    pub advice: String,
    pub hint: Option<HintProgress>,
    /// The label of the button that settles doubts, while there are some.
    pub confirm: Option<&'static str>,
    /// The label of the button that changes the selected digit's role.
    pub toggle_clue_label: Option<&'static str>,
    pub activity: Activity,
    pub taking_notes: bool,
    pub shows_map: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_image: bool,
    pub on_image: bool,
}

/// What the user is busy with, which settles what gets the room on a small screen.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Activity {
    /// Looking at the answer.
    Answer,
    /// Reading a hint, a check, or why there is no solution.
    Reading,
    Writing,
}

#[derive(Serialize)]
pub(super) struct AccessibleCell {
    pub digit: Option<u8>,
    /// For a screen reader: all that the drawing shows in the cell.
    pub label: String,
}

impl Session {
    pub fn view(&self) -> PageView<'_> {
        let game = self.current_game().map(|open_game| &open_game.game);
        let hides_answer = game.is_some_and(|game| !game.is_answer_shown());
        PageView {
            mode: Some(self.mode).filter(|&it| it != Mode::Answer || !hides_answer),
            games: self.games.iter().map(tab).collect(),
            current: self.current,
            game: game.map(|game| self.game_view(game)),
            image_keys: self.games.iter().filter_map(image_key).collect(),
            missing_image: (self.current_game().and_then(image_key))
                .filter(|_| self.original().is_none()),
        }
    }

    fn game_view(&self, game: &Game) -> PageGameView {
        let (shape, status, position) = (game.shape(), game.status(), game.answer().position);
        let has_image = self.original().is_some();
        let selected_digit = game
            .selected()
            .filter(|&cell| position.digits()[cell].is_some());
        PageGameView {
            size: shape.size(),
            cells: shape
                .cells()
                .map(|cell| accessible_cell(game, cell))
                .collect(),
            selected: game.selected().map(|cell| shape.index_of(cell)),
            status: status.text,
            tone: match status.tone {
                Tone::Plain => "plain",
                Tone::Good => "good",
                Tone::Bad => "bad",
            },
            advice: self.notice.clone().unwrap_or_else(|| advice(game)),
            hint: game.hint_progress(),
            confirm: confirm_label(game),
            toggle_clue_label: selected_digit.map(|cell| match position.givens()[cell] {
                Some(_) => "To entry",
                None => "To clue",
            }),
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

fn image_key(open_game: &OpenGame) -> Option<&str> {
    Some(&open_game.source.as_ref()?.key)
}

fn tab(open_game: &OpenGame) -> GameTab<'_> {
    let digits = open_game.game.answer().position.digits();
    let size = digits.shape().size();
    GameTab {
        name: &open_game.name,
        detail: match open_game.is_finished() {
            true => format!("{size}×{size} · finished"),
            false => format!("{size}×{size} · {} to go", digits.empty_cells().count()),
        },
    }
}

fn activity(game: &Game) -> Activity {
    if game.selected().is_some() || game.digit_map().is_some() {
        Activity::Writing
    } else if game.highlight().is_some() || game.answer().solution().is_none() {
        Activity::Reading
    } else if game.is_answer_shown() {
        Activity::Answer
    } else {
        Activity::Writing
    }
}

fn advice(game: &Game) -> String {
    let answer = game.answer();
    let is_solved = answer.solution().is_some();
    match game.selected() {
        _ if game.digit_map().is_some() => "Press a digit for its map.".into(),
        _ if !is_solved => String::new(),
        Some(cell) if answer.doubtful.contains(&cell) => {
            format!("{cell} was hard to read. Enter what the picture shows.")
        }
        Some(cell) if game.corrects(cell) => format!("A digit corrects the reading of {cell}."),
        None if game.highlight().is_some() => String::new(),
        None if !answer.doubtful.is_empty() => {
            "A cell with a dashed outline was hard to read, and is never called a mistake.".into()
        }
        None if game.is_answer_shown() && !answer.position.digits().is_full() => {
            "The solved digits are blue.".into()
        }
        _ => String::new(),
    }
}

fn confirm_label(game: &Game) -> Option<&'static str> {
    let answer = game.answer();
    match game.selected() {
        Some(cell) if answer.doubtful.contains(&cell) => Some("Looks right"),
        _ if game.highlight().is_some() => None,
        _ if !answer.doubtful.is_empty() => Some("Review marked cells"),
        _ => (answer.verdict == Verdict::Uncertain).then_some("Looks right"),
    }
}

fn accessible_cell(game: &Game, cell: Cell) -> AccessibleCell {
    let view = game.cell(cell);
    let mut parts = vec![match view.digit {
        Some((digit, Ink::Clue)) => format!("{digit}, clue"),
        Some((digit, Ink::Entry)) => format!("{digit}, your entry"),
        Some((digit, Ink::Solved)) => format!("{digit}, solved"),
        None if view.notes.is_empty() => "empty".to_owned(),
        None => format!("notes {}", all_of(view.notes.iter())),
    }];
    parts.extend(view.mistake.map(|entry| format!("your {entry} is wrong")));
    let is_open = |spot| matches!(spot, Spot::Open | Spot::OnlyPlace);
    let map = game.digit_map().filter(|map| is_open(map.spot(cell)));
    parts.extend(map.map(|map| format!("can hold {}", map.digit)));
    let flags = [
        (view.clashes, "clashes"),
        (view.doubtful || view.notes_unsure, "hard to read"),
        (
            game.highlight()
                .is_some_and(|highlight| highlight.wrong.contains(&cell)),
            "flagged",
        ),
    ];
    parts.extend(
        flags
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, word)| word.to_string()),
    );
    let (row, column) = (cell.row() + 1, cell.column() + 1);
    AccessibleCell {
        digit: view.digit.map(|(digit, _)| Digit::get(digit)),
        label: format!("{}; row {row}, column {column}", parts.join(", ")),
    }
}
