//! LinkedIn games in which the player's mistakes could lead the reader to a wrong answer.

use anyhow::{Context, Result};
use image::RgbImage;

use super::case::{UNCERTAIN, save, solved};
use super::{MINI, Stage, new_game, new_style, rng_for};
use crate::synth::Rng;
use crate::synth::paint::{Crop, Overlay, draw_page};
use crate::synth::puzzle::{GameState, Player};
use crate::synth::style::{ErrorMarking, Fonts, Style, Theme};

/// The number of random games to try before concluding that none suits a case.
const MAX_ATTEMPTS: usize = 1000;
/// The largest number of clues in LinkedIn's puzzles.
const MAX_CLUES: usize = 19;
/// The number of wrong entries from which they are unlikely to be unrelated slips.
const MIN_STUCK_MISTAKES: usize = 4;

pub fn draw_all(fonts: &Fonts) -> Result<()> {
    red_conflicts(fonts)?;
    ambiguous_red_pair(fonts)?;
    stuck_players(fonts)?;
    pointer_over_overlooked_clue(fonts)
}

/// A wrong entry conflicts with a clue. Both are red, so only the rules can tell which is the clue.
fn red_conflicts(fonts: &Fonts) -> Result<()> {
    let cases = [
        ("red-pair.png", Theme::MiniLight, ErrorMarking::Pair),
        ("red-house.png", Theme::MiniDark, ErrorMarking::House),
    ];
    for (name, theme, marking) in cases {
        let rng = &mut rng_for(name);
        let game = find_game(rng, Player::Slips(1), 0.3, |game| {
            with_conflict_swapped(game).is_some_and(|clues| !game.is_valid_puzzle(&clues))
        })?;
        let image = screenshot(rng, fonts, &game, theme, marking, &[]);
        save(name, &image, &solved(&game))?;
    }
    Ok(())
}

/// The 4s in r3c1 and r5c1 are red. Either one as the clue gives a valid puzzle, and a player who
/// overlooked it, so the true solution cannot be known.
fn ambiguous_red_pair(fonts: &Fonts) -> Result<()> {
    let name = "red-pair-ambiguous.png";
    let rng = &mut rng_for(name);
    let grid = |line: &str| line.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let game = GameState {
        clues: grid("...2..12...4...35.3....24..5.6.....3"),
        digits: grid("6..2.512..344..35.3...624..526..2..3"),
        solution: grid("634215125634246351351462413526562143"),
        ..new_game(rng, MINI, Stage::Fresh)
    };
    let image = screenshot(rng, fonts, &game, Theme::MiniLight, ErrorMarking::Pair, &[]);
    save(name, &image, UNCERTAIN)
}

/// If the only conflict is between an entry and a clue, the clues with those two roles swapped.
fn with_conflict_swapped(game: &GameState) -> Option<Vec<u8>> {
    let conflicting: Vec<_> = cells(game)
        .filter(|&cell| game.has_conflict(cell))
        .collect();
    let [first, second] = conflicting[..] else {
        return None;
    };
    let mut clues = game.clues.clone();
    clues.swap(first, second);
    (game.is_entry(first) != game.is_entry(second)).then_some(clues)
}

/// Many wrong entries agree with each other, and the app marks none of them.
fn stuck_players(fonts: &Fonts) -> Result<()> {
    #[rustfmt::skip]
    let cases = [
        ("stuck-wrong-turn.png", Theme::MiniLight, Player::WrongTurn, 0.6),
        ("stuck-overlooked-clue.png", Theme::MiniDark, Player::OverlookedClue, 0.9),
    ];
    for (name, theme, player, fraction) in cases {
        let rng = &mut rng_for(name);
        let game = find_game(rng, player, fraction, is_stuck)?;
        let image = screenshot(rng, fonts, &game, theme, ErrorMarking::None, &[]);
        save(name, &image, &solved(&game))?;
    }
    Ok(())
}

/// The visible digits have exactly one solution, and it is the wrong one.
fn pointer_over_overlooked_clue(fonts: &Fonts) -> Result<()> {
    let name = "stuck-pointer-over-clue.png";
    let rng = &mut rng_for(name);
    let game = find_game(rng, Player::OverlookedClue, 0.7, |game| {
        is_stuck(game) && overlooked_clue(game).is_some()
    })?;
    let pointer = overlooked_clue(&game).map(Overlay::PointerOver);
    let image = screenshot(
        rng,
        fonts,
        &game,
        Theme::MiniLight,
        ErrorMarking::None,
        pointer.as_slice(),
    );
    save(name, &image, UNCERTAIN)
}

fn is_stuck(game: &GameState) -> bool {
    cells(game).filter(|&cell| game.is_mistake(cell)).count() >= MIN_STUCK_MISTAKES
}

/// A clue without which the other digits, entries included, have exactly one solution.
fn overlooked_clue(game: &GameState) -> Option<usize> {
    cells(game).find(|&cell| {
        let mut others = game.digits.clone();
        others[cell] = 0;
        game.clues[cell] != 0 && game.is_valid_puzzle(&others)
    })
}

fn cells(game: &GameState) -> impl Iterator<Item = usize> {
    0..game.digits.len()
}

/// A suitable 6×6 in which `player` has filled about `fraction` of the empty cells.
fn find_game(
    rng: &mut Rng,
    player: Player,
    fraction: f32,
    is_suitable: impl Fn(&GameState) -> bool,
) -> Result<GameState> {
    let games = std::iter::repeat_with(|| {
        let mut game = new_game(rng, MINI, Stage::Fresh);
        player.play(rng, &mut game, fraction);
        game
    });
    games
        .take(MAX_ATTEMPTS)
        .filter(|game| game.clues.iter().filter(|&&digit| digit != 0).count() <= MAX_CLUES)
        .find(is_suitable)
        .with_context(|| format!("no game by the player {player:?} suits the case"))
}

fn screenshot(
    rng: &mut Rng,
    fonts: &Fonts,
    game: &GameState,
    theme: Theme,
    error_marking: ErrorMarking,
    overlays: &[Overlay],
) -> RgbImage {
    let style = Style {
        error_marking,
        ..new_style(rng, fonts, theme)
    };
    draw_page(rng, game, &style, Crop::Sloppy, overlays).image
}
