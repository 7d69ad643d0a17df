//! Chains in Eureka notation, as the sudoku forums write them: `=` is a strong link, `-` a weak one.

use crate::board::{Cell, DigitSet};
use crate::coach::candidates::{CandidateSet, CellSet};
use crate::coach::techniques::patterns::{Chain, ForcingChain, LinkBasis, Node, StrongLink};

/// `(5)r1c2 = r1c7 - (5=3)r4c7 - (3=5)r4c3 => r6c2<>5`
pub(super) fn of_chain(chain: &Chain, struck: CandidateSet) -> String {
    let closing = if chain.is_loop { " - loop" } else { "" };
    let links: Vec<_> = chain.links.iter().map(link).collect();
    concluded(&(links.join(" - ") + closing), struck)
}

/// Its branches, with `||` between them.
pub(super) fn of_forcing(forcing: &ForcingChain, struck: CandidateSet) -> String {
    let branches = forcing.branches.iter().map(|branch| {
        let links = branch.links.iter().map(link);
        let parts = std::iter::once(node(branch.start.into())).chain(links);
        Vec::from_iter(parts).join(" - ")
    });
    concluded(&Vec::from_iter(branches).join(" || "), struck)
}

fn concluded(argument: &str, struck: CandidateSet) -> String {
    let digits = struck.digits().iter();
    let removals = digits.map(|digit| format!("{}<>{digit}", cells(struck[digit])));
    format!("{argument} => {}", Vec::from_iter(removals).join(", "))
}

fn link(&StrongLink { from, to, basis }: &StrongLink) -> String {
    match basis {
        LinkBasis::House(_) => format!("{} = {}", node(from), cells(to.cells)),
        LinkBasis::Cell => format!("({}={}){}", from.digit, to.digit, cells(to.cells)),
        LinkBasis::Set(set) => {
            let others = set.digits() - DigitSet::from_iter([from.digit, to.digit]);
            format!(
                "({}={others}{}){}",
                from.digit,
                to.digit,
                cells(set.cells())
            )
        }
    }
}

fn node(node: Node) -> String {
    format!("({}){}", node.digit, cells(node.cells))
}

/// `r1c23`, `r56c1`, or `r1c23,r2c1`.
fn cells(cells: CellSet) -> String {
    let cells: Vec<_> = cells.iter().collect();
    let numbers = |cells: &[Cell], index: fn(Cell) -> usize| -> String {
        let numbers = cells.iter().map(|&cell| (index(cell) + 1).to_string());
        numbers.collect()
    };
    if cells.iter().all(|cell| cell.column() == cells[0].column()) {
        return format!("r{}c{}", numbers(&cells, Cell::row), cells[0].column() + 1);
    }
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    let rows = rows.map(|row| format!("r{}c{}", row[0].row() + 1, numbers(row, Cell::column)));
    Vec::from_iter(rows).join(",")
}
