//! The way from a position to the solution, in rounds.

use super::marks::Marks;
use super::step::Step;
use super::{Technique, techniques};
use crate::board::Board;

/// Every move of the easiest technique that a position offers.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// The position, in which each of the steps holds by itself.
    pub marks: Marks,
    /// By digit, then by box. There is at least one.
    pub steps: Vec<Step>,
}

impl Round {
    /// The moves of the first of `techniques` that has any.
    fn first_of(
        marks: &Marks,
        techniques: impl IntoIterator<Item = Technique>,
        solution: Option<&Board>,
    ) -> Option<Self> {
        let mut found = techniques
            .into_iter()
            .map(|technique| techniques::find(technique, marks, solution));
        let mut steps = found.find(|steps| !steps.is_empty())?;
        steps.sort_by_cached_key(|step| {
            let subject = step.subject();
            (subject.digit, marks.shape().box_of(subject.cell))
        });

        // Two instances often prove the same thing, which is one move.
        let mut after = *marks;
        steps.retain_mut(|step| {
            step.remove = step.remove & after.candidates;
            let is_new = match step.place {
                Some(place) => after.candidates.contains(place),
                None => !step.remove.is_empty(),
            };
            if is_new {
                step.apply_to(&mut after);
            }
            is_new
        });
        Some(Self {
            marks: *marks,
            steps,
        })
    }

    /// The position that the round leaves.
    fn outcome(&self) -> Marks {
        let mut marks = self.marks;
        for step in &self.steps {
            step.apply_to(&mut marks);
        }
        marks
    }
}

/// The rounds from `marks` to `solution`, which must be the only one.
pub(super) fn rounds(mut marks: Marks, solution: Board) -> impl Iterator<Item = Round> {
    std::iter::from_fn(move || {
        if marks.empty.is_empty() {
            return None;
        }
        let round = Round::first_of(&marks, Technique::all(), Some(&solution))?;
        marks = round.outcome();
        Some(round)
    })
}

/// Makes the two routine moves, a digit's only place in a box and a cell's only digit, until
/// neither is left.
pub(super) fn fill_routine(mut marks: Marks) -> Marks {
    let routine = [Technique::HiddenSingleBox, Technique::NakedSingle];
    while let Some(round) = Round::first_of(&marks, routine, None) {
        marks = round.outcome();
    }
    marks
}
