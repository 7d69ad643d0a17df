//! Simulated players, who fill in part of a puzzle and make the mistakes that people make.

use super::regions;
use super::{Dice, Play};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Careful,
    /// Makes this many unrelated mistakes.
    Slips(usize),
    /// Enters one wrong digit that breaks no rule, and goes on from it by singles.
    WrongTurn,
    /// Has missed one clue, and is solving the puzzle without it.
    OverlookedClue,
}

impl Player {
    /// `stuck` is the probability of a player whose mistakes follow from each other.
    pub fn random(dice: &mut Dice, stuck: f32) -> Self {
        let many = 3 + dice.below(6);
        let slipping = dice.weighted(&[
            (26, Self::Careful),
            (16, Self::Slips(1)),
            (6, Self::Slips(2)),
            (2, Self::Slips(many)),
        ]);
        // A fork, so that `stuck` changes no other image of the same seed.
        let pick = |dice: &mut Dice| *dice.pick(&[Self::WrongTurn, Self::OverlookedClue]);
        dice.fork().maybe(stuck, pick).unwrap_or(slipping)
    }

    /// Fills about `share` of the empty cells, and at least one.
    pub fn play(self, dice: &mut Dice, play: &mut Play, share: f32) {
        let mut empty = dice.shuffled(play.digits.len());
        empty.retain(|&cell| play.digits[cell] == 0);
        let count = ((empty.len() as f32 * share) as usize).clamp(1, empty.len());
        let cells = &empty[..count];
        match self {
            Self::Careful => enter_with_slips(dice, play, cells, 0),
            Self::Slips(slips) => enter_with_slips(dice, play, cells, slips),
            Self::WrongTurn => {
                let before = dice.below(count.min(empty.len() / 2).max(1));
                enter_with_slips(dice, play, &cells[..before], 0);
                take_wrong_turn(dice, play, &empty[before..], count - before);
            }
            Self::OverlookedClue => {
                let aim = solution_without_a_clue(dice, play).unwrap_or(play.solution.clone());
                cells.iter().for_each(|&cell| play.digits[cell] = aim[cell]);
            }
        }
    }
}

/// Fills `cells`, the last `slips` of them wrongly.
fn enter_with_slips(dice: &mut Dice, play: &mut Play, cells: &[usize], slips: usize) {
    for (index, &cell) in cells.iter().enumerate() {
        play.digits[cell] = play.solution[cell];
        if index + slips >= cells.len() {
            slip(dice, play, cell);
        }
    }
}

/// Half of all slips avoid a clash where they can, which makes them harder to find.
fn slip(dice: &mut Dice, play: &mut Play, cell: usize) {
    let avoids_clash = dice.chance(0.5);
    for digit in dice.shuffled(play.size()) {
        if digit as u8 + 1 != play.solution[cell] {
            play.digits[cell] = digit as u8 + 1;
            if !avoids_clash || !play.clashes(cell) {
                return;
            }
        }
    }
}

/// Makes up to `moves` entries in the `empty` cells: a wrong candidate, and then singles.
fn take_wrong_turn(dice: &mut Dice, play: &mut Play, empty: &[usize], moves: usize) {
    let wrong_candidate = |&cell: &usize| {
        let mut wrong = play.candidates(cell);
        wrong.retain(|&digit| digit != play.solution[cell]);
        (!wrong.is_empty()).then(|| (cell, *dice.pick(&wrong)))
    };
    let mut next = empty.iter().find_map(wrong_candidate);
    for _ in 0..moves {
        let Some((cell, digit)) = next else { return };
        play.digits[cell] = digit;
        next = find_single(play, empty);
    }
}

/// The first of `cells` that is still empty and has a naked or a hidden single.
fn find_single(play: &Play, cells: &[usize]) -> Option<(usize, u8)> {
    let empty = cells.iter().filter(|&&cell| play.digits[cell] == 0);
    let open: Vec<_> = empty.map(|&cell| (cell, play.candidates(cell))).collect();
    open.iter().find_map(|(cell, candidates)| {
        let is_only_place = |digit: u8, kind: usize| {
            !open.iter().any(|(other, digits)| {
                other != cell && digits.contains(&digit) && play.shared_houses(*cell, *other)[kind]
            })
        };
        let is_single =
            |&digit: &u8| candidates.len() == 1 || (0..3).any(|kind| is_only_place(digit, kind));
        Some((*cell, candidates.iter().copied().find(is_single)?))
    })
}

/// A wrong solution that agrees with every clue but one.
fn solution_without_a_clue(dice: &mut Dice, play: &Play) -> Option<Vec<u8>> {
    let mut clues = dice.shuffled(play.givens.len());
    clues.retain(|&cell| play.givens[cell] != 0);
    clues.into_iter().find_map(|overlooked| {
        let mut rest = play.givens.clone();
        rest[overlooked] = 0;
        regions::complete(dice, &play.regions, &[], &rest).filter(|grid| *grid != play.solution)
    })
}
