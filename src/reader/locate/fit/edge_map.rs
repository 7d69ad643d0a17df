//! Rectifies a proposed board, and separates its edges into grid lines and glyphs.

use super::profile::Profile;
use crate::geometry::Point;
use crate::reader::locate::proposal::Proposal;
use crate::reader::locate::pyramid::Pyramid;
use crate::reader::statistics::quantile;

/// The number of samples along one cell of the proposal.
pub(super) const SAMPLES_PER_CELL: usize = 20;
/// The number of samples on each side of the proposal, in which the board's true edge may lie.
pub(super) const MARGIN: usize = 15;
/// The thickness of a band, in samples.
const BAND_WIDTH: usize = 5;
/// The number of consecutive bands that an edge must cross to be a line. This is one cell, which is
/// longer than any stroke of a digit.
const MIN_LINE_BANDS: usize = SAMPLES_PER_CELL / BAND_WIDTH;
/// The gradient, in levels, that gives an edge a strength of 0.5 in an image without noise.
const HALF_STRENGTH_GRADIENT: f32 = 1.5;
/// The gradient of flat areas, in levels, that separates a photo from a screenshot.
const MAX_SCREENSHOT_NOISE: f32 = 0.2;

/// The edges of one direction in a rectified board.
///
/// To find the vertical lines, the board is cut into horizontal bands, and each band is averaged
/// into one row of samples. For the horizontal lines the directions are exchanged.
pub(super) struct EdgeMap {
    /// The number of samples along a band.
    length: usize,
    /// Whether even the flat areas vary, as in a photo.
    pub is_noisy: bool,
    /// `[bands, length]`: the strength, from 0 to 1, of the edges that belong to long lines.
    lines: Vec<f32>,
    /// `[bands, length]`: the strength of the remaining edges, which mostly belong to glyphs.
    glyphs: Vec<f32>,
}

/// Returns the edge maps for the x axis (vertical lines) and the y axis (horizontal lines).
pub(super) fn edge_maps(pyramid: &Pyramid, proposal: &Proposal) -> [EdgeMap; 2] {
    let length = proposal.size * SAMPLES_PER_CELL + 2 * MARGIN;
    let cell = proposal.cell_size();
    // Wide cells need a coarser copy, or their vertical lines would fall between the samples.
    let sampler = pyramid.sampler(cell.max().min(3.0 * cell.min()) / SAMPLES_PER_CELL as f32);
    let homography = proposal.homography.rebased(
        to_board_coordinates(Point::repeat(0.5)),
        Point::repeat(1.0 / SAMPLES_PER_CELL as f32),
    );
    let mut horizontal_bands = vec![0.0; length * length / BAND_WIDTH];
    let mut vertical_bands = horizontal_bands.clone();
    for y in 0..length {
        let band = &mut horizontal_bands[y / BAND_WIDTH * length..][..length];
        let mut from = homography.project(Point::new(0.0, y as f32));
        for (index, means) in band.as_chunks_mut::<BAND_WIDTH>().0.iter_mut().enumerate() {
            // Perspective is negligible over so few samples, so only the two ends are projected.
            let to = homography.project(Point::new(((index + 1) * BAND_WIDTH) as f32, y as f32));
            let levels = sampler.sample_line::<BAND_WIDTH>(from, to);
            for (mean, level) in means.iter_mut().zip(&levels) {
                *mean += level / BAND_WIDTH as f32;
            }
            vertical_bands[index * length + y] = levels.iter().sum::<f32>() / BAND_WIDTH as f32;
            from = to;
        }
    }
    [horizontal_bands, vertical_bands].map(|bands| EdgeMap::new(&bands, length))
}

/// Converts a position in samples to cells from the proposal's top left corner.
pub(super) fn to_board_coordinates(position: Point) -> Point {
    position.add_scalar(-(MARGIN as f32)) / SAMPLES_PER_CELL as f32
}

impl EdgeMap {
    /// `bands` are grey levels, `[bands, length]`.
    fn new(bands: &[f32], length: usize) -> Self {
        let mut edges = gradients(bands, length);
        let noise = quantile(edges.iter().step_by(17).copied(), 0.35);
        // Saturate, so that a faint line counts almost as much as a strong one.
        let half_strength = HALF_STRENGTH_GRADIENT + 2.5 * noise;
        for edge in &mut edges {
            *edge = *edge * *edge / (*edge * *edge + half_strength * half_strength);
        }
        let lines = keep_long_lines(&edges, length);
        let glyphs = std::iter::zip(&edges, &lines).map(|(edge, line)| edge - line);
        Self {
            length,
            is_noisy: noise > MAX_SCREENSHOT_NOISE,
            glyphs: glyphs.collect(),
            lines,
        }
    }

    /// The profile of the lines in the bands between `from` and `to`, which are in samples.
    pub fn line_profile(&self, from: f32, to: f32) -> Profile {
        self.profile(&self.lines, from, to)
    }

    /// The profile of the glyphs in the bands between `from` and `to`, which are in samples.
    pub fn glyph_profile(&self, from: f32, to: f32) -> Profile {
        self.profile(&self.glyphs, from, to)
    }

    fn profile(&self, bands: &[f32], from: f32, to: f32) -> Profile {
        let first = (from / BAND_WIDTH as f32).round() as usize;
        let count = (((to - from) / BAND_WIDTH as f32).round() as usize).max(1);
        let mut means = vec![0.0; self.length];
        for band in bands.chunks_exact(self.length).skip(first).take(count) {
            for (mean, value) in means.iter_mut().zip(band) {
                *mean += value / count as f32;
            }
        }
        Profile::new(&means)
    }
}

/// The morphological gradient along each band: the range of every three adjacent samples.
fn gradients(bands: &[f32], length: usize) -> Vec<f32> {
    let mut gradients = vec![0.0; bands.len()];
    for (row, band) in gradients
        .chunks_exact_mut(length)
        .zip(bands.chunks_exact(length))
    {
        for (gradient, &[a, b, c]) in row[1..].iter_mut().zip(band.array_windows()) {
            *gradient = a.max(b).max(c) - a.min(b).min(c);
        }
    }
    gradients
}

/// A morphological opening across the bands. Only edges that cross [`MIN_LINE_BANDS`] survive it.
fn keep_long_lines(edges: &[f32], length: usize) -> Vec<f32> {
    let mut lines = vec![0.0_f32; edges.len()];
    for start in (0..=edges.len() - MIN_LINE_BANDS * length).step_by(length) {
        let window = start..start + MIN_LINE_BANDS * length;
        let mut eroded = vec![1.0_f32; length];
        for band in edges[window.clone()].chunks_exact(length) {
            for (min, &edge) in eroded.iter_mut().zip(band) {
                *min = min.min(edge);
            }
        }
        for band in lines[window].chunks_exact_mut(length) {
            for (line, &min) in band.iter_mut().zip(&eroded) {
                *line = line.max(min);
            }
        }
    }
    lines
}
