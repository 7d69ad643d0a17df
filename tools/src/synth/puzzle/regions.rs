//! The regions of a board (boxes or jigsaw pieces), and a killer's cages.

use super::search::complete_grid;
use crate::synth::rng::Rng;

/// A box's width and height in cells.
pub type BoxSize = (usize, usize);

/// The region of each cell, in row-major order.
pub type Regions = Vec<usize>;

/// Generates regions, and a full grid that obeys them and the `extra_houses`.
pub fn random_solution(
    rng: &mut Rng,
    (width, height): BoxSize,
    is_jigsaw: bool,
    extra_houses: &[Vec<usize>],
) -> (Regions, Vec<u8>) {
    let size = width * height;
    loop {
        let boxes =
            (0..size * size).map(|cell| cell / size / height * height + cell % size / width);
        let mut regions: Regions = boxes.collect();
        if is_jigsaw {
            let swaps = size / 2 + rng.below(3 * size);
            (0..swaps).for_each(|_| swap_cells(rng, &mut regions, size));
        }
        if let Some(grid) = complete_grid(rng, &regions, extra_houses, &vec![0; size * size]) {
            return (regions, grid);
        }
    }
}

/// The cage of each cell, identified by its first cell. No digit of `solution` repeats in a cage.
pub fn random_cages(rng: &mut Rng, solution: &[u8]) -> Vec<usize> {
    let mut cages = Vec::new();
    let join_probability = rng.between(0.6, 0.9);
    for (cell, digit) in solution.iter().enumerate() {
        let [above, _, _, left] = neighbours(cell, solution.len().isqrt());
        let lacks_digit =
            |cage: &usize| !cages.iter().zip(solution).any(|pair| pair == (cage, digit));
        let cage = rng.pick(&[above, left]).map(|neighbour| cages[neighbour]);
        let joined = cage
            .filter(|_| rng.chance(join_probability))
            .filter(lacks_digit);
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

/// Swaps a random pair of cells between two regions, keeping both connected.
fn swap_cells(rng: &mut Rng, regions: &mut Regions, size: usize) {
    loop {
        let [a, b] = [(); 2].map(|()| rng.below(regions.len()));
        regions.swap(a, b);
        if regions[a] != regions[b]
            && is_connected(regions, size, a)
            && is_connected(regions, size, b)
        {
            return;
        }
        regions.swap(a, b);
    }
}

fn is_connected(regions: &Regions, size: usize, start: usize) -> bool {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for neighbour in neighbours(cell, size).into_iter().flatten() {
            if regions[neighbour] == regions[start] && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    reached.len() == size
}
