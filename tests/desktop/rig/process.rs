//! Child processes that end with their test.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::{PATIENCE, eventually};

/// How long a process has to end by itself.
const GRACE: Duration = Duration::from_secs(1);

/// The binary, cut off from the desktop of whoever runs the tests.
pub fn snapdoku(launcher: &[&str]) -> Command {
    let words = [launcher, &[env!("CARGO_BIN_EXE_snapdoku")]].concat();
    let mut command = isolated(words[0]);
    command.args(&words[1..]);
    command
}

pub(super) fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    for variable in [
        "CI",
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_CURRENT_DESKTOP",
        "XDG_SESSION_TYPE",
        "JOURNAL_STREAM",
        "SWAYSOCK",
        "DBUS_SESSION_BUS_ADDRESS",
        "WSL_DISTRO_NAME",
    ] {
        command.env_remove(variable);
    }
    command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        Process::start(command).finish()
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == Some(2) && self.errors.contains(cause),
            "{self:?}"
        );
    }
}

pub struct Process {
    child: Child,
    output: Receiver<String>,
    errors: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (output, errors) = (lines(child.stdout.take()), lines(child.stderr.take()));
        Self {
            child,
            output,
            errors,
        }
    }

    #[track_caller]
    pub fn next_line(&self) -> String {
        self.output
            .recv_timeout(PATIENCE)
            .expect("a line of output")
    }

    /// Waits until `watch` says that it has begun.
    #[track_caller]
    pub fn watching(self) -> Self {
        let note = self.errors.recv_timeout(PATIENCE).unwrap();
        assert!(note.contains("watching the clipboard"), "{note}");
        self
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &command])
                .status()
                .unwrap()
                .success()
        );
    }

    /// One of its files under `/proc`.
    pub fn inspect(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    /// Waits for its end, and for the end of its pipes.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        let status = eventually("the process to end", || self.child.try_wait().unwrap());
        let rest = |lines: &Receiver<String>| lines.iter().map(|line| line + "\n").collect();
        Outcome {
            code: status.code(),
            output: rest(&self.output),
            errors: rest(&self.errors),
        }
    }
}

impl Drop for Process {
    /// Asks first, so that a server removes its socket. But sway misses a signal while it starts.
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_some() {
            return;
        }
        self.signal("TERM");
        let asked = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            if asked.elapsed() > GRACE {
                self.child.kill().unwrap();
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
}

fn lines(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    if let Some(pipe) = pipe {
        let mut lines = BufReader::new(pipe).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
    }
    receiver
}
