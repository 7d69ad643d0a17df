//! The names of techniques: displaying them, and parsing what a player types.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use crate::coach::{Family, Technique, TechniqueSet};
use crate::messages::{and_list, format_message, tr};

/// The name as it appears in the middle of a sentence.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format_message(&format!("technique-{}", self.id()), []))
    }
}

impl Technique {
    /// The name as it appears at the start of a sentence.
    pub fn title(self) -> String {
        let name = self.to_string();
        let mut letters = name.chars();
        let initial = letters.next().into_iter().flat_map(char::to_uppercase);
        initial.chain(letters).collect()
    }
}

/// A name that matches no technique or family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnknownTechnique;

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let families = and_list(Family::VARIANTS.iter().map(|family| family.id()));
        f.write_str(&tr!("hint-unknown-technique", families))
    }
}

impl std::error::Error for UnknownTechnique {}

/// Accepts a family, a technique's ID or display name, or the first words of several names, such as
/// `unique-rectangle`. Case and punctuation are ignored. A technique's name also selects its direct
/// and dual forms.
impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = normalised_words(typed).concat();
        let is_prefix_of =
            |words: &[String]| (1..=words.len()).any(|count| words[..count].concat() == typed);
        let matches = |name: &str| {
            let words = normalised_words(name);
            let is_derived_form = ["direct", "dual"].contains(&words[0].as_str());
            is_prefix_of(&words) || (is_derived_form && is_prefix_of(&words[1..]))
        };
        let set = Self::matching(|technique| {
            matches(technique.id())
                || matches(&technique.to_string())
                || normalised_words(technique.family().id()).concat() == typed
        });
        if set.is_empty() {
            Err(UnknownTechnique)
        } else {
            Ok(set)
        }
    }
}

/// The words of `name` in lower case and British spelling, without a final plural `s`.
fn normalised_words(name: &str) -> Vec<String> {
    let name = name.to_lowercase().replace("color", "colour");
    name.trim()
        .trim_end_matches('s')
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::*;

    fn named(name: &str) -> Vec<Technique> {
        name.parse::<TechniqueSet>().unwrap().techniques().collect()
    }

    #[test]
    fn names_ignore_case_punctuation_and_plurals() {
        for name in ["x-wing", "X-Wing", " x wing", "XWing", "x_wings"] {
            assert_eq!(named(name), [XWing]);
        }
        assert_eq!(named("2-String Kite"), [TwoStringKite, DualTwoStringKite]);
        assert_eq!(named("BUG+1"), [Bug1]);
        assert_eq!(named("coloring"), named("colouring"));
        assert_eq!(named("pointing"), [DirectPointing, Pointing]);
        assert_eq!(named("unique-rectangle").len(), 6);
        for name in ["", "s", "x-win", "medusa"] {
            assert_eq!(name.parse::<TechniqueSet>(), Err(UnknownTechnique));
        }
    }

    #[test]
    fn every_technique_is_in_the_guide() {
        let guide = include_str!("../../../docs/techniques.md");
        for id in Technique::VARIANTS.iter().map(|technique| technique.id()) {
            assert!(guide.contains(&format!("`{id}`")), "{id}");
        }
    }

    #[test]
    fn every_technique_parses_by_each_of_its_names() {
        for technique in Technique::all() {
            let display_name = technique.to_string();
            for name in [technique.id(), technique.family().id(), &display_name] {
                assert!(named(name).contains(&technique), "{name}");
            }
        }
    }
}
