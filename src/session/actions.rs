//! What the user can do to a game.

use std::mem::replace;

use super::state::{Game, Overlay};
use super::writing::Writing;
use crate::board::{Board, Cell, Digit, DigitSet, Position};
use crate::coach::{Coach, DigitMap, Level, Repertoire};
use crate::solve::solve;
use crate::solve::{Answer, Doubt, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Select(Cell),
    /// Moves the selection, wrapping at the edges.
    Move(Direction),
    /// Corrects, enters or notes a digit. While a digit map shows, it picks the map's digit.
    Type(Digit),
    Delete,
    /// Accepts the selected doubtful cell as it was read, and selects the next one.
    Confirm,
    /// Shows a hint, or more of the one on show.
    Hint,
    /// Shows the next link of the hint's chain, and after the last the whole again.
    WalkChain,
    Check,
    ToggleNotes,
    /// Shows a digit map, or puts it away.
    ToggleMap,
    /// Makes the routine moves.
    Fill,
    /// Notes every candidate in every empty cell, in place of the notes so far.
    FillNotes,
    /// Does what the hint says.
    TakeStep,
    /// Turns the selected clue into an entry, or the selected entry into a clue.
    ToggleClue,
    Undo,
    Redo,
    ToggleAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Game {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Select(cell) => self.select(cell),
            Action::Move(direction) => self.select(self.neighbour(direction)),
            Action::Type(digit) if !self.shape().all_digits().contains(digit) => {
                self.remark(format!(
                    "This board has the digits 1 to {}.",
                    self.shape().size()
                ));
            }
            Action::Type(digit) if self.digit_map().is_some() => self.show_map(digit),
            Action::Type(digit) => self.write(Some(digit)),
            Action::Delete => self.write(None),
            Action::Confirm => self.confirm(),
            Action::Hint => self.hint(),
            Action::WalkChain => {
                if let Overlay::Hint(pages, shown) = &mut self.overlay {
                    pages[*shown].walk();
                }
            }
            Action::Check => self.check(),
            Action::ToggleNotes => {
                self.taking_notes = !self.taking_notes;
                self.answer_shown &= !self.taking_notes;
                self.overlay = Overlay::None;
            }
            Action::ToggleMap if self.digit_map().is_some() => self.overlay = Overlay::None,
            Action::ToggleMap => self.show_map(self.digit_of_interest()),
            Action::Fill => self.fill(),
            Action::FillNotes => self.fill_notes(),
            Action::TakeStep => self.take_step(),
            Action::ToggleClue => self.toggle_clue(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::ToggleAnswer => {
                self.answer_shown = !self.answer_shown;
                self.overlay = Overlay::None;
            }
        }
    }

    pub(super) fn remark(&mut self, text: impl Into<String>) {
        self.overlay = Overlay::Remark(text.into());
    }

    /// Hints stay up, so that the player can walk to the cell that they name.
    fn select(&mut self, cell: Cell) {
        if self.shape().contains(cell) {
            self.selected = Some(cell);
        }
        if matches!(self.overlay, Overlay::Remark(_)) {
            self.overlay = Overlay::None;
        }
    }

    fn neighbour(&self, direction: Direction) -> Cell {
        let Some(cell) = self.selected else {
            let first_doubt = self.answer().doubtful.first();
            return first_doubt.copied().unwrap_or(Cell::new(0, 0));
        };
        let size = self.shape().size();
        let (down, right) = match direction {
            Direction::Up => (size - 1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, size - 1),
            Direction::Right => (0, 1),
        };
        Cell::new((cell.row() + down) % size, (cell.column() + right) % size)
    }

    /// Changes the writing in a way that can be undone.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Writing)) {
        let before = self.writing.clone();
        change(&mut self.writing);
        if self.writing != before {
            self.history.push(before);
            self.undone.clear();
        }
        self.overlay = Overlay::None;
    }

    fn undo(&mut self) {
        match self.history.pop() {
            Some(writing) => {
                self.undone.push(replace(&mut self.writing, writing));
                self.overlay = Overlay::None;
            }
            None => self.remark("There is nothing to undo."),
        }
    }

    fn redo(&mut self) {
        match self.undone.pop() {
            Some(writing) => {
                self.history.push(replace(&mut self.writing, writing));
                self.overlay = Overlay::None;
            }
            None => self.remark("There is nothing to redo."),
        }
    }

    fn toggle_clue(&mut self) {
        let position = self.answer().position;
        let written = |cell| Some((cell, position.digits()[cell]?));
        let Some((cell, digit)) = self.selected.and_then(written) else {
            return self.remark("Select a digit first, to make it a clue or your entry.");
        };
        let was_clue = position.givens()[cell].is_some();
        self.edit(|Writing { answer, .. }| {
            match was_clue {
                true => answer.position.set_entry(cell, Some(digit)),
                false => answer.position.set_clue(cell, Some(digit)),
            }
            correct(answer, cell, Some(digit));
        });
        // Otherwise the status has worse news.
        if self.answer().solution().is_some() {
            let role = if was_clue { "your entry" } else { "a clue" };
            self.remark(format!("The {digit} in {cell} is now {role}."));
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        let Some(cell) = self.selected else {
            let how = self.worded(", with the arrow keys or a click", "");
            return self.remark(format!("Select a cell first{how}."));
        };
        let position = self.answer().position;
        if self.corrects(cell) {
            self.edit(|writing| writing.change_digits(|answer| correct(answer, cell, digit)));
        } else if position.givens()[cell].is_some() {
            self.remark(format!("{cell} is a clue, so it cannot be changed."));
        } else {
            match (digit, position.digits()[cell]) {
                (Some(_), Some(_)) if self.taking_notes => {
                    self.remark("Delete this entry before you take notes in its cell.");
                }
                (Some(digit), None) if self.taking_notes => {
                    self.edit(|writing| writing.toggle_note(cell, digit));
                }
                (None, None) => self.edit(|writing| writing.note(cell, DigitSet::EMPTY)),
                _ => self.edit(|writing| writing.enter(cell, digit)),
            }
        }
    }

    fn confirm(&mut self) {
        let answer = self.answer();
        match self.selected.filter(|cell| answer.doubtful.contains(cell)) {
            Some(cell) => {
                let as_read = answer.position.digits()[cell];
                self.edit(|writing| correct(&mut writing.answer, cell, as_read));
            }
            None if answer.doubtful.is_empty() => match answer.doubt {
                Some(Doubt::Grid) => self.edit(|writing| trust(&mut writing.answer)),
                Some(Doubt::Variant) => self.remark("The rules cannot be vouched for here. If the puzzle is classic, copy a sharper \
 picture without highlights."),
                Some(Doubt::Clues) => self.remark("Either group of digits could be the clues, and their answers differ. \
 Copy the puzzle again without your entries."),
                _ => {}
            },
            None => {}
        }
        if let Some(&next) = self.answer().doubtful.first() {
            self.select(next);
        }
    }

    /// The coach, with the answer put out of its way. Without one, the status says why.
    pub(super) fn coach(&mut self) -> Option<Coach> {
        self.overlay = Overlay::None;
        let coach = Coach::of(self.answer())?.using(self.repertoire);
        self.answer_shown = false;
        Some(coach)
    }

    fn hint(&mut self) {
        if let Overlay::Hint(pages, shown) = &mut self.overlay {
            pages[*shown].stage = None;
            // After the move its steps come round again, since a long argument needs rereading.
            *shown = match *shown + 1 {
                next if next < pages.len() => next,
                _ => (*shown).min(Level::Move as usize),
            };
        } else {
            self.begin_hint(None, Level::ALL[0]);
        }
    }

    /// A game that hides its answer and shows a hint, as `snapdoku hint` gives it.
    pub fn with_hint(
        answer: Answer,
        repertoire: Repertoire,
        cell: Option<Cell>,
        level: Level,
    ) -> Self {
        let mut game = Self {
            repertoire,
            ..Self::play(answer)
        };
        game.begin_hint(cell, level);
        game
    }

    fn begin_hint(&mut self, cell: Option<Cell>, level: Level) {
        let Some(coach) = self.coach() else { return };
        let hint = coach.hint(cell);
        let mut pages: Vec<_> = Level::ALL
            .into_iter()
            .flat_map(|level| hint.pages(level))
            .collect();
        pages.dedup();
        let first = hint.pages(level).into_iter().next();
        let shown = pages.iter().position(|page| Some(page) == first.as_ref());
        (self.overlay, self.asked_about) = (Overlay::Hint(pages, shown.unwrap_or(0)), cell);
    }

    pub(super) fn check(&mut self) {
        if let Some(coach) = self.coach() {
            self.overlay = Overlay::Highlight(Box::new(coach.check().highlight()));
        }
    }

    fn show_map(&mut self, digit: Digit) {
        self.answer_shown = false;
        self.overlay = Overlay::Map(DigitMap::new(self.answer().position.digits(), digit));
    }

    /// The digit in the selected cell, or else the lowest that is not all placed.
    fn digit_of_interest(&self) -> Digit {
        let (shape, board) = (self.shape(), self.answer().position.digits());
        let is_done = |&digit: &Digit| {
            board.filled().filter(|&(_, held)| held == digit).count() >= shape.size()
        };
        let selected = self.selected.and_then(|cell| board[cell]);
        let digit = selected.or_else(|| shape.digits().min_by_key(is_done));
        digit.expect("a shape has digits")
    }
}

/// Takes the user's word for what the picture shows in `cell`.
fn correct(answer: &mut Answer, cell: Cell, digit: Option<Digit>) {
    let position = &mut answer.position;
    if position.entries().any(|(entry, _)| entry == cell) {
        position.set_entry(cell, digit);
    } else {
        position.set_clue(cell, digit);
    }
    answer.doubtful.retain(|&doubt| doubt != cell);
    answer.repairs.retain(|repair| repair.cell != cell);
    match answer.doubt {
        // No cell's digit says where the grid lies or what its rules are.
        Some(Doubt::Grid | Doubt::Variant) => {}
        Some(Doubt::Clues) => {
            if let Some(solution) = solve(answer.position.digits()).unique() {
                answer.position = Position::from(*answer.position.digits());
                (answer.verdict, answer.doubt, answer.doubtful) =
                    (Verdict::Solved(solution), None, Vec::new());
            }
        }
        Some(_) if answer.doubtful.is_empty() => trust(answer),
        Some(_) => {}
        None => match solve(answer.position.givens()).into() {
            // A new solution may rest on the cells that are still in doubt.
            now @ Verdict::Solved(_) if now != answer.verdict && !answer.doubtful.is_empty() => {
                (answer.verdict, answer.doubt) = (Verdict::Uncertain, Some(Doubt::Unreadable));
            }
            now => answer.verdict = now,
        },
    }
}

/// Gives the verdict on a position whose every digit the user has vouched for.
///
/// That does not say which digits are the clues. If the entries make a puzzle of their own with
/// another solution, either could be the true one.
fn trust(answer: &mut Answer) {
    let position = answer.position;
    let entry_at = |cell| position.digits()[cell].filter(|_| position.givens()[cell].is_none());
    let rival = solve(&Board::from_fn(position.shape(), entry_at)).unique();
    (answer.verdict, answer.doubt) = match (solve(position.givens()).into(), rival) {
        (Verdict::Solved(solution), Some(rival)) if rival != solution => {
            (Verdict::Uncertain, Some(Doubt::Clues))
        }
        (verdict, _) => (verdict, None),
    };
}
