//! What one page of a hint says, as data.

use super::check::Check;
use crate::board::{Cell, House, Shape};
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::{Step, Technique};

/// The content of the text that goes with a highlighted board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintMessage {
    /// Where to look for the next step.
    Look { houses: Vec<House>, shape: Shape },
    /// Where to look, and the technique of each step up to the placement.
    Technique {
        houses: Vec<House>,
        shape: Shape,
        techniques: Vec<Technique>,
    },
    /// Step `number` of `count`, counted from 1, with the grid that it starts from.
    Step {
        step: Box<Step>,
        grid: Box<CandidateGrid>,
        number: usize,
        count: usize,
    },
    /// How many mistakes there are and which boxes hold them, without naming their cells.
    MistakeCount {
        count: usize,
        only_in_notes: bool,
        boxes: Vec<House>,
        shape: Shape,
    },
    /// The full result of a check.
    Check(Check),
    /// `cell` can be solved only after the cells in `first`, in that order.
    SolveOthersFirst { cell: Cell, first: Vec<Cell> },
    /// The player asked about a cell that holds a clue.
    CellIsClue(Cell),
}
