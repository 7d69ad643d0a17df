//! Telling from words, or from its candidates, that a puzzle is not a classic sudoku.

use crate::board::Position;
use crate::solve::{Solutions, solve};

pub(crate) const DIAGONAL: &str = "a diagonal sudoku (sudoku X)";
pub(crate) const KILLER: &str = "a killer sudoku";
pub(crate) const JIGSAW: &str = "a jigsaw sudoku";
pub(crate) const EXTRA_REGIONS: &str = "a sudoku with extra regions, such as a windoku";
pub(crate) const LATIN_SQUARE: &str = "a Latin square, without boxes";
pub(crate) const SUKAKU: &str = "a Sukaku, whose candidates are among its clues";
pub(crate) const OTHER_RULES: &str = "a variant with rules of its own";

/// Each variant, and its names in lower case without spaces or hyphens.
const NAMES: [(&str, &[&str]); 13] = [
    (KILLER, &["killer", "sumdoku"]),
    (JIGSAW, &["jigsaw", "irregular", "squiggly", "nonomino"]),
    (DIAGONAL, &["diagonal", "sudokux", "xsudoku"]),
    (
        EXTRA_REGIONS,
        &["windoku", "hyper", "extraregion", "disjoint"],
    ),
    (LATIN_SQUARE, &["latinsquare"]),
    (SUKAKU, &["sukaku"]),
    ("an anti-knight sudoku", &["antiknight"]),
    ("an anti-king sudoku", &["antiking"]),
    ("a thermo sudoku", &["thermo"]),
    ("an arrow sudoku", &["arrow"]),
    ("a sandwich sudoku", &["sandwich"]),
    ("a Kropki sudoku", &["kropki"]),
    (
        "a sudoku with a rule on consecutive digits",
        &["nonconsecutive", "consecutive"],
    ),
];
/// How words start that the classic rules can do without.
const RULE_WORDS: [&str; 14] = [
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
/// After these, a variant's name is denied or is no name, as in "a killer".
const DENIALS: [&str; 7] = ["no", "non", "not", "without", "a", "the", "real"];
/// In a line with these, "diagonal" or "killer" may describe a classic puzzle.
const OTHER_TOPICS: [&str; 7] = [
    "symmet",
    "mirror",
    "difficulty",
    "level",
    "false",
    "off",
    "none",
];
/// The most words in a title that does not say "sudoku".
const MOST_WORDS: usize = 3;

/// The variant that a key, a kind or an address names anywhere in it.
pub(crate) fn named_in(text: &str) -> Option<&'static str> {
    let letters = text.to_lowercase().replace(['-', '_', ' '], "");
    let is_named = |names: &[&str]| names.iter().any(|name| letters.contains(name));
    let named = NAMES.iter().find(|(_, names)| is_named(names));
    named
        .map(|&(variant, _)| variant)
        .or(letters.contains("cage").then_some(KILLER))
}

/// The variant that a title gives its puzzle, as "Killer Sudoku 12" and "Type: diagonal" do.
pub(crate) fn in_title(title: &str) -> Option<&'static str> {
    let words = words_of(title);
    let is_about = |word: &str| word.starts_with("sudoku") || word.starts_with("puzzle");
    let has_other_topic = |word: &String| OTHER_TOPICS.iter().any(|topic| word.starts_with(topic));
    let is_bare = words.len() <= MOST_WORDS && !words.iter().any(has_other_topic);
    (0..words.len()).find_map(|at| {
        let word = |offset| at.checked_add_signed(offset).and_then(|at| words.get(at));
        let word = |offset| word(offset).map_or("", String::as_str);
        let joined = format!("{}{}", word(0), word(1));
        let is_name = |name: &&str| {
            [word(0), &joined].iter().any(|said| {
                said.strip_prefix(name)
                    .is_some_and(|rest| matches!(rest, "" | "s" | "sudoku" | "sudokus"))
            })
        };
        let &(variant, names) = NAMES.iter().find(|(_, names)| names.iter().any(is_name))?;
        let is_of_puzzle = [-1, 0, 1].into_iter().any(|offset| is_about(word(offset)))
            || names.contains(&&joined[..]) && is_about(word(2))
            || word(0).contains("oku");
        let is_denied = DENIALS[..4].contains(&word(-1))
            || word(-2) == "not"
            || word(1).starts_with("symmet")
            || matches!(word(2), "wing" | "wings" | "chain" | "cycle");
        let is_alone = is_bare && !DENIALS.contains(&word(-1)) && word(1) != "no";
        (!is_denied && (is_of_puzzle || is_alone)).then_some(variant)
    })
}

/// The variant that the words of a puzzle's rules describe.
pub(crate) fn in_rules(rules: &str) -> Option<&'static str> {
    let words = words_of(rules);
    let starts = |start: &&str| words.iter().any(|word| word.starts_with(start));
    let named = NAMES.iter().find(|(_, names)| names.iter().any(starts));
    (named.map(|&(variant, _)| variant)).or(RULE_WORDS.iter().any(starts).then_some(OTHER_RULES))
}

/// The words in lower case, without the names of files: our own output has those as headings.
fn words_of(text: &str) -> Vec<String> {
    let is_file = |word: &&str| {
        let ending = word.rsplit_once(['.', '/', '\\']).map(|(_, ending)| ending);
        ending.is_some_and(|ending| ending.starts_with(char::is_lowercase))
    };
    (text
        .split([' ', '\t', '\n', ',', ';'])
        .filter(|word| !is_file(word)))
    .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
    .filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
    .map(str::to_lowercase)
    .collect()
}

/// Whether the digits leave the solution open, and the candidates rule out more than they do.
pub(crate) fn is_sukaku(position: &Position) -> bool {
    let (digits, notes) = (position.digits(), position.notes());
    let is_narrowed = |cell| !(digits.allowed(cell) - notes.at(cell)).is_empty();
    position.has_complete_notes()
        && position.entries().next().is_none()
        && digits.empty_cells().any(is_narrowed)
        && matches!(solve(digits), Solutions::Multiple(..))
}
