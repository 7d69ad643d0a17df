//! Builds the release binary, and benchmarks its solver and generator. Linux only.
//!
//! `cargo tool solver-bench [--peer PROGRAM] [LIST...]`

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;

/// The resolution of the CPU times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;
/// A command is repeated for this many CPU seconds, because one run may take less than a tick.
const SECONDS_PER_ROUND: f64 = 0.5;
/// Each figure is the best of this many rounds, since other processes can only add time.
const ROUNDS: usize = 5;

#[derive(Args)]
pub struct Arguments {
    /// Files with a puzzle at the start of each line [default: 2,000 generated ones]
    lists: Vec<PathBuf>,

    /// Another solver to compare with, on lists whose puzzles all have a unique solution.
    /// `PROGRAM LIST` must print the solutions, one per line
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<PathBuf>,
}

pub fn run(Arguments { mut lists, peer }: Arguments) -> Result<()> {
    let snapdoku = build()?;
    let temp_dir = tempfile::tempdir()?;
    let mut generate = pinned_to_one_core(&snapdoku);
    generate.args(["generate", "--seed=1", "--count=2000", "--format=line"]);
    let (generated, seconds) = run_timed(&mut generate)?;
    println!("generate: {:.0} puzzles per CPU second", 2000.0 / seconds);
    if lists.is_empty() {
        lists.push(temp_dir.path().join("generated"));
        fs::write(&lists[0], &generated)?;
    }

    let mut count = pinned_to_one_core(&snapdoku);
    let (grids, seconds) = run_timed(count.args(["count", "--limit=0", &".".repeat(36)]))?;
    ensure!(
        grids.trim() == "28200960",
        "the empty 6×6 was counted as {grids}"
    );
    println!(
        "count: {} grids of 6×6 in {seconds:.1} CPU seconds",
        grids.trim()
    );

    for copies in [50, 500] {
        measure_streaming(&snapdoku, &generated, copies, &temp_dir.path().join("long"))?;
    }

    println!(
        "\n{:20} {:>8} {:>12} {:>12} {:>14}",
        "list", "puzzles", "slowest, ms", "per CPU s", "time vs. peer"
    );
    lists
        .iter()
        .try_for_each(|list| measure_list(&snapdoku, peer.as_deref(), list))
}

fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--quiet", "--package", "snapdoku"]);
    ensure!(cargo.status()?.success(), "the release build failed");
    let this_program = std::env::current_exe()?;
    Ok(this_program
        .ancestors()
        .nth(2)
        .context("cannot find the target directory")?
        .join("snapdoku"))
}

fn pinned_to_one_core(program: &Path) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0"]).arg(program);
    command
}

/// The total user and system time of all child processes that have exited.
fn child_cpu_seconds() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    // The fields `cutime` and `cstime`; see proc_pid_stat(5).
    let ticks = after_name
        .split_whitespace()
        .skip(13)
        .take(2)
        .map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}

/// Returns the standard output and the CPU seconds used.
fn run_timed(command: &mut Command) -> Result<(String, f64)> {
    let before = child_cpu_seconds()?;
    let output = command
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    Ok((
        String::from_utf8(output.stdout)?,
        child_cpu_seconds()? - before,
    ))
}

fn seconds_per_run(command: &mut Command) -> Result<f64> {
    let before = child_cpu_seconds()?;
    let mut runs = 0.0;
    while child_cpu_seconds()? - before < SECONDS_PER_ROUND {
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?;
        runs += 1.0;
    }
    Ok((child_cpu_seconds()? - before) / runs)
}

fn measure_list(snapdoku: &Path, peer: Option<&Path>, list: &Path) -> Result<()> {
    let text = fs::read_to_string(list).with_context(|| list.display().to_string())?;
    let (mut slowest, mut all_unique) = (Duration::ZERO, true);
    for line in text.lines() {
        let clues = *snapdoku::parse(line, None)?.givens();
        let time = |_| {
            let started = Instant::now();
            all_unique &= snapdoku::solve(&clues).unique().is_some();
            started.elapsed()
        };
        slowest = slowest.max((0..ROUNDS).map(time).min().unwrap_or_default());
    }

    let mut ours = pinned_to_one_core(snapdoku);
    ours.arg("--format=line").arg(list);
    let mut theirs = peer.filter(|_| all_unique).map(pinned_to_one_core);
    if let Some(theirs) = &mut theirs {
        ensure!(
            theirs.arg(list).output()?.stdout == ours.output()?.stdout,
            "the peer's output differs from snapdoku's"
        );
    }
    let (mut our_time, mut their_time) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        our_time = our_time.min(seconds_per_run(&mut ours)?);
        if let Some(theirs) = &mut theirs {
            their_time = their_time.min(seconds_per_run(theirs)?);
        }
    }

    let name = list.file_name().unwrap_or_default().to_string_lossy();
    let puzzles = text.lines().count();
    let (slowest, rate) = (slowest.as_secs_f64() * 1e3, puzzles as f64 / our_time);
    let ratio = theirs.map_or(String::new(), |_| format!("{:.2}×", our_time / their_time));
    println!("{name:20} {puzzles:8} {slowest:12.2} {rate:12.0} {ratio:>14}");
    Ok(())
}

/// Solves `puzzles` repeated `copies` times on all cores, and reports the time and peak memory.
fn measure_streaming(snapdoku: &Path, puzzles: &str, copies: usize, list: &Path) -> Result<()> {
    let mut file = BufWriter::new(File::create(list)?);
    (0..copies).try_for_each(|_| file.write_all(puzzles.as_bytes()))?;
    file.flush()?;

    let (before, started) = (child_cpu_seconds()?, Instant::now());
    let mut child = Command::new(snapdoku)
        .arg("--format=line")
        .arg(list)
        .stdout(Stdio::null())
        .spawn()?;
    let mut peak = String::new();
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        if let Some(so_far) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = so_far.trim().to_owned();
        }
        sleep(Duration::from_millis(2));
    }
    let cpu = child_cpu_seconds()? - before;
    let wall = started.elapsed().as_secs_f64();
    let count = copies * puzzles.lines().count();
    println!("list of {count}: {cpu:.2} CPU seconds in {wall:.2} s, peak memory {peak}");
    Ok(())
}
