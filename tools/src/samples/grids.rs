//! Samples for the network that surveys a straightened grid.

use snapdoku::internals::{Frame, GridLocation, RectifiedGrid, passes};

use super::digits::{COVERED, place};
use super::{Record, bytes};
use crate::draw::scene::Scene;
use crate::draw::{Dice, Point, Variant, regions};

/// A label that nothing is learnt from.
const UNKNOWN: f32 = -1.0;
/// Labels of a tile: its content, whether it is partly_occluded, four rule marks, four walls, its digit's place.
const LABELS: usize = 14;
/// A tile is a cell whose centre is within this share of its own.
const ON_CELL: f32 = 0.3;
/// From this share on, a digit's place counts as partly_occluded.
const GRAZED: f32 = 0.1;

/// One or two `grids` records: each tile's labels, then the samples.
pub fn records(dice: &mut Dice, scene: &Scene) -> Vec<Record> {
    let drawing = &scene.drawing;
    let mut found = Vec::new();
    if let Some(mut pass) = passes(&drawing.image).next().filter(|_| dice.chance(0.6)) {
        let batches = std::iter::from_fn(|| pass.next_lattices(&[]));
        found.extend(batches.flatten().take(4).map(|lattice| lattice.location));
    }
    let truth = roughly_located(dice, scene);
    let mut locations = vec![found.first().cloned().unwrap_or_else(|| truth.clone())];
    match dice.below(10) {
        0 | 1 => {
            locations.push(truth.shifted(dice.below(3) as isize - 1, dice.below(3) as isize - 1))
        }
        2..5 if found.len() > 1 => locations.push(dice.pick(&found[1..]).clone()),
        5 if dice.chance(0.7) => locations.push(astray(dice, &truth)),
        _ => {}
    }
    let record = |location: &GridLocation| {
        let grid = RectifiedGrid::new(&drawing.image, location);
        let labels = labels(scene, location, &grid).into_flattened();
        let record = labels
            .into_iter()
            .flat_map(f32::to_le_bytes)
            .chain(bytes(grid.samples.as_flattened(), 48.0));
        (format!("grids-{}", grid.side), record.collect())
    };
    locations.iter().map(record).collect()
}

/// The board's own cells, from the picture's top left on.
pub fn roughly_located(dice: &mut Dice, Scene { play, drawing, .. }: &Scene) -> GridLocation {
    let corners: Vec<_> = drawing.cells.iter().map(|cell| cell.corners).collect();
    let turns = if corners[0][0].x < corners[0][2].x {
        0
    } else {
        3
    };
    let truth = GridLocation::new(play.size(), corners);
    jittered(
        dice,
        &(0..turns).fold(truth, |truth, _| truth.rotated_ccw()),
    )
}

/// A grid of either size, with cells of the wrong width, the wrong height or in the wrong place.
fn astray(dice: &mut Dice, truth: &GridLocation) -> GridLocation {
    let (size, cell) = (
        *dice.pick(&[6, 6, 9]),
        truth.frames().next().expect("a grid has cells"),
    );
    let pitch = Point::from_fn(|_, _| *dice.pick(&[1.0, 1.0, 1.0, 1.5, 0.667, 0.5, 1.125, 0.889]));
    let first =
        Point::from_fn(|_, _| dice.below(4) as f32 + *dice.pick(&[-0.5, -0.5, -0.5, -1.0, -2.5]));
    let corners = |nth: usize| {
        let corner = |(x, y)| Point::new((nth % size + x) as f32, (nth / size + y) as f32);
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|at| cell.at(first + corner(at).component_mul(&pitch)))
    };
    GridLocation::new(size, (0..size * size).map(corners).collect())
}

/// The locator is never exact.
fn jittered(dice: &mut Dice, location: &GridLocation) -> GridLocation {
    let (whole, reach) = (location.frame(), dice.between(0.0, 0.4).powi(2));
    let (shift, zoom) = (
        dice.offset(reach) / location.size() as f32,
        dice.offset(2.0 * reach) / location.size() as f32,
    );
    let moved = |frame: Frame| {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| {
            let offset = whole.offset_of(frame.at([x, y].into()));
            whole.at(offset + shift + offset.component_mul(&zoom))
        })
    };
    GridLocation::new(location.size(), location.frames().map(moved).collect())
}

fn labels(scene: &Scene, location: &GridLocation, grid: &RectifiedGrid) -> Vec<[f32; LABELS]> {
    let Scene { play, drawing, .. } = scene;
    let true_frames: Vec<_> = drawing
        .cells
        .iter()
        .map(|cell| Frame::of(&cell.corners))
        .collect();
    let cell_at = |frame: Frame| {
        let is_it = |cell: &Frame| {
            frame.offset_of(cell.centre).amax() < ON_CELL
                && (0.62..1.6).contains(&(cell.area() / frame.area()))
        };
        true_frames.iter().position(is_it)
    };
    let cells: Vec<_> = location.padded().frames().map(cell_at).collect();
    let wall = |cell: usize, other: usize| {
        let is_hidden = drawing.hidden(cell).min(drawing.hidden(other)) > 0.99;
        match () {
            () if is_hidden => 3.0,
            () if play.regions[cell] != play.regions[other] && drawing.shows_boxes => 1.0,
            () if play.cages.get(cell) != play.cages.get(other) => 2.0,
            () => 0.0,
        }
    };
    let labels = |(nth, &cell): (usize, &Option<usize>)| {
        let mut labels = [UNKNOWN; LABELS];
        labels[0] = 0.0;
        let Some(cell) = cell else {
            return labels;
        };
        let (hidden, has_digit) = (drawing.hidden(cell), play.digits[cell] != 0);
        labels[0] = match () {
            () if hidden >= COVERED => 1.0,
            () if has_digit => 4.0,
            () => 2.0 + f32::from(!drawing.cells[cell].notes.is_empty()),
        };
        let is_extra = |variant| play.variant == variant && play.is_in_extra_house(cell);
        let marks = [
            hidden >= GRAZED,
            is_extra(Variant::Diagonal),
            is_extra(Variant::Windows),
            play.variant == Variant::Ornaments,
            play.variant == Variant::Killer,
        ];
        labels[1..6].copy_from_slice(&marks.map(f32::from));
        for (side, next) in regions::neighbours(nth, grid.side).into_iter().enumerate() {
            labels[6 + side] = next
                .and_then(|next| cells[next])
                .map_or(UNKNOWN, |other| wall(cell, other));
        }
        let place = place(scene, cell, &grid.tiles[nth]);
        labels[10..].copy_from_slice(&[
            4.0 * place.offset.x,
            4.0 * place.offset.y,
            2.0 * (2.0 * place.size.x).ln(),
            2.0 * (2.0 * place.size.y).ln(),
        ]);
        labels
    };
    cells.iter().enumerate().map(labels).collect()
}
