//! Fits evenly spaced cells, with optional gaps between boxes, along one axis of a rectified board.
//!
//! A coarse grid search finds the two ends, the box size and the gap, and hill climbing refines
//! them.

use super::edge_map::{EdgeMap, MARGIN, SAMPLES_PER_CELL};
use super::profile::Profile;
use crate::reader::locate::proposal::Spacing;

/// The distances inwards from each end of the proposal that the grid search tries, in samples.
const END_OFFSETS: [f32; 7] = [0.0, -3.0, 3.0, -6.0, 6.0, 9.0, 12.0];
/// The gaps between boxes that the grid search tries, in cells.
const BOX_GAPS: [f32; 4] = [0.0, 0.2, 0.55, 1.0];
/// The step, in samples, that refines the best result for each spacing.
const COARSE_STEP: f32 = 1.5;
/// The steps, in samples, that then refine the best of all.
const FINE_STEPS: [f32; 4] = [1.0, 1.0, 0.5, 0.5];
/// The widest gap on a board with lines, in cells. Only text, as in a terminal, has wider ones.
const MAX_LINED_GAP: f32 = 0.5;
/// The score for glyphs that are all centred in their cells. A full set of lines scores about 1.
const CENTRING_WEIGHT: f32 = 0.35;
/// The penalty for a line through the middle of a cell, relative to the reward for one at its
/// border.
const CLUTTER_WEIGHT: f32 = 1.5;

/// The positions of a board's columns, or of its rows, in samples.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub start: f32,
    pub end: f32,
    /// The number of cells.
    pub size: usize,
    pub spacing: Spacing,
}

#[derive(Clone, Copy)]
pub(super) struct AxisFit {
    pub axis: Axis,
    /// About 1 for sharp lines around every cell, and 0 for no pattern.
    pub score: f32,
}

/// Returns the best fit of `size` cells. If the spacing is known, the proposal is only scored.
pub(super) fn fit_axis(edges: &EdgeMap, size: usize, known_spacing: Option<Spacing>) -> AxisFit {
    let (start, end) = (MARGIN as f32, (MARGIN + size * SAMPLES_PER_CELL) as f32);
    let scorer = AxisScorer::new(
        &edges.line_profile(start, end),
        &edges.glyph_profile(start, end),
    );
    let single_box = Spacing {
        cells_per_box: size,
        gap: 0.0,
    };
    let proposed = Axis {
        start,
        end,
        size,
        spacing: known_spacing.unwrap_or(single_box),
    };
    let mut best = scorer.evaluate(proposed);
    if known_spacing.is_some() {
        return best;
    }
    for cells_per_box in (2..=5).filter(|&cells| cells < size && size.is_multiple_of(cells)) {
        for gap in BOX_GAPS {
            let spacing = Spacing { cells_per_box, gap };
            let coarse = scorer.search_ends(Axis {
                spacing,
                ..proposed
            });
            best = best.or_better(scorer.refine(coarse, COARSE_STEP));
        }
    }
    FINE_STEPS
        .into_iter()
        .fold(best, |best, step| scorer.refine(best, step))
}

impl Axis {
    /// The length of one cell.
    #[inline]
    fn pitch(&self) -> f32 {
        (self.end - self.start) / self.spacing.length(self.size)
    }

    /// Where the cell at `index` begins and ends.
    pub fn cell_span(&self, index: usize) -> (f32, f32) {
        let pitch = self.pitch();
        let start = self.start + pitch * self.spacing.offset(index);
        (start, start + pitch)
    }

    /// The position of the grid line before the cell at `index`, or the middle of the gap there.
    /// An `index` of `size` gives the last line.
    pub fn line_position(&self, index: usize) -> f32 {
        let after = if index < self.size {
            self.cell_span(index).0
        } else {
            self.end
        };
        let before = if index > 0 {
            self.cell_span(index - 1).1
        } else {
            after
        };
        (before + after) / 2.0
    }
}

impl AxisFit {
    /// The fit with the higher score, or `self` in a tie.
    fn or_better(self, other: Self) -> Self {
        if other.score > self.score {
            other
        } else {
            self
        }
    }
}

/// Scores axes against a lookup table, since the search evaluates hundreds of them.
struct AxisScorer {
    responses: Vec<FilterResponses>,
}

/// The profiles around one position, averaged over windows of several widths.
#[derive(Clone, Copy, Default)]
struct FilterResponses {
    /// The strength of a line here.
    line: f32,
    /// The strength of the lines inside a cell that is centred here.
    clutter: f32,
    /// The strength of the glyphs, for a cell that is centred here and for a border here.
    glyphs_at_centre: f32,
    glyphs_at_border: f32,
}

impl AxisScorer {
    const ENTRIES_PER_SAMPLE: f32 = 2.0;

    fn new(lines: &Profile, glyphs: &Profile) -> Self {
        let cell = SAMPLES_PER_CELL as f32;
        let responses = (0..lines.len() * Self::ENTRIES_PER_SAMPLE as usize).map(|index| {
            let position = (index as f32 + 0.5) / Self::ENTRIES_PER_SAMPLE;
            FilterResponses {
                // The narrow window locates a thin line, and the wide one spans both sides of a
                // gap.
                line: 0.5 * lines.mean_around(position, 0.06 * cell)
                    + 0.7 * lines.mean_around(position, 0.14 * cell),
                clutter: lines.mean_around(position, 0.25 * cell),
                glyphs_at_centre: glyphs.mean_around(position, 0.2 * cell),
                glyphs_at_border: glyphs.mean_around(position, 0.12 * cell),
            }
        });
        Self {
            responses: responses.collect(),
        }
    }

    /// Tries every pair of [`END_OFFSETS`].
    fn search_ends(&self, axis: Axis) -> AxisFit {
        let mut best = self.evaluate(axis);
        for start_offset in END_OFFSETS {
            for end_offset in END_OFFSETS {
                best = best.or_better(self.evaluate(Axis {
                    start: axis.start + start_offset,
                    end: axis.end - end_offset,
                    ..axis
                }));
            }
        }
        best
    }

    /// One round of hill climbing: tries moving each end and the gap by `step` in either direction.
    fn refine(&self, mut best: AxisFit, step: f32) -> AxisFit {
        let axis = best.axis;
        let moves = [-step, 0.0, step];
        for gap_move in moves {
            let spacing = Spacing {
                gap: (axis.spacing.gap + gap_move / SAMPLES_PER_CELL as f32).max(0.0),
                ..axis.spacing
            };
            for end_move in moves {
                for start_move in moves {
                    best = best.or_better(self.evaluate(Axis {
                        start: axis.start + start_move,
                        end: axis.end + end_move,
                        spacing,
                        ..axis
                    }));
                }
            }
        }
        best
    }

    /// Rewards lines at the borders of cells and glyphs at their centres, and penalises the
    /// reverse.
    fn evaluate(&self, axis: Axis) -> AxisFit {
        let pitch = axis.pitch();
        let gap = axis.spacing.gap * pitch;
        // The outer border counts for less, because its thickness varies and it may be missing.
        let (first, last) = (self.at(axis.start), self.at(axis.end));
        let (before, after) = (
            self.at(axis.start - gap / 2.0),
            self.at(axis.end + gap / 2.0),
        );
        let mut lines = (first.line + last.line).max(before.line + after.line) / 4.0;
        let mut at_borders = (first.glyphs_at_border + last.glyphs_at_border) / 2.0;
        let mut at_centres = 0.0;
        let mut position = axis.start;
        for boxes_left in (0..axis.size / axis.spacing.cells_per_box).rev() {
            for cells_left in (0..axis.spacing.cells_per_box).rev() {
                let centre = self.at(position + pitch / 2.0);
                lines -= CLUTTER_WEIGHT * centre.clutter;
                at_centres += centre.glyphs_at_centre;
                position += pitch;
                let border = self.at(position);
                if cells_left > 0 {
                    lines += border.line;
                    at_borders += border.glyphs_at_border;
                } else if boxes_left > 0 {
                    let (middle, far) = (self.at(position + gap / 2.0), self.at(position + gap));
                    let side_lines = (border.line + far.line) / 2.0;
                    lines += if axis.spacing.gap < MAX_LINED_GAP {
                        middle.line.max(side_lines)
                    } else {
                        // A wide gap with a line on each side is really a cell.
                        middle.line - side_lines
                    };
                    let side_glyphs = (border.glyphs_at_border + far.glyphs_at_border) / 2.0;
                    at_borders += middle.glyphs_at_border.max(side_glyphs);
                    position += gap;
                }
            }
        }
        let size = axis.size as f32;
        let centring = (at_centres - at_borders) / (at_centres + at_borders + 0.02 * size);
        // The last term breaks ties in favour of narrow gaps.
        let score = lines / size + CENTRING_WEIGHT * centring - 0.02 * axis.spacing.gap;
        AxisFit { axis, score }
    }

    /// The responses are all zero outside the profile.
    #[inline]
    fn at(&self, position: f32) -> FilterResponses {
        let index = (position * Self::ENTRIES_PER_SAMPLE) as i32 as usize;
        self.responses.get(index).copied().unwrap_or_default()
    }
}
