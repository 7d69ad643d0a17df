//! Two almost locked sets, and Sue de Coq.

use super::narration::Narration;
use super::phrases::in_words;
use crate::coach::candidates::CandidateSet;
use crate::coach::hints::highlight::LinkKind;
use crate::coach::techniques::patterns::{Chain, LinkBasis, StrongLink, SueDeCoq};
use crate::english::{all_of, capitalised, clauses, one_of};

impl Narration<'_> {
    /// Shades `set`, and returns "set A (1, 2 and 5 in r1c2 and r1c3)".
    pub(super) fn name_set(&mut self, set: &CandidateSet) -> String {
        let (digits, cells) = (all_of(set.digits().iter()), all_of(set.cells().iter()));
        format!("set {} ({digits} in {cells})", self.shade(set.cells()))
    }

    /// The argument, if `chain` is an ALS-XZ or one of its wings.
    pub(super) fn pair_of_sets(&mut self, chain: &Chain) -> Option<String> {
        let (first, last) = (chain.first(), chain.last());
        let (2, LinkBasis::Set(a), LinkBasis::Set(b)) =
            (chain.links.len(), first.basis, last.basis)
        else {
            return None;
        };
        let descriptions = [a, b].map(|set| self.description(&set)).join(" ");
        let (x, z) = (first.to.digit, first.from.digit);
        let shown = |link: &StrongLink| link.from.candidates() | link.to.candidates();
        self.show(shown(first) | shown(last));
        self.link(first.to, last.from, LinkKind::Weak);
        if chain.is_loop {
            self.link(first.from, last.to, LinkKind::Weak);
            self.show((a | b) & CandidateSet::new((a | b).cells(), self.struck.digits()));
            return Some(format!(
                "{descriptions} Their {x}s all see each other, and so do their {z}s. Neither can \
                 lose both digits, so one takes the {x}, the other takes the {z}, and each holds \
                 all its other digits. No cell that sees every place of such a digit can have it."
            ));
        }
        self.link_to_struck(first.from);
        self.link_to_struck(last.to);
        Some(format!(
            "{descriptions} Their {x}s all see each other, so one of the two loses the {x}, and \
             must use all its other digits. {}",
            self.either_way(a | b),
        ))
    }

    fn description(&mut self, set: &CandidateSet) -> String {
        let (cells, digits) = (set.cells(), set.digits());
        match cells.single() {
            Some(cell) => format!("Cell {cell} is {}.", one_of(digits.iter())),
            None => format!(
                "{} has {} digits for {} cells.",
                capitalised(self.name_set(set)),
                in_words(digits.len()),
                in_words(cells.len()),
            ),
        }
    }

    pub(super) fn sue_de_coq(&mut self, pattern: &SueDeCoq) -> String {
        let all = self.grid.candidates.restricted_to(pattern.cells());
        self.show(all);
        let core = capitalised(self.name_set(&all.restricted_to(pattern.core)));
        let [line, in_box] = pattern.arms.map(|arm| arm.house);
        let [first, second] = pattern
            .arms
            .map(|arm| self.name_set(&all.restricted_to(arm.cells)));
        self.highlight.affected.extend([line, in_box]);
        let shares = pattern
            .locked()
            .map(|(arm, digits)| format!("{} gets its {} here", arm.house, all_of(digits.iter())));
        format!(
            "{core} lies in {line} with {first}, and in {in_box} with {second}. As no house can \
             repeat a digit, these {} cells have just enough digits to fill them. All are used: {}.",
            in_words(pattern.cells().len()),
            clauses(shares),
        )
    }
}
