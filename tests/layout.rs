//! Imports point one way, as `docs/development/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

const BASICS: &str = "board english messages";
const CORE: &str = "geometry solve text coach generate reader session render";

/// Each part of the core, and what it may use beside the [`BASICS`].
const CORE_USES: [(&str, &str); 10] = [
    ("board", ""),
    ("english", ""),
    ("solve", ""),
    ("geometry", ""),
    ("text", "solve"),
    ("coach", "solve"),
    ("generate", "solve coach"),
    ("reader", "geometry solve"),
    ("session", "solve coach"),
    ("render", "geometry solve coach session reader"),
];

/// The rest, from the lowest up. Each may use those before it, and from `regress` on the core.
const FRONT: [&str; 6] = ["platform", "files", "regress", "input", "window", "cli"];

const CLOCKS_THREADS_FILES_AND_TERMINALS: [&str; 8] = [
    "Instant",
    "SystemTime",
    "thread::",
    "fs::",
    "File::",
    "env::",
    "println!",
    "stdout",
];

/// The files of the module `name`, each without its comments and tests.
fn code_of(name: &str) -> Vec<(PathBuf, String)> {
    let module = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name);
    let mut paths = vec![module.with_extension("rs"), module];
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        }
        if let Ok(entries) = path.read_dir() {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
        } else if let Ok(text) = fs::read_to_string(&path) {
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            files.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(!files.is_empty(), "there is no module {name}");
    files
}

#[track_caller]
fn assert_uses_only(name: &str, allowed: &str) {
    for (path, code) in code_of(name) {
        for rest in code.split("crate::").skip(1) {
            let used = rest
                .split(|letter: char| !letter.is_alphanumeric())
                .next()
                .unwrap();
            let is_allowed = used == name || allowed.split_whitespace().any(|other| other == used);
            assert!(is_allowed, "{} uses `{used}`", path.display());
        }
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    for (name, others) in CORE_USES {
        assert_uses_only(name, &format!("{BASICS} {others}"));
    }
    assert_uses_only("web", &format!("{BASICS} {CORE}"));
    assert_uses_only("platform", "");
    assert_uses_only("files", "platform");
    for (nth, name) in FRONT.iter().enumerate().skip(2) {
        assert_uses_only(name, &format!("{BASICS} {CORE} {}", FRONT[..nth].join(" ")));
    }
}

#[test]
fn the_core_leaves_the_system_alone() {
    for (path, code) in CORE_USES.iter().flat_map(|(name, _)| code_of(name)) {
        for word in CLOCKS_THREADS_FILES_AND_TERMINALS {
            assert!(!code.contains(word), "{} has `{word}`", path.display());
        }
    }
}
