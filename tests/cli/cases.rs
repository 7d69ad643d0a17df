//! Regression cases: the `regress` command and the `--save-case` option.

use std::fs;

use crate::Desk;

#[test]
fn a_saved_case_passes_and_is_never_overwritten() {
    let desk = Desk::new();
    desk.draw("a.png", "1");
    let first = desk.read("a.png");
    desk.run(&["a.png", "--save-case", "cases"])
        .assert_ends(0, "a.png");
    desk.draw("a.png", "2");
    desk.run(&["a.png", "--save-case", "cases"])
        .assert_ends(0, "a-2.png");
    assert_eq!(desk.read("cases/a.png"), first);
    desk.run(&["regress", "cases"])
        .assert_ends(0, "2 cases: 2 passed, 0 failed");
}

#[test]
fn a_changed_reading_fails_until_it_is_recorded() {
    let desk = Desk::new();
    let clues = desk.draw("cases/a.png", "7");
    desk.run(&["regress", "cases"])
        .assert_ends(1, "a.txt is missing");
    let wrong = clues.replacen('6', ".", 1);
    desk.write(
        "cases/a.txt",
        format!("snapdoku case 1\nstatus: solved\n{wrong}\n"),
    );
    desk.run(&["regress", "cases"])
        .assert_ends(1, "a.png: failed\n  r1c1: expected empty, read 6\n");
    assert_eq!(
        desk.run(&["regress", "cases", "--json"]).column("result"),
        ["failed"]
    );
    desk.run(&["regress", "cases", "--update"])
        .assert_ends(0, "1 updated");
    desk.run(&["regress", "cases"]).assert_ends(0, "1 passed");
    fs::remove_file(desk.path("cases/a.png")).unwrap();
    desk.run(&["regress", "cases"])
        .assert_ends(1, "Its image is missing");
}

#[test]
fn update_keeps_comments_in_any_encoding() {
    let desk = Desk::new();
    let old = "# From the café\rsnapdoku case 1\r# Once missed\rstatus: no-puzzle\r# The end";
    let utf16 = format!("\u{feff}{old}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.draw("cases/a.png", "1");
    for text in [old.as_bytes(), &utf16] {
        desk.write("cases/a.txt", text);
        desk.run(&["regress", "cases", "--update"])
            .assert_ends(0, "1 updated");
        let new = String::from_utf8(desk.read("cases/a.txt")).unwrap();
        let start = "# From the café\nsnapdoku case 2\n\n# Once missed\nstatus: solved\n";
        assert!(
            new.starts_with(start) && new.ends_with("+\n# The end\n"),
            "{new}"
        );
        desk.run(&["regress", "cases"]).assert_ends(0, "1 passed");
    }
}

#[test]
fn update_does_not_overwrite_foreign_locked_or_passing_files() {
    let desk = Desk::new();
    let texts = [
        ("notes", "My notes"),
        ("newer", "snapdoku case 3\n"),
        ("locked", "snapdoku case 1\nstatus: no-puzzle\n"),
        ("passing", "snapdoku case 1\n# My comment\nstatus: solved\n"),
    ];
    for (name, text) in texts {
        desk.draw(&format!("cases/{name}.png"), "1");
        desk.write(format!("cases/{name}.txt"), text);
    }
    let mut permissions = desk
        .path("cases/locked.txt")
        .metadata()
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("cases/locked.txt"), permissions).unwrap();
    desk.run(&["regress", "cases", "--update"])
        .assert_ends(2, "1 passed, 0 failed, 3 errors");
    for (name, text) in texts {
        assert_eq!(desk.read(&format!("cases/{name}.txt")), text.as_bytes());
    }
}

/// A file size limit of zero makes writes fail, as they do on a full disk.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_case_intact() {
    let desk = Desk::new();
    desk.draw("cases/a.png", "1");
    let old = "snapdoku case 1\nstatus: no-puzzle\n";
    desk.write("cases/a.txt", old);
    let script = r#"trap "" XFSZ; ulimit -f 0; exec "$0" regress cases --update"#;
    let mut shell = std::process::Command::new("sh");
    shell
        .current_dir(desk.path(""))
        .args(["-c", script, env!("CARGO_BIN_EXE_snapdoku")]);
    crate::Run::from(shell.output().unwrap()).assert_ends(2, "The file is unchanged");
    assert_eq!(desk.read("cases/a.txt"), old.as_bytes());
    assert_eq!(fs::read_dir(desk.path("cases")).unwrap().count(), 2);
}

#[test]
fn a_folder_without_cases_is_an_error() {
    let desk = Desk::new();
    desk.run(&["regress", "nowhere"])
        .assert_ends(2, "not a folder");
    desk.run(&["regress", "."]).assert_ends(2, "no images");
}
