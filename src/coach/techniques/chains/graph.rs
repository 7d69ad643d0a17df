//! A breadth-first search for chains that alternate between strong and weak links.
//!
//! The strong links in the graph decide what it finds: links in houses give X-Chains, links in
//! cells give XY-Chains, and links through almost locked sets give ALS chains.

use std::collections::BTreeMap;

use crate::coach::candidates::{CandidateGrid, CandidateSet};
use crate::coach::techniques::patterns::{Chain, Node, StrongLink};

/// Which nodes count as ruling each other out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WeakLinks {
    /// Nodes of the same digit in one house.
    InHouses,
    /// Nodes of the same digit in one house, and different digits in one cell.
    InHousesAndCells,
}

/// Which chains to look for. Lengths are in strong links.
#[derive(Clone, Copy)]
pub(crate) struct ChainQuery {
    pub loops: bool,
    pub max_length: usize,
    /// How much longer than the shortest a chain may be.
    pub slack: usize,
}

/// Nodes with their strong and weak links. A node is identified by its index in `nodes`.
pub(crate) struct LinkGraph {
    nodes: Vec<Node>,
    /// For each node, the remaining candidates that it rules out.
    conflicts: Vec<CandidateSet>,
    links: Vec<StrongLink>,
    /// For each node, its strongly linked nodes, each with the index of the link in `links`.
    partners: Vec<Vec<(usize, usize)>>,
    /// The adjacency matrix of the strong links.
    strong: Vec<NodeSet>,
    /// The adjacency matrix of the weak links.
    weak: Vec<NodeSet>,
}

impl LinkGraph {
    /// If several of `links` join the same two nodes, the first is used.
    pub fn new(links: Vec<StrongLink>, weak: WeakLinks, grid: &CandidateGrid) -> Self {
        let (mut nodes, mut indices) = (Vec::new(), BTreeMap::new());
        let mut index_of = |node: Node| {
            *indices.entry(node).or_insert_with(|| {
                nodes.push(node);
                nodes.len() - 1
            })
        };
        let ends: Vec<_> = links
            .iter()
            .map(|link| [link.from, link.to].map(&mut index_of))
            .collect();
        let mut partners = vec![Vec::new(); nodes.len()];
        for (link, &[a, b]) in ends.iter().enumerate() {
            partners[a].push((b, link));
            partners[b].push((a, link));
        }
        let conflicts_of = |node: &Node| match weak {
            WeakLinks::InHouses => node.seeing_all(grid.topology) & grid.candidates,
            WeakLinks::InHousesAndCells => node.conflicts(grid.topology) & grid.candidates,
        };
        let conflicts: Vec<_> = nodes.iter().map(conflicts_of).collect();
        let set_of = |partners: &Vec<(usize, usize)>| {
            NodeSet::new(nodes.len(), partners.iter().map(|&(partner, _)| partner))
        };
        Self {
            strong: partners.iter().map(set_of).collect(),
            weak: conflicts
                .iter()
                .map(|conflicts| NodeSet::new(nodes.len(), nodes_within(&nodes, conflicts)))
                .collect(),
            nodes,
            conflicts,
            links,
            partners,
        }
    }

    /// Finds the shortest chain between each pair of nodes that rule out a common candidate, or
    /// that close a loop. Returns the results of `accept` for those chains that it accepts.
    pub fn chains<T>(
        &self,
        query: ChainQuery,
        mut accept: impl FnMut(Chain) -> Option<T>,
    ) -> Vec<T> {
        let (mut found, mut max_length) = (Vec::new(), query.max_length);
        let mut search = ChainSearch::new(self);
        for start in 0..self.nodes.len() {
            search.restart([start]);
            for length in 1.. {
                if length > max_length || !search.advance() {
                    break;
                }
                // Skip chains that were already found from their other end. A single link is a
                // simpler technique.
                for &end in search
                    .latest
                    .iter()
                    .filter(|&&end| end >= start && length > 1)
                {
                    let is_loop = query.loops;
                    let is_promising = if is_loop {
                        self.weak[end].contains(start)
                    } else {
                        self.share_a_conflict(start, end)
                    };
                    let chain = is_promising.then(|| search.links_to(end));
                    if let Some(item) = chain.and_then(|links| accept(Chain { links, is_loop })) {
                        max_length = max_length.min(length.saturating_add(query.slack));
                        found.push((length, item));
                    }
                }
            }
        }
        let short = found
            .into_iter()
            .filter(|(length, _)| *length <= max_length);
        short.map(|(_, item)| item).collect()
    }

    fn share_a_conflict(&self, a: usize, b: usize) -> bool {
        let shared = |digit| self.conflicts[a][digit].intersects(self.conflicts[b][digit]);
        // Two different digits in one cell also rule out that cell's other digits. This ignores
        // that case, because the search for loops finds it.
        shared(self.nodes[a].digit) || shared(self.nodes[b].digit)
    }

    fn link(&self, from: usize, to: usize) -> StrongLink {
        let known = self.partners[from].iter().find(|(other, _)| *other == to);
        let link = self.links[known.expect("the search followed this link").1];
        if link.from == self.nodes[from] {
            link
        } else {
            link.reversed()
        }
    }
}

fn nodes_within(nodes: &[Node], set: &CandidateSet) -> impl Iterator<Item = usize> {
    let nodes = nodes.iter().enumerate();
    nodes.filter_map(|(index, node)| node.cells.is_subset(set[node.digit]).then_some(index))
}

/// Propagates the assumption that some nodes are false, one strong link at a time.
pub(crate) struct ChainSearch<'a> {
    graph: &'a LinkGraph,
    false_nodes: NodeSet,
    true_nodes: NodeSet,
    /// For each false node, the true node that ruled it out, or `None` if it was assumed false.
    ruled_out_by: Vec<Option<usize>>,
    /// For each true node, the false node that forced it.
    forced_by: Vec<usize>,
    /// The false nodes whose strong links have not been followed yet.
    pending: Vec<usize>,
    /// The nodes that the last advance made true.
    latest: Vec<usize>,
}

impl<'a> ChainSearch<'a> {
    pub fn new(graph: &'a LinkGraph) -> Self {
        let count = graph.nodes.len();
        Self {
            graph,
            false_nodes: NodeSet::new(count, []),
            true_nodes: NodeSet::new(count, []),
            ruled_out_by: vec![None; count],
            forced_by: vec![0; count],
            pending: Vec::new(),
            latest: Vec::new(),
        }
    }

    fn restart(&mut self, start: impl IntoIterator<Item = usize>) {
        self.false_nodes.0.fill(0);
        self.true_nodes.0.fill(0);
        self.latest.clear();
        self.pending.clear();
        for node in start {
            self.false_nodes.insert(node);
            self.ruled_out_by[node] = None;
            self.pending.push(node);
        }
    }

    /// Restarts the search from the assumption that `candidates` are false.
    pub fn assume_false(&mut self, candidates: &CandidateSet) {
        self.restart(nodes_within(&self.graph.nodes, candidates));
    }

    /// Follows one more strong link, and returns whether any new node became true.
    pub fn advance(&mut self) -> bool {
        for node in self.latest.drain(..) {
            self.false_nodes.union_with(&self.graph.weak[node], |next| {
                self.ruled_out_by[next] = Some(node);
                self.pending.push(next);
            });
        }
        for node in self.pending.drain(..) {
            self.true_nodes
                .union_with(&self.graph.strong[node], |next| {
                    self.forced_by[next] = node;
                    self.latest.push(next);
                });
        }
        !self.latest.is_empty()
    }

    /// The nodes that the last advance made true, each with the candidates that it rules out.
    pub fn latest(&self) -> impl Iterator<Item = (usize, &CandidateSet)> {
        self.latest
            .iter()
            .map(|&node| (node, &self.graph.conflicts[node]))
    }

    /// The links that made `end` true.
    pub fn links_to(&self, end: usize) -> Vec<StrongLink> {
        let ends = std::iter::successors(Some(end), |&to| self.ruled_out_by[self.forced_by[to]]);
        let mut links: Vec<_> = ends
            .map(|to| self.graph.link(self.forced_by[to], to))
            .collect();
        links.reverse();
        links
    }
}

/// A bit set of node indices.
struct NodeSet(Vec<u64>);

impl NodeSet {
    fn new(count: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self(vec![0; count.div_ceil(64)]);
        members.into_iter().for_each(|node| set.insert(node));
        set
    }

    fn insert(&mut self, node: usize) {
        self.0[node / 64] |= 1 << (node % 64);
    }

    fn contains(&self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    /// Adds `other`, and calls `on_new` for each new member. This is the search's hot loop.
    fn union_with(&mut self, other: &Self, mut on_new: impl FnMut(usize)) {
        for (index, (own, &word)) in self.0.iter_mut().zip(&other.0).enumerate() {
            let mut new = word & !*own;
            *own |= word;
            while new != 0 {
                on_new(index * 64 + new.trailing_zeros() as usize);
                new &= new - 1;
            }
        }
    }
}
