//! What a script can count on when the reader of the output leaves early.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::thread;

use crate::{Desk, NINE, Run, SIX};

/// As after `| head -1`, but without the race: the pipe is closed from the start.
fn unheard(desk: &Desk, arguments: &[&str]) -> Command {
    let (_, closed) = io::pipe().unwrap();
    let mut command = desk.command(arguments);
    command.stdout(closed).stderr(Stdio::piped());
    command
}

fn status_unheard(desk: &Desk, arguments: &[&str]) -> i32 {
    Run::from(unheard(desk, arguments).output().unwrap()).status
}

#[test]
fn a_verdict_is_not_lost() {
    let desk = Desk::new();
    let right = format!("{SIX}\n").repeat(3000);
    desk.write("right", &right);
    desk.write("wrong at the end", right + &SIX.replacen('.', "+6", 1));
    assert_eq!(status_unheard(&desk, &["check", "right"]), 0);
    assert_eq!(status_unheard(&desk, &["check", "wrong at the end"]), 1);
    assert_eq!(status_unheard(&desk, &["check", "right", "missing"]), 2);
    assert_eq!(status_unheard(&desk, &["1..............4"]), 1);

    desk.draw("cases/a.png", "1");
    desk.run(&["regress", "cases", "--update"])
        .assert_ends(0, "1 updated");
    assert_eq!(status_unheard(&desk, &["regress", "cases"]), 0);
    desk.draw("cases/z.png", "2");
    for format in ["--format=grid", "--format=line", "--json"] {
        assert_eq!(status_unheard(&desk, &["regress", "cases", format]), 1);
    }
}

#[test]
fn pictures_are_the_same_as_when_all_is_read() {
    let desk = Desk::new();
    desk.write("empty", "no puzzle here");
    let commands: [&[&str]; 3] = [
        &["generate", "--count=6", "--seed=1", "--box=3x2"],
        &["--json", SIX, NINE, SIX],
        &["hint", "--json", "empty", SIX],
    ];
    for command in commands {
        let heard = desk.run(&[command, &["-o", "heard.png"]].concat());
        let status = status_unheard(&desk, &[command, &["-o", "unheard.png"]].concat());
        assert_eq!(status, heard.status);
        assert!(
            desk.read("unheard.png") == desk.read("heard.png"),
            "{command:?}"
        );
    }
}

#[test]
fn every_case_is_saved_and_updated() {
    let desk = Desk::new();
    desk.draw("shots/0.png", "1");
    for nth in 1..20 {
        desk.write(format!("shots/{nth}.png"), desk.read("shots/0.png"));
    }
    assert_eq!(status_unheard(&desk, &["shots", "--save-case", "cases"]), 0);
    assert_eq!(status_unheard(&desk, &["regress", "shots", "--update"]), 0);
    for folder in ["cases", "shots"] {
        desk.run(&["regress", folder]).assert_ends(0, "20 passed");
    }
}

#[test]
fn endless_work_ends_once_nothing_is_owed() {
    let desk = Desk::new();
    let forever = format!("--count={}", u64::MAX);
    assert_eq!(status_unheard(&desk, &["generate", &forever]), 0);
    let sheet = ["generate", "--box=2x2", &forever, "-o", "sheet.png"];
    assert_eq!(status_unheard(&desk, &sheet), 0);
    assert!(desk.path("sheet.png").exists());

    for command in [
        &["steps", "-"][..],
        &["count", "-"],
        &["-", "-o", "list.png"],
    ] {
        let mut child = unheard(&desk, command)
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
