//! Chains: strong links, each joined to the next by a weak link.

use crate::board::{Digit, House};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet, Constraint, Topology};

/// The claim that a digit is in one of some cells, which share a house. With several cells, it is a
/// *group*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    /// The places of `digit` in `set`.
    pub fn from_set(set: &CandidateSet, digit: Digit) -> Self {
        let cells = set[digit];
        Self { digit, cells }
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::from_digit(self.cells, self.digit)
    }

    /// The candidates for the same digit in the cells that see all of the node's cells.
    pub fn seeing_all(self, topology: &Topology) -> CandidateSet {
        CandidateSet::from_digit(topology.common_peers(self.cells), self.digit)
    }

    /// The candidates that are false if the node is true.
    pub fn conflicts(self, topology: &Topology) -> CandidateSet {
        match self.cells.single() {
            Some(cell) => topology.conflicts(Candidate::new(cell, self.digit)),
            None => self.seeing_all(topology),
        }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let cells = CellSet::only(cell);
        Self { digit, cells }
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StrongLink {
    pub from: Node,
    pub to: Node,
    pub basis: LinkBasis,
}

/// Why one end of a strong link must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkBasis {
    /// The ends are a cell's only two candidates.
    Cell,
    /// The ends are a digit's only places in this house.
    House(House),
    /// The ends are two digits of this almost locked set: n cells of one house with n + 1 digits.
    AlmostLockedSet(CandidateSet),
}

impl StrongLink {
    /// The link between two digits of an almost locked set.
    pub fn through(set: &CandidateSet, from: Digit, to: Digit) -> Self {
        Self {
            from: Node::from_set(set, from),
            to: Node::from_set(set, to),
            basis: LinkBasis::AlmostLockedSet(*set),
        }
    }

    pub fn reversed(self) -> Self {
        let (from, to) = (self.to, self.from);
        Self { from, to, ..self }
    }

    /// Redirects a link through a set to the first digit of `eliminated`. This is valid because a
    /// set that loses one digit holds all the others.
    fn ending_in(self, eliminated: CandidateSet) -> Self {
        match (self.basis, eliminated.digits().iter().next()) {
            (LinkBasis::AlmostLockedSet(set), Some(digit)) => {
                Self::through(&set, self.from.digit, digit)
            }
            _ => self,
        }
    }

    pub fn house(&self) -> Option<House> {
        match self.basis {
            LinkBasis::House(house) => Some(house),
            _ => None,
        }
    }

    /// The almost locked set that the link passes through, unless that is a single cell.
    pub fn multi_cell_set(&self) -> Option<CandidateSet> {
        match self.basis {
            LinkBasis::AlmostLockedSet(set) if set.cells().has_several() => Some(set),
            _ => None,
        }
    }

    /// Whether either end has more than one cell.
    pub fn is_grouped(&self) -> bool {
        self.from.cells.has_several() || self.to.cells.has_several()
    }

    /// The candidates of both ends or, for a link through a set, of the whole set.
    pub fn candidates(&self) -> CandidateSet {
        match self.basis {
            LinkBasis::AlmostLockedSet(set) => set,
            _ => self.from.candidates() | self.to.candidates(),
        }
    }

    /// The candidates that are false if `from` is false. A set then holds all of its other digits.
    pub fn consequences(&self, topology: &Topology) -> CandidateSet {
        match &self.basis {
            LinkBasis::AlmostLockedSet(set) => topology.seeing_all(*set - self.from.candidates()),
            _ => self.to.conflicts(topology),
        }
    }

    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let kept = self.candidates();
        let options = match self.basis {
            LinkBasis::House(house) => Constraint::House(house, self.to.digit).options(topology),
            _ => CandidateSet::new(kept.cells(), topology.shape.all_digits()),
        };
        options - kept
    }

    /// How hard the link is to follow. A plain link counts 1, and a set counts its cells.
    pub fn length(&self) -> usize {
        match self.basis {
            LinkBasis::AlmostLockedSet(set) => set.cells().len(),
            _ => 1,
        }
    }
}

/// An alternating inference chain. Each link's `to` rules out the next link's `from`, so either the
/// first `from` or the last `to` is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    pub links: Vec<StrongLink>,
    /// Whether the last `to` also rules out the first `from`. If so, one end of each weak link is
    /// true.
    pub is_loop: bool,
}

impl Chain {
    /// A chain that is not a loop.
    pub fn open(links: Vec<StrongLink>) -> Self {
        let is_loop = false;
        Self { links, is_loop }
    }

    pub fn first(&self) -> &StrongLink {
        &self.links[0]
    }

    pub fn last(&self) -> &StrongLink {
        &self.links[self.links.len() - 1]
    }

    /// For a chain that starts and ends on the same digit, the claim that it proves: the digit is
    /// in one of the cells at its two ends.
    pub fn ends(&self) -> Node {
        let (start, end) = (self.first().from, self.last().to);
        let cells = start.cells | end.cells;
        Node { cells, ..end }
    }

    /// The same chain, read from its other end.
    pub fn reversed(&self) -> Self {
        let links = self
            .links
            .iter()
            .rev()
            .map(|link| link.reversed())
            .collect();
        Self { links, ..*self }
    }

    /// The same chain, with any sets at its ends redirected to a digit of `eliminated`.
    pub fn ending_in(&self, eliminated: CandidateSet) -> Self {
        let mut chain = self.clone();
        if let ([first, .., last], false) = (&mut chain.links[..], self.is_loop) {
            (*first, *last) = (
                first.reversed().ending_in(eliminated).reversed(),
                last.ending_in(eliminated),
            );
        }
        chain
    }

    /// The two ends of each weak link.
    pub fn weak_links(&self) -> impl Iterator<Item = [Node; 2]> {
        let inner = self.links.array_windows().map(|[a, b]| [a.to, b.from]);
        inner.chain(self.is_loop.then(|| [self.last().to, self.first().from]))
    }

    pub fn cells(&self) -> CellSet {
        let links = self.links.iter();
        links.map(|link| link.candidates().cells()).collect()
    }

    pub fn is_on_one_digit(&self) -> bool {
        let digit = self.first().from.digit;
        self.links
            .iter()
            .all(|link| [link.from.digit, link.to.digit] == [digit; 2])
    }

    /// Whether the chain uses a candidate twice. Starting and ending on the same node does not
    /// count.
    pub fn revisits_candidate(&self) -> bool {
        let mut nodes: Vec<_> = self
            .links
            .iter()
            .flat_map(|link| [link.from, link.to])
            .collect();
        if nodes.first() == nodes.last() {
            nodes.pop();
        }
        let overlap = |a: &Node, b: &Node| a.digit == b.digit && a.cells.intersects(b.cells);
        (0..nodes.len()).any(|index| {
            nodes[..index]
                .iter()
                .any(|seen| overlap(seen, &nodes[index]))
        })
    }

    /// How hard the chain is to follow. One that revisits a candidate is sound but hides a shorter
    /// argument, so it counts triple.
    pub fn length(&self) -> usize {
        let length: usize = self.links.iter().map(StrongLink::length).sum();
        length * if self.revisits_candidate() { 3 } else { 1 }
    }

    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        if !self.is_loop {
            let backwards = self.first().reversed().consequences(topology);
            return backwards & self.last().consequences(topology);
        }
        let at_weak_links = self
            .weak_links()
            .map(|[a, b]| a.conflicts(topology) & b.conflicts(topology));
        // In a loop, each set loses one of its two linked digits, so it holds all the others.
        let locked = self.links.iter().map(|link| {
            topology.seeing_all(link.candidates() - link.from.candidates() - link.to.candidates())
        });
        // Eliminating candidates of the chain itself would be sound, but confusing to follow.
        let own = self.links.iter().map(StrongLink::candidates).collect();
        at_weak_links.chain(locked).collect::<CandidateSet>() - own
    }
}

/// One chain from each option of a constraint. A candidate that they all rule out is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ForcingChain {
    pub constraint: Constraint,
    pub branches: Vec<ForcingBranch>,
}

/// One case of a forcing chain. If `start` is true, the first link's `from` is false, and so the
/// last link's `to` is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ForcingBranch {
    pub start: Candidate,
    pub links: Vec<StrongLink>,
}

impl ForcingChain {
    pub fn links(&self) -> impl Iterator<Item = &StrongLink> {
        self.branches.iter().flat_map(|branch| &branch.links)
    }

    /// The same chain, with any sets that end a branch redirected to a digit of `eliminated`.
    pub fn ending_in(&self, eliminated: CandidateSet) -> Self {
        let mut forcing = self.clone();
        for last in forcing
            .branches
            .iter_mut()
            .filter_map(|branch| branch.links.last_mut())
        {
            *last = last.ending_in(eliminated);
        }
        forcing
    }

    pub fn starts(&self) -> CandidateSet {
        self.branches.iter().map(|branch| branch.start).collect()
    }

    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        let consequences = self
            .branches
            .iter()
            .map(|branch| match branch.links.last() {
                Some(link) => link.consequences(topology),
                None => topology.conflicts(branch.start),
            });
        consequences.reduce(|a, b| a & b).unwrap_or_default()
    }
}
