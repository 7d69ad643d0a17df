//! Fits evenly spaced cells, with gaps between the boxes, along one axis of a straightened board.

use super::straight::{Bands, MARGIN, PER_CELL, Profile};

/// Each end of the board is looked for this many samples from its guess.
const END_OFFSETS: [f32; 7] = [0.0, -3.0, 3.0, -6.0, 6.0, 9.0, 12.0];
/// Gaps between boxes that are tried first, in cells.
const BOX_GAPS: [f32; 4] = [0.0, 0.2, 0.55, 1.0];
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
    pub cells_per_box: usize,
    /// Between boxes, as a share of a cell.
    pub gap: f32,
}

impl Axis {
    /// The best fit and its score: about 1 for sharp lines around every cell, 0 for no pattern.
    pub fn fit(bands: &Bands, size: usize) -> (Self, f32) {
        let (start, end) = (MARGIN as f32, (MARGIN + size * PER_CELL) as f32);
        let evidence = Evidence::new(&bands.lines(start, end), &bands.marks(start, end));
        let scored = |axis: Self| (axis, evidence.score(&axis));
        let better = |a: (Self, f32), b: (Self, f32)| if b.1 > a.1 { b } else { a };
        let mut best = scored(Self {
            start,
            end,
            size,
            cells_per_box: size,
            gap: 0.0,
        });
        for cells_per_box in (2..=4).filter(|&cells| size.is_multiple_of(cells)) {
            for (near, far) in END_OFFSETS
                .into_iter()
                .flat_map(|near| END_OFFSETS.map(|far| (near, far)))
            {
                let tried = BOX_GAPS.map(|gap| Self {
                    start: start + near,
                    end: end - far,
                    size,
                    cells_per_box,
                    gap,
                });
                best = tried.into_iter().map(scored).fold(best, better);
            }
        }
        for step in [1.5, 1.5, 1.0, 1.0, 0.5, 0.5] {
            let (axis, _) = best;
            let nudges = (0..27)
                .map(|nth| [nth % 3, nth / 3 % 3, nth / 9].map(|way| (way - 1) as f32 * step));
            let nudged = nudges.map(|[start, end, gap]| Self {
                start: axis.start + start,
                end: axis.end + end,
                gap: (axis.gap + gap / PER_CELL as f32).max(0.0),
                ..axis
            });
            best = nudged.map(scored).fold(best, better);
        }
        best
    }

    pub fn pitch(&self) -> f32 {
        let gaps = (self.size / self.cells_per_box - 1) as f32;
        (self.end - self.start) / (self.size as f32 + gaps * self.gap)
    }

    /// Where the `nth` cell begins and ends.
    pub fn span(&self, nth: usize) -> (f32, f32) {
        let pitch = self.pitch();
        let from = self.start + pitch * (nth as f32 + (nth / self.cells_per_box) as f32 * self.gap);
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
        let gap = axis.gap * pitch;
        // The border counts for less, because its thickness varies and it may be missing.
        let [first, last] = [axis.start, axis.end].map(|at| self.at(at));
        let mut lines = (first.line + last.line) / 4.0;
        let mut at_walls = (first.marks_at_wall + last.marks_at_wall) / 2.0;
        let mut at_centres = 0.0;
        let mut from = axis.start;
        for boxes_left in (0..axis.size / axis.cells_per_box).rev() {
            for cells_left in (0..axis.cells_per_box).rev() {
                let centre = self.at(from + pitch / 2.0);
                lines -= CLUTTER_WEIGHT * centre.clutter;
                at_centres += centre.marks_at_centre;
                from += pitch;
                if cells_left > 0 {
                    lines += self.at(from).line;
                    at_walls += self.at(from).marks_at_wall;
                } else if boxes_left > 0 {
                    let [near, middle, far] =
                        [0.0, 0.5, 1.0].map(|share| self.at(from + share * gap));
                    lines += middle.line.max((near.line + far.line) / 2.0);
                    at_walls += middle
                        .marks_at_wall
                        .max((near.marks_at_wall + far.marks_at_wall) / 2.0);
                    from += gap;
                }
            }
        }
        let centring = (at_centres - at_walls) / (at_centres + at_walls + 0.02 * axis.size as f32);
        lines / axis.size as f32 + MARK_WEIGHT * centring - 0.02 * axis.gap
    }
}
