//! Detects that a puzzle is not a classic sudoku, from the words around it or from its candidates.

use strum::IntoStaticStr;

use crate::board::Position;
use crate::solve::{Solutions, solve};

/// A kind of puzzle whose rules differ from those of classic sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum VariantKind {
    /// Cages of cells have given sums.
    Killer,
    /// The boxes are irregular.
    Jigsaw,
    /// Each long diagonal also holds every digit.
    Diagonal,
    /// Further regions also hold every digit, as in a windoku.
    ExtraRegions,
    /// There are no boxes.
    LatinSquare,
    /// The candidates are part of the clues.
    Sukaku,
    /// Equal digits may not be a knight's move apart.
    AntiKnight,
    /// Equal digits may not be a king's move apart.
    AntiKing,
    /// Digits increase along thermometers.
    Thermo,
    /// The digits on an arrow add up to the digit in its circle.
    Arrow,
    /// Clues give the sum of the digits between the 1 and the 9 of a row or column.
    Sandwich,
    /// Dots relate neighbouring digits.
    Kropki,
    /// Consecutive digits must, or must not, be neighbours.
    Consecutive,
    /// Some other rule applies.
    Other,
    /// The puzzle is not a sudoku at all, but for example a crossword.
    NotSudoku,
}

/// The names of each variant, in lower case and without spaces or hyphens.
const NAMES: [(VariantKind, &[&str]); 13] = {
    use VariantKind::*;
    [
        (Killer, &["killer", "sumdoku"]),
        (Jigsaw, &["jigsaw", "irregular", "squiggly", "nonomino"]),
        (Diagonal, &["diagonal", "sudokux", "xsudoku"]),
        (
            ExtraRegions,
            &["windoku", "hyper", "extraregion", "disjoint"],
        ),
        (LatinSquare, &["latinsquare"]),
        (Sukaku, &["sukaku"]),
        (AntiKnight, &["antiknight"]),
        (AntiKing, &["antiking"]),
        (Thermo, &["thermo"]),
        (Arrow, &["arrow"]),
        (Sandwich, &["sandwich"]),
        (Kropki, &["kropki"]),
        (Consecutive, &["nonconsecutive", "consecutive"]),
    ]
};
/// Prefixes of words that a description of the classic rules never needs.
const EXTRA_RULE_PREFIXES: [&str; 14] = [
    "adjacent",
    "cage",
    "chess",
    "circle",
    "even",
    "grey",
    "king",
    "knight",
    "neighbo",
    "odd",
    "orthogonal",
    "parity",
    "shaded",
    "sum",
];
/// Words that negate the name after them, as in "no diagonals".
const NEGATIONS: [&str; 4] = ["no", "non", "not", "without"];
/// Words after which a lone name is just a noun, as in "a real killer".
const DETERMINERS: [&str; 3] = ["a", "the", "real"];
/// Prefixes of words beside which a name may describe a classic puzzle, as in "Symmetry: diagonal"
/// or "Level: killer".
const OTHER_TOPIC_PREFIXES: [&str; 7] = [
    "symmet",
    "mirror",
    "difficulty",
    "level",
    "false",
    "off",
    "none",
];
/// A title of up to this many words names a variant even if it does not say "sudoku" or "puzzle".
const MAX_SHORT_TITLE_WORDS: usize = 3;

/// The variant that is named anywhere in an identifier, such as a JSON key or a URL.
pub(crate) fn from_identifier(identifier: &str) -> Option<VariantKind> {
    let letters = identifier.to_lowercase().replace(['-', '_', ' '], "");
    find_by_name(|name| letters.contains(name))
        .map(|(variant, _)| variant)
        .or(letters.contains("cage").then_some(VariantKind::Killer))
}

/// The variant that a title announces, as in "Killer Sudoku 12" or "Type: diagonal".
pub(crate) fn from_title(title: &str) -> Option<VariantKind> {
    let words = lowercase_words(title);
    let is_short_title = words.len() <= MAX_SHORT_TITLE_WORDS
        && !OTHER_TOPIC_PREFIXES
            .iter()
            .any(|prefix| any_starts_with(&words, prefix));
    (0..words.len()).find_map(|index| announced_at(&words, index, is_short_title))
}

/// The variant whose name starts at `words[index]`, unless the context gives it another meaning.
fn announced_at(words: &[String], index: usize, is_short_title: bool) -> Option<VariantKind> {
    let word = |offset| {
        let word = index
            .checked_add_signed(offset)
            .and_then(|at| words.get(at));
        word.map_or("", String::as_str)
    };
    // A name may be written as two words, as in "anti knight".
    let pair = format!("{}{}", word(0), word(1));
    let (variant, names) = find_by_name(|name| {
        [word(0), &pair]
            .iter()
            .filter_map(|text| text.strip_prefix(name))
            .any(|suffix| matches!(suffix, "" | "s" | "sudoku" | "sudokus"))
    })?;

    let is_negated = NEGATIONS.contains(&word(-1)) || word(-2) == "not";
    let is_symmetry = word(1).starts_with("symmet");
    // "Sudoku X-Wing" names a technique, and not the variant Sudoku X.
    let is_technique = matches!(word(2), "wing" | "wings" | "chain" | "cycle");
    if is_negated || is_symmetry || is_technique {
        return None;
    }
    let means_puzzle = |word: &str| word.starts_with("sudoku") || word.starts_with("puzzle");
    let describes_puzzle = (-1..=1).any(|offset| means_puzzle(word(offset)))
        || (names.contains(&pair.as_str()) && means_puzzle(word(2)))
        || word(0).contains("oku");
    let stands_alone = is_short_title && !DETERMINERS.contains(&word(-1)) && word(1) != "no";
    (describes_puzzle || stands_alone).then_some(variant)
}

/// The variant that a description of the puzzle's rules implies.
pub(crate) fn from_rules(rules: &str) -> Option<VariantKind> {
    let words = lowercase_words(rules);
    let has_extra_rule = EXTRA_RULE_PREFIXES
        .iter()
        .any(|prefix| any_starts_with(&words, prefix));
    find_by_name(|name| any_starts_with(&words, name))
        .map(|(variant, _)| variant)
        .or(has_extra_rule.then_some(VariantKind::Other))
}

/// The first row of [`NAMES`] that has a matching name.
fn find_by_name(matches: impl Fn(&str) -> bool) -> Option<(VariantKind, &'static [&'static str])> {
    NAMES
        .into_iter()
        .find(|(_, names)| names.iter().any(|name| matches(name)))
}

fn any_starts_with(words: &[String], prefix: &str) -> bool {
    words.iter().any(|word| word.starts_with(prefix))
}

/// The words of `text`. File names are skipped, because snapdoku prints them as headings.
fn lowercase_words(text: &str) -> Vec<String> {
    let is_file_name = |word: &str| {
        word.rsplit_once(['.', '/', '\\'])
            .is_some_and(|(_, ending)| ending.starts_with(char::is_lowercase))
    };
    text.split([' ', '\t', '\n', ',', ';'])
        .filter(|word| !is_file_name(word))
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
        .map(str::to_lowercase)
        .collect()
}

/// Whether the candidates must be clues: the digits alone allow several solutions, and some
/// candidate is missing that the digits do not rule out.
pub(crate) fn is_sukaku(position: &Position) -> bool {
    let (digits, notes) = (position.digits(), position.notes());
    let has_eliminations = |cell| !(digits.candidates(cell) - notes.at(cell)).is_empty();
    position.has_complete_notes()
        && position.entries().next().is_none()
        && digits.empty_cells().any(has_eliminations)
        && matches!(solve(digits), Solutions::Multiple(..))
}
