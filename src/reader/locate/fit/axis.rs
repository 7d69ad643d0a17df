//! Fits evenly spaced cells, with gaps between the boxes, along one axis of a straightened board.

use super::bands::{Bands, MARGIN, PER_CELL, Profile};
use crate::reader::locate::proposal::Spacing;

/// Each end of the board is looked for this many samples from its guess.
const END_OFFSETS: [f32; 7] = [0.0, -3.0, 3.0, -6.0, 6.0, 9.0, 12.0];
/// Gaps between boxes that are tried first, in cells.
const BOX_GAPS: [f32; 4] = [0.0, 0.2, 0.55, 1.0];
/// Only boards without cell lines, as in a terminal, have wider gaps than this.
const WIDEST_LINED_GAP: f32 = 0.5;
/// What digits that keep to the middle of their cells count for, against a full set of lines.
const MARK_WEIGHT: f32 = 0.35;

/// What a line through the middle of a cell costs, against one at its wall.
const CLUTTER_WEIGHT: f32 = 1.5;

/// Places are in samples.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub start: f32,
    pub end: f32,
    pub size: usize,
    pub spacing: Spacing,
}

impl Axis {
    /// The best fit and its score: about 1 for sharp lines around every cell, 0 for no pattern.
    /// With a `known` spacing the guess is only scored.
    pub fn fit(bands: &Bands, size: usize, known: Option<Spacing>) -> (Self, f32) {
        let (start, end) = (MARGIN as f32, (MARGIN + size * PER_CELL) as f32);
        let evidence = Evidence::new(&bands.lines(start, end), &bands.marks(start, end));
        let scored = |start, end, cells_per_box, gap| {
            let axis = Self {
                start,
                end,
                size,
                spacing: Spacing { cells_per_box, gap },
            };
            (axis, evidence.score(&axis))
        };
        if let Some(Spacing { cells_per_box, gap }) = known {
            return scored(start, end, cells_per_box, gap);
        }
        let better = |a: (Self, f32), b: (Self, f32)| if b.1 > a.1 { b } else { a };
        let refine = |best: (Self, f32), step: f32| {
            let Self {
                start,
                end,
                spacing,
                ..
            } = best.0;
            let nudges = (0..27)
                .map(|nth| [nth % 3, nth / 3 % 3, nth / 9].map(|way| (way - 1) as f32 * step));
            let nudged = nudges.map(|[near, far, gap]| {
                scored(
                    start + near,
                    end + far,
                    spacing.cells_per_box,
                    (spacing.gap + gap / PER_CELL as f32).max(0.0),
                )
            });
            nudged.fold(best, better)
        };
        let box_sizes = (2..=5).filter(|&cells| cells < size && size.is_multiple_of(cells));
        let fits = box_sizes
            .flat_map(|cells| BOX_GAPS.map(|gap| (cells, gap)))
            .filter_map(|(cells, gap)| {
                let ends = END_OFFSETS
                    .into_iter()
                    .flat_map(|near| END_OFFSETS.map(|far| (start + near, end - far)));
                let rough = ends
                    .map(|(start, end)| scored(start, end, cells, gap))
                    .reduce(better)?;
                Some(refine(rough, 1.5))
            });
        let rough = fits.fold(scored(start, end, size, 0.0), better);
        [1.0, 1.0, 0.5, 0.5].into_iter().fold(rough, refine)
    }

    pub fn pitch(&self) -> f32 {
        (self.end - self.start) / (self.spacing.offset(self.size - 1) + 1.0)
    }

    /// Where the `nth` cell begins and ends.
    pub fn span(&self, nth: usize) -> (f32, f32) {
        let pitch = self.pitch();
        let from = self.start + pitch * self.spacing.offset(nth);
        (from, from + pitch)
    }

    /// Where the wall before the `nth` cell begins and ends. It has no width except at a gap.
    pub fn wall(&self, nth: usize) -> (f32, f32) {
        let after = if nth < self.size {
            self.span(nth).0
        } else {
            self.end
        };
        (
            nth.checked_sub(1)
                .map_or(after, |before| self.span(before).1),
            after,
        )
    }
}

/// What each place would count for as a wall or as a cell's centre, worked out once.
struct Evidence(Vec<Place>);

#[derive(Clone, Copy, Default)]
struct Place {
    line: f32,
    /// Lines within a cell that is centred here.
    clutter: f32,
    marks_at_centre: f32,
    marks_at_wall: f32,
}

impl Evidence {
    const PLACES_PER_SAMPLE: f32 = 2.0;

    fn new(lines: &Profile, marks: &Profile) -> Self {
        let cell = PER_CELL as f32;
        let places = (0..lines.len() * Self::PLACES_PER_SAMPLE as usize).map(|nth| {
            let at = (nth as f32 + 0.5) / Self::PLACES_PER_SAMPLE;
            Place {
                // The narrow window finds a thin line exactly; the wide one takes in both edges of a gap.
                line: 0.5 * lines.around(at, 0.06 * cell) + 0.7 * lines.around(at, 0.14 * cell),
                clutter: lines.around(at, 0.25 * cell),
                marks_at_centre: marks.around(at, 0.2 * cell),
                marks_at_wall: marks.around(at, 0.12 * cell),
            }
        });
        Self(places.collect())
    }

    fn at(&self, sample: f32) -> Place {
        self.0
            .get((sample * Self::PLACES_PER_SAMPLE) as i32 as usize)
            .copied()
            .unwrap_or_default()
    }

    fn score(&self, axis: &Axis) -> f32 {
        let pitch = axis.pitch();
        let gap = axis.spacing.gap * pitch;
        // The border counts for less, because its thickness varies and it may be missing.
        let (first, last) = (self.at(axis.start), self.at(axis.end));
        let (before, after) = (
            self.at(axis.start - gap / 2.0),
            self.at(axis.end + gap / 2.0),
        );
        let mut lines = (first.line + last.line).max(before.line + after.line) / 4.0;
        let mut at_walls = (first.marks_at_wall + last.marks_at_wall) / 2.0;
        let mut at_centres = 0.0;
        let mut from = axis.start;
        for boxes_left in (0..axis.size / axis.spacing.cells_per_box).rev() {
            for cells_left in (0..axis.spacing.cells_per_box).rev() {
                let centre = self.at(from + pitch / 2.0);
                lines -= CLUTTER_WEIGHT * centre.clutter;
                at_centres += centre.marks_at_centre;
                from += pitch;
                if cells_left > 0 {
                    lines += self.at(from).line;
                    at_walls += self.at(from).marks_at_wall;
                } else if boxes_left > 0 {
                    let (near, middle, far) = (
                        self.at(from),
                        self.at(from + gap / 2.0),
                        self.at(from + gap),
                    );
                    // A gap as wide as a cell, with lines at its sides, is a cell.
                    let sides = (near.line + far.line) / 2.0;
                    lines += if axis.spacing.gap < WIDEST_LINED_GAP {
                        middle.line.max(sides)
                    } else {
                        middle.line - sides
                    };
                    at_walls += middle
                        .marks_at_wall
                        .max((near.marks_at_wall + far.marks_at_wall) / 2.0);
                    from += gap;
                }
            }
        }
        let centring = (at_centres - at_walls) / (at_centres + at_walls + 0.02 * axis.size as f32);
        lines / axis.size as f32 + MARK_WEIGHT * centring - 0.02 * axis.spacing.gap
    }
}
