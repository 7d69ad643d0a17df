//! How likely a setter is to have chosen a set of clues. Real clues are few, usually symmetric, and
//! have exactly one solution.
//!
//! Which cells are clues is never known for sure, so these functions take a probability for each
//! cell, in row-major order.

use super::priors::PRIORS;
use crate::board::{Board, Cell, Shape};
use crate::solve::{Solutions, solve};

/// Cells that are clues with less probability than this are not tried as clues.
const MIN_CLUE_PROBABILITY: f64 = 1e-5;

/// Maps a row and a column to their image under a symmetry. The third argument is the last index.
type SymmetryMap = fn(usize, usize, usize) -> (usize, usize);

const HALF_TURN: SymmetryMap = |row, column, last| (last - row, last - column);
const REFLECTIONS: [SymmetryMap; 4] = [
    |row, column, last| (last - row, column),
    |row, column, last| (row, last - column),
    |row, column, _| (column, row),
    |row, column, last| (last - column, last - row),
];

/// How well a pattern of clues suits a setter.
pub(super) struct CluePattern {
    /// The odds against a pattern without symmetry.
    pub odds: f64,
    /// The probability that each cell is a clue, updated for symmetry. This settles a digit whose
    /// appearance hides its role, such as the selected one.
    pub probabilities: Vec<f64>,
}

impl CluePattern {
    pub fn new(shape: Shape, probabilities: Vec<f64>) -> Self {
        let symmetries = REFLECTIONS
            .map(|transform| (transform, PRIORS.reflection))
            .into_iter()
            .chain([(HALF_TURN, PRIORS.half_turn)]);
        let mut total = PRIORS.no_symmetry;
        let mut weighted: Vec<_> = probabilities.iter().map(|p| p * total).collect();
        for (transform, prior) in symmetries {
            let pattern = Self::with_symmetry(shape, &probabilities, transform);
            total += prior * pattern.odds;
            for (sum, probability) in weighted.iter_mut().zip(pattern.probabilities) {
                *sum += prior * pattern.odds * probability;
            }
        }
        Self {
            odds: (total / PRIORS.no_symmetry).powf(PRIORS.symmetry_exponent),
            probabilities: weighted.iter().map(|sum| sum / total).collect(),
        }
    }

    /// Compares a setter who places clues in pairs with one who places each on its own.
    fn with_symmetry(shape: Shape, probabilities: &[f64], transform: SymmetryMap) -> Self {
        let density = probabilities.iter().sum::<f64>() / probabilities.len() as f64;
        let density = density.clamp(0.2, 0.8);
        let mut pattern = Self {
            odds: 1.0,
            probabilities: probabilities.to_vec(),
        };
        for (first, cell) in shape.cells().enumerate() {
            let (row, column) = transform(cell.row(), cell.column(), shape.size() - 1);
            let second = shape.index_of(Cell::new(row, column));
            if first >= second {
                continue;
            }
            let (p, q) = (probabilities[first], probabilities[second]);
            let both = p * q / density;
            let neither = (1.0 - p) * (1.0 - q) / (1.0 - density);
            let only_first = p * (1.0 - q) * PRIORS.unpaired_clue;
            let only_second = (1.0 - p) * q * PRIORS.unpaired_clue;
            let total = both + neither + only_first + only_second;
            pattern.odds *= total;
            pattern.probabilities[first] = (both + only_first) / total;
            pattern.probabilities[second] = (both + only_second) / total;
        }
        pattern
    }
}

/// The odds in favour of `count` clues, given that they have a unique solution.
///
/// A few random cells of a solved grid rarely have one, so a small set that does is strong evidence.
/// A solution is unique if the clues hit every unavoidable set, and the number of sets that random
/// cells miss is modelled as a Poisson variable.
pub(super) fn clue_count_odds(count: f64, shape: Shape) -> f64 {
    let share = count / shape.cell_count() as f64;
    if share > PRIORS.max_clue_share {
        return PRIORS.many_clues;
    }
    let missed_sets = ((PRIORS.critical_clue_share - share) / PRIORS.clue_share_scale).exp();
    missed_sets.exp().min(PRIORS.max_uniqueness_odds)
}

/// Estimates the probability that the clues have no solution but `solution`, and returns the most
/// likely such clues. Returns `None` if that probability is below `min_probability`.
///
/// It starts from the cells that are probably clues. While a second solution remains, one of the
/// cells in which the two differ must be a clue too.
pub(super) fn unique_clues(
    solution: &Board,
    probabilities: &[f64],
    min_probability: f64,
) -> Option<(Board, f64)> {
    let shape = solution.shape();
    let probability_of = |cell: Cell| probabilities[shape.index_of(cell)];
    let probability_of_any = |cells: &[Cell]| {
        let misses = cells.iter().map(|&cell| 1.0 - probability_of(cell));
        1.0 - misses.product::<f64>()
    };
    let mut clues = Board::from_fn(shape, |cell| {
        solution[cell].filter(|_| probability_of(cell) > 0.5)
    });
    let (mut probability, mut to_beat, mut best) = (1.0, min_probability, None);
    while probability > to_beat {
        let Some(other) = other_solution(&clues, solution) else {
            return Some((clues, probability));
        };
        let mut cells: Vec<_> = shape
            .cells()
            .filter(|&cell| other[cell] != solution[cell])
            .filter(|&cell| probability_of(cell) > MIN_CLUE_PROBABILITY)
            .collect();
        cells.sort_by(|&a, &b| probability_of(b).total_cmp(&probability_of(a)));
        let Some(&likeliest) = cells.first() else {
            break;
        };
        let step = probability_of_any(&cells);
        // When every choice is unlikely, one cell that is enough by itself beats the greedy choice.
        if step < 0.5 && probability * step > to_beat {
            let sufficient = sufficient_cells(&clues, solution, cells);
            let shortcut = probability * probability_of_any(&sufficient);
            if shortcut > to_beat {
                to_beat = shortcut;
                best = Some((with_clue(clues, solution, sufficient[0]), shortcut));
            }
        }
        clues = with_clue(clues, solution, likeliest);
        probability *= step;
    }
    best
}

/// Those of `cells` that would each make `solution` the only one, if added to `clues`.
fn sufficient_cells(clues: &Board, solution: &Board, cells: Vec<Cell>) -> Vec<Cell> {
    let mut others: Vec<Board> = Vec::new();
    let is_sufficient = |&cell: &Cell| {
        // The solutions seen so far rule out most cells without a call to the solver.
        if others.iter().any(|other| other[cell] == solution[cell]) {
            return false;
        }
        let other = other_solution(&with_clue(*clues, solution, cell), solution);
        others.extend(other);
        other.is_none()
    };
    cells.into_iter().filter(is_sufficient).collect()
}

/// A solution of `clues` that is not `solution`.
fn other_solution(clues: &Board, solution: &Board) -> Option<Board> {
    match solve(clues) {
        Solutions::Multiple(first, second) => Some(if first == *solution { second } else { first }),
        Solutions::Unique(_) | Solutions::None => None,
    }
}

fn with_clue(mut clues: Board, solution: &Board, cell: Cell) -> Board {
    clues.set(cell, solution[cell]);
    clues
}
