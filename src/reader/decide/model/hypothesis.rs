//! A hypothesis fixes the board's shape and one split of its digits into clues and entries.

use super::priors::PRIORS;
use crate::board::{Cell, Digit, Shape};
use crate::reader::decide::{CellContent, CellEvidence, Evidence};

/// Hypotheses with lower odds against the most likely one are dropped.
const MIN_PRIOR: f64 = 1e-7;

pub(super) struct Hypothesis<'a> {
    pub shape: Shape,
    /// The odds against the most likely hypothesis, by appearance alone.
    pub prior: f64,
    /// In row-major order.
    pub cells: Vec<CellObservation<'a>>,
}

impl<'a> Hypothesis<'a> {
    /// For each shape: the role network's splits, each of them swapped, and one without entries.
    pub fn all(evidence: &'a Evidence) -> Vec<Self> {
        let splits = evidence.splits.iter();
        let best_split = splits.map(|split| split.probability).fold(0.0, f32::max);
        // Handwriting is never mistaken for the printed clues.
        let may_be_swapped = !evidence.cells.iter().any(|cell| cell.is_handwritten);
        let mut hypotheses = Vec::new();
        for (shape, shape_odds) in evidence.shapes() {
            let mut add = |odds: f64, entry_probability: &dyn Fn(usize) -> f32| {
                let prior = odds * f64::from(shape_odds);
                if prior > MIN_PRIOR {
                    hypotheses.push(Self::new(evidence, shape, prior, entry_probability));
                }
            };
            add(PRIORS.invented_entries, &|_| 0.0);
            for split in &evidence.splits {
                let odds = f64::from(split.probability / best_split);
                add(odds, &|index| split.entries[index]);
                if may_be_swapped {
                    add(odds * PRIORS.swapped_roles, &|index| {
                        1.0 - split.entries[index]
                    });
                }
            }
        }
        hypotheses
    }

    fn new(
        evidence: &'a Evidence,
        shape: Shape,
        prior: f64,
        entry_probability: impl Fn(usize) -> f32,
    ) -> Self {
        // Text such as a timer usually covers one cell, so its prior is divided among the cells that
        // seem to hold pencil marks.
        let with_notes: f32 = evidence.cells.iter().map(|cell| cell.notes).sum();
        let cover = |cell: &CellEvidence| {
            PRIORS.unnoticed_cover
                + PRIORS.notes_are_cover * f64::from(cell.notes / with_notes.max(1.0))
                + (PRIORS.cover_over_outlier * f64::from(cell.outlier_doubt()))
                    .min(PRIORS.max_outlier_cover)
        };
        let observe = |(index, evidence)| {
            let entry = entry_probability(index).into();
            CellObservation::new(shape, index, evidence, entry, cover(evidence))
        };
        Self {
            shape,
            prior,
            cells: evidence.cells.iter().enumerate().map(observe).collect(),
        }
    }
}

/// The likelihood of each thing that a cell may hold, relative to its most likely reading.
pub(super) struct CellObservation<'a> {
    pub cell: Cell,
    pub evidence: &'a CellEvidence,
    /// The probability that a digit in this cell is the player's.
    pub entry_probability: f64,
    digits: [f64; 9],
    blank: f64,
    unknown: f64,
}

impl<'a> CellObservation<'a> {
    /// `cover` is added to the likelihood that the cell is covered, for signs that the networks miss.
    fn new(shape: Shape, index: usize, evidence: &'a CellEvidence, entry: f64, cover: f64) -> Self {
        // The network's probabilities include a prior of 1/size for each digit, which the solution
        // replaces.
        let digits = evidence.digits.map(|p| f64::from(p) * shape.size() as f64);
        let blank = f64::from(evidence.blank.max(0.0));
        let mut unknown = f64::from(evidence.unknown());
        let (best, entry_probability) = match evidence.best() {
            // The role network's output is only meaningful where it was shown a digit.
            CellContent::Blank => (blank, 0.5),
            CellContent::Unknown => (unknown, 0.5),
            CellContent::Digit(digit) => {
                unknown *= PRIORS.cover_over_digit;
                let entry = entry.clamp(PRIORS.disguised_entry, 1.0 - PRIORS.disguised_clue);
                (digits[digit.index()], entry)
            }
        };
        Self {
            cell: shape.cell_at(index),
            evidence,
            entry_probability,
            digits: digits.map(|likelihood| likelihood / best),
            blank: blank / best,
            unknown: (unknown + cover) / best,
        }
    }

    /// The likelihood that the cell shows `digit` as a clue.
    pub fn clue(&self, digit: Digit) -> f64 {
        (1.0 - self.entry_probability) * self.digits[digit.index()]
    }

    /// The likelihood that the cell shows `digit` as an entry.
    pub fn entry(&self, digit: Digit) -> f64 {
        self.entry_probability * self.digits[digit.index()]
    }

    /// The likelihood that the cell holds a clue that cannot be read. It is the same for every digit.
    pub fn hidden_clue(&self) -> f64 {
        PRIORS.hidden_clue * self.unknown
    }

    /// The likelihood that the cell holds neither a clue nor a readable entry.
    pub fn empty(&self) -> f64 {
        self.blank + (1.0 - PRIORS.hidden_clue) * self.unknown
    }

    /// The likelihood that the cell shows any entry.
    pub fn any_entry(&self) -> f64 {
        self.entry_probability * self.digits.iter().sum::<f64>()
    }

    /// The probability that the cell holds a clue, before any rule is applied.
    pub fn clue_probability(&self) -> f64 {
        let digit = self.digits.into_iter().fold(0.0, f64::max);
        let clue = (1.0 - self.entry_probability) * digit + self.hidden_clue();
        clue / (digit + self.blank + self.unknown)
    }
}
