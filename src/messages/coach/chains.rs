//! Explanations of chains, forcing chains and contradictions, with one line for each inference.

use super::lists::{candidate_list, digit_in_one_of, list_of_lists, paragraph};
use super::step::StepWriter;
use crate::board::DigitSet;
use crate::coach::patterns::{Chain, ForcingChain, LinkBasis, Refutation, StrongLink};
use crate::coach::{Candidate, CandidateSet, Constraint, Node, Technique};
use crate::messages::{and_list, or_list, tr};

/// Where a link stands in its chain.
#[derive(Clone, Copy)]
struct LinkPosition {
    /// Whether its start is false by assumption, rather than because of what came before.
    is_assumed: bool,
    /// Whether its end is what eliminates the candidates.
    is_final: bool,
}

impl StepWriter<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        self.chain_opening(chain);
        for (index, link) in chain.links.iter().enumerate() {
            let position = LinkPosition {
                is_assumed: index == 0,
                is_final: index + 1 == chain.links.len() && !chain.is_loop,
            };
            self.say_line(self.link_sentence(link, position));
        }
        if chain.is_loop {
            self.loop_closing(chain);
        } else {
            self.chain_closing(chain);
        }
    }

    /// Says what kind of links to follow.
    fn chain_opening(&mut self, chain: &Chain) {
        use Technique::*;
        let (first, digit) = (chain.first(), chain.first().from.digit);
        let second_house = chain.links.get(1).and_then(StrongLink::house);
        self.say(match (self.technique, second_house) {
            (EmptyRectangle | DualEmptyRectangle, Some(house)) => {
                tr!("hint-empty-rectangle", house, digit)
            }
            (WWing, Some(house)) => {
                let cells = and_list(chain.ends().cells.iter());
                tr!("hint-w-wing", cells, digit, other = first.to.digit, house)
            }
            (XChain | GroupedXChain, _) => tr!("hint-follow-digit", digit),
            (XyChain, _) => tr!("hint-follow-cells"),
            (AlsXyWing | AlsChain, _) => tr!("hint-about-sets"),
            _ => tr!("hint-follow-both"),
        });
        if matches!(self.technique, GroupedXChain | GroupedAic | GroupedLoop) {
            self.say(tr!("hint-about-groups"));
        }
    }

    /// Says that one end of `link` is false, and the other therefore true.
    fn link_sentence(&self, link: &StrongLink, position: LinkPosition) -> String {
        if let Some(set) = link.multi_cell_set() {
            return self.set_link_sentence(link, &set, position);
        }
        let (cells, count) = (and_list(link.from.cells.iter()), link.from.cells.len());
        let (digit, other) = (link.from.digit, link.to.digit);
        let places = || or_list(link.to.cells.iter());
        match (link.house(), position.is_assumed) {
            (Some(house), true) => {
                tr!(
                    "hint-if-house-link",
                    cells,
                    count,
                    digit,
                    house,
                    places = places()
                )
            }
            (Some(house), false) => {
                tr!(
                    "hint-then-house-link",
                    cells,
                    count,
                    digit,
                    house,
                    places = places()
                )
            }
            (None, true) => tr!("hint-if-cell-link", cell = cells, digit, other),
            (None, false) => tr!("hint-then-cell-link", cell = cells, digit, other),
        }
    }

    /// A set at either end of a chain can take part in eliminating several digits at once.
    fn set_link_sentence(
        &self,
        link: &StrongLink,
        set: &CandidateSet,
        position: LinkPosition,
    ) -> String {
        let digits_at = |node: Node, is_chain_end| {
            if is_chain_end {
                self.eliminated.digits()
            } else {
                DigitSet::only(node.digit)
            }
        };
        let lost = or_list(digits_at(link.from, position.is_assumed).iter());
        let place = |digit| digit_in_one_of(Node::from_set(set, digit));
        let places = list_of_lists(digits_at(link.to, position.is_final).iter().map(place));
        let set = self.set_name(set);
        if position.is_assumed {
            tr!("hint-if-set-link", set, lost, places)
        } else {
            tr!("hint-then-set-link", set, lost, places)
        }
    }

    fn chain_closing(&mut self, chain: &Chain) {
        let (start, end) = (chain.first().from, chain.last().to);
        let starts_with_set = matches!(chain.first().basis, LinkBasis::AlmostLockedSet(_));
        let eliminates_at_ends = self.eliminated.cells().intersects(start.cells | end.cells);
        if start == end {
            self.say(tr!("hint-chain-returns", place = digit_in_one_of(start)));
        } else if start.digit != end.digit || (eliminates_at_ends && !starts_with_set) {
            let [first, last] = [start, end].map(digit_in_one_of);
            self.say(tr!("hint-either-end", first, last));
        } else if starts_with_set {
            self.either_way(chain.first().candidates() | chain.last().candidates());
        } else {
            self.either_way(chain.ends().candidates());
        }
    }

    fn loop_closing(&mut self, chain: &Chain) {
        let Node { digit, cells } = chain.first().from;
        let (cells, count) = (and_list(cells.iter()), cells.len());
        self.say_line(tr!("hint-loop-closes", cells, count, digit));
        self.say(tr!("hint-loop-reverses"));
        let topology = self.grid.topology;
        for [a, b] in chain.weak_links() {
            if (a.conflicts(topology) & b.conflicts(topology) & self.eliminated).is_empty() {
                continue;
            }
            self.say(match a.cells.single() {
                Some(cell) if a.digit != b.digit => {
                    tr!(
                        "hint-cell-options",
                        cell,
                        digits = or_list([a.digit, b.digit])
                    )
                }
                _ => {
                    let cells = a.cells | b.cells;
                    tr!(
                        "hint-there-is",
                        place = digit_in_one_of(Node { cells, ..a })
                    )
                }
            });
        }
    }

    pub(super) fn forcing_chain(&mut self, forcing: &ForcingChain) {
        let starts = forcing.starts();
        self.say(match forcing.constraint {
            Constraint::Cell(cell) => {
                tr!(
                    "hint-cell-options",
                    cell,
                    digits = or_list(starts.digits().iter())
                )
            }
            Constraint::House(house, digit) => {
                let cells = or_list(starts.cells().iter());
                tr!("hint-places-in-house", house, digit, cells)
            }
        });
        if self.technique == Technique::DeathBlossom {
            self.say(tr!("hint-death-blossom"));
            self.say(tr!("hint-about-sets"));
        } else {
            self.say(tr!("hint-follow-cases"));
        }
        for branch in &forcing.branches {
            let Candidate { cell, digit } = branch.start;
            if branch.links.is_empty() {
                let candidates = candidate_list(self.eliminated);
                self.say_line(tr!("hint-direct-case", cell, digit, candidates));
            }
            for (index, link) in branch.links.iter().enumerate() {
                let position = LinkPosition {
                    is_assumed: false,
                    is_final: index + 1 == branch.links.len(),
                };
                let case = (index == 0).then(|| tr!("hint-suppose", cell, digit));
                let inference = self.link_sentence(link, position);
                self.say_line(paragraph(case.into_iter().chain([inference])));
            }
        }
        self.say(tr!("hint-cases-agree"));
    }

    pub(super) fn refutation(&mut self, refutation: &Refutation) {
        let grid = self.grid;
        let options_at = |cell| or_list(grid.digits_at(cell).iter());
        let Candidate { cell, digit } = refutation.assumption;
        self.say(tr!("hint-suppose", cell, digit));
        for &(constraint, Candidate { cell, digit }) in &refutation.forced {
            self.say_line(match constraint {
                Constraint::Cell(_) => {
                    tr!("hint-forced-digit", cell, options = options_at(cell), digit)
                }
                Constraint::House(house, _) => {
                    let places = grid.options(constraint).cells();
                    let others = or_list(places.iter().filter(|&other| other != cell));
                    tr!("hint-forced-place", digit, house, others, cell)
                }
            });
        }
        self.say_line(match refutation.violated {
            Constraint::Cell(cell) => tr!("hint-no-digit-left", cell, options = options_at(cell)),
            Constraint::House(house, digit) => {
                let places = or_list(grid.options(refutation.violated).cells().iter());
                tr!("hint-no-place-left", digit, house, places)
            }
        });
    }
}
