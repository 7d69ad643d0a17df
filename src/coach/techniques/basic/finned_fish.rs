//! Finned fish: the base lines have a few extra places for the digit, the *fins*, all in one box.

use crate::board::Digit;
use crate::coach::candidates::{CandidateGrid, CellSet, HouseCells};
use crate::coach::techniques::chains::short::duals;
use crate::coach::techniques::patterns::{Fish, Pattern};

struct FinnedFish {
    fish: Fish,
    /// Whether some base line would have only one place without the fins.
    is_sashimi: bool,
}

/// The finned fish of `size` lines: either the `sashimi` ones, or the others.
pub(crate) fn of_size(grid: &CandidateGrid, size: usize, sashimi: bool) -> Vec<Pattern> {
    all(grid, size)
        .into_iter()
        .filter(|finned| finned.is_sashimi == sashimi)
        .map(|finned| Pattern::Fish(finned.fish))
        .collect()
}

/// Pairs of finned fish that have the same base lines and differ in one cover line.
pub(crate) fn siamese(grid: &CandidateGrid) -> Vec<Pattern> {
    let fish = (2..=4).flat_map(|size| all(grid, size));
    let halves = fish.map(|FinnedFish { fish, .. }| (fish.clone(), Pattern::Fish(fish)));
    duals(halves.collect(), grid, |a, b| {
        let own_covers = a.covers.iter().filter(|cover| !b.covers.contains(cover));
        (a.digit, &a.bases) == (b.digit, &b.bases) && own_covers.count() == 1
    })
}

fn all(grid: &CandidateGrid, size: usize) -> Vec<FinnedFish> {
    let topology = grid.topology;
    let (rows, columns) = (topology.rows(), topology.columns());
    let mut found = Vec::new();
    for &digit in &topology.digits {
        let open = grid.candidates[digit];
        for (lines, crossing) in [(rows, columns), (columns, rows)] {
            for bases in combinations(&lines_through(lines, open), size) {
                let places = open & cells_of(&bases);
                for &(_, in_box) in topology.boxes() {
                    let targets = (open & in_box) - places;
                    if targets.is_empty() || !places.intersects(in_box) {
                        continue;
                    }
                    // The places outside the box must be covered. Those inside may be fins.
                    let needed = lines_through(crossing, places - in_box);
                    let Some(spare) = size.checked_sub(needed.len()) else {
                        continue;
                    };
                    let optional = lines_through(crossing, places - cells_of(&needed));
                    for mut covers in combinations(&optional, spare) {
                        covers.extend(&needed);
                        covers.sort();
                        if targets.intersects(cells_of(&covers)) {
                            found.extend(finned(digit, places, &bases, &covers));
                        }
                    }
                }
            }
        }
    }
    found
}

fn finned(
    digit: Digit,
    places: CellSet,
    bases: &[HouseCells],
    covers: &[HouseCells],
) -> Option<FinnedFish> {
    let (body, fins) = (places & cells_of(covers), places - cells_of(covers));
    let fewest = bases.iter().map(|&(_, cells)| (body & cells).len()).min()?;
    let houses = |lines: &[HouseCells]| lines.iter().map(|&(house, _)| house).collect();
    (fewest > 0 && !fins.is_empty()).then(|| FinnedFish {
        fish: Fish {
            digit,
            bases: houses(bases),
            covers: houses(covers),
            fins,
        },
        is_sashimi: fewest == 1,
    })
}

fn lines_through(lines: &[HouseCells], cells: CellSet) -> Vec<HouseCells> {
    let lines = lines.iter().copied();
    lines.filter(|&(_, own)| own.intersects(cells)).collect()
}

fn cells_of(lines: &[HouseCells]) -> CellSet {
    lines.iter().map(|&(_, cells)| cells).collect()
}

/// Every choice of `count` of `lines`.
fn combinations(lines: &[HouseCells], count: usize) -> impl Iterator<Item = Vec<HouseCells>> {
    let masks = (0..1_u32 << lines.len()).filter(move |mask| mask.count_ones() as usize == count);
    masks.map(|mask| {
        let chosen = (0..lines.len()).filter(|index| mask >> index & 1 == 1);
        chosen.map(|index| lines[index]).collect()
    })
}
