//! Lists the differences between a case and what was actually read.

use super::case::{Case, ExpectedResult};
use crate::board::{Cell, Digit, DigitSet, Position};
use crate::messages::tr;
use crate::solve::Status;

impl Case {
    /// A message for each way in which `actual` fails to satisfy this case.
    pub fn differences(&self, actual: &Self) -> Vec<String> {
        if self.results.len() != actual.results.len() {
            let (expected, actual) = (self.puzzle_count(), actual.puzzle_count());
            return vec![tr!("case-puzzles-differ", expected, actual)];
        }
        let mut differences = Vec::new();
        for (index, (expected, actual)) in self.results.iter().zip(&actual.results).enumerate() {
            for difference in expected.differences(actual) {
                differences.push(if self.results.len() > 1 {
                    tr!("case-difference-in-puzzle", number = index + 1, difference)
                } else {
                    difference
                });
            }
        }
        differences
    }

    fn puzzle_count(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.statuses != [Status::NoPuzzle])
            .count()
    }
}

impl ExpectedResult {
    fn differences(&self, actual: &Self) -> Vec<String> {
        let mut differences = Vec::new();
        if !actual
            .statuses
            .iter()
            .all(|status| self.statuses.contains(status))
        {
            let (expected, actual) = (self.status_names(), actual.status_names());
            differences.push(tr!("case-status-differs", expected, actual));
        }
        let (Some(expected), Some(actual)) = (&self.position, &actual.position) else {
            return differences;
        };
        if expected.shape() != actual.shape() {
            let (expected, actual) = (expected.shape().to_string(), actual.shape().to_string());
            differences.push(tr!("case-box-differs", expected, actual));
            return differences;
        }
        for cell in expected.shape().cells() {
            differences.extend(self.digit_difference(expected, actual, cell));
            differences.extend(notes_difference(expected, actual, cell));
        }
        differences
    }

    fn digit_difference(
        &self,
        expected: &Position,
        actual: &Position,
        cell: Cell,
    ) -> Option<String> {
        // The digit, and whether it counts as an entry.
        let contents = [expected, actual].map(|position| {
            let is_entry = self.clues_known && position.givens()[cell].is_none();
            position.digits()[cell].map(|digit| (digit, is_entry))
        });
        if contents[0] == contents[1] {
            return None;
        }
        let [expected, actual] = contents.map(describe_digit);
        Some(tr!("case-cell-differs", cell, expected, actual))
    }
}

/// Notes are compared only if the case has some, and never in a cell that it marks as unsure.
fn notes_difference(expected: &Position, actual: &Position, cell: Cell) -> Option<String> {
    let marks = [expected, actual].map(|position| position.notes().at(cell));
    if marks[0] == marks[1] || expected.notes().is_empty() || expected.notes().is_unsure(cell) {
        return None;
    }
    let [expected, actual] = marks.map(describe_notes);
    Some(tr!("case-notes-differ", cell, expected, actual))
}

fn describe_digit(content: Option<(Digit, bool)>) -> String {
    match content {
        None => tr!("case-empty-cell"),
        Some((digit, true)) => tr!("case-entry", digit),
        Some((digit, false)) => digit.to_string(),
    }
}

fn describe_notes(marks: DigitSet) -> String {
    if marks.is_empty() {
        tr!("case-no-notes")
    } else {
        marks.to_string()
    }
}
