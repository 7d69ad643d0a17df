//! Chains of any length: which links each technique is built from.

use super::graph::{Graph, Wanted, Weak};
use super::links;
use super::naming::name;
use crate::coach::candidates::Marks;
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::patterns::{Chain, Pattern, StrongLink};
use crate::coach::techniques::step::Step;

/// The graph in which the chains and loops of `technique` lie.
pub(crate) fn graph_for(technique: Technique, marks: &Marks) -> Graph {
    let cells_and = |links| [links::in_cells(marks), links].concat();
    let (links, weak) = match technique {
        XChain => (links::in_houses(marks), Weak::InHouses),
        XyChain => (links::in_cells(marks), Weak::InHouses),
        GroupedXChain => (links::with_groups(marks), Weak::InHouses),
        GroupedLoop | GroupedAic => (cells_and(links::with_groups(marks)), Weak::InHousesAndCells),
        _ => (cells_and(links::in_houses(marks)), Weak::InHousesAndCells),
    };
    Graph::new(links, weak, marks)
}

/// The chains of `graph` that go by the name of `technique`, up to `slack` longer than the shortest.
pub(crate) fn named(technique: Technique, graph: &Graph, slack: usize, marks: &Marks) -> Vec<Step> {
    let wanted = Wanted {
        loops: matches!(technique, ContinuousLoop | GroupedLoop),
        longest: if technique == AlsXyWing {
            3
        } else {
            usize::MAX
        },
        slack,
    };
    graph.chains(wanted, |chain| {
        let is_named = name(&chain) == technique;
        is_named.then(|| Step::striking(technique, Pattern::Chain(chain), marks))?
    })
}

/// XY-Chains of four cells or more that all have the same two digits.
pub(crate) fn remote_pairs(marks: &Marks, slack: usize) -> Vec<Step> {
    let digits_of = |link: &StrongLink| link.candidates().digits();
    let mut links = links::in_cells(marks);
    links.sort_by_key(|link| (link.from.digit, link.to.digit));
    let alike = links.chunk_by(|a, b| digits_of(a) == digits_of(b));
    let wanted = Wanted {
        loops: false,
        longest: usize::MAX,
        slack,
    };
    let step = |chain: Chain| {
        let pattern = Pattern::RemotePair {
            cells: (chain.links.iter())
                .filter_map(|link| link.to.cells.first())
                .collect(),
            digits: digits_of(chain.first()),
        };
        (chain.links.len() >= 4).then(|| Step::striking(RemotePair, pattern, marks))?
    };
    (alike.filter(|links| links.len() >= 4))
        .flat_map(|links| Graph::new(links.to_vec(), Weak::InHouses, marks).chains(wanted, step))
        .collect()
}
