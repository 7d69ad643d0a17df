//! What is on the board: a puzzle, some way through being played.

use crate::draw::Dice;

/// A search gives up after this many steps. Some seeds of a jigsaw take billions to refute.
const MOST_STEPS: usize = 200_000;

/// What a board is, when it is not a plain sudoku.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Plain,
    Killer,
    Jigsaw,
    Diagonal,
    /// Letters and signs in place of digits.
    Symbols,
    /// Digits on their sides or upside down.
    Turned,
}

/// Boards are by rows, with 0 for an empty cell.
pub struct Play {
    pub box_width: usize,
    pub box_height: usize,
    pub variant: Variant,
    pub solution: Vec<u8>,
    pub givens: Vec<u8>,
    /// Clues and entries alike.
    pub digits: Vec<u8>,
    pub notes: Vec<Vec<u8>>,
}

impl Play {
    /// A fresh puzzle with exactly one solution by its rows, columns and regions alone.
    pub fn new(dice: &mut Dice, box_width: usize, box_height: usize, variant: Variant) -> Self {
        let size = box_width * box_height;
        let mut play = Self {
            box_width,
            box_height,
            variant,
            solution: Vec::new(),
            givens: vec![0; size * size],
            digits: Vec::new(),
            notes: vec![Vec::new(); size * size],
        };
        play.solution = play.random_full_grid(dice);
        play.givens = play.solution.clone();
        let mut spare = ((size * size) as f32 * dice.between(0.52, 0.75)) as usize;
        for cell in dice.shuffled(size * size) {
            let digit = std::mem::take(&mut play.givens[cell]);
            if spare > 0 && play.completions(&play.givens).len() == 1 {
                spare -= 1;
            } else {
                play.givens[cell] = digit;
            }
        }
        play.digits = play.givens.clone();
        play
    }

    /// Fills about `share` of the empty cells, `mistakes` of them wrongly.
    pub fn enter(&mut self, dice: &mut Dice, share: f32, mut mistakes: usize) {
        for cell in dice.shuffled(self.digits.len()) {
            if self.digits[cell] == 0 && dice.chance(share) {
                let size = self.size();
                let slip = if mistakes > 0 {
                    1 + dice.below(size - 1)
                } else {
                    0
                };
                mistakes = mistakes.saturating_sub(1);
                self.digits[cell] =
                    ((usize::from(self.solution[cell]) - 1 + slip) % size + 1) as u8;
            }
        }
    }

    /// Writes pencil marks in about `share` of the empty cells.
    pub fn take_notes(&mut self, dice: &mut Dice, share: f32) {
        let density = dice.between(0.0, 0.9).powi(2);
        for cell in 0..self.digits.len() {
            if self.digits[cell] == 0 && dice.chance(share) {
                let wanted = |&digit: &u8| digit == self.solution[cell] || dice.chance(density);
                self.notes[cell] = (1..=self.size() as u8).filter(wanted).collect();
            }
        }
    }

    pub fn size(&self) -> usize {
        self.box_width * self.box_height
    }

    pub fn is_mistake(&self, cell: usize) -> bool {
        ![0, self.solution[cell]].contains(&self.digits[cell])
    }

    /// A board as one line, with `.` for an empty cell.
    pub fn line(board: &[u8]) -> String {
        board
            .iter()
            .map(|&digit| {
                if digit == 0 {
                    '.'
                } else {
                    char::from(b'0' + digit)
                }
            })
            .collect()
    }

    /// The row, the column and the region of `cell`.
    pub(crate) fn houses(&self, cell: usize) -> [usize; 3] {
        let (width, height) = (self.box_width, self.box_height);
        let (row, column) = (cell / self.size(), cell % self.size());
        let block = row / height * height + column / width;
        // In a jigsaw, neighbouring boxes trade a corner cell each.
        let region = match (row % height, column % width) {
            _ if self.variant != Variant::Jigsaw => block,
            (0, across) if across == width - 1 && column + 1 < self.size() => block + 1,
            (down, 0) if down == height - 1 && column > 0 => block - 1,
            _ => block,
        };
        [row, column, region]
    }

    fn random_full_grid(&self, dice: &mut Dice) -> Vec<u8> {
        loop {
            let mut seeds = vec![0; self.givens.len()];
            for (cell, digit) in dice
                .shuffled(seeds.len())
                .into_iter()
                .zip(1..=self.size() as u8)
            {
                seeds[cell] = digit;
            }
            if let Some(grid) = self.completions(&seeds).pop() {
                return grid;
            }
        }
    }

    /// Up to two. This search is the tools' own, so that expectations owe nothing to the product.
    fn completions(&self, board: &[u8]) -> Vec<Vec<u8>> {
        let mut search = Search {
            houses: (0..board.len()).map(|cell| self.houses(cell)).collect(),
            free: vec![[(2 << self.size()) - 2; 3]; self.size()],
            board: board.to_vec(),
            found: Vec::new(),
            steps_left: MOST_STEPS,
        };
        for (cell, &digit) in board.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            search.toggle(cell, digit);
        }
        search.run();
        if search.steps_left > 0 {
            search.found
        } else {
            Vec::new()
        }
    }
}

struct Search {
    houses: Vec<[usize; 3]>,
    /// A bit for each digit that the nth row, column and box still lack.
    free: Vec<[u32; 3]>,
    board: Vec<u8>,
    found: Vec<Vec<u8>>,
    steps_left: usize,
}

impl Search {
    fn toggle(&mut self, cell: usize, digit: u8) {
        for (kind, index) in self.houses[cell].into_iter().enumerate() {
            self.free[index][kind] ^= 1 << digit;
        }
    }

    fn options(&self, cell: usize) -> u32 {
        let [row, column, block] = self.houses[cell];
        self.free[row][0] & self.free[column][1] & self.free[block][2]
    }

    fn run(&mut self) {
        self.steps_left = self.steps_left.saturating_sub(1);
        let empty = (0..self.board.len()).filter(|&cell| self.board[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.options(cell).count_ones()) else {
            self.found.push(self.board.clone());
            return;
        };
        for digit in 1..=self.free.len() as u8 {
            if self.options(cell) >> digit & 1 == 1 && self.found.len() < 2 && self.steps_left > 0 {
                self.board[cell] = digit;
                self.toggle(cell, digit);
                self.run();
                self.toggle(cell, digit);
            }
        }
        self.board[cell] = 0;
    }
}
