//! Explanations of intersections, subsets, fish, wings and almost locked sets.

use super::lists::{digit_in_one_of, house_list, with_detail};
use super::step::StepWriter;
use crate::board::{Cell, DigitSet, House};
use crate::coach::patterns::{Chain, Fish, SueDeCoq, Wing, alternate};
use crate::coach::proof::LogicalArgument;
use crate::coach::{Candidate, CellSet, Node};
use crate::messages::{and_list, or_list, tr};

impl StepWriter<'_> {
    /// Writes `argument`, up to but not including its conclusion.
    pub(super) fn argument(&mut self, argument: &LogicalArgument) {
        match argument {
            &LogicalArgument::Intersection {
                digit,
                base,
                cover,
                places,
                ref blockers,
            } => {
                let cells = or_list(places.iter());
                self.say(tr!("hint-places-in-house", house = base, digit, cells));
                self.blockers(blockers);
                self.say(tr!("hint-intersection", base, cover, digit));
            }
            LogicalArgument::Fish(fish) => self.fish(fish),
            LogicalArgument::NakedSubset {
                cells,
                digits,
                houses,
            } => self.say(tr!(
                "hint-naked-subset",
                cells = and_list(cells.iter()),
                digits = and_list(digits.iter()),
                size = cells.len(),
                houses = or_list(houses),
            )),
            LogicalArgument::HiddenSubset {
                house,
                cells,
                digits,
            } => self.say(tr!(
                "hint-hidden-subset",
                house = *house,
                cells = and_list(cells.iter()),
                digits = and_list(digits.iter()),
                size = cells.len(),
            )),
            LogicalArgument::Wing(wing) => self.wing(wing),
            LogicalArgument::RemotePair { cells, digits } => self.remote_pair(cells, *digits),
            LogicalArgument::Turbot(chain) => self.turbot(chain),
            LogicalArgument::AlsPair(chain) => self.als_pair(chain),
            LogicalArgument::Chain(chain) => self.chain(chain),
            LogicalArgument::ForcingChain(forcing) => self.forcing_chain(forcing),
            LogicalArgument::ColourTrap(colouring, traps) => self.colour_traps(colouring, traps),
            LogicalArgument::ColourWrap(colouring, clashes) => self.colour_wrap(colouring, clashes),
            LogicalArgument::Deadly(deadly) => self.deadly_pattern(deadly),
            LogicalArgument::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            LogicalArgument::Refutation(refutation) => self.refutation(refutation),
        }
    }

    fn fish(&mut self, fish: &Fish) {
        let (digit, bases, covers) = (
            fish.digit,
            house_list(&fish.bases),
            house_list(&fish.covers),
        );
        self.say(match fish.fins.first() {
            None => tr!("hint-fish", digit, bases, covers, size = fish.bases.len()),
            Some(fin) => tr!(
                "hint-finned-fish",
                digit,
                bases,
                covers,
                fins = and_list(fish.fins.iter()),
                count = fish.fins.len(),
                fin_box = House::Box(self.grid.shape().box_of(fin)),
                cells = and_list(self.eliminated.cells().iter()),
            ),
        });
    }

    fn turbot(&mut self, chain: &Chain) {
        let digit = chain.first().from.digit;
        for link in &chain.links {
            let house = link.house().expect("a turbot's links are in houses");
            let cells = or_list(link.candidates().cells().iter());
            self.say(tr!("hint-places-in-house", house, digit, cells));
        }
        let inner_ends = chain.first().to.cells | chain.last().from.cells;
        self.say(tr!(
            "hint-turbot",
            cells = and_list(inner_ends.iter()),
            house = self.grid.topology.shared_house(inner_ends),
            digit,
            place = digit_in_one_of(chain.ends()),
        ));
        self.shared_houses(chain.ends().cells);
    }

    fn wing(&mut self, wing: &Wing) {
        let options = |cell| or_list(self.grid.digits_at(cell).iter());
        let (digit, cell) = (wing.digit, wing.pivot);
        self.say(tr!("hint-cell-options", cell, digits = options(cell)));
        for Candidate { cell, digit: case } in wing.pincers {
            let options = options(cell);
            self.say(tr!("hint-wing-case", case, cell, options, digit));
        }
        let cells = wing.holders();
        let place = digit_in_one_of(Node { digit, cells });
        self.say(tr!("hint-in-every-case", place));
        self.shared_houses(cells);
    }

    /// For each cell that loses a candidate, names the house that it shares with each of `holders`.
    fn shared_houses(&mut self, holders: CellSet) {
        let topology = self.grid.topology;
        for cell in self.eliminated.cells().iter() {
            let house_with = |holder| topology.shared_house(CellSet::from_iter([cell, holder]));
            let name = |holder| with_detail(holder, house_with(holder));
            let peers = or_list(holders.iter().map(name));
            self.say(tr!("hint-cannot-repeat", cell, peers));
        }
    }

    fn remote_pair(&mut self, cells: &[Cell], digits: DigitSet) {
        let [odd, even] = alternate(cells).map(|half| and_list(half.iter()));
        let (cells, digits) = (and_list(cells), or_list(digits.iter()));
        self.say(tr!("hint-remote-pair", cells, digits, odd, even));
        self.sees_both_colours(self.eliminated.cells());
    }

    fn als_pair(&mut self, chain: &Chain) {
        let (first, last) = (chain.first(), chain.last());
        for set in [first.candidates(), last.candidates()] {
            self.say(match set.cells().single() {
                Some(cell) => tr!(
                    "hint-cell-options",
                    cell,
                    digits = or_list(set.digits().iter())
                ),
                None => tr!(
                    "hint-als",
                    letter = self.letter(set.cells()),
                    cells = and_list(set.cells().iter()),
                    digits = and_list(set.digits().iter()),
                ),
            });
        }
        let digit = first.to.digit;
        if chain.is_loop {
            self.say(tr!("hint-als-loop", digit, other = first.from.digit));
        } else {
            self.say(tr!("hint-als-pair", digit));
            self.either_way(first.candidates() | last.candidates());
        }
    }

    fn sue_de_coq(&mut self, pattern: &SueDeCoq) {
        let name = |cells| self.set_name(&self.grid.candidates.restricted_to(cells));
        let [in_line, in_box] = pattern.arms;
        self.say(tr!(
            "hint-sue-de-coq",
            core = name(pattern.core),
            line = in_line.house,
            line_set = name(in_line.cells),
            core_box = in_box.house,
            box_set = name(in_box.cells),
            size = pattern.cells().len(),
        ));
        for (arm, digits) in pattern.locked() {
            let digits = and_list(digits.iter());
            self.say(tr!("hint-sue-de-coq-house", house = arm.house, digits));
        }
    }
}
