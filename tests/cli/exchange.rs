//! `--export`, and the diagnosis of puzzles that have no solution or several.

use serde_json::json;

use crate::{PUZZLE_6X6, PUZZLE_9X9, SOLUTION_9X9, Sandbox};

#[test]
fn an_image_is_exported_as_a_link_that_parses_back() {
    let sandbox = Sandbox::new();
    let clues = sandbox.draw("shot.png", "1");
    let link = sandbox.run(&["--export", "sudokupad", "shot.png"]).stdout;
    assert!(link.starts_with("https://sudokupad.app/"), "{link}");
    assert_eq!(
        sandbox.run(&["--json", link.trim()]).json_values("digits"),
        [clues]
    );
    sandbox
        .run(&["--export", "hodoku", PUZZLE_6X6])
        .assert_exit(2, "only 9×9");
}

#[test]
fn the_digit_that_makes_a_puzzle_unsolvable_is_a_suspect() {
    let nearly_done = format!("2.{}", &SOLUTION_9X9[2..]).replace('5', ".");
    let run = Sandbox::new().run(&["--json", &nearly_done]);
    assert_eq!(
        run.json_values("suspects"),
        [json!([{"row": 1, "column": 1, "digit": 2}])]
    );
}

#[test]
fn the_message_for_multiple_solutions_names_cells_that_differ() {
    let run = Sandbox::new().run(&["--format=line", &PUZZLE_9X9.replacen('3', ".", 1)]);
    run.assert_exit(1, "two of them differ in r");
}
