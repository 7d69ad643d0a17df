//! Exit statuses and files must be right even if standard output is closed early.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::thread;

use crate::{PUZZLE_6X6, PUZZLE_9X9, Run, Sandbox};

/// Simulates `| head -1`. The pipe is closed from the start, so there is no race.
fn with_closed_stdout(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let (_, closed) = io::pipe().unwrap();
    let mut command = sandbox.command(arguments);
    command.stdout(closed).stderr(Stdio::piped());
    command
}

fn status_with_closed_stdout(sandbox: &Sandbox, arguments: &[&str]) -> i32 {
    Run::from(with_closed_stdout(sandbox, arguments).output().unwrap()).status
}

#[test]
fn the_exit_status_covers_every_input() {
    let sandbox = Sandbox::new();
    let correct = format!("{PUZZLE_6X6}\n").repeat(3000);
    sandbox.write("correct", &correct);
    sandbox.write(
        "wrong at the end",
        correct + &PUZZLE_6X6.replacen('.', "+6", 1),
    );
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["check", "correct"]),
        0
    );
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["check", "wrong at the end"]),
        1
    );
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["check", "correct", "missing"]),
        2
    );
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["1..............4"]),
        1
    );

    sandbox.draw("cases/a.png", "1");
    sandbox
        .run(&["regress", "cases", "--update"])
        .assert_exit(0, "1 updated");
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["regress", "cases"]),
        0
    );
    sandbox.draw("cases/z.png", "2");
    for format in ["--format=grid", "--format=line", "--json"] {
        assert_eq!(
            status_with_closed_stdout(&sandbox, &["regress", "cases", format]),
            1
        );
    }
}

#[test]
fn saved_images_are_unaffected() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "no puzzle here");
    let commands: [&[&str]; 3] = [
        &["generate", "--count=6", "--seed=1", "--box=3x2"],
        &["--json", PUZZLE_6X6, PUZZLE_9X9, PUZZLE_6X6],
        &["hint", "--json", "empty", PUZZLE_6X6],
    ];
    for command in commands {
        let normal = sandbox.run(&[command, &["-o", "open.png"]].concat());
        let status =
            status_with_closed_stdout(&sandbox, &[command, &["-o", "closed.png"]].concat());
        assert_eq!(status, normal.status);
        assert!(
            sandbox.read("closed.png") == sandbox.read("open.png"),
            "{command:?}"
        );
    }
}

#[test]
fn every_case_is_saved_and_updated() {
    let sandbox = Sandbox::new();
    sandbox.draw("shots/0.png", "1");
    for index in 1..20 {
        sandbox.write(format!("shots/{index}.png"), sandbox.read("shots/0.png"));
    }
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["shots", "--save-case", "cases"]),
        0
    );
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["regress", "shots", "--update"]),
        0
    );
    for folder in ["cases", "shots"] {
        sandbox
            .run(&["regress", folder])
            .assert_exit(0, "20 passed");
    }
}

#[test]
fn endless_work_stops_once_its_files_are_complete() {
    let sandbox = Sandbox::new();
    let endless_count = format!("--count={}", u64::MAX);
    assert_eq!(
        status_with_closed_stdout(&sandbox, &["generate", &endless_count]),
        0
    );
    let sheet = ["generate", "--box=2x2", &endless_count, "-o", "sheet.png"];
    assert_eq!(status_with_closed_stdout(&sandbox, &sheet), 0);
    assert!(sandbox.path("sheet.png").exists());

    for command in [
        &["steps", "-"][..],
        &["count", "-"],
        &["-", "-o", "list.png"],
    ] {
        let mut child = with_closed_stdout(&sandbox, command)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let writer = thread::spawn(move || while writeln!(input, "{PUZZLE_6X6}").is_ok() {});
        assert!(child.wait().unwrap().success(), "{command:?}");
        writer.join().unwrap();
    }
    assert!(sandbox.path("list.png").exists());
}
