//! Follows the grid lines of a photo where bent paper moves them off the fitted straight lines.

use super::axis::Axis;
use super::edge_map::EdgeMap;
use super::profile::Profile;

/// The furthest that a line may lie from its fitted position, in samples.
const MAX_DISPLACEMENT: i32 = 5;

/// The displacement of each grid line along one axis, in samples: `[strips, lines]`. A strip is a
/// row of cells for the vertical lines, and a column of cells for the horizontal ones.
pub(super) type Displacements = Vec<Vec<f32>>;

/// Where one line was found in one strip.
#[derive(Clone, Copy, Default)]
struct LinePeak {
    displacement: f32,
    strength: f32,
}

/// Measures the lines of `axis` in each cell of `cross_axis`.
pub(super) fn measure_displacements(
    edges: &EdgeMap,
    axis: &Axis,
    cross_axis: &Axis,
) -> Displacements {
    let peaks: Vec<Vec<_>> = (0..cross_axis.size)
        .map(|strip| {
            let (from, to) = cross_axis.cell_span(strip);
            let profile = edges.line_profile(from, to);
            (0..=axis.size)
                .map(|line| find_peak(&profile, axis.line_position(line)))
                .collect()
        })
        .collect();
    (0..cross_axis.size)
        .map(|strip| {
            (0..=axis.size)
                .map(|line| smoothed_displacement(&peaks, strip, line))
                .collect()
        })
        .collect()
}

/// Searches around `expected` in steps of half a sample, with a slight preference for staying
/// close.
fn find_peak(profile: &Profile, expected: f32) -> LinePeak {
    (-2 * MAX_DISPLACEMENT..=2 * MAX_DISPLACEMENT)
        .map(|half_samples| {
            let displacement = half_samples as f32 / 2.0;
            let position = expected + displacement;
            let response = profile.mean_around(position, 1.5) + profile.mean_around(position, 3.0);
            LinePeak {
                displacement,
                strength: response * (1.0 - 0.05 * displacement.abs()),
            }
        })
        .max_by(|a, b| a.strength.total_cmp(&b.strength))
        .unwrap_or_default()
}

/// The mean over a 3×3 neighbourhood, weighted by strength and nearness. Paper bends smoothly, so a
/// faint line can follow its neighbours.
fn smoothed_displacement(peaks: &[Vec<LinePeak>], strip: usize, line: usize) -> f32 {
    let around = |index: usize, count: usize| index.saturating_sub(1)..count.min(index + 2);
    // The initial weight pulls the result towards 0 where no line is visible.
    let (mut sum, mut total_weight) = (0.0, 0.05);
    for other_strip in around(strip, peaks.len()) {
        for other_line in around(line, peaks[other_strip].len()) {
            let peak = peaks[other_strip][other_line];
            let distance = other_strip.abs_diff(strip) + other_line.abs_diff(line);
            let weight = peak.strength / (1 + 2 * distance) as f32;
            sum += peak.displacement * weight;
            total_weight += weight;
        }
    }
    sum / total_weight
}
