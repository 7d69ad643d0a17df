//! The list of techniques, their order and their families.

use strum::{IntoStaticStr, VariantArray};

/// A way to place a digit or to eliminate candidates.
///
/// Hints try the variants in this order, from the easiest for a person to the hardest. Ratings
/// follow a different order, which is in `rating::tiers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    #[strum(serialize = "unique-rectangle-1")]
    UniqueRectangle1,
    #[strum(serialize = "bug-1")]
    Bug1,
    RemotePair,
    WWing,
    EmptyRectangle,
    DualTwoStringKite,
    DualEmptyRectangle,
    #[strum(serialize = "unique-rectangle-2")]
    UniqueRectangle2,
    #[strum(serialize = "unique-rectangle-4")]
    UniqueRectangle4,
    FinnedXWing,
    SashimiXWing,
    #[strum(serialize = "unique-rectangle-3")]
    UniqueRectangle3,
    #[strum(serialize = "unique-rectangle-5")]
    UniqueRectangle5,
    #[strum(serialize = "unique-rectangle-6")]
    UniqueRectangle6,
    HiddenRectangle,
    #[strum(serialize = "avoidable-rectangle-1")]
    AvoidableRectangle1,
    #[strum(serialize = "avoidable-rectangle-2")]
    AvoidableRectangle2,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    UniqueLoop,
    ColourTrap,
    ColourWrap,
    FinnedSwordfish,
    SashimiSwordfish,
    #[strum(serialize = "bug-2")]
    Bug2,
    #[strum(serialize = "bug-4")]
    Bug4,
    #[strum(serialize = "bug-3")]
    Bug3,
    XChain,
    XyChain,
    WxyzWing,
    MultiColourTrap,
    MultiColourWrap,
    GroupedXChain,
    FinnedJellyfish,
    SashimiJellyfish,
    SiameseFish,
    SueDeCoq,
    VwxyzWing,
    ContinuousLoop,
    Aic,
    GroupedLoop,
    GroupedAic,
    UvwxyzWing,
    TuvwxyzWing,
    AlsXz,
    AlsXyWing,
    DeathBlossom,
    AlsChain,
    CellForcingChain,
    HouseForcingChain,
    Contradiction,
    Guess,
    /// Only ratings use this one.
    AlignedExclusion,
}

/// A group of techniques that share one idea. Each has a page in `docs/techniques`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    /// Almost locked sets.
    Als,
    Forcing,
}

impl Family {
    /// The family's name on the command line.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Technique {
    /// The last technique that places a digit. Apart from the guess, later ones only eliminate.
    pub const LAST_PLACING: Self = Self::DirectHiddenTriple;

    /// The techniques that hints use, in the order in which they are tried.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let variants = Self::VARIANTS.iter().copied();
        variants.take_while(|&technique| technique <= Self::Guess)
    }

    /// The technique's name in JSON and on the command line.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn family(self) -> Family {
        use Technique::*;
        match self {
            HiddenSingleBox | FullHouse | HiddenSingleLine | NakedSingle => Family::Singles,
            DirectPointing | DirectClaiming | Pointing | Claiming => Family::Intersections,
            DirectHiddenPair | DirectHiddenTriple | NakedPair | HiddenPair | NakedTriple
            | HiddenTriple | NakedQuad | HiddenQuad => Family::Subsets,
            XWing | Swordfish | FinnedXWing | SashimiXWing | Jellyfish | FinnedSwordfish
            | SashimiSwordfish | FinnedJellyfish | SashimiJellyfish | SiameseFish => Family::Fish,
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | DualTwoStringKite
            | DualEmptyRectangle => Family::SingleDigit,
            XyWing | XyzWing | WWing | WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => {
                Family::Wings
            }
            UniqueRectangle1 | Bug1 | UniqueRectangle2 | UniqueRectangle4 | UniqueRectangle3
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle | AvoidableRectangle1
            | AvoidableRectangle2 | UniqueLoop | Bug2 | Bug4 | Bug3 => Family::Uniqueness,
            RemotePair | XChain | XyChain | GroupedXChain | ContinuousLoop | Aic | GroupedLoop
            | GroupedAic => Family::Chains,
            ColourTrap | ColourWrap | MultiColourTrap | MultiColourWrap => Family::Colouring,
            SueDeCoq | AlsXz | AlsXyWing | DeathBlossom | AlsChain | AlignedExclusion => {
                Family::Als
            }
            CellForcingChain | HouseForcingChain | Contradiction | Guess => Family::Forcing,
        }
    }

    /// Whether players need full notes to find it, and look for one instance at a time.
    pub fn is_advanced(self) -> bool {
        self > Self::XyzWing && self != Self::Guess
    }

    /// The last technique that is no harder than this one. Among techniques of the same rank, a
    /// hint prefers the shortest step.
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
