//! Random pictures of the kinds that people bring.

use std::ops::Range;

use image::imageops::FilterType;

use super::camera::Shot;
use super::overlay::Overlay;
use super::page::{self, Crop};
use super::play::Boxes;
use super::{Dice, Drawing, Fonts, Look, Play, Player, Point, Style, Variant, camera, degrade};

/// How common each look is.
const LOOKS: [(u32, Look); 9] = [
    (12, Look::MiniLight),
    (10, Look::MiniDark),
    (41, Look::Lined),
    (6, Look::Borderless),
    (4, Look::BoxLinesOnly),
    (3, Look::Unboxed),
    (14, Look::Tiles),
    (6, Look::Terminal),
    (4, Look::Spreadsheet),
];

pub struct Scene {
    pub play: Play,
    pub drawing: Drawing,
    pub look: Look,
    /// What was done to the picture, in words. Nothing was done to a clean one.
    pub treatment: Vec<String>,
}

/// How often each kind of trouble comes up.
pub struct Mix {
    pub variants: f32,
    /// Boards, classic or not, with plates, shades and rims that hide or mimic a variant's marks.
    pub disguises: f32,
    pub overlays: f32,
    /// Boards of sizes that are not solved.
    pub other_sizes: f32,
    /// Shrinking stops at digits this many pixels high.
    pub smallest_digit: f32,
    /// Boards that the player has begun, and the range of the share of cells that they have filled.
    pub begun: (f32, Range<f32>),
    /// Players who have taken a wrong turn or overlooked a clue.
    pub stuck: f32,
    /// Boards with pencil marks.
    pub notes: f32,
    /// Cells whose pencil marks have lost the true digit.
    pub lost: f32,
    /// Cells are up to this many times their usual size.
    pub zoom: f32,
    /// Boards that follow the habits of real players and games, and leave less to chance.
    pub habits: f32,
    pub crops: &'static [(u32, Crop)],
}

/// A puzzle that is fresh, part-played or finished.
fn play(dice: &mut Dice, mix: &Mix, boxes: Boxes, variant: Variant, has_habits: bool) -> Play {
    let mut play = Play::new(dice, boxes, variant);
    if let (begun, shares) = &mix.begun
        && dice.chance(*begun)
    {
        let share = dice.between(shares.start, shares.end);
        Player::random(dice, mix.stuck).play(
            dice,
            &mut play,
            share.powi(1 + i32::from(has_habits)),
        );
    }
    if dice.chance(mix.notes) {
        let share = dice.between(0.05, 1.2);
        play.take_notes(dice, share);
        if has_habits && dice.chance(0.5) {
            play.fill_notes();
        }
        if mix.lost > 0.0 {
            play.lose_notes(dice, mix.lost);
        }
    }
    if has_habits {
        play.select(dice);
    }
    play
}

fn variant(dice: &mut Dice, mix: &Mix, boxes: Boxes) -> Variant {
    use Variant::*;
    let windows = if boxes == (3, 3) { 3 } else { 0 };
    let kinds = [
        (7, Killer),
        (5, Jigsaw),
        (4, Diagonal),
        (windows, Windows),
        (2, Ornaments),
        (1, Symbols),
    ];
    let is_solved_size = matches!(boxes.0 * boxes.1, 6 | 9);
    dice.maybe(mix.variants, |dice| dice.weighted(&kinds))
        .filter(|_| is_solved_size)
        .unwrap_or(Plain)
}

fn overlays(dice: &mut Dice, mix: &Mix) -> Vec<Overlay> {
    use Overlay::*;
    let kinds: [(u32, &[Overlay]); 7] = [
        (3, &[Pointer]),
        (2, &[Annotation]),
        (3, &[Tooltip]),
        (4, &[Banner]),
        (2, &[Dialog]),
        (1, &[Dimming]),
        (2, &[Dimming, Dialog]),
    ];
    let mut overlays = Vec::new();
    while dice.chance(mix.overlays) && overlays.len() < 4 {
        overlays.extend(dice.weighted(&kinds));
    }
    overlays.sort_by_key(|&overlay| overlay != Dimming);
    overlays.dedup();
    overlays
}

pub fn screenshot(dice: &mut Dice, fonts: &Fonts, mix: &Mix) -> Scene {
    let mut look = dice.weighted(&LOOKS);
    let boxes = match look {
        Look::MiniLight | Look::MiniDark => (3, 2),
        _ if dice.chance(mix.other_sizes) => {
            dice.weighted(&[(2, (2, 2)), (2, (4, 2)), (2, (4, 3))])
        }
        _ => dice.weighted(&[(10, (3, 3)), (9, (3, 2)), (2, (2, 3))]),
    };
    let variant = variant(dice, mix, boxes);
    let has_habits = dice.chance(mix.habits);
    let play = play(dice, mix, boxes, variant, has_habits);
    let has_other_rules = !matches!(variant, Variant::Plain | Variant::Symbols);
    // A roll that is not needed would change every later one, and so the other networks' samples.
    let is_disguised = mix.disguises > 0.0 && dice.chance(mix.disguises);
    let suits_variant = match look {
        Look::MiniLight | Look::MiniDark => true,
        Look::Tiles | Look::Borderless => is_disguised && variant != Variant::Jigsaw,
        _ => false,
    };
    if has_other_rules && !suits_variant {
        look = Look::Lined;
    }
    let cell = match look {
        Look::Terminal | Look::Spreadsheet => dice.between(16.0, 34.0),
        Look::MiniLight | Look::MiniDark => dice.between(30.0, 75.0),
        _ => dice.between(28.0, 380.0 / play.size() as f32 + 12.0),
    };
    let cell = cell * dice.between(mix.zoom.sqrt(), mix.zoom);
    let mut style = Style::new(dice, fonts, look, cell);
    if has_habits {
        style.take_habits(dice);
    }
    if is_disguised {
        style.disguise(dice);
    } else if has_other_rules {
        style = style.for_variant();
    }
    if variant == Variant::Jigsaw {
        style.shade = None;
        style.box_gap = Point::zeros();
    }
    let (crop, overlays) = (dice.weighted(mix.crops), overlays(dice, mix));
    let drawing = page::draw(dice, &play, &style, crop, &overlays);
    let treatment = overlays
        .iter()
        .map(|overlay| format!("{overlay:?}"))
        .collect();
    let mut scene = Scene {
        play,
        drawing,
        look,
        treatment,
    };
    if dice.chance(0.75) {
        scene.mistreat(dice, mix, crop != Crop::Desktop);
    }
    scene
}

impl Scene {
    fn mistreat(&mut self, dice: &mut Dice, mix: &Mix, may_grow: bool) {
        let (drawing, mut done) = (&mut self.drawing, |what: String| self.treatment.push(what));
        if dice.chance(0.2) {
            let (least, most) = dice.weighted(&[(1, (0.02, 0.22)), (1, (0.3, 1.15))]);
            for _ in 0..dice.weighted(&[(4, 1), (1, 2)]) {
                let depth = dice.between(least, most);
                degrade::cut(drawing, dice, depth);
                done(format!("cut {depth:.2}"));
            }
        }
        if dice.chance(0.4) {
            let factor = dice
                .between(0.3, if may_grow { 1.3 } else { 1.0 })
                .max(mix.smallest_digit / drawing.digit_height());
            let stretch = dice
                .maybe(0.06, |dice| dice.between(0.75, 2.1))
                .unwrap_or(1.0);
            let filter = if factor > 1.0 && dice.chance(0.3) {
                FilterType::Nearest
            } else {
                *dice.pick(&[FilterType::Triangle, FilterType::CatmullRom])
            };
            degrade::scale(drawing, Point::new(stretch, 1.0) * factor, filter);
            done(format!("scale {factor:.2}, stretch {stretch:.2}"));
        }
        if dice.chance(0.15) {
            degrade::blur(drawing, drawing.digit_height() * dice.between(0.02, 0.08));
            done("blur".into());
        }
        match dice.below(25) {
            0 => {
                degrade::grey(drawing);
                done("grey".into());
            }
            1 => {
                degrade::recolour(drawing, |_, level| !level);
                done("inverted".into());
            }
            2 => {
                let warmth = dice.between(0.1, 0.38);
                degrade::recolour(drawing, |channel, level| {
                    (f32::from(level) * (1.0 - warmth * channel as f32)) as u8
                });
                done("night light".into());
            }
            _ => {}
        }
        if dice.chance(0.45) {
            let quality = dice.between(20.0, 95.0) as u8;
            degrade::jpeg(drawing, quality);
            done(format!("JPEG {quality}"));
        } else if dice.chance(0.04) {
            degrade::palette(drawing);
            done("GIF".into());
        }
    }
}

/// A photo of a newspaper's puzzle or now and then of a screen, tilted by up to `degrees`.
pub fn photo(dice: &mut Dice, fonts: &Fonts, mix: &Mix, degrees: f32) -> Scene {
    let (look, boxes) = dice.weighted(&[
        (12, (Look::Newsprint, (3, 3))),
        (2, (Look::Newsprint, (3, 2))),
        (2, (Look::Lined, (3, 3))),
        (1, (Look::MiniLight, (3, 2))),
    ]);
    let variant = variant(dice, mix, boxes);
    let play = play(dice, mix, boxes, variant, false);
    let cell = dice.between(26.0, 46.0) * mix.zoom;
    let mut style = Style::new(dice, fonts, look, cell);
    if variant != Variant::Plain {
        style = Style {
            box_gap: Point::zeros(),
            ..style.for_variant()
        };
    }
    let crop = dice.weighted(mix.crops);
    let mut drawing = page::draw(dice, &play, &style, crop, &[]);
    // Whoever wants their handwriting read comes closer.
    let softness = dice.between(0.08, 0.25).powi(2) / mix.zoom.powi(2);
    camera::photograph(
        &mut drawing,
        dice,
        Shot {
            degrees,
            softness,
            is_screen: look != Look::Newsprint,
        },
    );
    Scene {
        play,
        drawing,
        look,
        treatment: vec!["photo".into()],
    }
}
