//! Simple colouring and multi-colouring, on the strong links of one digit.

use super::links;
use crate::coach::candidates::{CandidateGrid, CellSet};
use crate::coach::techniques::patterns::{Cluster, Colouring, Pattern, StrongLink};

/// Finds colour wraps if `is_wrap`: clusters in which two cells of one colour see each other.
/// Otherwise returns all the other clusters, as colour traps.
pub(crate) fn simple(is_wrap: bool, grid: &CandidateGrid) -> Vec<Pattern> {
    let sees_itself = |colour: CellSet| grid.topology.peers_of_any(colour).intersects(colour);
    let mut patterns = Vec::new();
    for cluster in clusters(grid).into_iter().flatten() {
        let is_wrapped = cluster.colours.map(sees_itself);
        // A cluster of one or two links is covered by a simpler technique.
        if cluster.links.len() > 2 && is_wrapped.contains(&true) == is_wrap {
            let cluster = if is_wrapped[1] {
                swapped(&cluster)
            } else {
                cluster
            };
            patterns.push(colouring(vec![cluster], is_wrap));
        }
    }
    patterns
}

/// The pairs of clusters in which a colour of one sees a colour of the other or, if `is_wrap`, both
/// colours of the other.
pub(crate) fn multiple(is_wrap: bool, grid: &CandidateGrid) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for of_digit in clusters(grid) {
        for (i, a) in of_digit.iter().enumerate() {
            for (j, b) in of_digit.iter().enumerate().filter(|&(j, _)| j != i) {
                let seen = a.colours.map(|colour| grid.topology.peers_of_any(colour));
                let clashes = seen.map(|seen| b.colours.map(|colour| seen.intersects(colour)));
                let first = match clashes {
                    [[true, true], _] if is_wrap => a.clone(),
                    [_, [true, true]] if is_wrap => swapped(a),
                    _ if !is_wrap && i < j && clashes.as_flattened().contains(&true) => a.clone(),
                    _ => continue,
                };
                patterns.push(colouring(vec![first, b.clone()], is_wrap));
            }
        }
    }
    patterns
}

fn colouring(clusters: Vec<Cluster>, is_wrap: bool) -> Pattern {
    Pattern::Colouring(Colouring {
        digit: clusters[0].links[0].from.digit,
        clusters,
        is_wrap,
    })
}

fn swapped(cluster: &Cluster) -> Cluster {
    let mut swapped = cluster.clone();
    swapped.colours.reverse();
    swapped
}

/// The clusters of each digit.
fn clusters(grid: &CandidateGrid) -> Vec<Vec<Cluster>> {
    let links = links::in_houses(grid);
    let of_digit = |links: &[StrongLink]| {
        let mut clusters: Vec<Cluster> = Vec::new();
        for link in links {
            let mut coloured = clusters.iter().flat_map(|cluster| cluster.colours);
            if !coloured.any(|colour| colour.intersects(link.from.cells)) {
                clusters.push(grow_cluster(link.from.cells, links));
            }
        }
        clusters
    };
    let by_digit = links.chunk_by(|a, b| a.from.digit == b.from.digit);
    by_digit.map(of_digit).collect()
}

/// Colours every cell that is connected to `seed` through `all_links`.
fn grow_cluster(seed: CellSet, all_links: &[StrongLink]) -> Cluster {
    let (mut colours, mut links) = ([seed, CellSet::EMPTY], Vec::new());
    loop {
        let coloured = colours[0] | colours[1];
        let mut both_ways = all_links.iter().flat_map(|&link| [link, link.reversed()]);
        let leads_out = |link: &StrongLink| {
            coloured.intersects(link.from.cells) && !coloured.intersects(link.to.cells)
        };
        let Some(link) = both_ways.find(leads_out) else {
            return Cluster { colours, links };
        };
        colours[usize::from(colours[0].intersects(link.from.cells))] |= link.to.cells;
        links.push(link);
    }
}
