//! Reads the pencil marks of a board that has been chosen. They never change its verdict.

use image::RgbImage;

use super::reading::GridReading;
use crate::board::{Digit, DigitSet, Notes};
use crate::reader::ocr::{self, HEATMAP_SIDE, HeatmapPixel};
use crate::reader::sample::CellCrop;
use crate::solve::Answer;

/// Any digit may stand at any spot as if this many cells had it there. Beside a game's own layout,
/// which most cells bear out, that is little.
const ANYWHERE: f32 = 0.1;
/// A clear mark gives the four spots around it at least this much probability in all.
const WHOLE_MARK: f32 = 1.4;
/// Between this probability and its complement a mark is neither there nor absent.
const UNCLEAR: f32 = 0.25;
/// A cell is said to have lost its true digit only if that has less probability than this.
const LOST: f32 = 0.01;
/// Nor if a mark that cannot be read has this much.
const OBSCURED: f32 = 0.1;
/// Marks keep within this share of a cell's width. A crop that reaches into it may have taken one.
const MARKED_PART: f32 = 0.86;
/// This many unclear cells say nothing about the rest.
const FEW_CELLS: usize = 3;

/// For each digit, the probability that one cell has it as a mark.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct NoteEvidence {
    pub digits: [f32; 9],
    /// It has a mark that cannot be read, or may have one that is hidden.
    pub other: f32,
}

impl NoteEvidence {
    fn is_unclear(&self, size: usize) -> bool {
        let is_in_between = |digit| (UNCLEAR..1.0 - UNCLEAR).contains(digit);
        self.other > UNCLEAR || self.digits[..size].iter().any(is_in_between)
    }
}

/// The evidence for each cell, by rows.
pub(super) fn read(picture: &RgbImage, reading: &GridReading) -> Vec<NoteEvidence> {
    let cells = reading.location.frames().zip(&reading.may_have_notes);
    let spots = cells.map(|(frame, &is_marked)| {
        if is_marked {
            ocr::note_heatmap(&CellCrop::new(picture, &frame))
        } else {
            Vec::new()
        }
    });
    let mut notes = weigh(&spots.collect::<Vec<_>>());
    let size = reading.evidence.size;
    let cells = notes.iter_mut().zip(reading.location.frames()).enumerate();
    for (nth, (notes, frame)) in cells.filter(|&(nth, _)| reading.may_have_notes[nth]) {
        if !frame.scaled(MARKED_PART).is_within(picture) {
            notes.other = 1.0;
        }
        // What covers a neighbour may reach into this cell, in the cell's own colour.
        let is_near = |other: usize| {
            (other / size).abs_diff(nth / size) <= 1 && (other % size).abs_diff(nth % size) <= 1
        };
        let near = reading
            .evidence
            .cells
            .iter()
            .enumerate()
            .filter(|&(other, _)| is_near(other));
        notes.other = near
            .map(|(_, cell)| cell.hidden)
            .fold(notes.other, f32::max);
    }
    notes
}

/// Most games give each digit a place of its own, so the other cells tell what a tiny mark is.
pub(super) fn weigh(cells: &[Vec<HeatmapPixel>]) -> Vec<NoteEvidence> {
    let mut layout = [[ANYWHERE; 9]; HEATMAP_SIDE * HEATMAP_SIDE];
    for (usual, spot) in cells.iter().flat_map(|cell| cell.iter().enumerate()) {
        layout[usual]
            .iter_mut()
            .zip(spot.digits)
            .for_each(|(usual, seen)| *usual += seen);
    }
    let settled = |(spot, usual): (&HeatmapPixel, &[f32; 9])| {
        let odds: [f32; 9] =
            std::array::from_fn(|nth| spot.digits[nth] * (usual[nth] - spot.digits[nth]));
        let scale =
            spot.digits.iter().sum::<f32>() / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        HeatmapPixel {
            digits: odds.map(|odds| odds * scale),
            ..*spot
        }
    };
    let evidence = |cell: &Vec<HeatmapPixel>| {
        let spots: Vec<_> = cell.iter().zip(&layout).map(settled).collect();
        NoteEvidence {
            digits: std::array::from_fn(|nth| presence(&spots, |spot| spot.digits[nth])),
            other: presence(&spots, |spot| spot.other),
        }
    };
    cells.iter().map(evidence).collect()
}

fn presence(spots: &[HeatmapPixel], probability: impl Fn(&HeatmapPixel) -> f32) -> f32 {
    let blocks = spots.windows(HEATMAP_SIDE + 2).map(|block| {
        [0, 1, HEATMAP_SIDE, HEATMAP_SIDE + 1]
            .map(|nth| probability(&block[nth]))
            .iter()
            .sum()
    });
    // A mark that touches a wall may have only one spot.
    let alone = spots.iter().map(|spot| probability(spot).powi(2));
    let shared = blocks.fold(0.0, f32::max) / WHOLE_MARK;
    alone.fold(shared, f32::max).min(1.0)
}

/// `answer` with the marks that `cells` show.
pub(super) fn add(answer: Answer, cells: &[NoteEvidence]) -> Answer {
    let shape = answer.position.shape();
    let unclear = cells.iter().filter(|seen| seen.is_unclear(shape.size()));
    let marked = cells
        .iter()
        .filter(|seen| seen.digits.iter().any(|&digit| digit > 0.5));
    // Where most marks are hard to read, the others only seem clear.
    let is_illegible = unclear.count() > FEW_CELLS.max(marked.count() / 2);
    let mut notes = Notes::default();
    for (cell, seen) in shape.cells().zip(cells) {
        let probability = |digit: Digit| seen.digits[digit.index()];
        let marks: DigitSet = shape
            .digits()
            .filter(|&digit| probability(digit) > 0.5)
            .collect();
        let right = answer.solution().and_then(|solution| solution[cell]);
        // A mark that the board rules out may be the true digit, misread.
        let is_misread = !(marks - answer.position.digits().allowed(cell)).is_empty();
        let is_suspect = is_illegible || is_misread || seen.other >= OBSCURED;
        let may_have_right = !marks.is_empty()
            && right.is_some_and(|right| {
                !marks.contains(right) && (is_suspect || probability(right) >= LOST)
            });
        if seen.is_unclear(shape.size()) || may_have_right {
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

    /// A cell with one mark in its top left, which is the first digit with this probability.
    fn marked(first: usize, probability: f32, second: usize) -> Vec<HeatmapPixel> {
        let mut spots = vec![HeatmapPixel::default(); HEATMAP_SIDE * HEATMAP_SIDE];
        for spot in [HEATMAP_SIDE + 1, HEATMAP_SIDE + 2] {
            spots[spot].digits[first - 1] = probability;
            spots[spot].digits[second - 1] = 1.0 - probability;
        }
        spots
    }

    #[test]
    fn the_boards_own_layout_settles_a_blurred_mark_and_not_a_clear_one() {
        let mut cells = vec![marked(1, 1.0, 2); 12];
        cells.extend([marked(7, 0.6, 1), marked(7, 0.9999, 1)]);
        let notes = weigh(&cells);
        assert!(notes[12].digits[0] > 0.9 && notes[12].digits[6] < UNCLEAR);
        assert!(notes[13].digits[6] > 0.9 && notes[13].digits[0] < LOST);
    }

    #[test]
    fn one_sure_spot_is_a_clear_mark() {
        let mut spots = vec![HeatmapPixel::default(); HEATMAP_SIDE * HEATMAP_SIDE];
        spots[HEATMAP_SIDE - 1].digits[4] = 0.98;
        let seen = weigh(&[spots])[0];
        assert!(seen.digits[4] > 0.5 && !seen.is_unclear(9));
    }

    /// Whether the first cell's notes are unsure. Its true digit is 1, and it cannot hold a 4.
    fn is_first_unsure(cells: &[NoteEvidence]) -> bool {
        let clues = Board::from_line(Shape::BOX_3X2, ".4..3.6....2425.....1..5..6...234.5.");
        let answer = add(Answer::of(Position::split(clues.unwrap(), |_| true)), cells);
        answer.position.notes().is_unsure(Cell::new(0, 0))
    }

    #[test]
    fn no_note_is_called_lost_where_most_are_unclear() {
        let with_five = |other| NoteEvidence {
            digits: [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0],
            other,
        };
        for (others, is_unsure) in [(0.0, false), (0.5, true)] {
            let mut cells = [with_five(others); 12];
            cells[0] = with_five(0.0);
            assert_eq!(is_first_unsure(&cells), is_unsure);
        }
    }

    #[test]
    fn a_mark_that_is_ruled_out_may_be_the_true_digit() {
        let mut four_five = NoteEvidence::default();
        four_five.digits[3..5].fill(1.0);
        assert!(is_first_unsure(&[four_five]));
    }

    #[test]
    fn notes_that_may_have_the_true_digit_are_unsure() {
        for (one, other, is_unsure) in [
            (1.0, 0.0, false),
            (0.0, 0.0, false),
            (0.5, 0.0, true),
            (0.1, 0.0, true),
            (0.0, 0.1, true),
            (1.0, 0.1, false),
        ] {
            let seen = NoteEvidence {
                digits: [one, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0],
                other,
            };
            assert_eq!(is_first_unsure(&[seen]), is_unsure, "{seen:?}");
        }
    }
}
