//! Checks a board's readings against each other.
//!
//! A board draws each digit alike every time. So when a cell looks more like a 6 elsewhere on the
//! board than like any 5, it may be a 6, however sure the reader was of a 5.

use nalgebra::DVector;

use crate::ocr::{Reading, Symbol};
use crate::vision::{CellImage, Content, median};

/// It takes this many digits with a namesake to know how alike twins are.
const FEWEST_NAMESAKES: usize = 6;
/// What a twin's digit weighs against a cell's own reading.
const TWIN_WEIGHT: f32 = 0.2;

struct Mark {
    cell: usize,
    symbol: Symbol,
    outline: DVector<f32>,
}

/// Gives each cell that has a twin of another digit that digit as an alternative.
pub(super) fn cross_check(images: &[CellImage], readings: &mut [Reading]) {
    let marks = marks(images, readings);
    let namesakes: Vec<_> = marks
        .iter()
        .map(|mark| nearest(&marks, mark, |symbol| symbol == mark.symbol))
        .collect();
    let likenesses = namesakes.iter().flatten().map(|&(_, likeness)| likeness);
    if likenesses.clone().count() < FEWEST_NAMESAKES {
        return;
    }
    let twinship = median(likenesses);
    for (mark, namesake) in marks.iter().zip(&namesakes) {
        let to_beat = namesake.map_or(twinship, |(_, likeness)| twinship.max(likeness));
        let twin = nearest(&marks, mark, |symbol| symbol != mark.symbol);
        if let Some((digit, _)) = twin.filter(|&(_, likeness)| likeness >= to_beat) {
            let reading = &mut readings[mark.cell];
            *reading = Reading::weighing(reading.ranked().chain([(digit, TWIN_WEIGHT)]));
        }
    }
}

fn marks(images: &[CellImage], readings: &[Reading]) -> Vec<Mark> {
    let mark = |(cell, image): (usize, &CellImage)| match &image.content {
        Content::Marked(patch, _) => Some(Mark {
            cell,
            symbol: readings[cell].best(),
            outline: patch.outline(),
        }),
        Content::Blank | Content::CutOff => None,
    };
    images.iter().enumerate().filter_map(mark).collect()
}

/// Of the other digits that `is_wanted`, the one that looks most like `mark`, and their likeness.
fn nearest(
    marks: &[Mark],
    mark: &Mark,
    is_wanted: impl Fn(Symbol) -> bool,
) -> Option<(Symbol, f32)> {
    marks
        .iter()
        .filter(|other| other.cell != mark.cell && other.symbol.digit().is_some())
        .filter(|other| is_wanted(other.symbol))
        .map(|other| (other.symbol, other.outline.dot(&mark.outline)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;
    use crate::vision::{Look, Patch};

    fn digit(value: u8) -> Symbol {
        Symbol::Digit(Digit::new(value).unwrap())
    }

    /// Each cell is the number of a pattern of stripes, and the digit that it was read as.
    fn checked(cells: &[(usize, u8)]) -> Vec<Reading> {
        let image = |&(pattern, _): &(usize, u8)| {
            let ink = (0..Patch::SIDE * Patch::SIDE).map(|at| f32::from(at % 7 == pattern));
            CellImage {
                ground: Default::default(),
                margins: Default::default(),
                content: Content::Marked(Patch { ink: ink.collect() }, Look::default()),
            }
        };
        let images: Vec<_> = cells.iter().map(image).collect();
        let mut readings: Vec<_> = cells
            .iter()
            .map(|&(_, value)| Reading::certain(digit(value)))
            .collect();
        cross_check(&images, &mut readings);
        readings
    }

    #[test]
    fn a_cell_that_looks_like_another_digit_is_doubted_but_not_overturned() {
        let mut cells = [[(5, 5); 4], [(6, 6); 4]].concat();
        cells.push((6, 5));
        let misread = checked(&cells).pop().unwrap();
        assert_eq!(misread.best(), digit(5));
        assert!(misread.confidence_in(digit(6)) > 0.1);
    }

    #[test]
    fn digits_in_two_fonts_are_not_doubted() {
        let cells = [(0, 3), (1, 3), (2, 8), (3, 8)].repeat(2);
        assert!(
            checked(&cells)
                .iter()
                .all(|reading| reading.confidence() == 1.0)
        );
    }
}
