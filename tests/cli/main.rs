//! End-to-end tests of the command line. Each runs the binary in a temporary folder, with no display.

mod broken_pipe;
mod cases;
mod exchange;
mod files;
mod generating;
#[cfg(unix)]
mod interrupts;
mod lists;
mod solving;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A 9×9 puzzle with one solution.
const PUZZLE_9X9: &str =
    "...3......3....97.418............2...43...16...162.7...79..45.......3......87...4";
const SOLUTION_9X9: &str =
    "597316428632548971418792356756431289243987165981625743879164532164253897325879614";
/// A 6×6 puzzle with one solution.
const PUZZLE_6X6: &str = "6.4............1.6.2....5.241..1.6..";

/// A temporary working directory for the binary.
struct Sandbox(TempDir);

/// The exit status and output of one run.
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Saves an image of a generated 6×6 puzzle as `name`, and returns its clues.
    fn draw(&self, name: &str, seed: &str) -> String {
        let run = self.run(&[
            "generate",
            "--box=3x2",
            "--seed",
            seed,
            "--format=line",
            "-o",
            "drawn.png",
        ]);
        self.write(name, self.read("drawn.png"));
        fs::remove_file(self.path("drawn.png")).unwrap();
        run.stdout.trim().to_owned()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snapdoku"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "CLICOLOR_FORCE", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
            .current_dir(&self.0)
            .arg("--no-window")
            .args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.pipe("", arguments)
    }

    /// Runs the binary with `input` on its standard input.
    fn pipe(&self, input: impl Into<Vec<u8>>, arguments: &[&str]) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        command.write_stdin(input).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// Standard output, parsed as one JSON value per line.
    fn records(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The value of `key` in each JSON line.
    fn json_values(&self, key: &str) -> Vec<Value> {
        self.records()
            .iter()
            .map(|record| record[key].clone())
            .collect()
    }

    /// Asserts the exit status, and that standard output or standard error contains `expected`.
    #[track_caller]
    fn assert_exit(&self, status: i32, expected: &str) {
        let output = self.stdout.clone() + &self.stderr;
        assert!(
            self.status == status && output.contains(expected),
            "status {}:\n{output}",
            self.status
        );
    }
}
