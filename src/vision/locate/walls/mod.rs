//! Weighs the walls between cells, to learn what boxes the picture draws.

mod jigsaw;

use jigsaw::{is_highlighted_jigsaw, is_jigsaw};

use super::axis::Axis;
use super::straight::Bands;
use crate::vision::quantile;

/// Box walls stand out by at least this much: 0 is not at all, 1 is as the only walls drawn.
const CLEAR_BOXES: f32 = 0.13;
/// A wall of less ink than this, in levels times samples, is as good as none.
const FAINTEST_WALL: f32 = 4.0;

/// What the walls say of a grid's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boxes {
    Regular {
        width: usize,
        height: usize,
    },
    /// Heavy walls that enclose no rectangles, as in a jigsaw.
    Irregular,
    /// All walls are alike.
    Unmarked,
}

/// The walls that cross one axis: for each inner line, a measure per strip of cells.
pub(super) struct Walls {
    /// The ink that belongs to neither neighbour.
    ink: Vec<Vec<f32>>,
    /// The difference in brightness between the neighbours.
    steps: Vec<Vec<f32>>,
    axis: Axis,
}

impl Walls {
    /// `reach` is how far to each side a wall is looked for, in cells.
    pub fn measure(
        bands: &Bands,
        axis: &Axis,
        strips: &Axis,
        bend: &[Vec<f32>],
        reach: f32,
    ) -> Self {
        let (mut ink, mut steps) = (
            vec![Vec::new(); axis.size - 1],
            vec![Vec::new(); axis.size - 1],
        );
        let reach = reach * axis.pitch();
        for (strip, bend) in bend.iter().enumerate() {
            let (from, to) = strips.span(strip);
            let levels = bands.levels(from + 0.12 * (to - from), to - 0.12 * (to - from));
            for nth in 1..axis.size {
                let (before, after) = axis.wall(nth);
                let (near, far) = (before + bend[nth] - reach, after + bend[nth] + reach);
                let sides = [near, far].map(|at| levels.around(at, 0.5));
                let (darker, lighter) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
                let beyond_both = |level: f32| (darker - level).max(level - lighter).max(0.0);
                let samples =
                    (0..=(far - near) as usize).map(|step| levels.around(near + step as f32, 0.5));
                ink[nth - 1].push(samples.map(beyond_both).sum());
                steps[nth - 1].push(lighter - darker);
            }
        }
        Self {
            ink,
            steps,
            axis: *axis,
        }
    }

    /// The line and strip of each wall that is missing from a line that is otherwise drawn.
    pub fn erased(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..)
            .zip(self.ink.iter().zip(&self.steps))
            .flat_map(|(line, (ink, steps))| {
                let usual = quantile(ink.iter().copied(), 0.5);
                let is_erased = move |&strip: &usize| {
                    usual > 4.0 * FAINTEST_WALL && ink[strip] + steps[strip] < 0.25 * usual
                };
                (0..ink.len())
                    .filter(is_erased)
                    .map(move |strip| (line, strip))
            })
    }

    /// From -1 to 1: how much the walls after every `cells_per_box` cells stand out from the rest.
    fn boxes_of(&self, cells_per_box: usize) -> f32 {
        let contrast = |measures: &[Vec<f32>], share: f32| {
            let lines = |between_boxes: bool| {
                let numbered = (1..).zip(measures);
                let chosen = numbered.filter(move |(nth, _): &(usize, _)| {
                    nth.is_multiple_of(cells_per_box) == between_boxes
                });
                chosen.map(move |(_, strips)| quantile(strips.iter().copied(), share))
            };
            let (outer, inner) = (
                lines(true).fold(f32::MAX, f32::min),
                quantile(lines(false), 0.6),
            );
            (outer - inner) / (outer + inner + FAINTEST_WALL)
        };
        let gap = if self.axis.spacing.cells_per_box == cells_per_box {
            self.axis.spacing.gap
        } else {
            0.0
        };
        let shading = contrast(&self.steps, 0.3);
        let clearest_other = shading.max(if gap > 0.15 { gap.min(1.0) } else { 0.0 });
        let ink = contrast(&self.ink, 0.5);
        if clearest_other > 2.0 * CLEAR_BOXES {
            ink.max(clearest_other)
        } else {
            ink
        }
    }
}

impl Boxes {
    /// The boxes, and from -1 to 1 the evidence for regular ones.
    pub(super) fn from_walls(walls: &[Walls; 2]) -> (Self, f32) {
        let size = walls[0].axis.size;
        let (width, evidence) = (2..size)
            .filter(|&width| size.is_multiple_of(width))
            .map(|width| {
                (
                    width,
                    walls[0]
                        .boxes_of(width)
                        .min(walls[1].boxes_of(size / width)),
                )
            })
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((size, 0.0));
        let boxes = if is_jigsaw(walls) || evidence < CLEAR_BOXES && is_highlighted_jigsaw(walls) {
            Self::Irregular
        } else if evidence >= CLEAR_BOXES {
            Self::Regular {
                width,
                height: size / width,
            }
        } else {
            Self::Unmarked
        };
        (boxes, (2.0 * evidence).clamp(-1.0, 1.0))
    }
}
