use image::imageops::FilterType;

use super::camera::{self, CameraSettings};
use super::transform;
use crate::synth::paint::{Crop, Overlay, draw_page};
use crate::synth::puzzle::{GameState, Variant};
use crate::synth::style::{Colour, Fonts, Style, Theme};
use crate::synth::{Drawing, Point, Rng};

/// The minimum range of brightness, in levels of 255, of an area that contains ink.
const MIN_INK_CONTRAST: u8 = 45;

/// A 6×6 with black digits and pencil marks on plain white cells.
fn draw(seed: u64, overlays: &[Overlay]) -> (GameState, Drawing) {
    let rng = &mut Rng::new(seed, 0);
    let mut game = GameState::new(rng, (3, 2), Variant::Classic);
    game.add_notes(rng, 0.3);
    let fonts = Fonts::embedded();
    let mut style = Style::new(rng, &fonts, Theme::MiniLight, 50.0);
    style.highlights = Default::default();
    (style.clue.colour, style.clue.height) = (Colour::BLACK, 18.0);
    (style.note.colour, style.note.height) = (Colour::BLACK, 10.0);
    let drawing = draw_page(rng, &game, &style, Crop::Page, overlays);
    (game, drawing)
}

/// Whether there is ink in the quadrilateral `corners`.
fn has_ink(
    drawing: &Drawing,
    [top_left, top_right, bottom_right, bottom_left]: [Point; 4],
) -> bool {
    let steps = || (0..=10).map(|step| step as f32 / 10.0);
    let points = steps().flat_map(|x| {
        let (top, bottom) = (
            top_left.lerp(&top_right, x),
            bottom_left.lerp(&bottom_right, x),
        );
        steps().map(move |y| top.lerp(&bottom, y))
    });
    let levels = points.map(|point| drawing.image[(point.x as u32, point.y as u32)][1]);
    levels.clone().max().unwrap() - levels.min().unwrap() >= MIN_INK_CONTRAST
}

fn labels_match_pixels(game: &GameState, drawing: &Drawing) -> bool {
    drawing
        .cells
        .iter()
        .zip(&game.digits)
        .all(|(cell, &digit)| {
            let centre = cell.corners.iter().sum::<Point>() / 4.0;
            // The cell's shape, scaled by `factor` and centred on `point`.
            let around = |point: Point, factor: f32| {
                cell.corners
                    .map(|corner| point + (corner - centre) * factor)
            };
            if cell.notes.is_empty() {
                has_ink(drawing, cell.digit) == (digit != 0)
                    && has_ink(drawing, around(centre, 0.7)) == (digit != 0)
            } else {
                cell.notes
                    .iter()
                    .all(|&(_, point)| has_ink(drawing, around(point, 0.16)))
            }
        })
}

fn assert_labels_follow(change: impl Fn(&mut Drawing, &mut Rng)) {
    for seed in 0..4 {
        let (game, mut drawing) = draw(seed, &[]);
        let original = drawing.image.clone();
        change(&mut drawing, &mut Rng::new(seed, 1));
        assert!(drawing.image != original, "seed {seed}: nothing changed");
        assert!(labels_match_pixels(&game, &drawing), "seed {seed}");
    }
}

#[test]
fn labels_match_until_they_are_moved_without_the_pixels() {
    let (game, mut drawing) = draw(0, &[]);
    assert!(labels_match_pixels(&game, &drawing));
    drawing.transform(drawing.image.clone(), |point| point.add_scalar(10.0));
    assert!(!labels_match_pixels(&game, &drawing));
}

#[test]
fn labels_follow_scaling() {
    assert_labels_follow(|drawing, _| {
        transform::scale(drawing, Point::new(1.4, 0.8), FilterType::Triangle)
    });
}

#[test]
fn labels_follow_rotation() {
    assert_labels_follow(|drawing, _| transform::rotate_clockwise(drawing));
}

#[test]
fn labels_follow_cropping() {
    assert_labels_follow(|drawing, rng| {
        for _ in 0..4 {
            transform::crop_into_board(drawing, rng, 0.05);
        }
    });
}

#[test]
fn labels_follow_a_photo() {
    assert_labels_follow(|drawing, rng| {
        let settings = CameraSettings {
            degrees: 8.0,
            softness: 0.005,
            is_screen: false,
        };
        camera::photograph(drawing, rng, settings);
    });
}

#[test]
fn cropped_and_occluded_digits_are_labelled_as_hidden() {
    let hidden = |drawing: &Drawing| -> Vec<_> {
        (0..36)
            .filter(|&cell| drawing.hidden_fraction(cell) > 0.8)
            .collect()
    };
    let (_, mut drawing) = draw(0, &[]);
    assert_eq!(hidden(&drawing), [0; 0]);
    transform::crop_into_board(&mut drawing, &mut Rng::new(0, 1), 1.0);
    assert_eq!(hidden(&drawing).len(), 6);

    let (_, drawing) = draw(0, &[Overlay::PointerOver(14)]);
    assert_eq!(hidden(&drawing), [14]);
}
