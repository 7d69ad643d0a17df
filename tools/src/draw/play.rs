//! What is on the board: a puzzle, some way through being played.

use snapdoku::Shape;

use super::Dice;
use super::regions::{self, Regions};

/// What a board is, when it is not a plain sudoku.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Plain,
    Killer,
    Jigsaw,
    Diagonal,
    /// Four more shaded boxes.
    Windows,
    /// Thermometers, lines and dots.
    Ornaments,
    /// Letters and signs in place of digits.
    Symbols,
}

/// A box's width and height in cells.
pub type Boxes = (usize, usize);

/// Boards are by rows, with 0 for an empty cell.
pub struct Play {
    pub boxes: Boxes,
    pub variant: Variant,
    pub regions: Regions,
    /// A killer's cages, each named by its first cell. Other boards have none.
    pub cages: Vec<usize>,
    pub solution: Vec<u8>,
    pub givens: Vec<u8>,
    /// Clues and entries alike.
    pub digits: Vec<u8>,
    pub notes: Vec<Vec<u8>>,
    /// Without one, any cell may be shown as selected.
    pub selected: Option<usize>,
}

impl Play {
    /// A fresh puzzle, whose solution obeys the variant's rules. Unless it is a jigsaw or of an
    /// unsupported size, the classic rules alone give it that one solution.
    pub fn new(dice: &mut Dice, boxes: Boxes, variant: Variant) -> Self {
        let extra = extra_houses(variant, boxes.0 * boxes.1);
        let (regions, solution) = regions::filled(dice, boxes, variant == Variant::Jigsaw, &extra);
        let shape = Shape::new(boxes.0, boxes.1).filter(|_| variant != Variant::Jigsaw);
        let givens = dig(dice, &solution, shape);
        let cages = match variant {
            Variant::Killer => regions::cages(dice, &solution),
            _ => Vec::new(),
        };
        Self {
            boxes,
            variant,
            regions,
            cages,
            notes: vec![Vec::new(); solution.len()],
            selected: None,
            digits: givens.clone(),
            solution,
            givens,
        }
    }

    /// Writes pencil marks in about `share` of the empty cells.
    pub fn take_notes(&mut self, dice: &mut Dice, share: f32) {
        let density = dice.between(0.0, 0.9).powi(2);
        for cell in 0..self.digits.len() {
            if self.digits[cell] == 0 && dice.chance(share) {
                let wanted = |&digit: &u8| digit == self.solution[cell] || dice.chance(density);
                self.notes[cell] = (1..=self.size().min(9) as u8).filter(wanted).collect();
            }
        }
    }

    /// Writes every candidate into every empty cell, as a game does when it is asked to.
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

    /// Selects what players mostly have selected: their last entry, above all a wrong one, or the next cell.
    pub fn select(&mut self, dice: &mut Dice) {
        let is_wanted: fn(&Self, usize) -> bool = dice.weighted(&[
            (4, Self::is_mistake as fn(&Self, usize) -> bool),
            (3, Self::is_entry),
            (3, |play, cell| play.digits[cell] == 0),
            (2, |_, _| true),
        ]);
        let cells = dice.shuffled(self.digits.len());
        let first = |is_wanted: fn(&Self, usize) -> bool| {
            cells.iter().copied().find(|&cell| is_wanted(self, cell))
        };
        self.selected = first(is_wanted)
            .or(first(Self::is_entry))
            .or(Some(cells[0]));
    }

    /// Rubs the true digit out of about `share` of the cells that have other marks too.
    pub fn lose_notes(&mut self, dice: &mut Dice, share: f32) {
        for (notes, right) in self.notes.iter_mut().zip(&self.solution) {
            if notes.len() > 1 && dice.chance(share) {
                notes.retain(|note| note != right);
            }
        }
    }

    pub fn size(&self) -> usize {
        self.boxes.0 * self.boxes.1
    }

    pub fn is_entry(&self, cell: usize) -> bool {
        self.digits[cell] != self.givens[cell]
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

    /// The other cells that hold this one's digit in one of its houses.
    pub fn rivals(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(move |&other| {
            other != cell
                && self.digits[cell] != 0
                && self.digits[other] == self.digits[cell]
                && self.shared_houses(cell, other).contains(&true)
        })
    }

    pub fn clashes(&self, cell: usize) -> bool {
        self.rivals(cell).next().is_some()
    }

    /// Whether `cell` lies on a diagonal or in a window of a variant that has them.
    pub fn is_in_extra_house(&self, cell: usize) -> bool {
        let houses = extra_houses(self.variant, self.size());
        houses.iter().any(|house| house.contains(&cell))
    }
}

/// The cells of each diagonal or window, if `variant` has them.
fn extra_houses(variant: Variant, size: usize) -> Vec<Vec<usize>> {
    let window = |corner: usize| (0..9).map(|i| corner + i / 3 * size + i % 3).collect();
    match variant {
        Variant::Diagonal => vec![
            (0..size).map(|row| row * size + row).collect(),
            (0..size).map(|row| row * size + size - 1 - row).collect(),
        ],
        Variant::Windows => [(1, 1), (1, 5), (5, 1), (5, 5)]
            .map(|(row, column)| window(row * size + column))
            .into(),
        _ => Vec::new(),
    }
}

/// A board as one line, with `.` for an empty cell.
pub fn line(board: &[u8]) -> String {
    let character = |&digit: &u8| char::from_digit(digit.into(), 36).filter(|_| digit > 0);
    board
        .iter()
        .map(|digit| character(digit).unwrap_or('.'))
        .collect()
}

/// Takes digits from `solution`, often symmetrically, as long as it stays the only one for `shape`.
fn dig(dice: &mut Dice, solution: &[u8], shape: Option<Shape>) -> Vec<u8> {
    let is_proper = |clues: &[u8]| {
        let position = snapdoku::parse(&line(clues), shape);
        shape.is_none() || position.is_ok_and(|it| snapdoku::solve(it.givens()).unique().is_some())
    };
    let (count, is_symmetrical) = (solution.len(), dice.chance(0.45));
    let wanted = (count as f32 * (0.22 + dice.between(0.0, 0.58).powi(2))) as usize + count / 40;
    let mut clues = solution.to_vec();
    for cell in dice.shuffled(count) {
        let mut fewer = clues.clone();
        fewer[cell] = 0;
        if is_symmetrical {
            fewer[count - 1 - cell] = 0;
        }
        if fewer.iter().filter(|&&digit| digit != 0).count() >= wanted && is_proper(&fewer) {
            clues = fewer;
        }
    }
    clues
}
