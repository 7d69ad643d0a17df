//! Highlights for the eliminations that are shown all at once.

use super::LinkKind;
use super::steps::HighlightBuilder;
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::candidates::{Candidate, CandidateSet};
use crate::coach::hints::proof::{ColourTrap, Elimination, LogicalArgument};
use crate::coach::techniques::patterns::{
    Chain, Colouring, DeadlyPattern, DeadlyPatternKind, Escape, Fish, StrongLink, Wing,
};

impl HighlightBuilder<'_> {
    pub(super) fn elimination(&mut self, elimination: &Elimination) {
        self.eliminated = elimination.eliminated;
        self.highlight.eliminated.extend(self.eliminated.iter());
        for cells in elimination.argument.lettered_sets() {
            self.highlight.cells.extend(cells.iter());
            self.highlight.sets.push(cells.iter().collect());
        }
        self.argument(&elimination.argument);
    }

    fn argument(&mut self, argument: &LogicalArgument) {
        match argument {
            LogicalArgument::Intersection {
                digit,
                base,
                cover,
                places,
                blockers,
            } => {
                self.mark_pattern(CandidateSet::from_digit(*places, *digit));
                self.highlight.houses.push(*base);
                self.highlight.affected.push(*cover);
                self.cross_out(blockers);
            }
            LogicalArgument::Fish(fish) => self.fish(fish),
            LogicalArgument::NakedSubset {
                cells,
                digits,
                houses,
            } => {
                self.mark_pattern(CandidateSet::new(*cells, *digits));
                self.highlight.houses.extend(houses);
            }
            &LogicalArgument::HiddenSubset {
                house,
                cells,
                digits,
            } => {
                self.mark_pattern(CandidateSet::new(cells, digits));
                self.highlight.houses.push(house);
                for digit in digits.iter() {
                    self.circle_blockers(digit, self.grid.topology.cells(house) - cells);
                }
            }
            LogicalArgument::Wing(wing) => self.wing(wing),
            LogicalArgument::RemotePair { cells, digits } => self.remote_pair(cells, *digits),
            LogicalArgument::Turbot(chain) => self.turbot(chain),
            LogicalArgument::AlsPair(chain) => self.als_pair(chain),
            LogicalArgument::Chain(chain) => self.chain(chain),
            LogicalArgument::ForcingChain(forcing) => self.forcing_chain(forcing),
            LogicalArgument::ColourTrap(colouring, traps) => self.colour_traps(colouring, traps),
            LogicalArgument::ColourWrap(colouring, clashes) => {
                self.colours(colouring);
                for &clash in clashes {
                    self.link_cells(colouring.digit, clash, LinkKind::Weak);
                }
            }
            LogicalArgument::Deadly(deadly) => self.deadly_pattern(deadly),
            LogicalArgument::SueDeCoq(pattern) => {
                self.mark_pattern(self.grid.candidates.restricted_to(pattern.cells()));
                let houses = pattern.arms.map(|arm| arm.house);
                self.highlight.affected.extend(houses);
            }
            LogicalArgument::Refutation(refutation) => self.refutation(refutation),
        }
    }

    fn fish(&mut self, fish: &Fish) {
        let (digit, cells) = (fish.digit, self.grid.topology.cells_of_all(&fish.bases));
        self.mark_pattern(CandidateSet::from_digit(cells, digit));
        self.highlight.houses.extend(&fish.bases);
        self.highlight.affected.extend(&fish.covers);
        let fins = CandidateSet::from_digit(fish.fins, digit);
        self.highlight.fins.extend(fins.iter());
        // If the hint draws all the digit's candidates, they already show where it cannot go.
        if self.highlight.context.is_none() {
            let blocked = (cells & self.grid.empty) - self.grid.candidates[digit];
            self.highlight.ruled_out.extend(blocked.iter());
            self.circle_blockers(digit, blocked);
        }
    }

    fn wing(&mut self, wing: &Wing) {
        self.mark_pattern(wing.candidates());
        for pincer in wing.pincers {
            self.link_cells(pincer.digit, [wing.pivot, pincer.cell], LinkKind::Weak);
        }
    }

    fn remote_pair(&mut self, cells: &[Cell], digits: DigitSet) {
        self.mark_pattern(CandidateSet::new(cells.iter().copied().collect(), digits));
        for (&pair, digit) in cells.array_windows().zip(digits.iter().cycle()) {
            self.link_cells(digit, pair, LinkKind::Strong);
        }
    }

    fn turbot(&mut self, chain: &Chain) {
        for link in &chain.links {
            let house = link.house().expect("a turbot's links are in houses");
            let others = self.grid.topology.cells(house) - link.candidates().cells();
            self.highlight.houses.push(house);
            self.mark_pattern(link.candidates());
            self.circle_blockers(link.from.digit, others);
            self.link(link.from, link.to, LinkKind::Strong);
        }
        self.link(chain.first().to, chain.last().from, LinkKind::Weak);
    }

    fn als_pair(&mut self, chain: &Chain) {
        let (first, last) = (chain.first(), chain.last());
        let ends = |link: &StrongLink| link.from.candidates() | link.to.candidates();
        self.mark_pattern(ends(first) | ends(last));
        self.link(first.to, last.from, LinkKind::Weak);
        if chain.is_loop {
            self.link(first.from, last.to, LinkKind::Weak);
            let locked = CandidateSet::new(chain.cells(), self.eliminated.digits());
            self.mark_pattern(locked);
        } else {
            self.link_to_eliminated(first.from);
            self.link_to_eliminated(last.to);
        }
    }

    fn colours(&mut self, colouring: &Colouring) {
        let cells = colouring.colours().into_iter().collect();
        self.mark_pattern(CandidateSet::from_digit(cells, colouring.digit));
        for link in colouring.links() {
            self.link(link.from, link.to, LinkKind::Strong);
        }
    }

    fn colour_traps(&mut self, colouring: &Colouring, traps: &[ColourTrap]) {
        self.colours(colouring);
        for trap in traps {
            if let Some(clash) = trap.clash {
                self.link_cells(colouring.digit, clash, LinkKind::Weak);
            }
            for cell in trap.seen {
                self.link_to_eliminated(Candidate::new(cell, colouring.digit).into());
            }
        }
    }

    fn deadly_pattern(&mut self, deadly: &DeadlyPattern) {
        let extra_cells = deadly.extras.cells();
        self.highlight.fins.extend(deadly.extras.iter());
        if let Some((houses, _)) = deadly.confinement() {
            self.highlight.houses.extend(houses);
        }
        if deadly.kind == DeadlyPatternKind::Bug {
            // The body of a BUG is every empty cell, which is too much to mark.
            self.mark_pattern(deadly.body.restricted_to(extra_cells));
        } else {
            self.mark_pattern(deadly.body);
            let entries = (deadly.body & self.grid.placed).cells();
            self.highlight.cells.extend(entries.iter());
            self.highlight.blockers.extend(entries.iter());
        }
        if let Escape::Subset { partners, .. } = deadly.escape {
            let house = self.grid.topology.shared_house(extra_cells | partners);
            self.highlight.houses.push(house);
            self.mark_pattern(self.grid.candidates.restricted_to(partners));
        }
    }

    fn link_cells(&mut self, digit: Digit, cells: [Cell; 2], kind: LinkKind) {
        let [from, to] = cells.map(|cell| Candidate::new(cell, digit));
        self.link(from, to, kind);
    }
}
