//! Drives the window with the mouse alone. Positions are fractions of its width and height.

use crate::support::puzzle::{CLUES, SOLUTION};
use crate::support::{Desktop, Window, blue_cells};

/// The x position of the middle of slot `index`, when `count` slots span the board's width.
fn slot_x(index: usize, count: usize) -> f32 {
    (30.0 + 468.0 * (index as f32 + 0.5) / count as f32) / 528.0
}

fn cell(index: usize) -> [f32; 2] {
    [slot_x(index % 6, 6), slot_x(index / 6, 6) * 528.0 / 752.0]
}

/// The button for `digit` on a 6×6 board. The seventh button is Erase.
fn digit_button(digit: u8) -> [f32; 2] {
    [slot_x(usize::from(digit) - 1, 7), 0.815]
}

fn button(name: &str) -> [f32; 2] {
    let names = ["Answer", "Hint", "Apply", "Check", "Notes", "Undo", "Redo"];
    [
        slot_x(names.iter().position(|&other| other == name).unwrap(), 7),
        0.872,
    ]
}

#[test]
fn a_whole_game_is_played_with_a_correction_notes_and_hints() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&[&CLUES.replacen('6', ".", 1)]);
    window.wait_for_title("More than one solution");
    window
        .click([cell(4), digit_button(6)])
        .wait_for_title("Solved");
    window
        .click([
            button("Answer"),
            button("Notes"),
            cell(0),
            digit_button(2),
            digit_button(3),
        ])
        .wait_for_title("Taking notes");
    window
        .click([button("Notes"), digit_button(3), button("Check")])
        .wait_for_title("r1c1");
    window
        .click([digit_button(7)])
        .wait_for_title("23 cells to go");
    window
        .click(["Hint", "Hint", "Hint", "Apply"].map(button))
        .wait_for_title("Placed");
    window
        .click([button("Undo")])
        .wait_for_title("23 cells to go");
    window
        .click([button("Redo")])
        .wait_for_title("22 cells to go");
    let empty = (0..36).filter(|&index| CLUES.as_bytes()[index] == b'.');
    window.click(
        empty.flat_map(|index| [cell(index), digit_button(SOLUTION.as_bytes()[index] - b'0')]),
    );
    window.wait_for_title("Finished, and every digit is right");
    window
        .click([[0.5, 0.93], [slot_x(2, 3), 0.872]])
        .wait_for_title("cells to go");
}

#[test]
fn two_hundred_instant_clicks_are_all_seen() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["play", CLUES]);
    window.wait_for_title("23 cells to go").press("Right");
    // A lost click would leave the wrong number of steps to undo.
    window.click((0..100).map(|index| digit_button(2 + index % 2)));
    window
        .click([button("Undo"); 99])
        .click([button("Check")])
        .wait_for_title("No mistakes");
    window
        .click([button("Undo")])
        .wait_for_title("23 cells to go");
}

#[test]
fn an_instant_click_is_seen_on_sway() {
    let Some(desktop) = Desktop::sway("x11", &["xdotool"]) else {
        return;
    };
    let window = Window::open(
        &desktop,
        desktop.snapdoku(&["play", CLUES]).env_remove("DISPLAY"),
    );
    let is_painted =
        |screenshot: &image::RgbImage| screenshot.pixels().any(|pixel| pixel.0 == [255, 254, 255]);
    window.wait_for_screenshot("the board", is_painted);
    // The window is wide here, but its buttons are only as wide as the board.
    window
        .click([[0.5, 0.5], [0.31, 0.875]])
        .wait_for_screenshot("the answer", |screenshot| {
            blue_cells(screenshot).contains('#')
        });
}
