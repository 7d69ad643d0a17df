//! Reading files, folders and standard input, and writing files without losing data.

use std::fs::{self, File};

use serde_json::json;

use crate::{Desk, NINE, Run};

#[test]
fn type_is_detected_from_content_and_a_bad_input_does_not_stop_the_rest() {
    let desk = Desk::new();
    let clues = desk.draw("image.txt", "1");
    let png = desk.read("image.txt");
    desk.write("text.png", NINE);
    desk.write("cut.png", &png[..png.len() / 2]);
    desk.write("empty.png", "");
    desk.write("noise.png", (0..=255).collect::<Vec<u8>>());
    let inputs = [
        "image.txt",
        "cut.png",
        "empty.png",
        "noise.png",
        "text.png",
        "-",
    ];
    let run = desk.pipe(png, &[&["--json"], &inputs[..]].concat());
    assert_eq!(run.column("input"), inputs);
    assert_eq!(
        run.column("status"),
        ["solved", "error", "error", "error", "solved", "solved"]
    );
    assert_eq!((run.status, &run.column("givens")[5]), (2, &json!(clues)));
}

#[test]
fn an_image_file_over_the_limit_is_refused() {
    let desk = Desk::new();
    desk.draw("huge.png", "1");
    let file = File::options()
        .write(true)
        .open(desk.path("huge.png"))
        .unwrap();
    file.set_len(257 << 20).unwrap();
    desk.run(&["huge.png"]).assert_ends(2, "256 MB");
}

#[test]
fn output_never_replaces_an_input() {
    let desk = Desk::new();
    desk.draw("shots/a.png", "1");
    let before = desk.read("shots/a.png");
    for input in ["shots/a.png", "shots"] {
        desk.run(&[input, "-o", "shots/../shots/a.png"])
            .assert_ends(2, "is an input");
    }
    let mut redirected = desk.command(&["-", "-o", "shots/a.png"]);
    redirected.stdin(File::open(desk.path("shots/a.png")).unwrap());
    Run::from(redirected.output().unwrap()).assert_ends(2, "is an input");
    assert_eq!(desk.read("shots/a.png"), before);
}

#[test]
fn output_refuses_a_text_file_name() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    desk.run(&[NINE, "-o", "notes.txt"]).assert_ends(2, ".png");
    assert_eq!(desk.read("notes.txt"), b"mine");
}

#[test]
fn overlay_adds_blue_digits_to_the_image_and_nothing_else() {
    let desk = Desk::new();
    let run = desk.run(&[
        "generate",
        "--box=3x2",
        "--seed=1",
        "--count=2",
        "-o",
        "two.png",
    ]);
    assert_eq!(run.status, 0);
    assert_eq!(
        desk.run(&["two.png", "--overlay", "-o", "on.png"]).status,
        0
    );
    let open = |name| image::open(desk.path(name)).unwrap().into_rgb8();
    let (before, after) = (open("two.png"), open("on.png"));
    assert_eq!(before.dimensions(), after.dimensions());
    let changed: Vec<_> = (after.enumerate_pixels())
        .filter(|&(x, y, pixel)| before[(x, y)] != *pixel)
        .collect();
    assert!(changed.iter().all(|(.., pixel)| pixel[2] > pixel[0]));
    let in_upper_board = changed.iter().filter(|&&(_, y, _)| y < after.height() / 2);
    assert!((1..changed.len()).contains(&in_upper_board.count()));

    desk.run(&[NINE, "--overlay", "-o", "on.png"])
        .assert_ends(0, "plain board");
}

#[test]
fn debug_dir_receives_an_image_of_each_stage() {
    let desk = Desk::new();
    desk.draw("a.png", "1");
    assert_eq!(desk.run(&["a.png", "--debug-dir", "new/stages"]).status, 0);
    assert!(fs::read_dir(desk.path("new/stages")).unwrap().count() > 1);
    desk.run(&["a.png", "--debug-dir", "a.png"])
        .assert_ends(2, "Cannot save the debug images");
}

#[test]
fn a_folder_is_read_in_order_without_its_hidden_files() {
    let desk = Desk::new();
    for name in ["in/b", "in/a/z", "in/.hidden", "in/.git/config"] {
        desk.write(name, NINE);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", desk.path("in/a/loop")).unwrap();
    let inputs = ["in/a/z", "in/b"].map(|path| path.replace('/', std::path::MAIN_SEPARATOR_STR));
    assert_eq!(desk.run(&["--json", "in"]).column("input"), inputs);
    fs::create_dir(desk.path("bare")).unwrap();
    desk.run(&["bare"]).assert_ends(1, "no files");
}

#[cfg(target_os = "linux")]
#[test]
fn control_characters_in_file_names_are_escaped() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::new();
    let name = "in/数独\u{1b}[2J\n\u{9b}\u{202e}.txt";
    desk.write(name, NINE);
    desk.write(std::ffi::OsStr::from_bytes(b"in/\xff\x07"), "");
    assert_eq!(
        desk.run(&["--json", "in"]).column("input"),
        [name, "in/\u{fffd}\u{7}"]
    );
    for format in ["grid", "json"] {
        let run = desk.run(&["--format", format, "in"]);
        run.assert_ends(2, "数独");
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']));
    }
    let printed = desk.run(&["in"]).out;
    assert_eq!(
        desk.pipe(printed, &["--json", "-"]).column("solution"),
        [crate::NINE_SOLVED]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let desk = Desk::new();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = desk.command(&[NINE]).stdout(full).output().unwrap();
    Run::from(output).assert_ends(2, "no space left");
}

#[test]
fn an_ambiguously_padded_spreadsheet_gives_a_warning() {
    let desk = Desk::new();
    let sheet = "6,,4,,,\n,,,,,\n,,,1,,6\n,2,,,,\n5,,2,4,1,\n,1,,6,,\n";
    assert_eq!(desk.pipe(sheet, &["-"]).err, "");
    let run = desk.pipe(format!(",,,,,\n{sheet}"), &["--json", "-"]);
    run.assert_ends(0, "the outer ones were ignored");
    assert_eq!(run.column("givens"), [crate::SIX]);
}

#[test]
fn a_file_that_is_not_written_gives_exactly_one_warning() {
    let desk = Desk::new();
    desk.write("list", format!("{}\n", crate::SIX).repeat(100));
    desk.write("words", "no puzzle here");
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
        let run = desk.run(arguments);
        assert_eq!(
            (run.status, run.err.matches(warning).count()),
            (status, 1),
            "{}",
            run.err
        );
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn only_an_image_has_corners() {
    let desk = Desk::new();
    let clues = desk.draw("a.png", "1");
    let [from_image, from_text] = &desk.run(&["--json", "a.png", &clues]).column("corners")[..]
    else {
        panic!("expected one result for each of the two inputs");
    };
    let corners: [[f32; 2]; 4] = serde_json::from_value(from_image.clone()).unwrap();
    let side = image::open(desk.path("a.png")).unwrap().width() as f32;
    // The image is square, with the board in its centre.
    let quadrants = corners.map(|corner| corner.map(|pixels| (pixels / side).round() as u8));
    assert_eq!(quadrants, [[0, 0], [1, 0], [1, 1], [0, 1]]);
    assert!(from_text.is_null());
}
