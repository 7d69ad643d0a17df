//! The techniques, their names and their order.

use std::fmt;

/// Declares [`Technique`] and its table together, so that they keep the same order.
macro_rules! techniques {
    ($($technique:ident: $id:literal, $name:literal, $family:ident;)*) => {
        /// A way to find a digit, or to rule one out. It displays as players name it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique { $($technique),* }

        const TABLE: &[(Technique, &str, &str, Family)] =
            &[$((Technique::$technique, $id, $name, Family::$family)),*];
    };
}

// Each technique with its name in JSON, its name in a sentence, and its family. Hints try them in
// this order, the easiest for a person first. Ratings have an order of their own, in `ladder`.
techniques! {
    HiddenSingleBox:     "hidden-single-box",      "hidden single in a box",      Singles;
    FullHouse:           "full-house",             "full house",                  Singles;
    HiddenSingleLine:    "hidden-single-line",     "hidden single in a line",     Singles;
    DirectPointing:      "direct-pointing",        "direct pointing",             Intersections;
    DirectClaiming:      "direct-claiming",        "direct claiming",             Intersections;
    DirectHiddenPair:    "direct-hidden-pair",     "direct hidden pair",          Subsets;
    NakedSingle:         "naked-single",           "naked single",                Singles;
    DirectHiddenTriple:  "direct-hidden-triple",   "direct hidden triple",        Subsets;
    Pointing:            "pointing",               "pointing",                    Intersections;
    Claiming:            "claiming",               "claiming",                    Intersections;
    NakedPair:           "naked-pair",             "naked pair",                  Subsets;
    XWing:               "x-wing",                 "X-Wing",                      Fish;
    HiddenPair:          "hidden-pair",            "hidden pair",                 Subsets;
    NakedTriple:         "naked-triple",           "naked triple",                Subsets;
    Swordfish:           "swordfish",              "Swordfish",                   Fish;
    HiddenTriple:        "hidden-triple",          "hidden triple",               Subsets;
    Skyscraper:          "skyscraper",             "Skyscraper",                  SingleDigit;
    TwoStringKite:       "two-string-kite",        "2-String Kite",               SingleDigit;
    TurbotFish:          "turbot-fish",            "Turbot Fish",                 SingleDigit;
    XyWing:              "xy-wing",                "XY-Wing",                     Wings;
    XyzWing:             "xyz-wing",               "XYZ-Wing",                    Wings;
    UniqueRectangle1:    "unique-rectangle-1",     "Unique Rectangle type 1",     Uniqueness;
    Bug1:                "bug-1",                  "BUG+1",                       Uniqueness;
    RemotePair:          "remote-pair",            "Remote Pair",                 Chains;
    WWing:               "w-wing",                 "W-Wing",                      Wings;
    EmptyRectangle:      "empty-rectangle",        "Empty Rectangle",             SingleDigit;
    DualTwoStringKite:   "dual-two-string-kite",   "dual 2-String Kite",          SingleDigit;
    DualEmptyRectangle:  "dual-empty-rectangle",   "dual Empty Rectangle",        SingleDigit;
    UniqueRectangle2:    "unique-rectangle-2",     "Unique Rectangle type 2",     Uniqueness;
    UniqueRectangle4:    "unique-rectangle-4",     "Unique Rectangle type 4",     Uniqueness;
    FinnedXWing:         "finned-x-wing",          "finned X-Wing",               Fish;
    SashimiXWing:        "sashimi-x-wing",         "sashimi X-Wing",              Fish;
    UniqueRectangle3:    "unique-rectangle-3",     "Unique Rectangle type 3",     Uniqueness;
    UniqueRectangle5:    "unique-rectangle-5",     "Unique Rectangle type 5",     Uniqueness;
    UniqueRectangle6:    "unique-rectangle-6",     "Unique Rectangle type 6",     Uniqueness;
    HiddenRectangle:     "hidden-rectangle",       "Hidden Rectangle",            Uniqueness;
    AvoidableRectangle1: "avoidable-rectangle-1",  "Avoidable Rectangle type 1",  Uniqueness;
    AvoidableRectangle2: "avoidable-rectangle-2",  "Avoidable Rectangle type 2",  Uniqueness;
    NakedQuad:           "naked-quad",             "naked quad",                  Subsets;
    Jellyfish:           "jellyfish",              "Jellyfish",                   Fish;
    HiddenQuad:          "hidden-quad",            "hidden quad",                 Subsets;
    UniqueLoop:          "unique-loop",            "Unique Loop",                 Uniqueness;
    ColourTrap:          "colour-trap",            "colour trap",                 Colouring;
    ColourWrap:          "colour-wrap",            "colour wrap",                 Colouring;
    FinnedSwordfish:     "finned-swordfish",       "finned Swordfish",            Fish;
    SashimiSwordfish:    "sashimi-swordfish",      "sashimi Swordfish",           Fish;
    Bug2:                "bug-2",                  "BUG type 2",                  Uniqueness;
    Bug4:                "bug-4",                  "BUG type 4",                  Uniqueness;
    Bug3:                "bug-3",                  "BUG type 3",                  Uniqueness;
    XChain:              "x-chain",                "X-Chain",                     Chains;
    XyChain:             "xy-chain",               "XY-Chain",                    Chains;
    WxyzWing:            "wxyz-wing",              "WXYZ-Wing",                   Wings;
    MultiColourTrap:     "multi-colour-trap",      "multi-colour trap",           Colouring;
    MultiColourWrap:     "multi-colour-wrap",      "multi-colour wrap",           Colouring;
    GroupedXChain:       "grouped-x-chain",        "grouped X-Chain",             Chains;
    FinnedJellyfish:     "finned-jellyfish",       "finned Jellyfish",            Fish;
    SashimiJellyfish:    "sashimi-jellyfish",      "sashimi Jellyfish",           Fish;
    SiameseFish:         "siamese-fish",           "Siamese fish",                Fish;
    SueDeCoq:            "sue-de-coq",             "Sue de Coq",                  Als;
    VwxyzWing:           "vwxyz-wing",             "VWXYZ-Wing",                  Wings;
    ContinuousLoop:      "continuous-loop",        "continuous loop",             Chains;
    Aic:                 "aic",                    "alternating inference chain", Chains;
    GroupedLoop:         "grouped-loop",           "grouped loop",                Chains;
    GroupedAic:          "grouped-aic",            "grouped inference chain",     Chains;
    UvwxyzWing:          "uvwxyz-wing",            "UVWXYZ-Wing",                 Wings;
    TuvwxyzWing:         "tuvwxyz-wing",           "TUVWXYZ-Wing",                Wings;
    AlsXz:               "als-xz",                 "ALS-XZ",                      Als;
    AlsXyWing:           "als-xy-wing",            "ALS-XY-Wing",                 Als;
    DeathBlossom:        "death-blossom",          "Death Blossom",               Als;
    AlsChain:            "als-chain",              "ALS chain",                   Als;
    CellForcingChain:    "cell-forcing-chain",     "cell forcing chain",          Forcing;
    HouseForcingChain:   "house-forcing-chain",    "house forcing chain",         Forcing;
    Contradiction:       "contradiction",          "contradiction",               Forcing;
    Guess:               "guess",                  "guess",                       Forcing;
    AlignedExclusion:    "aligned-exclusion",      "aligned exclusion",           Als;
}

/// Techniques that rest on one idea. The guide has a page for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    Colouring,
    Chains,
    Als,
    Forcing,
}

impl Family {
    pub fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Colouring => "colouring",
            Self::Chains => "chains",
            Self::Als => "als",
            Self::Forcing => "forcing",
        }
    }
}

impl Technique {
    /// The techniques after this one only strike candidates, except for a guess.
    pub const LAST_PLACING: Self = Self::DirectHiddenTriple;

    /// Every technique of hints, in the order in which they are tried. Aligned exclusion only rates.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let all = TABLE.iter().map(|&(technique, ..)| technique);
        all.take_while(|&technique| technique <= Self::Guess)
    }

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn family(self) -> Family {
        TABLE[self as usize].3
    }

    /// Whether players look for one instance of it at a time, with every candidate written in.
    pub fn is_advanced(self) -> bool {
        self > Self::XyzWing && self != Self::Guess
    }

    /// The last of the techniques that are as simple as this one. Among them the shorter comes first.
    pub fn last_of_same_rank(self) -> Self {
        use Technique::*;
        match self {
            XChain | XyChain => WxyzWing,
            ContinuousLoop => Aic,
            GroupedLoop => GroupedAic,
            AlsXyWing => DeathBlossom,
            CellForcingChain => HouseForcingChain,
            other => other,
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(TABLE[*self as usize].2)
    }
}
