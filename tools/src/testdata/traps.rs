//! Mid-game pictures of the kinds that invite a confident error.

use anyhow::Result;
use image::{Rgb, RgbImage, imageops};

use super::{MINI, NINE, Stage, Studio, dice_for, play, save, solved};
use crate::draw::camera::{self, Shot};
use crate::draw::page::{self, Crop};
use crate::draw::{Blame, Look, Style};

pub fn draw(studio: &Studio) -> Result<()> {
    red_clashes(studio)?;
    six_boards(studio)?;
    paper(studio)
}

/// The clue is as red as the entry, and stripes cross their cells or their whole house.
fn red_clashes(studio: &Studio) -> Result<()> {
    let kinds = [
        ("red-pair.png", Look::MiniLight, Blame::Pair),
        ("red-house.png", Look::MiniDark, Blame::House),
    ];
    for (name, look, blame) in kinds {
        let dice = &mut dice_for(name);
        let plays = std::iter::repeat_with(|| play(dice, MINI, Stage::Mistake));
        // Looks cannot tell a right entry from a clue when both are red.
        let clashes_with_clue = |play: &super::Play| {
            let mut red = (0..36)
                .filter(|&cell| play.clashes(cell) && !play.is_mistake(cell))
                .peekable();
            red.peek().is_some() && red.all(|cell| !play.is_entry(cell))
        };
        let play = plays
            .take(100)
            .find(clashes_with_clue)
            .expect("many mistakes clash with a clue");
        let style = Style {
            blame,
            ..Style::new(dice, &studio.fonts, look, 64.0)
        };
        save(
            name,
            &page::draw(dice, &play, &style, Crop::Sloppy, &[]).image,
            &solved(&play),
        )?;
    }
    Ok(())
}

fn six_boards(studio: &Studio) -> Result<()> {
    let name = "six-boards.png";
    let dice = &mut dice_for(name);
    let plays = [(); 6].map(|()| play(dice, MINI, Stage::Fresh));
    let style = Style::new(dice, &studio.fonts, Look::Newsprint, 40.0);
    let mut sheet = RgbImage::from_pixel(850, 580, Rgb([235; 3]));
    for (nth, play) in (0..).zip(&plays) {
        let board = page::draw(dice, play, &style, Crop::Tight, &[]).image;
        imageops::overlay(&mut sheet, &board, 20 + nth % 3 * 275, 20 + nth / 3 * 275);
    }
    save(name, &sheet, &plays.each_ref().map(solved).concat())
}

fn paper(studio: &Studio) -> Result<()> {
    for (name, stage) in [
        ("pen-played.jpg", Stage::Played),
        ("pen-wrong-entry.jpg", Stage::Mistake),
        ("mirrored.jpg", Stage::Fresh),
    ] {
        let dice = &mut dice_for(name);
        let play = play(dice, NINE, stage);
        let mut drawing = studio.draw(dice, &play, Look::Newsprint, Crop::Sloppy);
        camera::photograph(
            &mut drawing,
            dice,
            Shot {
                degrees: 5.0,
                softness: 0.01,
                is_screen: false,
            },
        );
        match stage {
            Stage::Fresh => save(
                name,
                &imageops::flip_horizontal(&drawing.image),
                "status: unsupported\n",
            )?,
            _ => save(name, &drawing.image, &solved(&play))?,
        }
    }
    Ok(())
}
