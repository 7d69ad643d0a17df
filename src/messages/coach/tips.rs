//! What to look for with each technique, without reference to a particular board.

use crate::coach::Technique::{self, *};
use crate::messages::tr;

/// The sentence that follows "Look at row 3." in the second level of a hint.
pub(super) fn tip(technique: Technique) -> String {
    let size = pattern_size(technique);
    match technique {
        HiddenSingleBox | HiddenSingleLine => tr!("tip-hidden-single"),
        FullHouse => tr!("tip-full-house"),
        NakedSingle => tr!("tip-naked-single"),
        Pointing => tr!("tip-pointing"),
        Claiming => tr!("tip-claiming"),
        DirectPointing => tr!("tip-direct-pointing"),
        DirectClaiming => tr!("tip-direct-claiming"),
        DirectHiddenPair | DirectHiddenTriple => tr!("tip-direct-hidden-subset", size),
        HiddenPair | HiddenTriple | HiddenQuad => tr!("tip-hidden-subset", size),
        NakedPair | NakedTriple | NakedQuad => tr!("tip-naked-subset", size),
        XWing | Swordfish | Jellyfish => tr!("tip-fish", size),
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => tr!("tip-finned-fish", size),
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => tr!("tip-sashimi-fish", size),
        SiameseFish => tr!("tip-siamese-fish"),
        Skyscraper | TwoStringKite | TurbotFish => tr!("tip-turbot"),
        DualTwoStringKite => tr!("tip-dual-kite"),
        EmptyRectangle | DualEmptyRectangle => tr!("tip-empty-rectangle"),
        XyWing => tr!("tip-xy-wing"),
        XyzWing => tr!("tip-xyz-wing"),
        WWing => tr!("tip-w-wing"),
        WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => tr!("tip-large-wing", size),
        UniqueRectangle1 => tr!("tip-unique-rectangle-1"),
        UniqueRectangle2 | UniqueRectangle5 => tr!("tip-unique-rectangle-2"),
        UniqueRectangle3 => tr!("tip-unique-rectangle-3"),
        UniqueRectangle4 => tr!("tip-unique-rectangle-4"),
        UniqueRectangle6 | HiddenRectangle => tr!("tip-unique-rectangle-6"),
        AvoidableRectangle1 | AvoidableRectangle2 => tr!("tip-avoidable-rectangle"),
        UniqueLoop => tr!("tip-unique-loop"),
        Bug1 => tr!("tip-bug-1"),
        Bug2 => tr!("tip-bug-2"),
        Bug3 => tr!("tip-bug-3"),
        Bug4 => tr!("tip-bug-4"),
        ColourTrap => tr!("tip-colour-trap"),
        ColourWrap => tr!("tip-colour-wrap"),
        MultiColourTrap | MultiColourWrap => tr!("tip-multi-colouring"),
        RemotePair => tr!("tip-remote-pair"),
        XChain => tr!("tip-x-chain"),
        GroupedXChain => tr!("tip-grouped-x-chain"),
        XyChain => tr!("tip-xy-chain"),
        Aic => tr!("tip-aic"),
        GroupedAic => tr!("tip-grouped-aic"),
        ContinuousLoop | GroupedLoop => tr!("tip-loop"),
        SueDeCoq => tr!("tip-sue-de-coq"),
        AlsXz => tr!("tip-als-xz"),
        AlsXyWing | AlsChain => tr!("tip-als-chain"),
        DeathBlossom => tr!("tip-death-blossom"),
        CellForcingChain => tr!("tip-cell-forcing-chain"),
        HouseForcingChain => tr!("tip-house-forcing-chain"),
        Contradiction => tr!("tip-contradiction"),
        AlignedExclusion => tr!("tip-aligned-exclusion"),
        Guess => tr!("tip-guess"),
    }
}

/// The number of cells in a subset, lines in a fish, or cells in a large wing's set.
fn pattern_size(technique: Technique) -> usize {
    match technique {
        DirectHiddenTriple | NakedTriple | HiddenTriple | WxyzWing => 3,
        Swordfish | FinnedSwordfish | SashimiSwordfish => 3,
        NakedQuad | HiddenQuad | VwxyzWing => 4,
        Jellyfish | FinnedJellyfish | SashimiJellyfish => 4,
        UvwxyzWing => 5,
        TuvwxyzWing => 6,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_technique_has_a_name_and_a_tip() {
        for &technique in Technique::VARIANTS {
            assert!(!technique.to_string().starts_with("technique-"));
            assert!(tip(technique).ends_with('.'), "{technique}");
        }
    }
}
