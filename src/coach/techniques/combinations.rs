//! The combinatorial searches behind subsets and fish.

use std::ops::BitOr;

use crate::board::DigitSet;
use crate::coach::candidates::{CandidateGrid, CellSet};

/// Every non-empty subset of `cells`, with the union of its candidates.
pub(crate) fn subsets(cells: CellSet, grid: &CandidateGrid) -> Vec<(CellSet, DigitSet)> {
    let mut all = Vec::with_capacity(1 << cells.len());
    for cell in cells.iter() {
        let (own, digits) = (CellSet::only(cell), grid.digits_at(cell));
        let without = all.len();
        all.push((own, digits));
        all.extend_from_within(..without);
        for (cells, others) in &mut all[without + 1..] {
            (*cells, *others) = (*cells | own, *others | digits);
        }
    }
    all
}

/// Every choice of `size` members that have exactly `size` options between them, with those
/// options. For a naked subset, the members are cells and the options are digits.
///
/// Members with only one option are skipped, because they are singles.
pub(crate) fn locked_sets<Member: Copy, Options: Copy + Default + BitOr<Output = Options>>(
    members: impl Iterator<Item = (Member, Options)>,
    count: impl Fn(Options) -> usize,
    size: usize,
) -> Vec<(Vec<Member>, Options)> {
    let fits = |&(_, options): &(Member, Options)| (2..=size).contains(&count(options));
    let members: Vec<_> = members.filter(fits).collect();
    let mut search = LockedSetSearch {
        count,
        size,
        chosen: Vec::new(),
        found: Vec::new(),
    };
    search.extend(&members, Options::default());
    search.found
}

struct LockedSetSearch<Member, Options, Count> {
    count: Count,
    size: usize,
    chosen: Vec<Member>,
    found: Vec<(Vec<Member>, Options)>,
}

impl<Member, Options, Count> LockedSetSearch<Member, Options, Count>
where
    Member: Copy,
    Options: Copy + BitOr<Output = Options>,
    Count: Fn(Options) -> usize,
{
    /// Tries adding each of `rest` to the chosen members, whose combined options are `union`.
    fn extend(&mut self, mut rest: &[(Member, Options)], union: Options) {
        if self.chosen.len() == self.size {
            if (self.count)(union) == self.size {
                self.found.push((self.chosen.clone(), union));
            }
            return;
        }
        while let [(member, options), later @ ..] = rest
            && self.chosen.len() + rest.len() >= self.size
        {
            if (self.count)(union | *options) <= self.size {
                self.chosen.push(*member);
                self.extend(later, union | *options);
                self.chosen.pop();
            }
            rest = later;
        }
    }
}
