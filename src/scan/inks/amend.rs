//! Corrects a group of supposed clues for the digit or two that a highlight has disguised.

use super::groups::Group;
use super::mark::{Mark, sides};
use super::opposite;
use crate::board::Board;
use crate::vision::{Colour, median_colour};

/// A ground that is this many levels from every other is a highlight.
const OWN_GROUND: f32 = 25.0;

/// Each correction that applies to `clues`.
pub(super) fn amendments(board: &Board, marks: &[Mark], clues: &Group) -> Vec<Group> {
    let amended = [
        (symmetrical(board, marks, &clues.members), 0.8),
        (selection_as_entry(marks, &clues.members), 0.9),
    ];
    let groups = amended.into_iter().filter_map(|(members, trust)| {
        Some(Group {
            members: members?,
            clarity: trust * clues.clarity,
        })
    });
    groups.collect()
}

/// The symmetrical clues that `is_clue` nearly describes.
fn symmetrical(board: &Board, marks: &[Mark], is_clue: &[bool]) -> Option<Vec<bool>> {
    let twin_is_clue = |mark: &Mark| {
        marks
            .iter()
            .position(|other| other.cell == opposite(board, mark.cell))
            .map(|twin| is_clue[twin])
    };
    let tidied: Vec<_> = marks
        .iter()
        .zip(is_clue)
        .map(|(mark, &own)| twin_is_clue(mark).is_some_and(|twin| own || twin))
        .collect();
    let changes = tidied.iter().zip(is_clue).filter(|(a, b)| a != b).count();
    (changes > 0 && changes * 8 <= tidied.iter().filter(|&&is_clue| is_clue).count())
        .then_some(tidied)
}

/// The selected digit has a look of its own, and in mid-game it is most often the player's last move.
fn selection_as_entry(marks: &[Mark], is_clue: &[bool]) -> Option<Vec<bool>> {
    let loneliness = |mark: &Mark| {
        let others = marks.iter().filter(|other| other.cell != mark.cell);
        others
            .map(|other| (other.look.ground - mark.look.ground).amax())
            .fold(f32::MAX, f32::min)
    };
    let selected = (0..marks.len())
        .max_by(|&a, &b| loneliness(&marks[a]).total_cmp(&loneliness(&marks[b])))?;
    let [clues, entries] = sides(marks, is_clue);
    let (clue_ink, entry_ink) = (usual_ink(&clues), usual_ink(&entries));
    let own = marks[selected].look.ink;
    // If the ink tells the sides apart and this one is the clues', that settles it.
    let has_clue_ink = (own - clue_ink).amax() < 0.3 * (entry_ink - clue_ink).amax();
    let is_selection = loneliness(&marks[selected]) > OWN_GROUND;
    (is_clue[selected] && entries.len() > 1 && is_selection && !has_clue_ink).then(|| {
        let mut is_clue = is_clue.to_vec();
        is_clue[selected] = false;
        is_clue
    })
}

fn usual_ink(marks: &[&Mark]) -> Colour {
    median_colour(marks.iter().map(|mark| mark.look.ink))
}
