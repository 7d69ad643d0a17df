//! The techniques, their names and their order.

use std::fmt;

use super::Rating;

/// A way to find a digit, or to rule one out. It displays as players name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Technique {
    HiddenSingleBox,
    FullHouse,
    HiddenSingleLine,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XyWing,
    XyzWing,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    Contradiction,
    Guess,
}

/// Each technique with its name in JSON, its name in a sentence, and its rating in tenths.
///
/// They are tried in this order, which is Sudoku Explainer's except at the very top: players scan
/// boxes before they notice a line's last empty cell.
#[rustfmt::skip]
const TABLE: [(Technique, &str, &str, u8); 26] = [
    (Technique::HiddenSingleBox,    "hidden-single-box",    "hidden single in a box",  12),
    (Technique::FullHouse,          "full-house",           "full house",              10),
    (Technique::HiddenSingleLine,   "hidden-single-line",   "hidden single in a line", 15),
    (Technique::DirectPointing,     "direct-pointing",      "direct pointing",         17),
    (Technique::DirectClaiming,     "direct-claiming",      "direct claiming",         19),
    (Technique::DirectHiddenPair,   "direct-hidden-pair",   "direct hidden pair",      20),
    (Technique::NakedSingle,        "naked-single",         "naked single",            23),
    (Technique::DirectHiddenTriple, "direct-hidden-triple", "direct hidden triple",    25),
    (Technique::Pointing,           "pointing",             "pointing",                26),
    (Technique::Claiming,           "claiming",             "claiming",                28),
    (Technique::NakedPair,          "naked-pair",           "naked pair",              30),
    (Technique::XWing,              "x-wing",               "X-Wing",                  32),
    (Technique::HiddenPair,         "hidden-pair",          "hidden pair",             34),
    (Technique::NakedTriple,        "naked-triple",         "naked triple",            36),
    (Technique::Swordfish,          "swordfish",            "Swordfish",               38),
    (Technique::HiddenTriple,       "hidden-triple",        "hidden triple",           40),
    (Technique::Skyscraper,         "skyscraper",           "Skyscraper",              40),
    (Technique::TwoStringKite,      "two-string-kite",      "2-String Kite",           41),
    (Technique::TurbotFish,         "turbot-fish",          "Turbot Fish",             42),
    (Technique::XyWing,             "xy-wing",              "XY-Wing",                 42),
    (Technique::XyzWing,            "xyz-wing",             "XYZ-Wing",                44),
    (Technique::NakedQuad,          "naked-quad",           "naked quad",              50),
    (Technique::Jellyfish,          "jellyfish",            "Jellyfish",               52),
    (Technique::HiddenQuad,         "hidden-quad",          "hidden quad",             54),
    (Technique::Contradiction,      "contradiction",        "contradiction",           65),
    (Technique::Guess,              "guess",                "guess",                  100),
];

impl Technique {
    /// The techniques after this one only strike candidates, except for a guess.
    pub const LAST_THAT_PLACES: Self = Self::DirectHiddenTriple;

    /// Every technique, in the order in which they are tried.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|&(technique, ..)| technique)
    }

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The rating of its easiest instance.
    pub fn rating(self) -> Rating {
        Rating::from_tenths(TABLE[self as usize].3)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(TABLE[*self as usize].2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_enum_and_gets_harder() {
        assert!(
            Technique::all()
                .enumerate()
                .all(|(row, technique)| technique as usize == row)
        );
        assert!(Technique::all().skip(1).is_sorted_by_key(Technique::rating));
    }
}
