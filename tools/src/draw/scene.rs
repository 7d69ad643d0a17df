//! Random pictures of the kinds that people bring.

use image::imageops::FilterType;

use crate::draw::page::{self, Crop, Obstacle};
use crate::draw::{Dice, Drawing, Fonts, Look, Play, Style, Variant, camera, degrade};

/// Looks repeat by how common they are.
const SCREEN_LOOKS: [Look; 14] = {
    use Look::*;
    [
        MiniLight,
        MiniDark,
        Lined,
        Lined,
        Lined,
        Lined,
        Lined,
        Lined,
        Borderless,
        BoxLinesOnly,
        Tiles,
        Tiles,
        Terminal,
        Spreadsheet,
    ]
};
/// Shrinking stops at digits this many pixels high, below which people cannot read them either.
const SMALLEST_DIGIT: f32 = 6.5;

pub struct Scene {
    pub play: Play,
    pub drawing: Drawing,
    /// What was drawn and what was done to it, in words.
    pub recipe: String,
}

/// A puzzle that is fresh, part-played or finished.
fn play(dice: &mut Dice, box_width: usize, box_height: usize, variant: Variant) -> Play {
    let mut play = Play::new(dice, box_width, box_height, variant);
    if dice.chance(0.75) {
        let (share, mistakes) = (dice.between(0.05, 1.1), *dice.pick(&[0, 0, 0, 1, 1, 2]));
        play.enter(dice, share, mistakes);
    }
    if dice.chance(0.45) {
        let share = dice.between(0.1, 1.0);
        play.take_notes(dice, share);
    }
    play
}

/// A degraded screenshot.
pub fn screenshot(
    dice: &mut Dice,
    fonts: &Fonts,
    crop: Crop,
    obstacle: Obstacle,
    variant: Variant,
) -> Scene {
    let mut look = *dice.pick(&SCREEN_LOOKS);
    let (box_width, box_height) = match look {
        Look::MiniLight | Look::MiniDark => (3, 2),
        _ => *dice.pick(&[(3, 3), (3, 3), (3, 3), (3, 3), (3, 2), (2, 3)]),
    };
    let play = play(dice, box_width, box_height, variant);
    let has_other_rules = matches!(
        play.variant,
        Variant::Killer | Variant::Jigsaw | Variant::Diagonal
    );
    if has_other_rules {
        look = Look::Lined;
    }
    let cell = match look {
        Look::Terminal | Look::Spreadsheet => dice.between(18.0, 36.0),
        _ => dice.between(26.0, 64.0),
    };
    let style = Style::new(dice, fonts, look, cell);
    let style = if has_other_rules {
        style.for_variant()
    } else {
        style
    };
    let mut drawing = page::draw(dice, &play, &style, crop, obstacle);
    let mut recipe = format!(
        "{look:?} {:?} {crop:?} {obstacle:?} cell {cell:.0}",
        play.variant
    );
    let mut digit_height = style.clue.height.min(style.entry.height);
    if dice.chance(0.5) {
        let enlarge = crop != Crop::Desktop && dice.chance(0.2);
        let factor = if enlarge {
            dice.between(1.0, 3.0)
        } else {
            dice.between(0.5, 1.0)
        };
        let factor = factor.max(SMALLEST_DIGIT / digit_height);
        let filters = [
            FilterType::Triangle,
            FilterType::CatmullRom,
            FilterType::Nearest,
        ];
        degrade::scale(
            &mut drawing,
            factor,
            *dice.pick(&filters[..2 + usize::from(enlarge)]),
        );
        digit_height *= factor;
        recipe += &format!(", scale {factor:.2}");
    }
    if dice.chance(0.15) {
        degrade::blur(&mut drawing, digit_height * dice.between(0.02, 0.07));
        recipe += ", blur";
    }
    if dice.chance(0.08) {
        degrade::grey(&mut drawing);
        recipe += ", grey";
    }
    if dice.chance(0.4) {
        let quality = dice.between(40.0, 95.0) as u8;
        degrade::jpeg(&mut drawing, quality);
        recipe += &format!(", JPEG {quality}");
    } else if dice.chance(0.1) {
        degrade::palette(&mut drawing);
        recipe += ", GIF";
    }
    Scene {
        play,
        drawing,
        recipe,
    }
}

/// A photo of a newspaper's puzzle, tilted by up to `degrees`, now and then with pen entries.
pub fn photo(dice: &mut Dice, fonts: &Fonts, crop: Crop, degrees: f32, variant: Variant) -> Scene {
    let in_pen = dice.chance(0.2);
    let play = if in_pen {
        play(dice, 3, 3, variant)
    } else {
        Play::new(dice, 3, 3, variant)
    };
    let cell = dice.between(26.0, 56.0);
    let style = Style::new(dice, fonts, Look::Newsprint, cell);
    let mut drawing = page::draw(dice, &play, &style, crop, Obstacle::None);
    camera::photograph(&mut drawing, dice, degrees);
    let recipe = format!(
        "Photo {crop:?} cell {cell:.0}{}",
        if in_pen { ", pen" } else { "" }
    );
    Scene {
        play,
        drawing,
        recipe,
    }
}
