//! How a reading differs from its case.

use super::case::{Case, Expected};
use crate::board::{Cell, DigitSet, Position};
use crate::solve::Status;

impl Case {
    /// Each way in which `read` falls short of this case, as a phrase.
    pub fn differences(&self, read: &Self) -> Vec<String> {
        if self.0.len() != read.0.len() {
            let (expected, read) = (self.puzzle_count(), read.puzzle_count());
            return vec![format!("puzzles: expected {expected}, read {read}")];
        }
        let mut differences = Vec::new();
        for (nth, (expected, read)) in (1..).zip(self.0.iter().zip(&read.0)) {
            let which = if self.0.len() > 1 {
                format!("puzzle {nth}, ")
            } else {
                String::new()
            };
            differences.extend(
                expected
                    .differences(read)
                    .into_iter()
                    .map(|phrase| which.clone() + &phrase),
            );
        }
        differences
    }

    fn puzzle_count(&self) -> usize {
        self.0
            .iter()
            .filter(|result| result.statuses != [Status::NoPuzzle])
            .count()
    }
}

impl Expected {
    fn differences(&self, read: &Self) -> Vec<String> {
        let mut differences = Vec::new();
        let mut compare = |what: &dyn std::fmt::Display, expected: String, read: String| {
            if expected != read {
                differences.push(format!("{what}: expected {expected}, read {read}"));
            }
        };
        if !read
            .statuses
            .iter()
            .all(|status| self.statuses.contains(status))
        {
            compare(&"status", self.status_names(), read.status_names());
        }
        match (&self.position, &read.position) {
            (Some(expected), Some(read)) if expected.shape() != read.shape() => {
                compare(
                    &"box",
                    expected.shape().to_string(),
                    read.shape().to_string(),
                );
            }
            (Some(expected), Some(read)) => {
                for cell in expected.shape().cells() {
                    compare(
                        &cell,
                        self.describe(expected, cell),
                        self.describe(read, cell),
                    );
                    if self.has_notes() && !expected.notes().is_unsure(cell) {
                        let [expected, read] = [expected, read].map(|of| describe_notes(of, cell));
                        compare(&format_args!("notes of {cell}"), expected, read);
                    }
                }
            }
            _ => {}
        }
        differences
    }

    fn describe(&self, position: &Position, cell: Cell) -> String {
        match position.digits()[cell] {
            None => "empty".to_owned(),
            Some(digit) if self.clues_known && position.givens()[cell].is_none() => {
                format!("entry {digit}")
            }
            Some(digit) => digit.to_string(),
        }
    }
}

fn describe_notes(position: &Position, cell: Cell) -> String {
    match position.notes().at(cell) {
        DigitSet::EMPTY => "none".to_owned(),
        marks => marks.to_string(),
    }
}
