//! Where everything lies on a worksheet's pages. Lengths are in points, from the top left.

use crate::board::{Board, Shape};
use crate::coach::Difficulty;
use crate::english::capitalised;
use crate::geometry::Point;
use crate::render::paint::{Area, CAP_HEIGHT, Colour, Style};

/// The most puzzles on a page. The cells of a 9×9 are then 6 mm wide, which a pencil just fits.
pub(crate) const MAX_PER_PAGE: usize = 12;
/// How many puzzles a page has unless told otherwise; of 9×9s, which need room for notes, fewer.
const PER_PAGE: usize = 6;
const NINES_PER_PAGE: usize = 4;

const MARGIN: f32 = 44.0;
const TITLE_SIZE: f32 = 20.0;
/// The room for the title, and for the page's number.
const HEADER: f32 = 44.0;
const FOOTER: f32 = 14.0;
/// The room above a board for its number and difficulty.
const CAPTION: f32 = 18.0;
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
pub(super) enum Ink {
    Bar(Area, Colour),
    /// One line, and the left end of its baseline.
    Words(String, Style, Point),
}

/// A board as a page shows it: an exercise, or its answer.
#[derive(Clone, Copy)]
pub(super) struct Panel<'a> {
    number: usize,
    exercise: &'a Exercise,
    solution: Option<&'a Board>,
}

/// The panels of `exercises`, and those of their key.
pub(super) fn panels(exercises: &[Exercise]) -> [Vec<Panel<'_>>; 2] {
    let panel = |(number, exercise)| Panel {
        number,
        exercise,
        solution: None,
    };
    let puzzles: Vec<Panel> = (1..).zip(exercises).map(panel).collect();
    let mut key = puzzles.clone();
    key.retain_mut(|panel| {
        panel.solution = panel.exercise.solution.as_ref();
        panel.solution.is_some()
    });
    [puzzles, key]
}

impl Worksheet<'_> {
    pub(super) fn pages(&self) -> impl Iterator<Item = Vec<Ink>> {
        let [puzzles, key] = panels(self.exercises);
        let has_nines = (self.exercises.iter()).any(|one| one.clues.shape() == Shape::BOX_3X3);
        let usual = if has_nines { NINES_PER_PAGE } else { PER_PAGE };
        let per_page = self.per_page.unwrap_or(usual.min(puzzles.len()).max(1));
        let mut pages = Vec::new();
        for (panels, title, room) in [
            (puzzles, self.title.to_owned(), per_page),
            (
                key,
                format!("{}: answers", self.title),
                per_page.max(PER_PAGE),
            ),
        ] {
            let title = title.trim_start_matches(": ").to_owned();
            pages.extend(
                panels
                    .chunks(room)
                    .map(|some| (some.to_vec(), title.clone(), room)),
            );
        }
        let count = pages.len();
        (1..).zip(pages).map(move |(nth, (panels, title, room))| {
            self.page(&panels, room, title, format!("Page {nth} of {count}"))
        })
    }

    /// A page with `panels` in the first of its `room` places.
    fn page(&self, panels: &[Panel], room: usize, title: String, footer: String) -> Vec<Ink> {
        let size = self.paper.size();
        let width = size.x - 2.0 * MARGIN;
        let heading = |size| Style::bold(size, BLACK);
        let fitting = TITLE_SIZE * (width / heading(TITLE_SIZE).width(&title)).min(1.0);
        let small = Style::regular(8.0, GREY);
        let foot = Point::new(
            (size.x - small.width(&footer)) / 2.0,
            size.y - MARGIN + FOOTER,
        );
        let mut inks = vec![
            Ink::Words(
                title,
                heading(fitting),
                Point::new(MARGIN, MARGIN + TITLE_SIZE * CAP_HEIGHT),
            ),
            Ink::Words(footer, small, foot),
        ];
        let height = size.y - 2.0 * MARGIN - HEADER - FOOTER;
        let side_with = |columns: usize| {
            let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
            share(width, columns).min(share(height, room.div_ceil(columns)) - CAPTION)
        };
        let best = (1..=room).max_by(|&a, &b| side_with(a).total_cmp(&side_with(b)));
        let columns = best.unwrap_or(1);
        let side = side_with(columns);
        // What is left over goes between the columns, and as much again at the sides.
        let gutter = GUTTER.max((width - side * columns as f32) / (columns + 1) as f32);
        let left = (size.x + gutter - (side + gutter) * columns as f32) / 2.0;
        let rows = room.div_ceil(columns) as f32;
        let pitch = Point::new(
            side + gutter,
            ((height + GUTTER) / rows).min(side + CAPTION + 2.0 * GUTTER),
        );
        for (nth, panel) in panels.iter().enumerate() {
            let place = Point::new((nth % columns) as f32, (nth / columns) as f32);
            let corner = Point::new(left, MARGIN + HEADER) + pitch.component_mul(&place);
            panel.draw(corner, side, &mut inks);
        }
        inks
    }
}

impl Panel<'_> {
    /// The width and height of a panel whose board has this `side`, with a gutter all round.
    pub fn outer_size(side: f32) -> Point {
        Point::new(side, side + CAPTION).add_scalar(GUTTER)
    }

    /// As [`Self::draw`], from the corner of its [`Self::outer_size`].
    pub fn draw_padded(&self, corner: Point, side: f32, inks: &mut Vec<Ink>) {
        self.draw(corner.add_scalar(GUTTER / 2.0), side, inks);
    }

    /// Draws its caption from `corner`, and its board below.
    fn draw(&self, corner: Point, side: f32, inks: &mut Vec<Ink>) {
        let Exercise {
            clues, difficulty, ..
        } = self.exercise;
        let baseline = corner + Point::y() * (CAPTION - 7.0);
        let name = if self.solution.is_some() {
            "Answer"
        } else {
            "Puzzle"
        };
        let label = format!("{name} {}", self.number);
        inks.push(Ink::Words(label, Style::bold(11.0, BLACK), baseline));
        if let Some(difficulty) = difficulty {
            let (word, style) = (capitalised(difficulty.name()), Style::regular(10.0, GREY));
            let start = baseline + Point::x() * (side - style.width(&word));
            inks.push(Ink::Words(word, style, start));
        }
        let (shape, corner) = (clues.shape(), corner + Point::y() * CAPTION);
        let step = side / shape.size() as f32;
        for (width, colour, across, down) in [
            (THIN_LINE, GREY, 1, 1),
            (THICK_LINE, BLACK, shape.box_width(), shape.box_height()),
        ] {
            let lines = |every| {
                (0..=shape.size())
                    .step_by(every)
                    .map(|nth| nth as f32 * step)
            };
            let upright = lines(across).map(|x| Area::new(corner.x + x, corner.y, 0.0, side));
            let level = lines(down).map(|y| Area::new(corner.x, corner.y + y, side, 0.0));
            inks.extend(
                upright
                    .chain(level)
                    .map(|line| Ink::Bar(line.grown(width / 2.0), colour)),
            );
        }
        for (cell, digit) in self.solution.unwrap_or(clues).filled() {
            let (size, text) = (step * DIGIT_SIZE, digit.to_string());
            let style = match clues[cell] {
                Some(_) => Style::bold(size, BLACK),
                None => Style::regular(size, GREY),
            };
            let centre = Point::new(cell.column() as f32, cell.row() as f32).add_scalar(0.5) * step;
            let start = corner + centre + Point::new(-style.width(&text), size * CAP_HEIGHT) / 2.0;
            inks.push(Ink::Words(text, style, start));
        }
    }
}
