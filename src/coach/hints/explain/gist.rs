//! What to look for with each technique, without reference to the board.

use super::phrases::in_words;
use crate::coach::techniques::Technique::{self, *};

const RECTANGLE: &str = "four cells of a rectangle could swap two digits";
const GRAVE: &str = "nearly every empty cell has two digits left, which would allow two solutions";
const COLOURS: &str = "give opposite colours to one digit's two places in each house that has two";
const MIXED: &str = "follow cells with two digits left and digits with two places in a house";
const SET: &str = "cells of a house that have one digit more than they can take";

/// It goes on from "Look at row 3.", which is what "there" means.
pub(super) fn of(technique: Technique) -> String {
    let size = in_words(match technique {
        DirectHiddenTriple | NakedTriple | HiddenTriple | WxyzWing => 3,
        Swordfish | FinnedSwordfish | SashimiSwordfish => 3,
        NakedQuad | HiddenQuad | VwxyzWing => 4,
        Jellyfish | FinnedJellyfish | SashimiJellyfish => 4,
        UvwxyzWing => 5,
        TuvwxyzWing => 6,
        _ => 2,
    });
    let fish =
        format!("in these lines, one digit fits only where the same {size} lines cross them");
    match technique {
        HiddenSingleBox | HiddenSingleLine => "one digit has only one place left there".into(),
        FullHouse => "only one cell there is empty".into(),
        NakedSingle => "one cell there has only one digit left that fits".into(),
        Pointing => "the places for one digit in that box all lie in one line".into(),
        Claiming => "the places for one digit in that line all lie in one box".into(),
        DirectPointing => "the places for one digit in the first box all lie in one line, which \
                           leaves it one place in the second"
            .into(),
        DirectClaiming => "the places for one digit in the first line all lie in one box, which \
                           leaves it one place in the second"
            .into(),
        DirectHiddenPair | DirectHiddenTriple => format!(
            "{size} digits fit in only {size} cells there, which leaves another digit one place"
        ),
        HiddenPair | HiddenTriple | HiddenQuad => {
            format!("{size} digits fit in only {size} cells there")
        }
        NakedPair | NakedTriple | NakedQuad => {
            format!("{size} cells there have only {size} digits between them")
        }
        XWing | Swordfish | Jellyfish => fish,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            format!("{fish}, apart from a few more places in one box")
        }
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
            format!("{fish}, apart from a few places in one box that stand in for a missing one")
        }
        SiameseFish => "in these lines, one digit makes two finned fish at once".into(),
        Skyscraper | TwoStringKite | TurbotFish => {
            "one digit has two places in each, and a place in one rules out a place in the other"
                .into()
        }
        DualTwoStringKite => "two kites turn on the same two cells of a box".into(),
        EmptyRectangle | DualEmptyRectangle => {
            "in the box, one digit fits only in one row and one column, and one of its two places \
             in a line outside lies on one of those"
                .into()
        }
        XyWing => "a cell there has two digits left, and either one forces the same third digit \
                   into another cell"
            .into(),
        XyzWing => "a cell there has three digits left, and two of them each force the third into \
                    another cell"
            .into(),
        WWing => "one digit has two places there, and each sees a cell that has just that digit \
                  and the same other one"
            .into(),
        WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => format!(
            "{size} cells there have one digit to spare, and a cell with two of their digits sees \
             every place for one"
        ),
        UniqueRectangle1 => format!("{RECTANGLE}, and only one of them has any other"),
        UniqueRectangle2 | UniqueRectangle5 => {
            format!("{RECTANGLE}, and have just one other digit between them")
        }
        UniqueRectangle3 => {
            format!("{RECTANGLE}, and their other digits make a naked subset with cells nearby")
        }
        UniqueRectangle4 => format!("{RECTANGLE}, and a house has no other place for one of those"),
        UniqueRectangle6 | HiddenRectangle => {
            format!("{RECTANGLE}, and two lines have no other place for one of those")
        }
        AvoidableRectangle1 | AvoidableRectangle2 => {
            format!("{RECTANGLE}, and some of them are filled already, though not by clues")
        }
        UniqueLoop => {
            "six cells or more, two in each of their houses, could swap two digits".into()
        }
        Bug1 => format!("{GRAVE}, and one cell there has more"),
        Bug2 => format!("{GRAVE}, and the others all have the same digit too many"),
        Bug3 => format!("{GRAVE}, and the digits too many make a naked subset with cells nearby"),
        Bug4 => format!("{GRAVE}, and the two others are a house's only places for a digit"),
        ColourTrap => format!("{COLOURS}, and find a cell that sees both colours"),
        ColourWrap => format!("{COLOURS}, and find a colour that is twice in one house"),
        MultiColourTrap | MultiColourWrap => {
            format!("{COLOURS}, in two separate networks, and find colours of the two that clash")
        }
        RemotePair => "a chain starts there of cells that all have the same two digits left".into(),
        XChain => "from there, follow one digit through houses that have two places for it".into(),
        GroupedXChain => {
            "from there, follow one digit through houses that have two places for it, \
                          counting cells where a box and a line cross as one"
                .into()
        }
        XyChain => "from there, follow cells that have two digits left".into(),
        Aic => format!("from there, {MIXED}"),
        GroupedAic => {
            format!("from there, {MIXED}, counting cells where a box and a line cross as one")
        }
        ContinuousLoop | GroupedLoop => format!("from there, {MIXED}, until you are back"),
        SueDeCoq => "the cells where these cross have two digits too many, or more, and other \
                     cells of each house take those up"
            .into(),
        AlsXz => format!("find two sets of {SET}, with a digit that only one of the two can hold"),
        AlsXyWing | AlsChain => format!("find sets of {SET}, each taking a digit from the next"),
        DeathBlossom => format!("each digit of a cell there takes one from a set of {SET}"),
        CellForcingChain => {
            "try each digit of a cell there, and find what they all rule out".into()
        }
        HouseForcingChain => {
            "try each place for one digit there, and find what they all rule out".into()
        }
        Contradiction => "suppose a digit in a cell there, and follow it until something has no \
                          place"
            .into(),
        AlignedExclusion => "try every way to fill two or three cells there".into(),
        Guess => {
            "none of the techniques finds a move, so try a cell there that has few digits left"
                .into()
        }
    }
}
