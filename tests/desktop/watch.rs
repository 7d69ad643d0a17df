//! `snapdoku watch` on X11.

use std::fs;

use image::{ImageFormat, RgbImage};

use crate::support::puzzle::{self, CLUES, SOLUTION, relabel};
use crate::support::{
    Behaviour, ClipboardOwner, Desktop, GameWindow, Outcome, Process, blue_cells, eventually,
};

pub fn copy_text(desktop: &Desktop, text: &str) {
    ClipboardOwner::start(
        desktop,
        &[("UTF8_STRING", text.as_bytes())],
        Behaviour::Normal,
    );
}

/// Gives `watch` time to fetch content that it should ignore, which leaves no output to wait for.
fn let_watch_fetch() {
    std::thread::sleep(std::time::Duration::from_millis(300));
}

#[test]
fn each_puzzle_is_answered_once_and_everything_else_is_ignored() {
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
    let watch = Process::start(&mut desktop.snapdoku(&arguments)).wait_until_watching();
    assert!(watch.next_line().contains(SOLUTION));

    for text in [CLUES, "my password", "4111111111111111", &"-".repeat(36)] {
        copy_text(&desktop, text);
        let_watch_fetch();
    }
    let secret = relabel(CLUES, 3);
    ClipboardOwner::start(
        &desktop,
        &[
            ("UTF8_STRING", secret.as_bytes()),
            ("x-kde-passwordManagerHint", b"secret"),
        ],
        Behaviour::Normal,
    );
    let_watch_fetch();
    let private = puzzle::encode(&RgbImage::new(300, 200), ImageFormat::Png);
    ClipboardOwner::start(&desktop, &[("image/png", &private)], Behaviour::Normal);
    let_watch_fetch();
    Outcome::of(&mut desktop.snapdoku(&[&relabel(CLUES, 1), "--copy", "--no-window"]));
    let_watch_fetch();
    copy_text(&desktop, &relabel(CLUES, 2));
    assert!(watch.next_line().contains(&relabel(SOLUTION, 2)));
    assert!(!desktop.path("kept").exists());

    ClipboardOwner::start(
        &desktop,
        &[("image/png", &puzzle::png(CLUES))],
        Behaviour::Normal,
    );
    assert!(watch.next_line().contains(SOLUTION));
    assert!(fs::read_dir(desktop.path("kept")).unwrap().count() >= 2);

    watch.signal("TERM");
    let rest = watch.finish();
    assert!(
        rest.stdout.is_empty() && rest.stderr.lines().all(|line| line.contains("kept")),
        "{rest:?}"
    );
}

#[test]
fn watch_ignores_its_own_copy_and_survives_an_unresponsive_owner() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let watch = Process::start(&mut desktop.snapdoku(&["watch", "--copy", "--format", "line"]))
        .wait_until_watching();
    for index in 0..2 {
        copy_text(&desktop, &relabel(CLUES, index));
        assert_eq!(watch.next_line(), relabel(SOLUTION, index));
        eventually("the copy", || {
            let pasted = Outcome::of(&mut desktop.snapdoku(&["--json"]));
            (!pasted
                .stdout
                .contains(&format!("\"digits\":\"{}", relabel(CLUES, index))))
            .then_some(())
        });
        let_watch_fetch();
        ClipboardOwner::start(&desktop, &[], Behaviour::Silent);
        let_watch_fetch();
    }
}

#[test]
fn one_window_shows_each_puzzle_and_can_hide_its_answer() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["watch", "--hide-answer"]);
    window.wait_for_title("Copy a screenshot");
    copy_text(&desktop, CLUES);
    window.wait_for_title("23 cells to go").press("a");
    window.wait_for_screenshot("the answer", |screenshot| {
        blue_cells(screenshot) == puzzle::solved_cells()
    });
    copy_text(&desktop, &CLUES.replacen('.', "2", 1));
    window.wait_for_title("22 cells to go");

    let outcome = window.close();
    let printed_digits = outcome.stdout.matches(char::is_numeric).count();
    assert_eq!(
        (outcome.code, printed_digits),
        (Some(0), 13 + 14),
        "{outcome:?}"
    );
}

#[test]
fn a_new_puzzle_raises_the_window_without_taking_the_focus() {
    let Some(desktop) = Desktop::with_window_manager(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["watch"]);
    let _game = GameWindow::show(&desktop, &RgbImage::new(10, 10));
    desktop.run("xdotool", &["mousemove", "5", "790", "click", "1"]);
    eventually("the game to cover the window", || {
        (!window.is_uncovered() && !window.has_focus()).then_some(())
    });
    copy_text(&desktop, CLUES);
    eventually("the window to be raised", || {
        window.is_uncovered().then_some(())
    });
    assert!(!window.wait_for_title("Solved").has_focus());
}

#[test]
fn watch_exits_when_the_desktop_closes() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let watch = Process::start(&mut desktop.snapdoku(&["watch", "--json"])).wait_until_watching();
    drop(desktop);
    watch.finish().assert_error("The desktop session has ended");
}
