//! The JSON object for one solving step, which `hint` and `steps` print.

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
    /// `grid` holds the candidates before `step` is applied.
    pub fn new(step: &Step, grid: &CandidateGrid, round: usize) -> Self {
        let highlight = step.highlight(grid);
        let in_row_order = |cells: &Vec<Cell>| {
            let all = grid.shape().cells();
            all.filter(|cell| cells.contains(cell))
                .map(Into::into)
                .collect()
        };
        Self {
            round,
            technique: step.technique.id(),
            place: step.placement.into_iter().map(Into::into).collect(),
            remove: step.eliminations.iter().map(Into::into).collect(),
            cells: in_row_order(&highlight.cells),
            links: highlight.links.iter().filter_map(LinkRecord::new).collect(),
            sets: highlight.sets.iter().map(in_row_order).collect(),
            fins: highlight.fins.into_iter().map(Into::into).collect(),
            eureka: step.eureka(grid),
            text: step.text(grid),
        }
    }
}

impl LinkRecord {
    /// Returns `None` for a link to an eliminated candidate, which is not part of the pattern.
    fn new(link: &Link) -> Option<Self> {
        let kind = match link.kind {
            LinkKind::Strong => "strong",
            LinkKind::Weak => "weak",
            LinkKind::Forces => "forces",
            LinkKind::Eliminates => return None,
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
