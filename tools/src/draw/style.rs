//! How a game draws its board.

use super::Point;
use super::canvas::{Line, Pen};
use super::colour::Colour;
use super::hand::Hand;
use super::notes::{Emphasis, NoteLayout};

/// The families of styles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    MiniLight,
    MiniDark,
    Lined,
    Borderless,
    BoxLinesOnly,
    /// Nothing sets the boxes apart.
    Unboxed,
    Tiles,
    Terminal,
    Spreadsheet,
    Newsprint,
}

/// What lies behind a digit.
#[derive(Clone, Copy)]
pub enum Plate {
    Fill(Colour),
    /// Of this opacity, so that a clue's own plate shows through.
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
    /// From the digit to its shadow. The light falls on the other side.
    pub offset: Point,
    pub weight: f32,
    pub light: f32,
    pub shade: f32,
    /// How much lighter than its ground a digit is that only its edge sets off.
    pub face: Option<f32>,
}

/// Which cells a game marks when the player goes wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Blame {
    Nothing,
    Entry,
    /// Both digits of a clash.
    Pair,
    /// Those, and the house that they share.
    House,
}

/// What follows the player's selection and progress.
#[derive(Default)]
pub struct Highlights {
    pub selection: Vec<Plate>,
    /// The selected cell's row, column and box.
    pub houses: [Option<Plate>; 3],
    /// Whether a tint lies over the digits too.
    pub are_over_ink: bool,
    /// Wherever the selected digit stands.
    pub same_digit: Option<Plate>,
    pub same_digit_ink: Option<Colour>,
    /// Houses that are full.
    pub finished: Option<Plate>,
    /// Cells that the player has coloured, and the share of them.
    pub coloured: Option<(Plate, f32)>,
    /// A pencil mark of the selected digit.
    pub note: Option<Emphasis>,
}

pub struct Style<'a> {
    pub look: Look,
    pub cell: Point,
    pub box_gap: Point,
    /// How far a tile stands in from its cell's edge.
    pub inset: f32,
    pub radius: f32,
    /// How much lighter one side of a tile is than the other.
    pub bevel: f32,
    pub tile_rim: Option<Line>,
    pub page: Colour,
    pub paper: Colour,
    /// The colour of every other box.
    pub shade: Option<Colour>,
    pub texture: f32,
    /// How strongly a picture behind the board shows through it.
    pub scenery: f32,
    pub smooth: bool,
    pub cell_line: Line,
    /// The share of each cell's side that its thin line takes.
    pub line_share: f32,
    pub box_line: Line,
    pub frame: Line,
    pub frame_radius: f32,
    pub clue: Pen<'a>,
    pub entry: Pen<'a>,
    pub note: Pen<'a>,
    /// Writes the entries and notes in place of their pens.
    pub hand: Option<Hand<'a>>,
    pub relief: Option<Relief>,
    pub clue_plate: Option<Plate>,
    pub entry_plate: Option<Plate>,
    pub highlights: Highlights,
    pub blame: Blame,
    pub blame_ink: Option<Colour>,
    pub blame_plate: Option<Plate>,
    pub notes: NoteLayout,
    /// Where in its cell a digit's centre lies, as shares of the cell.
    pub anchor: Point,
    pub blank: char,
}

impl Style<'_> {
    pub fn shows_boxes(&self) -> bool {
        self.box_line != self.cell_line
            || self.shade.is_some()
            || self.box_gap.max() > 0.05 * self.cell.y
    }
}
