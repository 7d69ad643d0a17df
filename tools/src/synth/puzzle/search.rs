//! A randomised backtracking search.
//!
//! It is separate from snapdoku's solver, so that expected solutions do not come from the code
//! under test.

use crate::synth::rng::Rng;

/// The number of placements after which a search gives up. Many jigsaws have no solution.
const MAX_STEPS: usize = 3000;

/// A random solution of `clues`, unless the search gives up.
pub fn complete_grid(
    rng: &mut Rng,
    regions: &[usize],
    extra_houses: &[Vec<usize>],
    clues: &[u8],
) -> Option<Vec<u8>> {
    let size = clues.len().isqrt();
    let houses_of = |cell: usize| {
        let extra = (0..extra_houses.len()).filter(|&house| extra_houses[house].contains(&cell));
        [cell / size, size + cell % size, 2 * size + regions[cell]]
            .into_iter()
            .chain(extra.map(|house| 3 * size + house))
            .collect()
    };
    let mut search = Search {
        houses: (0..clues.len()).map(houses_of).collect(),
        used: vec![0; 3 * size + extra_houses.len()],
        grid: vec![0; clues.len()],
        steps_left: MAX_STEPS,
    };
    for (cell, &digit) in clues.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        search.toggle(cell, digit);
    }
    search.fill(rng).then_some(search.grid)
}

/// The state of the search.
struct Search {
    /// For each cell, the indices of its houses.
    houses: Vec<Vec<usize>>,
    /// For each house, a bit mask of the digits that it holds.
    used: Vec<u32>,
    grid: Vec<u8>,
    steps_left: usize,
}

impl Search {
    fn toggle(&mut self, cell: usize, digit: u8) {
        self.grid[cell] ^= digit;
        for &house in &self.houses[cell] {
            self.used[house] ^= 1 << digit;
        }
    }

    fn taken(&self, cell: usize) -> u32 {
        self.houses[cell]
            .iter()
            .fold(0, |taken, &house| taken | self.used[house])
    }

    fn fill(&mut self, rng: &mut Rng) -> bool {
        let empty = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let Some(cell) = empty.max_by_key(|&cell| self.taken(cell).count_ones()) else {
            return true;
        };
        for index in rng.permutation(self.grid.len().isqrt()) {
            let digit = index as u8 + 1;
            if self.taken(cell) >> digit & 1 == 0 && self.steps_left > 0 {
                self.steps_left -= 1;
                self.toggle(cell, digit);
                if self.fill(rng) {
                    return true;
                }
                self.toggle(cell, digit);
            }
        }
        false
    }
}
