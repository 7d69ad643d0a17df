//! Random screenshots and photos, from the puzzle to the augmented image.

use std::ops::Range;

use image::imageops::FilterType;

use super::augment::camera::{self, CameraSettings};
use super::augment::{degrade, transform};
use super::drawing::Drawing;
use super::geometry::Point;
use super::paint::{Crop, Overlay, draw_page};
use super::puzzle::{BoxSize, GameState, Player, Variant};
use super::rng::Rng;
use super::style::{Fonts, Style, Theme};

/// The weight of each theme among screenshots.
const THEMES: [(u32, Theme); 9] = [
    (12, Theme::MiniLight),
    (10, Theme::MiniDark),
    (41, Theme::Lined),
    (6, Theme::Borderless),
    (4, Theme::BoxLinesOnly),
    (3, Theme::Unboxed),
    (14, Theme::Tiles),
    (6, Theme::Terminal),
    (4, Theme::Spreadsheet),
];

pub struct Scene {
    pub game: GameState,
    pub drawing: Drawing,
    pub theme: Theme,
    /// A description of each overlay and augmentation. It is empty for a clean image.
    pub augmentations: Vec<String>,
}

/// A distribution of scenes. Each field is a probability unless it says otherwise.
pub struct Mix {
    /// A puzzle that is not classic.
    pub variants: f32,
    /// Decoration that hides or resembles the markings of a variant.
    pub decoys: f32,
    /// An overlay, and each further one.
    pub overlays: f32,
    /// A 4×4, 8×8 or 12×12 board.
    pub other_sizes: f32,
    /// The digit height in pixels below which an image is not shrunk.
    pub min_digit_height: f32,
    /// A game in progress, and the range of the fraction of its empty cells that are filled.
    pub started: (f32, Range<f32>),
    /// A player who has taken a wrong turn or overlooked a clue.
    pub stuck: f32,
    /// A board with pencil marks.
    pub notes: f32,
    /// A cell whose pencil marks lack the correct digit.
    pub missing_notes: f32,
    /// The largest factor by which cells are enlarged.
    pub zoom: f32,
    /// A board that follows the conventions of real players and apps.
    pub conventions: f32,
    /// The weight of each crop.
    pub crops: &'static [(u32, Crop)],
}

/// A game that is new, in progress or finished.
fn random_game(
    rng: &mut Rng,
    mix: &Mix,
    box_size: BoxSize,
    variant: Variant,
    follows_conventions: bool,
) -> GameState {
    let mut game = GameState::new(rng, box_size, variant);
    if let (started, shares) = &mix.started
        && rng.chance(*started)
    {
        let fraction = rng.between(shares.start, shares.end);
        Player::random(rng, mix.stuck).play(
            rng,
            &mut game,
            fraction.powi(1 + i32::from(follows_conventions)),
        );
    }
    if rng.chance(mix.notes) {
        let fraction = rng.between(0.05, 1.2);
        game.add_notes(rng, fraction);
        if follows_conventions && rng.chance(0.5) {
            game.fill_notes();
        }
        if mix.missing_notes > 0.0 {
            game.remove_correct_notes(rng, mix.missing_notes);
        }
    }
    if follows_conventions {
        game.select(rng);
    }
    game
}

fn random_variant(rng: &mut Rng, mix: &Mix, box_size: BoxSize) -> Variant {
    use Variant::*;
    let windows = if box_size == (3, 3) { 3 } else { 0 };
    let kinds = [
        (7, Killer),
        (5, Jigsaw),
        (4, Diagonal),
        (windows, Windows),
        (2, Ornaments),
        (1, Symbols),
    ];
    let is_supported_size = matches!(box_size.0 * box_size.1, 6 | 9);
    rng.maybe(mix.variants, |rng| rng.weighted(&kinds))
        .filter(|_| is_supported_size)
        .unwrap_or(Classic)
}

fn random_overlays(rng: &mut Rng, mix: &Mix) -> Vec<Overlay> {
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
    while rng.chance(mix.overlays) && overlays.len() < 4 {
        overlays.extend(rng.weighted(&kinds));
    }
    overlays.sort_by_key(|&overlay| overlay != Dimming);
    overlays.dedup();
    overlays
}

pub fn screenshot(rng: &mut Rng, fonts: &Fonts, mix: &Mix) -> Scene {
    let mut theme = rng.weighted(&THEMES);
    let box_size = match theme {
        Theme::MiniLight | Theme::MiniDark => (3, 2),
        _ if rng.chance(mix.other_sizes) => rng.weighted(&[(2, (2, 2)), (2, (4, 2)), (2, (4, 3))]),
        _ => rng.weighted(&[(10, (3, 3)), (9, (3, 2)), (2, (2, 3))]),
    };
    let variant = random_variant(rng, mix, box_size);
    let follows_conventions = rng.chance(mix.conventions);
    let game = random_game(rng, mix, box_size, variant, follows_conventions);
    let has_other_rules = !matches!(variant, Variant::Classic | Variant::Symbols);
    // Drawing an unneeded random number would change every later one, and so the training data.
    let has_decoys = mix.decoys > 0.0 && rng.chance(mix.decoys);
    let suits_variant = match theme {
        Theme::MiniLight | Theme::MiniDark => true,
        Theme::Tiles | Theme::Borderless => has_decoys && variant != Variant::Jigsaw,
        _ => false,
    };
    if has_other_rules && !suits_variant {
        theme = Theme::Lined;
    }
    let cell = match theme {
        Theme::Terminal | Theme::Spreadsheet => rng.between(16.0, 34.0),
        Theme::MiniLight | Theme::MiniDark => rng.between(30.0, 75.0),
        _ => rng.between(28.0, 380.0 / game.size() as f32 + 12.0),
    };
    let cell = cell * rng.between(mix.zoom.sqrt(), mix.zoom);
    let mut style = Style::new(rng, fonts, theme, cell);
    if follows_conventions {
        style.apply_conventions(rng);
    }
    if has_decoys {
        style.add_decoys(rng);
    } else if has_other_rules {
        style = style.for_variant();
    }
    if variant == Variant::Jigsaw {
        style.shade = None;
        style.box_gap = Point::zeros();
    }
    let crop = rng.weighted(mix.crops);
    let overlays = random_overlays(rng, mix);
    let drawing = draw_page(rng, &game, &style, crop, &overlays);
    let augmentations = overlays
        .iter()
        .map(|overlay| format!("{overlay:?}"))
        .collect();
    let mut scene = Scene {
        game,
        drawing,
        theme,
        augmentations,
    };
    if rng.chance(0.75) {
        scene.augment(rng, mix, crop != Crop::Desktop);
    }
    scene
}

impl Scene {
    fn augment(&mut self, rng: &mut Rng, mix: &Mix, may_enlarge: bool) {
        let drawing = &mut self.drawing;
        let mut record = |description: String| self.augmentations.push(description);
        if rng.chance(0.2) {
            let (min, max) = rng.weighted(&[(1, (0.02, 0.22)), (1, (0.3, 1.15))]);
            for _ in 0..rng.weighted(&[(4, 1), (1, 2)]) {
                let depth = rng.between(min, max);
                transform::crop_into_board(drawing, rng, depth);
                record(format!("cut {depth:.2}"));
            }
        }
        if rng.chance(0.4) {
            let factor = rng
                .between(0.3, if may_enlarge { 1.3 } else { 1.0 })
                .max(mix.min_digit_height / drawing.digit_height());
            let stretch = rng.maybe(0.06, |rng| rng.between(0.75, 2.1)).unwrap_or(1.0);
            let filter = if factor > 1.0 && rng.chance(0.3) {
                FilterType::Nearest
            } else {
                *rng.pick(&[FilterType::Triangle, FilterType::CatmullRom])
            };
            transform::scale(drawing, Point::new(stretch, 1.0) * factor, filter);
            record(format!("scale {factor:.2}, stretch {stretch:.2}"));
        }
        if rng.chance(0.15) {
            degrade::blur(drawing, drawing.digit_height() * rng.between(0.02, 0.08));
            record("blur".into());
        }
        match rng.below(25) {
            0 => {
                degrade::grey(drawing);
                record("grey".into());
            }
            1 => {
                degrade::recolour(drawing, |_, level| !level);
                record("inverted".into());
            }
            2 => {
                let warmth = rng.between(0.1, 0.38);
                degrade::recolour(drawing, |channel, level| {
                    (f32::from(level) * (1.0 - warmth * channel as f32)) as u8
                });
                record("night light".into());
            }
            _ => {}
        }
        if rng.chance(0.45) {
            let quality = rng.between(20.0, 95.0) as u8;
            degrade::jpeg(drawing, quality);
            record(format!("JPEG {quality}"));
        } else if rng.chance(0.04) {
            degrade::palette(drawing);
            record("GIF".into());
        }
    }
}

/// A photo of a newspaper, or occasionally of a screen, tilted by up to `degrees`.
pub fn photo(rng: &mut Rng, fonts: &Fonts, mix: &Mix, degrees: f32) -> Scene {
    let (theme, box_size) = rng.weighted(&[
        (12, (Theme::Newsprint, (3, 3))),
        (2, (Theme::Newsprint, (3, 2))),
        (2, (Theme::Lined, (3, 3))),
        (1, (Theme::MiniLight, (3, 2))),
    ]);
    let variant = random_variant(rng, mix, box_size);
    let game = random_game(rng, mix, box_size, variant, false);
    let cell = rng.between(26.0, 46.0) * mix.zoom;
    let mut style = Style::new(rng, fonts, theme, cell);
    if variant != Variant::Classic {
        style = Style {
            box_gap: Point::zeros(),
            ..style.for_variant()
        };
    }
    let crop = rng.weighted(mix.crops);
    let mut drawing = draw_page(rng, &game, &style, crop, &[]);
    // A closer photo is sharper.
    let softness = rng.between(0.08, 0.25).powi(2) / mix.zoom.powi(2);
    camera::photograph(
        &mut drawing,
        rng,
        CameraSettings {
            degrees,
            softness,
            is_screen: theme != Theme::Newsprint,
        },
    );
    Scene {
        game,
        drawing,
        theme,
        augmentations: vec!["photo".into()],
    }
}
