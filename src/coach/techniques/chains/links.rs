//! Lists the strong links in a grid, from which chains are built.

use crate::board::{Digit, House};
use crate::coach::candidates::{CandidateGrid, CellSet};
use crate::coach::techniques::patterns::{LinkBasis, Node, StrongLink};

/// A link for each cell that has exactly two candidates.
pub(crate) fn in_cells(grid: &CandidateGrid) -> Vec<StrongLink> {
    let link = |cell| {
        let cells = CellSet::only(cell);
        let mut nodes = grid
            .digits_at(cell)
            .iter()
            .map(|digit| Node { digit, cells });
        let (from, to, basis) = (nodes.next()?, nodes.next()?, LinkBasis::Cell);
        Some(StrongLink { from, to, basis })
    };
    grid.bivalue_cells().iter().filter_map(link).collect()
}

/// A link for each digit that has exactly two places in a house. Lines come before boxes.
pub(crate) fn in_houses(grid: &CandidateGrid) -> Vec<StrongLink> {
    let links = places(grid).filter_map(|(digit, house, places)| {
        Some(link(digit, house, places.pair()?.map(CellSet::only)))
    });
    links.collect()
}

/// The links of [`in_houses`], plus one for each way to split three or more places into two groups.
/// A group lies where a box and a line cross, so that it rules the digit out in both.
pub(crate) fn with_groups(grid: &CandidateGrid) -> Vec<StrongLink> {
    let topology = grid.topology;
    let mut links = in_houses(grid);
    for (digit, house, places) in places(grid).filter(|(.., places)| places.len() > 2) {
        let crossing = match house {
            House::Box(_) => topology.lines(),
            _ => topology.boxes(),
        };
        let own = links.len();
        for &(_, cells) in crossing {
            let (group, rest) = (places & cells, places - cells);
            if !group.is_empty()
                && !rest.is_empty()
                && crossing.iter().any(|&(_, other)| rest.is_subset(other))
                && links[own..].iter().all(|known| known.to.cells != group)
            {
                links.push(link(digit, house, [group, rest]));
            }
        }
    }
    links
}

fn places(grid: &CandidateGrid) -> impl Iterator<Item = (Digit, House, CellSet)> {
    let topology = grid.topology;
    topology.digits.iter().flat_map(move |&digit| {
        let houses = topology.lines().iter().chain(topology.boxes());
        houses.map(move |&(house, cells)| (digit, house, grid.candidates[digit] & cells))
    })
}

fn link(digit: Digit, house: House, ends: [CellSet; 2]) -> StrongLink {
    let [from, to] = ends.map(|cells| Node { digit, cells });
    let basis = LinkBasis::House(house);
    StrongLink { from, to, basis }
}
