//! Turns a guess into a located grid, with a score for how much it looks like one.

use std::rc::Rc;

use super::axis::Axis;
use super::guess::Guess;
use super::small_copy::SmallCopy;
use super::straight::{Bands, flat, straighten};
use super::walls::{Boxes, Walls};
use crate::vision::{GridLocation, Point};

/// An axis that scores less has neither lines nor digits in columns.
const WEAKEST_AXIS: f32 = 0.12;
/// A grid that scores this much has lines around all its cells and none through them.
const FIRM: f32 = 0.9;
/// About the least score of a grid whose spacing is known. Tightly set digits look like clutter.
const SPACED_SCORE: f32 = 0.42;
/// What boxes in the right places add to a score, and in the wrong places take from it.
const BOX_WEIGHT: f32 = 0.25;
/// A wall's ink lies within this many cells of its line.
const WALL_REACH: f32 = 0.2;
/// Very large digits reach into that, and hide which walls are heavy. They keep clear of this.
const NARROW_WALL_REACH: f32 = 0.1;
/// Measured so narrowly, walls vary more by chance, and boxes need this much evidence.
const PLAIN_BOXES: f32 = 0.7;
/// Bent paper moves a line up to this many samples from where a flat page would have it.
const FURTHEST_BEND: i32 = 5;

/// A grid of cells. Whether it holds a sudoku is for its reading to show.
#[derive(Clone)]
pub(crate) struct Grid {
    pub location: GridLocation,
    pub boxes: Boxes,
    /// Above 1 for a sharp grid with boxes; about 0.3 for digits in rows without any line.
    pub score: f32,
    /// Whether it is tilted or grainy, and so may be bent or lie any way up.
    pub is_photographed: bool,
    /// The middle of each wall that something lying over the grid has hidden.
    pub erased_walls: Vec<Point>,
    /// What it was found in.
    copy: Rc<SmallCopy>,
}

impl Grid {
    /// The same grid, for a picture that must be turned a quarter turn anticlockwise to be read.
    pub fn turned(&self) -> Self {
        let boxes = match self.boxes {
            Boxes::Regular { width, height } => Boxes::Regular {
                width: height,
                height: width,
            },
            Boxes::Irregular | Boxes::Unmarked => self.boxes,
        };
        Self {
            location: self.location.turned(),
            boxes,
            ..self.clone()
        }
    }

    /// The grid at `location`, a cell or so from this one, with the walls that are drawn there.
    pub fn moved_to(&self, location: GridLocation) -> Self {
        let corners = location.outline().map(|corner| corner / self.copy.shrink);
        let fitted = Guess::with_corners(corners, location.size())
            .and_then(|guess| fit(&self.copy, &guess))
            .filter(|fitted| fitted.location.matches(&location, 0.25));
        let unmarked = || Self {
            boxes: Boxes::Unmarked,
            erased_walls: Vec::new(),
            ..self.clone()
        };
        Self {
            location,
            is_photographed: self.is_photographed,
            ..fitted.unwrap_or_else(unmarked)
        }
    }

    /// Whether its lines and boxes alone show that it is whole and in the right place.
    pub fn is_firm(&self) -> bool {
        self.score >= FIRM && self.boxes != Boxes::Unmarked
    }

    pub fn has_boxes(&self) -> bool {
        matches!(self.boxes, Boxes::Regular { .. })
    }

    /// Whether reading `other` would show nothing that reading this one has not.
    pub fn repeats(&self, other: &Self) -> bool {
        self.boxes == other.boxes && self.location.matches(&other.location, 0.05)
    }
}

pub(super) fn fit(copy: &Rc<SmallCopy>, guess: &Guess) -> Option<Grid> {
    let size = guess.size;
    let bands = straighten(copy, guess);
    let fit_axis = |axis: usize| {
        let known = guess.spacing.map(|spacing| spacing[axis]);
        Some(Axis::fit(&bands[axis], size, known))
            .filter(|&(_, score)| score >= WEAKEST_AXIS || known.is_some())
    };
    let ((columns, column_score), (rows, row_score)) = (fit_axis(0)?, fit_axis(1)?);
    let axes = [columns, rows];
    let is_photographed =
        guess.spacing.is_none() && (!guess.plane.is_upright() || bands[0].is_grainy);
    let bends = [0, 1].map(|axis| {
        if is_photographed {
            bend(&bands[axis], &axes[axis], &axes[1 - axis])
        } else {
            vec![vec![0.0; size + 1]; size]
        }
    });
    let measure_walls = |reach| {
        [0, 1].map(|axis| {
            Walls::measure(
                &bands[axis],
                &axes[axis],
                &axes[1 - axis],
                &bends[axis],
                reach,
            )
        })
    };
    let walls = measure_walls(WALL_REACH);
    let (mut boxes, box_evidence) = Boxes::from_walls(&walls);
    if boxes == Boxes::Unmarked || walls.iter().flat_map(Walls::erased).next().is_some() {
        boxes = match (boxes, Boxes::from_walls(&measure_walls(NARROW_WALL_REACH))) {
            (_, (Boxes::Irregular, _)) => Boxes::Irregular,
            (Boxes::Unmarked, (narrow, PLAIN_BOXES..)) => narrow,
            _ => boxes,
        };
    }
    let cells = (0..size * size).map(|index| {
        let place = [index % size, index / size];
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
            let (nth, bend) = (place[axis], &bends[axis][place[1 - axis]]);
            let (from, to) = axes[axis].span(nth);
            (from + bend[nth], to + bend[nth + 1])
        });
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| guess.plane.at(flat(Point::new(x, y))) * copy.shrink)
    });
    let erased_walls = (0..2).flat_map(|axis| {
        walls[axis].erased().map(move |(line, strip)| {
            let (mut middle, (from, to)) = (Point::zeros(), axes[1 - axis].span(strip));
            (middle[axis], middle[1 - axis]) = (axes[axis].wall(line).1, (from + to) / 2.0);
            guess.plane.at(flat(middle)) * copy.shrink
        })
    });
    let score = (column_score + row_score) / 2.0 + BOX_WEIGHT * box_evidence;
    Some(Grid {
        location: GridLocation::new(size, cells.collect()),
        boxes,
        is_photographed,
        erased_walls: erased_walls.collect(),
        copy: Rc::clone(copy),
        score: if guess.spacing.is_some() {
            score.max(SPACED_SCORE + 0.1 * score)
        } else {
            score
        },
    })
}

/// For each strip of cells, how many samples each line that crosses it lies from its fitted place.
fn bend(bands: &Bands, axis: &Axis, strips: &Axis) -> Vec<Vec<f32>> {
    let measure_strip = |strip| {
        let (from, to) = strips.span(strip);
        let lines = bands.lines(from, to);
        let measure_line = |nth| {
            let (before, after) = axis.wall(nth);
            let offsets =
                (-2 * FURTHEST_BEND..=2 * FURTHEST_BEND).map(|halves| halves as f32 / 2.0);
            let strength = |offset: f32| {
                let at = (before + after) / 2.0 + offset;
                (lines.around(at, 1.5) + lines.around(at, 3.0)) * (1.0 - 0.05 * offset.abs())
            };
            let found = offsets
                .map(|offset| (offset, strength(offset)))
                .max_by(|a, b| a.1.total_cmp(&b.1));
            found.unwrap_or_default()
        };
        (0..=axis.size).map(measure_line).collect()
    };
    let measured: Vec<Vec<(f32, f32)>> = (0..strips.size).map(measure_strip).collect();
    // Paper bends smoothly, so a line that is faint here follows its neighbours.
    let smoothed = |strip: usize, line: usize| {
        let (mut total, mut weights) = (0.0, 0.05);
        for (near_strip, lines) in measured
            .iter()
            .enumerate()
            .take(strip + 2)
            .skip(strip.saturating_sub(1))
        {
            for (near_line, &(offset, strength)) in lines
                .iter()
                .enumerate()
                .take(line + 2)
                .skip(line.saturating_sub(1))
            {
                let weight = strength
                    / (1 + 2 * near_strip.abs_diff(strip) + 2 * near_line.abs_diff(line)) as f32;
                total += offset * weight;
                weights += weight;
            }
        }
        total / weights
    };
    (0..strips.size)
        .map(|strip| (0..=axis.size).map(|line| smoothed(strip, line)).collect())
        .collect()
}
