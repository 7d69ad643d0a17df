//! What to tell a stuck player, at each level of detail.

use super::check::Check;
use super::coach::Coach;
use super::highlight::Highlight;
use super::message::HintMessage;
use super::next_move::{CellPlan, Move};
use crate::board::{Cell, Digit, House, Shape};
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
/// Get one from [`Answer::hint`].
#[derive(Clone, Debug)]
pub struct Hint(pub(crate) Advice);

/// The content of a [`Hint`].
#[derive(Clone, Debug)]
pub(crate) enum Advice {
    /// These mistakes must be fixed first.
    Mistakes(Check, Shape),
    Move(Box<Move>),
    /// The cell that the player asked about can be solved only after these others.
    Later(Cell, Vec<Cell>),
    /// There is no move to make, for this reason.
    Nothing(HintMessage),
}

impl Hint {
    /// The cell to fill and its digit, or `None` if the board is full or has a mistake.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        match &self.0 {
            Advice::Move(next) => Some((next.placement().cell, next.placement().digit)),
            _ => None,
        }
    }

    /// The hint at `level`. A move has one page for each step, and anything else a single page.
    pub(crate) fn pages(&self, level: Level) -> Vec<Highlight> {
        let page = match (&self.0, level) {
            (Advice::Move(next), Level::Move) => return step_pages(next),
            (Advice::Move(next), _) => location_of_move(next, level),
            (Advice::Mistakes(check, shape), Level::Look) => location_of_mistakes(check, *shape),
            (Advice::Mistakes(check, _), _) => check.highlight(),
            (Advice::Later(cell, first), _) => Highlight {
                cells: first.clone(),
                ..Highlight::new(HintMessage::SolveOthersFirst {
                    cell: *cell,
                    first: first.clone(),
                })
            },
            (Advice::Nothing(reason), _) => Highlight::new(reason.clone()),
        };
        vec![page]
    }
}

fn step_pages(next: &Move) -> Vec<Highlight> {
    let count = next.steps().count();
    next.steps()
        .zip(1..)
        .map(|((step, grid), number)| step.numbered_highlight(&grid, number, count))
        .collect()
}

fn location_of_move(next: &Move, level: Level) -> Highlight {
    let (step, grid) = next.steps().next().expect("a move has at least one step");
    let (houses, shape) = (step.houses_to_look_at(&grid), grid.shape());
    let message = if level == Level::Look {
        HintMessage::Look {
            houses: houses.clone(),
            shape,
        }
    } else {
        HintMessage::Technique {
            houses: houses.clone(),
            shape,
            techniques: next.steps().map(|(step, _)| step.technique).collect(),
        }
    };
    Highlight {
        houses,
        ..Highlight::new(message)
    }
}

fn location_of_mistakes(check: &Check, shape: Shape) -> Highlight {
    let cells = check.cells_with_mistakes();
    let box_of = |&cell| House::Box(shape.box_of(cell));
    let mut boxes: Vec<_> = cells.iter().map(box_of).collect();
    boxes.sort();
    boxes.dedup();
    Highlight {
        houses: boxes.clone(),
        ..Highlight::new(HintMessage::MistakeCount {
            count: cells.len(),
            only_in_notes: check.mistakes.is_empty(),
            boxes,
            shape,
        })
    }
}

impl Answer {
    /// A hint for a player who is stuck in this position, or `None` if the puzzle is not solved.
    pub fn hint(&self) -> Option<Hint> {
        Some(Coach::of(self)?.hint(None))
    }
}

impl Coach {
    /// A hint for the whole position, or one `about` a particular cell.
    pub fn hint(&self, about: Option<Cell>) -> Hint {
        let check = self.check();
        if !check.cells_with_mistakes().is_empty() {
            return Hint(Advice::Mistakes(check, self.position.shape()));
        }
        Hint(match about {
            Some(cell) => self.advice_on(cell),
            None => match self.next_move() {
                Some(next) => Advice::Move(Box::new(next)),
                None => Advice::Nothing(HintMessage::Check(check)),
            },
        })
    }

    fn advice_on(&self, cell: Cell) -> Advice {
        let plan = match self.position.givens()[cell] {
            Some(_) => None,
            None => self.plan_for(cell),
        };
        match plan {
            Some(CellPlan::Ready(next)) => Advice::Move(next),
            Some(CellPlan::After(first)) => Advice::Later(cell, first),
            None => Advice::Nothing(HintMessage::CellIsClue(cell)),
        }
    }
}
