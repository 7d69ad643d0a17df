//! A step in JSON.

use serde::Serialize;

use super::json::{CellRecord, DigitRecord};
use crate::board::Cell;
use crate::coach::{Candidate, CandidateGrid, Link, LinkKind, Node, Step};

#[derive(Serialize)]
pub(in crate::cli) struct StepRecord {
    round: usize,
    technique: &'static str,
    place: Vec<DigitRecord>,
    remove: Vec<DigitRecord>,
    cells: Vec<CellRecord>,
    links: Vec<LinkRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sets: Vec<Vec<CellRecord>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fins: Vec<DigitRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    text: String,
}

#[derive(Serialize)]
struct LinkRecord {
    kind: &'static str,
    from: Vec<DigitRecord>,
    to: Vec<DigitRecord>,
}

impl StepRecord {
    /// `marks` is the position that `step` starts from.
    pub fn new(step: &Step, marks: &CandidateGrid, round: usize) -> Self {
        let page = step.highlight(marks);
        let by_rows = |cells: &Vec<Cell>| {
            let all = marks.shape().cells();
            all.filter(|cell| cells.contains(cell))
                .map(Into::into)
                .collect()
        };
        Self {
            round,
            technique: step.technique.id(),
            place: step.place.into_iter().map(Into::into).collect(),
            remove: step.remove.iter().map(Into::into).collect(),
            cells: by_rows(&page.cells),
            links: page.links.iter().filter_map(LinkRecord::new).collect(),
            sets: page.sets.iter().map(by_rows).collect(),
            fins: page.fins.into_iter().map(Into::into).collect(),
            eureka: step.eureka(marks),
            text: step.text(marks),
        }
    }
}

impl LinkRecord {
    /// A line to a struck candidate is no part of the pattern.
    fn new(link: &Link) -> Option<Self> {
        let kind = match link.kind {
            LinkKind::Strong => "strong",
            LinkKind::Weak => "weak",
            LinkKind::Forces => "forces",
            LinkKind::Strikes => return None,
        };
        let records = |node: Node| node.candidates().iter().map(Into::into).collect();
        let [from, to] = [link.from, link.to].map(records);
        Some(Self { kind, from, to })
    }
}

impl From<Candidate> for DigitRecord {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        (cell, digit).into()
    }
}
