//! `snapdoku watch` on X11.

use std::fs;

use image::{ImageFormat, RgbImage};

use crate::rig::puzzle::{self, CLUES, SOLUTION, relabelled};
use crate::rig::{Desktop, Game, Outcome, Owner, Pace, Process, blue_cells, eventually};

pub fn copy_text(desktop: &Desktop, text: &str) {
    Owner::start(desktop, &[("UTF8_STRING", text.as_bytes())], Pace::Prompt);
}

/// Gives `watch` the time to fetch something that it will not mention.
fn linger() {
    std::thread::sleep(std::time::Duration::from_millis(300));
}

#[test]
fn each_puzzle_is_answered_once_and_nothing_else_is_mentioned() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    copy_text(&desktop, CLUES);
    let arguments = [
        "watch",
        "--json",
        "--save-case",
        "kept",
        "--debug-dir",
        "kept",
    ];
    let watch = Process::start(&mut desktop.snapdoku(&arguments)).watching();
    assert!(watch.next_line().contains(SOLUTION));

    for text in [CLUES, "my password", "4111111111111111", &"-".repeat(36)] {
        copy_text(&desktop, text);
        linger();
    }
    let secret = relabelled(CLUES, 3);
    Owner::start(
        &desktop,
        &[
            ("UTF8_STRING", secret.as_bytes()),
            ("x-kde-passwordManagerHint", b"secret"),
        ],
        Pace::Prompt,
    );
    linger();
    let private = puzzle::encoded(&RgbImage::new(300, 200), ImageFormat::Png);
    Owner::start(&desktop, &[("image/png", &private)], Pace::Prompt);
    linger();
    Outcome::of(&mut desktop.snapdoku(&[&relabelled(CLUES, 1), "--copy", "--no-window"]));
    linger();
    copy_text(&desktop, &relabelled(CLUES, 2));
    assert!(watch.next_line().contains(&relabelled(SOLUTION, 2)));
    assert!(!desktop.path("kept").exists());

    Owner::start(
        &desktop,
        &[("image/png", &puzzle::png(CLUES))],
        Pace::Prompt,
    );
    assert!(watch.next_line().contains(SOLUTION));
    assert!(fs::read_dir(desktop.path("kept")).unwrap().count() >= 2);

    watch.signal("TERM");
    let rest = watch.finish();
    assert!(
        rest.output.is_empty() && rest.errors.lines().all(|line| line.contains("kept")),
        "{rest:?}"
    );
}

#[test]
fn it_ignores_its_own_copy_and_outlasts_a_silent_owner() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let watch =
        Process::start(&mut desktop.snapdoku(&["watch", "--copy", "--format", "line"])).watching();
    for nth in 0..2 {
        copy_text(&desktop, &relabelled(CLUES, nth));
        assert_eq!(watch.next_line(), relabelled(SOLUTION, nth));
        eventually("the copy", || {
            let pasted = Outcome::of(&mut desktop.snapdoku(&["--json"]));
            (!pasted
                .output
                .contains(&format!("\"digits\":\"{}", relabelled(CLUES, nth))))
            .then_some(())
        });
        linger();
        Owner::start(&desktop, &[], Pace::Silent);
        linger();
    }
}

#[test]
fn one_window_shows_each_puzzle_and_can_hide_its_answer() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["watch", "--hide-answer"]);
    window.says("Copy a screenshot");
    copy_text(&desktop, CLUES);
    window.says("23 cells to go").press("a");
    window.shows("the answer", |screenshot| {
        blue_cells(screenshot) == puzzle::solved_cells()
    });
    copy_text(&desktop, &CLUES.replacen('.', "2", 1));
    window.says("22 cells to go");

    let outcome = window.close();
    let printed_digits = outcome.output.matches(char::is_numeric).count();
    assert_eq!(
        (outcome.code, printed_digits),
        (Some(0), 13 + 14),
        "{outcome:?}"
    );
}

#[test]
fn a_new_puzzle_brings_the_window_forward_and_leaves_the_keyboard() {
    let Some(desktop) = Desktop::managed(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["watch"]);
    let _game = Game::show(&desktop, &RgbImage::new(10, 10));
    desktop.run("xdotool", &["mousemove", "5", "790", "click", "1"]);
    eventually("the game to bury it", || {
        (!window.is_in_view() && !window.has_keyboard()).then_some(())
    });
    copy_text(&desktop, CLUES);
    eventually("it to come forward", || window.is_in_view().then_some(()));
    assert!(!window.says("Solved").has_keyboard());
}

#[test]
fn it_ends_with_its_desktop() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let watch = Process::start(&mut desktop.snapdoku(&["watch", "--json"])).watching();
    drop(desktop);
    watch.finish().assert_refused("the desktop has closed");
}
