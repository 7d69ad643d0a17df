//! What to tell a stuck player, at each level of detail.

use super::check::Check;
use super::coach::Coach;
use super::explain::nudge;
use super::highlight::Highlight;
use super::next_move::{CellPlan, Move};
use crate::board::{Cell, Digit, House, Shape};
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::Step;
use crate::english::{agreeing, all_of, capitalised, counted};
use crate::solve::Answer;

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Where to look.
    Look,
    /// Which technique to use there.
    Technique,
    /// The move and its reason.
    Move,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Look, Self::Technique, Self::Move];
}

/// What to tell a stuck player: a mistake if there is one, or else the easiest next move.
///
/// [`Answer::hint`] makes one.
#[derive(Clone, Debug)]
pub struct Hint(pub(crate) Advice);

#[derive(Clone, Debug)]
pub(crate) enum Advice {
    Mistakes(Check, Shape),
    Move(Box<Move>),
    /// The cell that was asked about has to wait for these.
    Later(Cell, Vec<Cell>),
    /// There is no move to make, for this reason.
    Nothing(String),
}

impl Hint {
    /// The cell to fill and its digit. There is none while the board is full or has a mistake.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        match &self.0 {
            Advice::Move(next) => Some((next.placement().cell, next.placement().digit)),
            _ => None,
        }
    }

    /// The hint in English, with a line for each step. The wording may change between versions.
    pub fn text(&self, level: Level) -> String {
        let lines: Vec<_> = self
            .pages(level)
            .into_iter()
            .map(|page| page.text)
            .collect();
        lines.join("\n")
    }

    /// The pictures that give the hint at `level`: one, or at the last level one for each step.
    pub(crate) fn pages(&self, level: Level) -> Vec<Highlight> {
        let page = match (&self.0, level) {
            (Advice::Move(next), Level::Move) => return explained(next),
            (Advice::Move(next), Level::Technique) => nudge::technique(next),
            (Advice::Move(next), Level::Look) => nudge::place_to_look(next),
            (Advice::Mistakes(check, shape), Level::Look) => place_of_mistakes(check, *shape),
            (Advice::Mistakes(check, _), _) => check.highlight(),
            (Advice::Later(cell, first), _) => cells_to_come_first(*cell, first),
            (Advice::Nothing(reason), _) => Highlight::saying(reason.clone()),
        };
        vec![page]
    }
}

fn explained(next: &Move) -> Vec<Highlight> {
    let count = next.steps().count();
    let page = |((step, grid), index): ((&Step, CandidateGrid), usize)| {
        let (page, technique) = (step.explain(&grid), step.technique);
        let text = match count {
            1 => format!("{}: {}", capitalised(technique), page.text),
            _ => format!("Step {index} of {count}, {technique}: {}", page.text),
        };
        Highlight { text, ..page }
    };
    next.steps().zip(1..).map(page).collect()
}

fn place_of_mistakes(check: &Check, shape: Shape) -> Highlight {
    let cells = check.faulty_cells();
    let count = counted(cells.len(), "mistake");
    let whose = if check.mistakes.is_empty() {
        " in your notes"
    } else {
        ""
    };
    let cells = cells.into_iter();
    let mut houses: Vec<_> = cells.map(|cell| House::Box(shape.box_of(cell))).collect();
    houses.sort();
    houses.dedup();
    let text = format!(
        "You have {count}{whose} to put right first. Look at {}.",
        nudge::located(&houses, shape),
    );
    Highlight {
        houses,
        ..Highlight::saying(text)
    }
}

fn cells_to_come_first(cell: Cell, first: &[Cell]) -> Highlight {
    let order = agreeing(first.len(), "", ", in that order");
    let text = format!(
        "{cell} has to wait. First work out {}{order}.",
        all_of(first)
    );
    Highlight {
        cells: first.to_vec(),
        ..Highlight::saying(text)
    }
}

impl Answer {
    /// What to tell a player who is stuck in this position. Only a solved puzzle has a hint.
    pub fn hint(&self) -> Option<Hint> {
        Some(Coach::of(self)?.hint(None))
    }
}

impl Coach {
    /// The hint for the position, or for one of its cells.
    pub fn hint(&self, about: Option<Cell>) -> Hint {
        let check = self.check();
        let advice = match about {
            _ if !check.faulty_cells().is_empty() => Advice::Mistakes(check, self.position.shape()),
            None => match self.next_move() {
                Some(next) => Advice::Move(Box::new(next)),
                None => Advice::Nothing(check.sentences.join(" ")),
            },
            Some(cell) => self.advice_on(cell),
        };
        Hint(advice)
    }

    fn advice_on(&self, cell: Cell) -> Advice {
        let is_open = self.position.givens()[cell].is_none();
        match is_open.then(|| self.plan_for(cell)).flatten() {
            Some(CellPlan::Ready(next)) => Advice::Move(next),
            Some(CellPlan::After(first)) => Advice::Later(cell, first),
            None => Advice::Nothing(format!(
                "{cell} is a clue, so there is nothing to work out."
            )),
        }
    }
}
