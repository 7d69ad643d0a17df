//! Simulated players, who fill in part of a puzzle and make the mistakes that people make.

use super::game::GameState;
use super::search::complete_grid;
use crate::synth::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Makes no mistakes.
    Careful,
    /// Makes this many unrelated mistakes.
    Slips(usize),
    /// Enters one wrong digit that conflicts with nothing, and continues from it with singles.
    WrongTurn,
    /// Has missed one clue, and is solving the puzzle without it.
    OverlookedClue,
}

impl Player {
    /// `stuck` is the probability of a player whose mistakes follow from each other.
    pub fn random(rng: &mut Rng, stuck: f32) -> Self {
        let many = 3 + rng.below(6);
        let slipping = rng.weighted(&[
            (26, Self::Careful),
            (16, Self::Slips(1)),
            (6, Self::Slips(2)),
            (2, Self::Slips(many)),
        ]);
        // A fork, so that `stuck` changes no other image of the same seed.
        let pick = |rng: &mut Rng| *rng.pick(&[Self::WrongTurn, Self::OverlookedClue]);
        rng.fork().maybe(stuck, pick).unwrap_or(slipping)
    }

    /// Fills about `fraction` of the empty cells, and at least one.
    pub fn play(self, rng: &mut Rng, game: &mut GameState, fraction: f32) {
        let mut empty = rng.permutation(game.digits.len());
        empty.retain(|&cell| game.digits[cell] == 0);
        let count = ((empty.len() as f32 * fraction) as usize).clamp(1, empty.len());
        let cells = &empty[..count];
        match self {
            Self::Careful => enter_with_slips(rng, game, cells, 0),
            Self::Slips(slips) => enter_with_slips(rng, game, cells, slips),
            Self::WrongTurn => {
                let before = rng.below(count.min(empty.len() / 2).max(1));
                enter_with_slips(rng, game, &cells[..before], 0);
                take_wrong_turn(rng, game, &empty[before..], count - before);
            }
            Self::OverlookedClue => {
                let target = solution_without_a_clue(rng, game).unwrap_or(game.solution.clone());
                cells
                    .iter()
                    .for_each(|&cell| game.digits[cell] = target[cell]);
            }
        }
    }
}

/// Fills `cells`, the last `slips` of them wrongly.
fn enter_with_slips(rng: &mut Rng, game: &mut GameState, cells: &[usize], slips: usize) {
    for (index, &cell) in cells.iter().enumerate() {
        game.digits[cell] = game.solution[cell];
        if index + slips >= cells.len() {
            slip(rng, game, cell);
        }
    }
}

/// Enters a wrong digit. Half of all slips avoid a conflict if they can, so they are harder to
/// find.
fn slip(rng: &mut Rng, game: &mut GameState, cell: usize) {
    let avoids_conflict = rng.chance(0.5);
    for digit in rng.permutation(game.size()) {
        if digit as u8 + 1 != game.solution[cell] {
            game.digits[cell] = digit as u8 + 1;
            if !avoids_conflict || !game.has_conflict(cell) {
                return;
            }
        }
    }
}

/// Makes up to `moves` entries in the `empty` cells: a wrong candidate, and then singles.
fn take_wrong_turn(rng: &mut Rng, game: &mut GameState, empty: &[usize], moves: usize) {
    let wrong_candidate = |&cell: &usize| {
        let mut wrong = game.candidates(cell);
        wrong.retain(|&digit| digit != game.solution[cell]);
        (!wrong.is_empty()).then(|| (cell, *rng.pick(&wrong)))
    };
    let mut next = empty.iter().find_map(wrong_candidate);
    for _ in 0..moves {
        let Some((cell, digit)) = next else { return };
        game.digits[cell] = digit;
        next = find_single(game, empty);
    }
}

/// The first of `cells` that is still empty and has a naked or a hidden single.
fn find_single(game: &GameState, cells: &[usize]) -> Option<(usize, u8)> {
    let empty = cells.iter().filter(|&&cell| game.digits[cell] == 0);
    let open: Vec<_> = empty.map(|&cell| (cell, game.candidates(cell))).collect();
    open.iter().find_map(|(cell, candidates)| {
        let is_only_place = |digit: u8, kind: usize| {
            !open.iter().any(|(other, digits)| {
                other != cell && digits.contains(&digit) && game.shared_houses(*cell, *other)[kind]
            })
        };
        let is_single =
            |&digit: &u8| candidates.len() == 1 || (0..3).any(|kind| is_only_place(digit, kind));
        Some((*cell, candidates.iter().copied().find(is_single)?))
    })
}

/// A wrong solution that agrees with every clue but one.
fn solution_without_a_clue(rng: &mut Rng, game: &GameState) -> Option<Vec<u8>> {
    let mut clues = rng.permutation(game.clues.len());
    clues.retain(|&cell| game.clues[cell] != 0);
    clues.into_iter().find_map(|overlooked| {
        let mut rest = game.clues.clone();
        rest[overlooked] = 0;
        complete_grid(rng, &game.regions, &[], &rest).filter(|grid| *grid != game.solution)
    })
}
