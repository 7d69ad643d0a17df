//! The default command on typed puzzles: formats, statuses and exit codes.

use serde_json::json;

use crate::{PUZZLE_6X6, PUZZLE_9X9, Run, SOLUTION_9X9, Sandbox};

#[test]
fn json_has_the_documented_keys() {
    let typed = PUZZLE_9X9.replacen("..", "+5+2", 1);
    let run = Sandbox::new().run(&["--json", &typed]);
    let expected = json!({
        "input": typed, "status": "solved", "size": 9, "box": [3, 3],
        "digits": typed.replace('+', ""), "givens": PUZZLE_9X9, "solution": SOLUTION_9X9,
        "mistakes": [{"row": 1, "column": 2, "digit": 2}], "repairs": [], "doubtful": [],
    });
    assert_eq!(
        (run.status, run.records(), &*run.stderr),
        (0, vec![expected], "")
    );
}

#[test]
fn each_status_has_its_exit_code_and_message() {
    let sandbox = Sandbox::new();
    sandbox.write("note.txt", "Buy milk");
    let cases = [
        (&*".".repeat(36), "multiple", 1, "more than one solution"),
        (
            &PUZZLE_6X6.replacen('.', "6", 1),
            "unsolvable",
            1,
            "6 in both r1c1 and r1c2",
        ),
        (
            &PUZZLE_9X9.replacen('.', "2", 1),
            "unsolvable",
            1,
            "no two of them clash",
        ),
        (
            ".54...2..5...1......3.4..2......2.6.",
            "unsolvable",
            1,
            "--box 2x3",
        ),
        ("note.txt", "no-puzzle", 1, "no sudoku"),
        (&"1.......".repeat(8), "unsupported", 1, "8×8"),
        (&PUZZLE_9X9[1..], "error", 2, "80 cells"),
        ("missing.png", "error", 2, "no such file"),
        (
            "20261225043012000000000000000001.png",
            "error",
            2,
            "no such file",
        ),
    ];
    for (input, status, code, message) in cases {
        let line = sandbox.run(&["--format", "line", input]);
        assert_eq!(line.stdout, format!("{status}\n"), "{input}");
        line.assert_exit(code, message);
        let record = &sandbox.run(&["--json", input]).records()[0];
        assert!(record["message"].as_str().unwrap().contains(message));
        assert_eq!(
            (&record["status"], record.get("solution")),
            (&json!(status), None)
        );
    }
}

#[test]
fn the_grid_tells_clues_entries_mistakes_and_solved_digits_apart() {
    let run = Sandbox::new().run(&["+32+1....41.3....."]);
    let expected = "\
+-------+-------+
| !4  2 | +1 =3 |
| =3 =1 | =2  4 |
+-------+-------+
|  1 =4 |  3 =2 |
| =2 =3 | =4 =1 |
+-------+-------+
Key: = solved, + your entry, ! replaces your wrong entry
You have 1 mistake: the 3 in r1c1.
";
    assert_eq!(run.stdout, expected);
}

#[test]
fn a_finished_board_is_reported_as_correct_or_wrong() {
    let entry = |(clue, digit)| {
        if clue == '.' {
            format!("+{digit}")
        } else {
            format!("{digit}")
        }
    };
    let finished: String = PUZZLE_9X9
        .chars()
        .zip(SOLUTION_9X9.chars())
        .map(entry)
        .collect();
    Sandbox::new()
        .run(&[&finished])
        .assert_exit(0, "complete and correct");
    Sandbox::new()
        .run(&[&finished.replacen('5', "2", 1)])
        .assert_exit(0, "the 2 in r1c1 is wrong");
}

#[test]
fn every_output_format_can_be_read_back() {
    let sandbox = Sandbox::new();
    let played = PUZZLE_9X9.replacen("..", "+5+2", 1);
    let solutions = sandbox
        .run(&["--json", &played, PUZZLE_6X6])
        .json_values("solution");
    for format in ["grid", "line", "json"] {
        for colour in ["", "1"] {
            let mut command = sandbox.command(&["--format", format, &played, PUZZLE_6X6]);
            let printed = Run::from(command.env("CLICOLOR_FORCE", colour).output().unwrap()).stdout;
            assert_eq!(
                printed.contains('\u{1b}'),
                (format, colour) == ("grid", "1")
            );
            assert_eq!(
                sandbox
                    .pipe(&*printed, &["--json", "-"])
                    .json_values("solution"),
                solutions,
                "{printed}"
            );
        }
    }
}

#[test]
fn a_typed_puzzle_may_start_with_dashes() {
    let dashed = PUZZLE_9X9.replace('.', "-");
    let run = Sandbox::new().run(&[&dashed, "--json"]);
    assert_eq!(
        (run.json_values("input"), run.json_values("solution")),
        (vec![json!(dashed)], vec![json!(SOLUTION_9X9)])
    );
}

#[test]
fn usage_errors_exit_with_status_2() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["--box", "4x4", PUZZLE_9X9])
        .assert_exit(2, "3x2");
    sandbox
        .run(&["--colour"])
        .assert_exit(2, "unexpected argument");
    sandbox
        .run(&["count", PUZZLE_9X9, "-o", "a.png"])
        .assert_exit(2, "does not draw an image");
}

#[test]
fn help_completions_and_the_man_page_cover_the_commands() {
    let sandbox = Sandbox::new();
    let help = sandbox.run(&["--help"]).stdout;
    assert!(help.starts_with("Examples:"));
    let typed = help.lines().find(|line| line.contains("solve a typed"));
    let puzzle = typed.unwrap().split_whitespace().nth(1).unwrap();
    assert_eq!(sandbox.run(&[puzzle]).status, 0);
    for arguments in [["hint", "--help"], ["help", "hint"]] {
        sandbox.run(&arguments).assert_exit(0, "How much to reveal");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox
            .run(&["completions", shell])
            .assert_exit(0, "difficulty");
    }
    sandbox.run(&["man"]).assert_exit(0, ".TH snapdoku 1");
    sandbox.run(&["man"]).assert_exit(0, r"\-\-difficulty");
}
