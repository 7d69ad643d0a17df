//! The window with the mouse alone. Places are shares of the window's width and height.

use crate::rig::puzzle::{CLUES, SOLUTION};
use crate::rig::{Desktop, Window, blue_cells};

/// The middle of the `nth` of `count` things across the board's width.
fn across(index: usize, count: usize) -> f32 {
    (30.0 + 468.0 * (index as f32 + 0.5) / count as f32) / 528.0
}

fn cell(index: usize) -> [f32; 2] {
    [across(index % 6, 6), across(index / 6, 6) * 528.0 / 752.0]
}

/// The digit 7 is Erase.
fn pad(digit: u8) -> [f32; 2] {
    [across(usize::from(digit) - 1, 7), 0.815]
}

fn button(name: &str) -> [f32; 2] {
    let names = ["Answer", "Hint", "Apply", "Check", "Notes", "Undo", "Redo"];
    [
        across(names.iter().position(|&other| other == name).unwrap(), 7),
        0.872,
    ]
}

#[test]
fn a_whole_game_is_played_with_a_correction_notes_and_hints() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&[&CLUES.replacen('6', ".", 1)]);
    window.says("More than one solution");
    window.click([cell(4), pad(6)]).says("Solved");
    window
        .click([button("Answer"), button("Notes"), cell(0), pad(2), pad(3)])
        .says("Taking notes");
    window
        .click([button("Notes"), pad(3), button("Check")])
        .says("r1c1");
    window.click([pad(7)]).says("23 cells to go");
    window
        .click(["Hint", "Hint", "Hint", "Apply"].map(button))
        .says("put");
    window.click([button("Undo")]).says("23 cells to go");
    window.click([button("Redo")]).says("22 cells to go");
    let empty = (0..36).filter(|&index| CLUES.as_bytes()[index] == b'.');
    window.click(empty.flat_map(|index| [cell(index), pad(SOLUTION.as_bytes()[index] - b'0')]));
    window.says("Finished, and every digit is right");
    window
        .click([[0.5, 0.93], [across(2, 3), 0.872]])
        .says("cells to go");
}

#[test]
fn two_hundred_instant_clicks_are_all_seen() {
    let Some(desktop) = Desktop::x11(&["xdotool"]) else {
        return;
    };
    let window = desktop.open(&["play", CLUES]);
    window.says("23 cells to go").press("Right");
    // One that is lost leaves too many or too few steps to undo.
    window.click((0..100).map(|index| pad(2 + index % 2)));
    window
        .click([button("Undo"); 99])
        .click([button("Check")])
        .says("No mistakes");
    window.click([button("Undo")]).says("23 cells to go");
}

#[test]
fn an_instant_click_is_seen_on_sway() {
    let Some(desktop) = Desktop::sway("x11", &["xdotool"]) else {
        return;
    };
    let window = Window::of(
        &desktop,
        desktop.snapdoku(&["play", CLUES]).env_remove("DISPLAY"),
    );
    let is_painted =
        |screenshot: &image::RgbImage| screenshot.pixels().any(|pixel| pixel.0 == [255, 254, 255]);
    window.shows("the board", is_painted);
    // The window is wide here, and its buttons keep to the board's width.
    window
        .click([[0.5, 0.5], [0.31, 0.875]])
        .shows("the answer", |screenshot| {
            blue_cells(screenshot).contains('#')
        });
}
