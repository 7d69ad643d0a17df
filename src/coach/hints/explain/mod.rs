//! Steps in words and in highlights, for a beginner.
//!
//! Each explanation writes its sentence and marks the board together, so the two cannot disagree.

mod blockers;
mod chains;
mod colouring;
mod eureka;
mod gist;
mod narration;
pub(in crate::coach) mod nudge;
mod patterns;
pub(in crate::coach) mod phrases;
mod placements;
mod refutation;
mod sets;
mod uniqueness;
mod wings;

use self::narration::Narration;
use crate::coach::candidates::CandidateGrid;
use crate::coach::hints::highlight::Highlight;
use crate::coach::techniques::{Justification, Step};

impl Step {
    /// The step's sentences and picture. `marks` is the position that it starts from.
    pub fn explain(&self, grid: &CandidateGrid) -> Highlight {
        let mut narration = Narration::new(self.technique, grid);
        let text = match &self.justification {
            Justification::Single(constraint) => narration.single(*constraint, self.subject()),
            Justification::Direct(pattern, house) => {
                narration.direct(pattern, *house, self.subject())
            }
            Justification::Pattern(pattern) => narration.elimination(pattern, self.remove),
            Justification::Guess => narration.guess(self.subject()),
        };
        Highlight {
            text,
            place: self.place,
            ..narration.highlight
        }
    }
}
