//! A puzzle and the progress of its player.

use snapdoku::Shape;

use super::regions::{BoxSize, Regions, random_cages, random_solution};
use super::variant::{Variant, extra_houses};
use crate::synth::rng::Rng;

/// Grids are in row-major order, with 0 for an empty cell.
pub struct GameState {
    pub box_size: BoxSize,
    pub variant: Variant,
    pub regions: Regions,
    /// In a killer, the cage of each cell, identified by its first cell. Otherwise empty.
    pub cages: Vec<usize>,
    pub solution: Vec<u8>,
    pub clues: Vec<u8>,
    /// Both clues and entries.
    pub digits: Vec<u8>,
    pub notes: Vec<Vec<u8>>,
    /// The selected cell. With `None`, painting picks one at random.
    pub selected: Option<usize>,
}

impl GameState {
    /// A fresh puzzle, whose solution obeys the variant's rules. Unless it is a jigsaw or of an
    /// unsupported size, the classic rules alone give it that one solution.
    pub fn new(rng: &mut Rng, box_size: BoxSize, variant: Variant) -> Self {
        let extra = extra_houses(variant, box_size.0 * box_size.1);
        let (regions, solution) =
            random_solution(rng, box_size, variant == Variant::Jigsaw, &extra);
        let shape = Shape::new(box_size.0, box_size.1).filter(|_| variant != Variant::Jigsaw);
        let clues = remove_clues(rng, &solution, shape);
        let cages = match variant {
            Variant::Killer => random_cages(rng, &solution),
            _ => Vec::new(),
        };
        Self {
            box_size,
            variant,
            regions,
            cages,
            notes: vec![Vec::new(); solution.len()],
            selected: None,
            digits: clues.clone(),
            solution,
            clues,
        }
    }

    /// Writes pencil marks, which include the correct digit, in about `fraction` of the empty
    /// cells.
    pub fn add_notes(&mut self, rng: &mut Rng, fraction: f32) {
        let density = rng.between(0.0, 0.9).powi(2);
        for cell in 0..self.digits.len() {
            if self.digits[cell] == 0 && rng.chance(fraction) {
                let wanted = |&digit: &u8| digit == self.solution[cell] || rng.chance(density);
                self.notes[cell] = (1..=self.size().min(9) as u8).filter(wanted).collect();
            }
        }
    }

    /// Writes every candidate in every empty cell, like an app's automatic notes.
    pub fn fill_notes(&mut self) {
        for cell in (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0) {
            let mut notes = self.candidates(cell);
            if let Err(index) = notes.binary_search(&self.solution[cell]) {
                notes.insert(index, self.solution[cell]);
            }
            self.notes[cell] = notes;
        }
    }

    /// The digits that are not yet in the row, the column or the region of `cell`.
    pub fn candidates(&self, cell: usize) -> Vec<u8> {
        let mut digits: Vec<_> = (1..=self.size() as u8).collect();
        for (other, taken) in self.digits.iter().enumerate() {
            if self.shared_houses(cell, other).contains(&true) {
                digits.retain(|digit| digit != taken);
            }
        }
        digits
    }

    /// Selects a cell that a player is likely to have selected: a mistake, an entry or an empty
    /// cell.
    pub fn select(&mut self, rng: &mut Rng) {
        let is_wanted: fn(&Self, usize) -> bool = rng.weighted(&[
            (4, Self::is_mistake as fn(&Self, usize) -> bool),
            (3, Self::is_entry),
            (3, |game, cell| game.digits[cell] == 0),
            (2, |_, _| true),
        ]);
        let cells = rng.permutation(self.digits.len());
        let first = |is_wanted: fn(&Self, usize) -> bool| {
            cells.iter().copied().find(|&cell| is_wanted(self, cell))
        };
        self.selected = first(is_wanted)
            .or(first(Self::is_entry))
            .or(Some(cells[0]));
    }

    /// Removes the correct digit from about `fraction` of the cells that have several marks.
    pub fn remove_correct_notes(&mut self, rng: &mut Rng, fraction: f32) {
        for (notes, correct) in self.notes.iter_mut().zip(&self.solution) {
            if notes.len() > 1 && rng.chance(fraction) {
                notes.retain(|note| note != correct);
            }
        }
    }

    pub fn size(&self) -> usize {
        self.box_size.0 * self.box_size.1
    }

    pub fn is_entry(&self, cell: usize) -> bool {
        self.digits[cell] != self.clues[cell]
    }

    pub fn is_mistake(&self, cell: usize) -> bool {
        ![0, self.solution[cell]].contains(&self.digits[cell])
    }

    /// The row, the column and the region of `cell`.
    pub fn houses(&self, cell: usize) -> [usize; 3] {
        [cell / self.size(), cell % self.size(), self.regions[cell]]
    }

    /// Whether two cells share their row, their column and their region.
    pub fn shared_houses(&self, cell: usize, other: usize) -> [bool; 3] {
        let (own, others) = (self.houses(cell), self.houses(other));
        [0, 1, 2].map(|kind| own[kind] == others[kind])
    }

    /// The other cells in the houses of `cell` that hold the same digit.
    pub fn conflicts(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(move |&other| {
            other != cell
                && self.digits[cell] != 0
                && self.digits[other] == self.digits[cell]
                && self.shared_houses(cell, other).contains(&true)
        })
    }

    pub fn has_conflict(&self, cell: usize) -> bool {
        self.conflicts(cell).next().is_some()
    }

    /// Whether `grid`, taken as clues for this board's boxes, has exactly one solution.
    pub fn is_valid_puzzle(&self, grid: &[u8]) -> bool {
        has_unique_solution(grid, Shape::new(self.box_size.0, self.box_size.1))
    }

    /// Whether `cell` lies on a diagonal or in a window of a variant that has them.
    pub fn is_in_extra_house(&self, cell: usize) -> bool {
        let houses = extra_houses(self.variant, self.size());
        houses.iter().any(|house| house.contains(&cell))
    }
}

/// Formats a grid as one line, with `.` for an empty cell.
pub fn format_line(board: &[u8]) -> String {
    let character = |&digit: &u8| char::from_digit(digit.into(), 36).filter(|_| digit > 0);
    board
        .iter()
        .map(|digit| character(digit).unwrap_or('.'))
        .collect()
}

/// Removes digits from `solution`, often symmetrically, while it remains the only solution. Without
/// a `shape`, uniqueness is not checked.
fn remove_clues(rng: &mut Rng, solution: &[u8], shape: Option<Shape>) -> Vec<u8> {
    let is_unique = |clues: &[u8]| shape.is_none() || has_unique_solution(clues, shape);
    let (count, is_symmetrical) = (solution.len(), rng.chance(0.45));
    let min_clues = (count as f32 * (0.22 + rng.between(0.0, 0.58).powi(2))) as usize + count / 40;
    let mut clues = solution.to_vec();
    for cell in rng.permutation(count) {
        let mut fewer = clues.clone();
        fewer[cell] = 0;
        if is_symmetrical {
            fewer[count - 1 - cell] = 0;
        }
        if fewer.iter().filter(|&&digit| digit != 0).count() >= min_clues && is_unique(&fewer) {
            clues = fewer;
        }
    }
    clues
}

fn has_unique_solution(grid: &[u8], shape: Option<Shape>) -> bool {
    snapdoku::parse(&format_line(grid), shape)
        .is_ok_and(|position| snapdoku::solve(position.givens()).unique().is_some())
}
