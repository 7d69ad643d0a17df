//! A supposition that is followed until something has no place.

use super::narration::Narration;
use crate::coach::candidates::{Candidate, CandidateSet, Constraint};
use crate::coach::hints::highlight::LinkKind;
use crate::coach::techniques::patterns::Refutation;
use crate::english::one_of;

impl Narration<'_> {
    pub(super) fn refutation(&mut self, refutation: &Refutation) -> String {
        let Candidate { cell, digit } = refutation.assumption;
        self.highlight.pattern.extend(refutation.placements());
        let mut text = format!("Suppose that {cell} is {digit}.\n");
        for (&(constraint, forced), known) in refutation.forced.iter().zip(1..) {
            let others = self.grid.options(constraint) - CandidateSet::only(forced);
            self.link_causes(refutation.placements().take(known), others, Some(forced));
            let Candidate { cell, digit } = forced;
            text += &self.stage(&match constraint {
                Constraint::Cell(_) => {
                    let options = one_of(self.grid.digits_at(cell).iter());
                    format!("Then {cell} ({options}) must be {digit}.")
                }
                Constraint::House(house, _) => {
                    let others = one_of(others.cells().iter());
                    format!("Then the {digit} of {house} is not in {others}, so it is in {cell}.")
                }
            });
        }

        let last_options = self.grid.options(refutation.violated);
        self.link_causes(refutation.placements(), last_options, None);
        self.highlight.wrong.extend(last_options.cells().iter());
        self.highlight.denied.extend(last_options.iter());
        let violated = match refutation.violated {
            Constraint::Cell(cell) => {
                let options = one_of(self.grid.digits_at(cell).iter());
                format!("But now {cell}, which has to be {options}, has no digit left.")
            }
            Constraint::House(house, digit) => {
                self.highlight.houses.push(house);
                let places = one_of(last_options.cells().iter());
                format!(
                    "But now the {digit} of {house}, which has to go in {places}, has no place left."
                )
            }
        };
        text + &self.stage(&violated)
    }

    /// Links whichever of `trial` rules out each of `options` to what is then `forced`, or else to
    /// that option.
    fn link_causes(
        &mut self,
        placements: impl Iterator<Item = Candidate> + Clone,
        options: CandidateSet,
        forced: Option<Candidate>,
    ) {
        let topology = self.grid.topology;
        for option in options.iter() {
            let mut causes = placements
                .clone()
                .filter(|&made| topology.are_conflicting(made, option));
            match (causes.next(), forced) {
                (Some(cause), Some(forced)) => self.link(cause, forced, LinkKind::Forces),
                (Some(cause), None) => self.link(cause, option, LinkKind::Weak),
                (None, _) => {}
            }
        }
    }
}
