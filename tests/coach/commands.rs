//! Output and exit status of each command.

use serde_json::json;

use super::{json, run};

const PUZZLE: &str = "1.....2..3.....4";
const SOLUTION: &str = "1243342143122134";
/// The 4 in r1c2 breaks no rule, the 3 in r4c2 clashes, and the 3 in r1c4 is right.
const TWO_MISTAKES: &str = "1+4.+3..2..3...+3.4";
/// A position that needs pointing before any digit can be placed.
const STUCK: &str = ".+512...3+2..+5...5+2.2.+5..45...6+2.2+6.5.";
const COMMANDS: [&str; 6] = ["hint", "steps", "check", "candidates", "fill", "rate"];

#[test]
fn only_steps_gives_the_solution() {
    for command in COMMANDS {
        let record = json(&[command, PUZZLE], 0);
        assert_eq!(record["status"], "solved");
        assert_eq!(
            record.get("solution"),
            (command == "steps").then_some(&json!(SOLUTION))
        );
    }
}

#[test]
fn a_puzzle_without_one_solution_gets_its_status_and_no_help() {
    for (puzzle, status) in [
        ("1...............", "multiple"),
        ("11..............", "unsolvable"),
    ] {
        for command in COMMANDS {
            let record = json(&[command, puzzle], 1);
            assert_eq!(record["status"], status);
            assert!(
                ["step", "steps", "filled", "rating"]
                    .iter()
                    .all(|key| record.get(key).is_none())
            );
            assert_eq!(
                run(&[command, puzzle, "--format", "line"], 1).trim(),
                status
            );
        }
    }
}

#[test]
fn json_has_the_whole_hint_at_every_level() {
    for level in ["1", "2", "3"] {
        let hint = json(&["hint", STUCK, "--level", level], 0);
        assert_eq!(
            hint["step"]["place"],
            json!([{"row": 6, "column": 4, "digit": 4}])
        );
        assert_eq!(hint["before"].as_array().unwrap().len(), 1);
        assert_eq!(
            hint["before"][0]["remove"],
            json!([{"row": 6, "column": 1, "digit": 4}])
        );
        assert_eq!(
            run(&["hint", STUCK, "--level", level], 0).contains("r6c4"),
            level == "3"
        );
    }
}

#[test]
fn a_hint_about_a_cell_explains_it_or_names_those_that_come_first() {
    let open = json(&["hint", STUCK, "--cell", "r6c4"], 0);
    assert_eq!(open["step"]["place"][0]["column"], 4);
    let later = json(&["hint", STUCK, "--cell", "R1C1"], 0);
    assert_eq!(later.get("step"), None);
    assert_eq!(later["first"], json!([{"row": 1, "column": 6}]));
}

#[test]
fn a_cell_or_digit_that_the_board_lacks_is_a_usage_error() {
    for [command, option, value] in [
        ["hint", "--cell", "r5c1"],
        ["check", "--cell", "r1c5"],
        ["candidates", "--digit", "5"],
    ] {
        let record = json(&[command, PUZZLE, option, value], 2);
        assert!(record["message"].as_str().unwrap().contains("from 1 to 4"));
        assert_eq!(run(&[command, PUZZLE, option, "0"], 2), "");
    }
}

#[test]
fn check_distinguishes_a_clash_from_an_entry_that_breaks_no_rule() {
    insta::assert_snapshot!(run(&["check", TWO_MISTAKES], 1), @"
    +-------+-------+
    |  1 !4 |  . +3 |
    |  .  . |  2  . |
    +-------+-------+
    |  .  3 |  .  . |
    |  . !3 |  .  4 |
    +-------+-------+
    The 4 in r1c2 breaks no rule yet, but it cannot be right.
    The 3 in r4c2 is wrong: it clashes with the 3 in r3c2, in the same column.
    ");
}

#[test]
fn checking_one_cell_says_nothing_of_the_others() {
    let check = |cell, status| json(&["check", TWO_MISTAKES, "--cell", cell], status);
    assert_eq!(check("r1c4", 0)["text"], "The 3 in r1c4 is right.");
    assert_eq!(check("r1c4", 0)["mistakes"], json!([]));
    assert_eq!(
        check("r1c2", 1)["mistakes"],
        json!([{"row": 1, "column": 2, "digit": 4}])
    );
}

#[test]
fn check_finds_the_wrong_entry_in_an_image() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.png");
    let path = path.to_str().unwrap();
    run(&["rate", &STUCK.replacen('.', "+4", 1), "-o", path], 0);
    let wrong = json!([{"row": 1, "column": 1, "digit": 4}]);
    assert_eq!(json(&["check", path], 1)["mistakes"], wrong);
}

#[test]
fn steps_are_a_numbered_table() {
    insta::assert_snapshot!(run(&["steps", "1+2+4+3+3+42+1.3.+2...4"], 0), @"
    4 moves are available now. Finishing the puzzle takes 5 steps in 2 rounds. The steps in a round can be done in any order.

    Step  Cell  Digit  Round  Technique               Box
       1  r4c2  1          1  hidden single in a box    3
       2  r4c1  2          1  hidden single in a box    3
       3  r4c3  3          1  hidden single in a box    4
       4  r3c1  4          1  hidden single in a box    3
       5  r3c3  1          2  hidden single in a box    4
    ");
    assert!(run(&["steps", STUCK], 0).contains("   1  r3c6  not 3      1  pointing"));
}

#[test]
fn candidates_mark_singles_and_contradictions() {
    insta::assert_snapshot!(run(&["candidates", "1+4.+3+3.2..3...+1.4"], 0), @"
    +-----------+-----------+
    |  1   +4   | ()   +3   |
    | +3   ()   |  2   (1)  |
    +-----------+-----------+
    | (24)  3   | (1)  (12) |
    | (2)  +1   | (3)   4   |
    +-----------+-----------+
    r1c3  0 candidates             contradiction: no digit fits
    r2c2  0 candidates             contradiction: no digit fits
    r2c4  1 candidate   1          naked single; hidden single: the only 1 in box 2
    r3c1  2 candidates  24         hidden single: the only 4 in box 3
    r3c3  1 candidate   1          naked single; hidden single: the only 1 in column 3
    r3c4  2 candidates  12         hidden single: the only 2 in box 4
    r4c1  1 candidate   2          naked single; hidden single: the only 2 in row 4
    r4c3  1 candidate   3          naked single; hidden single: the only 3 in box 4
    Contradiction: No digit fits in r1c3.
    Contradiction: No digit fits in r2c2.
    Contradiction: There is no place for a 2 in box 1.
    Contradiction: There is no place for a 2 in row 1.
    Contradiction: There is no place for a 2 in column 2.
    Contradiction: There is no place for a 4 in box 2.
    Contradiction: There is no place for a 4 in row 2.
    Contradiction: There is no place for a 4 in column 3.
    8 candidates in 8 empty cells, with 6 hidden singles and 4 naked singles.
    ");
    let record = json(&["candidates", PUZZLE], 0);
    assert_eq!(
        [0, 1, 2].map(|cell| &record["candidates"][cell]),
        ["", "24", "34"]
    );
}

#[test]
fn a_digit_map_shows_where_the_digit_can_go() {
    insta::assert_snapshot!(run(&["candidates", PUZZLE, "--digit", "1"], 0), @"
    +-------------+-------------+
    |  1     .    |  .     .    |
    |  .     .    |  2    ([1]) |
    +-------------+-------------+
    |  .     3    | (1)   (1)   |
    |  .    ([1]) | (1)    4    |
    +-------------+-------------+
    Key: (1) can go here, ([1]) must go here. A dot marks an empty cell where 1 cannot go.
    The 1 can go in 5 cells.
    ");
}

#[test]
fn fill_stops_at_the_hard_part_and_can_be_read_back() {
    let clues = "..12...3.......5..2....45...6..2..5.";
    // The 6 in r6c3 stays empty, because it is a hidden single only in its column.
    let filled = ".512...32..5...52.2.5..45...62.2..5.";
    assert_eq!(run(&["fill", clues, "--format", "line"], 0).trim(), filled);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("filled.txt");
    std::fs::write(&path, run(&["fill", clues], 0)).unwrap();
    let read_back = json(&["check", path.to_str().unwrap()], 0);
    assert_eq!(
        [&read_back["givens"], &read_back["digits"]],
        [clues, filled]
    );
}

#[test]
fn every_printed_grid_reads_back_as_its_position() {
    let position = STUCK.replacen('.', "+4", 1);
    let expected = json(&["rate", &position], 0);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("printed.txt");
    let commands: [(&[&str], i32); 4] = [
        (&["hint"], 0),
        (&["check"], 1),
        (&["candidates"], 0),
        (&["candidates", "--digit", "3"], 0),
    ];
    for (command, status) in commands {
        std::fs::write(&path, run(&[command, &[&position]].concat(), status)).unwrap();
        let read_back = json(&["rate", path.to_str().unwrap()], 0);
        assert_eq!(read_back["givens"], expected["givens"], "{command:?}");
        assert_eq!(read_back["digits"], expected["digits"], "{command:?}");
    }
}

#[test]
fn fill_does_nothing_while_there_is_a_mistake() {
    let printed = run(&["fill", TWO_MISTAKES, "--format", "line"], 1);
    assert_eq!(printed.trim(), TWO_MISTAKES.replace('+', ""));
}

#[test]
fn rate_uses_only_the_clues() {
    assert_eq!(
        run(&["rate", STUCK, "--format", "line"], 0),
        "4.2 hard xy-wing\n"
    );
    let record = json(&["rate", PUZZLE], 0);
    assert_eq!(
        (&record["rating"], &record["difficulty"]),
        (&json!(1.2), &json!("easy"))
    );
}

#[test]
fn a_saved_hint_has_a_board_for_each_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hint.png");
    let is_wide = |level| {
        run(
            &[
                "hint",
                STUCK,
                "--level",
                level,
                "-o",
                path.to_str().unwrap(),
            ],
            0,
        );
        let (width, height) = image::image_dimensions(&path).unwrap();
        width > height
    };
    assert!(is_wide("3") && !is_wide("1"));
}
