//! The houses in which to start looking for a step. They give away neither its cell nor its digit.

use crate::board::{Cell, House};
use crate::coach::candidates::{CandidateGrid, Constraint};
use crate::coach::techniques::patterns::{DeadlyPatternKind, Pattern, StrongLink};
use crate::coach::techniques::{Family, Justification, Step, Technique};

impl Step {
    /// Where a player should look for this step. `grid` is the state before it.
    pub fn houses_to_look_at(&self, grid: &CandidateGrid) -> Vec<House> {
        let houses = match &self.justification {
            Justification::Single(constraint) => Some(vec![house_for(*constraint, grid)]),
            Justification::Guess => Some(vec![box_around(self.subject().cell, grid)]),
            Justification::Pattern(pattern) => starting_houses(pattern, self.technique, grid),
            Justification::Direct(..) => None,
        };
        houses.unwrap_or_else(|| self.highlight(grid).houses)
    }
}

/// The houses in which `pattern` starts, or `None` to use all the houses of its highlight.
fn starting_houses(
    pattern: &Pattern,
    technique: Technique,
    grid: &CandidateGrid,
) -> Option<Vec<House>> {
    let box_of = |cell| box_around(cell, grid);
    let mut houses: Vec<_> = match pattern {
        Pattern::Fish(_) | Pattern::NakedSubset { .. } | Pattern::HiddenSubset { .. } => {
            return None;
        }
        Pattern::Dual(halves) => return starting_houses(&halves[0], technique, grid),
        Pattern::Wing(wing) => vec![box_of(wing.pivot)],
        Pattern::Refutation(refutation) => vec![box_of(refutation.assumption.cell)],
        Pattern::RemotePair { cells, .. } => vec![box_of(cells[0])],
        Pattern::ForcingChain(forcing) => vec![house_for(forcing.constraint, grid)],
        Pattern::SueDeCoq(pattern) => pattern.arms.map(|arm| arm.house).into(),
        Pattern::Colouring(colouring) => {
            let first_links = colouring.clusters.iter().map(|cluster| &cluster.links[0]);
            first_links.filter_map(StrongLink::house).collect()
        }
        Pattern::Deadly(deadly) => match deadly.kind {
            DeadlyPatternKind::Bug => deadly.extras.cells().iter().map(box_of).collect(),
            _ => deadly.body.cells().iter().map(box_of).collect(),
        },
        Pattern::Chain(chain) => {
            let links = match technique.family() {
                Family::Chains => &chain.links[..1],
                Family::Wings => &chain.links[1..2],
                _ => &chain.links,
            };
            links.iter().map(|link| house_of_link(link, grid)).collect()
        }
    };
    houses.sort();
    houses.dedup();
    Some(houses)
}

fn house_of_link(link: &StrongLink, grid: &CandidateGrid) -> House {
    let cells = link.candidates().cells();
    match (link.house(), cells.single()) {
        (Some(house), _) => house,
        (None, Some(cell)) => box_around(cell, grid),
        (None, None) => grid.topology.shared_house(cells),
    }
}

fn house_for(constraint: Constraint, grid: &CandidateGrid) -> House {
    match constraint {
        Constraint::House(house, _) => house,
        Constraint::Cell(cell) => box_around(cell, grid),
    }
}

fn box_around(cell: Cell, grid: &CandidateGrid) -> House {
    House::Box(grid.shape().box_of(cell))
}
