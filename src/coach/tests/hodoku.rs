//! HoDoKu's regression library: positions, each with a step that a technique must find there.

use super::position;
use super::published::read_list;
use crate::board::{Cell, Digit};
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet};
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::{Step, StepFinder};

/// HoDoKu gives a chain its most general name, whereas we give it the simplest.
#[rustfmt::skip]
const CHAINS: &[Technique] = &[
    Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, XyWing, WWing, XChain, XyChain,
    GroupedXChain, ContinuousLoop, Aic, GroupedLoop, GroupedAic,
];

/// The techniques that correspond to one of HoDoKu's codes and its variant.
fn techniques_for(code: &str, variant: &str) -> &'static [Technique] {
    match code {
        "0000" => &[FullHouse],
        "0002" => &[HiddenSingleBox, HiddenSingleLine],
        "0003" => &[NakedSingle],
        "0100" => &[Pointing],
        "0101" => &[Claiming],
        "0110" | "0200" => &[NakedPair],
        "0111" | "0201" => &[NakedTriple],
        "0202" => &[NakedQuad],
        "0210" => &[HiddenPair],
        "0211" => &[HiddenTriple],
        "0212" => &[HiddenQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish],
        "0302" => &[Jellyfish],
        "0310" => &[FinnedXWing],
        "0311" => &[FinnedSwordfish],
        "0312" => &[FinnedJellyfish],
        "0320" => &[SashimiXWing],
        "0321" => &[SashimiSwordfish],
        "0322" => &[SashimiJellyfish],
        "03111" | "03121" | "03211" | "03221" => &[SiameseFish],
        "0400" => &[Skyscraper],
        "0401" => &[TwoStringKite],
        // With only two candidates in its box, an Empty Rectangle is a Turbot Fish.
        "0402" if variant == "1" => &[TurbotFish],
        "0402" => &[EmptyRectangle],
        "0403" => &[TurbotFish],
        "0404" => &[DualTwoStringKite],
        "0405" => &[DualEmptyRectangle],
        "0500" => &[ColourTrap],
        "0501" => &[ColourWrap],
        "0502" => &[MultiColourTrap],
        "0503" => &[MultiColourWrap],
        "0600" => &[UniqueRectangle1],
        "0601" => &[UniqueRectangle2],
        "0602" => &[UniqueRectangle3],
        "0603" => &[UniqueRectangle4],
        "0604" => &[UniqueRectangle5],
        "0605" => &[UniqueRectangle6],
        "0606" => &[HiddenRectangle],
        "0607" => &[AvoidableRectangle1],
        "0608" => &[AvoidableRectangle2],
        "0610" => &[Bug1],
        "0701" => &[XChain, Skyscraper, TwoStringKite, TurbotFish],
        "0702" => &[XyChain, XyWing],
        "0703" => &[RemotePair],
        // These have almost locked sets inside the chain.
        "0709" if variant == "2" => &[],
        "0710" | "0711" if variant > "2" => &[],
        "0706" | "0707" | "0708" | "0709" | "0710" | "0711" => CHAINS,
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        "0803" => &[WWing],
        "0901" => &[AlsXz, WxyzWing, VwxyzWing, UvwxyzWing, TuvwxyzWing],
        "0902" => &[AlsXyWing],
        "0903" => &[AlsChain, AlsXyWing],
        "0904" => &[DeathBlossom],
        "1101" => &[SueDeCoq],
        _ => &[],
    }
}

/// Parses HoDoKu's triples of digit, row and column.
fn parse_candidates(field: &str) -> CandidateSet {
    let candidate = |triple: &str| {
        let [digit, row, column] = [0, 1, 2].map(|index| triple.as_bytes()[index] - b'0');
        let cell = Cell::new(usize::from(row) - 1, usize::from(column) - 1);
        Candidate::new(cell, Digit::new(digit).unwrap())
    };
    field.split_whitespace().map(candidate).collect()
}

#[test]
fn hodoku_regression_cases_pass() {
    let Some(text) = read_list("hodoku-reglib.txt") else {
        return;
    };
    let (mut cases, mut failed) = (0, Vec::new());
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let techniques = techniques_for(code, variant);
        if techniques.is_empty() {
            continue;
        }
        let position = position(fields[3]);
        let mut grid = CandidateGrid::new(position.digits()).with_clues(position.givens());
        grid.eliminate(parse_candidates(fields[4]));
        let (eliminations, placement) = (
            parse_candidates(fields[5]),
            parse_candidates(fields[6]).iter().next(),
        );
        let finder = StepFinder::exhaustive(&grid);
        let mut steps = techniques
            .iter()
            .flat_map(|&technique| finder.find(technique));
        // HoDoKu's nice loops eliminate in only one cell, whereas the same chain may eliminate in
        // more.
        let is_expected = |step: Step| {
            if techniques == CHAINS {
                (eliminations - step.eliminations).is_empty()
            } else {
                (step.eliminations, step.placement) == (eliminations, placement)
            }
        };
        let passes = match variant {
            "x" => steps.next().is_none(),
            _ => steps.any(is_expected),
        };
        cases += 1;
        failed.extend((!passes).then_some(line));
    }
    println!("{} of {cases} cases pass", cases - failed.len());
    assert!(cases > 0 && failed.is_empty(), "{failed:#?}");
}
