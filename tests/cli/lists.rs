//! Long lists of puzzles, from files and through pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;

use crate::{PUZZLE_9X9, Run, SOLUTION_9X9, Sandbox};

#[test]
fn results_keep_the_order_of_a_long_list() {
    let sandbox = Sandbox::new();
    let grids = sandbox
        .run(&[
            "generate",
            "--full",
            "--box=3x2",
            "--count=3000",
            "--seed=1",
            "--format=line",
        ])
        .stdout;
    let puzzles: String = grids
        .lines()
        .map(|grid| format!("...{}\n", &grid[3..]))
        .collect();
    sandbox.write("list", &puzzles);
    assert_eq!(sandbox.run(&["--format=line", "list"]).stdout, grids);
    assert_eq!(sandbox.pipe(puzzles, &["--format=line", "-"]).stdout, grids);
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_written() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["--format=line", "-"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for count in [1, 1, 40, 1] {
        input
            .write_all(format!("{PUZZLE_9X9}\r\n").repeat(count).as_bytes())
            .unwrap();
        assert!(
            answers
                .by_ref()
                .take(count)
                .all(|answer| answer.unwrap() == SOLUTION_9X9)
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_list_stops_quietly_on_a_broken_pipe() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["--format=line", "-"]);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer = thread::spawn(move || while writeln!(input, "{PUZZLE_9X9}").is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), SOLUTION_9X9);
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, &*run.stderr), (0, ""));
    writer.join().unwrap();
}
