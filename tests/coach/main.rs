//! The coaching commands, run as a user runs them.

mod commands;
mod guide;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// Runs the program, checks that it exits with `status`, and returns its standard output.
fn run(arguments: &[&str], status: i32) -> String {
    let mut command = cargo_bin_cmd!("snapdoku");
    let output = command
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .assert()
        .code(status);
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn json(arguments: &[&str], status: i32) -> Value {
    serde_json::from_str(&run(&[arguments, &["--json"]].concat(), status)).unwrap()
}
