//! Where everything lies on a worksheet's pages. Lengths are in points, from the top left.

use crate::board::{Board, Shape};
use crate::coach::Difficulty;
use crate::english::capitalised;
use crate::geometry::Point;
use crate::render::paint::{CAP_HEIGHT, Colour, RectF, TextStyle};

/// The most puzzles on a page. The cells of a 9×9 are then 6 mm wide, which a pencil just fits.
pub(crate) const MAX_PER_PAGE: usize = 12;
/// How many puzzles a page has unless told otherwise; of 9×9s, which need room for notes, fewer.
const DEFAULT_PER_PAGE: usize = 6;
const DEFAULT_9X9_PER_PAGE: usize = 4;

const MARGIN: f32 = 44.0;
const TITLE_SIZE: f32 = 20.0;
/// The room for the title, and for the page's number.
const HEADER_HEIGHT: f32 = 44.0;
const FOOTER_HEIGHT: f32 = 14.0;
/// The room above a board for its number and difficulty.
const CAPTION_HEIGHT: f32 = 18.0;
const GUTTER: f32 = 28.0;
const THIN_LINE: f32 = 0.6;
const THICK_LINE: f32 = 2.0;
/// A digit's em, as a share of its cell.
const DIGIT_SIZE: f32 = 0.6;

const BLACK: Colour = Colour::solid(0x000000);
const GREY: Colour = Colour::solid(0x606060);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Present if the worksheet has a key.
    pub solution: Option<Board>,
}

pub(crate) struct Worksheet<'a> {
    pub exercises: &'a [Exercise],
    pub title: &'a str,
    pub paper: Paper,
    pub per_page: Option<usize>,
}

/// Something to print.
pub(super) enum DrawOp {
    Fill(RectF, Colour),
    /// One line, and the left end of its baseline.
    Text(String, TextStyle, Point),
}

/// A board as a page shows it: an exercise, or its answer.
#[derive(Clone, Copy)]
pub(super) struct WorksheetPanel<'a> {
    number: usize,
    exercise: &'a Exercise,
    solution: Option<&'a Board>,
}

/// The panels of `exercises`, and those of their key.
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
    pub(super) fn pages(&self) -> impl Iterator<Item = Vec<DrawOp>> {
        let [puzzles, answers] = panels(self.exercises);
        let has_nines = (self.exercises.iter()).any(|one| one.clues.shape() == Shape::BOX_3X3);
        let usual = if has_nines {
            DEFAULT_9X9_PER_PAGE
        } else {
            DEFAULT_PER_PAGE
        };
        let per_page = self.per_page.unwrap_or(usual.min(puzzles.len()).max(1));
        let mut pages = Vec::new();
        for (panels, title, slots) in [
            (puzzles, self.title.to_owned(), per_page),
            (
                answers,
                format!("{}: answers", self.title),
                per_page.max(DEFAULT_PER_PAGE),
            ),
        ] {
            let title = title.trim_start_matches(": ").to_owned();
            pages.extend(
                panels
                    .chunks(slots)
                    .map(|some| (some.to_vec(), title.clone(), slots)),
            );
        }
        let count = pages.len();
        (1..)
            .zip(pages)
            .map(move |(index, (panels, title, slots))| {
                self.page(&panels, slots, title, format!("Page {index} of {count}"))
            })
    }

    /// A page with `panels` in the first of its `room` places.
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
        let small = TextStyle::regular(8.0, GREY);
        let footer_origin = Point::new(
            (size.x - small.width(&footer)) / 2.0,
            size.y - MARGIN + FOOTER_HEIGHT,
        );
        let mut ops = vec![
            DrawOp::Text(
                title,
                heading(title_size),
                Point::new(MARGIN, MARGIN + TITLE_SIZE * CAP_HEIGHT),
            ),
            DrawOp::Text(footer, small, footer_origin),
        ];
        let height = size.y - 2.0 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT;
        let board_side = |columns: usize| {
            let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
            share(width, columns).min(share(height, slots.div_ceil(columns)) - CAPTION_HEIGHT)
        };
        let best = (1..=slots).max_by(|&a, &b| board_side(a).total_cmp(&board_side(b)));
        let columns = best.unwrap_or(1);
        let side = board_side(columns);
        // What is left over goes between the columns, and as much again at the sides.
        let gutter = GUTTER.max((width - side * columns as f32) / (columns + 1) as f32);
        let left = (size.x + gutter - (side + gutter) * columns as f32) / 2.0;
        let rows = slots.div_ceil(columns) as f32;
        let pitch = Point::new(
            side + gutter,
            ((height + GUTTER) / rows).min(side + CAPTION_HEIGHT + 2.0 * GUTTER),
        );
        for (index, panel) in panels.iter().enumerate() {
            let place = Point::new((index % columns) as f32, (index / columns) as f32);
            let corner = Point::new(left, MARGIN + HEADER_HEIGHT) + pitch.component_mul(&place);
            panel.draw(corner, side, &mut ops);
        }
        ops
    }
}

impl WorksheetPanel<'_> {
    /// The width and height of a panel whose board has this `side`, with a gutter all round.
    pub fn outer_size(side: f32) -> Point {
        Point::new(side, side + CAPTION_HEIGHT).add_scalar(GUTTER)
    }

    /// As [`Self::draw`], from the corner of its [`Self::outer_size`].
    pub fn draw_padded(&self, corner: Point, side: f32, ops: &mut Vec<DrawOp>) {
        self.draw(corner.add_scalar(GUTTER / 2.0), side, ops);
    }

    /// Draws its caption from `corner`, and its board below.
    fn draw(&self, corner: Point, side: f32, ops: &mut Vec<DrawOp>) {
        let Exercise {
            clues, difficulty, ..
        } = self.exercise;
        let baseline = corner + Point::y() * (CAPTION_HEIGHT - 7.0);
        let name = if self.solution.is_some() {
            "Answer"
        } else {
            "Puzzle"
        };
        let label = format!("{name} {}", self.number);
        ops.push(DrawOp::Text(label, TextStyle::bold(11.0, BLACK), baseline));
        if let Some(difficulty) = difficulty {
            let (word, style) = (
                capitalised(difficulty.name()),
                TextStyle::regular(10.0, GREY),
            );
            let start = baseline + Point::x() * (side - style.width(&word));
            ops.push(DrawOp::Text(word, style, start));
        }
        let (shape, corner) = (clues.shape(), corner + Point::y() * CAPTION_HEIGHT);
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
