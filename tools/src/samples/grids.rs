//! Training records for the board network.
//!
//! A record in `grids-N` is a rectified grid of N×N tiles. It holds 14 labels for each tile as
//! `f32`, and then the samples as `i8`. The labels are:
//!
//! | Index | Label |
//! | --- | --- |
//! | 0 | The [`ContentClass`] |
//! | 1..6 | Whether it is partly occluded, on a marked diagonal, in a window, among ornaments, caged |
//! | 6..10 | The [`BorderClass`] of its top, right, bottom and left |
//! | 10..14 | The offset and size of its digit, encoded as the network outputs them |

use snapdoku::internals::{Frame, GridLocation, RectifiedGrid, passes};

use super::glyphs::true_bounds;
use super::{MIN_OCCLUDED_FRACTION, Record, quantise};
use crate::synth::puzzle::{self, Variant};
use crate::synth::scene::Scene;
use crate::synth::{Point, Rng};

const LABELS_PER_TILE: usize = 14;
/// A label that the loss ignores.
const IGNORED: f32 = -1.0;
/// The number of quantisation steps in a sample of 1.
pub const GRID_SCALE: f32 = 48.0;
/// The largest distance between the centres of a tile and the cell that it matches, in tile widths.
const MAX_CENTRE_OFFSET: f32 = 0.3;
/// The hidden fraction of a digit's bounds from which its cell is labelled as partly occluded.
const MIN_PARTLY_OCCLUDED_FRACTION: f32 = 0.1;

enum ContentClass {
    Outside,
    Occluded,
    Blank,
    Notes,
    Glyph,
}

enum BorderClass {
    Thin,
    Thick,
    Cage,
    Hidden,
}

/// Returns a record for the board, and sometimes a second one for a misplaced grid.
pub fn records(rng: &mut Rng, scene: &Scene) -> Vec<Record> {
    let image = &scene.drawing.image;
    let mut located = Vec::new();
    if let Some(mut pass) = passes(image).next().filter(|_| rng.chance(0.6)) {
        let batches = std::iter::from_fn(|| pass.next_batch(&[]));
        located.extend(batches.flatten().take(4).map(|grid| grid.location));
    }
    let truth = jittered_location(rng, scene);
    let misplaced = match rng.below(10) {
        0 | 1 => Some(truth.shifted(rng.below(3) as isize - 1, rng.below(3) as isize - 1)),
        2..5 if located.len() > 1 => Some(rng.pick(&located[1..]).clone()),
        5 if rng.chance(0.7) => Some(wrong_location(rng, &truth)),
        _ => None,
    };
    let record = |location: &GridLocation| {
        let grid = RectifiedGrid::new(image, location);
        let labels = tile_labels(scene, location, &grid).into_flattened();
        let labels = labels.into_iter().flat_map(f32::to_le_bytes);
        let samples = quantise(grid.samples.as_flattened(), GRID_SCALE);
        Record::new(format!("grids-{}", grid.side), labels.chain(samples))
    };
    let best = located.first().unwrap_or(&truth);
    std::iter::once(best)
        .chain(&misplaced)
        .map(record)
        .collect()
}

/// The true location of the board, with the small errors that the locator makes. Like the
/// locator's, its cells are numbered from the top left of the image, even if the board is on its
/// side.
pub fn jittered_location(rng: &mut Rng, Scene { game, drawing, .. }: &Scene) -> GridLocation {
    let corners: Vec<_> = drawing.cells.iter().map(|cell| cell.corners).collect();
    let is_upright = corners[0][0].x < corners[0][2].x;
    let mut location = GridLocation::new(game.size(), corners);
    if !is_upright {
        location = location.rotated_ccw().rotated_ccw().rotated_ccw();
    }

    let board = location.frame();
    let max_error = rng.between(0.0, 0.4).powi(2);
    let shift = rng.offset(max_error) / location.size() as f32;
    let zoom = rng.offset(2.0 * max_error) / location.size() as f32;
    let jitter = |cell: Frame| {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| {
            let offset = board.offset_of(cell.at([x, y].into()));
            board.at(offset + shift + offset.component_mul(&zoom))
        })
    };
    GridLocation::new(location.size(), location.frames().map(jitter).collect())
}

/// A 6×6 or 9×9 grid whose cells may have the wrong width, height or position.
fn wrong_location(rng: &mut Rng, truth: &GridLocation) -> GridLocation {
    let size = *rng.pick(&[6, 6, 9]);
    let first_cell = truth.frames().next().expect("a grid has cells");
    let pitch = Point::from_fn(|_, _| *rng.pick(&[1.0, 1.0, 1.0, 1.5, 0.667, 0.5, 1.125, 0.889]));
    let origin =
        Point::from_fn(|_, _| rng.below(4) as f32 + *rng.pick(&[-0.5, -0.5, -0.5, -1.0, -2.5]));
    let corners = |cell: usize| {
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
            let corner = Point::new((cell % size + x) as f32, (cell / size + y) as f32);
            first_cell.at(origin + corner.component_mul(&pitch))
        })
    };
    GridLocation::new(size, (0..size * size).map(corners).collect())
}

fn tile_labels(
    scene: &Scene,
    location: &GridLocation,
    grid: &RectifiedGrid,
) -> Vec<[f32; LABELS_PER_TILE]> {
    let Scene { game, drawing, .. } = scene;
    let cell_of_tile = match_cells(scene, &location.padded());
    let labels = |tile: usize| {
        let mut labels = [IGNORED; LABELS_PER_TILE];
        labels[0] = f32::from(content_class(scene, cell_of_tile[tile]) as u8);
        let Some(cell) = cell_of_tile[tile] else {
            return labels;
        };
        let is_marked_as = |variant| game.variant == variant && game.is_in_extra_house(cell);
        let flags = [
            drawing.hidden_fraction(cell) >= MIN_PARTLY_OCCLUDED_FRACTION,
            is_marked_as(Variant::Diagonal),
            is_marked_as(Variant::Windows),
            game.variant == Variant::Ornaments,
            game.variant == Variant::Killer,
        ];
        labels[1..6].copy_from_slice(&flags.map(f32::from));
        let neighbours = puzzle::neighbours(tile, grid.side);
        for (label, neighbour) in labels[6..10].iter_mut().zip(neighbours) {
            if let Some(other) = neighbour.and_then(|neighbour| cell_of_tile[neighbour]) {
                *label = f32::from(border_class(scene, cell, other) as u8);
            }
        }
        let bounds = true_bounds(scene, cell, &grid.tiles[tile]);
        labels[10..].copy_from_slice(&[
            4.0 * bounds.offset.x,
            4.0 * bounds.offset.y,
            2.0 * (2.0 * bounds.size.x).ln(),
            2.0 * (2.0 * bounds.size.y).ln(),
        ]);
        labels
    };
    (0..cell_of_tile.len()).map(labels).collect()
}

/// For each cell of `location`, the drawn cell with about the same position and area, if any.
fn match_cells(scene: &Scene, location: &GridLocation) -> Vec<Option<usize>> {
    let drawn = scene.drawing.cells.iter();
    let drawn: Vec<_> = drawn.map(|cell| Frame::of(&cell.corners)).collect();
    let find_match = |frame: Frame| {
        drawn.iter().position(|cell| {
            frame.offset_of(cell.centre).amax() < MAX_CENTRE_OFFSET
                && (0.62..1.6).contains(&(cell.area() / frame.area()))
        })
    };
    location.frames().map(find_match).collect()
}

fn content_class(Scene { game, drawing, .. }: &Scene, cell: Option<usize>) -> ContentClass {
    match cell {
        None => ContentClass::Outside,
        Some(cell) if drawing.hidden_fraction(cell) >= MIN_OCCLUDED_FRACTION => {
            ContentClass::Occluded
        }
        Some(cell) if game.digits[cell] != 0 => ContentClass::Glyph,
        Some(cell) if drawing.cells[cell].notes.is_empty() => ContentClass::Blank,
        Some(_) => ContentClass::Notes,
    }
}

fn border_class(Scene { game, drawing, .. }: &Scene, cell: usize, other: usize) -> BorderClass {
    if drawing
        .hidden_fraction(cell)
        .min(drawing.hidden_fraction(other))
        > 0.99
    {
        BorderClass::Hidden
    } else if game.regions[cell] != game.regions[other] && drawing.shows_boxes {
        BorderClass::Thick
    } else if game.cages.get(cell) != game.cages.get(other) {
        BorderClass::Cage
    } else {
        BorderClass::Thin
    }
}
