//! Every choice that determines the appearance of a board. Lengths are in pixels unless stated.

use super::colour::Colour;
use super::handwriting::Handwriting;
use super::notes::{Emphasis, NoteLayout};
use super::stroke::{LineStyle, TextStyle};
use crate::synth::geometry::Point;

/// A family of styles. The two `Mini` themes are LinkedIn's Mini Sudoku.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    MiniLight,
    MiniDark,
    Lined,
    Borderless,
    BoxLinesOnly,
    /// Box borders look the same as cell borders.
    Unboxed,
    Tiles,
    Terminal,
    Spreadsheet,
    Newsprint,
}

/// A shape behind a digit.
#[derive(Clone, Copy)]
pub enum Backdrop {
    Fill(Colour),
    /// A translucent fill with this opacity.
    Tint(Colour, f32),
    Disc(Colour),
    Ring(Colour),
    /// A terminal's cursor, one character wide.
    Block(Colour),
    Frame(Colour),
    Stripes(Colour),
}

/// A shadow, an outline or an embossed edge around each digit.
#[derive(Clone, Copy)]
pub struct Relief {
    /// From the digit to its shadow. The lit edge is on the opposite side.
    pub offset: Point,
    pub weight: f32,
    pub light: f32,
    pub shade: f32,
    /// For hollow digits, how much lighter the face is than the background, from 0 to 1.
    pub face: Option<f32>,
}

/// Which cells an app marks when the player makes a mistake.
#[derive(Clone, Copy, PartialEq)]
pub enum ErrorMarking {
    None,
    Entry,
    /// Both cells of a conflict.
    Pair,
    /// Both cells of a conflict, and the house that they share.
    House,
}

/// Highlights that depend on the player's selection and progress.
#[derive(Default)]
pub struct Highlights {
    pub selection: Vec<Backdrop>,
    /// The selected cell's row, column and box.
    pub houses: [Option<Backdrop>; 3],
    /// Whether a tint is drawn over the digits as well as the background.
    pub tints_digits: bool,
    /// The cells that hold the selected digit.
    pub same_digit: Option<Backdrop>,
    pub same_digit_colour: Option<Colour>,
    /// Completed houses.
    pub finished: Option<Backdrop>,
    /// Cells that the player has coloured, and the probability of each.
    pub coloured: Option<(Backdrop, f32)>,
    /// A pencil mark of the selected digit.
    pub note: Option<Emphasis>,
}

pub struct Style<'a> {
    pub theme: Theme,
    /// The width and height of a cell.
    pub cell: Point,
    pub box_gap: Point,
    /// The margin between a cell's edge and its tile.
    pub inset: f32,
    pub radius: f32,
    /// How much lighter one side of a tile is than the other.
    pub bevel: f32,
    pub tile_rim: Option<LineStyle>,
    /// The background around the board.
    pub page: Colour,
    /// The background of the cells.
    pub paper: Colour,
    /// The colour of every other box.
    pub shade: Option<Colour>,
    /// The opacity of a wood or paper grain.
    pub texture: f32,
    /// The opacity of a background image that shows through the board.
    pub scenery: f32,
    pub anti_alias: bool,
    pub cell_line: LineStyle,
    /// The length of a thin line, as a fraction of the cell's side.
    pub line_fraction: f32,
    pub box_line: LineStyle,
    pub frame: LineStyle,
    pub frame_radius: f32,
    pub clue: TextStyle<'a>,
    pub entry: TextStyle<'a>,
    pub note: TextStyle<'a>,
    /// If set, entries and notes are handwritten instead of printed.
    pub handwriting: Option<Handwriting<'a>>,
    pub relief: Option<Relief>,
    pub clue_backdrop: Option<Backdrop>,
    pub entry_backdrop: Option<Backdrop>,
    pub highlights: Highlights,
    pub error_marking: ErrorMarking,
    pub error_colour: Option<Colour>,
    pub error_backdrop: Option<Backdrop>,
    pub notes: NoteLayout,
    /// The centre of a digit, as fractions of the cell's width and height.
    pub anchor: Point,
    /// The character in an empty cell.
    pub blank: char,
}

impl Style<'_> {
    pub fn shows_boxes(&self) -> bool {
        self.box_line != self.cell_line
            || self.shade.is_some()
            || self.box_gap.max() > 0.05 * self.cell.y
    }
}
