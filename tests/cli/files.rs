//! Reading files, folders and standard input, and writing files without losing data.

use std::fs::{self, File};

use serde_json::json;

use crate::{PUZZLE_9X9, Run, Sandbox};

#[test]
fn type_is_detected_from_content_and_a_bad_input_does_not_stop_the_rest() {
    let sandbox = Sandbox::new();
    let clues = sandbox.draw("image.txt", "1");
    let png = sandbox.read("image.txt");
    sandbox.write("text.png", PUZZLE_9X9);
    sandbox.write("cut.png", &png[..png.len() / 2]);
    sandbox.write("empty.png", "");
    sandbox.write("noise.png", (0..=255).collect::<Vec<u8>>());
    let inputs = [
        "image.txt",
        "cut.png",
        "empty.png",
        "noise.png",
        "text.png",
        "-",
    ];
    let run = sandbox.pipe(png, &[&["--json"], &inputs[..]].concat());
    assert_eq!(run.json_values("input"), inputs);
    assert_eq!(
        run.json_values("status"),
        ["solved", "error", "error", "error", "solved", "solved"]
    );
    assert_eq!(
        (run.status, &run.json_values("givens")[5]),
        (2, &json!(clues))
    );
}

#[test]
fn an_image_file_over_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.draw("huge.png", "1");
    let file = File::options()
        .write(true)
        .open(sandbox.path("huge.png"))
        .unwrap();
    file.set_len(257 << 20).unwrap();
    sandbox.run(&["huge.png"]).assert_exit(2, "256 MB");
}

#[test]
fn output_never_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox.draw("shots/a.png", "1");
    let before = sandbox.read("shots/a.png");
    for input in ["shots/a.png", "shots"] {
        sandbox
            .run(&[input, "-o", "shots/../shots/a.png"])
            .assert_exit(2, "is an input");
    }
    let mut redirected = sandbox.command(&["-", "-o", "shots/a.png"]);
    redirected.stdin(File::open(sandbox.path("shots/a.png")).unwrap());
    Run::from(redirected.output().unwrap()).assert_exit(2, "is an input");
    assert_eq!(sandbox.read("shots/a.png"), before);
}

#[test]
fn output_refuses_a_text_file_name() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "mine");
    sandbox
        .run(&[PUZZLE_9X9, "-o", "notes.txt"])
        .assert_exit(2, ".png");
    assert_eq!(sandbox.read("notes.txt"), b"mine");
}

#[test]
fn overlay_adds_blue_digits_to_the_image_and_nothing_else() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&[
        "generate",
        "--box=3x2",
        "--seed=1",
        "--count=2",
        "-o",
        "two.png",
    ]);
    assert_eq!(run.status, 0);
    assert_eq!(
        sandbox
            .run(&["two.png", "--overlay", "-o", "on.png"])
            .status,
        0
    );
    let open = |name| image::open(sandbox.path(name)).unwrap().into_rgb8();
    let (before, after) = (open("two.png"), open("on.png"));
    assert_eq!(before.dimensions(), after.dimensions());
    let changed: Vec<_> = (after.enumerate_pixels())
        .filter(|&(x, y, pixel)| before[(x, y)] != *pixel)
        .collect();
    assert!(changed.iter().all(|(.., pixel)| pixel[2] > pixel[0]));
    let in_upper_board = changed.iter().filter(|&&(_, y, _)| y < after.height() / 2);
    assert!((1..changed.len()).contains(&in_upper_board.count()));

    sandbox
        .run(&[PUZZLE_9X9, "--overlay", "-o", "on.png"])
        .assert_exit(0, "plain board");
}

#[test]
fn debug_dir_receives_an_image_of_each_stage() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", "1");
    assert_eq!(
        sandbox.run(&["a.png", "--debug-dir", "new/stages"]).status,
        0
    );
    assert!(fs::read_dir(sandbox.path("new/stages")).unwrap().count() > 1);
    sandbox
        .run(&["a.png", "--debug-dir", "a.png"])
        .assert_exit(2, "Cannot save the debug images");
}

#[test]
fn a_folder_is_read_in_order_without_its_hidden_files() {
    let sandbox = Sandbox::new();
    for name in ["in/b", "in/a/z", "in/.hidden", "in/.git/config"] {
        sandbox.write(name, PUZZLE_9X9);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.path("in/a/loop")).unwrap();
    let inputs = ["in/a/z", "in/b"].map(|path| path.replace('/', std::path::MAIN_SEPARATOR_STR));
    assert_eq!(sandbox.run(&["--json", "in"]).json_values("input"), inputs);
    fs::create_dir(sandbox.path("bare")).unwrap();
    sandbox.run(&["bare"]).assert_exit(1, "no files");
}

#[cfg(target_os = "linux")]
#[test]
fn control_characters_in_file_names_are_escaped() {
    use std::os::unix::ffi::OsStrExt;

    let sandbox = Sandbox::new();
    let name = "in/数独\u{1b}[2J\n\u{9b}\u{202e}.txt";
    sandbox.write(name, PUZZLE_9X9);
    sandbox.write(std::ffi::OsStr::from_bytes(b"in/\xff\x07"), "");
    assert_eq!(
        sandbox.run(&["--json", "in"]).json_values("input"),
        [name, "in/\u{fffd}\u{7}"]
    );
    for format in ["grid", "json"] {
        let run = sandbox.run(&["--format", format, "in"]);
        run.assert_exit(2, "数独");
        assert!(!(run.stdout + &run.stderr).contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']));
    }
    let printed = sandbox.run(&["in"]).stdout;
    assert_eq!(
        sandbox
            .pipe(printed, &["--json", "-"])
            .json_values("solution"),
        [crate::SOLUTION_9X9]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let sandbox = Sandbox::new();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = sandbox
        .command(&[PUZZLE_9X9])
        .stdout(full)
        .output()
        .unwrap();
    Run::from(output).assert_exit(2, "no space left");
}

#[test]
fn an_ambiguously_padded_spreadsheet_gives_a_warning() {
    let sandbox = Sandbox::new();
    let sheet = "6,,4,,,\n,,,,,\n,,,1,,6\n,2,,,,\n5,,2,4,1,\n,1,,6,,\n";
    assert_eq!(sandbox.pipe(sheet, &["-"]).stderr, "");
    let run = sandbox.pipe(format!(",,,,,\n{sheet}"), &["--json", "-"]);
    run.assert_exit(0, "the outer ones were ignored");
    assert_eq!(run.json_values("givens"), [crate::PUZZLE_6X6]);
}

#[test]
fn a_file_that_is_not_written_gives_exactly_one_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("list", format!("{}\n", crate::PUZZLE_6X6).repeat(100));
    sandbox.write("words", "no puzzle here");
    let runs: [(&[&str], _, _); 10] = [
        (
            &["list", "--save-case=out"],
            0,
            "No test case was saved in out, because the input is text",
        ),
        (
            &["hint", "list", "--debug-dir=out"],
            0,
            "No debug images were saved in out, because the input is text",
        ),
        (
            &["missing", "--save-case=out"],
            2,
            "No test case was saved in out, because no image",
        ),
        (
            &["generate", "--save-case=out"],
            0,
            "No test case was saved in out, because this command",
        ),
        (
            &["play", "words", "--save-case=out"],
            1,
            "No test case was saved",
        ),
        (
            &["words", "-o", "out"],
            1,
            "Nothing was saved as out, because there is no board",
        ),
        (
            &["hint", "words", "-o", "out"],
            1,
            "Nothing was saved as out",
        ),
        (
            &["play", "words", "-o", "out"],
            1,
            "Nothing was saved as out",
        ),
        (
            &["generate", "--count=0", "-o", "out"],
            0,
            "Nothing was saved as out",
        ),
        (&["words", "--copy"], 1, "Nothing was copied"),
    ];
    for (arguments, status, warning) in runs {
        let run = sandbox.run(arguments);
        assert_eq!(
            (run.status, run.stderr.matches(warning).count()),
            (status, 1),
            "{}",
            run.stderr
        );
        assert!(!sandbox.path("out").exists());
    }
}

#[test]
fn only_an_image_has_corners() {
    let sandbox = Sandbox::new();
    let clues = sandbox.draw("a.png", "1");
    let [from_image, from_text] = &sandbox
        .run(&["--json", "a.png", &clues])
        .json_values("corners")[..]
    else {
        panic!("expected one result for each of the two inputs");
    };
    let corners: [[f32; 2]; 4] = serde_json::from_value(from_image.clone()).unwrap();
    let side = image::open(sandbox.path("a.png")).unwrap().width() as f32;
    // The image is square, with the board in its centre.
    let quadrants = corners.map(|corner| corner.map(|pixels| (pixels / side).round() as u8));
    assert_eq!(quadrants, [[0, 0], [1, 0], [1, 1], [0, 1]]);
    assert!(from_text.is_null());
}
