//! Fish with fins: the base lines have a few more places for the digit, all in one box.

use crate::board::{Digit, House};
use crate::coach::candidates::{CellSet, Marks, Region};
use crate::coach::techniques::chains::short::twins;
use crate::coach::techniques::patterns::Pattern;

#[derive(Clone)]
struct Finned {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
    fins: CellSet,
    /// Whether a base line would have only one place without the fins.
    is_sashimi: bool,
}

/// The finned fish of `size` lines, or the sashimi ones.
pub(crate) fn of_size(marks: &Marks, size: usize, sashimi: bool) -> Vec<Pattern> {
    let named = (all(marks, size).into_iter()).filter(|fish| fish.is_sashimi == sashimi);
    named.map(Finned::into_pattern).collect()
}

/// Two finned fish on the same base lines that differ in one cover line.
pub(crate) fn siamese(marks: &Marks) -> Vec<Pattern> {
    let fish = (2..=4).flat_map(|size| all(marks, size));
    let singles = fish.map(|fish| (fish.clone(), fish.into_pattern()));
    twins(singles.collect(), marks, |a, b| {
        let own_covers = a.covers.iter().filter(|cover| !b.covers.contains(cover));
        (a.digit, &a.bases) == (b.digit, &b.bases) && own_covers.count() == 1
    })
}

impl Finned {
    fn into_pattern(self) -> Pattern {
        Pattern::Confined {
            digit: self.digit,
            bases: self.bases,
            covers: self.covers,
            fins: self.fins,
        }
    }
}

fn all(marks: &Marks, size: usize) -> Vec<Finned> {
    let topology = marks.topology;
    let (rows, columns) = (topology.rows(), topology.columns());
    let mut found = Vec::new();
    for &digit in &topology.digits {
        let open = marks.candidates[digit];
        for (lines, crossing) in [(rows, columns), (columns, rows)] {
            for bases in choices(&meeting(lines, open), size) {
                let places = open & cells_of(&bases);
                for &(_, in_box) in topology.boxes() {
                    let victims = (open & in_box) - places;
                    if victims.is_empty() || !places.meets(in_box) {
                        continue;
                    }
                    // The places outside the box must be covered. Those inside may be fins.
                    let needed = meeting(crossing, places - in_box);
                    let Some(spare) = size.checked_sub(needed.len()) else {
                        continue;
                    };
                    let optional = meeting(crossing, places - cells_of(&needed));
                    for mut covers in choices(&optional, spare) {
                        covers.extend(&needed);
                        covers.sort();
                        if victims.meets(cells_of(&covers)) {
                            found.extend(finned(digit, places, &bases, &covers));
                        }
                    }
                }
            }
        }
    }
    found
}

fn finned(digit: Digit, places: CellSet, bases: &[Region], covers: &[Region]) -> Option<Finned> {
    let (body, fins) = (places & cells_of(covers), places - cells_of(covers));
    let fewest = bases.iter().map(|&(_, cells)| (body & cells).len()).min()?;
    let houses = |lines: &[Region]| lines.iter().map(|&(house, _)| house).collect();
    (fewest > 0 && !fins.is_empty()).then(|| Finned {
        digit,
        bases: houses(bases),
        covers: houses(covers),
        fins,
        is_sashimi: fewest == 1,
    })
}

fn meeting(lines: &[Region], cells: CellSet) -> Vec<Region> {
    let lines = lines.iter().copied();
    lines.filter(|&(_, own)| own.meets(cells)).collect()
}

fn cells_of(lines: &[Region]) -> CellSet {
    lines.iter().map(|&(_, cells)| cells).collect()
}

/// Every choice of `count` of `lines`.
fn choices(lines: &[Region], count: usize) -> impl Iterator<Item = Vec<Region>> {
    let masks = (0..1_u32 << lines.len()).filter(move |mask| mask.count_ones() as usize == count);
    masks.map(|mask| {
        let chosen = (0..lines.len()).filter(|index| mask >> index & 1 == 1);
        chosen.map(|index| lines[index]).collect()
    })
}
