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
use crate::coach::candidates::Marks;
use crate::coach::hints::highlight::Highlight;
use crate::coach::techniques::{Evidence, Step};

impl Step {
    /// The step's sentences and picture. `marks` is the position that it starts from.
    pub fn explain(&self, marks: &Marks) -> Highlight {
        let mut narration = Narration::new(self.technique, marks);
        let text = match &self.evidence {
            Evidence::Single(need) => narration.single(*need, self.subject()),
            Evidence::Direct(pattern, house) => narration.direct(pattern, *house, self.subject()),
            Evidence::Pattern(pattern) => narration.elimination(pattern, self.remove),
            Evidence::Guess => narration.guess(self.subject()),
        };
        Highlight {
            text,
            place: self.place,
            ..narration.highlight
        }
    }
}
