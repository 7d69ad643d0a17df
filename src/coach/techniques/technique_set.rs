//! The techniques that hints may use.

use super::technique::{Family, Technique};

/// A set of techniques, with one bit for each.
///
/// It parses from a technique's name. That code is in `messages::coach`, with the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u128);

impl TechniqueSet {
    /// Every technique that hints use.
    pub fn full() -> Self {
        Self::matching(|_| true)
    }

    pub fn without_advanced(self) -> Self {
        Self::matching(|technique| self.contains(technique) && !technique.is_advanced())
    }

    /// The techniques in `only`, or all if it is empty, minus those in `without`.
    ///
    /// Singles and the guess are always included, because a puzzle cannot be finished without them.
    pub fn chosen(only: &[Self], without: &[Self]) -> Self {
        Self::matching(|technique| {
            let is_in = |sets: &[Self]| sets.iter().any(|set| set.contains(technique));
            technique.family() == Family::Singles
                || technique == Technique::Guess
                || ((only.is_empty() || is_in(only)) && !is_in(without))
        })
    }

    pub fn matching(is_member: impl Fn(Technique) -> bool) -> Self {
        let members = Technique::all().filter(|&technique| is_member(technique));
        Self(members.map(|technique| 1 << technique as u32).sum())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// The members, in the order in which hints try them.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        Technique::all().filter(move |&technique| self.contains(technique))
    }
}
