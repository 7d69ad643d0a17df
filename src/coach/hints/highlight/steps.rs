//! Builds the highlight of a step from its proof.

use super::{Highlight, Link, LinkKind};
use crate::board::{Cell, Digit, House};
use crate::coach::candidates::{CandidateGrid, CandidateSet, CellSet};
use crate::coach::hints::message::HintMessage;
use crate::coach::hints::proof::{Blocker, Blockers, PlacementReason, Proof};
use crate::coach::techniques::Step;
use crate::coach::techniques::patterns::Node;

/// The most eliminated candidates that get lines drawn to them. More would hide the pattern.
const MAX_LINKED_ELIMINATIONS: usize = 2;

impl Step {
    /// The highlight of this step on its own. `grid` is the state before it.
    pub fn highlight(&self, grid: &CandidateGrid) -> Highlight {
        self.numbered_highlight(grid, 1, 1)
    }

    /// The highlight of this step as step `number` of a hint that has `count` steps.
    pub fn numbered_highlight(
        &self,
        grid: &CandidateGrid,
        number: usize,
        count: usize,
    ) -> Highlight {
        let message = HintMessage::Step {
            step: Box::new(self.clone()),
            grid: Box::new(*grid),
            number,
            count,
        };
        let mut builder = HighlightBuilder {
            grid,
            eliminated: CandidateSet::EMPTY,
            highlight: Highlight {
                placement: self.placement,
                context: self.context(grid),
                ..Highlight::new(message)
            },
        };
        match self.proof(grid) {
            Proof::Placement(_, reason) => builder.placement(&reason),
            Proof::Elimination(first, second) => {
                builder.elimination(&first);
                if let Some(second) = second {
                    // The text explains only the first half of a dual pattern link by link, so drop
                    // the stages of the second.
                    let stage_count = builder.highlight.stages.len();
                    builder.elimination(&second);
                    builder.highlight.stages.truncate(stage_count);
                }
            }
        }
        builder.highlight
    }

    /// The candidates that a player must see to follow an advanced pattern.
    fn context(&self, grid: &CandidateGrid) -> Option<CandidateSet> {
        let pattern = self.pattern().filter(|_| self.technique.is_advanced())?;
        Some(match pattern.only_digit() {
            Some(digit) => CandidateSet::from_digit(grid.candidates[digit], digit),
            None => grid.candidates,
        })
    }
}

/// Adds marks to a highlight. The methods for eliminations are in `patterns` and `chains`.
pub(super) struct HighlightBuilder<'a> {
    pub grid: &'a CandidateGrid,
    /// What the argument being marked eliminates.
    pub eliminated: CandidateSet,
    pub highlight: Highlight,
}

impl HighlightBuilder<'_> {
    fn placement(&mut self, reason: &PlacementReason) {
        match reason {
            PlacementReason::LastCell(house) => self.highlight.houses.push(*house),
            PlacementReason::OnlyPlace(house, blockers) => {
                self.highlight.houses.push(*house);
                self.cross_out(blockers);
            }
            PlacementReason::OnlyDigit { taken, .. } => {
                for (house, placed) in taken {
                    self.highlight.houses.push(*house);
                    self.highlight.blockers.extend(placed.cells().iter());
                }
            }
            PlacementReason::Direct(elimination, house, blockers) => {
                self.elimination(elimination);
                self.cross_out(blockers);
                if !self.highlight.houses.contains(house) {
                    self.highlight.houses.push(*house);
                }
            }
            PlacementReason::Guess => {}
        }
    }

    /// Crosses out the blocked cells, and shows the line or box by which each digit blocks them.
    pub fn cross_out(&mut self, blockers: &Blockers) {
        self.highlight.ruled_out.extend(blockers.cells.iter());
        for blocker in &blockers.houses {
            self.highlight.blockers.push(blocker.holder);
            match blocker.house {
                House::Box(_) => self.highlight.affected.push(blocker.house),
                _ => self.highlight.rays.extend(ray(blocker)),
            }
        }
    }

    /// Circles the digits that keep `digit` out of `cells`. Large patterns use this instead of
    /// rays, which would clutter them.
    pub fn circle_blockers(&mut self, digit: Digit, cells: CellSet) {
        let blockers = Blockers::find(digit, cells, self.grid).houses;
        let holders = blockers.iter().map(|blocker| blocker.holder);
        self.highlight.blockers.extend(holders);
    }

    /// Marks those of `candidates` that are still on the grid as part of the pattern.
    pub fn mark_pattern(&mut self, candidates: CandidateSet) {
        let present = candidates & self.grid.candidates;
        self.highlight.cells.extend(present.cells().iter());
        self.highlight.pattern.extend(present.iter());
    }

    pub fn link(&mut self, from: impl Into<Node>, to: impl Into<Node>, kind: LinkKind) {
        let (from, to) = (from.into(), to.into());
        let link = Link { from, to, kind };
        // Only immediate repeats are dropped. The branches of a forcing chain may share a link, and
        // each must show it in its own stage.
        if self.highlight.links.last() != Some(&link) {
            self.highlight.links.push(link);
        }
    }

    /// Links `end` to the eliminated candidates that conflict with it, unless there are too many.
    pub fn link_to_eliminated(&mut self, end: Node) {
        if self.eliminated.len() <= MAX_LINKED_ELIMINATIONS {
            for candidate in (self.eliminated & end.conflicts(self.grid.topology)).iter() {
                self.link(end, candidate, LinkKind::Eliminates);
            }
        }
    }
}

/// The line from a blocking digit to the farthest cell that it blocks.
fn ray(blocker: &Blocker) -> Option<(Cell, Cell)> {
    let start = blocker.holder;
    let distance =
        |cell: &Cell| cell.row().abs_diff(start.row()) + cell.column().abs_diff(start.column());
    Some((start, blocker.blocked.iter().max_by_key(distance)?))
}
