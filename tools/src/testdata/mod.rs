//! Draws the pictures that `testdata/` lacks, each with a case that states what was drawn.
//!
//! One that is there is left alone, since a change to the drawing code would make it another picture.

mod traps;

use std::fs;
use std::path::Path;

use crate::draw::page::{self, Crop};
use crate::draw::play::{Boxes, line};
use crate::draw::{
    Dice, Drawing, FontGroup, Fonts, Look, Play, Player, Style, Variant, camera, degrade,
};
use anyhow::Result;
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

const SEED: u64 = 1;

/// How far the game has got.
#[derive(Clone, Copy)]
enum Stage {
    Fresh,
    Played,
    Notes,
    Mistake,
    Finished,
}

const MINI: Boxes = (3, 2);
const TALL: Boxes = (2, 3);
const NINE: Boxes = (3, 3);

#[rustfmt::skip]
const SCREENSHOTS: [(&str, Look, Boxes, Stage, Crop); 32] = {
    use {Crop::*, Look::*, Stage::*};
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

pub fn run() -> Result<()> {
    let studio = Studio {
        fonts: Fonts::load(FontGroup::HeldOut)?,
    };
    for (name, look, boxes, stage, crop) in SCREENSHOTS {
        let dice = &mut dice_for(name);
        let play = play(dice, boxes, stage);
        save(
            name,
            &studio.draw(dice, &play, look, crop).image,
            &solved(&play),
        )?;
    }
    studio.awkward_screenshots()?;
    studio.photos()?;
    traps::draw(&studio)?;
    studio.refusals()
}

struct Studio {
    fonts: Fonts,
}

impl Studio {
    fn draw(&self, dice: &mut Dice, play: &Play, look: Look, crop: Crop) -> Drawing {
        let cell = match look {
            Look::MiniLight | Look::MiniDark => 64.0,
            Look::Terminal | Look::Spreadsheet => 26.0,
            _ => 42.0,
        };
        let style = Style::new(dice, &self.fonts, look, cell);
        page::draw(dice, play, &style, crop, &[])
    }

    /// Draws a fresh puzzle and does something to the picture.
    fn altered(
        &self,
        name: &str,
        look: Look,
        boxes: Boxes,
        crop: Crop,
        alter: impl Fn(&mut Drawing, &mut Dice),
    ) -> Result<()> {
        let dice = &mut dice_for(name);
        let play = play(dice, boxes, Stage::Fresh);
        let mut drawing = self.draw(dice, &play, look, crop);
        alter(&mut drawing, dice);
        save(name, &drawing.image, &solved(&play))
    }

    fn awkward_screenshots(&self) -> Result<()> {
        self.altered(
            "cut-border.png",
            Look::Lined,
            NINE,
            Crop::Tight,
            |drawing, dice| degrade::cut(drawing, dice, 0.1),
        )?;
        self.altered("shrunk.jpg", Look::Lined, NINE, Crop::Page, |drawing, _| {
            degrade::scale(drawing, [0.55; 2].into(), FilterType::Triangle)
        })?;
        self.altered(
            "stretched.png",
            Look::Lined,
            NINE,
            Crop::Tight,
            |drawing, _| {
                drawing.image = imageops::resize(
                    &drawing.image,
                    drawing.image.width() * 2,
                    drawing.image.height(),
                    FilterType::Triangle,
                );
            },
        )?;
        self.altered(
            "small-on-4k.png",
            Look::MiniLight,
            MINI,
            Crop::Sloppy,
            |drawing, _| {
                let mut screen = RgbImage::from_pixel(3840, 2160, [52, 84, 120].into());
                imageops::overlay(&mut screen, &drawing.image, 2900, 1400);
                drawing.image = screen;
            },
        )?;
        let dice = &mut dice_for("two-boards");
        let plays = [MINI, NINE].map(|boxes| play(dice, boxes, Stage::Fresh));
        let mut both = RgbImage::from_pixel(900, 480, [235, 235, 235].into());
        for (play, (look, left, top)) in plays
            .iter()
            .zip([(Look::MiniLight, 20, 60), (Look::Lined, 470, 30)])
        {
            imageops::overlay(
                &mut both,
                &self.draw(dice, play, look, Crop::Tight).image,
                left,
                top,
            );
        }
        save(
            "two-boards.png",
            &both,
            &plays.each_ref().map(solved).concat(),
        )
    }

    fn photos(&self) -> Result<()> {
        for (turns, degrees) in [(0, 3.0), (0, 20.0), (1, 8.0), (2, 12.0), (3, 20.0)] {
            self.altered(
                &format!("photo-{turns}-turns-{degrees}-degrees.jpg"),
                Look::Newsprint,
                NINE,
                Crop::Page,
                |drawing, dice| {
                    camera::photograph(
                        drawing,
                        dice,
                        camera::Shot {
                            degrees,
                            softness: 0.02,
                            is_screen: false,
                        },
                    );
                    (0..turns).for_each(|_| camera::turn(drawing));
                },
            )?;
        }
        Ok(())
    }

    fn refusals(&self) -> Result<()> {
        let others = [
            ("killer.png", NINE, Variant::Killer),
            ("jigsaw.png", NINE, Variant::Jigsaw),
            ("diagonal.png", NINE, Variant::Diagonal),
            ("letters.png", NINE, Variant::Symbols),
            ("eight-by-eight.png", (4, 2), Variant::Plain),
            ("four-by-four.png", (2, 2), Variant::Plain),
        ];
        for (name, boxes, variant) in others {
            let dice = &mut dice_for(name);
            let play = Play::new(dice, boxes, variant);
            save(
                name,
                &self.draw(dice, &play, Look::Lined, Crop::Sloppy).image,
                "status: unsupported\n",
            )?;
        }
        let dice = &mut dice_for("no-sudoku");
        let mut table = play(dice, NINE, Stage::Finished);
        table.digits.fill_with(|| 1 + dice.below(9) as u8);
        table.givens = table.digits.clone();
        let style = Style::new(dice, &self.fonts, Look::Unboxed, 40.0);
        let mut picture = page::draw(dice, &table, &style, Crop::Page, &[]).image;
        save("no-sudoku-table.png", &picture, "status: no-puzzle\n")?;
        table.digits.fill(0);
        picture = page::draw(dice, &table, &style, Crop::Desktop, &[]).image;
        save("no-sudoku-empty-grid.jpg", &picture, "status: no-puzzle\n")?;
        save(
            "no-sudoku-blank.png",
            &RgbImage::from_pixel(400, 300, [250; 3].into()),
            "status: no-puzzle\n",
        )?;
        self.samurai()
    }

    /// Two grids that share a corner box.
    fn samurai(&self) -> Result<()> {
        let dice = &mut dice_for("samurai");
        let plays = [(); 2].map(|()| play(dice, NINE, Stage::Fresh));
        let style = Style::new(dice, &self.fonts, Look::Newsprint, 36.0);
        let mut sheet = RgbImage::from_pixel(600, 600, [235; 3].into());
        for (play, offset) in plays.iter().zip([20, 20 + 6 * 36]) {
            let drawing = page::draw(dice, play, &style, Crop::Tight, &[]);
            let [left, top] = drawing.cells[0].corners[0]
                .map(|inset| offset - inset.round() as i64)
                .into();
            imageops::overlay(&mut sheet, &drawing.image, left, top);
        }
        save("samurai.png", &sheet, "status: unsupported\n")
    }
}

/// Each picture has its own dice, so that adding one changes no other.
fn dice_for(name: &str) -> Dice {
    Dice::new(
        SEED,
        name.bytes().fold(0, |hash: u64, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        }),
    )
}

fn play(dice: &mut Dice, boxes: Boxes, stage: Stage) -> Play {
    let mut play = Play::new(dice, boxes, Variant::Plain);
    match stage {
        Stage::Fresh => {}
        Stage::Played => Player::Careful.play(dice, &mut play, 0.35),
        Stage::Notes => play.take_notes(dice, 0.6),
        Stage::Mistake => Player::Slips(1).play(dice, &mut play, 0.3),
        Stage::Finished => Player::Careful.play(dice, &mut play, 1.0),
    }
    play
}

fn solved(play: &Play) -> String {
    let cell = |(&digit, &given): (&u8, &u8)| {
        format!(
            "{}{}",
            if digit == given { ' ' } else { '+' },
            line(&[digit])
        )
    };
    let cells: Vec<_> = play.digits.iter().zip(&play.givens).map(cell).collect();
    let rows: Vec<_> = cells
        .chunks(play.size())
        .map(|row| row.join(" ") + "\n")
        .collect();
    // On a full board the entries are a proper puzzle too, and nothing need say which came first.
    let clues = if play.digits == play.solution {
        "clues: unknown\n"
    } else {
        ""
    };
    format!(
        "status: solved\nbox: {}x{}\n{clues}{}",
        play.boxes.0,
        play.boxes.1,
        rows.concat()
    )
}

fn save(name: &str, picture: &RgbImage, results: &str) -> Result<()> {
    let path = Path::new("testdata").join(name);
    if path.exists() {
        return Ok(());
    }
    picture.save_with_format(&path, ImageFormat::from_path(&path)?)?;
    Ok(fs::write(
        path.with_extension("txt"),
        format!("snapdoku case 1\n\n{results}"),
    )?)
}
