//! Chains in Eureka notation, which sudoku forums use: `=` is a strong link, and `-` a weak one.

use super::proof::{Elimination, LogicalArgument, Proof};
use crate::board::{Cell, DigitSet};
use crate::coach::candidates::{CandidateGrid, CellSet};
use crate::coach::techniques::Step;
use crate::coach::techniques::patterns::{Chain, ForcingBranch, LinkBasis, Node, StrongLink};

impl Step {
    /// The step in Eureka notation, if it is a chain. `grid` is the state before it.
    pub fn eureka(&self, grid: &CandidateGrid) -> Option<String> {
        match self.proof(grid) {
            Proof::Elimination(elimination, _) => elimination.eureka(),
            Proof::Placement(..) => None,
        }
    }
}

impl Elimination<'_> {
    /// For example, `(5)r1c2 = r1c7 - (5=3)r4c7 - (3=5)r4c3 => r6c2<>5`.
    pub fn eureka(&self) -> Option<String> {
        let argument = match &self.argument {
            LogicalArgument::AlsPair(chain) | LogicalArgument::Chain(chain) => format_chain(chain),
            LogicalArgument::ForcingChain(forcing) => {
                join(forcing.branches.iter().map(format_branch), " || ")
            }
            _ => return None,
        };
        let eliminated = self.eliminated;
        let conclusion = |digit| format!("{}<>{digit}", format_cells(eliminated[digit]));
        let conclusions = join(eliminated.digits().iter().map(conclusion), ", ");
        Some(format!("{argument} => {conclusions}"))
    }
}

fn format_chain(chain: &Chain) -> String {
    let links = chain.links.iter().map(format_link);
    join(links.chain(chain.is_loop.then(|| "loop".into())), " - ")
}

fn format_branch(branch: &ForcingBranch) -> String {
    let start = std::iter::once(format_node(branch.start.into()));
    join(start.chain(branch.links.iter().map(format_link)), " - ")
}

fn format_link(link: &StrongLink) -> String {
    let StrongLink { from, to, basis } = *link;
    if let LinkBasis::House(_) = basis {
        return format!("{} = {}", format_node(from), format_cells(to.cells));
    }
    // A link within a cell is written as an almost locked set that has no other digits.
    let set = link.candidates();
    let others = set.digits() - DigitSet::from_iter([from.digit, to.digit]);
    let cells = format_cells(set.cells());
    format!("({}={others}{}){cells}", from.digit, to.digit)
}

fn format_node(node: Node) -> String {
    format!("({}){}", node.digit, format_cells(node.cells))
}

/// Names `cells` compactly, as in `r1c23`, `r56c1` or `r1c23,r2c1`.
fn format_cells(cells: CellSet) -> String {
    let cells: Vec<_> = cells.iter().collect();
    let numbers = |cells: &[Cell], index: fn(Cell) -> usize| {
        join(cells.iter().map(|&cell| (index(cell) + 1).to_string()), "")
    };
    if cells.iter().all(|cell| cell.column() == cells[0].column()) {
        return format!("r{}c{}", numbers(&cells, Cell::row), cells[0].column() + 1);
    }
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    let rows = rows.map(|row| format!("r{}c{}", row[0].row() + 1, numbers(row, Cell::column)));
    join(rows, ",")
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
