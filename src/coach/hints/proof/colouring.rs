//! The cells that show why a colouring eliminates its digit.

use crate::board::Cell;
use crate::coach::candidates::{CellSet, Topology};
use crate::coach::techniques::patterns::Colouring;

/// A colour trap: one of two colours must hold the digit, so the cells that see both cannot.
pub(crate) struct ColourTrap {
    /// Indices into [`Colouring::colours`].
    pub colours: [usize; 2],
    pub trapped: CellSet,
    /// One cell of each colour that the first trapped cell sees.
    pub seen: [Cell; 2],
    /// In multi-colouring, why one of the two colours must be true: these two cells have the
    /// opposite colours, and see each other.
    pub clash: Option<[Cell; 2]>,
}

/// The traps that between them account for all of `eliminated`.
pub(super) fn traps(
    colouring: &Colouring,
    mut eliminated: CellSet,
    topology: &Topology,
) -> Vec<ColourTrap> {
    let colours = colouring.colours();
    let mut traps = Vec::new();
    for indices in colouring.alternatives(topology) {
        let pair = indices.map(|index| colours[index]);
        let trapped = eliminated & topology.peers_of_both(pair);
        let Some(cell) = trapped.first() else {
            continue;
        };
        eliminated -= trapped;
        let opposites = indices.map(|index| colours[Colouring::opposite(index)]);
        traps.push(ColourTrap {
            colours: indices,
            trapped,
            seen: pair.map(|colour| peer_pair([CellSet::only(cell), colour], topology)[1]),
            clash: (colouring.clusters.len() > 1).then(|| peer_pair(opposites, topology)),
        });
    }
    traps
}

/// The pairs of peers that make the first colour false. With one cluster, both cells have that
/// colour. With two, there is a pair for each colour of the other cluster.
pub(super) fn wrap_clashes(colouring: &Colouring, topology: &Topology) -> Vec<[Cell; 2]> {
    let first = colouring.clusters[0].colours[0];
    let clash_with = |other| peer_pair([first, other], topology);
    match colouring.clusters.get(1) {
        None => vec![clash_with(first)],
        Some(other) => other.colours.map(clash_with).into(),
    }
}

/// A cell of `one` and a cell of `other` that see each other.
fn peer_pair([one, other]: [CellSet; 2], topology: &Topology) -> [Cell; 2] {
    let with_peer = |cell| Some([cell, (topology.peers(cell) & other).first()?]);
    let pair = one.iter().find_map(with_peer);
    pair.expect("the pattern guarantees that the two sets have peers")
}
