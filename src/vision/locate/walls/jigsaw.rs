//! Recognises a jigsaw by the regions that its heavy walls enclose.

use super::{FAINTEST_WALL, Walls};
use crate::vision::locate::blob::bounds;
use crate::vision::{Point, quantile};

/// Whether the heavier walls enclose regions of the right size that are not rectangles.
/// Highlights and shading also make some walls heavy, but they enclose nothing of the kind.
pub(super) fn is_jigsaw([columns, rows]: &[Walls; 2]) -> bool {
    let size = columns.axis.size;
    // Coloured cells fall into such regions by chance more often than heavy lines do.
    [
        ([&columns.ink, &rows.ink], size.div_ceil(3)),
        ([&columns.steps, &rows.steps], size * 2 / 3),
    ]
    .into_iter()
    .any(|(measures, enough)| {
        let is_piece = |cells: &[[usize; 2]]| cells.len() == size && span(cells) > size;
        encloses(measures, enough, is_piece)
    })
}

/// A strong highlight hides how heavy its cell's walls are, so such cells are left out of the regions.
pub(super) fn is_highlighted_jigsaw(walls: &[Walls; 2]) -> bool {
    let size = walls[0].axis.size;
    let [columns, rows] = walls.each_ref().map(|walls| {
        let lines = std::iter::zip(&walls.ink, &walls.steps);
        let sums = lines.map(|(ink, steps)| ink.iter().zip(steps).map(|(a, b)| a + b).collect());
        sums.collect()
    });
    let is_piece =
        |cells: &[[usize; 2]]| (size - 1..=size).contains(&cells.len()) && span(cells) > size;
    encloses([&columns, &rows], size / 2, is_piece)
}

/// Whether the walls above some weight enclose `enough` regions that pass `is_piece`.
fn encloses(
    walls: [&Vec<Vec<f32>>; 2],
    enough: usize,
    is_piece: impl Fn(&[[usize; 2]]) -> bool,
) -> bool {
    let size = walls[0].len() + 1;
    let all = || walls.into_iter().flatten().flatten().copied();
    let (light, heavy) = (quantile(all(), 0.3), quantile(all(), 0.85));
    heavy > 1.3 * light + FAINTEST_WALL
        && [0.15, 0.3, 0.45, 0.6].into_iter().any(|share| {
            let regions = regions(walls, size, light + share * (heavy - light));
            regions.iter().filter(|cells| is_piece(cells)).count() >= enough
        })
}

/// The groups of cells, as column and row, that walls above `threshold` cut the grid into.
fn regions(walls: [&Vec<Vec<f32>>; 2], size: usize, threshold: f32) -> Vec<Vec<[usize; 2]>> {
    let mut seen = vec![vec![false; size]; size];
    let mut regions = Vec::new();
    for seed in 0..size * size {
        let (mut region, mut pending) = (Vec::new(), vec![[seed % size, seed / size]]);
        while let Some(cell) = pending.pop() {
            if std::mem::replace(&mut seen[cell[0]][cell[1]], true) {
                continue;
            }
            region.push(cell);
            for (axis, step) in [(0, -1), (0, 1), (1, -1), (1, 1)] {
                let mut next = cell;
                next[axis] = cell[axis].wrapping_add_signed(step);
                if next[axis] < size
                    && walls[axis][cell[axis].min(next[axis])][cell[1 - axis]] < threshold
                {
                    pending.push(next);
                }
            }
        }
        regions.push(region);
    }
    regions
}

/// How many cells the rectangle around these holds.
fn span(cells: &[[usize; 2]]) -> usize {
    let (near, far) = bounds(
        cells
            .iter()
            .map(|&[column, row]| Point::new(column as f32, row as f32)),
    );
    (far - near).add_scalar(1.0).product() as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::locate::axis::Axis;
    use crate::vision::locate::guess::Spacing;
    use crate::vision::locate::walls::Boxes;

    /// A letter per cell names its region. The walls of a capital are hidden by its highlight.
    fn boxes(rows: [&str; 6]) -> Boxes {
        let walls = [0, 1].map(|axis| {
            let at = |line: usize, strip: usize| {
                let place = [line, strip];
                rows[place[1 - axis]].as_bytes()[place[axis]]
            };
            let measures = |hidden: f32, light: f32, heavy: f32| {
                let wall = |line, strip| match [at(line, strip), at(line + 1, strip)] {
                    sides if sides.iter().any(u8::is_ascii_uppercase) => hidden,
                    [near, far] if near == far => light,
                    _ => heavy,
                };
                (0..5)
                    .map(|line| (0..6).map(|strip| wall(line, strip)).collect())
                    .collect()
            };
            Walls {
                ink: measures(0.0, 20.0, 120.0),
                steps: measures(120.0, 0.0, 0.0),
                axis: Axis {
                    start: 0.0,
                    end: 120.0,
                    size: 6,
                    spacing: Spacing {
                        cells_per_box: 6,
                        gap: 0.0,
                    },
                },
            }
        });
        Boxes::from_walls(&walls).0
    }

    #[test]
    fn highlights_neither_hide_a_jigsaw_nor_make_one() {
        let jigsaw = ["Aaaabb", "aacbbb", "cccddB", "cCeddd", "eeeFfD", "Eeffff"];
        assert_eq!(boxes(jigsaw), Boxes::Irregular);
        let plain = ["aaAbbb", "aaaBbb", "Cccddd", "cccddD", "eEefff", "eeefFf"];
        assert_eq!(
            boxes(plain),
            Boxes::Regular {
                width: 3,
                height: 2
            }
        );
    }
}
