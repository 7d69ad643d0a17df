//! The search behind every chain: breadth first, over strong and weak links in turn.
//!
//! The links that it is given decide what it finds: X-Chains from those of houses, XY-Chains from
//! those of cells, chains of almost locked sets from theirs.

use std::collections::BTreeMap;

use crate::coach::candidates::{CandidateGrid, CandidateSet};
use crate::coach::techniques::patterns::{Chain, Node, StrongLink};

/// Which nodes count as ruling each other out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WeakLinks {
    /// Those of one digit in one house.
    InHouses,
    /// Also the digits of one cell.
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

pub(crate) struct LinkGraph {
    nodes: Vec<Node>,
    /// For each node, the candidates of the board that it rules out.
    conflicts: Vec<CandidateSet>,
    links: Vec<StrongLink>,
    /// For each node, its strong partners, each with the index of their link.
    partners: Vec<Vec<(usize, usize)>>,
    strong: Vec<NodeSet>,
    weak: Vec<NodeSet>,
}

impl LinkGraph {
    /// Of several `links` between the same two nodes, the first is used.
    pub fn new(links: Vec<StrongLink>, weak: WeakLinks, grid: &CandidateGrid) -> Self {
        let (mut nodes, mut indices) = (Vec::new(), BTreeMap::new());
        let mut index_of = |node: Node| {
            *indices.entry(node).or_insert_with(|| {
                nodes.push(node);
                nodes.len() - 1
            })
        };
        let ends: Vec<_> = (links.iter())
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
            weak: (conflicts.iter())
                .map(|conflicts| NodeSet::new(nodes.len(), nodes_within(&nodes, conflicts)))
                .collect(),
            nodes,
            conflicts,
            links,
            partners,
        }
    }

    /// What `accept` makes of the shortest chain between each two nodes that rule something out
    /// together, or that close a loop.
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
                // A chain reads the same from its other end, and one link is a simpler technique.
                for &end in (search.latest.iter()).filter(|&&end| end >= start && length > 1) {
                    let is_loop = query.loops;
                    let is_promising = match is_loop {
                        true => self.weak[end].contains(start),
                        false => self.share_a_conflict(start, end),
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
        // Two digits of one cell also share its others, but so do the ends of a loop.
        shared(self.nodes[a].digit) || shared(self.nodes[b].digit)
    }

    fn link(&self, from: usize, to: usize) -> StrongLink {
        let known = self.partners[from].iter().find(|(other, _)| *other == to);
        let link = self.links[known.expect("the walk took this link").1];
        match link.from == self.nodes[from] {
            true => link,
            false => link.reversed(),
        }
    }
}

fn nodes_within(nodes: &[Node], set: &CandidateSet) -> impl Iterator<Item = usize> {
    let nodes = nodes.iter().enumerate();
    nodes.filter_map(|(index, node)| node.cells.is_subset(set[node.digit]).then_some(index))
}

/// All that follows from some nodes being false, one strong link at a time.
pub(crate) struct ChainSearch<'a> {
    graph: &'a LinkGraph,
    /// The nodes that are known to be false, and those known to be true.
    false_nodes: NodeSet,
    true_nodes: NodeSet,
    /// For each false node, the true one that ruled it out. The first have none.
    ruled_out_by: Vec<Option<usize>>,
    /// For each true node, the false one that forced it.
    forced_by: Vec<usize>,
    /// The false nodes whose strong links are yet to be followed.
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

    /// Starts afresh, from `candidates` being false.
    pub fn assume_false(&mut self, candidates: &CandidateSet) {
        self.restart(nodes_within(&self.graph.nodes, candidates));
    }

    /// Follows one more strong link, and says whether anything new is true.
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
        (self.latest.iter()).map(|&node| (node, &self.graph.conflicts[node]))
    }

    /// The links that made `end` true.
    pub fn links_to(&self, end: usize) -> Vec<StrongLink> {
        let ends = std::iter::successors(Some(end), |&to| self.ruled_out_by[self.forced_by[to]]);
        let mut links: Vec<_> = (ends.map(|to| self.graph.link(self.forced_by[to], to))).collect();
        links.reverse();
        links
    }
}

/// A bit for each node of a graph.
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

    /// Adds `other`, and reports each member that is new. The search spends its time here.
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
