//! The placed digits that keep a digit out of some cells.

use crate::board::{Cell, Digit, House};
use crate::coach::candidates::{CandidateGrid, CellSet};

/// Why `digit` cannot go in `cells`.
pub(crate) struct Blockers {
    pub digit: Digit,
    /// The empty cells in question.
    pub cells: CellSet,
    /// The houses that already have the digit, sorted. None of them is redundant.
    pub houses: Vec<Blocker>,
}

/// A house that already has the digit.
pub(crate) struct Blocker {
    pub house: House,
    /// The cell that holds the digit.
    pub holder: Cell,
    /// Those of the cells in question that lie in the house.
    pub blocked: CellSet,
}

impl Blockers {
    /// Finds what keeps `digit` out of the empty cells among `cells`.
    pub fn find(digit: Digit, cells: CellSet, grid: &CandidateGrid) -> Self {
        let cells = cells & grid.empty;
        let blocker_in = |&(house, members): &(House, CellSet)| {
            Some(Blocker {
                house,
                holder: (grid.placed[digit] & members).first()?,
                blocked: cells & members,
            })
        };
        let all_houses = grid.topology.houses().iter();
        let mut houses: Vec<_> = all_houses.filter_map(blocker_in).collect();

        // Drop the redundant houses, starting with those that block the fewest cells. Among equals
        // the stable sort drops boxes first, because a line is easier to follow by eye.
        houses.sort_by_key(|blocker| blocker.blocked.len());
        let mut index = 0;
        while index < houses.len() {
            let blocker = houses.remove(index);
            if !blocker.blocked.is_subset(blocked_by(&houses)) {
                houses.insert(index, blocker);
                index += 1;
            }
        }
        houses.sort_by_key(|blocker| blocker.house);
        Self {
            digit,
            cells,
            houses,
        }
    }

    /// The cells that no placed digit blocks. An earlier step or the player's notes ruled them out.
    pub fn eliminated_earlier(&self) -> CellSet {
        self.cells - blocked_by(&self.houses)
    }
}

fn blocked_by(blockers: &[Blocker]) -> CellSet {
    blockers.iter().map(|blocker| blocker.blocked).collect()
}
