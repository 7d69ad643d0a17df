//! The networks give the scores that PyTorch gave, and make sense of tiny drawn pictures.

use image::{Rgb, RgbImage};

use super::roles::ROLE_INPUTS;
use super::*;
use crate::board::Digit;
use crate::geometry::Point;
use crate::reader::locate::GridLocation;
use crate::reader::sample::{ColourVector, GlyphStyle, RectifiedGrid};

/// The input of `probe` in tools/reader/networks.py.
fn probe(channels: usize, side: usize) -> Vec<f32> {
    (0..side * side * channels)
        .map(|nth| ((nth * 37 % 101) as f32 - 50.0) / 100.0)
        .collect()
}

#[test]
fn rust_and_pytorch_give_the_same_scores() {
    let networks: [(_, &[u8]); 5] = [
        (
            board::run(probe(4, 48), 3),
            include_bytes!("weights/board.probe"),
        ),
        (
            glyph::run(probe(1, 24)).1,
            include_bytes!("weights/glyph.probe"),
        ),
        (
            notes::run(probe(3, 48)),
            include_bytes!("weights/notes.probe"),
        ),
        (
            roles::run(probe(ROLE_INPUTS, 6), 6),
            include_bytes!("weights/role.probe"),
        ),
        (
            rules::run(probe(4, 144), 9),
            include_bytes!("weights/rules.probe"),
        ),
    ];
    for ((ours, theirs), outputs) in networks.into_iter().zip([30, 12, 11, 9, 5]) {
        assert_eq!(theirs.len(), 4 * outputs * ours.pixels().len());
        for (ours, &theirs) in ours
            .pixels()
            .flat_map(|scores| &scores[..outputs])
            .zip(theirs.as_chunks().0)
        {
            let theirs = f32::from_le_bytes(theirs);
            assert!(
                (ours - theirs).abs() < 1e-3 * (1.0 + theirs.abs()),
                "{ours} and {theirs}"
            );
        }
    }
}

/// Strokes from one `[x, y]` to another.
fn patch(strokes: &[[[f32; 2]; 2]]) -> Patch {
    let level = |at: usize| {
        let point = Point::new((at % Patch::SIDE) as f32, (at / Patch::SIDE) as f32);
        let distances = strokes.iter().map(|ends| {
            let [from, to] = ends.map(Point::from);
            let along = (point - from).dot(&(to - from)) / (to - from).norm_squared();
            (from.lerp(&to, along.clamp(0.0, 1.0)) - point).norm()
        });
        (1.6 - distances.fold(f32::MAX, f32::min)).clamp(0.0, 1.0)
    };
    Patch {
        samples: (0..Patch::SIDE * Patch::SIDE).map(level).collect(),
        style: GlyphStyle::default(),
    }
}

#[test]
fn a_seven_is_told_from_a_pencil_mark_and_from_one_on_its_side() {
    let seven = [[[7.5, 5.0], [15.5, 5.0]], [[15.5, 5.0], [10.0, 18.0]]];
    let small = seven.map(|ends| ends.map(|end| end.map(|at| 11.5 + (at - 11.5) * 0.4)));
    let glyphs = classify_glyphs(&[patch(&seven), patch(&small), patch(&seven).rotated_ccw()]);
    assert!(glyphs[0].digits[6] > 0.95, "{:?}", glyphs[0]);
    assert!(glyphs[1].blank > 0.9, "{:?}", glyphs[1]);
    assert!(glyphs[2].other > 0.9, "{:?}", glyphs[2]);
    assert!(classify_glyphs(&[]).is_empty());
}

const CELL: u32 = 40;

fn within(at: u32, cells: std::ops::Range<u32>) -> bool {
    (cells.start * CELL - 2..cells.end * CELL + 2).contains(&at)
}

/// A 6×6 with rings for digits and a margin of one cell. `change` gets each place and its level.
fn board(change: impl Fn(u32, u32, u8) -> u8) -> RectifiedGrid {
    let picture = RgbImage::from_fn(8 * CELL, 8 * CELL, |x, y| {
        let is_line = |at: u32, per_box: u32| {
            at.is_multiple_of(CELL) || (at + 2 + (per_box - 1) * CELL) % (per_box * CELL) < 4
        };
        let is_ring =
            (8.0..10.5).contains(&(1.4 * (x % CELL) as f32 - 28.0).hypot((y % CELL) as f32 - 20.0));
        let is_drawn =
            is_line(x, 3) || is_line(y, 2) || is_ring && (x / CELL + y / CELL).is_multiple_of(3);
        let level = if is_drawn { 30 } else { 255 };
        let is_on_board = within(x, 1..7) && within(y, 1..7);
        Rgb([if is_on_board {
            change(x, y, level)
        } else {
            255
        }; 3])
    });
    let corners = |nth: u32| {
        [(1, 1), (2, 1), (2, 2), (1, 2)]
            .map(|(x, y)| Point::new((nth % 6 + x) as f32, (nth / 6 + y) as f32) * CELL as f32)
    };
    RectifiedGrid::new(
        &picture,
        &GridLocation::new(6, (0..36).map(corners).collect()),
    )
}

#[test]
fn shaded_diagonals_are_a_rule_and_a_shaded_row_and_column_are_not() {
    let diagonals = |is_shaded: fn(u32, u32) -> bool| {
        let shade = |x, y| {
            if is_shaded(x / CELL, y / CELL) {
                220
            } else {
                255
            }
        };
        let grid = board(|x, y, level| level.min(shade(x, y)));
        detect_variants(&grid, &classify_tiles(&grid)).diagonals
    };
    assert!(diagonals(|column, row| column == row || column + row == 7) > 0.9);
    assert!(diagonals(|column, row| column == 3 || row == 3) < 0.01);
}

#[test]
fn a_survey_sees_boxes_the_margin_and_a_panel_in_the_cells_own_colour() {
    let is_under_panel = |x, y| within(x, 4..8) && within(y, 5..8);
    let tiles = classify_tiles(&board(
        |x, y, level| if is_under_panel(x, y) { 255 } else { level },
    ));
    let tile = |row: usize, column: usize| tiles[row * 8 + column];
    assert!(tile(0, 3).content.outside > 0.9);
    assert!(tile(1, 1).content.blank > 0.9);
    assert!(tile(1, 2).content.glyph > 0.9);
    assert!(tile(6, 5).content.occluded > 0.9);
    let [right, below] = tile(1, 3).borders;
    assert!(right.thick > 0.9 && below.thin > 0.9);
}

#[test]
fn blue_digits_among_black_ones_are_entries() {
    let white = ColourVector::repeat(255.0);
    let look = |(nth, mark): (usize, char)| {
        let colour = if mark == 'e' {
            ColourVector::new(30.0, 90.0, 220.0)
        } else {
            ColourVector::zeros()
        };
        let ink = GlyphStyle {
            colour,
            ground: white,
            contrast: 255.0 - colour.x,
            stroke: 3.0,
            spread: [6.0, 4.0],
        };
        let digit = Digit::new(nth as u8 % 5 + 2).filter(|_| mark != '.');
        CellAppearance {
            background: white,
            is_blank: mark == '.',
            digit: digit.zip(Some(ink)),
            handwritten: 0.0,
        }
    };
    let marks = "C.e.C..Ce..C.e.C.CC..e...C.e.CC..C.e";
    let splits = predict_roles(&marks.chars().enumerate().map(look).collect::<Vec<_>>()).splits;
    let best = splits
        .iter()
        .max_by(|a, b| a.probability.total_cmp(&b.probability))
        .unwrap();
    for (mark, &entry) in marks
        .chars()
        .zip(&best.entries)
        .filter(|(mark, _)| *mark != '.')
    {
        assert_eq!(entry > 0.5, mark == 'e');
    }
}
