//! `--screen`: capturing the screen, and placing the window beside the board.

use image::RgbImage;
use serde_json::Value;

use crate::support::puzzle::{self, CLUES};
use crate::support::{Desktop, FakePortal, GameWindow, Outcome, Process, eventually, snapdoku};

const READ_SCREEN: [&str; 3] = ["--screen", "--format", "line"];

fn board() -> RgbImage {
    image::imageops::thumbnail(&puzzle::image(CLUES), 528, 559)
}

#[test]
fn the_window_opens_beside_the_board_and_stays_on_top_until_toggled() {
    let Some(desktop) = Desktop::with_window_manager(&["xdotool"]) else {
        return;
    };
    let _game = GameWindow::show(&desktop, &board());
    let read = || Outcome::of(&mut desktop.snapdoku(&["--screen", "--json"])).stdout;
    let result: Value = serde_json::from_str(&read()).unwrap();
    assert_eq!(result["input"], "screen");
    let board_right = result["corners"][1][0].as_f64().unwrap() as i32;

    let window = desktop.open(&["--screen"]);
    eventually("the window to move beside the board", || {
        (board_right..board_right + 30)
            .contains(&window.area()[0])
            .then_some(())
    });
    let click_in_the_game = || {
        desktop.run("xdotool", &["mousemove", "300", "300", "click", "1"]);
        eventually("the game to take the focus", || {
            (!window.has_focus()).then_some(())
        });
    };
    click_in_the_game();
    assert!(window.is_uncovered());
    assert_eq!(read().lines().count(), 1, "snapdoku read its own window");

    // Turn off "On top", then click "Answer". The second click changes the title, which proves that
    // the first one was handled.
    window.click([[0.76, 0.93]]);
    // Under load, a click is lost if it arrives while the window manager is moving the focus.
    eventually("the focus", || window.has_focus().then_some(()));
    window.click([[0.11, 0.87]]).wait_for_title("cells to go");
    eventually("the game to cover the window", || {
        click_in_the_game();
        (!window.is_uncovered()).then_some(())
    });
}

#[test]
fn each_failure_says_what_to_do() {
    Outcome::of(snapdoku(&[]).args(READ_SCREEN)).assert_error("There is no display");
    Outcome::of(snapdoku(&[]).args(["--screen", CLUES]))
        .assert_error("cannot be combined with other inputs");
    Outcome::of(snapdoku(&[]).args(["watch", "--screen"])).assert_error("Remove --screen");
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let outcome = Outcome::of(&mut desktop.snapdoku(&READ_SCREEN));
    assert!(
        outcome.code == Some(1) && outcome.stderr.contains("on the screen"),
        "{outcome:?}"
    );
}

#[test]
fn on_wayland_the_portal_takes_the_screenshot_and_its_file_is_deleted() {
    let Some(desktop) = Desktop::x11(&["dbus-daemon"]) else {
        return;
    };
    let file = desktop.file("Screenshot.png", &puzzle::png(CLUES));
    let portal = FakePortal::start(&desktop, vec![None, Some(file.display().to_string())]);
    let mut command = desktop.snapdoku(&READ_SCREEN);
    command
        .env("XDG_SESSION_TYPE", "wayland")
        .env("DBUS_SESSION_BUS_ADDRESS", &portal.address);
    Outcome::of(&mut command).assert_error("not allowed to read the screen. Allow it in");
    Outcome::of(&mut command).assert_solved();
    assert!(!file.exists());
}

#[test]
fn on_sway_every_monitor_is_read_and_the_window_floats_beside_the_board() {
    let Some(desktop) = Desktop::sway("x11", &["swaybg", "swaymsg"]) else {
        return;
    };
    let mut wallpaper = RgbImage::from_pixel(1280, 800, [244, 242, 238].into());
    image::imageops::replace(&mut wallpaper, &board(), 100, 100);
    wallpaper.save(desktop.path("wallpaper.png")).unwrap();
    let sway = |command: &str| desktop.run("swaymsg", &command.split(' ').collect::<Vec<_>>());
    sway("create_output");
    sway("output X11-2 mode 1280x800 position 2000 0");
    let _game = Process::start(&mut desktop.command(
        "swaybg",
        &[
            "--output",
            "X11-2",
            "--image",
            "wallpaper.png",
            "--mode",
            "center",
        ],
    ));
    eventually("the board", || {
        Some(Outcome::of(&mut desktop.snapdoku(&READ_SCREEN)))
            .filter(|outcome| outcome.code == Some(0))
    })
    .assert_solved();

    let _window = Process::start(desktop.snapdoku(&["--screen"]).env_remove("DISPLAY"));
    eventually("the window to move beside the board", || {
        let workspaces: Value = serde_json::from_slice(&sway("-t get_workspaces")).ok()?;
        let left = workspaces
            .as_array()?
            .iter()
            .find_map(|workspace| workspace["floating_nodes"][0]["rect"]["x"].as_i64())?;
        (2598..2640).contains(&left).then_some(())
    });
    Outcome::of(&mut desktop.snapdoku(&READ_SCREEN)).assert_solved();
}
