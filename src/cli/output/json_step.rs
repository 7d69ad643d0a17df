//! A step in JSON.

use serde::Serialize;

use super::json::DigitRecord;
use crate::coach::{Candidate, Marks, Step};

#[derive(Serialize)]
pub(in crate::cli) struct StepRecord {
    round: usize,
    technique: &'static str,
    place: Vec<DigitRecord>,
    remove: Vec<DigitRecord>,
    text: String,
}

impl StepRecord {
    /// `marks` is the position that `step` starts from.
    pub fn new(step: &Step, marks: &Marks, round: usize) -> Self {
        Self {
            round,
            technique: step.technique.id(),
            place: step.place.into_iter().map(Into::into).collect(),
            remove: step.remove.iter().map(Into::into).collect(),
            text: step.explain(marks).text,
        }
    }
}

impl From<Candidate> for DigitRecord {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        (cell, digit).into()
    }
}
