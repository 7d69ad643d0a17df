//! Images that must not be solved: variants, unsupported sizes, and images without a sudoku.

use anyhow::Result;
use image::{Rgb, RgbImage, imageops};

use super::case::{NO_PUZZLE, UNSUPPORTED, save};
use super::{NINE, Stage, draw, new_game, rng_for};
use crate::synth::paint::{Crop, draw_page};
use crate::synth::puzzle::{BoxSize, GameState, Variant};
use crate::synth::style::{Fonts, Style, Theme};

const UNSUPPORTED_BOARDS: [(&str, BoxSize, Variant); 6] = [
    ("killer.png", NINE, Variant::Killer),
    ("jigsaw.png", NINE, Variant::Jigsaw),
    ("diagonal.png", NINE, Variant::Diagonal),
    ("letters.png", NINE, Variant::Symbols),
    ("eight-by-eight.png", (4, 2), Variant::Classic),
    ("four-by-four.png", (2, 2), Variant::Classic),
];

pub fn draw_all(fonts: &Fonts) -> Result<()> {
    for (name, box_size, variant) in UNSUPPORTED_BOARDS {
        let rng = &mut rng_for(name);
        let game = GameState::new(rng, box_size, variant);
        let drawing = draw(rng, fonts, &game, Theme::Lined, Crop::Sloppy);
        save(name, &drawing.image, UNSUPPORTED)?;
    }
    samurai(fonts)?;
    without_a_sudoku(fonts)
}

/// Two grids that share a corner box.
fn samurai(fonts: &Fonts) -> Result<()> {
    let rng = &mut rng_for("samurai");
    let games = [(); 2].map(|()| new_game(rng, NINE, Stage::Fresh));
    let style = Style::new(rng, fonts, Theme::Newsprint, 36.0);
    let mut sheet = RgbImage::from_pixel(600, 600, Rgb([235; 3]));
    for (game, offset) in games.iter().zip([20, 20 + 6 * 36]) {
        let drawing = draw_page(rng, game, &style, Crop::Tight, &[]);
        let origin = drawing.cells[0].corners[0].map(|margin| offset - margin.round() as i64);
        imageops::overlay(&mut sheet, &drawing.image, origin.x, origin.y);
    }
    save("samurai.png", &sheet, UNSUPPORTED)
}

/// A table of random digits, an empty table, and a blank image.
fn without_a_sudoku(fonts: &Fonts) -> Result<()> {
    let rng = &mut rng_for("no-sudoku");
    let mut table = new_game(rng, NINE, Stage::Finished);
    table.digits.fill_with(|| 1 + rng.below(9) as u8);
    table.clues = table.digits.clone();
    let style = Style::new(rng, fonts, Theme::Unboxed, 40.0);
    let full = draw_page(rng, &table, &style, Crop::Page, &[]);
    save("no-sudoku-table.png", &full.image, NO_PUZZLE)?;

    table.digits.fill(0);
    let empty = draw_page(rng, &table, &style, Crop::Desktop, &[]);
    save("no-sudoku-empty-grid.jpg", &empty.image, NO_PUZZLE)?;

    let blank = RgbImage::from_pixel(400, 300, Rgb([250; 3]));
    save("no-sudoku-blank.png", &blank, NO_PUZZLE)
}
