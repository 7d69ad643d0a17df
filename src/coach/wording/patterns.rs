//! Why a pattern rules candidates out.

use super::Page;
use super::phrases::{a, agreeing, all_of, houses, in_words, one_of};
use crate::board::{Digit, DigitSet, House};
use crate::coach::sets::{CandidateSet, CellSet};
use crate::coach::step::Pattern;

impl Page<'_> {
    pub(super) fn elimination(&mut self, pattern: &Pattern, struck: CandidateSet) -> String {
        let conclusion = self.strike(struck);
        let mut argument = self.pattern(pattern);
        if let Pattern::Turbot { .. } | Pattern::Wing(_) = pattern {
            let cells = struck.cells();
            let share = agreeing(cells.len(), "shares", "share");
            let cells = all_of(cells.iter());
            argument += &format!(" {cells} {share} a row, column or box with each of them.");
        }
        format!("{argument} So {conclusion}.")
    }

    /// The argument, in whole sentences, up to its conclusion.
    pub(super) fn pattern(&mut self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Confined {
                digit,
                bases,
                covers,
            } => self.confined(*digit, bases, covers),
            Pattern::Naked { cells, digits } => self.naked(*cells, *digits),
            Pattern::Hidden {
                house,
                cells,
                digits,
            } => self.hidden(*house, *cells, *digits),
            Pattern::Turbot { digit, strands } => self.turbot(*digit, *strands),
            Pattern::Wing(wing) => self.wing(wing),
            Pattern::Refutation(refutation) => self.refutation(refutation),
        }
    }

    fn confined(&mut self, digit: Digit, bases: &[House], covers: &[House]) -> String {
        let cells = self.marks.layout.cells_of_all(bases);
        let places = self.places(digit, cells);
        self.show(CandidateSet::of_digit(places, digit));
        self.highlight.houses.extend(bases);
        self.highlight.affected.extend(covers);
        if let ([base], [cover]) = (bases, covers) {
            let why = self.why_not(digit, cells - self.marks.layout.cells(*cover));
            return format!(
                "In {base}, {} can only go in {}{why}. Whichever it is, that is the {digit} of \
                 {cover} too.",
                a(digit),
                one_of(places.iter()),
            );
        }
        self.highlight
            .ruled_out
            .extend(((cells - places) & self.marks.empty).iter());
        let (count, bases, covers) = (in_words(bases.len()), houses(bases), houses(covers));
        format!(
            "Each of {bases} needs {}, and has room for it only in {covers}. Those {count} {digit}s \
             take one each of {covers}, which then have no room for another.",
            a(digit),
        )
    }

    fn naked(&mut self, cells: CellSet, digits: DigitSet) -> String {
        let layout = self.marks.layout;
        self.show(CandidateSet::of(cells, digits));
        let struck: CellSet = self
            .highlight
            .struck
            .iter()
            .map(|struck| struck.cell)
            .collect();
        let mut shared: Vec<_> = layout.houses_holding(cells).collect();
        if let Some(enough) = layout.houses_holding(cells | struck).next() {
            shared = vec![enough];
        }
        self.highlight.houses.extend(&shared);
        format!(
            "{} can hold nothing but {}. These {count} cells use up those {count} digits, which \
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
        let others = (self.marks.layout.cells(house) - cells) & self.marks.empty;
        for digit in digits.iter() {
            self.mark_blockers(digit, others);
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
