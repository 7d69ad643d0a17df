//! Finds where the board lies within a padded grid, and how its boxes are laid out.
//!
//! Only the pixels count here. A 6×6 that is read one cell out of place is still a valid puzzle one
//! time in 25, so the rules cannot confirm a position. Costs are negative log probabilities.

use crate::reader::ocr::{CellBorder, TilePrediction};

/// The cost, for each cell in which two alignments differ, by which the better one must win. It is
/// odds of 12 to 1.
const MIN_CLEAR_MARGIN: f32 = 2.5;
/// Added to every probability, so that a few wrong tiles or borders cannot outvote the rest.
const PROBABILITY_FLOOR: f32 = 0.002;
/// A few borders between boxes look thin, as they do under a highlight or in a blurred image.
const REGULAR: BorderNoise = BorderNoise {
    missing: 0.1,
    extra: 0.0,
};
/// A frame around a highlighted row or column adds thick borders, and removes none.
const HIGHLIGHTED: BorderNoise = BorderNoise {
    missing: 0.03,
    extra: 0.2,
};
/// A jigsaw both adds and removes them.
const JIGSAW: BorderNoise = BorderNoise {
    missing: 0.3,
    extra: 0.2,
};
/// The prior cost of a highlight's frame, which is rare.
const HIGHLIGHT_COST: f32 = 2.0;
/// The softmax temperature for box layouts. Errors in neighbouring borders are correlated, so the
/// summed cost overstates the evidence.
const BOX_TEMPERATURE: f32 = 2.0;

/// How often the borders differ from those of regular boxes.
#[derive(Clone, Copy)]
struct BorderNoise {
    /// The share of the borders between boxes that look thin.
    missing: f32,
    /// The share of the other borders that look thick.
    extra: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoxLayout {
    Regular {
        width: usize,
    },
    /// All borders look alike.
    Unmarked,
    Irregular,
}

/// Where the board lies within the classified grid, and how its boxes may be laid out.
#[derive(Clone, Debug)]
pub(crate) struct GridLayout {
    /// The board's offset from the grid that was classified, in cells across and down.
    pub shift: [isize; 2],
    /// How clearly that offset beats the next best, from 0 to 1.
    pub confidence: f32,
    /// The share of the tiles at that offset that look like cells of a board.
    pub inside: f32,
    /// Each box layout, with its probability.
    pub boxes: Vec<(BoxLayout, f32)>,
}

impl GridLayout {
    /// `tiles` are in row-major order, and include one tile of padding on every side.
    pub fn of(tiles: &[TilePrediction]) -> Self {
        let mut alignments: Vec<_> = [0, -1, 1]
            .into_iter()
            .flat_map(|down| [0, -1, 1].map(|across| Alignment::new(tiles, [across, down])))
            .collect();
        alignments.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let best = &alignments[0];
        let margin = (alignments[1].cost - best.cost) / (2 * best.size) as f32;
        let inside = best.cells().map(|(_, _, tile)| 1.0 - tile.content.outside);
        Self {
            shift: best.shift,
            confidence: (margin / MIN_CLEAR_MARGIN).min(1.0),
            inside: inside.sum::<f32>() / best.size.pow(2) as f32,
            boxes: best.box_probabilities(),
        }
    }

    pub fn probability_of(&self, layout: BoxLayout) -> f32 {
        let found = self.boxes.iter().find(|(other, _)| *other == layout);
        found.map_or(0.0, |&(_, probability)| probability)
    }

    pub fn has_regular_boxes(&self) -> bool {
        self.probability_of(BoxLayout::Unmarked) + self.probability_of(BoxLayout::Irregular) < 0.5
    }

    /// Swaps the width and height of the boxes, for an image that is read a quarter turn round.
    pub fn rotate(&mut self, size: usize) {
        for (layout, _) in &mut self.boxes {
            if let BoxLayout::Regular { width } = layout {
                *width = size / *width;
            }
        }
    }
}

/// One position of the board within the padded grid.
struct Alignment<'a> {
    tiles: &'a [TilePrediction],
    size: usize,
    shift: [isize; 2],
    box_costs: Vec<(BoxLayout, f32)>,
    cost: f32,
}

impl<'a> Alignment<'a> {
    fn new(tiles: &'a [TilePrediction], shift: [isize; 2]) -> Self {
        let size = tiles.len().isqrt() - 2;
        let mut alignment = Self {
            tiles,
            size,
            shift,
            box_costs: Vec::new(),
            cost: 0.0,
        };
        let widths = (2..size).filter(|&width| size.is_multiple_of(width));
        let regular = |width| {
            let highlighted = alignment.border_cost(width, HIGHLIGHTED) + HIGHLIGHT_COST;
            let cost = alignment.border_cost(width, REGULAR).min(highlighted);
            (BoxLayout::Regular { width }, cost)
        };
        let irregular = widths
            .clone()
            .map(|width| alignment.border_cost(width, JIGSAW))
            .fold(f32::MAX, f32::min);
        let others = [
            (BoxLayout::Unmarked, alignment.border_cost(0, REGULAR)),
            (BoxLayout::Irregular, irregular),
        ];
        alignment.box_costs = widths.map(regular).chain(others).collect();
        // Measured against every tile being outside the board, which is the same for all alignments.
        let cell_costs = alignment
            .cells()
            .map(|(_, _, tile)| cost(1.0 - tile.content.outside) - cost(tile.content.outside));
        alignment.cost = cell_costs.sum::<f32>() + alignment.min_box_cost();
        alignment
    }

    /// The row, the column and the tile of each cell.
    fn cells(&self) -> impl Iterator<Item = (usize, usize, &'a TilePrediction)> {
        let [left, top] = self.shift.map(|shift| (1 + shift) as usize);
        (0..self.size * self.size).map(move |index| {
            let (row, column) = (index / self.size, index % self.size);
            let tile = &self.tiles[(top + row) * (self.size + 2) + left + column];
            (row, column, tile)
        })
    }

    /// The cost of the borders if the boxes are `width` cells wide. A width of 0 means no boxes.
    fn border_cost(&self, width: usize, noise: BorderNoise) -> f32 {
        let height = self.size.checked_div(width).unwrap_or(0);
        let borders = self.cells().flat_map(|(row, column, tile)| {
            let [right, below] = tile.borders;
            [(column + 1, width, right), (row + 1, height, below)]
        });
        let cost_of = |(line, box_side, border): (usize, usize, CellBorder)| {
            let thick = if line.is_multiple_of(box_side) {
                1.0 - noise.missing
            } else {
                noise.extra
            };
            cost(thick * border.thick + (1.0 - thick) * border.thin + border.hidden)
        };
        let inner_borders = borders.filter(|&(line, ..)| line < self.size);
        inner_borders.map(cost_of).sum()
    }

    fn min_box_cost(&self) -> f32 {
        let costs = self.box_costs.iter().map(|&(_, cost)| cost);
        costs.fold(f32::MAX, f32::min)
    }

    fn box_probabilities(&self) -> Vec<(BoxLayout, f32)> {
        let odds = |cost: f32| ((self.min_box_cost() - cost) / BOX_TEMPERATURE).exp();
        let total: f32 = self.box_costs.iter().map(|&(_, cost)| odds(cost)).sum();
        self.box_costs
            .iter()
            .map(|&(layout, cost)| (layout, odds(cost) / total))
            .collect()
    }
}

fn cost(probability: f32) -> f32 {
    -(probability + PROBABILITY_FLOOR).ln()
}
