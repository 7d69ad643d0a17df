//! The clipboard and the window on Wayland.

use std::fs::File;

use image::{ImageFormat, RgbImage};

use crate::support::puzzle::{self, CLUES, SOLUTION, relabel};
use crate::support::{
    Behaviour, ClipboardOwner, Desktop, Outcome, Process, Window, blue_cells, eventually,
};

fn has_blue(screenshot: &RgbImage) -> bool {
    blue_cells(screenshot).contains('#')
}

#[test]
fn the_clipboard_of_sway_is_read() {
    let Some(desktop) = Desktop::sway("headless", &[]) else {
        return;
    };
    desktop
        .read_clipboard()
        .assert_error("The clipboard is empty");
    let list = format!(
        "file://{}",
        desktop.file("puzzle", CLUES.as_bytes()).display()
    );
    for (format, content) in [
        ("image/png", puzzle::png(CLUES)),
        (
            "image/jpeg",
            puzzle::encode(&puzzle::image(CLUES), ImageFormat::Jpeg),
        ),
        ("text/plain", CLUES.into()),
        ("text/uri-list", list.into()),
    ] {
        desktop.copy(format, &content);
        desktop.read_clipboard().assert_solved();
    }
}

#[test]
fn a_suspended_owner_times_out() {
    let Some(desktop) = Desktop::sway("headless", &[]) else {
        return;
    };
    let content = File::open(desktop.file("puzzle", CLUES.as_bytes())).unwrap();
    let owner = Process::start(
        desktop
            .command("wl-copy", &["--foreground", "--type", "text/plain"])
            .stdin(content),
    );
    eventually("the copy", || {
        (desktop.read_clipboard().code == Some(0)).then_some(())
    });
    owner.signal("STOP");
    desktop.read_clipboard().assert_error("is not responding");
}

#[test]
fn watch_and_copy_work_on_sway() {
    let Some(desktop) = Desktop::sway("headless", &[]) else {
        return;
    };
    let watch =
        Process::start(&mut desktop.snapdoku(&["watch", "--format", "line"])).wait_until_watching();
    for index in 1..4 {
        Outcome::of(&mut desktop.snapdoku(&[CLUES, "--copy", "--format", "line"])).assert_solved();
        let pasted = image::load_from_memory(&desktop.run("wl-paste", &["--type", "image/png"]));
        assert_eq!(
            blue_cells(&pasted.unwrap().into_rgb8()),
            puzzle::solved_cells()
        );

        desktop.copy("text/plain", relabel(CLUES, index).as_bytes());
        assert_eq!(watch.next_line(), relabel(SOLUTION, index));
    }
}

#[test]
fn the_window_opens_on_sway() {
    let Some(desktop) = Desktop::sway("x11", &["xdotool"]) else {
        return;
    };
    let window = Window::open(&desktop, desktop.snapdoku(&[CLUES]).env_remove("DISPLAY"));
    window.wait_for_screenshot("the answer", has_blue);
    window
        .press("a")
        .wait_for_screenshot("no answer", |screenshot| !has_blue(screenshot));
    assert_eq!(window.close().code, Some(0));
}

#[test]
fn on_weston_the_x11_clipboard_is_used_and_stdout_stays_clean() {
    let Some(desktop) = Desktop::weston(&["xdotool"]) else {
        return;
    };
    ClipboardOwner::start(
        &desktop,
        &[("UTF8_STRING", CLUES.as_bytes())],
        Behaviour::Normal,
    );
    let window = desktop.open(&[]);
    window.wait_for_screenshot("the answer", has_blue);
    let printed = Outcome::of(&mut desktop.snapdoku(&["--no-window"]));
    assert_eq!(window.close().stdout, printed.stdout);
}

#[test]
fn on_gnome_the_window_opens_through_x11() {
    let Some(desktop) = Desktop::sway("headless", &["xdotool"]) else {
        return;
    };
    let mut command = desktop.snapdoku(&[CLUES]);
    let window = Window::open(&desktop, command.env("XDG_CURRENT_DESKTOP", "ubuntu:GNOME"));
    window.wait_for_title("Solved");
    assert_eq!(window.close().code, Some(0));
}
