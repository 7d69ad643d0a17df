//! Arguments that go from cell to cell: turbots, wings and contradictions.

use super::Page;
use super::phrases::{a, all_of, one_of};
use crate::board::Digit;
use crate::coach::sets::{CandidateSet, CellSet};
use crate::coach::step::{Refutation, Strand, Wing};
use crate::coach::{Candidate, Link, LinkKind, Need};

impl Page<'_> {
    fn link(&mut self, from: Candidate, to: Candidate, kind: LinkKind) {
        self.highlight.links.push(Link { from, to, kind });
    }

    pub(super) fn turbot(&mut self, digit: Digit, [first, second]: [Strand; 2]) -> String {
        let at = |cell| Candidate::new(cell, digit);
        for Strand {
            house,
            inner,
            outer,
        } in [first, second]
        {
            self.highlight.houses.push(house);
            self.show([at(inner), at(outer)].into_iter().collect());
            self.link(at(outer), at(inner), LinkKind::Either);
        }
        self.link(at(first.inner), at(second.inner), LinkKind::NotBoth);
        let inner_ends = CellSet::from_iter([first.inner, second.inner]);
        let joint = all_of(self.marks.layout.houses_holding(inner_ends).take(1));
        let ends = |strand: Strand| one_of([strand.outer, strand.inner]);
        format!(
            "The {digit} of {} is in {}, and the {digit} of {} is in {}. {} and {} are both in \
             {joint}, so they cannot both be {digit}. That puts {} in {} or {}.",
            first.house,
            ends(first),
            second.house,
            ends(second),
            first.inner,
            second.inner,
            a(digit),
            first.outer,
            second.outer,
        )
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
            "{pivot} can only be {}. {} In every case there is {} in {}.",
            one_of(self.marks.digits_at(pivot).iter()),
            cases.join(" "),
            a(digit),
            one_of(wing.holders().iter()),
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
                Need::Digit(_) => format!("Then {cell} can only be {digit}."),
                Need::Place(house, _) => format!("Then the {digit} of {house} must go in {cell}."),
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
        need.options(self.marks.layout) & self.marks.candidates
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
                .filter(|&made| self.marks.layout.are_rivals(made, option))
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
