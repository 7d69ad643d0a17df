//! Ctrl+C, and the other signals that ask a program to end, while it writes.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::Desk;

const SHOTS: usize = 40;

fn desk_with_shots() -> Desk {
    let desk = Desk::new();
    desk.draw("shots/0.png", "1");
    for nth in 1..SHOTS {
        desk.write(format!("shots/{nth}.png"), desk.read("shots/0.png"));
    }
    desk
}

fn count(folder: &Path, part_of_name: &str) -> usize {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().contains(part_of_name))
        .count()
}

/// Sends `signal` the moment that a draft or a text shows in `folder`.
fn interrupt(mut command: Command, folder: &Path, signal: Signal) -> ExitStatus {
    let texts = count(folder, ".txt");
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while count(folder, ".snapdoku-") == 0 && count(folder, ".txt") == texts {
        assert_eq!(child.try_wait().unwrap(), None, "it wrote nothing");
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait().unwrap()
}

#[test]
fn a_signal_leaves_no_draft_and_no_half_case() {
    let desk = desk_with_shots();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let cases = desk.path("cases");
        let status = interrupt(
            desk.command(&["shots", "--save-case=cases"]),
            &cases,
            signal,
        );
        assert!(status.signal() == Some(signal.as_raw()) || status.success());
        assert_eq!(count(&cases, ".snapdoku-"), 0);
        assert_eq!(count(&cases, ".png"), count(&cases, ".txt"));
    }
    let shots = desk.path("shots");
    interrupt(
        desk.command(&["regress", "shots", "--update"]),
        &shots,
        Signal::INT,
    );
    assert_eq!(count(&shots, ".snapdoku-"), 0);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let desk = desk_with_shots();
    let mut nohup = Command::new("sh");
    let script = r#"trap "" HUP; exec "$0" --no-window shots --save-case=cases"#;
    nohup
        .current_dir(desk.path(""))
        .args(["-c", script, env!("CARGO_BIN_EXE_snapdoku")]);
    assert!(interrupt(nohup, &desk.path("cases"), Signal::HUP).success());
    assert_eq!(count(&desk.path("cases"), ".txt"), SHOTS);
}
