//! What would give the puzzle a second solution, and how it is avoided.

use super::narration::Narration;
use super::phrases::{a, cells_see, houses};
use crate::board::{Digit, DigitSet};
use crate::coach::candidates::CandidateSet;
use crate::coach::techniques::patterns::{DeadlyPattern, DeadlyPatternKind, Escape};
use crate::english::{agreeing, all_of, capitalised, one_of};

impl Narration<'_> {
    pub(super) fn deadly(&mut self, deadly: &DeadlyPattern) -> String {
        self.highlight.fins.extend(deadly.extras.iter());
        if let Some((houses, _)) = deadly.confinement() {
            self.highlight.houses.extend(houses);
        }
        format!("{} {}", self.threat(deadly), self.escape(deadly))
    }

    fn threat(
        &mut self,
        &DeadlyPattern {
            kind, body, extras, ..
        }: &DeadlyPattern,
    ) -> String {
        const SWAP: &str = "could swap, and the puzzle would have two solutions";
        if kind == DeadlyPatternKind::Bug {
            self.show(body.restricted_to(extras.cells()));
            return format!(
                "Without {}, every empty cell would have two digits left, and every digit two \
                 places in each house. Such a board has two solutions or none.",
                listed(extras),
            );
        }
        self.show(body);
        let entries = body & self.grid.placed;
        if entries.is_empty() {
            let (cells, digits) = (all_of(body.cells().iter()), all_of(body.digits().iter()));
            return format!("If {cells} held only {digits}, the two digits {SWAP}.");
        }
        self.highlight.cells.extend(entries.cells().iter());
        self.highlight.provers.extend(entries.cells().iter());
        format!(
            "{} are entries, not clues. With {}, the two digits of this rectangle {SWAP}.",
            capitalised(listed(entries)),
            listed(body - entries),
        )
    }

    fn escape(
        &mut self,
        &DeadlyPattern {
            body,
            extras,
            escape,
            ..
        }: &DeadlyPattern,
    ) -> String {
        let roof = extras.cells();
        let (digits, cells) = (one_of(extras.digits().iter()), one_of(roof.iter()));
        let way_out = format!("To avoid that, {cells} must be {digits}");
        let besides = |digit: Digit| one_of((body.digits() - DigitSet::only(digit)).iter());
        match escape {
            Escape::OneCell => format!("{way_out}."),
            Escape::OneDigit(_) => {
                let which = if roof.len() == 2 { "both" } else { "them all" };
                format!("{way_out}, and {} {which}.", cells_see(self.struck.cells()))
            }
            Escape::Subset { partners, digits } => {
                let house = self.house_of(roof | partners);
                self.highlight.houses.push(house);
                self.show(self.grid.candidates.restricted_to(partners));
                format!(
                    "{way_out}. Whichever cell does it, together with {} it uses up {} in {house}.",
                    all_of(partners.iter()),
                    all_of(digits.iter()),
                )
            }
            Escape::Locked { house, digit } => format!(
                "{way_out}. The other of the two must be {digit}, since {house} has no other place \
                 for it."
            ),
            Escape::Diagonal { lines, digit } => format!(
                "In {}, the {digit} fits only in these corners, so it takes two opposite ones. In \
                 {}, it would leave {} for both others: just what must not happen.",
                houses(&lines),
                all_of(roof.iter()),
                besides(digit),
            ),
            Escape::Hidden { corner, digit } => format!(
                "The row and the column of {corner} have room for {} only in these corners. If \
                 {corner} were {other}, both corners beside it would be {digit}, and the opposite \
                 one {other}: just what must not happen.",
                a(digit),
                other = besides(digit),
            ),
        }
    }
}

/// "the 5 in r1c2 and the 7s in r1c3 and r5c2"
fn listed(candidates: CandidateSet) -> String {
    all_of(candidates.digits().iter().map(|digit| {
        let cells = candidates[digit];
        let plural = agreeing(cells.len(), "", "s");
        format!("the {digit}{plural} in {}", all_of(cells.iter()))
    }))
}
