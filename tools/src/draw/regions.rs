//! Boxes, a jigsaw's regions and a killer's cages, and full grids that suit them.

use super::Dice;
use super::play::Boxes;

/// The region of each cell, by rows.
pub type Regions = Vec<usize>;

/// A search gives up after this many steps. Many jigsaws have no solution at all.
const MOST_STEPS: usize = 3000;

/// Regions, and a full grid for them.
pub fn filled(
    dice: &mut Dice,
    (width, height): Boxes,
    is_jigsaw: bool,
    extra_houses: &[Vec<usize>],
) -> (Regions, Vec<u8>) {
    let size = width * height;
    loop {
        let boxes =
            (0..size * size).map(|cell| cell / size / height * height + cell % size / width);
        let mut regions: Regions = boxes.collect();
        if is_jigsaw {
            let trades = size / 2 + dice.below(3 * size);
            (0..trades).for_each(|_| trade(dice, &mut regions, size));
        }
        if let Some(grid) = complete(dice, &regions, extra_houses, &vec![0; size * size]) {
            return (regions, grid);
        }
    }
}

/// A random solution of `clues`, unless the search gives up.
pub fn complete(
    dice: &mut Dice,
    regions: &Regions,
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
        steps_left: MOST_STEPS,
    };
    for (cell, &digit) in clues.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        search.toggle(cell, digit);
    }
    search.fill(dice).then_some(search.grid)
}

/// The cage of each cell, named by its first cell. No cage holds a digit of `solution` twice.
pub fn cages(dice: &mut Dice, solution: &[u8]) -> Vec<usize> {
    let (mut cages, joining) = (Vec::new(), dice.between(0.6, 0.9));
    for (cell, digit) in solution.iter().enumerate() {
        let [above, _, _, left] = neighbours(cell, solution.len().isqrt());
        let lacks_digit = |cage: &usize| !cages.iter().zip(solution).any(|it| it == (cage, digit));
        let cage = dice.pick(&[above, left]).map(|neighbour| cages[neighbour]);
        let joined = cage.filter(|_| dice.chance(joining)).filter(lacks_digit);
        cages.push(joined.unwrap_or(cell));
    }
    cages
}

/// The cells above, to the right, below and to the left.
pub fn neighbours(cell: usize, size: usize) -> [Option<usize>; 4] {
    [
        cell.checked_sub(size),
        (cell % size + 1 < size).then_some(cell + 1),
        (cell + size < size * size).then_some(cell + size),
        (!cell.is_multiple_of(size)).then(|| cell - 1),
    ]
}

/// Two regions swap a cell each, and stay in one piece.
fn trade(dice: &mut Dice, regions: &mut Regions, size: usize) {
    loop {
        let [a, b] = [(); 2].map(|()| dice.below(regions.len()));
        regions.swap(a, b);
        if regions[a] != regions[b] && is_whole(regions, size, a) && is_whole(regions, size, b) {
            return;
        }
        regions.swap(a, b);
    }
}

fn is_whole(regions: &Regions, size: usize, seed: usize) -> bool {
    let (mut reached, mut next) = (vec![seed], 0);
    while let Some(&cell) = reached.get(next) {
        for neighbour in neighbours(cell, size).into_iter().flatten() {
            if regions[neighbour] == regions[seed] && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    reached.len() == size
}

/// A backtracking search of the tools' own, so that expected solutions do not depend on the product.
struct Search {
    /// For each cell, the indices of its houses.
    houses: Vec<Vec<usize>>,
    /// For each house, a bit for each digit that it holds.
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
        (self.houses[cell].iter()).fold(0, |taken, &house| taken | self.used[house])
    }

    fn fill(&mut self, dice: &mut Dice) -> bool {
        let empty = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let Some(cell) = empty.max_by_key(|&cell| self.taken(cell).count_ones()) else {
            return true;
        };
        for index in dice.shuffled(self.grid.len().isqrt()) {
            let digit = index as u8 + 1;
            if self.taken(cell) >> digit & 1 == 0 && self.steps_left > 0 {
                self.steps_left -= 1;
                self.toggle(cell, digit);
                if self.fill(dice) {
                    return true;
                }
                self.toggle(cell, digit);
            }
        }
        false
    }
}
