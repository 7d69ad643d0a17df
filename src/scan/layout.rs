//! Scores each placement of the board within a surveyed ring, each box shape and each variant.
//!
//! Only pixels count here. A 6×6 that is a cell out of place is a proper puzzle one time in 25, so
//! the rules can vouch for nothing.

use super::Unsupported;
use crate::ocr::{RuleMarks, Tile, Wall};
use crate::vision::{Colour, median, median_colour};

/// No tile or wall is believed more than 500 to 1, so that a few wrong ones cannot outvote the rest.
const SURPRISE: f32 = 0.002;
/// A few walls between boxes look thin, as under a highlight or in a blurred picture.
const REGULAR: Strays = Strays {
    missing: 0.1,
    extra: 0.0,
};
/// A frame around a highlighted row or column adds heavy walls, and takes none away.
const FRAMED: Strays = Strays {
    missing: 0.03,
    extra: 0.2,
};
/// A jigsaw moves them.
const JIGSAW: Strays = Strays {
    missing: 0.3,
    extra: 0.2,
};
/// What the rarity of such frames costs.
const FRAMES_COST: f32 = 2.0;
/// Neighbouring walls err together, so this many count as one witness.
const WALLS_PER_WITNESS: f32 = 2.0;
/// About this share of a killer's thin walls part two cages. A few say next to nothing.
const CAGE_SHARE: f32 = 0.55;
/// Extra houses may be shaded if the first share of their rim steps in colour the same way, and are
/// if the second does.
const SHADED: (f32, f32) = (0.72, 0.9);
/// A step of fewer levels is noise.
const FAINTEST_SHADE: f32 = 3.0;

/// The shares of the walls between regular boxes that look thin, and of the others that look heavy.
#[derive(Clone, Copy)]
struct Strays {
    missing: f32,
    extra: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Boxes {
    Regular {
        width: usize,
    },
    /// All walls are alike.
    Unmarked,
    Irregular,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// Where the board lies, in cells across and down from the grid that was surveyed.
    pub shift: [isize; 2],
    /// How much better that is than the next placement: a logarithm of odds for each cell that differs.
    pub lead: f32,
    /// The share of that placement's tiles that are a board's cells.
    pub inside: f32,
    /// Each with its probability.
    pub boxes: Vec<(Boxes, f32)>,
    /// The likeliest other rule, and its probability.
    pub variant: (Unsupported, f32),
}

impl Layout {
    /// `tiles` go by rows, and include the ring.
    pub fn of(tiles: &[Tile]) -> Self {
        let shifts = [0, -1, 1]
            .into_iter()
            .flat_map(|down| [0, -1, 1].map(|across| [across, down]));
        let mut placements: Vec<_> = shifts.map(|shift| Placement::new(tiles, shift)).collect();
        placements.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let best = &placements[0];
        let boxes = best.box_probabilities();
        Self {
            shift: best.shift,
            lead: (placements[1].cost - best.cost) / (2 * best.size) as f32,
            inside: mean(best.cells().map(|(_, _, tile)| 1.0 - tile.content.outside)),
            variant: best.variant(probability_of(&boxes, Boxes::Irregular)),
            boxes,
        }
    }

    pub fn probability_of(&self, boxes: Boxes) -> f32 {
        probability_of(&self.boxes, boxes)
    }

    /// Whether anything sets regular boxes apart.
    pub fn shows_boxes(&self) -> bool {
        self.probability_of(Boxes::Unmarked) + self.probability_of(Boxes::Irregular) < 0.5
    }

    /// The same layout, for a picture that must be turned a quarter turn to be read.
    pub fn turn(&mut self, size: usize) {
        for (boxes, _) in &mut self.boxes {
            if let Boxes::Regular { width } = boxes {
                *width = size / *width;
            }
        }
    }
}

fn probability_of(all: &[(Boxes, f32)], boxes: Boxes) -> f32 {
    all.iter()
        .filter(|(kind, _)| *kind == boxes)
        .map(|(_, probability)| probability)
        .sum()
}

/// Costs are negative logarithms of probabilities.
struct Placement<'a> {
    tiles: &'a [Tile],
    size: usize,
    shift: [isize; 2],
    box_costs: Vec<(Boxes, f32)>,
    cost: f32,
}

impl<'a> Placement<'a> {
    fn new(tiles: &'a [Tile], shift: [isize; 2]) -> Self {
        let size = tiles.len().isqrt() - 2;
        let mut placement = Self {
            tiles,
            size,
            shift,
            box_costs: Vec::new(),
            cost: 0.0,
        };
        let widths = (2..size).filter(|&width| size.is_multiple_of(width));
        let irregular = widths
            .clone()
            .map(|width| placement.cost_of(width, JIGSAW))
            .fold(f32::MAX, f32::min);
        let others = [
            (Boxes::Unmarked, placement.cost_of(0, REGULAR)),
            (Boxes::Irregular, irregular),
        ];
        let regular = |width| {
            let framed = placement.cost_of(width, FRAMED) + FRAMES_COST;
            (
                Boxes::Regular { width },
                placement.cost_of(width, REGULAR).min(framed),
            )
        };
        placement.box_costs = widths.map(regular).chain(others).collect();
        // Against a grid that is all outside, which is the same for every placement.
        let cells = placement
            .cells()
            .map(|(_, _, tile)| cost(1.0 - tile.content.outside) - cost(tile.content.outside));
        placement.cost = cells.sum::<f32>() + placement.least_box_cost();
        placement
    }

    /// Each cell's row, column and tile.
    fn cells(&self) -> impl Iterator<Item = (usize, usize, &'a Tile)> + Clone {
        let [left, top] = self.shift.map(|shift| (1 + shift) as usize);
        (0..self.size * self.size).map(move |nth| {
            let (row, column) = (nth / self.size, nth % self.size);
            (
                row,
                column,
                &self.tiles[(top + row) * (self.size + 2) + left + column],
            )
        })
    }

    /// Each inner wall, with the cell before it and the cell after it.
    fn neighbours(&self) -> impl Iterator<Item = (Wall, [(usize, usize, &'a Tile); 2])> {
        let cells = self.cells();
        let across = cells
            .clone()
            .zip(cells.clone().skip(1))
            .filter(|(_, next)| next.1 > 0);
        let down = cells.clone().zip(cells.skip(self.size));
        let between = |axis: usize| {
            move |(cell, next): ((_, _, &'a Tile), _)| (cell.2.walls[axis], [cell, next])
        };
        across.map(between(0)).chain(down.map(between(1)))
    }

    /// The cost of boxes this wide, or of none for 0.
    fn cost_of(&self, width: usize, strays: Strays) -> f32 {
        let spans = [width, self.size.checked_div(width).unwrap_or(0)];
        let costs = self
            .neighbours()
            .map(|(wall, [(row, ..), (next_row, next_column, _)])| {
                let (before, span) = if row == next_row {
                    (next_column, spans[0])
                } else {
                    (next_row, spans[1])
                };
                let heavy = if before.is_multiple_of(span) {
                    1.0 - strays.missing
                } else {
                    strays.extra
                };
                cost(heavy * wall.heavy + (1.0 - heavy) * (wall.thin + wall.cage) + wall.hidden)
            });
        costs.sum()
    }

    fn least_box_cost(&self) -> f32 {
        self.box_costs
            .iter()
            .map(|&(_, cost)| cost)
            .fold(f32::MAX, f32::min)
    }

    fn box_probabilities(&self) -> Vec<(Boxes, f32)> {
        let odds = |cost: f32| ((self.least_box_cost() - cost) / WALLS_PER_WITNESS).exp();
        let total: f32 = self.box_costs.iter().map(|&(_, cost)| odds(cost)).sum();
        self.box_costs
            .iter()
            .map(|&(boxes, cost)| (boxes, odds(cost) / total))
            .collect()
    }

    fn share_of_cage_walls(&self) -> f32 {
        let walls = || self.neighbours().map(|(wall, _)| wall);
        let thin: f32 = walls().map(|wall| wall.thin + wall.cage).sum();
        walls().map(|wall| wall.cage).sum::<f32>() / thin.max(1.0)
    }

    /// The probability that the cells which are due have a shade of their own, however faint.
    fn shading(&self, is_due: &dyn Fn(usize, usize) -> bool) -> f32 {
        let steps = self.neighbours().filter_map(|(_, pair)| {
            let [first, second] = pair.map(|(row, column, _)| f32::from(is_due(row, column)));
            (first != second).then(|| (pair[0].2.ground - pair[1].2.ground) * (first - second))
        });
        let steps: Vec<_> = steps.collect();
        let usual = median_colour(steps.iter().copied());
        let is_alike = |step: &&Colour| {
            step.dot(&usual) > (usual.norm_squared() / 3.0).max(FAINTEST_SHADE * usual.norm())
        };
        let share = steps.iter().filter(is_alike).count() as f32 / steps.len().max(1) as f32;
        ((share - SHADED.0) / (SHADED.1 - SHADED.0)).clamp(0.0, 1.0)
    }

    fn variant(&self, irregular: f32) -> (Unsupported, f32) {
        // Clues on plates shade some cells of a diagonal by chance, but not most.
        let marked = |is_due: &dyn Fn(usize, usize) -> bool, mark: fn(&RuleMarks) -> f32| {
            let due = self.cells().filter(|&(row, column, _)| is_due(row, column));
            median(due.map(|(_, _, tile)| mark(&tile.rules))).max(self.shading(is_due))
        };
        let variants = [
            (Unsupported::Jigsaw, irregular),
            (
                Unsupported::Killer,
                median(self.cells().map(|(.., tile)| tile.rules.cages))
                    * self.share_of_cage_walls()
                    / CAGE_SHARE,
            ),
            (
                Unsupported::Diagonal,
                marked(
                    &|row, column| row == column || row + column + 1 == self.size,
                    |rules| rules.diagonal,
                ),
            ),
            (
                Unsupported::ExtraRegions,
                marked(&|row, column| row % 4 > 0 && column % 4 > 0, |rules| {
                    rules.window
                }),
            ),
            (
                Unsupported::ExtraMarks,
                marked(&|_, _| true, |rules| rules.ornament),
            ),
        ];
        variants.into_iter().fold(variants[0], |likeliest, next| {
            if next.1 > likeliest.1 {
                next
            } else {
                likeliest
            }
        })
    }
}

fn cost(probability: f32) -> f32 {
    -(probability + SURPRISE).ln()
}

fn mean(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().sum::<f32>() / values.count() as f32
}
