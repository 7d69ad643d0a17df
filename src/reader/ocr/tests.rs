//! Checks the networks against PyTorch's outputs, and on small synthetic images.

use std::ops::Range;

use image::{Rgb, RgbImage};

use super::nn::Tensor;
use super::roles::ROLE_FEATURES;
use super::*;
use crate::board::Digit;
use crate::geometry::Point;
use crate::reader::locate::GridLocation;
use crate::reader::sample::{ColourVector, GlyphStyle, RectifiedGrid};

/// The fixed input that `probe` in tools/reader/networks.py uses.
fn probe_input(side: usize, channels: usize) -> Vec<f32> {
    (0..side * side * channels)
        .map(|index| ((index * 37 % 101) as f32 - 50.0) / 100.0)
        .collect()
}

/// Compares the first `channels` of each pixel with a `.probe` file. The rest are padding.
#[track_caller]
fn assert_matches_probe(output: &Tensor, channels: usize, probe: &[u8]) {
    assert_eq!(probe.len(), 4 * channels * output.pixels().len());
    let values = output.pixels().flat_map(|pixel| &pixel[..channels]);
    for (actual, &bytes) in values.zip(probe.as_chunks().0) {
        let expected = f32::from_le_bytes(bytes);
        assert!(
            (actual - expected).abs() < 1e-3 * (1.0 + expected.abs()),
            "Rust gives {actual}, and PyTorch gives {expected}"
        );
    }
}

#[test]
fn every_network_matches_pytorch() {
    let output = board::forward(probe_input(48, 4), 3);
    assert_matches_probe(&output, 30, include_bytes!("weights/board.probe"));

    let (_, output) = glyph::forward(probe_input(24, 1));
    assert_matches_probe(&output, 12, include_bytes!("weights/glyph.probe"));

    let output = notes::forward(probe_input(48, 3));
    assert_matches_probe(&output, 11, include_bytes!("weights/notes.probe"));

    let output = roles::forward(probe_input(6, ROLE_FEATURES), 6);
    assert_matches_probe(&output, 9, include_bytes!("weights/role.probe"));

    let output = rules::forward(probe_input(144, 4), 9);
    assert_matches_probe(&output, 5, include_bytes!("weights/rules.probe"));
}

/// Draws straight strokes, each from one `[x, y]` to another.
fn draw_patch(strokes: &[[[f32; 2]; 2]]) -> Patch {
    let sample = |index: usize| {
        let point = Point::new((index % Patch::SIDE) as f32, (index / Patch::SIDE) as f32);
        let distances = strokes.iter().map(|ends| {
            let [from, to] = ends.map(Point::from);
            let along = (point - from).dot(&(to - from)) / (to - from).norm_squared();
            (from.lerp(&to, along.clamp(0.0, 1.0)) - point).norm()
        });
        (1.6 - distances.fold(f32::MAX, f32::min)).clamp(0.0, 1.0)
    };
    Patch {
        samples: (0..Patch::SIDE * Patch::SIDE).map(sample).collect(),
        style: GlyphStyle::default(),
    }
}

#[test]
fn a_seven_is_a_digit_only_when_large_and_upright() {
    let seven = [[[7.5, 5.0], [15.5, 5.0]], [[15.5, 5.0], [10.0, 18.0]]];
    let shrink = |coordinate: f32| 11.5 + (coordinate - 11.5) * 0.4;
    let pencil_mark = seven.map(|ends| ends.map(|end| end.map(shrink)));
    let glyphs = classify_glyphs(&[
        draw_patch(&seven),
        draw_patch(&pencil_mark),
        draw_patch(&seven).rotated_ccw(),
    ]);
    assert!(glyphs[0].digits[6] > 0.95, "{:?}", glyphs[0]);
    assert!(glyphs[1].blank > 0.9, "{:?}", glyphs[1]);
    assert!(glyphs[2].other > 0.9, "{:?}", glyphs[2]);
    assert!(classify_glyphs(&[]).is_empty());
}

/// The side of a drawn cell, in pixels.
const CELL: u32 = 40;

/// Whether a pixel coordinate lies in `cells` or on their outer lines.
fn is_in_cells(coordinate: u32, cells: Range<u32>) -> bool {
    (cells.start * CELL - 2..cells.end * CELL + 2).contains(&coordinate)
}

/// Draws a 6×6 with ellipses for digits and a margin of one cell. `edit` gets each pixel's x, y and
/// grey level, and returns its new level.
fn draw_board(edit: impl Fn(u32, u32, u8) -> u8) -> RectifiedGrid {
    let is_line = |coordinate: u32, cells_per_box: u32| {
        coordinate.is_multiple_of(CELL)
            || (coordinate + 2 + (cells_per_box - 1) * CELL) % (cells_per_box * CELL) < 4
    };
    let image = RgbImage::from_fn(8 * CELL, 8 * CELL, |x, y| {
        if !is_in_cells(x, 1..7) || !is_in_cells(y, 1..7) {
            return Rgb([255; 3]);
        }
        let radius = (1.4 * (x % CELL) as f32 - 28.0).hypot((y % CELL) as f32 - 20.0);
        let is_digit = (8.0..10.5).contains(&radius) && (x / CELL + y / CELL).is_multiple_of(3);
        let is_ink = is_line(x, 3) || is_line(y, 2) || is_digit;
        Rgb([edit(x, y, if is_ink { 30 } else { 255 }); 3])
    });
    let corners = |cell: u32| {
        [(1, 1), (2, 1), (2, 2), (1, 2)]
            .map(|(x, y)| Point::new((cell % 6 + x) as f32, (cell / 6 + y) as f32) * CELL as f32)
    };
    let location = GridLocation::new(6, (0..36).map(corners).collect());
    RectifiedGrid::new(&image, &location)
}

#[test]
fn shaded_diagonals_are_a_variant_but_a_highlighted_row_and_column_are_not() {
    let probability = |is_shaded: fn(u32, u32) -> bool| {
        let grid = draw_board(|x, y, level| {
            if is_shaded(x / CELL, y / CELL) {
                level.min(220)
            } else {
                level
            }
        });
        detect_variants(&grid, &classify_tiles(&grid)).diagonals
    };
    assert!(probability(|column, row| column == row || column + row == 7) > 0.9);
    assert!(probability(|column, row| column == 3 || row == 3) < 0.01);
}

#[test]
fn the_board_network_finds_boxes_the_margin_and_a_white_panel_on_white_cells() {
    let is_under_panel = |x, y| is_in_cells(x, 4..8) && is_in_cells(y, 5..8);
    let grid = draw_board(|x, y, level| if is_under_panel(x, y) { 255 } else { level });
    let tiles = classify_tiles(&grid);
    let tile = |row: usize, column: usize| tiles[row * 8 + column];
    assert!(tile(0, 3).content.outside > 0.9);
    assert!(tile(1, 1).content.blank > 0.9);
    assert!(tile(1, 2).content.glyph > 0.9);
    assert!(tile(6, 5).content.occluded > 0.9);
    let [right, bottom] = tile(1, 3).borders;
    assert!(right.thick > 0.9 && bottom.thin > 0.9);
}

#[test]
fn blue_digits_among_black_ones_are_entries() {
    // `C` is a clue, and `e` is an entry.
    let roles = "C.e.C..Ce..C.e.C.CC..e...C.e.CC..C.e";
    let white = ColourVector::repeat(255.0);
    let appearance = |(index, role): (usize, char)| {
        let foreground = if role == 'e' {
            ColourVector::new(30.0, 90.0, 220.0)
        } else {
            ColourVector::zeros()
        };
        let style = GlyphStyle {
            foreground,
            background: white,
            contrast: 255.0 - foreground.x,
            stroke_width: 3.0,
            spread: Point::new(4.0, 6.0),
        };
        let digit = Digit::new(index as u8 % 5 + 2).filter(|_| role != '.');
        CellAppearance {
            background: white,
            is_blank: role == '.',
            digit: digit.zip(Some(style)),
            handwritten: 0.0,
        }
    };
    let cells: Vec<_> = roles.chars().enumerate().map(appearance).collect();
    let splits = predict_roles(&cells).splits;
    let best = splits
        .iter()
        .max_by(|a, b| a.probability.total_cmp(&b.probability))
        .unwrap();
    for (role, &probability) in roles.chars().zip(&best.entries) {
        if role != '.' {
            assert_eq!(probability > 0.5, role == 'e');
        }
    }
}
