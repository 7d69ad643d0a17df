//! The commands `count` and `generate`.

use crate::{PUZZLE_9X9, Run, Sandbox};

#[test]
fn count_is_exact_and_warns_at_its_limit() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&[
        "count",
        &".".repeat(16),
        PUZZLE_9X9,
        &PUZZLE_9X9.replacen('.', "3", 1),
    ]);
    assert_eq!(
        (run.status, &*run.stdout, &*run.stderr),
        (0, "288\n1\n0\n", "")
    );
    let run = sandbox.run(&["count", "--limit", "100", &".".repeat(81)]);
    assert_eq!(run.stdout, "100\n");
    run.assert_exit(0, "limit of 100");
    assert_eq!(
        sandbox
            .run(&["count", "--json", &format!("{:.<36}", 123_456)])
            .json_values("count"),
        [39_168]
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let with_threads = |threads| {
        let mut command = sandbox.command(&["generate", "--seed=7", "--count=40", "--format=line"]);
        Run::from(command.env("RAYON_NUM_THREADS", threads).output().unwrap()).stdout
    };
    let puzzles = with_threads("1");
    assert_eq!(puzzles, with_threads("5"));
    assert_eq!(
        sandbox.pipe(puzzles, &["count", "-"]).stdout,
        "1\n".repeat(40)
    );
}

#[test]
fn generated_grids_read_back_with_their_boxes() {
    let sandbox = Sandbox::new();
    let grids = sandbox
        .run(&[
            "generate",
            "--box=2x3",
            "--count=3",
            "--difficulty=medium",
            "--symmetry",
        ])
        .stdout;
    let run = sandbox.pipe(grids, &["--json", "-"]);
    assert_eq!(run.json_values("status"), ["solved"; 3]);
    assert_eq!(run.json_values("box")[0], serde_json::json!([2, 3]));
}

#[test]
fn an_impossible_difficulty_is_an_error() {
    Sandbox::new()
        .run(&["generate", "--box=2x2", "--difficulty=hard"])
        .assert_exit(2, "Every 4×4 puzzle is easy");
}

#[test]
fn a_worksheet_has_the_requested_clues_and_answers_and_reads_back() {
    let sandbox = Sandbox::new();
    let generate = |output| {
        sandbox.run(&[
            "generate",
            "--box=3x2",
            "--count=6",
            "--seed=1",
            "--clues=18",
            "--answers",
            "--json",
            "-o",
            output,
        ])
    };
    let run = generate("sheet.png");
    let (puzzles, solutions) = (run.json_values("digits"), run.json_values("solution"));
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzle.as_str().unwrap().matches('.').count() == 18)
    );
    assert_eq!(
        sandbox.run(&["--json", "sheet.png"]).json_values("digits"),
        [puzzles, solutions].concat()
    );

    assert_eq!(generate("sheet.pdf").status, 0);
    assert!(String::from_utf8_lossy(&sandbox.read("sheet.pdf")).contains("/Count 2"));
    sandbox
        .run(&["generate", "--box=3x2", "--clues=3"])
        .assert_exit(2, "with 8 to");
}
