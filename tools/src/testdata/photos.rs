//! Photos of printed puzzles.

use anyhow::Result;
use image::imageops;

use super::case::{UNSUPPORTED, save, solved};
use super::{NINE, Stage, draw, new_game, rng_for};
use crate::synth::Drawing;
use crate::synth::augment::camera::{self, CameraSettings};
use crate::synth::augment::transform;
use crate::synth::paint::Crop;
use crate::synth::puzzle::GameState;
use crate::synth::style::{Fonts, Theme};

const CLOSE_UP: CameraSettings = CameraSettings {
    degrees: 5.0,
    softness: 0.01,
    is_screen: false,
};

pub fn draw_all(fonts: &Fonts) -> Result<()> {
    for (turns, degrees) in [(0, 3.0), (0, 20.0), (1, 8.0), (2, 12.0), (3, 20.0)] {
        let name = format!("photo-{turns}-turns-{degrees}-degrees.jpg");
        let settings = CameraSettings {
            degrees,
            softness: 0.02,
            is_screen: false,
        };
        let (game, mut drawing) = photo(fonts, &name, Stage::Fresh, Crop::Page, settings);
        for _ in 0..turns {
            transform::rotate_clockwise(&mut drawing);
        }
        save(&name, &drawing.image, &solved(&game))?;
    }

    for (name, stage) in [
        ("pen-played.jpg", Stage::Played),
        ("pen-wrong-entry.jpg", Stage::Mistake),
    ] {
        let (game, drawing) = photo(fonts, name, stage, Crop::Sloppy, CLOSE_UP);
        save(name, &drawing.image, &solved(&game))?;
    }

    let name = "mirrored.jpg";
    let (_, drawing) = photo(fonts, name, Stage::Fresh, Crop::Sloppy, CLOSE_UP);
    save(
        name,
        &imageops::flip_horizontal(&drawing.image),
        UNSUPPORTED,
    )
}

fn photo(
    fonts: &Fonts,
    name: &str,
    stage: Stage,
    crop: Crop,
    settings: CameraSettings,
) -> (GameState, Drawing) {
    let rng = &mut rng_for(name);
    let game = new_game(rng, NINE, stage);
    let mut drawing = draw(rng, fonts, &game, Theme::Newsprint, crop);
    camera::photograph(&mut drawing, rng, settings);
    (game, drawing)
}
