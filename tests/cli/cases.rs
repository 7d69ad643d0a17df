//! Regression cases: the `regress` command and the `--save-case` option.

use std::fs;

use crate::Sandbox;

#[test]
fn a_saved_case_passes_and_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", "1");
    let first = sandbox.read("a.png");
    sandbox
        .run(&["a.png", "--save-case", "cases"])
        .assert_exit(0, "a.png");
    sandbox.draw("a.png", "2");
    sandbox
        .run(&["a.png", "--save-case", "cases"])
        .assert_exit(0, "a-2.png");
    assert_eq!(sandbox.read("cases/a.png"), first);
    sandbox
        .run(&["regress", "cases"])
        .assert_exit(0, "2 cases: 2 passed, 0 failed");
}

#[test]
fn a_changed_reading_fails_until_it_is_recorded() {
    let sandbox = Sandbox::new();
    let clues = sandbox.draw("cases/a.png", "7");
    sandbox
        .run(&["regress", "cases"])
        .assert_exit(1, "a.txt is missing");
    let wrong = clues.replacen('6', ".", 1);
    sandbox.write(
        "cases/a.txt",
        format!("snapdoku case 1\nstatus: solved\n{wrong}\n"),
    );
    sandbox
        .run(&["regress", "cases"])
        .assert_exit(1, "a.png: failed\n  r1c1: expected empty, read 6\n");
    assert_eq!(
        sandbox
            .run(&["regress", "cases", "--json"])
            .json_values("result"),
        ["failed"]
    );
    sandbox
        .run(&["regress", "cases", "--update"])
        .assert_exit(0, "1 updated");
    sandbox
        .run(&["regress", "cases"])
        .assert_exit(0, "1 passed");
    fs::remove_file(sandbox.path("cases/a.png")).unwrap();
    sandbox
        .run(&["regress", "cases"])
        .assert_exit(1, "image is missing or damaged");
}

#[test]
fn update_keeps_comments_in_any_encoding() {
    let sandbox = Sandbox::new();
    let old = "# From the café\rsnapdoku case 1\r# Once missed\rstatus: no-puzzle\r# The end";
    let utf16 = format!("\u{feff}{old}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.draw("cases/a.png", "1");
    for text in [old.as_bytes(), &utf16] {
        sandbox.write("cases/a.txt", text);
        sandbox
            .run(&["regress", "cases", "--update"])
            .assert_exit(0, "1 updated");
        let new = String::from_utf8(sandbox.read("cases/a.txt")).unwrap();
        let start = "# From the café\nsnapdoku case 2\n\n# Once missed\nstatus: solved\n";
        assert!(
            new.starts_with(start) && new.ends_with("+\n# The end\n"),
            "{new}"
        );
        sandbox
            .run(&["regress", "cases"])
            .assert_exit(0, "1 passed");
    }
}

#[test]
fn update_does_not_overwrite_foreign_locked_or_passing_files() {
    let sandbox = Sandbox::new();
    let texts = [
        ("notes", "My notes"),
        ("newer", "snapdoku case 3\n"),
        ("locked", "snapdoku case 1\nstatus: no-puzzle\n"),
        ("passing", "snapdoku case 1\n# My comment\nstatus: solved\n"),
    ];
    for (name, text) in texts {
        sandbox.draw(&format!("cases/{name}.png"), "1");
        sandbox.write(format!("cases/{name}.txt"), text);
    }
    let mut permissions = sandbox
        .path("cases/locked.txt")
        .metadata()
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("cases/locked.txt"), permissions).unwrap();
    sandbox
        .run(&["regress", "cases", "--update"])
        .assert_exit(2, "1 passed, 0 failed, 3 errors");
    for (name, text) in texts {
        assert_eq!(sandbox.read(&format!("cases/{name}.txt")), text.as_bytes());
    }
}

/// A file size limit of zero makes writes fail, as they do on a full disk.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_case_intact() {
    let sandbox = Sandbox::new();
    sandbox.draw("cases/a.png", "1");
    let old = "snapdoku case 1\nstatus: no-puzzle\n";
    sandbox.write("cases/a.txt", old);
    let script = r#"trap "" XFSZ; ulimit -f 0; exec "$0" regress cases --update"#;
    let mut shell = std::process::Command::new("sh");
    shell
        .current_dir(sandbox.path(""))
        .args(["-c", script, env!("CARGO_BIN_EXE_snapdoku")]);
    crate::Run::from(shell.output().unwrap()).assert_exit(2, "The file is unchanged");
    assert_eq!(sandbox.read("cases/a.txt"), old.as_bytes());
    assert_eq!(fs::read_dir(sandbox.path("cases")).unwrap().count(), 2);
}

#[test]
fn a_folder_without_cases_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["regress", "nowhere"])
        .assert_exit(2, "not a folder");
    sandbox.run(&["regress", "."]).assert_exit(2, "no images");
}
