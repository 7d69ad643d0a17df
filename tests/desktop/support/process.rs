//! Child processes that are stopped when their test ends.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::{TIMEOUT, eventually};

/// How long a process has to exit after SIGTERM before it is killed.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

/// An [`isolated_command`] that runs snapdoku, through `launcher` if that is not empty.
pub fn snapdoku(launcher: &[&str]) -> Command {
    let words = [launcher, &[env!("CARGO_BIN_EXE_snapdoku")]].concat();
    let mut command = isolated_command(words[0]);
    command.args(&words[1..]);
    command
}

/// A command that cannot reach the desktop of the person running the tests.
pub(super) fn isolated_command(program: &str) -> Command {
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

/// The exit code and the output of a finished process.
#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        Process::start(command).finish()
    }

    /// Asserts exit code 2, and an error message that contains `cause`.
    #[track_caller]
    pub fn assert_error(&self, cause: &str) {
        assert!(
            self.code == Some(2) && self.stderr.contains(cause),
            "{self:?}"
        );
    }
}

/// A running process whose output is read line by line.
pub struct Process {
    child: Child,
    stdout: Receiver<String>,
    stderr: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (stdout, stderr) = (lines(child.stdout.take()), lines(child.stderr.take()));
        Self {
            child,
            stdout,
            stderr,
        }
    }

    #[track_caller]
    pub fn next_line(&self) -> String {
        self.stdout.recv_timeout(TIMEOUT).expect("a line of output")
    }

    /// Waits until `snapdoku watch` reports that it has started.
    #[track_caller]
    pub fn wait_until_watching(self) -> Self {
        let note = self.stderr.recv_timeout(TIMEOUT).unwrap();
        assert!(note.contains("Watching the clipboard"), "{note}");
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

    /// Reads `/proc/PID/FILE`.
    pub fn read_proc_file(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    /// Waits for the process to exit and for its pipes to close.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        let status = eventually("the process to exit", || self.child.try_wait().unwrap());
        let rest = |lines: &Receiver<String>| lines.iter().map(|line| line + "\n").collect();
        Outcome {
            code: status.code(),
            stdout: rest(&self.stdout),
            stderr: rest(&self.stderr),
        }
    }
}

impl Drop for Process {
    /// Sends SIGTERM first, so that a server removes its socket. SIGKILL follows, because sway
    /// misses signals while it is starting.
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_some() {
            return;
        }
        self.signal("TERM");
        let signalled = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            if signalled.elapsed() > GRACE_PERIOD {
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
