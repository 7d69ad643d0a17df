//! All that the pixels say about one board. No rule of sudoku has been applied to it.

use super::Unsupported;
use super::layout::{Boxes, Layout};
use crate::board::{Board, Digit, Shape};
use crate::reader::ocr::{ClueSplit, GlyphPrediction, TilePrediction, VariantProbabilities};

/// From this probability on a cell is clear, and its reading is never changed.
const CLEAR: f32 = 0.95;
/// A digit that is partly hidden may be any other with this much more probability than its reader
/// admits.
const SLACK: f32 = 0.025;
/// What is left of the odds of a digit that is too high for the board, such as a 6×6's 9.
const TOO_HIGH: f32 = 0.05;
/// Unless the walls or the user say otherwise, a 6×6's boxes are tall this seldom.
const UNUSUAL_BOXES: f32 = 0.3;

#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub size: usize,
    pub layout: Layout,
    pub marks: VariantProbabilities,
    pub is_mirrored: bool,
    /// By rows.
    pub cells: Vec<CellEvidence>,
    pub splits: Vec<ClueSplit>,
    /// The boxes that the user has named for a board that draws none.
    pub assumed: Option<Shape>,
}

impl Evidence {
    /// The shapes that the board may have, the likeliest first, with their odds against it.
    pub fn shapes(&self) -> Vec<(Shape, f32)> {
        let unmarked = self.layout.probability_of(Boxes::Unmarked)
            + self.layout.probability_of(Boxes::Irregular);
        let assumed = self.assumed.filter(|shape| shape.size() == self.size);
        let odds = |(nth, shape): (usize, Shape)| {
            let share = assumed.map_or(UNUSUAL_BOXES.powi(nth as i32), |assumed| {
                f32::from(assumed == shape)
            });
            (
                shape,
                self.layout.probability_of(Boxes::Regular {
                    width: shape.box_width(),
                }) + unmarked * share,
            )
        };
        let mut shapes: Vec<_> = Shape::of_size(self.size).enumerate().map(odds).collect();
        shapes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let highest = shapes.first().map_or(1.0, |&(_, odds)| odds);
        shapes
            .into_iter()
            .map(|(shape, odds)| (shape, odds / highest))
            .collect()
    }

    /// The likeliest other rule, and its probability.
    pub fn variant(&self) -> (Unsupported, f32) {
        let jigsaw = (
            Unsupported::Jigsaw,
            self.layout.probability_of(Boxes::Irregular),
        );
        let marked = [
            (Unsupported::Killer, self.marks.cages),
            (Unsupported::Diagonal, self.marks.diagonals),
            (Unsupported::ExtraRegions, self.marks.windows),
            (Unsupported::ExtraMarks, self.marks.ornaments),
        ];
        marked.into_iter().fold(jigsaw, |likeliest, next| {
            if next.1 > likeliest.1 {
                next
            } else {
                likeliest
            }
        })
    }

    /// The likeliest digit of each cell.
    pub fn first_reading(&self, shape: Shape) -> Board {
        Board::from_fn(shape, |cell| {
            self.cells[shape.index_of(cell)].best().digit()
        })
    }

    /// The probability that the digit in the `nth` cell is the player's.
    pub fn entry(&self, nth: usize) -> f32 {
        let share = |split: &ClueSplit| split.probability * split.entries[nth];
        self.splits.iter().map(share).sum()
    }

    pub fn count(&self, is_counted: impl Fn(&CellEvidence) -> bool) -> usize {
        self.cells.iter().filter(|cell| is_counted(cell)).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// Nothing, or only pencil marks.
    Blank,
    Digit(Digit),
    /// It may hold anything.
    Unknown,
}

impl Symbol {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank | Self::Unknown => None,
        }
    }
}

/// The probabilities of what a cell holds. They add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellEvidence {
    pub blank: f32,
    pub digits: [f32; 9],
    /// Something lies over it, or the picture ends there.
    pub hidden: f32,
    /// It shows something that is no digit of this board.
    pub other: f32,
    /// Apart from those: the probability that an entry which looks like this is wrong.
    pub looks_wrong: f32,
    pub is_at_picture_edge: bool,
    pub is_by_hand: bool,
    /// It is unlike the other digits of its board.
    pub is_odd: bool,
}

impl CellEvidence {
    /// Joins the survey's view of a cell with the digit reader's, if that was asked.
    pub fn new(tile: &TilePrediction, glyph: Option<&GlyphPrediction>, size: usize) -> Self {
        let content = tile.content;
        let empty = content.blank + content.notes;
        let hidden =
            content.occluded / (content.occluded + empty + content.glyph).max(f32::MIN_POSITIVE);
        let Some(glyph) = glyph else {
            return Self {
                blank: 1.0 - hidden,
                hidden,
                ..Self::default()
            };
        };
        let (fitting, too_high) = glyph.digits.split_at(size.min(9));
        let (fitting_sum, other) = (
            fitting.iter().sum::<f32>(),
            glyph.other + TOO_HIGH * too_high.iter().sum::<f32>(),
        );
        // Both have seen the same pixels, so their odds are averaged and not multiplied.
        let (for_glyph, for_blank) = (
            (content.glyph * (fitting_sum + other)).sqrt(),
            (empty * glyph.blank).sqrt(),
        );
        // Only the survey sees the marks around a large one, so where it leans to notes it prevails.
        // A small hand misleads it more often than that.
        let is_mark = content.notes.powi(3) * (1.0 - glyph.board_handwritten);
        let marked = (1.0 - hidden) * (1.0 - is_mark) * for_glyph
            / (for_glyph + for_blank).max(f32::MIN_POSITIVE);
        let share = marked / (fitting_sum + other).max(f32::MIN_POSITIVE);
        let slack = SLACK * tile.partly_occluded;
        let digit = |nth: usize| {
            fitting.get(nth).map_or(0.0, |own| {
                share * (own + slack * (fitting_sum / size as f32 - own))
            })
        };
        Self {
            blank: 1.0 - hidden - marked,
            digits: std::array::from_fn(digit),
            hidden,
            other: share * other,
            is_by_hand: glyph.board_handwritten > 0.5,
            ..Self::default()
        }
    }

    pub fn unknown(&self) -> f32 {
        self.hidden + self.other
    }

    pub fn any_digit(&self) -> f32 {
        self.digits.iter().sum()
    }

    pub fn of(&self, symbol: Symbol) -> f32 {
        match symbol {
            Symbol::Blank => self.blank,
            Symbol::Digit(digit) => self.digits[digit.index()],
            Symbol::Unknown => self.unknown(),
        }
    }

    /// A smudge that might be any of nine digits is not taken for one of them.
    pub fn best(&self) -> Symbol {
        let digits = Shape::BOX_3X3.digits().map(Symbol::Digit);
        let likeliest = digits
            .chain([Symbol::Blank, Symbol::Unknown])
            .max_by(|&a, &b| self.of(a).total_cmp(&self.of(b)));
        likeliest.unwrap_or(Symbol::Unknown)
    }

    /// The probability of [`Self::best`], or 0 if the cell is unknown.
    pub fn clarity(&self) -> f32 {
        Some(self.best())
            .filter(|&best| best != Symbol::Unknown)
            .map_or(0.0, |best| self.of(best))
    }

    pub fn is_clear(&self) -> bool {
        self.clarity() >= CLEAR
    }

    pub fn is_digit(&self) -> bool {
        self.best().digit().is_some()
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden > 0.5
    }

    pub fn is_other_symbol(&self) -> bool {
        self.other > 0.5
    }
}
