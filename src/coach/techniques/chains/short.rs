//! The chains that players know by sight: two strong links on one digit, and the W-Wing.
//!
//! These are listed in full, since a search for the shortest gives one chain for each pair of ends.

use super::links;
use super::naming::{name, turns_in_a_box};
use crate::coach::candidates::Marks;
use crate::coach::techniques::patterns::{Chain, Node, Pattern, StrongLink};
use crate::coach::techniques::technique::Technique;

/// The chains of two links on one digit that go by the name of `technique`.
pub(crate) fn two_links(technique: Technique, marks: &Marks) -> Vec<Chain> {
    let mut chains = match technique {
        Technique::EmptyRectangle => through_a_box(marks),
        _ => pairs_of(&links::in_houses(marks), marks),
    };
    chains.retain(|chain| name(chain) == technique);
    chains
}

/// The chains that lead from a line into a box, and leave it along the crossing line.
fn through_a_box(marks: &Marks) -> Vec<Chain> {
    let chains = pairs_of(&links::with_groups(marks), marks).into_iter();
    let both_ways = chains.flat_map(|chain| [chain.reversed(), chain]);
    both_ways.filter(turns_in_a_box).collect()
}

/// The chains of two of `all` that rule their digit out somewhere.
fn pairs_of(all: &[StrongLink], marks: &Marks) -> Vec<Chain> {
    let topology = marks.topology;
    let mut chains = Vec::new();
    for (index, first) in all.iter().enumerate() {
        let digit = first.from.digit;
        for a in both_ways(first) {
            let [start, joint] = [a.from, a.to].map(|end| topology.common_peers(end.cells));
            let later = all[index + 1..].iter().filter(|b| b.from.digit == digit);
            for b in later.flat_map(both_ways) {
                if b.from.cells.is_within(joint)
                    && marks.candidates[digit].meets(start & topology.common_peers(b.to.cells))
                {
                    chains.push(Chain::open(vec![a, b]));
                }
            }
        }
    }
    chains.retain(|chain| !chain.doubles_back());
    chains
}

/// Pairs of 2-String Kites that turn on the same two cells.
pub(crate) fn dual_kites(marks: &Marks) -> Vec<Pattern> {
    let kites = two_links(Technique::TwoStringKite, marks).into_iter();
    let hinge = |kite: &Chain| kite.first().to.cells | kite.last().from.cells;
    let singles = kites.map(|kite| (hinge(&kite), Pattern::Chain(kite)));
    twins(singles.collect(), marks, PartialEq::eq)
}

/// Pairs of Empty Rectangles in the same box, which here may have just two places.
pub(crate) fn dual_rectangles(marks: &Marks) -> Vec<Pattern> {
    let chains = through_a_box(marks).into_iter();
    let singles = chains.map(|chain| (chain.last().candidates(), Pattern::Chain(chain)));
    twins(singles.collect(), marks, PartialEq::eq)
}

/// Each two of `patterns` whose keys `are_akin`, and of which each rules out something of its own.
pub(crate) fn twins<Key>(
    patterns: Vec<(Key, Pattern)>,
    marks: &Marks,
    are_akin: impl Fn(&Key, &Key) -> bool,
) -> Vec<Pattern> {
    let removals = |pattern: &Pattern| pattern.targets(marks.topology) & marks.candidates;
    let adds_to = |a, b| !(removals(a) - removals(b)).is_empty();
    let mut twins = Vec::new();
    for (index, (key, a)) in patterns.iter().enumerate() {
        for (other, b) in &patterns[index + 1..] {
            if are_akin(key, other) && adds_to(a, b) && adds_to(b, a) {
                twins.push(Pattern::Twins(Box::new([a.clone(), b.clone()])));
            }
        }
    }
    twins
}

/// Two cells with the same two digits, which see the two places of one digit in some house.
pub(crate) fn w_wings(marks: &Marks) -> Vec<Chain> {
    let topology = marks.topology;
    let cells: Vec<_> = links::in_cells(marks).iter().flat_map(both_ways).collect();
    let mut chains = Vec::new();
    for bridge in links::in_houses(marks) {
        let beside = |end: Node| {
            let peers = topology.common_peers(end.cells);
            (cells.iter())
                .filter(move |cell| cell.to.digit == end.digit && cell.to.cells.is_within(peers))
        };
        for &a in beside(bridge.from) {
            let alike = beside(bridge.to).filter(|b| b.from.digit == a.from.digit);
            chains.extend(alike.map(|b| Chain::open(vec![a, bridge, b.reversed()])));
        }
    }
    chains.retain(|chain| {
        chain.first().from != chain.last().to
            && !chain.doubles_back()
            && name(chain) == Technique::WWing
    });
    chains
}

fn both_ways(link: &StrongLink) -> [StrongLink; 2] {
    [*link, link.reversed()]
}
