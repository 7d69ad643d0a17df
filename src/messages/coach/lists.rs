//! Lists of houses, candidates and sentences.

use std::fmt::Display;

use crate::board::{House, Shape};
use crate::coach::{CandidateSet, Node};
use crate::messages::lists::join;
use crate::messages::{and_list, or_list, tr};

/// Joins whole sentences into a paragraph.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences
        .into_iter()
        .reduce(|head, next| tr!("hint-sentences", head, next))
        .unwrap_or_default()
}

/// `row 2 and column 3`, or for parallel lines `rows 2 and 7`.
pub(super) fn house_list(houses: &[House]) -> String {
    let number =
        |&(House::Box(index) | House::Row(index) | House::Column(index)): &House| index + 1;
    let numbers = || and_list(houses.iter().map(number));
    match houses {
        [House::Row(_), .., House::Row(_)] => tr!("hint-rows", numbers = numbers()),
        [House::Column(_), .., House::Column(_)] => tr!("hint-columns", numbers = numbers()),
        _ => and_list(houses),
    }
}

/// Like [`house_list`], but also says where each box is, since few players know boxes by number.
pub(super) fn located_house_list(houses: &[House], shape: Shape) -> String {
    if !houses.iter().any(|house| matches!(house, House::Box(_))) {
        return house_list(houses);
    }
    and_list(houses.iter().map(|&house| match house {
        House::Box(index) => {
            let position = box_position(index, shape);
            tr!("hint-located-box", house, position)
        }
        line => line.to_string(),
    }))
}

/// The selector for where a box is. With two boxes to a side, neither is in the middle.
fn box_position(index: usize, shape: Shape) -> &'static str {
    const POSITIONS: [[&str; 3]; 3] = [
        ["top-left", "top", "top-right"],
        ["left", "centre", "right"],
        ["bottom-left", "bottom", "bottom-right"],
    ];
    let (across, down) = (shape.box_height(), shape.box_width());
    let third = |index: usize, count: usize| index * 2 / (count - 1);
    POSITIONS[third(index / across, down)][third(index % across, across)]
}

/// The selector for the kind of a house.
pub(super) fn house_kind(house: House) -> &'static str {
    match house {
        House::Box(_) => "box",
        House::Row(_) => "row",
        House::Column(_) => "column",
    }
}

/// An item with a detail in parentheses: `row 3 (r3c4)`.
pub(super) fn with_detail(item: impl Display, detail: impl Display) -> String {
    let (item, detail) = (item.to_string(), detail.to_string());
    tr!("hint-with-detail", item, detail)
}

/// `the 5 in r1c2, and the 7s in r1c3 and r5c2`
pub(super) fn candidate_list(candidates: CandidateSet) -> String {
    list_of_lists(candidates.digits().iter().map(|digit| {
        let (cells, count) = (and_list(candidates[digit].iter()), candidates[digit].len());
        tr!("hint-digit-in-each", digit, cells, count)
    }))
}

/// `a 5 in r1c2 or r1c3`
pub(super) fn digit_in_one_of(Node { digit, cells }: Node) -> String {
    tr!("hint-digit-in-one-of", digit, cells = or_list(cells.iter()))
}

/// Like [`and_list`], for items that have conjunctions of their own.
pub(super) fn list_of_lists(items: impl IntoIterator<Item = String>) -> String {
    join(items, |head, last| tr!("hint-list-and", head, last))
}
