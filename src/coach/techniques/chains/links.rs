//! The strong links that a position has, from which chains are built.

use crate::board::{Digit, House};
use crate::coach::candidates::{CellSet, Marks};
use crate::coach::techniques::patterns::{Bond, Node, StrongLink};

/// The two candidates of each cell that has no others.
pub(crate) fn in_cells(marks: &Marks) -> Vec<StrongLink> {
    let link = |cell| {
        let cells = CellSet::only(cell);
        let mut nodes = (marks.digits_at(cell).iter()).map(|digit| Node { digit, cells });
        let (from, to, bond) = (nodes.next()?, nodes.next()?, Bond::Cell);
        Some(StrongLink { from, to, bond })
    };
    marks.bivalue_cells().iter().filter_map(link).collect()
}

/// The two places of a digit in each house that has no others. Lines come before boxes.
pub(crate) fn in_houses(marks: &Marks) -> Vec<StrongLink> {
    let links = places(marks).filter_map(|(digit, house, places)| {
        Some(link(digit, house, places.pair()?.map(CellSet::only)))
    });
    links.collect()
}

/// As [`in_houses`], and then each way to split more places into two groups. A group lies where a
/// box and a line cross, so that it can rule the digit out in both.
pub(crate) fn with_groups(marks: &Marks) -> Vec<StrongLink> {
    let topology = marks.topology;
    let mut links = in_houses(marks);
    for (digit, house, places) in places(marks).filter(|(.., places)| places.len() > 2) {
        let crossing = match house {
            House::Box(_) => topology.lines(),
            _ => topology.boxes(),
        };
        let own = links.len();
        for &(_, cells) in crossing {
            let (group, rest) = (places & cells, places - cells);
            if !group.is_empty()
                && !rest.is_empty()
                && crossing.iter().any(|&(_, other)| rest.is_within(other))
                && links[own..].iter().all(|known| known.to.cells != group)
            {
                links.push(link(digit, house, [group, rest]));
            }
        }
    }
    links
}

fn places(marks: &Marks) -> impl Iterator<Item = (Digit, House, CellSet)> {
    let topology = marks.topology;
    topology.digits.iter().flat_map(move |&digit| {
        let houses = topology.lines().iter().chain(topology.boxes());
        houses.map(move |&(house, cells)| (digit, house, marks.candidates[digit] & cells))
    })
}

fn link(digit: Digit, house: House, ends: [CellSet; 2]) -> StrongLink {
    let [from, to] = ends.map(|cells| Node { digit, cells });
    let bond = Bond::House(house);
    StrongLink { from, to, bond }
}
