//! The first two levels of a hint, which name neither the cell nor the digit.

use super::phrases::{houses, in_words};
use crate::board::{House, Shape};
use crate::coach::next_move::Move;
use crate::coach::step::{Evidence, Pattern};
use crate::coach::{Highlight, Marks, Need, Step, Technique};
use crate::english::{all_of, capitalised, counted};

/// Where the first step of `next` is to be found.
pub(in crate::coach) fn place_to_look(next: &Move) -> Highlight {
    let (step, marks) = next.steps().next().expect("a move has a placement");
    let houses = houses_to_look_at(step, &marks);
    let text = format!("Look at {}.", located(&houses, marks.shape()));
    Highlight {
        houses,
        ..Highlight::saying(text)
    }
}

/// As [`place_to_look`], and what to look for.
pub(in crate::coach) fn technique(next: &Move) -> Highlight {
    let mut page = place_to_look(next);
    let techniques: Vec<_> = next.steps().map(|(step, _)| step.technique).collect();
    let (first, later) = (techniques[0], &techniques[1..]);
    page.text += &format!(" {}: {}.", capitalised(first), gist(first));
    if !later.is_empty() {
        let mut names = later.to_vec();
        names.dedup();
        let more = counted(later.len(), "more step");
        page.text += &format!(" Placing a digit takes {more}: {}.", all_of(names));
    }
    page
}

/// Names houses, and says where a box is, since few players know boxes by number.
pub(in crate::coach) fn located(list: &[House], shape: Shape) -> String {
    if !list.iter().any(|house| matches!(house, House::Box(_))) {
        return houses(list);
    }
    let (across, down) = (shape.box_height(), shape.box_width());
    let third = |index: usize, count: usize| index * 2 / (count - 1);
    all_of(list.iter().map(|&house| match house {
        House::Box(index) => {
            let height = ["top", "middle", "bottom"][third(index / across, down)];
            match (
                height,
                ["left", "middle", "right"][third(index % across, across)],
            ) {
                ("middle", "middle") => format!("{house} (centre)"),
                (_, side) => format!("{house} ({height} {side})"),
            }
        }
        line => line.to_string(),
    }))
}

fn houses_to_look_at(step: &Step, marks: &Marks) -> Vec<House> {
    let box_of = |cell| vec![House::Box(marks.shape().box_of(cell))];
    let pattern = match &step.evidence {
        Evidence::Single(Need::Place(house, _)) => return vec![*house],
        Evidence::Single(Need::Digit(_)) | Evidence::Guess => return box_of(step.subject().cell),
        Evidence::Direct(pattern, _) | Evidence::Pattern(pattern) => pattern,
    };
    match pattern {
        Pattern::Wing(wing) => box_of(wing.pivot),
        Pattern::Refutation(refutation) => box_of(refutation.supposed.cell),
        _ => step.explain(marks).houses,
    }
}

/// What to look for, without reference to the board.
fn gist(technique: Technique) -> String {
    use Technique::*;
    let size = in_words(match technique {
        DirectHiddenTriple | NakedTriple | HiddenTriple | Swordfish => 3,
        NakedQuad | HiddenQuad | Jellyfish => 4,
        _ => 2,
    });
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
        XWing | Swordfish | Jellyfish => {
            format!("in these lines, one digit fits only where the same {size} lines cross them")
        }
        Skyscraper | TwoStringKite | TurbotFish => {
            "one digit has two places in each, and a place in one rules out a place in the other"
                .into()
        }
        XyWing => "a cell there has two digits left, and either one forces the same third digit \
                   into another cell"
            .into(),
        XyzWing => "a cell there has three digits left, and two of them each force the third into \
                    another cell"
            .into(),
        Contradiction => "suppose a digit in a cell there, and follow it until something has no \
                          place"
            .into(),
        Guess => "no technique that snapdoku knows finds a move, so try a cell there that has few \
                  digits left"
            .into(),
    }
}
