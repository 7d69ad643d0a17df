//! Finds the marks in a cell, and from all cells together how large the board's digits are.
//!
//! One game's digits are as small as another's pencil marks, so no fixed size can tell them apart.

use image::RgbImage;

use super::location::{Frame, Point};
use super::margins::Margins;
use super::sample::{Colour, median, median_colour, quantile, sample};

/// A cell is searched at this many samples down, and in proportion across.
const ROWS: usize = 32;
/// Samples this close to the cell's edge belong to its lines.
const RIM: usize = 1;
/// Samples this close to the edge say nothing about the background or the ink.
const BORDER: usize = 5;
/// A difference from the background, in levels, below which a cell holds only noise.
pub(super) const FAINTEST_INK: f32 = 9.0;
/// The share of a cell's strongest ink from which a sample counts as ink.
const INK_SHARE: f32 = 0.4;
/// A mark lower than this share of its cell is no digit.
const SMALLEST_DIGIT: f32 = 0.14;

/// A connected mark. Its lengths are shares of the cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    /// From the cell's centre.
    pub centre: Point,
    pub height: f32,
    /// Width over height, in the picture.
    pub aspect: f32,
    /// How far its cell's ink is from the background, in levels.
    pub contrast: f32,
}

impl Glyph {
    fn is_as_high_as(&self, other: &Self) -> bool {
        (self.height - other.height).abs() < 0.07 * self.height + 1.0 / ROWS as f32
    }

    /// Whether it is a digit of the same font, to judge by size. A bar between boxes is too thin.
    pub fn could_replace(&self, digit: &Self) -> bool {
        self.is_as_high_as(digit) && self.aspect > 0.5 * digit.aspect
    }

    fn stands_where(&self, other: &Self) -> bool {
        (self.centre - other.centre).amax() < 0.12
    }

    /// Whether they could be two digits of one font, each in its own cell.
    fn resembles(&self, other: &Self) -> bool {
        self.stands_where(other) && self.is_as_high_as(other)
    }

    /// Whether `other` is of this size but in another part of its cell, as pencil marks are.
    fn is_echoed_by(&self, other: &Self) -> bool {
        (self.centre - other.centre).amax() > 0.2 && self.is_as_high_as(other)
    }
}

/// What a first look at a cell shows.
pub(super) struct Survey {
    pub ground: Colour,
    pub glyphs: Vec<Glyph>,
    pub margins: Margins,
}

pub(super) fn survey(picture: &RgbImage, frame: &Frame) -> Survey {
    let width = ((ROWS as f32 * frame.aspect()) as usize).clamp(ROWS, 3 * ROWS);
    let colours = sample(picture, frame, width, ROWS);
    let inner = |step| {
        (BORDER..ROWS - BORDER)
            .step_by(step)
            .flat_map(move |y| (y * width + BORDER..(y + 1) * width - BORDER).step_by(step))
    };
    let ground = median_colour(inner(2).map(|at| colours[at]));
    let ink: Vec<_> = colours
        .iter()
        .map(|colour| (colour - ground).amax())
        .collect();
    let contrast = quantile(inner(1).map(|at| ink[at]), 0.993);
    let mut glyphs = Vec::new();
    if contrast >= FAINTEST_INK {
        let mut mask = Mask {
            inked: ink.iter().map(|&ink| ink > INK_SHARE * contrast).collect(),
            width,
        };
        mask.erase_lines();
        for start in 0..mask.inked.len() {
            if mask.inked[start] {
                let mark = mask.take_mark(start);
                glyphs.extend(digit_like(
                    mark.bounds(&ink, width, contrast),
                    frame.aspect(),
                    contrast,
                ));
            }
        }
    }
    Survey {
        ground,
        glyphs,
        margins: Margins::measure(&ink, width),
    }
}

/// The glyph that is most like the board's digits: large, near the centre, and often repeated.
pub(super) fn typical_digit(cells: &[Survey]) -> Option<Glyph> {
    /// More repeats than a puzzle has clues speak no more for digits than for pencil marks.
    const ENOUGH: usize = 20;
    const FEWEST: usize = 3;
    let alike = |model: Glyph| {
        let glyphs = cells.iter().map(|cell| &cell.glyphs);
        glyphs.filter_map(move |glyphs| glyphs.iter().find(|glyph| model.resembles(glyph)))
    };
    let merit = |model: Glyph| {
        let repeats = alike(model).count();
        let echoes = all_glyphs(cells)
            .filter(|glyph| model.is_echoed_by(glyph))
            .count();
        let alone = repeats as f32 / (repeats + echoes) as f32;
        let centring = if model.centre.amax() < 0.13 { 1.0 } else { 0.4 };
        (repeats >= FEWEST).then(|| {
            (
                model,
                (repeats.min(ENOUGH) - 2) as f32 * model.height.powf(2.5) * centring * alone,
            )
        })
    };
    let tallest = cells.iter().filter_map(|cell| {
        cell.glyphs
            .iter()
            .max_by(|a, b| a.height.total_cmp(&b.height))
    });
    let (model, _) = tallest
        .copied()
        .filter_map(merit)
        .max_by(|a, b| a.1.total_cmp(&b.1))?;
    let middle = |measure: fn(&Glyph) -> f32| median(alike(model).map(measure));
    Some(Glyph {
        centre: Point::new(
            middle(|glyph| glyph.centre.x),
            middle(|glyph| glyph.centre.y),
        ),
        height: alike(model).map(|glyph| glyph.height).sum::<f32>() / alike(model).count() as f32,
        aspect: middle(|glyph| glyph.aspect),
        contrast: quantile(alike(model).map(|glyph| glyph.contrast), 0.75),
    })
}

/// How high the board's pencil marks are, if it has enough that stand clear of the digits' place.
pub(super) fn pencil_height(cells: &[Survey], digit: &Glyph) -> Option<f32> {
    const FEWEST: usize = 4;
    let is_pencilled = |glyph: &&Glyph| {
        (glyph.centre - digit.centre).amax() > 0.2 && glyph.height < 0.85 * digit.height
    };
    let heights: Vec<_> = all_glyphs(cells)
        .filter(is_pencilled)
        .map(|glyph| glyph.height)
        .collect();
    (heights.len() >= FEWEST).then(|| median(heights))
}

fn all_glyphs(cells: &[Survey]) -> impl Iterator<Item = &Glyph> {
    cells.iter().flat_map(|cell| &cell.glyphs)
}

/// Which samples of a cell are ink, by rows.
struct Mask {
    inked: Vec<bool>,
    width: usize,
}

impl Mask {
    /// Clears the rim, and any line that runs along the cell's border, so that digits come free.
    fn erase_lines(&mut self) {
        let (width, mut erased) = (self.width, Vec::new());
        for depth in 0..BORDER {
            let rows = [depth, ROWS - 1 - depth].map(|y| (y * width..(y + 1) * width).step_by(1));
            let columns = [depth, width - 1 - depth].map(|x| (x..self.inked.len()).step_by(width));
            for line in rows.into_iter().chain(columns) {
                if depth < RIM
                    || line.clone().filter(|&at| self.inked[at]).count() > line.len() * 3 / 4
                {
                    erased.push(line);
                }
            }
        }
        for at in erased.into_iter().flatten() {
            self.inked[at] = false;
        }
    }

    /// Clears the mark that holds `start`.
    fn take_mark(&mut self, start: usize) -> Mark {
        let width = self.width;
        let mut mark = Mark {
            left: width,
            right: 0,
            top: start / width,
            bottom: 0,
        };
        let mut pending = vec![start];
        self.inked[start] = false;
        while let Some(at) = pending.pop() {
            let (x, y) = (at % width, at / width);
            (mark.left, mark.right, mark.bottom) =
                (mark.left.min(x), mark.right.max(x), mark.bottom.max(y));
            // The rim is clear, so every mark has neighbours all round.
            for next in [at - width, at, at + width]
                .into_iter()
                .flat_map(|middle| middle - 1..middle + 2)
            {
                if std::mem::take(&mut self.inked[next]) {
                    pending.push(next);
                }
            }
        }
        mark
    }
}

/// The first and last columns and rows of a connected mark.
struct Mark {
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

impl Mark {
    /// Its near and far corners as shares of the cell. Small digits differ from pencil marks by a
    /// sample or two, so the rows at each end count by how much ink they have.
    fn bounds(&self, ink: &[f32], width: usize, contrast: f32) -> (Point, Point) {
        let covered = |y: usize| {
            let row = ink[y * width..][self.left..=self.right].iter().copied();
            (row.fold(0.0, f32::max) / contrast).min(1.0)
        };
        let end = |inner, outer| covered(inner) + covered(outer).min(INK_SHARE);
        let top = (self.top + 1) as f32 - end(self.top, self.top - 1);
        let bottom = self.bottom as f32 + end(self.bottom, self.bottom + 1);
        let share = |x: usize, y: f32| Point::new(x as f32 / width as f32, y / ROWS as f32);
        (share(self.left, top), share(self.right + 1, bottom))
    }
}

/// Passes over specks, runs of pencil marks, scraps of line, and rings or discs around a digit.
fn digit_like((near, far): (Point, Point), cell_aspect: f32, contrast: f32) -> Option<Glyph> {
    let (size, centre) = (far - near, ((near + far) / 2.0).add_scalar(-0.5));
    let aspect = size.x * cell_aspect / size.y;
    // In a stretched picture the digits are as wide as their cells make them.
    let is_narrow = aspect < cell_aspect.max(1.0) * if size.y > 0.72 { 0.88 } else { 1.2 };
    let is_clear_of_walls = centre.x.abs() < 0.5 - 0.25 * size.y / cell_aspect;
    let fits = (SMALLEST_DIGIT..0.92).contains(&size.y) && is_narrow && is_clear_of_walls;
    fits.then_some(Glyph {
        centre,
        height: size.y,
        aspect,
        contrast,
    })
}
