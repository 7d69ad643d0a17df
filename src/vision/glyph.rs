//! Finds the marks in a cell, and from all cells together how large the board's digits are.
//!
//! One game's digits are as small as another's pencil marks, so no fixed size can tell them apart.

use image::RgbImage;

use super::location::{Frame, Point};
use super::sample::{Colour, median, median_colour, quantile, sample};

/// A cell is searched at this many samples each way.
const SIDE: usize = 32;
/// Samples this close to the cell's edge belong to its lines.
const RIM: usize = 1;
/// Samples this close to the edge say nothing about the background or the ink.
const BORDER: usize = 5;
/// Where a killer writes its sums and a diagonal passes, in samples from the edge.
const CORNER: std::ops::Range<usize> = 4..8;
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
    /// How far its cell's ink is from the background, in levels.
    pub contrast: f32,
}

impl Glyph {
    /// Whether they could be two digits of one font, each in its own cell.
    fn resembles(&self, other: &Self) -> bool {
        (self.centre - other.centre).amax() < 0.12
            && (self.height - other.height).abs() < 0.1 * self.height + 1.0 / SIDE as f32
    }
}

/// What a first look at a cell shows.
pub(super) struct Survey {
    pub ground: Colour,
    pub glyphs: Vec<Glyph>,
    /// The mean ink near each corner, in levels, clockwise from the top left.
    pub corner_ink: [f32; 4],
}

pub(super) fn survey(picture: &RgbImage, frame: &Frame) -> Survey {
    let colours = sample(picture, frame, SIDE);
    let inner = |step| {
        let span = (BORDER..SIDE - BORDER).step_by(step);
        span.clone()
            .flat_map(move |y| span.clone().map(move |x| y * SIDE + x))
    };
    let ground = median_colour(inner(2).map(|at| colours[at]));
    let ink: Vec<_> = colours
        .iter()
        .map(|colour| (colour - ground).amax())
        .collect();
    let contrast = quantile(inner(1).map(|at| ink[at]), 0.993);
    let mut glyphs = Vec::new();
    if contrast >= FAINTEST_INK {
        let mut mask: Vec<_> = ink.iter().map(|&ink| ink > INK_SHARE * contrast).collect();
        erase_lines(&mut mask);
        for start in 0..mask.len() {
            if mask[start] {
                glyphs.extend(digit_like(
                    take_mark(&mut mask, start),
                    frame.aspect(),
                    contrast,
                ));
            }
        }
    }
    let (near, far) = (CORNER, SIDE - CORNER.end..SIDE - CORNER.start);
    let corner_ink =
        [(&near, &near), (&far, &near), (&far, &far), (&near, &far)].map(|(xs, ys)| {
            let rows = ys
                .clone()
                .map(|y| ink[y * SIDE..][xs.clone()].iter().sum::<f32>());
            rows.sum::<f32>() / CORNER.len().pow(2) as f32
        });
    Survey {
        ground,
        glyphs,
        corner_ink,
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
        let repeats = alike(model).take(ENOUGH).count();
        let centring = if model.centre.amax() < 0.13 { 1.0 } else { 0.4 };
        (repeats >= FEWEST).then(|| {
            (
                model,
                (repeats - 2) as f32 * model.height.powf(2.5) * centring,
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
        contrast: quantile(alike(model).map(|glyph| glyph.contrast), 0.75),
    })
}

/// Clears the rim, and any line that runs along the cell's border, so that digits come free of them.
fn erase_lines(mask: &mut [bool]) {
    let mut erased = Vec::new();
    for depth in 0..BORDER {
        for line in [depth, SIDE - 1 - depth] {
            for (first, step) in [(line * SIDE, 1), (line, SIDE)] {
                let samples = (0..SIDE).map(move |nth| first + nth * step);
                if depth < RIM || samples.clone().filter(|&at| mask[at]).count() > SIDE * 3 / 4 {
                    erased.extend(samples);
                }
            }
        }
    }
    for at in erased {
        mask[at] = false;
    }
}

/// Clears the mark that holds `start`, and returns its near and far corners.
fn take_mark(mask: &mut [bool], start: usize) -> (Point, Point) {
    let (mut near, mut far) = (Point::repeat(f32::MAX), Point::zeros());
    let mut pending = vec![start];
    mask[start] = false;
    while let Some(at) = pending.pop() {
        let point = Point::new((at % SIDE) as f32, (at / SIDE) as f32);
        (near, far) = (near.inf(&point), far.sup(&point.add_scalar(1.0)));
        // The rim is clear, so every mark has neighbours all round.
        for next in [at - SIDE, at, at + SIDE]
            .into_iter()
            .flat_map(|middle| middle - 1..=middle + 1)
        {
            if std::mem::take(&mut mask[next]) {
                pending.push(next);
            }
        }
    }
    (near / SIDE as f32, far / SIDE as f32)
}

/// Passes over specks, runs of pencil marks, scraps of line, and rings or discs around a digit.
fn digit_like((near, far): (Point, Point), cell_aspect: f32, contrast: f32) -> Option<Glyph> {
    let (size, centre) = (far - near, ((near + far) / 2.0).add_scalar(-0.5));
    let aspect = size.x * cell_aspect / size.y;
    let widest = if size.y > 0.72 { 0.88 } else { 1.2 };
    let fits = (SMALLEST_DIGIT..0.92).contains(&size.y)
        && aspect < widest
        && centre.x.abs() < 0.5 - 0.25 * size.y / cell_aspect;
    fits.then_some(Glyph {
        centre,
        height: size.y,
        contrast,
    })
}
