//! Ctrl+C and other termination signals that arrive while a file is being written.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::Sandbox;

/// Enough images that the program is still running when the signal arrives.
const IMAGE_COUNT: usize = 40;

fn sandbox_with_images() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.draw("shots/0.png", "1");
    for index in 1..IMAGE_COUNT {
        sandbox.write(format!("shots/{index}.png"), sandbox.read("shots/0.png"));
    }
    sandbox
}

/// Counts the files in `folder` whose names contain `part_of_name`.
fn count_files(folder: &Path, part_of_name: &str) -> usize {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().contains(part_of_name))
        .count()
}

/// Runs `command`, and sends `signal` as soon as a temporary file or a new case appears in `folder`.
fn interrupt(mut command: Command, folder: &Path, signal: Signal) -> ExitStatus {
    let texts = count_files(folder, ".txt");
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while count_files(folder, ".snapdoku-") == 0 && count_files(folder, ".txt") == texts {
        assert_eq!(child.try_wait().unwrap(), None, "exited without writing");
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait().unwrap()
}

#[test]
fn a_signal_leaves_no_temporary_file_and_no_incomplete_case() {
    let sandbox = sandbox_with_images();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let cases = sandbox.path("cases");
        let status = interrupt(
            sandbox.command(&["shots", "--save-case=cases"]),
            &cases,
            signal,
        );
        assert!(status.signal() == Some(signal.as_raw()) || status.success());
        assert_eq!(count_files(&cases, ".snapdoku-"), 0);
        assert_eq!(count_files(&cases, ".png"), count_files(&cases, ".txt"));
    }
    let shots = sandbox.path("shots");
    interrupt(
        sandbox.command(&["regress", "shots", "--update"]),
        &shots,
        Signal::INT,
    );
    assert_eq!(count_files(&shots, ".snapdoku-"), 0);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let sandbox = sandbox_with_images();
    let mut nohup = Command::new("sh");
    let script = r#"trap "" HUP; exec "$0" --no-window shots --save-case=cases"#;
    nohup
        .current_dir(sandbox.path(""))
        .args(["-c", script, env!("CARGO_BIN_EXE_snapdoku")]);
    assert!(interrupt(nohup, &sandbox.path("cases"), Signal::HUP).success());
    assert_eq!(count_files(&sandbox.path("cases"), ".txt"), IMAGE_COUNT);
}
