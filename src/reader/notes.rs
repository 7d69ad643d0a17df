//! Reads the pencil marks of a board whose digits are already decided. They never change its
//! verdict.
//!
//! [`read`] runs the notes network on each cell and reduces its heatmap to [`NoteEvidence`].
//! [`add`] thresholds that evidence. The coach tells a player when a cell's marks lack the correct
//! digit, so `add` flags a cell as unsure wherever such a claim could be due to a misreading.

use std::array;

use image::RgbImage;

use super::grid_reading::GridReading;
use crate::board::{Digit, DigitSet, Notes};
use crate::reader::ocr::{self, HEATMAP_SIDE, HeatmapPixel};
use crate::reader::sample::CellCrop;
use crate::solve::Answer;

/// The pseudo-count, in cells, for each digit at each position of the layout prior. It is small
/// beside a game's real layout, which most cells share.
const LAYOUT_PSEUDO_COUNT: f32 = 0.1;
/// The total probability that a clear mark gives to the 2×2 heatmap pixels around its centre.
const CLEAR_MARK_MASS: f32 = 1.4;
/// A mark is ambiguous if its probability lies between this and 1 minus this.
const MIN_AMBIGUOUS_PROBABILITY: f32 = 0.25;
/// The probability below which the correct digit is certainly missing from a cell's marks.
const MAX_MISSING_PROBABILITY: f32 = 0.01;
/// If a cell holds an unreadable mark with at least this probability, that mark could be any digit,
/// so none counts as certainly missing.
const MIN_UNREADABLE_PROBABILITY: f32 = 0.1;
/// The fraction of a cell's width and height that marks can occupy. If the image ends inside that
/// part, a mark may be cut off.
const MARK_AREA_SCALE: f32 = 0.86;
/// The most cells that can have ambiguous marks without casting doubt on the rest of the board.
const MAX_ISOLATED_AMBIGUOUS_CELLS: usize = 3;

/// The probabilities of the pencil marks in one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct NoteEvidence {
    /// For each digit, the probability that it is marked.
    pub digits: [f32; 9],
    /// The probability that a mark is unreadable or hidden.
    pub other: f32,
}

impl NoteEvidence {
    fn has_marks(&self) -> bool {
        self.digits.iter().any(|&probability| probability > 0.5)
    }

    fn is_ambiguous(&self, size: usize) -> bool {
        let ambiguous = MIN_AMBIGUOUS_PROBABILITY..1.0 - MIN_AMBIGUOUS_PROBABILITY;
        self.other > MIN_AMBIGUOUS_PROBABILITY
            || self.digits[..size]
                .iter()
                .any(|probability| ambiguous.contains(probability))
    }
}

/// Returns the evidence for each cell, in row-major order.
pub(super) fn read(image: &RgbImage, reading: &GridReading) -> Vec<NoteEvidence> {
    let frames: Vec<_> = reading.location.frames().collect();
    let cells_with_notes = (0..frames.len()).filter(|&cell| reading.may_have_notes[cell]);
    let mut heatmaps = vec![Vec::new(); frames.len()];
    for cell in cells_with_notes.clone() {
        heatmaps[cell] = ocr::note_heatmap(&CellCrop::new(image, &frames[cell]));
    }
    let mut evidence = decode_heatmaps(&heatmaps);
    for cell in cells_with_notes {
        let is_cropped = !frames[cell].scaled(MARK_AREA_SCALE).is_within(image);
        let hidden = f32::from(is_cropped).max(occlusion_near(reading, cell));
        evidence[cell].other = evidence[cell].other.max(hidden);
    }
    evidence
}

/// The highest probability that `cell` or one of its eight neighbours is covered. Whatever covers a
/// neighbour may reach into the cell, and is invisible there if it has the cell's colour.
fn occlusion_near(reading: &GridReading, cell: usize) -> f32 {
    let size = reading.location.size();
    let is_near = |&other: &usize| {
        (other / size).abs_diff(cell / size) <= 1 && (other % size).abs_diff(cell % size) <= 1
    };
    (0..size * size)
        .filter(is_near)
        .map(|other| reading.evidence.cells[other].hidden)
        .fold(0.0, f32::max)
}

/// Reduces the heatmap of each cell to evidence. A cell that was not read has an empty heatmap.
///
/// Most games draw each digit at a fixed position in the cell. So the sum of all the heatmaps is a
/// prior, which identifies a mark that is too small to read.
fn decode_heatmaps(heatmaps: &[Vec<HeatmapPixel>]) -> Vec<NoteEvidence> {
    let mut layout = [[LAYOUT_PSEUDO_COUNT; 9]; HEATMAP_SIDE * HEATMAP_SIDE];
    for heatmap in heatmaps {
        for (counts, pixel) in layout.iter_mut().zip(heatmap) {
            for (count, probability) in counts.iter_mut().zip(&pixel.digits) {
                *count += probability;
            }
        }
    }
    let decode = |heatmap: &Vec<HeatmapPixel>| {
        let posterior: Vec<_> = std::iter::zip(heatmap, &layout)
            .map(|(pixel, counts)| apply_layout_prior(pixel, counts))
            .collect();
        NoteEvidence {
            digits: array::from_fn(|digit| presence(&posterior, |pixel| pixel.digits[digit])),
            other: presence(&posterior, |pixel| pixel.other),
        }
    };
    heatmaps.iter().map(decode).collect()
}

/// Reweights the digits of `pixel` by how often the other cells have them at the same position.
/// `counts` include `pixel` itself. The total probability of a digit stays the same.
fn apply_layout_prior(pixel: &HeatmapPixel, counts: &[f32; 9]) -> HeatmapPixel {
    let odds: [f32; 9] =
        array::from_fn(|digit| pixel.digits[digit] * (counts[digit] - pixel.digits[digit]));
    let scale = pixel.digits.iter().sum::<f32>() / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    HeatmapPixel {
        digits: odds.map(|odds| odds * scale),
        ..*pixel
    }
}

/// The probability that one kind of mark is anywhere in `heatmap`.
fn presence(heatmap: &[HeatmapPixel], probability: impl Fn(&HeatmapPixel) -> f32) -> f32 {
    let block_masses = heatmap.windows(HEATMAP_SIDE + 2).map(|pixels| {
        let block = [0, 1, HEATMAP_SIDE, HEATMAP_SIDE + 1].iter();
        block.map(|&index| probability(&pixels[index])).sum()
    });
    let from_blocks = block_masses.fold(0.0, f32::max) / CLEAR_MARK_MASS;
    // A mark that touches the cell's border may show in only one pixel.
    let from_pixels = heatmap.iter().map(|pixel| probability(pixel).powi(2));
    from_pixels.fold(from_blocks, f32::max).min(1.0)
}

/// Returns `answer` with the pencil marks for which `cells` hold evidence.
pub(super) fn add(answer: Answer, cells: &[NoteEvidence]) -> Answer {
    let shape = answer.position.shape();
    let ambiguous = cells.iter().filter(|cell| cell.is_ambiguous(shape.size()));
    let marked = cells.iter().filter(|cell| cell.has_marks());
    // If most marks are hard to read, those that seem clear cannot be trusted either.
    let is_illegible = ambiguous.count() > MAX_ISOLATED_AMBIGUOUS_CELLS.max(marked.count() / 2);
    let mut notes = Notes::default();
    for (cell, evidence) in shape.cells().zip(cells) {
        let probability = |digit: Digit| evidence.digits[digit.index()];
        let marks: DigitSet = shape
            .digits()
            .filter(|&digit| probability(digit) > 0.5)
            .collect();
        // A mark that conflicts with the board may be a misreading of the correct digit.
        let has_conflict = !(marks - answer.position.digits().candidates(cell)).is_empty();
        let is_unreliable =
            is_illegible || has_conflict || evidence.other >= MIN_UNREADABLE_PROBABILITY;
        let correct = answer.solution().and_then(|solution| solution[cell]);
        let may_have_missed_correct = !marks.is_empty()
            && correct.is_some_and(|correct| {
                !marks.contains(correct)
                    && (is_unreliable || probability(correct) >= MAX_MISSING_PROBABILITY)
            });
        if evidence.is_ambiguous(shape.size()) || may_have_missed_correct {
            notes.set_unsure(cell, marks);
        } else {
            notes.set(cell, marks);
        }
    }
    Answer {
        position: answer.position.with_notes(notes),
        ..answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Cell, Position, Shape};

    /// A heatmap with one mark at the top left. It is `digit` with `probability`, or else `other`.
    fn heatmap(digit: usize, probability: f32, other: usize) -> Vec<HeatmapPixel> {
        let mut pixels = vec![HeatmapPixel::default(); HEATMAP_SIDE * HEATMAP_SIDE];
        for index in [HEATMAP_SIDE + 1, HEATMAP_SIDE + 2] {
            pixels[index].digits[digit - 1] = probability;
            pixels[index].digits[other - 1] = 1.0 - probability;
        }
        pixels
    }

    #[test]
    fn the_layout_prior_overrides_a_blurred_mark_but_not_a_clear_one() {
        let mut heatmaps = vec![heatmap(1, 1.0, 2); 12];
        heatmaps.extend([heatmap(7, 0.6, 1), heatmap(7, 0.9999, 1)]);
        let evidence = decode_heatmaps(&heatmaps);
        let (blurred, clear) = (evidence[12].digits, evidence[13].digits);
        assert!(blurred[0] > 0.9 && blurred[6] < MIN_AMBIGUOUS_PROBABILITY);
        assert!(clear[6] > 0.9 && clear[0] < MAX_MISSING_PROBABILITY);
    }

    #[test]
    fn one_confident_pixel_is_a_clear_mark() {
        let mut pixels = vec![HeatmapPixel::default(); HEATMAP_SIDE * HEATMAP_SIDE];
        pixels[HEATMAP_SIDE - 1].digits[4] = 0.98;
        let evidence = decode_heatmaps(&[pixels])[0];
        assert!(evidence.digits[4] > 0.5 && !evidence.is_ambiguous(9));
    }

    /// Whether the notes of the first cell are unsure. Its correct digit is 1, and it cannot hold a
    /// 4.
    fn is_first_unsure(cells: &[NoteEvidence]) -> bool {
        let clues = Board::from_line(Shape::BOX_3X2, ".4..3.6....2425.....1..5..6...234.5.");
        let answer = add(Answer::of(Position::split(clues.unwrap(), |_| true)), cells);
        answer.position.notes().is_unsure(Cell::new(0, 0))
    }

    #[test]
    fn a_clear_cell_is_unsure_if_most_others_are_ambiguous() {
        let with_five = |other| NoteEvidence {
            digits: [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0],
            other,
        };
        for (unreadable, is_unsure) in [(0.0, false), (0.5, true)] {
            let mut cells = [with_five(unreadable); 12];
            cells[0] = with_five(0.0);
            assert_eq!(is_first_unsure(&cells), is_unsure);
        }
    }

    #[test]
    fn a_conflicting_mark_may_be_the_correct_digit() {
        let mut four_and_five = NoteEvidence::default();
        four_and_five.digits[3..5].fill(1.0);
        assert!(is_first_unsure(&[four_and_five]));
    }

    #[test]
    fn notes_that_may_include_the_correct_digit_are_unsure() {
        for (one, other, is_unsure) in [
            (1.0, 0.0, false),
            (0.0, 0.0, false),
            (0.5, 0.0, true),
            (0.1, 0.0, true),
            (0.0, 0.1, true),
            (1.0, 0.1, false),
        ] {
            let evidence = NoteEvidence {
                digits: [one, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0],
                other,
            };
            assert_eq!(is_first_unsure(&[evidence]), is_unsure, "{evidence:?}");
        }
    }
}
