//! Explanations of deadly patterns: what would allow a second solution, and how it is avoided.

use super::lists::{candidate_list, house_list};
use super::step::StepWriter;
use crate::board::DigitSet;
use crate::coach::patterns::{DeadlyPattern, DeadlyPatternKind, Escape};
use crate::messages::{and_list, or_list, tr};

impl StepWriter<'_> {
    pub(super) fn deadly_pattern(&mut self, deadly: &DeadlyPattern) {
        self.second_solution(deadly);
        self.escape(deadly);
    }

    fn second_solution(&mut self, deadly: &DeadlyPattern) {
        let body = deadly.body;
        let entries = body & self.grid.placed;
        self.say(if deadly.kind == DeadlyPatternKind::Bug {
            tr!("hint-bug", extras = candidate_list(deadly.extras))
        } else if entries.is_empty() {
            let (cells, digits) = (
                and_list(body.cells().iter()),
                and_list(body.digits().iter()),
            );
            tr!("hint-deadly-pattern", cells, digits)
        } else {
            let (cells, rest) = (and_list(entries.cells().iter()), body - entries);
            tr!(
                "hint-avoidable-rectangle",
                cells,
                rest = candidate_list(rest)
            )
        });
    }

    fn escape(&mut self, deadly: &DeadlyPattern) {
        let extra_cells = deadly.extras.cells();
        let other_than = |digit| or_list((deadly.body.digits() - DigitSet::only(digit)).iter());
        if !matches!(
            deadly.escape,
            Escape::Diagonal { .. } | Escape::Hidden { .. }
        ) {
            let digits = or_list(deadly.extras.digits().iter());
            self.say(tr!(
                "hint-escape",
                cells = or_list(extra_cells.iter()),
                digits
            ));
        }
        match deadly.escape {
            Escape::OneCell => {}
            Escape::OneDigit(_) => self.sees_all(extra_cells),
            Escape::Subset { partners, digits } => self.say(tr!(
                "hint-escape-subset",
                partners = and_list(partners.iter()),
                digits = and_list(digits.iter()),
                house = self.grid.topology.shared_house(extra_cells | partners),
            )),
            Escape::Locked { house, digit } => self.say(tr!("hint-escape-locked", digit, house)),
            Escape::Diagonal { lines, digit } => self.say(tr!(
                "hint-escape-diagonal",
                lines = house_list(&lines),
                digit,
                cells = and_list(extra_cells.iter()),
                other = other_than(digit),
            )),
            Escape::Hidden { corner, digit } => {
                self.say(tr!(
                    "hint-escape-hidden",
                    corner,
                    digit,
                    other = other_than(digit)
                ));
            }
        }
    }
}
