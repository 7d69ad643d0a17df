//! Lays out a worksheet's pages. Lengths are in points (1/72 inch), from the top left.

use crate::board::{Board, Shape};
use crate::coach::Difficulty;
use crate::geometry::Point;
use crate::messages::tr;
use crate::render::paint::{CAP_HEIGHT, Colour, RectF, TextStyle};

/// The maximum number of puzzles on a page. A 9×9's cells are then 6 mm wide, which is just enough
/// to write in.
pub(crate) const MAX_PER_PAGE: usize = 12;
/// The default number of puzzles on a page.
const DEFAULT_PER_PAGE: usize = 6;
/// The default number of 9×9s on a page. It is lower, because they need space for notes.
const DEFAULT_9X9_PER_PAGE: usize = 4;

/// The blank space at the edges of the page.
const MARGIN: f32 = 44.0;
/// The font size of the title. A title that is too wide for the page is made smaller.
const TITLE_SIZE: f32 = 20.0;
/// The space for the title, and for the page number.
const HEADER_HEIGHT: f32 = 44.0;
const FOOTER_HEIGHT: f32 = 14.0;
/// The space above a board for its number and difficulty.
const CAPTION_HEIGHT: f32 = 18.0;
/// The minimum space between boards.
const GUTTER: f32 = 28.0;
/// The width of the lines between cells.
const THIN_LINE: f32 = 0.6;
/// The width of the frame and of the lines between boxes.
const THICK_LINE: f32 = 2.0;
/// The font size of a digit, as a fraction of its cell.
const DIGIT_SIZE: f32 = 0.6;

const BLACK: Colour = Colour::solid(0x000000);
const GREY: Colour = Colour::solid(0x606060);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

/// One puzzle of a worksheet.
pub(crate) struct Exercise {
    pub clues: Board,
    pub difficulty: Option<Difficulty>,
    /// Present if the worksheet includes answers.
    pub solution: Option<Board>,
}

/// A printable document: pages of puzzles, followed by pages of their answers.
pub(crate) struct Worksheet<'a> {
    pub exercises: &'a [Exercise],
    pub title: &'a str,
    pub paper: Paper,
    /// `None` chooses a number to suit the puzzles.
    pub per_page: Option<usize>,
}

/// One drawing operation, which both the PDF and the raster output can perform.
pub(super) enum DrawOp {
    Fill(RectF, Colour),
    /// One line of text, and the left end of its baseline.
    Text(String, TextStyle, Point),
}

/// One numbered board on a page: a puzzle, or its answer if `solution` is set.
#[derive(Clone, Copy)]
pub(super) struct WorksheetPanel<'a> {
    number: usize,
    exercise: &'a Exercise,
    solution: Option<&'a Board>,
}

/// Returns the panels of the puzzles, and the panels of their answers.
pub(super) fn panels(exercises: &[Exercise]) -> [Vec<WorksheetPanel<'_>>; 2] {
    let panel = |(number, exercise)| WorksheetPanel {
        number,
        exercise,
        solution: None,
    };
    let puzzles: Vec<WorksheetPanel> = (1..).zip(exercises).map(panel).collect();
    let mut answers = puzzles.clone();
    answers.retain_mut(|panel| {
        panel.solution = panel.exercise.solution.as_ref();
        panel.solution.is_some()
    });
    [puzzles, answers]
}

impl Worksheet<'_> {
    /// The drawing operations for each page.
    pub(super) fn pages(&self) -> impl Iterator<Item = Vec<DrawOp>> {
        let [puzzles, answers] = panels(self.exercises);
        let per_page = self.per_page.unwrap_or_else(|| self.default_per_page());
        let sections = [
            (puzzles, self.title.to_owned(), per_page),
            (
                answers,
                self.answers_title(),
                per_page.max(DEFAULT_PER_PAGE),
            ),
        ];
        let mut pages = Vec::new();
        for (panels, title, slots) in sections {
            for chunk in panels.chunks(slots) {
                pages.push((chunk.to_vec(), title.clone(), slots));
            }
        }
        let count = pages.len();
        (1..)
            .zip(pages)
            .map(move |(number, (panels, title, slots))| {
                self.page(&panels, slots, title, tr!("worksheet-page", number, count))
            })
    }

    /// With only a few puzzles, they are enlarged to fill the page.
    fn default_per_page(&self) -> usize {
        let has_9x9 = self
            .exercises
            .iter()
            .any(|exercise| exercise.clues.shape() == Shape::BOX_3X3);
        let limit = if has_9x9 {
            DEFAULT_9X9_PER_PAGE
        } else {
            DEFAULT_PER_PAGE
        };
        self.exercises.len().clamp(1, limit)
    }

    fn answers_title(&self) -> String {
        if self.title.is_empty() {
            tr!("worksheet-answers-untitled")
        } else {
            tr!("worksheet-answers-title", title = self.title)
        }
    }

    /// Lays out a page with space for `slots` boards, and fills the first of them with `panels`.
    fn page(
        &self,
        panels: &[WorksheetPanel],
        slots: usize,
        title: String,
        footer: String,
    ) -> Vec<DrawOp> {
        let size = self.paper.size();
        let width = size.x - 2.0 * MARGIN;
        let heading = |size| TextStyle::bold(size, BLACK);
        let title_size = TITLE_SIZE * (width / heading(TITLE_SIZE).width(&title)).min(1.0);
        let footer_style = TextStyle::regular(8.0, GREY);
        let footer_origin = Point::new(
            (size.x - footer_style.width(&footer)) / 2.0,
            size.y - MARGIN + FOOTER_HEIGHT,
        );
        let mut ops = vec![
            DrawOp::Text(
                title,
                heading(title_size),
                Point::new(MARGIN, MARGIN + TITLE_SIZE * CAP_HEIGHT),
            ),
            DrawOp::Text(footer, footer_style, footer_origin),
        ];
        let height = size.y - 2.0 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT;
        let board_side = |columns: usize| {
            let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
            share(width, columns).min(share(height, slots.div_ceil(columns)) - CAPTION_HEIGHT)
        };
        // Use the number of columns that makes the boards largest.
        let best = (1..=slots).max_by(|&a, &b| board_side(a).total_cmp(&board_side(b)));
        let columns = best.unwrap_or(1);
        let side = board_side(columns);
        // Spare width is shared equally between the gutters and the two sides.
        let gutter = GUTTER.max((width - side * columns as f32) / (columns + 1) as f32);
        let left = (size.x + gutter - (side + gutter) * columns as f32) / 2.0;
        let rows = slots.div_ceil(columns) as f32;
        let pitch = Point::new(
            side + gutter,
            ((height + GUTTER) / rows).min(side + CAPTION_HEIGHT + 2.0 * GUTTER),
        );
        for (index, panel) in panels.iter().enumerate() {
            let slot = Point::new((index % columns) as f32, (index / columns) as f32);
            let corner = Point::new(left, MARGIN + HEADER_HEIGHT) + pitch.component_mul(&slot);
            panel.draw(corner, side, &mut ops);
        }
        ops
    }
}

impl WorksheetPanel<'_> {
    /// The size of a panel whose board is `side` wide, including half a gutter on each side.
    pub fn outer_size(side: f32) -> Point {
        Point::new(side, side + CAPTION_HEIGHT).add_scalar(GUTTER)
    }

    /// Like [`Self::draw`], but `corner` is the top left of the panel's [`Self::outer_size`].
    pub fn draw_padded(&self, corner: Point, side: f32, ops: &mut Vec<DrawOp>) {
        self.draw(corner.add_scalar(GUTTER / 2.0), side, ops);
    }

    /// Draws the caption at `corner`, and the board below it.
    fn draw(&self, corner: Point, side: f32, ops: &mut Vec<DrawOp>) {
        self.draw_caption(corner + Point::y() * (CAPTION_HEIGHT - 7.0), side, ops);
        self.draw_board(corner + Point::y() * CAPTION_HEIGHT, side, ops);
    }

    fn draw_caption(&self, baseline: Point, width: f32, ops: &mut Vec<DrawOp>) {
        let label = if self.solution.is_some() {
            tr!("worksheet-answer", number = self.number)
        } else {
            tr!("worksheet-puzzle", number = self.number)
        };
        ops.push(DrawOp::Text(label, TextStyle::bold(11.0, BLACK), baseline));
        if let Some(difficulty) = self.exercise.difficulty {
            let text = tr!("worksheet-difficulty", difficulty = difficulty.name());
            let style = TextStyle::regular(10.0, GREY);
            let start = baseline + Point::x() * (width - style.width(&text));
            ops.push(DrawOp::Text(text, style, start));
        }
    }

    fn draw_board(&self, corner: Point, side: f32, ops: &mut Vec<DrawOp>) {
        let clues = &self.exercise.clues;
        let shape = clues.shape();
        let step = side / shape.size() as f32;
        for (width, colour, column_step, row_step) in [
            (THIN_LINE, GREY, 1, 1),
            (THICK_LINE, BLACK, shape.box_width(), shape.box_height()),
        ] {
            let lines = |every| {
                (0..=shape.size())
                    .step_by(every)
                    .map(|index| index as f32 * step)
            };
            let vertical =
                lines(column_step).map(|x| RectF::new(corner.x + x, corner.y, 0.0, side));
            let horizontal = lines(row_step).map(|y| RectF::new(corner.x, corner.y + y, side, 0.0));
            ops.extend(
                vertical
                    .chain(horizontal)
                    .map(|line| DrawOp::Fill(line.inflated(width / 2.0), colour)),
            );
        }
        for (cell, digit) in self.solution.unwrap_or(clues).filled() {
            let (size, text) = (step * DIGIT_SIZE, digit.to_string());
            let style = match clues[cell] {
                Some(_) => TextStyle::bold(size, BLACK),
                None => TextStyle::regular(size, GREY),
            };
            let centre = Point::new(cell.column() as f32, cell.row() as f32).add_scalar(0.5) * step;
            let start = corner + centre + Point::new(-style.width(&text), size * CAP_HEIGHT) / 2.0;
            ops.push(DrawOp::Text(text, style, start));
        }
    }
}
