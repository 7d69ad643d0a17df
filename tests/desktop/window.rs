//! Drives the window with the keyboard on X11, and checks its title and pixels.

use std::fs;
use std::process::Stdio;

use image::RgbImage;

use crate::support::puzzle::{self, CLUES, SOLUTION};
use crate::support::{Behaviour, ClipboardOwner, Desktop, Outcome, Window, blue_cells, snapdoku};

fn has_answer(screenshot: &RgbImage) -> bool {
    blue_cells(screenshot) == puzzle::solved_cells()
}

#[test]
fn a_copied_screenshot_is_answered_in_blue() {
    let Some(desktop) = Desktop::x11(&["xdotool", "xclip"]) else {
        return;
    };
    desktop.copy("image/png", &puzzle::png(CLUES));
    let window = desktop.open(&[]);
    assert!(
        window.process.next_line().starts_with("+-"),
        "the grid is printed before the window closes"
    );
    // The window is painted from the top down, so wait until its last pixel is no longer black.
    let is_fully_painted =
        |screenshot: &RgbImage| !screenshot.ends_with(&[0; 3]) && has_answer(screenshot);
    let board = window
        .wait_for_title("Solved")
        .wait_for_screenshot("blue digits", is_fully_painted);
    let is_on_image = |screenshot: &RgbImage| *screenshot != board && has_answer(screenshot);
    window
        .press("Tab")
        .wait_for_screenshot("blue digits on the image", is_on_image);
    window
        .press("Tab")
        .wait_for_screenshot("the board again", |screenshot| *screenshot == board);
    assert_eq!(window.close().code, Some(0));
}

#[test]
fn a_game_is_played_to_its_end() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["play", CLUES]);
    let has_no_blue = |screenshot: &RgbImage| {
        screenshot[(0, 0)].0 != [0; 3] && !blue_cells(screenshot).contains('#')
    };
    window
        .wait_for_title("23 cells to go")
        .wait_for_screenshot("no answer", has_no_blue);
    // A 3 in r1c1 is wrong, but clashes with nothing.
    window.press("Right 3").wait_for_title("22 cells to go");
    window.press("k").wait_for_title("r1c1");
    window.press("u").wait_for_title("23 cells to go");
    window
        .press("h")
        .wait_for_title("Press H for more")
        .wait_for_screenshot("no move yet", has_no_blue);
    let shows_one_move = |screenshot: &RgbImage| blue_cells(screenshot).matches('#').count() == 1;
    window
        .press("h h")
        .wait_for_screenshot("the move", shows_one_move);

    for (clues, digits) in CLUES
        .as_bytes()
        .chunks(6)
        .zip(SOLUTION.as_bytes().chunks(6))
    {
        let keys = clues.iter().zip(digits).map(|(&clue, &digit)| match clue {
            b'.' => format!("{} Right ", char::from(digit)),
            _ => "Right ".to_owned(),
        });
        window.press(&(keys.collect::<String>() + "Down"));
    }
    window.wait_for_title("Finished, and every digit is right");
    assert_eq!(window.close().code, Some(0));
}

#[test]
fn hint_and_check_open_the_window_on_their_result() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["hint", "--window", CLUES]);
    window.wait_for_screenshot("the move", |screenshot| {
        blue_cells(screenshot).matches('#').count() == 1
    });
    window.press("d").wait_for_title("Placed");
    assert_eq!(window.close().code, Some(0));
    let window = desktop.open(&["check", "--window", &format!("+3{}", &CLUES[1..])]);
    window.wait_for_title("r1c1");
    assert_eq!(window.close().code, Some(1));
}

#[test]
fn a_japanese_name_is_not_drawn_as_boxes() {
    let Some(desktop) = Desktop::x11(&["xdotool", "fc-list"]) else {
        return;
    };
    if desktop.run("fc-list", &[":lang=ja"]).is_empty() {
        return assert!(
            std::env::var_os("SNAPDOKU_REQUIRE_DESKTOP").is_none(),
            "no Japanese font"
        );
    }
    // The files do not exist, so the footer shows no time and only the names can differ.
    let [first, second] = ["数独", "問題"].map(|name| {
        let window = desktop.open(&[name, CLUES]);
        let screenshot = window.wait_for_screenshot("a painted window", |screenshot| {
            !screenshot.ends_with(&[0; 3])
        });
        window.close();
        screenshot
    });
    assert!(first != second);
}

#[test]
fn a_generated_puzzle_can_be_played() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    for boxes in ["2x2", "3x2"] {
        let window = desktop.open(&["play", "--new", "--box", boxes]);
        window
            .wait_for_title("cells to go")
            .press("a")
            .wait_for_title("Solved");
        assert_eq!(window.close().code, Some(0));
    }
    Outcome::of(&mut desktop.snapdoku(&["play"])).assert_error("play --new");
}

#[test]
fn a_reading_is_corrected_and_saved_as_a_case() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    // The image lacks the 6 in r1c5.
    desktop.file("shot.png", &puzzle::png(&CLUES.replacen('6', ".", 1)));
    let window = desktop.open(&["shot.png"]);
    window.wait_for_title("More than one solution");
    window
        .click([[0.72, 0.1], [0.8, 0.81]])
        .wait_for_title("Solved");
    window.press("s").wait_for_title("Saved");
    assert_eq!(window.close().code, Some(1));

    assert!(desktop.path("snapdoku-cases/shot.png").is_file());
    let outcome = Outcome::of(&mut desktop.snapdoku(&["regress", "snapdoku-cases"]));
    assert!(
        outcome.code == Some(1) && outcome.stdout.contains("r1c5"),
        "{outcome:?}"
    );
}

#[test]
fn page_keys_switch_puzzles_and_ctrl_v_reads_the_clipboard() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&[CLUES, "missing.png"]);
    window.press("Next").wait_for_title("no such file");
    window.press("Prior").wait_for_title("Solved");
    window
        .press("ctrl+v")
        .wait_for_title("The clipboard is empty")
        .wait_for_screenshot("the unchanged board", has_answer);
    ClipboardOwner::start(
        &desktop,
        &[("UTF8_STRING", SOLUTION.as_bytes())],
        Behaviour::Normal,
    );
    window.press("ctrl+v").wait_for_title("Finished");
    window.press("q");
    assert_eq!(window.process.finish().code, Some(2));
}

#[test]
fn the_keypad_and_azerty_type_digits() {
    let Some(desktop) = Desktop::x11(&["xdotool", "setxkbmap"]) else {
        return;
    };
    let window = desktop.open(&["play", CLUES]);
    // These are X key codes: 88 and 83 are the keypad's 2 and 4, 77 is Num Lock and 50 is Shift.
    window.press("Right 88").wait_for_title("22 cells to go");
    window
        .press("Right 77 83 77")
        .wait_for_title("21 cells to go");
    desktop.run("setxkbmap", &["fr"]);
    // On AZERTY, key 10 types & or 1, and key 24 types A where QWERTY has Q.
    window.press("Right 50+10").wait_for_title("20 cells to go");
    window
        .press("24")
        .wait_for_title("Solved.")
        .wait_for_screenshot("three entries", |screenshot| {
            blue_cells(screenshot) == puzzle::solved_cells().replacen('#', ".", 3)
        });
}

#[test]
fn a_missing_input_method_is_ignored() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = Window::open(
        &desktop,
        desktop.snapdoku(&[CLUES]).env("XMODIFIERS", "@im=fcitx"),
    );
    window.wait_for_screenshot("the answer", has_answer);
    assert_eq!(window.close().code, Some(0));
}

#[test]
fn the_window_survives_being_hidden_and_resized_to_nothing() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&[CLUES]);
    window.wait_for_screenshot("the answer", has_answer);
    window.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW windowfocus WINDOW");
    window.wait_for_screenshot("the answer again", has_answer);
    for (width, height) in [(1, 1), (700, 2), (3, 500)] {
        window.xdotool(&format!("windowsize WINDOW {width} {height}"));
        window.wait_for_screenshot("a painted window", |screenshot| {
            screenshot.dimensions() == (width, height)
                && screenshot.pixels().any(|pixel| pixel.0 != [0; 3])
        });
    }
    window.xdotool("windowsize WINDOW 800 700");
    window.wait_for_screenshot("a larger answer", |screenshot| {
        screenshot.width() == 800 && has_answer(screenshot)
    });
    assert_eq!(window.close().code, Some(0));
}

#[test]
fn the_window_is_larger_on_a_high_density_screen() {
    use x11rb::protocol::xproto::{AtomEnum, PropMode};
    use x11rb::wrapper::ConnectionExt;

    let Some(desktop) = Desktop::with_screen("3840x2160x24", &[]) else {
        return;
    };
    let width = || {
        desktop
            .open(&[CLUES])
            .wait_for_screenshot("the answer", has_answer)
            .width()
    };
    assert_eq!(width(), 2 * 528);

    let (connection, root) = desktop.connect();
    let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
    let request =
        connection.change_property8(PropMode::REPLACE, root, name, kind, b"Xft.dpi:\t144\n");
    request.unwrap().check().unwrap();
    assert_eq!(width(), 3 * 528 / 2);
}

#[test]
fn without_a_terminal_a_welcome_or_the_error_shows_in_the_window() {
    let Some(desktop) = Desktop::x11(&["xdotool", "setsid"]) else {
        return;
    };
    let cases: [(&[&str], _); 3] = [
        (&[], "Welcome"),
        (&["play"], "Welcome"),
        (&["nowhere.png"], "no such file"),
    ];
    for (arguments, cause) in cases {
        let mut hotkey = desktop.snapdoku_via(&["setsid"], arguments);
        let window = Window::open(&desktop, hotkey.stdout(Stdio::null()).stderr(Stdio::null()));
        window.wait_for_title(cause);
        assert_eq!(window.close().code, Some(2));
    }
}

#[test]
fn a_script_never_waits_on_an_error_window() {
    let Some(desktop) = Desktop::x11(&["setsid"]) else {
        return;
    };
    let status = |arguments: &[&str], variable: &str| {
        let mut script = desktop.snapdoku_via(&["setsid"], arguments);
        script
            .env(variable, "true")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Outcome::of(&mut script).code
    };
    let windowless: [&[&str]; 3] = [
        &["regress", "nowhere"],
        &["count", "--copy", CLUES],
        &["generate", "--box=2x2", "--difficulty=hard"],
    ];
    for arguments in windowless {
        assert_eq!(status(arguments, "NIGHTLY"), Some(2), "{arguments:?}");
    }
    let with_window: [&[&str]; 3] = [&[], &["nowhere.png"], &["play", "nowhere.png"]];
    for arguments in with_window {
        assert_eq!(status(arguments, "CI"), Some(2), "{arguments:?}");
    }
}

#[test]
fn without_a_display_the_answer_is_still_printed() {
    let outcome = Outcome::of(snapdoku(&[]).arg(CLUES));
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
    assert!(outcome.stdout.starts_with("+-"));
    Outcome::of(snapdoku(&[]).args(["play", CLUES])).assert_error("no display");
}

#[test]
fn output_saves_the_same_drawing_and_never_overwrites_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let save = |input: &str, output: &str| {
        Outcome::of(
            snapdoku(&[])
                .current_dir(&folder)
                .args([input, "-o", output]),
        )
    };
    assert_eq!(save(CLUES, "answer.png").code, Some(0));
    let saved = fs::read(folder.path().join("answer.png")).unwrap();
    assert!(has_answer(
        &image::load_from_memory(&saved).unwrap().into_rgb8()
    ));

    save("answer.png", "./answer.png").assert_error("is an input");
    save(CLUES, "nowhere/answer.png").assert_error("Cannot write");
    assert_eq!(fs::read(folder.path().join("answer.png")).unwrap(), saved);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
