//! A guessed board, straightened, and the evidence in it for lines and for digits.

use crate::geometry::Point;
use crate::reader::locate::proposal::Proposal;
use crate::reader::locate::pyramid::Pyramid;
use crate::reader::statistics::quantile;

/// Samples to a guessed cell.
pub(super) const PER_CELL: usize = 20;
/// Samples around the guessed board, in which its true edge may lie.
pub(super) const MARGIN: usize = 15;
/// Samples along a line that are averaged into one band.
const BAND: usize = 5;
/// An edge is a line if it runs through this many bands. No digit is as high as that.
const LINE_BANDS: usize = PER_CELL / BAND;
/// An edge of this many levels counts for half, in a picture without noise.
const FAINTEST_EDGE: f32 = 1.5;

/// The board as seen along one axis: a stack of bands, each of which crosses all the lines.
pub(super) struct Bands {
    /// Samples in each band.
    length: usize,
    /// Whether even the plain parts vary, as in a photo and not in a screenshot.
    pub is_grainy: bool,
    /// From 0 to 1: how surely a line crosses each sample.
    lines: Vec<f32>,
    /// From 0 to 1: how surely an edge that is no line does.
    marks: Vec<f32>,
}

/// The bands that cross the board's columns, and those that cross its rows.
pub(super) fn straighten(copy: &Pyramid, guess: &Proposal) -> [Bands; 2] {
    let length = guess.size * PER_CELL + 2 * MARGIN;
    let cell = guess.cell_size();
    // Wide cells need the coarser copy, or their upright lines fall between the samples.
    let sampler = copy.sampler(cell.max().min(3.0 * cell.min()) / PER_CELL as f32);
    let plane = guess.homography.rebased(
        flat(Point::repeat(0.5)),
        Point::repeat(1.0 / PER_CELL as f32),
    );
    let [mut across, mut down] = [(); 2].map(|()| vec![0.0; length * length / BAND]);
    for y in 0..length {
        let (bands, _) = across[y / BAND * length..][..length].as_chunks_mut::<BAND>();
        let mut from = plane.project(Point::new(0.0, y as f32));
        for (nth, band) in bands.iter_mut().enumerate() {
            // Perspective hardly shows within a band, so only its ends are projected.
            let to = plane.project(Point::new(((nth + 1) * BAND) as f32, y as f32));
            let levels = sampler.along::<BAND>(from, to);
            band.iter_mut()
                .zip(levels)
                .for_each(|(sum, level)| *sum += level / BAND as f32);
            down[nth * length + y] = levels.iter().sum::<f32>() / BAND as f32;
            from = to;
        }
    }
    [across, down].map(|levels| Bands::new(levels, length))
}

/// From samples to the guess's cell counts.
pub(super) fn flat(sample: Point) -> Point {
    sample.add_scalar(-(MARGIN as f32)) / PER_CELL as f32
}

impl Bands {
    fn new(levels: Vec<f32>, length: usize) -> Self {
        let mut edges = vec![0.0; levels.len()];
        for (edges, band) in edges
            .chunks_exact_mut(length)
            .zip(levels.chunks_exact(length))
        {
            for (edge, near) in edges[1..].iter_mut().zip(band.windows(3)) {
                *edge = near[0].max(near[1]).max(near[2]) - near[0].min(near[1]).min(near[2]);
            }
        }
        let grain = quantile(edges.iter().step_by(17).copied(), 0.35);
        let noise = FAINTEST_EDGE + 2.5 * grain;
        for edge in &mut edges {
            *edge = *edge * *edge / (*edge * *edge + noise * noise);
        }
        // Only what lasts through a whole run of bands survives, and then it marks all of the run.
        let mut lines = vec![0.0_f32; levels.len()];
        for first in (0..=levels.len() - LINE_BANDS * length).step_by(length) {
            let run = first..first + LINE_BANDS * length;
            let mut lasting = vec![1.0_f32; length];
            for band in edges[run.clone()].chunks_exact(length) {
                lasting
                    .iter_mut()
                    .zip(band)
                    .for_each(|(least, &edge)| *least = least.min(edge));
            }
            for band in lines[run].chunks_exact_mut(length) {
                band.iter_mut()
                    .zip(&lasting)
                    .for_each(|(line, &least)| *line = line.max(least));
            }
        }
        let marks = edges
            .iter()
            .zip(&lines)
            .map(|(edge, line)| edge - line)
            .collect();
        Self {
            length,
            is_grainy: grain > 0.2,
            lines,
            marks,
        }
    }

    /// The mean of the bands between two places along the lines, given in samples.
    pub fn lines(&self, from: f32, to: f32) -> Profile {
        self.mean(&self.lines, from, to)
    }

    pub fn marks(&self, from: f32, to: f32) -> Profile {
        self.mean(&self.marks, from, to)
    }

    fn mean(&self, values: &[f32], from: f32, to: f32) -> Profile {
        let first = (from / BAND as f32).round() as usize;
        let count = (((to - from) / BAND as f32).round() as usize).max(1);
        let mut mean = vec![0.0; self.length];
        for band in values.chunks_exact(self.length).skip(first).take(count) {
            mean.iter_mut()
                .zip(band)
                .for_each(|(mean, value)| *mean += value / count as f32);
        }
        Profile::new(&mean)
    }
}

/// Values along an axis, which can be averaged over any stretch at once.
pub(super) struct Profile {
    running_totals: Vec<f32>,
}

impl Profile {
    fn new(values: &[f32]) -> Self {
        let totals = values.iter().scan(0.0, |total, value| {
            *total += value;
            Some(*total)
        });
        Self {
            running_totals: std::iter::once(0.0).chain(totals).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.running_totals.len() - 1
    }

    /// The mean within `reach` samples of `centre`.
    pub fn around(&self, centre: f32, reach: f32) -> f32 {
        (self.total_before(centre + reach) - self.total_before(centre - reach)) / (2.0 * reach)
    }

    fn total_before(&self, at: f32) -> f32 {
        let at = at.max(0.0).min(self.running_totals.len() as f32 - 1.001);
        let whole = at as u32;
        let (before, after) = (
            self.running_totals[whole as usize],
            self.running_totals[whole as usize + 1],
        );
        before + (after - before) * (at - whole as f32)
    }
}
