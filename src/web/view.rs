//! All that the page shows but for the drawing, in words and flags. `page/protocol.ts` mirrors it.

use serde::Serialize;

use super::desk::{Desk, OpenBoard, Use};
use crate::board::{Cell, Digit};
use crate::coach::Spot;
use crate::english::all_of;
use crate::session::{Game, HintProgress, Ink, Tone};
use crate::solve::Verdict;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct View<'a> {
    /// The use to show as chosen. A hidden answer is not.
    #[serde(rename = "use")]
    pub chosen_use: Option<Use>,
    pub boards: Vec<Tab<'a>>,
    pub current: usize,
    pub game: Option<GameView>,
    /// The pictures that the page must keep.
    pub pictures: Vec<&'a str>,
    /// The one of them that is needed now, and is not in memory.
    pub wanted_picture: Option<&'a str>,
}

#[derive(Serialize)]
pub(super) struct Tab<'a> {
    pub name: &'a str,
    pub detail: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameView {
    pub size: usize,
    pub cells: Vec<CellText>,
    pub selected: Option<usize>,
    pub status: String,
    pub tone: &'static str,
    /// Small print under the status.
    pub advice: String,
    pub hint: Option<HintProgress>,
    /// The label of the button that settles doubts, while there are some.
    pub confirm: Option<&'static str>,
    /// The label of the button that changes the selected digit's role.
    pub other_role: Option<&'static str>,
    pub stage: Stage,
    pub taking_notes: bool,
    pub shows_map: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_picture: bool,
    pub on_picture: bool,
}

/// What the user is busy with, which settles what gets the room on a small screen.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    /// Looking at the answer.
    Answer,
    /// Reading a hint, a check, or why there is no solution.
    Reading,
    Writing,
}

#[derive(Serialize)]
pub(super) struct CellText {
    pub digit: Option<u8>,
    /// For a screen reader: all that the drawing shows in the cell.
    pub label: String,
}

impl Desk {
    pub fn view(&self) -> View<'_> {
        let game = self.board().map(|board| &board.game);
        let hides_answer = game.is_some_and(|game| !game.is_answer_shown());
        View {
            chosen_use: Some(self.chosen_use).filter(|&it| it != Use::Answer || !hides_answer),
            boards: self.boards.iter().map(tab).collect(),
            current: self.current,
            game: game.map(|game| self.game_view(game)),
            pictures: self.boards.iter().filter_map(picture_of).collect(),
            wanted_picture: (self.board().and_then(picture_of))
                .filter(|_| self.original().is_none()),
        }
    }

    fn game_view(&self, game: &Game) -> GameView {
        let (shape, status, position) = (game.shape(), game.status(), game.answer().position);
        let has_picture = self.original().is_some();
        let selected_digit = game
            .selected()
            .filter(|&cell| position.digits()[cell].is_some());
        GameView {
            size: shape.size(),
            cells: shape.cells().map(|cell| cell_text(game, cell)).collect(),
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
            other_role: selected_digit.map(|cell| match position.givens()[cell] {
                Some(_) => "To entry",
                None => "To clue",
            }),
            stage: stage(game),
            taking_notes: game.is_taking_notes(),
            shows_map: game.digit_map().is_some(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            has_picture,
            on_picture: has_picture && self.on_picture,
        }
    }
}

fn picture_of(board: &OpenBoard) -> Option<&str> {
    Some(&board.placement.as_ref()?.picture)
}

fn tab(board: &OpenBoard) -> Tab<'_> {
    let digits = board.game.answer().position.digits();
    let size = digits.shape().size();
    Tab {
        name: &board.name,
        detail: match board.is_finished() {
            true => format!("{size}×{size} · finished"),
            false => format!("{size}×{size} · {} to go", digits.empty_cells().count()),
        },
    }
}

fn stage(game: &Game) -> Stage {
    if game.selected().is_some() || game.digit_map().is_some() {
        Stage::Writing
    } else if game.highlight().is_some() || game.answer().solution().is_none() {
        Stage::Reading
    } else if game.is_answer_shown() {
        Stage::Answer
    } else {
        Stage::Writing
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

fn cell_text(game: &Game, cell: Cell) -> CellText {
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
                .is_some_and(|shown| shown.wrong.contains(&cell)),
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
    CellText {
        digit: view.digit.map(|(digit, _)| Digit::get(digit)),
        label: format!("{}; row {row}, column {column}", parts.join(", ")),
    }
}
