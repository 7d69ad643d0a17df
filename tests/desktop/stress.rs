//! Long runs, which print their figures:
//!
//! `cargo test --release --test desktop -- --ignored --nocapture --test-threads 1`

use std::thread;
use std::time::{Duration, Instant};

use crate::rig::puzzle::{self, CLUES, SOLUTION, relabelled};
use crate::rig::{Desktop, Owner, Pace, Process};
use crate::watch::copy_text;

/// The most that `watch` may grow between its hundredth change and its last, in kB.
const MAX_GROWTH: u64 = 4096;

#[test]
#[ignore = "slow"]
fn a_4k_picture_is_read_200_times_on_busy_cores() {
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
    let pictures: Vec<_> = (0..5)
        .map(|nth| puzzle::png(&relabelled(CLUES, nth)))
        .collect();
    // Pictures and text in turn, each unlike the one before.
    let order = |nth: usize| {
        if nth.is_multiple_of(2) {
            nth % 5
        } else {
            5 + nth
        }
    };
    let watch = Process::start(&mut desktop.snapdoku(&["watch", "--format", "line"])).watching();
    let mut resident = Vec::new();
    for hundred in (0..500).step_by(100) {
        // At a fixed pace, without waiting for the answers.
        for nth in (hundred..hundred + 100).map(order) {
            match pictures.get(nth) {
                Some(png) => Owner::start(&desktop, &[("image/png", png)], Pace::Prompt),
                None => copy_text(&desktop, &relabelled(CLUES, nth)),
            }
            thread::sleep(Duration::from_millis(100));
        }
        for nth in (hundred..hundred + 100).map(order) {
            assert_eq!(watch.next_line(), relabelled(SOLUTION, nth));
        }
        resident.push(resident_kilobytes(&watch));
    }
    println!("500 changes, ten a second; resident kB after each hundred: {resident:?}");
    assert!(resident[4] <= resident[0] + MAX_GROWTH);
}

#[test]
#[ignore = "slow"]
fn watch_idles() {
    for screen in ["1920x1080x24", "3840x2160x24"] {
        let Some(desktop) = Desktop::with_screen(screen, &[]) else {
            return;
        };
        copy_text(&desktop, CLUES);
        let printer = Process::start(&mut desktop.snapdoku(&["watch", "--json"])).watching();
        let window = desktop.open(&["watch"]);
        window.says("Solved");
        thread::sleep(Duration::from_secs(3));

        let ticks = || [&printer, &window.process].map(cpu_ticks);
        let (before, seconds) = (ticks(), 15);
        thread::sleep(Duration::from_secs(seconds));
        let [printing, showing] =
            [0, 1].map(|nth| (ticks()[nth] - before[nth]) as f64 / seconds as f64);
        println!("idle on {screen}: {printing:.1}% of a core, or {showing:.1}% with the window");
    }
}

#[test]
#[ignore = "only measures"]
fn a_silent_owner_costs_a_bounded_time() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    Owner::start(&desktop, &[], Pace::Silent);
    let started = Instant::now();
    desktop.read_clipboard().assert_refused("does not answer");
    println!("a silent owner: {:.2?}", started.elapsed());
}

fn resident_kilobytes(process: &Process) -> u64 {
    let status = process.inspect("status");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.unwrap().trim_end_matches("kB").trim().parse().unwrap()
}

/// Its time on a core, in hundredths of a second.
fn cpu_ticks(process: &Process) -> u64 {
    let stat = process.inspect("stat");
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system
        .map(|ticks| ticks.parse::<u64>().unwrap())
        .sum()
}
