//! The small patterns that pin a digit to one of a few cells: turbots and wings.

use super::narration::Narration;
use super::phrases::{a, cells_see};
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet};
use crate::coach::hints::highlight::LinkKind;
use crate::coach::techniques::patterns::{Chain, Node, Wing, alternate};
use crate::english::{all_of, capitalised, clauses, one_of};

impl Narration<'_> {
    /// Two links on one digit, each in a house.
    pub(super) fn turbot(&mut self, chain: &Chain) -> String {
        let (first, last) = (chain.first(), chain.last());
        let digit = first.from.digit;
        let choices = [first, last].map(|link| {
            let house = link.house().expect("a turbot's links are in houses");
            let ends = link.from.cells | link.to.cells;
            self.highlight.houses.push(house);
            self.show(link.candidates());
            self.ring_blockers(digit, self.grid.topology.cells(house) - ends);
            self.link(link.from, link.to, LinkKind::Strong);
            format!("the {digit} of {house} is in {}", one_of(ends.iter()))
        });
        self.link(first.to, last.from, LinkKind::Weak);
        let joint = first.to.cells | last.from.cells;
        format!(
            "{}. Since {} share {}, they cannot both be {digit}. That puts {}",
            capitalised(clauses(choices)),
            all_of(joint.iter()),
            self.house_of(joint),
            self.somewhere_in(digit, first.from.cells | last.to.cells),
        )
    }

    /// "a 5 in r1c1 or r2c5", and a sentence on how each struck cell is tied to those `holders`.
    fn somewhere_in(&self, digit: Digit, holders: CellSet) -> String {
        let ties = self.struck.cells().iter().map(|cell| {
            let shared = |holder| self.house_of(CellSet::from_iter([cell, holder]));
            let tie = |holder| format!("{} with {holder}", shared(holder));
            format!("{cell} shares {}", all_of(holders.iter().map(tie)))
        });
        format!(
            "{} in {}. But {}.",
            a(digit),
            one_of(holders.iter()),
            clauses(ties)
        )
    }

    pub(super) fn wing(&mut self, wing: &Wing) -> String {
        let Wing { digit, pivot, .. } = *wing;
        self.show(wing.candidates());
        let cases = wing.pincers.map(|pincer| {
            self.link(Candidate::new(pivot, pincer.digit), pincer, LinkKind::Weak);
            let options = one_of(self.grid.digits_at(pincer.cell).iter());
            format!(
                "If it is {}, then {} ({options}) must be {digit}.",
                pincer.digit, pincer.cell
            )
        });
        format!(
            "Cell {pivot} can only be {}. {} In every case there is {}",
            one_of(self.grid.digits_at(pivot).iter()),
            cases.join(" "),
            self.somewhere_in(digit, wing.holders()),
        )
    }

    pub(super) fn remote_pair(&mut self, cells: &[Cell], digits: DigitSet) -> String {
        let halves = alternate(cells);
        self.show(CandidateSet::new(halves[0] | halves[1], digits));
        for (&[from, to], digit) in cells.array_windows().zip(digits.iter().cycle()) {
            let [from, to] = [from, to].map(|cell| Node::from(Candidate::new(cell, digit)));
            self.link(from, to, LinkKind::Strong);
        }
        let [a, b] = halves.map(|half| self.shade(half));
        format!(
            "Cells {} are all {}, and each sees the next, so the two digits take turns. One fills \
             {a} ({}), the other fills {b} ({}), and {} a cell of each.",
            all_of(cells),
            one_of(digits.iter()),
            all_of(halves[0].iter()),
            all_of(halves[1].iter()),
            cells_see(self.struck.cells()),
        )
    }
}
