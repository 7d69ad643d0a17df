//! Why a pattern rules candidates out.

use super::narration::Narration;
use super::phrases::{a, houses, in_words};
use crate::board::{Digit, DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet};
use crate::coach::techniques::Technique;
use crate::coach::techniques::patterns::Pattern;
use crate::english::{agreeing, all_of, capitalised, one_of};

impl Narration<'_> {
    pub(super) fn elimination(&mut self, pattern: &Pattern, struck: CandidateSet) -> String {
        if self.technique.is_advanced() {
            self.highlight.context = Some(match pattern.only_digit() {
                Some(digit) => CandidateSet::from_digit(self.grid.candidates[digit], digit),
                None => self.grid.candidates,
            });
        }
        let text = match pattern {
            Pattern::Dual(duals) => self.duals(duals, struck),
            _ => self.concluded(pattern, struck),
        };
        match &self.highlight.eureka {
            Some(eureka) => format!("{text}\nEureka: {eureka}"),
            None => text,
        }
    }

    fn concluded(&mut self, pattern: &Pattern, struck: CandidateSet) -> String {
        self.eliminate(struck);
        let argument = self.pattern(pattern);
        let space = if argument.ends_with('\n') { "" } else { " " };
        format!("{argument}{space}So {}.", self.conclusion())
    }

    /// The first in full, and of the second only what differs.
    fn duals(&mut self, [first, second]: &[Pattern; 2], struck: CandidateSet) -> String {
        let own = struck & first.targets(self.grid.topology);
        if own.is_empty() {
            return self.concluded(second, struck);
        }
        let text = self.concluded(first, own);
        if own == struck {
            return text;
        }
        let before = self.highlight.clone();
        self.concluded(second, struck - own);
        (self.highlight.stages, self.highlight.eureka) = (before.stages, before.eureka);
        let difference = match second {
            Pattern::Fish { covers, fins, .. } => {
                format!("with {} and {}", houses(covers), the_fins(*fins))
            }
            Pattern::Chain(chain) => {
                let ends = chain.first().from.cells | chain.last().to.cells;
                format!(
                    "for {} in {}",
                    a(chain.last().to.digit),
                    one_of(ends.iter())
                )
            }
            _ => unreachable!("only fish and chains have twins"),
        };
        format!(
            "{text} The same works {difference}, so {}.",
            self.conclusion()
        )
    }

    /// The argument, in whole sentences, up to its conclusion.
    pub(super) fn pattern(&mut self, pattern: &Pattern) -> String {
        use Technique::*;
        let argument = match pattern {
            Pattern::Fish {
                digit,
                bases,
                covers,
                fins,
            } => match (&bases[..], &covers[..]) {
                (&[base], &[cover]) => return self.intersection(*digit, base, cover),
                _ => self.fish(*digit, bases, covers, *fins),
            },
            Pattern::NakedSubset { cells, digits } => self.naked(*cells, *digits),
            Pattern::HiddenSubset {
                house,
                cells,
                digits,
            } => self.hidden(*house, *cells, *digits),
            Pattern::Wing(wing) => self.wing(wing),
            Pattern::RemotePair { cells, digits } => self.remote_pair(cells, *digits),
            Pattern::Chain(chain) => match self.technique {
                Skyscraper | TwoStringKite | TurbotFish | DualTwoStringKite => self.turbot(chain),
                _ => self.chain(chain),
            },
            Pattern::ForcingChain(forcing) => self.forcing(forcing),
            Pattern::Colouring(colouring) => self.colouring(colouring),
            Pattern::Deadly(deadly) => self.deadly(deadly),
            Pattern::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            Pattern::Refutation(refutation) => self.refutation(refutation),
            Pattern::Dual(_) => unreachable!("twins are told one by one"),
        };
        // The picture of an advanced step shows every candidate, and the list would be long.
        match self.technique.is_advanced() {
            true => argument,
            false => self.reminder(pattern.premises(self.grid.topology)) + &argument,
        }
    }

    fn intersection(&mut self, digit: Digit, base: House, cover: House) -> String {
        let cells = self.grid.topology.cells(base);
        let places = self.places(digit, cells);
        self.show(CandidateSet::from_digit(places, digit));
        self.highlight.houses.push(base);
        self.highlight.affected.push(cover);
        format!(
            "In {base}, the {digit} can only go in {}{}. Whichever it takes, {cover} gets its \
             {digit} there.",
            one_of(places.iter()),
            self.why_not(digit, cells - places),
        )
    }

    fn fish(&mut self, digit: Digit, bases: &[House], covers: &[House], fins: CellSet) -> String {
        let cells = self.grid.topology.cells_of_all(bases);
        self.show(CandidateSet::from_digit(cells, digit));
        self.highlight.houses.extend(bases);
        self.highlight.affected.extend(covers);
        if self.highlight.context.is_none() {
            let others = (cells & self.grid.empty) - self.places(digit, cells);
            self.highlight.ruled_out.extend(others.iter());
            self.ring_blockers(digit, others);
        }
        let (count, bases, covers) = (in_words(bases.len()), houses(bases), houses(covers));
        let constraint = format!("{} each need {}", capitalised(&bases), a(digit));
        let Some(fin) = fins.first() else {
            return format!(
                "{constraint}, and have room for it only in {covers}. That makes {count} {digit}s for \
                 {count} lines, so {covers} get their {digit}s from {bases}."
            );
        };
        let fin_candidates = CandidateSet::from_digit(fins, digit);
        self.highlight.fins.extend(fin_candidates.iter());
        format!(
            "{constraint}. Apart from {}, they have room for it only in {covers}. If {} fin is {digit}, \
             the rest of {} is not. Otherwise {covers} get their {digit}s from {bases}. Both cases \
             cover {}.",
            the_fins(fins),
            agreeing(fins.len(), "the", "a"),
            House::Box(self.grid.shape().box_of(fin)),
            all_of(self.struck.cells().iter()),
        )
    }

    fn naked(&mut self, cells: CellSet, digits: DigitSet) -> String {
        let topology = self.grid.topology;
        self.show(CandidateSet::new(cells, digits));
        let struck = self.struck.cells();
        let mut shared: Vec<_> = topology.houses_containing(cells).collect();
        if let Some(enough) = topology.houses_containing(cells | struck).next() {
            shared = vec![enough];
        }
        self.highlight.houses.extend(&shared);
        format!(
            "Cells {} can hold nothing but {}. These {count} cells use up those {count} digits, which \
             can then go nowhere else in {}.",
            all_of(cells.iter()),
            all_of(digits.iter()),
            one_of(&shared),
            count = in_words(cells.len()),
        )
    }

    fn hidden(&mut self, house: House, cells: CellSet, digits: DigitSet) -> String {
        self.show(CandidateSet::new(cells, digits));
        self.highlight.houses.push(house);
        let others = (self.grid.topology.cells(house) - cells) & self.grid.empty;
        for digit in digits.iter() {
            self.ring_blockers(digit, others);
        }
        format!(
            "In {house}, the digits {} can only go in {}. These {count} digits fill those {count} \
             cells, and leave no room for any other.",
            all_of(digits.iter()),
            all_of(cells.iter()),
            count = in_words(cells.len()),
        )
    }
}

fn the_fins(fins: CellSet) -> String {
    let noun = agreeing(fins.len(), "fin", "fins");
    format!("the {noun} {}", all_of(fins.iter()))
}
