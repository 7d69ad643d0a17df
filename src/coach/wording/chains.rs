//! Arguments that go from cell to cell: turbots, wings and contradictions.

use super::narration::Narration;
use super::phrases::a;
use crate::board::{Cell, Digit, House};
use crate::coach::sets::{CandidateSet, CellSet};
use crate::coach::step::{Refutation, Strand, Wing};
use crate::coach::{Candidate, Link, LinkKind, Need};
use crate::english::{all_of, capitalised, clauses, one_of};

impl Narration<'_> {
    fn link(&mut self, from: Candidate, to: Candidate, kind: LinkKind) {
        self.highlight.links.push(Link { from, to, kind });
    }

    pub(super) fn turbot(&mut self, digit: Digit, strands: [Strand; 2]) -> String {
        let at = |cell| Candidate::new(cell, digit);
        let choices = strands.map(
            |Strand {
                 house,
                 inner,
                 outer,
             }| {
                let ends = CellSet::from_iter([inner, outer]);
                self.highlight.houses.push(house);
                self.show(CandidateSet::of_digit(ends, digit));
                self.ring_blockers(digit, self.marks.topology.cells(house) - ends);
                self.link(at(outer), at(inner), LinkKind::Either);
                format!("the {digit} of {house} is in {}", one_of(ends.iter()))
            },
        );
        let [first, second] = strands.map(|strand| strand.inner);
        self.link(at(first), at(second), LinkKind::NotBoth);
        let holders = strands.iter().map(|strand| strand.outer).collect();
        format!(
            "{}. Since {first} and {second} share {}, they cannot both be {digit}. That puts {}",
            capitalised(clauses(choices)),
            self.shared_house(first, second),
            self.somewhere_in(digit, holders),
        )
    }

    /// "a 5 in r1c1 or r2c5", and a sentence on how each struck cell is tied to those `holders`.
    fn somewhere_in(&self, digit: Digit, holders: CellSet) -> String {
        let ties = self.struck_cells().iter().map(|cell| {
            let tie = |holder| format!("{} with {holder}", self.shared_house(cell, holder));
            format!("{cell} shares {}", all_of(holders.iter().map(tie)))
        });
        format!(
            "{} in {}. But {}.",
            a(digit),
            one_of(holders.iter()),
            clauses(ties)
        )
    }

    fn shared_house(&self, a: Cell, b: Cell) -> House {
        let shared = self
            .marks
            .topology
            .houses_holding(CellSet::from_iter([a, b]))
            .next();
        shared.expect("the pattern makes them peers")
    }

    pub(super) fn wing(&mut self, wing: &Wing) -> String {
        let Wing { digit, pivot, .. } = *wing;
        self.show(wing.candidates());
        let cases = wing.pincers.map(|pincer| {
            self.link(
                Candidate::new(pivot, pincer.digit),
                pincer,
                LinkKind::NotBoth,
            );
            let options = one_of(self.marks.digits_at(pincer.cell).iter());
            format!(
                "If it is {}, then {} ({options}) must be {digit}.",
                pincer.digit, pincer.cell
            )
        });
        format!(
            "Cell {pivot} can only be {}. {} In every case there is {}",
            one_of(self.marks.digits_at(pivot).iter()),
            cases.join(" "),
            self.somewhere_in(digit, wing.holders()),
        )
    }

    pub(super) fn refutation(&mut self, refutation: &Refutation) -> String {
        let Candidate { cell, digit } = refutation.supposed;
        self.highlight.trial.extend(refutation.trial());
        let mut sentences = vec![format!("Suppose that {cell} is {digit}.")];
        for (&(need, forced), known) in refutation.forced.iter().zip(1..) {
            let others = self.open_options(need) - CandidateSet::only(forced);
            self.link_causes(refutation.trial().take(known), others, |_| forced);
            let Candidate { cell, digit } = forced;
            sentences.push(match need {
                Need::Digit(_) => {
                    let options = one_of(self.marks.digits_at(cell).iter());
                    format!("Then {cell} ({options}) must be {digit}.")
                }
                Need::Place(house, _) => {
                    let others = one_of(others.cells().iter());
                    format!(
                        "Then the {digit} of {house} cannot go in {others}, so it goes in {cell}."
                    )
                }
            });
        }

        let last_options = self.open_options(refutation.dead_end);
        self.link_causes(refutation.trial(), last_options, |option| option);
        self.highlight.wrong.extend(last_options.cells().iter());
        self.highlight.pattern.extend(last_options.iter());
        sentences.push(match refutation.dead_end {
            Need::Digit(cell) => {
                let options = one_of(self.marks.digits_at(cell).iter());
                format!("But now {cell}, which has to be {options}, has no digit left.")
            }
            Need::Place(house, digit) => {
                self.highlight.houses.push(house);
                let places = one_of(last_options.cells().iter());
                format!("But now the {digit} of {house}, which has to go in {places}, has no place left.")
            }
        });
        sentences.join(" ")
    }

    fn open_options(&self, need: Need) -> CandidateSet {
        need.options(self.marks.topology) & self.marks.candidates
    }

    /// Links whichever of `trial` rules out each of `options` to the `effect` of that.
    fn link_causes(
        &mut self,
        trial: impl Iterator<Item = Candidate> + Clone,
        options: CandidateSet,
        effect: impl Fn(Candidate) -> Candidate,
    ) {
        for option in options.iter() {
            let causes = trial.clone();
            let cause = causes
                .filter(|&made| self.marks.topology.are_rivals(made, option))
                .last();
            let to = effect(option);
            let kind = if to == option {
                LinkKind::NotBoth
            } else {
                LinkKind::Forces
            };
            let link = cause.map(|from| Link { from, to, kind });
            let links = &mut self.highlight.links;
            links.extend(link.filter(|link| !links.contains(link)));
        }
    }
}
