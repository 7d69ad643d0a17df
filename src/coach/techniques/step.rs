//! One deduction as data. Its words and its highlights both derive from this.

use super::technique::Technique;
use crate::board::{Cell, House};
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, Constraint, Topology};
use crate::coach::techniques::patterns::Pattern;

/// A deduction: it places one digit, or strikes some candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub justification: Justification,
    pub place: Option<Candidate>,
    pub remove: CandidateSet,
}

/// What on the board proves a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Justification {
    /// The placement is the last way to meet this need.
    Single(Constraint),
    /// With the pattern's removals, the placement is its digit's last place in this house.
    Direct(Pattern, House),
    Pattern(Pattern),
    Guess,
}

impl Step {
    pub fn placement(technique: Technique, justification: Justification, place: Candidate) -> Self {
        Self {
            technique,
            justification,
            place: Some(place),
            remove: CandidateSet::EMPTY,
        }
    }

    /// The step that strikes what `pattern` rules out, if `marks` has any of that.
    pub fn elimination(
        technique: Technique,
        pattern: Pattern,
        grid: &CandidateGrid,
    ) -> Option<Self> {
        let remove = pattern.targets(grid.topology) & grid.candidates;
        (!remove.is_empty()).then_some(Self {
            technique,
            justification: Justification::Pattern(pattern),
            place: None,
            remove,
        })
    }

    pub fn apply_to(&self, grid: &mut CandidateGrid) {
        match self.place {
            Some(place) => grid.place(place),
            None => grid.eliminate(self.remove),
        }
    }

    pub fn fills(&self, cell: Cell) -> bool {
        self.place.is_some_and(|place| place.cell == cell)
    }

    /// The candidate that the step is chiefly about: the one placed, or the first one struck.
    pub fn subject(&self) -> Candidate {
        let subject = self.place.or_else(|| self.remove.iter().next());
        subject.expect("a step places or strikes something")
    }

    /// The candidates that must be gone for the step to hold.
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

    /// The candidates that the step rules out, whether or not the board still has them.
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        match &self.justification {
            Justification::Pattern(pattern) => pattern.targets(topology),
            _ => topology.conflicts(self.subject()) | CandidateSet::only(self.subject()),
        }
    }

    /// Smaller for a step that a person finds easier: the simpler technique, then the shorter.
    pub fn effort(&self) -> (Technique, usize) {
        (self.technique, self.pattern().map_or(0, Pattern::length))
    }

    /// The pattern of a step that strikes candidates.
    pub fn pattern(&self) -> Option<&Pattern> {
        match &self.justification {
            Justification::Pattern(pattern) => Some(pattern),
            _ => None,
        }
    }
}
