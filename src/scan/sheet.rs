//! A grid's cells, cut out and read, before any rule of sudoku is applied.

use image::RgbImage;

use super::twins;
use crate::board::{Board, Cell, Shape};
use crate::ocr::{DigitReader, Reading, Symbol};
use crate::vision::{CellImage, Content, Grid, GridLocation, Look, Point, cut_cells, median};

/// From this confidence on a reading is clear: it is never changed, and may be called a mistake.
pub(super) const CLEAR: f32 = 0.98;
/// What lies over a board differs from its cells by at least this many levels.
const OVERLAY: f32 = 8.0;
/// It may reach this many cells beyond a wall that it has erased.
const OVERLAY_REACH: f32 = 3.75;
/// The effort of fitting a grid, and of reading one mark.
const FITTING_EFFORT: usize = 30;
const READING_EFFORT: usize = 2;

pub(super) struct Sheet {
    pub size: usize,
    /// By rows, as are the readings.
    pub images: Vec<CellImage>,
    pub readings: Vec<Reading>,
    /// How many cells clearly hold a digit too high for this size. They count as unreadable.
    pub too_high: usize,
    /// How high the digits are, as a share of a cell's height.
    pub digit_height: f32,
    /// Where they stand, in cells from a cell's centre.
    pub digit_place: Point,
    /// Whether something lies over a part of the grid.
    pub is_covered: bool,
}

/// Reads sheets from one picture, and counts them, because they are most of a scan's cost.
pub(super) struct SheetReader<'a> {
    picture: &'a RgbImage,
    digits: &'a dyn DigitReader,
    pub sheets_read: usize,
    /// The work so far, counted in searches of a square cell.
    pub effort: usize,
}

impl<'a> SheetReader<'a> {
    pub fn new(picture: &'a RgbImage, digits: &'a dyn DigitReader) -> Self {
        Self {
            picture,
            digits,
            sheets_read: 0,
            effort: 0,
        }
    }

    pub fn read(&mut self, location: &GridLocation) -> Option<Sheet> {
        self.sheets_read += 1;
        let size = location.size();
        self.effort +=
            FITTING_EFFORT + size * size * (location.frame().aspect() as usize).clamp(1, 2);
        let cut = cut_cells(self.picture, location)?;
        let fitting = |symbol: Symbol| match symbol {
            Symbol::Digit(digit) if digit.index() >= size => Symbol::Unreadable,
            _ => symbol,
        };
        let mut too_high = 0;
        let readings = cut.cells.iter().map(|cell| match &cell.content {
            Content::Blank => Reading::certain(Symbol::Blank),
            Content::CutOff => Reading::certain(Symbol::Unreadable),
            Content::Marked(patch, _) => {
                self.effort += READING_EFFORT;
                let reading = self.digits.read(patch);
                too_high += usize::from(
                    fitting(reading.best()) != reading.best() && reading.confidence() >= CLEAR,
                );
                Reading::weighing(
                    reading
                        .ranked()
                        .map(|(symbol, confidence)| (fitting(symbol), confidence)),
                )
            }
        });
        let mut readings: Vec<_> = readings.collect();
        twins::cross_check(&cut.cells, &mut readings);
        Some(Sheet {
            size,
            readings,
            images: cut.cells,
            too_high,
            digit_height: cut.digit_height,
            digit_place: cut.digit_place,
            is_covered: false,
        })
    }
}

impl Sheet {
    pub fn reading(&self, cell: Cell) -> &Reading {
        &self.readings[cell.row() * self.size + cell.column()]
    }

    pub fn image(&self, cell: Cell) -> &CellImage {
        &self.images[cell.row() * self.size + cell.column()]
    }

    pub fn look(&self, cell: Cell) -> Option<Look> {
        match self.image(cell).content {
            Content::Marked(_, look) => Some(look),
            Content::Blank | Content::CutOff => None,
        }
    }

    /// The likeliest digit of each cell.
    pub fn first_reading(&self, shape: Shape) -> Board {
        Board::from_fn(shape, |cell| self.reading(cell).best().digit())
    }

    /// Cells on both sides of an erased wall, with no digit and on a ground of their own, lie under
    /// something and may hold anything. Shading erases faint walls too, but digits stand on it.
    pub fn mark_covered(&mut self, grid: &Grid) {
        let cells_near = |wall: Point, reach: f32| -> Vec<usize> {
            let frames = grid.location.frames().enumerate();
            frames
                .filter(|(_, frame)| frame.offset_of(wall).amax() < reach)
                .map(|(index, _)| index)
                .collect()
        };
        let walls = grid.erased_walls.iter().copied();
        let suspects: Vec<_> = walls
            .flat_map(|wall| cells_near(wall, OVERLAY_REACH))
            .collect();
        let open_grounds: Vec<_> = (0..self.images.len())
            .filter(|index| is_clear_digit(&self.readings[*index]) || !suspects.contains(index))
            .map(|index| self.images[index].ground)
            .collect();
        for &wall in &grid.erased_walls {
            let beside = cells_near(wall, 0.75);
            let has_no_digit = |&index: &usize| self.readings[index].best().digit().is_none();
            let has_strange_ground = |&index: &usize| {
                let own = self.images[index].ground;
                open_grounds
                    .iter()
                    .all(|ground| (ground - own).amax() > OVERLAY)
            };
            if beside.iter().all(has_no_digit) && beside.iter().all(has_strange_ground) {
                self.is_covered = true;
                for index in beside {
                    self.readings[index] = Reading::certain(Symbol::Unreadable);
                }
            }
        }
    }

    pub fn has_clear_digit(&self, cell: Cell) -> bool {
        is_clear_digit(self.reading(cell))
    }

    pub fn has_empty_line(&self) -> bool {
        self.empty_lines().concat().contains(&true)
    }

    /// Whether every other row or column is empty, as when each cell was taken for two.
    pub fn is_striped(&self) -> bool {
        let alternate = |lines: &[bool]| lines.iter().step_by(2).all(|&is_empty| is_empty);
        let empty = self.empty_lines();
        empty
            .iter()
            .any(|lines| alternate(lines) || alternate(&lines[1..]))
    }

    /// For each row, and for each column, whether it has no clear digit.
    fn empty_lines(&self) -> [Vec<bool>; 2] {
        [Cell::new, |column, row| Cell::new(row, column)].map(
            |cell_at: fn(usize, usize) -> Cell| {
                let is_empty =
                    |line| !(0..self.size).any(|along| self.has_clear_digit(cell_at(line, along)));
                (0..self.size).map(is_empty).collect()
            },
        )
    }

    /// Cells that are likelier to hold a digit than anything else.
    pub fn digits(&self) -> usize {
        self.readings
            .iter()
            .filter_map(|reading| reading.best().digit())
            .count()
    }

    pub fn clear_digits(&self) -> usize {
        self.readings
            .iter()
            .filter(|reading| is_clear_digit(reading))
            .count()
    }

    /// Cells that are in the picture, and hold something that is no digit.
    pub fn unreadable(&self) -> usize {
        let unreadable = self
            .readings
            .iter()
            .filter(|reading| reading.best() == Symbol::Unreadable);
        unreadable.count() - self.cut_off()
    }

    pub fn cut_off(&self) -> usize {
        self.images
            .iter()
            .filter(|image| matches!(image.content, Content::CutOff))
            .count()
    }

    /// Cells that are neither clearly blank nor clearly one digit.
    pub fn unclear(&self) -> usize {
        let is_unclear = |reading: &&Reading| {
            reading.best() == Symbol::Unreadable || reading.confidence() < CLEAR
        };
        self.readings.iter().filter(is_unclear).count()
    }

    pub fn is_dark(&self) -> bool {
        median(self.images.iter().map(|image| image.ground.mean())) < 110.0
    }
}

/// Hardly any puzzle has clues in less than a fifth of its cells.
pub(super) fn are_enough_clues(digits: usize, size: usize) -> bool {
    digits * 5 >= size * size
}

fn is_clear_digit(reading: &Reading) -> bool {
    reading.best().digit().is_some() && reading.confidence() >= CLEAR
}
