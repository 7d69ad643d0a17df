//! Divides a board's digits by how they look, into what may be its clues and the player's entries.

mod amend;
mod groups;
mod mark;

use groups::Group;
use mark::{Mark, TRAITS, sides};

use super::sheet::{Sheet, are_enough_clues};
use crate::board::{Board, Cell};
use crate::vision::median;

/// What a perfectly clear difference in looks adds to a rank.
const CLARITY: f32 = 1.8;
/// Clues seldom fill more than this share of a board.
const USUAL_CLUES: f32 = 0.4;
/// What each whole board of clues beyond that takes from a rank.
const EXCESS: f32 = 6.0;
/// The rank of "all digits are clues", which a division must beat.
const ALL_CLUES: f32 = 1.55;
/// What a clue in the cell opposite each clue adds to a rank. Setters like that; players ignore it.
const SYMMETRY: f32 = 1.5;

/// A guess at which digits are the clues.
#[derive(Debug)]
pub(super) struct Division {
    pub entries: Vec<Cell>,
    /// How likely it is, before the rules are asked. A lead of 1 is a clear one.
    pub rank: f32,
    /// Positive if the clues' side looks as clues usually do, negative if the other side does.
    pub likeness: f32,
}

/// Every clear division of the digits on `board`, the likeliest first. One has no entries.
pub(super) fn divisions(sheet: &Sheet, board: &Board) -> Vec<Division> {
    let marks = mark::marks(sheet, board);
    let mut possible_clues = Vec::new();
    for feature in &TRAITS {
        for group in groups::groups(&marks, feature) {
            if !feature.clues_are_high {
                possible_clues.push(group.others());
            }
            possible_clues.push(group);
        }
    }
    let amended = possible_clues
        .iter()
        .flat_map(|clues| amend::amendments(board, &marks, clues));
    possible_clues.extend(amended.collect::<Vec<_>>());
    // Several traits can find one group. The clearest speaks for it.
    possible_clues.sort_by(|a, b| {
        a.members
            .cmp(&b.members)
            .then(b.clarity.total_cmp(&a.clarity))
    });
    possible_clues.dedup_by(|a, b| a.members == b.members);
    let mut divisions: Vec<_> = possible_clues
        .iter()
        .filter_map(|clues| divide(board, &marks, clues))
        .collect();
    divisions.push(Division {
        entries: Vec::new(),
        rank: ALL_CLUES + layout(board, &marks.iter().collect::<Vec<_>>()),
        likeness: 0.0,
    });
    divisions.sort_by(|a, b| b.rank.total_cmp(&a.rank));
    divisions
}

fn divide(board: &Board, marks: &[Mark], group: &Group) -> Option<Division> {
    let [clues, entries] = sides(marks, &group.members);
    if is_highlight(&clues, &entries) {
        return None;
    }
    let lead = |measure: fn(&Mark) -> f32, clear_lead: f32| {
        let [clues, entries] =
            [&clues, &entries].map(|side| median(side.iter().map(|mark| measure(mark))));
        ((clues - entries) / clear_lead).clamp(-1.0, 1.0)
    };
    // Clues tend to be plain in colour, strong and bold.
    let likeness = 0.8 * lead(|mark| -mark.colourfulness(), 0.45)
        + 0.2 * lead(Mark::contrast, 50.0)
        + 0.3 * lead(Mark::boldness, 0.3);
    // One or two digits may stand out by chance; many do not.
    let support = 0.55 * (entries.len().min(clues.len()).min(12) as f32).ln();
    // However much they look like clues, a few digits are no puzzle.
    let could_be_swapped = are_enough_clues(entries.len(), board.shape().size());
    let credit = if could_be_swapped {
        likeness
    } else {
        likeness.max(-0.4 * likeness)
    };
    Some(Division {
        entries: entries.iter().map(|mark| mark.cell).collect(),
        rank: CLARITY * group.clarity
            + support
            + credit * (0.5 + entries.len() as f32 / 10.0).min(1.0)
            + layout(board, &clues),
        likeness: likeness + layout(board, &clues) - layout(board, &entries),
    })
}

/// Clues tend to be laid out symmetrically, and to fill well under half of the board.
fn layout(board: &Board, clues: &[&Mark]) -> f32 {
    let is_symmetrical = clues.len() > 4
        && clues.iter().all(|mark| {
            clues
                .iter()
                .any(|other| other.cell == opposite(board, mark.cell))
        });
    let excess = (clues.len() as f32 / board.shape().cell_count() as f32 - USUAL_CLUES).max(0.0);
    SYMMETRY * f32::from(is_symmetrical && !board.is_full()) - EXCESS * excess
}

fn opposite(board: &Board, cell: Cell) -> Cell {
    let last = board.shape().size() - 1;
    Cell::new(last - cell.row(), last - cell.column())
}

/// Whether the supposed entries stand out only by their digit's shape, or as the game's selection.
fn is_highlight(clues: &[&Mark], entries: &[&Mark]) -> bool {
    let Some(first) = entries.first() else {
        return true;
    };
    let is_among = |marks: &[&Mark], digit| marks.iter().any(|mark| mark.digit == digit);
    let by_shape = entries.len() > 1 && !entries.iter().any(|mark| is_among(clues, mark.digit));
    let light_clues = clues.iter().filter(|mark| mark.is_light()).count() * 2 > clues.len();
    let inverted = entries
        .iter()
        .all(|mark| mark.digit == first.digit && mark.is_light() != light_clues)
        && clues.iter().all(|mark| mark.is_light() == light_clues);
    let few_digits = entries.iter().all(|mark| mark.digit == first.digit) || entries.len() > 3;
    clues.is_empty() || by_shape && few_digits || inverted
}
