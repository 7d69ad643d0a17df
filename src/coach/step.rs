//! One deduction as data. Its words and its highlights both derive from this.

use super::marks::{Marks, Need};
use super::sets::{Candidate, CandidateSet, CellSet};
use super::topology::Topology;
use super::{Rating, Technique};
use crate::board::{Cell, Digit, DigitSet, House};

/// A deduction: it places one digit, or strikes some candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub(super) evidence: Evidence,
    pub place: Option<Candidate>,
    pub remove: CandidateSet,
}

/// What on the board proves a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The placement is the last way to meet this need.
    Single(Need),
    /// With the pattern's removals, the placement is its digit's last place in this house.
    Direct(Pattern, House),
    Pattern(Pattern),
    Guess,
}

/// An arrangement of candidates that rules others out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    /// Within `bases` the digit fits only in `covers`, which are as many, so it leaves the rest of
    /// `covers`. With one of each this is pointing or claiming; with more, a fish.
    Confined {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
    },
    /// These cells of one house can hold only these digits, which are as many.
    Naked { cells: CellSet, digits: DigitSet },
    /// In `house` these digits fit only in these cells, which are as many.
    Hidden {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    /// The digit has two places in each of two houses. The inner ends share a house, so one of
    /// the outer ends holds it.
    Turbot { digit: Digit, strands: [Strand; 2] },
    /// Whatever the pivot holds, `digit` lands in one of the wing's cells.
    Wing(Wing),
    /// Supposing one candidate leads to a need that cannot be met.
    Refutation(Refutation),
}

/// A house in which a digit has just two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strand {
    pub house: House,
    pub inner: Cell,
    pub outer: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wing {
    pub digit: Digit,
    pub pivot: Cell,
    /// Whether the pivot can hold `digit` itself, which makes an XY-Wing an XYZ-Wing.
    pub pivot_has_digit: bool,
    /// Each pincer, with the one candidate that it has besides `digit`.
    pub pincers: [Candidate; 2],
}

impl Wing {
    /// The cells of which one must hold the digit.
    pub fn holders(&self) -> CellSet {
        let pincers = self.pincers.iter().map(|pincer| pincer.cell);
        pincers
            .chain(self.pivot_has_digit.then_some(self.pivot))
            .collect()
    }

    /// All the candidates of its three cells.
    pub fn candidates(&self) -> CandidateSet {
        let in_pivot = self
            .pincers
            .map(|pincer| Candidate::new(self.pivot, pincer.digit));
        let others: CandidateSet = in_pivot.into_iter().chain(self.pincers).collect();
        others | CandidateSet::of_digit(self.holders(), self.digit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Refutation {
    pub supposed: Candidate,
    /// The singles that follow, in order, each with the need that forces it.
    pub forced: Vec<(Need, Candidate)>,
    pub dead_end: Need,
}

impl Refutation {
    /// The supposition, then all that it forces.
    pub fn trial(&self) -> impl Iterator<Item = Candidate> + Clone {
        let forced = self.forced.iter().map(|&(_, candidate)| candidate);
        std::iter::once(self.supposed).chain(forced)
    }
}

impl Pattern {
    /// The candidates that it rules out, whether or not the board still has them.
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        match self {
            Self::Confined {
                digit,
                bases,
                covers,
            } => {
                let outside = topology.cells_of_all(covers) - topology.cells_of_all(bases);
                CandidateSet::of_digit(outside, *digit)
            }
            Self::Naked { cells, digits } => {
                CandidateSet::of(topology.common_peers(*cells), *digits)
            }
            Self::Hidden { cells, digits, .. } => {
                CandidateSet::of(*cells, topology.shape.all_digits() - *digits)
            }
            Self::Turbot {
                digit,
                strands: [a, b],
            } => CandidateSet::of_digit(topology.peers(a.outer) & topology.peers(b.outer), *digit),
            Self::Wing(wing) => {
                CandidateSet::of_digit(topology.common_peers(wing.holders()), wing.digit)
            }
            Self::Refutation(refutation) => CandidateSet::only(refutation.supposed),
        }
    }

    /// The candidates that must be gone for it to hold.
    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let all_digits = topology.shape.all_digits();
        match self {
            Self::Confined {
                digit,
                bases,
                covers,
            } => {
                let outside = topology.cells_of_all(bases) - topology.cells_of_all(covers);
                CandidateSet::of_digit(outside, *digit)
            }
            Self::Naked { cells, digits } => CandidateSet::of(*cells, all_digits - *digits),
            Self::Hidden {
                house,
                cells,
                digits,
            } => CandidateSet::of(topology.cells(*house) - *cells, *digits),
            Self::Turbot { digit, strands } => {
                let rest = strands.map(
                    |Strand {
                         house,
                         inner,
                         outer,
                     }| {
                        topology.cells(house) - CellSet::only(inner) - CellSet::only(outer)
                    },
                );
                CandidateSet::of_digit(rest[0] | rest[1], *digit)
            }
            Self::Wing(wing) => {
                let kept = wing.candidates();
                CandidateSet::of(kept.cells(), all_digits) - kept
            }
            Self::Refutation(refutation) => {
                let mut excluded = topology.rivals(refutation.supposed);
                let mut premises = CandidateSet::EMPTY;
                for &(need, forced) in &refutation.forced {
                    let others = need.options(topology) - CandidateSet::only(forced);
                    premises = premises | (others - excluded);
                    excluded = excluded | topology.rivals(forced);
                }
                premises | (refutation.dead_end.options(topology) - excluded)
            }
        }
    }
}

impl Step {
    pub(super) fn placing(technique: Technique, evidence: Evidence, place: Candidate) -> Self {
        Self {
            technique,
            evidence,
            place: Some(place),
            remove: CandidateSet::EMPTY,
        }
    }

    /// The step that strikes what `pattern` rules out, if `marks` has any of that.
    pub(super) fn striking(technique: Technique, pattern: Pattern, marks: &Marks) -> Option<Self> {
        let remove = pattern.targets(marks.topology) & marks.candidates;
        (!remove.is_empty()).then_some(Self {
            technique,
            evidence: Evidence::Pattern(pattern),
            place: None,
            remove,
        })
    }

    pub(super) fn apply_to(&self, marks: &mut Marks) {
        match self.place {
            Some(place) => marks.place(place),
            None => marks.strike(self.remove),
        }
    }

    pub(super) fn fills(&self, cell: Cell) -> bool {
        self.place.is_some_and(|place| place.cell == cell)
    }

    /// The candidate that the step is chiefly about: the one placed, or the first one struck.
    pub(super) fn subject(&self) -> Candidate {
        let subject = self.place.or_else(|| self.remove.iter().next());
        subject.expect("a step places or strikes something")
    }

    /// The candidates that must be gone for the step to hold.
    pub(super) fn premises(&self, topology: &Topology) -> CandidateSet {
        let subject = self.subject();
        let others = |need: Need| need.options(topology) - CandidateSet::only(subject);
        match &self.evidence {
            Evidence::Single(need) => others(*need),
            Evidence::Direct(pattern, house) => {
                let rest = others(Need::Place(*house, subject.digit)) - pattern.targets(topology);
                pattern.premises(topology) | rest
            }
            Evidence::Pattern(pattern) => pattern.premises(topology),
            Evidence::Guess => CandidateSet::EMPTY,
        }
    }

    /// The candidates that the step rules out, whether or not the board still has them.
    pub(super) fn targets(&self, topology: &Topology) -> CandidateSet {
        match &self.evidence {
            Evidence::Pattern(pattern) => pattern.targets(topology),
            _ => topology.rivals(self.subject()) | CandidateSet::only(self.subject()),
        }
    }

    pub(super) fn rating(&self) -> Rating {
        match &self.evidence {
            Evidence::Pattern(Pattern::Refutation(refutation)) => {
                rating_of_contradiction(refutation.forced.len())
            }
            _ => self.technique.rating(),
        }
    }
}

/// A tenth more for each of a contradiction's `forced` moves, short of a guess.
///
/// Explainer has several kinds of chain where we have one, so this is only an estimate.
fn rating_of_contradiction(forced: usize) -> Rating {
    let [least, guess] =
        [Technique::Contradiction, Technique::Guess].map(|of| of.rating().tenths());
    Rating::from_tenths(least + forced.min(usize::from(guess - least - 1)) as u8)
}
