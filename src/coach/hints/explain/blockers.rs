//! The digits on the board that keep a digit out of some cells.

use super::narration::Narration;
use super::phrases::a;
use crate::board::{Cell, Digit, House};
use crate::coach::candidates::CellSet;
use crate::english::{all_of, clauses};

/// A house that already has the digit.
#[derive(Clone, Copy)]
struct Blocker {
    house: House,
    holder: Cell,
    /// The cells in question that lie in the house.
    blocked: CellSet,
}

impl Narration<'_> {
    /// Why `digit` cannot go in the empty ones of `cells`, after a colon: ": row 3 already has a 5
    /// (r3c4), and so does column 1 (r7c1)". Nothing, if none is empty.
    pub(super) fn why_not(&mut self, digit: Digit, cells: CellSet) -> String {
        let cells = cells & self.grid.empty;
        let blockers = self.mark_blockers(digit, cells);
        let mut reasons = Vec::new();
        if let Some((first, rest)) = blockers.split_first() {
            reasons.push(format!(
                "{} already has {} ({})",
                first.house,
                a(digit),
                first.holder
            ));
            let others = rest
                .iter()
                .map(|other| format!("{} ({})", other.house, other.holder));
            match rest.len() {
                0 => {}
                1 => reasons.push(format!("so does {}", all_of(others))),
                _ => reasons.push(format!("so do {}", all_of(others))),
            }
        }
        let struck_earlier = cells - blockers.iter().map(|blocker| blocker.blocked).collect();
        if !struck_earlier.is_empty() {
            reasons.push(format!(
                "we ruled out {} earlier",
                all_of(struck_earlier.iter())
            ));
        }
        self.highlight.ruled_out.extend(cells.iter());
        if reasons.is_empty() {
            String::new()
        } else {
            format!(": {}", clauses(reasons))
        }
    }

    /// Rings the digits that keep `digit` out of `cells`, where their rays would make a tangle.
    pub(super) fn ring_blockers(&mut self, digit: Digit, cells: CellSet) {
        let blockers = self.fewest_blockers(digit, cells & self.grid.empty);
        self.highlight
            .provers
            .extend(blockers.iter().map(|blocker| blocker.holder));
    }

    fn mark_blockers(&mut self, digit: Digit, cells: CellSet) -> Vec<Blocker> {
        let blockers = self.fewest_blockers(digit, cells);
        for &Blocker {
            house,
            holder,
            blocked,
        } in &blockers
        {
            self.highlight.provers.push(holder);
            if let House::Box(_) = house {
                self.highlight.affected.push(house);
                continue;
            }
            let distance = |cell: &Cell| {
                cell.row().abs_diff(holder.row()) + cell.column().abs_diff(holder.column())
            };
            let farthest = blocked.iter().max_by_key(distance);
            self.highlight
                .rays
                .extend(farthest.map(|end| (holder, end)));
        }
        blockers
    }

    /// Houses that between them block all of `cells` that can be blocked, with none to spare.
    fn fewest_blockers(&self, digit: Digit, cells: CellSet) -> Vec<Blocker> {
        let houses = self.grid.topology.houses().iter();
        let mut blockers: Vec<_> = houses
            .filter_map(|&(house, members)| {
                let holder = (self.grid.placed[digit] & members).first()?;
                Some(Blocker {
                    house,
                    holder,
                    blocked: cells & members,
                })
            })
            .collect();
        // Boxes come first and so are dropped first: a line is easier to follow by eye.
        blockers.sort_by_key(|blocker| blocker.blocked.len());
        let mut index = 0;
        while index < blockers.len() {
            let blocker = blockers.remove(index);
            if !blocker
                .blocked
                .is_subset(blockers.iter().map(|other| other.blocked).collect())
            {
                blockers.insert(index, blocker);
                index += 1;
            }
        }
        blockers.sort_by_key(|blocker| blocker.house);
        blockers
    }
}
