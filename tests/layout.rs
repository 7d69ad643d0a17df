//! Imports point one way, as `docs/development/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module of the core, and the modules that it may use.
const CORE: [(&str, &str); 10] = [
    ("board", ""),
    ("geometry", ""),
    ("solve", "board"),
    ("coach", "board solve"),
    ("generate", "board solve coach"),
    ("text", "board solve"),
    ("reader", "board solve geometry"),
    ("messages", "board solve coach generate text reader"),
    ("session", "board solve coach messages"),
    (
        "render",
        "board solve coach geometry reader messages session",
    ),
];

/// The modules behind the `cli` feature that may use the core. Each may also use those before it.
const FRONT_END: [&str; 4] = ["regress", "input", "window", "cli"];

/// Words that show the use of a clock, a thread, a file or a terminal.
const SYSTEM_CALLS: [&str; 8] = [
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
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && let Ok(text) = fs::read_to_string(&path)
        {
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            files.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(!files.is_empty(), "there is no module {name}");
    files
}

fn first_word(text: &str) -> &str {
    let mut words = text
        .trim_start()
        .split(|letter: char| !letter.is_alphanumeric());
    words.next().unwrap()
}

#[track_caller]
fn assert_uses_only(name: &str, allowed: &str) {
    for (path, code) in code_of(name) {
        for rest in code.split("crate::").skip(1) {
            // `crate::{a, b::c}` names several modules.
            let paths = match rest.strip_prefix('{') {
                Some(group) => group.split('}').next().unwrap().split(',').collect(),
                None => vec![rest],
            };
            for used in paths.into_iter().map(first_word) {
                let is_allowed = used == name || allowed.split(' ').any(|other| other == used);
                assert!(is_allowed, "{} uses `{used}`", path.display());
            }
        }
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    for (name, allowed) in CORE {
        assert_uses_only(name, allowed);
    }
    let core = CORE.map(|(name, _)| name).join(" ");
    assert_uses_only("web", &core);
    assert_uses_only("platform", "");
    assert_uses_only("files", "platform");
    for (index, name) in FRONT_END.iter().enumerate() {
        let below = FRONT_END[..index].join(" ");
        assert_uses_only(name, &format!("{core} platform files {below}"));
    }
}

#[test]
fn the_core_makes_no_system_calls() {
    for (path, code) in CORE.iter().flat_map(|(name, _)| code_of(name)) {
        for word in SYSTEM_CALLS {
            assert!(!code.contains(word), "{} has `{word}`", path.display());
        }
    }
}
