//! Long-running tests, which also print their measurements. They are ignored by default:
//!
//! `cargo test --release --test desktop -- --ignored --nocapture --test-threads 1`

use std::thread;
use std::time::{Duration, Instant};

use crate::support::puzzle::{self, CLUES, SOLUTION, relabel};
use crate::support::{Behaviour, ClipboardOwner, Desktop, Process};
use crate::watch::copy_text;

/// How much the resident memory of `watch` may grow between the 100th copy and the 500th, in kB.
/// More than this suggests a leak.
const MAX_GROWTH_KB: u64 = 4096;
/// The CPU time that an idle `watch` may use, in percent of one core. Without a window it only
/// blocks on the clipboard; with one it also polls for input. Redrawing at 60 Hz would cost about
/// 7%.
const MAX_IDLE_PERCENT_WITHOUT_WINDOW: f64 = 0.5;
const MAX_IDLE_PERCENT_WITH_WINDOW: f64 = 2.0;
/// Twice the program's 2.5 s limit on an unresponsive owner. Waiting once per format would exceed
/// it.
const MAX_TIME_TO_GIVE_UP: Duration = Duration::from_secs(5);

#[test]
#[ignore = "slow"]
fn a_4k_image_is_read_200_times_on_busy_cores() {
    let Some(desktop) = Desktop::x11(&["xclip"]) else {
        return;
    };
    let png = puzzle::large_png();
    desktop.copy("image/png", &png);
    let cores = thread::available_parallelism().unwrap().get();
    let spin = |_| Process::start(&mut desktop.command("sh", &["-c", "while :; do :; done"]));
    let _spinners: Vec<_> = (0..cores).map(spin).collect();
    let started = Instant::now();
    for _ in 0..200 {
        desktop.read_clipboard().assert_solved();
    }
    let (megabytes, mean) = (png.len() / 1_000_000, started.elapsed() / 200);
    println!("200 reads of {megabytes} MB beside {cores} busy loops: {mean:.0?} each");
}

#[test]
#[ignore = "slow"]
fn watch_misses_none_of_500_changes() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let images: Vec<_> = (0..5)
        .map(|index| puzzle::png(&relabel(CLUES, index)))
        .collect();
    // Alternate between images and text, and never copy the same puzzle twice in a row.
    let permutation = |index: usize| {
        if index.is_multiple_of(2) {
            index % 5
        } else {
            5 + index
        }
    };
    let watch =
        Process::start(&mut desktop.snapdoku(&["watch", "--format", "line"])).wait_until_watching();
    let mut resident = Vec::new();
    for hundred in (0..500).step_by(100) {
        // Copy at a fixed rate, without waiting for the answers.
        for index in (hundred..hundred + 100).map(permutation) {
            match images.get(index) {
                Some(png) => {
                    ClipboardOwner::start(&desktop, &[("image/png", png)], Behaviour::Normal)
                }
                None => copy_text(&desktop, &relabel(CLUES, index)),
            }
            thread::sleep(Duration::from_millis(100));
        }
        for index in (hundred..hundred + 100).map(permutation) {
            assert_eq!(watch.next_line(), relabel(SOLUTION, index));
        }
        resident.push(resident_kilobytes(&watch));
    }
    println!("500 changes, ten a second; resident kB after each hundred: {resident:?}");
    assert!(resident[4] <= resident[0] + MAX_GROWTH_KB);
}

#[test]
#[ignore = "slow"]
fn watch_idles() {
    for screen in ["1920x1080x24", "3840x2160x24"] {
        let Some(desktop) = Desktop::with_screen(screen, &[]) else {
            return;
        };
        copy_text(&desktop, CLUES);
        let printer =
            Process::start(&mut desktop.snapdoku(&["watch", "--json"])).wait_until_watching();
        let window = desktop.open(&["watch"]);
        window.wait_for_title("Solved");
        thread::sleep(Duration::from_secs(3));

        let ticks = || [&printer, &window.process].map(cpu_ticks);
        let before = ticks();
        let started = Instant::now();
        thread::sleep(Duration::from_secs(15));
        let after = ticks();
        // A tick is 1/100 s, so ticks per second is the percentage of one core.
        let seconds = started.elapsed().as_secs_f64();
        let [without_window, with_window] =
            [0, 1].map(|index| (after[index] - before[index]) as f64 / seconds);
        println!(
            "idle on {screen}: {without_window:.1}% of a core, or {with_window:.1}% with the window"
        );
        assert!(without_window <= MAX_IDLE_PERCENT_WITHOUT_WINDOW);
        assert!(with_window <= MAX_IDLE_PERCENT_WITH_WINDOW);
    }
}

#[test]
#[ignore = "sensitive to the machine's load"]
fn an_unresponsive_owner_is_waited_for_only_once() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    ClipboardOwner::start(&desktop, &[], Behaviour::Silent);
    let started = Instant::now();
    desktop.read_clipboard().assert_error("is not responding");
    let elapsed = started.elapsed();
    println!("an unresponsive owner: {elapsed:.2?}");
    assert!(elapsed < MAX_TIME_TO_GIVE_UP);
}

fn resident_kilobytes(process: &Process) -> u64 {
    let status = process.read_proc_file("status");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.unwrap().trim_end_matches("kB").trim().parse().unwrap()
}

/// The CPU time that `process` has used, in hundredths of a second.
fn cpu_ticks(process: &Process) -> u64 {
    let stat = process.read_proc_file("stat");
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system
        .map(|ticks| ticks.parse::<u64>().unwrap())
        .sum()
}
