//! Skyscraper, 2-String Kite and Turbot Fish: one argument about two houses in which a digit has
//! two places each, named by how those houses lie.

use crate::board::{Digit, House};
use crate::coach::step::{Pattern, Strand};
use crate::coach::{Marks, Technique};

/// The instances that go by the name of `technique`.
pub(super) fn named(technique: Technique, marks: &Marks) -> Vec<Pattern> {
    let topology = marks.topology;
    let mut patterns = Vec::new();
    for &digit in &topology.digits {
        let all = strands(marks, digit);
        for (index, &a) in all.iter().enumerate() {
            for &b in &all[index + 1..] {
                if topology.peers(a.inner).contains(b.inner)
                    && marks.candidates[digit]
                        .meets(topology.peers(a.outer) & topology.peers(b.outer))
                    && a.inner != b.outer
                    && a.outer != b.inner
                    && a.outer != b.outer
                    && name(a, b) == technique
                {
                    patterns.push(Pattern::Turbot {
                        digit,
                        strands: [a, b],
                    });
                }
            }
        }
    }
    patterns
}

/// Each house in which `digit` has two places, once for either choice of its inner end.
fn strands(marks: &Marks, digit: Digit) -> Vec<Strand> {
    let mut strands = Vec::new();
    for &(house, cells) in marks.topology.houses() {
        if let Some([a, b]) = (marks.candidates[digit] & cells).pair() {
            strands.extend([(a, b), (b, a)].map(|(inner, outer)| Strand {
                house,
                inner,
                outer,
            }));
        }
    }
    strands
}

/// `a` comes before `b` in the order of houses.
fn name(a: Strand, b: Strand) -> Technique {
    let same_row = a.inner.row() == b.inner.row();
    let same_column = a.inner.column() == b.inner.column();
    match (a.house, b.house) {
        (House::Row(_), House::Row(_)) if same_column => Technique::Skyscraper,
        (House::Column(_), House::Column(_)) if same_row => Technique::Skyscraper,
        (House::Row(_), House::Column(_)) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    }
}
