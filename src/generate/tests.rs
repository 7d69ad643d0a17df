//! Checks that generated puzzles match their recipe.

use std::collections::HashSet;

use super::random::{random_grid, rng_for};
use super::*;
use crate::board::{Board, Cell, Shape};
use crate::coach::{Difficulty, HardestStep};
use crate::solve::{count, solve};

#[test]
fn puzzles_have_one_solution_and_the_requested_difficulty() {
    for shape in Shape::ALL {
        for wanted in Difficulty::ALL {
            let recipe = Recipe::new(shape).difficulty(wanted);
            match recipe.puzzle(1, 0) {
                Ok(puzzle) => {
                    assert!(solve(&puzzle).unique().is_some());
                    assert_eq!(
                        HardestStep::of(&puzzle).rating.difficulty(),
                        wanted,
                        "{puzzle:?}"
                    );
                }
                Err(error) => {
                    assert_eq!((shape, error), (Shape::BOX_2X2, GenerateError::TooSmall))
                }
            }
        }
    }
}

#[test]
fn puzzles_have_the_requested_number_of_clues() {
    let cases = [
        (Shape::BOX_2X2, 4),
        (Shape::BOX_3X2, 9),
        (Shape::BOX_3X2, 35),
        (Shape::BOX_3X3, 21),
    ];
    for (shape, clues) in cases {
        let puzzle = Recipe::new(shape).clues(clues).puzzle(1, 0).unwrap();
        assert_eq!(puzzle.filled().count(), clues);
        assert!(solve(&puzzle).unique().is_some());
    }
    let symmetric = Recipe::new(Shape::BOX_3X2).symmetry(Symmetry::HalfTurn);
    assert_eq!(
        symmetric.clues(18).puzzle(1, 0).unwrap().filled().count(),
        18
    );
    assert_eq!(
        symmetric.clues(17).puzzle(1, 0),
        Err(GenerateError::Asymmetric)
    );
}

#[test]
fn clues_have_the_requested_symmetry() {
    use Symmetry::{Diagonal, HalfTurn, Mirror, QuarterTurn};
    let partners_of_r1c2 = [
        (HalfTurn, "r9c8"),
        (QuarterTurn, "r2c9"),
        (Mirror, "r1c8"),
        (Diagonal, "r2c1"),
    ];
    let shape = Shape::BOX_3X3;
    for (symmetry, partner) in partners_of_r1c2 {
        assert_eq!(
            symmetry.map_cell(Cell::new(0, 1), shape).to_string(),
            partner
        );
        let puzzle = Recipe::new(shape).symmetry(symmetry).puzzle(2, 0).unwrap();
        assert!(
            puzzle
                .filled()
                .all(|(cell, _)| puzzle[symmetry.map_cell(cell, shape)].is_some())
        );
        assert!(solve(&puzzle).unique().is_some());
    }
}

/// Exhaustive up to relabelling the digits, since no minimal 4×4 puzzle has more than six clues.
#[test]
fn every_4x4_is_easy() {
    let shape = Shape::BOX_2X2;
    let grids = (0..1000).map(|index| random_grid(shape, &mut rng_for(4, index)));
    let grids: HashSet<_> = grids
        .filter(|grid| grid.to_string().starts_with("1234"))
        .collect();
    assert_eq!(grids.len(), 288 / 24);
    for grid in grids {
        for clues in (0..=u16::MAX).filter(|clues| clues.count_ones() <= 6) {
            let is_clue = |cell| clues >> shape.index_of(cell) & 1 == 1;
            let puzzle = Board::from_fn(shape, |cell| grid[cell].filter(|_| is_clue(cell)));
            let is_easy = || Difficulty::of(&puzzle, Difficulty::Easy).is_some();
            assert!(count(&puzzle, 2, drop) > 1 || is_easy(), "{puzzle}");
        }
    }
}

#[test]
fn every_4x4_grid_can_be_generated() {
    let grids = (0..4000).map(|index| random_grid(Shape::BOX_2X2, &mut rng_for(3, index)));
    assert_eq!(grids.collect::<HashSet<_>>().len(), 288);
}
