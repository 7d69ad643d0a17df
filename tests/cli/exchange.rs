//! `--export`, and the diagnosis of puzzles that have no solution or several.

use serde_json::json;

use crate::{Desk, NINE, NINE_SOLVED, SIX};

#[test]
fn an_image_is_exported_as_a_link_that_parses_back() {
    let desk = Desk::new();
    let clues = desk.draw("shot.png", "1");
    let link = desk.run(&["--export", "sudokupad", "shot.png"]).out;
    assert!(link.starts_with("https://sudokupad.app/"), "{link}");
    assert_eq!(desk.run(&["--json", link.trim()]).column("digits"), [clues]);
    desk.run(&["--export", "hodoku", SIX])
        .assert_ends(2, "only 9×9");
}

#[test]
fn the_digit_that_makes_a_puzzle_unsolvable_is_a_suspect() {
    let nearly_done = format!("2.{}", &NINE_SOLVED[2..]).replace('5', ".");
    let run = Desk::new().run(&["--json", &nearly_done]);
    assert_eq!(
        run.column("suspects"),
        [json!([{"row": 1, "column": 1, "digit": 2}])]
    );
}

#[test]
fn the_message_for_multiple_solutions_names_cells_that_differ() {
    let run = Desk::new().run(&["--format=line", &NINE.replacen('3', ".", 1)]);
    run.assert_ends(1, "two of them differ in r");
}
