//! A grid's cells, cut out and read, before any rule of sudoku is applied.

use image::RgbImage;

use crate::board::{Board, Cell, Shape};
use crate::ocr::{DigitReader, Reading, Symbol};
use crate::vision::{CellImage, Content, GridLocation, Look, cut_cells, median};

/// From this confidence on a reading is clear: it is never changed, and may be called a mistake.
pub(super) const CLEAR: f32 = 0.98;

pub(super) struct Sheet {
    pub size: usize,
    /// By rows, as are the readings.
    pub images: Vec<CellImage>,
    pub readings: Vec<Reading>,
    /// How many cells clearly hold a digit too high for this size. They count as unreadable.
    pub too_high: usize,
    /// How high the digits are, as a share of a cell's height.
    pub digit_height: f32,
}

impl Sheet {
    pub fn read(
        picture: &RgbImage,
        location: &GridLocation,
        reader: &dyn DigitReader,
    ) -> Option<Self> {
        let cut = cut_cells(picture, location)?;
        let size = location.size();
        let fitting = |symbol: Symbol| match symbol {
            Symbol::Digit(digit) if digit.index() >= size => Symbol::Unreadable,
            _ => symbol,
        };
        let mut too_high = 0;
        let readings = cut.cells.iter().map(|cell| match &cell.content {
            Content::Blank => Reading::certain(Symbol::Blank),
            Content::CutOff => Reading::certain(Symbol::Unreadable),
            Content::Marked(patch, _) => {
                let reading = reader.read(patch);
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
        let readings = readings.collect();
        Some(Self {
            size,
            readings,
            images: cut.cells,
            too_high,
            digit_height: cut.digit_height,
        })
    }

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

    pub fn clear_digits(&self) -> usize {
        let is_clear_digit =
            |reading: &&Reading| reading.best().digit().is_some() && reading.confidence() >= CLEAR;
        self.readings.iter().filter(is_clear_digit).count()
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
