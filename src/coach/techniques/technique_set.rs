//! The techniques that a player wants hints to use.

use std::str::FromStr;

use super::technique::{Family, Technique};
use crate::english::all_of;

/// A set of techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repertoire(u128);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no technique has that name. The families are {}; docs/techniques.md has every name",
    families()
)]
pub(crate) struct UnknownTechnique;

fn families() -> String {
    let mut ids = Vec::new();
    for id in Technique::all().map(|technique| technique.family().id()) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    all_of(ids)
}

impl Repertoire {
    pub fn full() -> Self {
        Self::matching(|_| true)
    }

    pub fn without_advanced(self) -> Self {
        Self::matching(|technique| self.contains(technique) && !technique.is_advanced())
    }

    /// Those of `only`, or all if it is empty, less those of `without`. Singles always stay, since
    /// every other technique ends in one, and so does the guess.
    pub fn chosen(only: &[Self], without: &[Self]) -> Self {
        Self::matching(|technique| {
            let is_in = |sets: &[Self]| sets.iter().any(|set| set.contains(technique));
            technique.family() == Family::Singles
                || technique == Technique::Guess
                || ((only.is_empty() || is_in(only)) && !is_in(without))
        })
    }

    fn matching(is_member: impl Fn(Technique) -> bool) -> Self {
        let members = Technique::all().filter(|&technique| is_member(technique));
        Self(members.map(|technique| 1 << technique as u32).sum())
    }

    fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// In the order in which they are tried.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        Technique::all().filter(move |&technique| self.contains(technique))
    }
}

/// A family, a technique by its name in JSON or in a sentence, or the first words of several, such
/// as `unique-rectangle`. Case and punctuation do not matter. A pattern includes its direct or dual form.
impl FromStr for Repertoire {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let wanted = words(name).concat();
        let starts = |words: &[String]| (1..=words.len()).any(|n| words[..n].concat() == wanted);
        let is_form = |word: &str| ["direct", "dual"].contains(&word);
        let named = Self::matching(|technique| {
            let names = [technique.id(), &technique.to_string()].map(words);
            names
                .iter()
                .any(|name| starts(name) || (is_form(&name[0]) && starts(&name[1..])))
                || words(technique.family().id()).concat() == wanted
        });
        (named.0 != 0).then_some(named).ok_or(UnknownTechnique)
    }
}

/// In lower case and British spelling, without a plural's s.
fn words(name: &str) -> Vec<String> {
    let name = name.to_lowercase().replace("color", "colour");
    let name = name.trim().trim_end_matches('s');
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::*;

    fn named(name: &str) -> Vec<Technique> {
        name.parse::<Repertoire>().unwrap().techniques().collect()
    }

    #[test]
    fn a_name_may_be_typed_as_players_write_it() {
        for name in ["x-wing", "X-Wing", " x wing", "XWing", "x_wings"] {
            assert_eq!(named(name), [XWing]);
        }
        assert_eq!(named("2-String Kite"), [TwoStringKite, DualTwoStringKite]);
        assert_eq!(named("BUG+1"), [Bug1]);
        assert_eq!(named("coloring"), named("colouring"));
        assert_eq!(named("pointing"), [DirectPointing, Pointing]);
        assert_eq!(named("unique-rectangle").len(), 6);
        for name in ["", "s", "x-win", "medusa"] {
            assert_eq!(name.parse::<Repertoire>(), Err(UnknownTechnique));
        }
    }

    #[test]
    fn every_technique_and_family_answers_to_its_name_in_the_guide() {
        let guide = include_str!("../../../docs/techniques.md");
        for technique in Technique::all() {
            assert!(
                guide.contains(&format!("`{}`", technique.id())),
                "{technique}"
            );
            for name in [
                technique.id(),
                technique.family().id(),
                &technique.to_string(),
            ] {
                assert!(named(name).contains(&technique), "{name}");
            }
        }
    }
}
