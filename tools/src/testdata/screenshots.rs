//! Screenshots that must be solved.

use anyhow::Result;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::case::{save, solved};
use super::{MINI, NINE, Stage, TALL, draw, new_game, rng_for};
use crate::synth::augment::transform;
use crate::synth::paint::{Crop, draw_page};
use crate::synth::puzzle::BoxSize;
use crate::synth::style::{Fonts, Style, Theme};
use crate::synth::{Drawing, Point, Rng};

#[rustfmt::skip]
const SCREENSHOTS: [(&str, Theme, BoxSize, Stage, Crop); 32] = {
    use {Crop::*, Stage::*, Theme::*};
    [
        ("mini-light-tight.png", MiniLight, MINI, Fresh, Tight),
        ("mini-light-sloppy.png", MiniLight, MINI, Played, Sloppy),
        ("mini-light-page.png", MiniLight, MINI, Fresh, Page),
        ("mini-light-desktop.png", MiniLight, MINI, Played, Desktop),
        ("mini-light-notes.png", MiniLight, MINI, Notes, Page),
        ("mini-light-mistake.png", MiniLight, MINI, Mistake, Sloppy),
        ("mini-light-finished.png", MiniLight, MINI, Finished, Page),
        ("mini-light-jpeg.jpg", MiniLight, MINI, Fresh, Page),
        ("mini-dark-tight.png", MiniDark, MINI, Fresh, Tight),
        ("mini-dark-sloppy.webp", MiniDark, MINI, Played, Sloppy),
        ("mini-dark-page.png", MiniDark, MINI, Played, Page),
        ("mini-dark-desktop.png", MiniDark, MINI, Fresh, Desktop),
        ("mini-dark-notes.png", MiniDark, MINI, Notes, Tight),
        ("mini-dark-gif.gif", MiniDark, MINI, Fresh, Page),
        ("nine-tight.png", Lined, NINE, Fresh, Tight),
        ("nine-sloppy.png", Lined, NINE, Played, Sloppy),
        ("nine-page.png", Lined, NINE, Fresh, Page),
        ("nine-desktop.jpg", Lined, NINE, Played, Desktop),
        ("nine-notes.png", Lined, NINE, Notes, Page),
        ("nine-mistake.png", Lined, NINE, Mistake, Tight),
        ("nine-finished.png", Lined, NINE, Finished, Sloppy),
        ("tall-boxes.png", Lined, TALL, Fresh, Sloppy),
        ("borderless-nine.png", Borderless, NINE, Played, Page),
        ("borderless-six.png", Borderless, MINI, Fresh, Sloppy),
        ("box-lines-only.png", BoxLinesOnly, NINE, Fresh, Sloppy),
        ("tiles-nine.png", Tiles, NINE, Played, Page),
        ("tiles-notes.png", Tiles, NINE, Notes, Sloppy),
        ("tiles-six.png", Tiles, TALL, Fresh, Tight),
        ("terminal-nine.png", Terminal, NINE, Fresh, Sloppy),
        ("terminal-played.png", Terminal, NINE, Played, Page),
        ("spreadsheet-nine.png", Spreadsheet, NINE, Fresh, Page),
        ("spreadsheet-six.png", Spreadsheet, MINI, Fresh, Page),
    ]
};

pub fn draw_all(fonts: &Fonts) -> Result<()> {
    for (name, theme, box_size, stage, crop) in SCREENSHOTS {
        let rng = &mut rng_for(name);
        let game = new_game(rng, box_size, stage);
        let drawing = draw(rng, fonts, &game, theme, crop);
        save(name, &drawing.image, &solved(&game))?;
    }
    transformed(fonts, "cut-border.png", Crop::Tight, |drawing, rng| {
        transform::crop_into_board(drawing, rng, 0.1);
    })?;
    transformed(fonts, "shrunk.jpg", Crop::Page, |drawing, _| {
        transform::scale(drawing, Point::repeat(0.55), FilterType::Triangle);
    })?;
    transformed(fonts, "stretched.png", Crop::Tight, |drawing, _| {
        transform::scale(drawing, Point::new(2.0, 1.0), FilterType::Triangle);
    })?;
    small_on_4k(fonts)?;
    two_boards(fonts)?;
    six_boards(fonts)
}

/// A new 9×9, after `change`.
fn transformed(
    fonts: &Fonts,
    name: &str,
    crop: Crop,
    change: fn(&mut Drawing, &mut Rng),
) -> Result<()> {
    let rng = &mut rng_for(name);
    let game = new_game(rng, NINE, Stage::Fresh);
    let mut drawing = draw(rng, fonts, &game, Theme::Lined, crop);
    change(&mut drawing, rng);
    save(name, &drawing.image, &solved(&game))
}

fn small_on_4k(fonts: &Fonts) -> Result<()> {
    let name = "small-on-4k.png";
    let rng = &mut rng_for(name);
    let game = new_game(rng, MINI, Stage::Fresh);
    let board = draw(rng, fonts, &game, Theme::MiniLight, Crop::Sloppy).image;
    let mut screen = RgbImage::from_pixel(3840, 2160, Rgb([52, 84, 120]));
    imageops::overlay(&mut screen, &board, 2900, 1400);
    save(name, &screen, &solved(&game))
}

fn two_boards(fonts: &Fonts) -> Result<()> {
    let rng = &mut rng_for("two-boards");
    let games = [MINI, NINE].map(|box_size| new_game(rng, box_size, Stage::Fresh));
    let placements = [(Theme::MiniLight, 20, 60), (Theme::Lined, 470, 30)];
    let mut screen = RgbImage::from_pixel(900, 480, Rgb([235; 3]));
    for (game, (theme, left, top)) in games.iter().zip(placements) {
        let board = draw(rng, fonts, game, theme, Crop::Tight).image;
        imageops::overlay(&mut screen, &board, left, top);
    }
    save(
        "two-boards.png",
        &screen,
        &games.each_ref().map(solved).concat(),
    )
}

fn six_boards(fonts: &Fonts) -> Result<()> {
    let name = "six-boards.png";
    let rng = &mut rng_for(name);
    let games = [(); 6].map(|()| new_game(rng, MINI, Stage::Fresh));
    let style = Style::new(rng, fonts, Theme::Newsprint, 40.0);
    let mut sheet = RgbImage::from_pixel(850, 580, Rgb([235; 3]));
    for (index, game) in (0..).zip(&games) {
        let board = draw_page(rng, game, &style, Crop::Tight, &[]).image;
        let (left, top) = (20 + index % 3 * 275, 20 + index / 3 * 275);
        imageops::overlay(&mut sheet, &board, left, top);
    }
    save(name, &sheet, &games.each_ref().map(solved).concat())
}
