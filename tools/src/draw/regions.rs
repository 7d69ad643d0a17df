//! Boxes, a jigsaw's regions and a killer's cages, and full grids that suit them.

use super::Dice;
use super::play::Boxes;

/// The region of each cell, by rows.
pub type Regions = Vec<usize>;

/// A search gives up after this many steps. Many jigsaws have no solution at all.
const MOST_STEPS: usize = 3000;

/// Regions, and a full grid for them.
pub fn filled(dice: &mut Dice, (width, height): Boxes, is_jigsaw: bool) -> (Regions, Vec<u8>) {
    let size = width * height;
    loop {
        let boxes =
            (0..size * size).map(|cell| cell / size / height * height + cell % size / width);
        let mut regions: Regions = boxes.collect();
        if is_jigsaw {
            let trades = size / 2 + dice.below(3 * size);
            (0..trades).for_each(|_| trade(dice, &mut regions, size));
        }
        let mut search = Search {
            regions: &regions,
            used: vec![[0; 3]; size],
            grid: vec![0; size * size],
            steps_left: MOST_STEPS,
        };
        if search.fill(dice) {
            let grid = search.grid;
            return (regions, grid);
        }
    }
}

/// The cage of each cell, named by its first cell.
pub fn cages(dice: &mut Dice, size: usize) -> Vec<usize> {
    let (mut cages, joining) = (Vec::new(), dice.between(0.6, 0.9));
    for cell in 0..size * size {
        let [above, _, _, left] = neighbours(cell, size);
        let joined = dice.pick(&[above, left]).map(|neighbour| cages[neighbour]);
        cages.push(joined.filter(|_| dice.chance(joining)).unwrap_or(cell));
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

/// This search is the tools' own, so that the expected solutions owe nothing to the product.
struct Search<'a> {
    regions: &'a Regions,
    /// A bit for each digit that the nth row, column and region hold.
    used: Vec<[u32; 3]>,
    grid: Vec<u8>,
    steps_left: usize,
}

impl Search<'_> {
    fn houses(&self, cell: usize) -> [usize; 3] {
        [
            cell / self.used.len(),
            cell % self.used.len(),
            self.regions[cell],
        ]
    }

    fn toggle(&mut self, cell: usize, digit: usize) {
        self.grid[cell] ^= digit as u8 + 1;
        for (kind, house) in self.houses(cell).into_iter().enumerate() {
            self.used[house][kind] ^= 1 << digit;
        }
    }

    fn taken(&self, cell: usize) -> u32 {
        let [row, column, region] = self.houses(cell);
        self.used[row][0] | self.used[column][1] | self.used[region][2]
    }

    fn fill(&mut self, dice: &mut Dice) -> bool {
        let empty = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let Some(cell) = empty.max_by_key(|&cell| self.taken(cell).count_ones()) else {
            return true;
        };
        for digit in dice.shuffled(self.used.len()) {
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
