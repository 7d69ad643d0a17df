//! Explanations of simple colouring and multi-colouring.

use super::step::StepWriter;
use crate::board::Cell;
use crate::coach::patterns::Colouring;
use crate::coach::proof::ColourTrap;
use crate::coach::{CellSet, Highlight};
use crate::messages::{and_list, or_list, tr};

impl StepWriter<'_> {
    pub(super) fn colour_traps(&mut self, colouring: &Colouring, traps: &[ColourTrap]) {
        self.introduce_colours(colouring);
        for trap in traps {
            if let Some([cell, peer]) = trap.clash {
                let opposites = trap.colours.map(Colouring::opposite);
                self.say(tr!(
                    "hint-colours-clash",
                    clashing = and_list(opposites.map(Highlight::letter)),
                    cell,
                    peer,
                    others = or_list(trap.colours.map(Highlight::letter)),
                    digit = colouring.digit,
                ));
            }
            self.sees_both_colours(trap.trapped);
        }
    }

    pub(super) fn colour_wrap(&mut self, colouring: &Colouring, clashes: &[[Cell; 2]]) {
        self.introduce_colours(colouring);
        let (digit, [cell, peer]) = (colouring.digit, clashes[0]);
        self.say(match clashes.get(1) {
            None => tr!("hint-colour-wrap", digit, cell, peer),
            Some(&[other_cell, other_peer]) => {
                tr!("hint-multi-colour-wrap", cell, peer, other_cell, other_peer)
            }
        });
    }

    pub(super) fn sees_both_colours(&mut self, cells: CellSet) {
        let (cells, count) = (and_list(cells.iter()), cells.len());
        self.say(tr!("hint-sees-both-colours", cells, count));
    }

    fn introduce_colours(&mut self, colouring: &Colouring) {
        for (index, cluster) in colouring.clusters.iter().enumerate() {
            let [first, second] = cluster.colours.map(|cells| and_list(cells.iter()));
            self.say(if index == 0 {
                tr!("hint-colours", digit = colouring.digit, first, second)
            } else {
                tr!("hint-more-colours", first, second)
            });
        }
    }
}
