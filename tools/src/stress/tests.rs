use super::score::{CellNotes, Metric, Reading, Score, score};
use super::{Totals, read, score_results};
use crate::synth::Rng;
use crate::synth::paint::{Crop, draw_page};
use crate::synth::puzzle::{GameState, Player, Variant, format_line};
use crate::synth::scene::Scene;
use crate::synth::style::{ErrorMarking, Fonts, Style, Theme};

/// A clean 6×6 with correct entries, one mistake, and pencil marks.
fn scene() -> Scene {
    let rng = &mut Rng::new(1, 0);
    let mut game = GameState::new(rng, (3, 2), Variant::Classic);
    Player::Slips(1).play(rng, &mut game, 0.3);
    game.add_notes(rng, 0.5);
    let (fonts, theme) = (Fonts::embedded(), Theme::MiniLight);
    let style = Style {
        error_marking: ErrorMarking::None,
        ..Style::new(rng, &fonts, theme, 60.0)
    };
    let drawing = draw_page(rng, &game, &style, Crop::Tight, &[]);
    Scene {
        game,
        drawing,
        theme,
        augmentations: Vec::new(),
    }
}

fn perfect_reading(game: &GameState) -> Reading {
    let notes = game.notes.iter().map(|marks| CellNotes {
        marks: marks.clone(),
        is_accused: false,
    });
    Reading {
        digits: format_line(&game.digits),
        clues: format_line(&game.clues),
        solution: Some(format_line(&game.solution)),
        accused: (0..36).filter(|&cell| game.is_mistake(cell)).collect(),
        notes: notes.collect(),
    }
}

/// The score of a perfect reading after `change`.
fn score_with(change: impl FnOnce(&mut Reading, &GameState)) -> Score {
    let scene = scene();
    let mut reading = perfect_reading(&scene.game);
    change(&mut reading, &scene.game);
    score(&scene, &[Some(reading)])
}

fn passes(score: Score, min_percent: f32) -> bool {
    Totals::new([score]).check(min_percent).is_ok()
}

fn swap_ones_and_twos(reading: &mut Reading) {
    let swap = |grid: String| grid.replace('1', "x").replace('2', "1").replace('x', "2");
    reading.solution = reading.solution.take().map(swap);
}

#[test]
fn a_perfect_reading_passes() {
    let score = score_with(|_, _| {});
    assert!(score.contains(&(Metric::CluesIdentified, true)));
    assert!(score.contains(&(Metric::MistakesIdentified, true)));
    assert!(passes(score, 100.0));
}

#[test]
fn a_wrong_solution_fails_the_run() {
    let score = score_with(|reading, _| swap_ones_and_twos(reading));
    assert!(score.contains(&(Metric::Wrong, true)));
    assert!(score.contains(&(Metric::Correct, false)));
    assert!(!passes(score, 0.0));
}

#[test]
fn a_wrong_solution_on_a_second_board_fails_the_run() {
    let scene = scene();
    let [first, mut second] = [(); 2].map(|()| perfect_reading(&scene.game));
    swap_ones_and_twos(&mut second);
    assert!(!passes(score(&scene, &[Some(first), Some(second)]), 0.0));
}

#[test]
fn accusing_a_correct_entry_fails_the_run() {
    let score = score_with(|reading, game| {
        let correct = (0..36).find(|&cell| game.is_entry(cell) && !game.is_mistake(cell));
        reading.accused.push(correct.unwrap());
    });
    assert!(score.contains(&(Metric::Wrong, true)));
    assert!(!passes(score, 0.0));
}

#[test]
fn accusing_correct_pencil_marks_fails_the_run() {
    let score = score_with(|reading, _| {
        let notes = reading.notes.iter_mut().find(|cell| !cell.marks.is_empty());
        notes.unwrap().is_accused = true;
    });
    assert!(score.contains(&(Metric::WrongAboutNotes, true)));
    assert!(!passes(score, 0.0));
}

#[test]
fn an_unreported_mistake_is_counted_but_is_not_wrong() {
    let score = score_with(|reading, _| reading.accused.clear());
    assert!(score.contains(&(Metric::MistakesIdentified, false)));
    assert!(passes(score, 0.0));
}

#[test]
fn giving_no_solution_is_not_wrong_but_counts_against_the_minimum() {
    let score = score_with(|reading, _| reading.solution = None);
    assert!(passes(score.clone(), 0.0));
    assert!(!passes(score, 1.0));
}

#[test]
fn the_readers_own_answer_is_scored_against_the_drawing() {
    let mut scene = scene();
    let results = read(&scene).unwrap();
    let score = score_results(&scene, &results);
    assert!(
        score.contains(&(Metric::MistakesIdentified, true)),
        "{score:?}"
    );
    assert!(passes(score, 100.0));

    scene.game.solution.reverse();
    assert!(score_results(&scene, &results).contains(&(Metric::Wrong, true)));
}
