//! Scores each placement of the board within a surveyed ring, and each box shape.
//!
//! Only pixels count here. A 6×6 that is a cell out of place is a proper puzzle one time in 25, so
//! the rules can vouch for nothing.

use crate::reader::ocr::{CellBorder, TilePrediction};

/// The lead by which a placement must beat the next: 12 to 1 for each cell in which they differ.
const CLEAR_LEAD: f32 = 2.5;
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

/// The shares of the walls between regular boxes that look thin, and of the others that look heavy.
#[derive(Clone, Copy)]
struct Strays {
    missing: f32,
    extra: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Boxes {
    Regular {
        width: usize,
    },
    /// All walls are alike.
    Unmarked,
    Irregular,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// Where the board lies, in cells across and down from the grid that was surveyed.
    pub shift: [isize; 2],
    /// How much better that is than the next placement, from 0 to 1 for clearly better.
    pub lead: f32,
    /// The share of that placement's tiles that are a board's cells.
    pub inside: f32,
    /// Each with its probability.
    pub boxes: Vec<(Boxes, f32)>,
}

impl Layout {
    /// `tiles` go by rows, and include the ring.
    pub fn of(tiles: &[TilePrediction]) -> Self {
        let shifts = [0, -1, 1]
            .into_iter()
            .flat_map(|down| [0, -1, 1].map(|across| [across, down]));
        let mut placements: Vec<_> = shifts.map(|shift| Placement::new(tiles, shift)).collect();
        placements.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let best = &placements[0];
        let lead = (placements[1].cost - best.cost) / (2 * best.size) as f32;
        Self {
            shift: best.shift,
            lead: (lead / CLEAR_LEAD).min(1.0),
            inside: mean(best.cells().map(|(_, _, tile)| 1.0 - tile.content.outside)),
            boxes: best.box_probabilities(),
        }
    }

    pub fn is_placed(&self) -> bool {
        self.lead >= 1.0
    }

    pub fn probability_of(&self, boxes: Boxes) -> f32 {
        let found = self.boxes.iter().find(|(kind, _)| *kind == boxes);
        found.map_or(0.0, |&(_, probability)| probability)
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

/// Costs are negative logarithms of probabilities.
struct Placement<'a> {
    tiles: &'a [TilePrediction],
    size: usize,
    shift: [isize; 2],
    box_costs: Vec<(Boxes, f32)>,
    cost: f32,
}

impl<'a> Placement<'a> {
    fn new(tiles: &'a [TilePrediction], shift: [isize; 2]) -> Self {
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
    fn cells(&self) -> impl Iterator<Item = (usize, usize, &'a TilePrediction)> + Clone {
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

    /// The cost of boxes this wide, or of none for 0.
    fn cost_of(&self, width: usize, strays: Strays) -> f32 {
        let spans = [width, self.size.checked_div(width).unwrap_or(0)];
        let walls = self.cells().flat_map(|(row, column, tile)| {
            [
                (column + 1, spans[0], tile.borders[0]),
                (row + 1, spans[1], tile.borders[1]),
            ]
        });
        let wall_cost = |(line, span, wall): (usize, usize, CellBorder)| {
            let heavy = if line.is_multiple_of(span) {
                1.0 - strays.missing
            } else {
                strays.extra
            };
            cost(heavy * wall.thick + (1.0 - heavy) * wall.thin + wall.hidden)
        };
        walls
            .filter(|&(line, ..)| line < self.size)
            .map(wall_cost)
            .sum()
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
}

fn cost(probability: f32) -> f32 {
    -(probability + SURPRISE).ln()
}

fn mean(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().sum::<f32>() / values.count() as f32
}
