//! Times hints over whole games.
//!
//! `cargo tool hints LIST...` plays each puzzle to the end by following its hints. After every
//! fourth move it also times a *detour*: the same position with some random cells filled, since
//! players do not follow the hints' order. Each time covers solving the clues, finding the hint and
//! formatting its text.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use snapdoku::{Answer, Board, Cell, Level, Position};

/// 99% of hints must take less than this.
const TARGET: Duration = Duration::from_millis(50);
/// The number of moves between two detours.
const MOVES_PER_DETOUR: usize = 4;
/// The probability that a detour fills any given empty cell.
const DETOUR_FILL_PROBABILITY: f64 = 0.1;

#[derive(Args)]
pub struct Arguments {
    /// Files with a puzzle on each line
    #[arg(required = true)]
    lists: Vec<PathBuf>,
    /// The maximum number of puzzles to take from each list, evenly spaced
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
        let [median, p99, slowest] = [50, 99, 100]
            .map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
        println!(
            "| {name} | {} | {median:.2} ms | {p99:.1} ms | {slowest:.0} ms | {:.2}% |",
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
        if entered.len() % MOVES_PER_DETOUR == 0 {
            let is_filled =
                |cell| entered.contains(&cell) || rng.random_bool(DETOUR_FILL_PROBABILITY);
            timed_hint(position(clues, &solution, is_filled)?, times);
        }
    }
    Ok(())
}

/// The clues, plus the correct entry in each cell for which `is_filled` returns true.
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

/// Times one hint, and returns the cell that it fills. A full board returns `None` and is not
/// timed.
fn timed_hint(position: Position, times: &mut Vec<Duration>) -> Option<Cell> {
    let start = Instant::now();
    let hint = Answer::from(position).hint()?;
    std::hint::black_box(hint.text(Level::Move));
    let (cell, _) = hint.placement()?;
    times.push(start.elapsed());
    Some(cell)
}
