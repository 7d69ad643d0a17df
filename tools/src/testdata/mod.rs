//! Draws the images that are missing from `testdata/`, each with a case that states what was drawn.
//!
//! Existing images are left alone, because many were made by earlier versions of the drawing code.
//! To redraw one, delete it first.

mod case;
mod mistakes;
mod photos;
mod refusals;
mod screenshots;

use anyhow::Result;

use crate::synth::paint::{Crop, draw_page};
use crate::synth::puzzle::{BoxSize, GameState, Player, Variant};
use crate::synth::style::{FontGroup, Fonts, Style, Theme};
use crate::synth::{Drawing, Rng};

const SEED: u64 = 1;

const MINI: BoxSize = (3, 2);
const TALL: BoxSize = (2, 3);
const NINE: BoxSize = (3, 3);

/// How far a game has got.
#[derive(Clone, Copy)]
enum Stage {
    Fresh,
    Played,
    Notes,
    Mistake,
    Finished,
}

pub fn run() -> Result<()> {
    let fonts = Fonts::load(FontGroup::HeldOut)?;
    screenshots::draw_all(&fonts)?;
    photos::draw_all(&fonts)?;
    mistakes::draw_all(&fonts)?;
    refusals::draw_all(&fonts)
}

/// Each image has its own stream, so that adding one changes no other.
fn rng_for(name: &str) -> Rng {
    let stream = name.bytes().fold(0, |hash: u64, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    Rng::new(SEED, stream)
}

fn new_game(rng: &mut Rng, box_size: BoxSize, stage: Stage) -> GameState {
    let mut game = GameState::new(rng, box_size, Variant::Classic);
    match stage {
        Stage::Fresh => {}
        Stage::Played => Player::Careful.play(rng, &mut game, 0.35),
        Stage::Notes => game.add_notes(rng, 0.6),
        Stage::Mistake => Player::Slips(1).play(rng, &mut game, 0.3),
        Stage::Finished => Player::Careful.play(rng, &mut game, 1.0),
    }
    game
}

/// A random style of `theme`, at its usual size.
fn new_style<'a>(rng: &mut Rng, fonts: &'a Fonts, theme: Theme) -> Style<'a> {
    let cell_height = match theme {
        Theme::MiniLight | Theme::MiniDark => 64.0,
        Theme::Terminal | Theme::Spreadsheet => 26.0,
        _ => 42.0,
    };
    Style::new(rng, fonts, theme, cell_height)
}

fn draw(rng: &mut Rng, fonts: &Fonts, game: &GameState, theme: Theme, crop: Crop) -> Drawing {
    let style = new_style(rng, fonts, theme);
    draw_page(rng, game, &style, crop, &[])
}
