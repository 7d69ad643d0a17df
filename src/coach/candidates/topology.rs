//! The houses and peers of a shape as bit sets, computed once.

use std::sync::OnceLock;

use super::sets::{Candidate, CandidateSet, CellSet, bit_index};
use crate::board::{Cell, Digit, House, Shape};

/// A house together with its cells.
pub(crate) type HouseCells = (House, CellSet);

/// The lookup tables for one shape.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Topology {
    pub shape: Shape,
    pub digits: Vec<Digit>,
    /// Every box, then every row, then every column.
    houses: Vec<HouseCells>,
    peers: [CellSet; Shape::MAX_CELLS],
}

impl Topology {
    pub fn for_shape(shape: Shape) -> &'static Self {
        static TOPOLOGIES: [OnceLock<Topology>; Shape::ALL.len()] =
            [const { OnceLock::new() }; Shape::ALL.len()];
        let index = Shape::ALL.iter().position(|&known| known == shape);
        TOPOLOGIES[index.expect("every shape is listed")].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let with_cells = |house| (house, shape.cells_in(house).collect());
        let mut peers = [CellSet::EMPTY; Shape::MAX_CELLS];
        for cell in shape.cells() {
            peers[bit_index(cell)] = shape.peers(cell).collect();
        }
        Self {
            shape,
            digits: shape.digits().collect(),
            houses: shape.houses().map(with_cells).collect(),
            peers,
        }
    }

    pub fn houses(&self) -> &[HouseCells] {
        &self.houses
    }

    pub fn boxes(&self) -> &[HouseCells] {
        &self.houses[..self.shape.size()]
    }

    /// Every row, then every column.
    pub fn lines(&self) -> &[HouseCells] {
        &self.houses[self.shape.size()..]
    }

    pub fn rows(&self) -> &[HouseCells] {
        &self.lines()[..self.shape.size()]
    }

    pub fn columns(&self) -> &[HouseCells] {
        &self.lines()[self.shape.size()..]
    }

    pub fn cells(&self, house: House) -> CellSet {
        match house {
            House::Box(index) => self.boxes()[index].1,
            House::Row(index) => self.rows()[index].1,
            House::Column(index) => self.columns()[index].1,
        }
    }

    /// The cells that lie in any of `houses`.
    pub fn cells_of_all(&self, houses: &[House]) -> CellSet {
        houses.iter().map(|&house| self.cells(house)).collect()
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[bit_index(cell)]
    }

    /// The cells that share a house with every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let peers = cells.iter().map(|cell| self.peers(cell));
        peers.reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The cells that share a house with any of `cells`.
    pub fn peers_of_any(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.peers(cell)).collect()
    }

    /// The cells that have a peer in each of the two sets.
    pub fn peers_of_both(&self, [a, b]: [CellSet; 2]) -> CellSet {
        self.peers_of_any(a) & self.peers_of_any(b)
    }

    /// For each digit, the cells that see all of that digit's cells in `set`.
    pub fn seeing_all(&self, mut set: CandidateSet) -> CandidateSet {
        for &digit in &self.digits {
            set[digit] = self.common_peers(set[digit]);
        }
        set
    }

    /// The houses that contain all of `cells`, in the order row, column, box.
    pub fn houses_containing(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let houses = self.lines().iter().chain(self.boxes());
        houses.filter_map(move |&(house, members)| cells.is_subset(members).then_some(house))
    }

    /// The first house that contains all of `cells`, which must be peers of each other.
    pub fn shared_house(&self, cells: CellSet) -> House {
        let house = self.houses_containing(cells).next();
        house.expect("the cells share a house")
    }

    /// The candidates that cannot be true together with `candidate`.
    pub fn conflicts(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        let mut conflicts = CandidateSet::new(CellSet::only(cell), self.shape.all_digits());
        conflicts[digit] = self.peers(cell);
        conflicts
    }

    /// Whether two different candidates cannot both be true.
    pub fn are_conflicting(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit {
            self.peers(a.cell).contains(b.cell)
        } else {
            a.cell == b.cell
        }
    }
}
