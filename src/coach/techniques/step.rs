//! One deduction, as data.

use super::technique::Technique;
use crate::board::{Cell, House};
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, Constraint, Topology};
use crate::coach::techniques::patterns::Pattern;

/// A deduction that either places one digit or eliminates some candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub justification: Justification,
    pub placement: Option<Candidate>,
    /// The candidates to eliminate. Empty for a placement.
    pub eliminations: CandidateSet,
}

/// What the search found that makes a step valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Justification {
    /// The placement is the last option of this constraint.
    Single(Constraint),
    /// After the pattern's eliminations, the placement is a hidden single in this house.
    Direct(Pattern, House),
    Pattern(Pattern),
    Guess,
}

impl Step {
    pub fn placement(
        technique: Technique,
        justification: Justification,
        placement: Candidate,
    ) -> Self {
        Self {
            technique,
            justification,
            placement: Some(placement),
            eliminations: CandidateSet::EMPTY,
        }
    }

    /// The step that eliminates the targets of `pattern`, or `None` if `grid` has none of them
    /// left.
    pub fn elimination(
        technique: Technique,
        pattern: Pattern,
        grid: &CandidateGrid,
    ) -> Option<Self> {
        let eliminations = pattern.targets(grid.topology) & grid.candidates;
        (!eliminations.is_empty()).then_some(Self {
            technique,
            justification: Justification::Pattern(pattern),
            placement: None,
            eliminations,
        })
    }

    pub fn apply_to(&self, grid: &mut CandidateGrid) {
        match self.placement {
            Some(placement) => grid.place(placement),
            None => grid.eliminate(self.eliminations),
        }
    }

    pub fn fills(&self, cell: Cell) -> bool {
        self.placement
            .is_some_and(|placement| placement.cell == cell)
    }

    /// The candidate that is placed, or else the first one that is eliminated.
    pub fn subject(&self) -> Candidate {
        let subject = self.placement.or_else(|| self.eliminations.iter().next());
        subject.expect("a step places or eliminates something")
    }

    /// The candidates that must already be gone for the step to be valid.
    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let subject = self.subject();
        let others =
            |constraint: Constraint| constraint.options(topology) - CandidateSet::only(subject);
        match &self.justification {
            Justification::Single(constraint) => others(*constraint),
            Justification::Direct(pattern, house) => {
                let rest =
                    others(Constraint::House(*house, subject.digit)) - pattern.targets(topology);
                pattern.premises(topology) | rest
            }
            Justification::Pattern(pattern) => pattern.premises(topology),
            Justification::Guess => CandidateSet::EMPTY,
        }
    }

    /// The candidates that the step takes off the grid, including any that are already gone.
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        match &self.justification {
            Justification::Pattern(pattern) => pattern.targets(topology),
            _ => topology.conflicts(self.subject()) | CandidateSet::only(self.subject()),
        }
    }

    /// A sort key that puts easier steps first: by technique, and then by length.
    pub fn effort(&self) -> (Technique, usize) {
        (self.technique, self.length())
    }

    /// The [`Pattern::length`] of an elimination, or 0 for a placement.
    pub fn length(&self) -> usize {
        self.pattern().map_or(0, Pattern::length)
    }

    /// The pattern of an elimination, or `None` for a placement.
    pub fn pattern(&self) -> Option<&Pattern> {
        match &self.justification {
            Justification::Pattern(pattern) => Some(pattern),
            _ => None,
        }
    }
}
