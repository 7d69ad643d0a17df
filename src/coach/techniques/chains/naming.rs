//! Classifies a chain as the simplest technique that describes it.

use crate::board::House;
use crate::coach::candidates::CellSet;
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::patterns::{Chain, LinkBasis, StrongLink};

pub(crate) fn technique_of(chain: &Chain) -> Technique {
    let links = &chain.links[..];
    if matches!(links[0].basis, LinkBasis::AlmostLockedSet(_)) {
        return technique_of_als_chain(links);
    }
    let is_grouped = links.iter().any(StrongLink::is_grouped);
    match links {
        _ if chain.is_loop && is_grouped => GroupedLoop,
        _ if chain.is_loop => ContinuousLoop,
        [_, _]
            if is_grouped
                && (is_empty_rectangle(chain) || is_empty_rectangle(&chain.reversed())) =>
        {
            EmptyRectangle
        }
        _ if chain.is_on_one_digit() && is_grouped => GroupedXChain,
        _ if is_grouped => GroupedAic,
        [a, b] if chain.is_on_one_digit() => technique_of_turbot(a, b),
        _ if chain.is_on_one_digit() => XChain,
        _ if chain.first().from.digit != chain.last().to.digit => Aic,
        _ if links.iter().all(|link| link.basis == LinkBasis::Cell) => match links.len() {
            2 => NakedPair,
            3 => XyWing,
            _ => XyChain,
        },
        [a, _, c] if [a.basis, c.basis] == [LinkBasis::Cell; 2] && a.to.digit == c.from.digit => {
            WWing
        }
        _ => Aic,
    }
}

/// Classifies a chain of almost locked sets (ALS). Two sets, of which one is a single cell, form a
/// wing that is named after its total number of cells.
fn technique_of_als_chain(links: &[StrongLink]) -> Technique {
    match links {
        [a, b] if a.length().min(b.length()) == 1 => match a.length() + b.length() {
            2 => NakedPair,
            3 => XyzWing,
            4 => WxyzWing,
            5 => VwxyzWing,
            6 => UvwxyzWing,
            7 => TuvwxyzWing,
            _ => AlsXz,
        },
        [_, _] => AlsXz,
        [_, _, _] => AlsXyWing,
        _ => AlsChain,
    }
}

/// Classifies a chain of two strong links on one digit. Its general name is Turbot Fish.
fn technique_of_turbot(a: &StrongLink, b: &StrongLink) -> Technique {
    let joint = a.to.cells | b.from.cells;
    match (a.house(), b.house()) {
        (Some(House::Row(_)), Some(House::Row(_))) if in_one_column(joint) => Skyscraper,
        (Some(House::Column(_)), Some(House::Column(_))) if in_one_row(joint) => Skyscraper,
        (Some(House::Row(_)), Some(House::Column(_)))
        | (Some(House::Column(_)), Some(House::Row(_))) => TwoStringKite,
        _ => TurbotFish,
    }
}

/// Whether a chain of two links starts with two cells of a line, and continues into a box where the
/// digit is confined to one row and one column.
pub(crate) fn is_empty_rectangle(chain: &Chain) -> bool {
    let (pair, cross) = (chain.first(), chain.last());
    let (entering, leaving) = (pair.to.cells | cross.from.cells, cross.to.cells);
    let turns = match pair.house() {
        Some(House::Row(_)) => in_one_column(entering) && in_one_row(leaving),
        Some(House::Column(_)) => in_one_row(entering) && in_one_column(leaving),
        _ => false,
    };
    let is_in_box = matches!(cross.house(), Some(House::Box(_)));
    let is_same_digit = pair.to.digit == cross.from.digit;
    turns && is_in_box && is_same_digit && !pair.is_grouped()
}

fn in_one_row(cells: CellSet) -> bool {
    cells
        .iter()
        .zip(cells.iter().skip(1))
        .all(|(a, b)| a.row() == b.row())
}

fn in_one_column(cells: CellSet) -> bool {
    cells
        .iter()
        .zip(cells.iter().skip(1))
        .all(|(a, b)| a.column() == b.column())
}
