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
    /// A fresh puzzle. Unless it is a jigsaw or of a size that is not solved, the classic rules
    /// give it exactly one solution, so that only the drawing can give a variant away.
    pub fn new(dice: &mut Dice, boxes: Boxes, variant: Variant) -> Self {
        let (regions, solution) = regions::filled(dice, boxes, variant == Variant::Jigsaw);
        let shape = Shape::new(boxes.0, boxes.1).filter(|_| variant != Variant::Jigsaw);
        let givens = dig(dice, &solution, shape);
        let cages = match variant {
            Variant::Killer => regions::cages(dice, boxes.0 * boxes.1),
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

    /// Fills about `share` of the empty cells, `mistakes` of them wrongly.
    pub fn enter(&mut self, dice: &mut Dice, share: f32, mistakes: usize) {
        let mut cells = dice.shuffled(self.digits.len());
        cells.retain(|&cell| self.digits[cell] == 0);
        cells.truncate(((cells.len() as f32 * share) as usize).max(1));
        for (nth, &cell) in cells.iter().enumerate() {
            self.digits[cell] = self.solution[cell];
            if nth + mistakes >= cells.len() {
                self.slip(dice, cell);
            }
        }
    }

    /// Half of all mistakes avoid a clash where they can, which makes them the harder to find.
    fn slip(&mut self, dice: &mut Dice, cell: usize) {
        let is_subtle = dice.chance(0.5);
        for digit in dice.shuffled(self.size()) {
            if digit as u8 + 1 != self.solution[cell] {
                self.digits[cell] = digit as u8 + 1;
                if !is_subtle || !self.clashes(cell) {
                    return;
                }
            }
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
            let is_seen = |digit: u8| {
                (0..self.digits.len()).any(|other| {
                    self.digits[other] == digit && self.shared_houses(cell, other).contains(&true)
                })
            };
            self.notes[cell] = (1..=self.size() as u8)
                .filter(|&digit| digit == self.solution[cell] || !is_seen(digit))
                .collect();
        }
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
        let [row, column, _] = self.houses(cell);
        match self.variant {
            Variant::Diagonal => row == column || row + column + 1 == self.size(),
            Variant::Windows => !row.is_multiple_of(4) && !column.is_multiple_of(4),
            _ => false,
        }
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
