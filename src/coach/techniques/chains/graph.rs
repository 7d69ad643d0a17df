//! The search behind every chain: breadth first, over strong and weak links in turn.
//!
//! The links that it is given decide what it finds: X-Chains from those of houses, XY-Chains from
//! those of cells, chains of almost locked sets from theirs.

use std::collections::BTreeMap;

use crate::coach::candidates::{CandidateSet, Marks};
use crate::coach::techniques::patterns::{Chain, Node, StrongLink};

/// Which nodes count as ruling each other out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weak {
    /// Those of one digit in one house.
    InHouses,
    /// Also the digits of one cell.
    InHousesAndCells,
}

/// Which chains to look for. Lengths are in strong links.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub loops: bool,
    pub longest: usize,
    /// How much longer than the shortest a chain may be.
    pub slack: usize,
}

pub(crate) struct Graph {
    nodes: Vec<Node>,
    /// For each node, the candidates of the board that it rules out.
    rivals: Vec<CandidateSet>,
    links: Vec<StrongLink>,
    /// For each node, its strong partners, each with the index of their link.
    partners: Vec<Vec<(usize, usize)>>,
    strong: Vec<NodeSet>,
    weak: Vec<NodeSet>,
}

impl Graph {
    /// Of several `links` between the same two nodes, the first is used.
    pub fn new(links: Vec<StrongLink>, weak: Weak, marks: &Marks) -> Self {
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
        let rivals_of = |node: &Node| match weak {
            Weak::InHouses => node.in_sight(marks.topology) & marks.candidates,
            Weak::InHousesAndCells => node.rivals(marks.topology) & marks.candidates,
        };
        let rivals: Vec<_> = nodes.iter().map(rivals_of).collect();
        let set_of = |partners: &Vec<(usize, usize)>| {
            NodeSet::of(nodes.len(), partners.iter().map(|&(partner, _)| partner))
        };
        Self {
            strong: partners.iter().map(set_of).collect(),
            weak: (rivals.iter())
                .map(|rivals| NodeSet::of(nodes.len(), nodes_within(&nodes, rivals)))
                .collect(),
            nodes,
            rivals,
            links,
            partners,
        }
    }

    /// What `accept` makes of the shortest chain between each two nodes that rule something out
    /// together, or that close a loop.
    pub fn chains<T>(&self, wanted: Wanted, mut accept: impl FnMut(Chain) -> Option<T>) -> Vec<T> {
        let (mut found, mut longest) = (Vec::new(), wanted.longest);
        let mut walk = Walk::new(self);
        for start in 0..self.nodes.len() {
            walk.restart([start]);
            for length in 1.. {
                if length > longest || !walk.advance() {
                    break;
                }
                // A chain reads the same from its other end, and one link is a simpler technique.
                for &end in (walk.latest.iter()).filter(|&&end| end >= start && length > 1) {
                    let is_loop = wanted.loops;
                    let is_promising = match is_loop {
                        true => self.weak[end].contains(start),
                        false => self.share_a_rival(start, end),
                    };
                    let chain = is_promising.then(|| walk.links_to(end));
                    if let Some(it) = chain.and_then(|links| accept(Chain { links, is_loop })) {
                        longest = longest.min(length.saturating_add(wanted.slack));
                        found.push((length, it));
                    }
                }
            }
        }
        let short = found.into_iter().filter(|(length, _)| *length <= longest);
        short.map(|(_, it)| it).collect()
    }

    fn share_a_rival(&self, a: usize, b: usize) -> bool {
        let shared = |digit| self.rivals[a][digit].meets(self.rivals[b][digit]);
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
    nodes.filter_map(|(index, node)| node.cells.is_within(set[node.digit]).then_some(index))
}

/// All that follows from some nodes being false, one strong link at a time.
pub(crate) struct Walk<'a> {
    graph: &'a Graph,
    /// The nodes that are known to be false, and those known to be true.
    off: NodeSet,
    on: NodeSet,
    /// For each false node, the true one that ruled it out. The first have none.
    ruled_out_by: Vec<Option<usize>>,
    /// For each true node, the false one that forced it.
    forced_by: Vec<usize>,
    /// The false nodes whose strong links are yet to be followed.
    pending: Vec<usize>,
    /// The nodes that the last advance made true.
    latest: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let count = graph.nodes.len();
        Self {
            graph,
            off: NodeSet::of(count, []),
            on: NodeSet::of(count, []),
            ruled_out_by: vec![None; count],
            forced_by: vec![0; count],
            pending: Vec::new(),
            latest: Vec::new(),
        }
    }

    fn restart(&mut self, false_nodes: impl IntoIterator<Item = usize>) {
        self.off.0.fill(0);
        self.on.0.fill(0);
        self.latest.clear();
        self.pending.clear();
        for node in false_nodes {
            self.off.insert(node);
            self.ruled_out_by[node] = None;
            self.pending.push(node);
        }
    }

    /// Starts afresh, from `candidates` being false.
    pub fn suppose_false(&mut self, candidates: &CandidateSet) {
        self.restart(nodes_within(&self.graph.nodes, candidates));
    }

    /// Follows one more strong link, and says whether anything new is true.
    pub fn advance(&mut self) -> bool {
        for node in self.latest.drain(..) {
            self.off.absorb(&self.graph.weak[node], |next| {
                self.ruled_out_by[next] = Some(node);
                self.pending.push(next);
            });
        }
        for node in self.pending.drain(..) {
            self.on.absorb(&self.graph.strong[node], |next| {
                self.forced_by[next] = node;
                self.latest.push(next);
            });
        }
        !self.latest.is_empty()
    }

    /// The nodes that the last advance made true, each with the candidates that it rules out.
    pub fn latest(&self) -> impl Iterator<Item = (usize, &CandidateSet)> {
        (self.latest.iter()).map(|&node| (node, &self.graph.rivals[node]))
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
    fn of(count: usize, members: impl IntoIterator<Item = usize>) -> Self {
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
    fn absorb(&mut self, other: &Self, mut on_new: impl FnMut(usize)) {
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
