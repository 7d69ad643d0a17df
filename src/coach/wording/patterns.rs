//! Why a pattern rules candidates out.

use super::narration::Narration;
use super::phrases::{a, houses, in_words};
use crate::board::{Digit, DigitSet, House};
use crate::coach::sets::{CandidateSet, CellSet};
use crate::coach::step::Pattern;
use crate::english::{all_of, capitalised, one_of};

impl Narration<'_> {
    pub(super) fn elimination(&mut self, pattern: &Pattern, struck: CandidateSet) -> String {
        let conclusion = self.strike(struck);
        format!("{} So {conclusion}.", self.pattern(pattern))
    }

    /// The argument, in whole sentences, up to its conclusion.
    pub(super) fn pattern(&mut self, pattern: &Pattern) -> String {
        let argument = match pattern {
            Pattern::Confined {
                digit,
                bases,
                covers,
            } => match (&bases[..], &covers[..]) {
                (&[base], &[cover]) => return self.intersection(*digit, base, cover),
                _ => self.fish(*digit, bases, covers),
            },
            Pattern::Naked { cells, digits } => self.naked(*cells, *digits),
            Pattern::Hidden {
                house,
                cells,
                digits,
            } => self.hidden(*house, *cells, *digits),
            Pattern::Turbot { digit, strands } => self.turbot(*digit, *strands),
            Pattern::Wing(wing) => self.wing(wing),
            Pattern::Refutation(refutation) => self.refutation(refutation),
        };
        self.reminder(pattern.premises(self.marks.topology)) + &argument
    }

    fn intersection(&mut self, digit: Digit, base: House, cover: House) -> String {
        let cells = self.marks.topology.cells(base);
        let places = self.places(digit, cells);
        self.show(CandidateSet::of_digit(places, digit));
        self.highlight.houses.push(base);
        self.highlight.affected.push(cover);
        format!(
            "In {base}, the {digit} can only go in {}{}. Whichever it takes, {cover} gets its \
             {digit} there.",
            one_of(places.iter()),
            self.why_not(digit, cells - places),
        )
    }

    fn fish(&mut self, digit: Digit, bases: &[House], covers: &[House]) -> String {
        let cells = self.marks.topology.cells_of_all(bases);
        let others = (cells & self.marks.empty) - self.places(digit, cells);
        self.show(CandidateSet::of_digit(cells, digit));
        self.highlight.houses.extend(bases);
        self.highlight.affected.extend(covers);
        self.highlight.ruled_out.extend(others.iter());
        self.ring_blockers(digit, others);
        let (count, bases, covers) = (in_words(bases.len()), houses(bases), houses(covers));
        format!(
            "{} each need {}, and have room for it only in {covers}. That makes {count} {digit}s \
             for {count} lines, so {covers} get their {digit}s from {bases}.",
            capitalised(&bases),
            a(digit),
        )
    }

    fn naked(&mut self, cells: CellSet, digits: DigitSet) -> String {
        let topology = self.marks.topology;
        self.show(CandidateSet::of(cells, digits));
        let struck = self.struck_cells();
        let mut shared: Vec<_> = topology.houses_holding(cells).collect();
        if let Some(enough) = topology.houses_holding(cells | struck).next() {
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
        self.show(CandidateSet::of(cells, digits));
        self.highlight.houses.push(house);
        let others = (self.marks.topology.cells(house) - cells) & self.marks.empty;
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
