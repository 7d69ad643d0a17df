//! Times hints over whole games.
//!
//! `cargo tool hints LIST...` plays each puzzle by its hints to the end. From every fourth
//! position on the way it also strays, as players do, by filling some cells out of turn. A time
//! covers solving the clues, finding the hint and wording it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use snapdoku::{Answer, Board, Cell, Level, Position};

/// The time within which 99% of hints must come.
const TARGET: Duration = Duration::from_millis(50);
/// How many moves of a game pass between two strays.
const MOVES_PER_STRAY: usize = 4;
/// The chance that a stray fills any one empty cell.
const STRAY_SHARE: f64 = 0.1;

#[derive(Args)]
pub struct Arguments {
    /// Files with a puzzle on each line
    #[arg(required = true)]
    lists: Vec<PathBuf>,
    /// The most puzzles to take from a list, evenly spread
    #[arg(long, default_value_t = 300)]
    puzzles: usize,
}

pub fn run(arguments: Arguments) -> Result<()> {
    println!("| List | Hints | Median | 99th percentile | Slowest | Under {TARGET:?} |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for path in &arguments.lists {
        let name = path.file_name().unwrap_or_default().display();
        let text = std::fs::read_to_string(path).with_context(|| format!("reading {name}"))?;
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let mut times = Vec::new();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for line in lines
            .iter()
            .step_by(lines.len().div_ceil(arguments.puzzles.max(1)).max(1))
        {
            play(snapdoku::parse(line, None)?.givens(), &mut rng, &mut times)?;
        }
        ensure!(!times.is_empty(), "{name} has no puzzle to play");

        times.sort();
        let in_time = times.partition_point(|&time| time < TARGET);
        let [median, high, slowest] = [50, 99, 100]
            .map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
        println!(
            "| {name} | {} | {median:.2} ms | {high:.1} ms | {slowest:.0} ms | {:.2}% |",
            times.len(),
            100.0 * in_time as f64 / times.len() as f64,
        );
    }
    Ok(())
}

fn play(clues: &Board, rng: &mut ChaCha8Rng, times: &mut Vec<Duration>) -> Result<()> {
    let solution = snapdoku::solve(clues).unique();
    let solution = solution.with_context(|| format!("{clues} needs exactly one solution"))?;
    let mut entered = Vec::new();
    while let Some(cell) = timed_hint(
        position(clues, &solution, |cell| entered.contains(&cell))?,
        times,
    ) {
        entered.push(cell);
        if entered.len() % MOVES_PER_STRAY == 0 {
            let is_filled = |cell| entered.contains(&cell) || rng.random_bool(STRAY_SHARE);
            timed_hint(position(clues, &solution, is_filled)?, times);
        }
    }
    Ok(())
}

/// The clues, with the right entry in each cell that `is_filled` picks.
fn position(
    clues: &Board,
    solution: &Board,
    mut is_filled: impl FnMut(Cell) -> bool,
) -> Result<Position> {
    let written = solution.filled().map(|(cell, digit)| match clues[cell] {
        Some(clue) => clue.to_string(),
        None if is_filled(cell) => format!("+{digit}"),
        None => ".".into(),
    });
    Ok(snapdoku::parse(
        &written.collect::<String>(),
        Some(clues.shape()),
    )?)
}

/// The cell that the hint fills. A full board has none, and is not timed.
fn timed_hint(position: Position, times: &mut Vec<Duration>) -> Option<Cell> {
    let start = Instant::now();
    let hint = Answer::from(position).hint()?;
    std::hint::black_box(hint.text(Level::Move));
    let (cell, _) = hint.placement()?;
    times.push(start.elapsed());
    Some(cell)
}
