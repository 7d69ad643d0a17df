//! Exit statuses and files must be right even if standard output is closed early.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::thread;

use crate::{Desk, NINE, Run, SIX};

/// Simulates `| head -1`. The pipe is closed from the start, so there is no race.
fn with_closed_stdout(desk: &Desk, arguments: &[&str]) -> Command {
    let (_, closed) = io::pipe().unwrap();
    let mut command = desk.command(arguments);
    command.stdout(closed).stderr(Stdio::piped());
    command
}

fn status_with_closed_stdout(desk: &Desk, arguments: &[&str]) -> i32 {
    Run::from(with_closed_stdout(desk, arguments).output().unwrap()).status
}

#[test]
fn the_exit_status_covers_every_input() {
    let desk = Desk::new();
    let correct = format!("{SIX}\n").repeat(3000);
    desk.write("correct", &correct);
    desk.write("wrong at the end", correct + &SIX.replacen('.', "+6", 1));
    assert_eq!(status_with_closed_stdout(&desk, &["check", "correct"]), 0);
    assert_eq!(
        status_with_closed_stdout(&desk, &["check", "wrong at the end"]),
        1
    );
    assert_eq!(
        status_with_closed_stdout(&desk, &["check", "correct", "missing"]),
        2
    );
    assert_eq!(status_with_closed_stdout(&desk, &["1..............4"]), 1);

    desk.draw("cases/a.png", "1");
    desk.run(&["regress", "cases", "--update"])
        .assert_ends(0, "1 updated");
    assert_eq!(status_with_closed_stdout(&desk, &["regress", "cases"]), 0);
    desk.draw("cases/z.png", "2");
    for format in ["--format=grid", "--format=line", "--json"] {
        assert_eq!(
            status_with_closed_stdout(&desk, &["regress", "cases", format]),
            1
        );
    }
}

#[test]
fn saved_images_are_unaffected() {
    let desk = Desk::new();
    desk.write("empty", "no puzzle here");
    let commands: [&[&str]; 3] = [
        &["generate", "--count=6", "--seed=1", "--box=3x2"],
        &["--json", SIX, NINE, SIX],
        &["hint", "--json", "empty", SIX],
    ];
    for command in commands {
        let normal = desk.run(&[command, &["-o", "open.png"]].concat());
        let status = status_with_closed_stdout(&desk, &[command, &["-o", "closed.png"]].concat());
        assert_eq!(status, normal.status);
        assert!(
            desk.read("closed.png") == desk.read("open.png"),
            "{command:?}"
        );
    }
}

#[test]
fn every_case_is_saved_and_updated() {
    let desk = Desk::new();
    desk.draw("shots/0.png", "1");
    for index in 1..20 {
        desk.write(format!("shots/{index}.png"), desk.read("shots/0.png"));
    }
    assert_eq!(
        status_with_closed_stdout(&desk, &["shots", "--save-case", "cases"]),
        0
    );
    assert_eq!(
        status_with_closed_stdout(&desk, &["regress", "shots", "--update"]),
        0
    );
    for folder in ["cases", "shots"] {
        desk.run(&["regress", folder]).assert_ends(0, "20 passed");
    }
}

#[test]
fn endless_work_stops_once_its_files_are_complete() {
    let desk = Desk::new();
    let forever = format!("--count={}", u64::MAX);
    assert_eq!(status_with_closed_stdout(&desk, &["generate", &forever]), 0);
    let sheet = ["generate", "--box=2x2", &forever, "-o", "sheet.png"];
    assert_eq!(status_with_closed_stdout(&desk, &sheet), 0);
    assert!(desk.path("sheet.png").exists());

    for command in [
        &["steps", "-"][..],
        &["count", "-"],
        &["-", "-o", "list.png"],
    ] {
        let mut child = with_closed_stdout(&desk, command)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let writer = thread::spawn(move || while writeln!(input, "{SIX}").is_ok() {});
        assert!(child.wait().unwrap().success(), "{command:?}");
        writer.join().unwrap();
    }
    assert!(desk.path("list.png").exists());
}
