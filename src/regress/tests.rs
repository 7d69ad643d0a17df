//! Parsing, writing, comparing and saving cases.

use std::fs;

use image::RgbImage;

use super::*;
use crate::fuzz;

const PUZZLE_6X6: &str = "6+34............1.6.2....5.241..1.6..";

fn case(results: &str) -> Case {
    format!("snapdoku case 1\n{results}").parse().unwrap()
}

fn samples() -> [Case; 5] {
    [
        case("status: no-puzzle or unsupported"),
        case(&format!("status: solved\n{PUZZLE_6X6}")),
        case(&format!(
            "status: multiple\nbox: 2x3\nclues: unknown\n{PUZZLE_6X6}"
        )),
        case(&format!(
            "status: uncertain\n# note\nstatus: solved\n{PUZZLE_6X6}\nstatus: unsupported"
        )),
        case(&format!(
            "status: solved\n{PUZZLE_6X6}\nnotes: r1c4=125 r1c5=2?\nnotes: R2C1=21, r2c2=?"
        )),
    ]
}

#[test]
fn a_written_case_parses_back_with_any_line_ends() {
    for sample in samples() {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(
                sample.to_string().replace('\n', line_end).parse(),
                Ok(sample.clone())
            );
        }
    }
}

#[test]
fn a_damaged_case_says_what_is_wrong() {
    let error = |text: &str| text.parse::<Case>().unwrap_err().to_string();
    let after_header = |text: &str| error(&format!("snapdoku case 1\n{text}"));
    assert!(error("shopping list").contains("not a test case"));
    assert!(error("snapdoku case 3\nstatus: solved").contains("version 3"));
    assert!(after_header("").contains("no `status:`"));
    assert!(after_header("status: done").starts_with("Line 2 should be `status:`"));
    assert!(after_header("status: solved\nbox: 3x2").contains("one grid"));
    assert!(
        after_header(&format!("status: solved\n{PUZZLE_6X6}\n{PUZZLE_6X6}")).contains("one grid")
    );
    assert!(after_header(&format!("status: solved\nbox: 3x3\n{PUZZLE_6X6}")).contains("boxes"));
    assert!(
        after_header(&format!("status: solved\n\n{PUZZLE_6X6}."))
            .starts_with("Line 4 has 37 cells")
    );
}

#[test]
fn differences_name_the_cells() {
    let expected = case(&format!("status: solved\n{PUZZLE_6X6}"));
    let actual = case(&format!(
        "status: multiple\n{}",
        PUZZLE_6X6.replacen("6+34", ".35", 1)
    ));
    assert_eq!(
        expected.differences(&actual),
        [
            "status: expected solved, read multiple",
            "r1c1: expected 6, read empty",
            "r1c2: expected entry 3, read 3",
            "r1c3: expected 4, read 5",
        ]
    );
    assert_eq!(
        samples()[3].differences(&Case::new([])),
        ["puzzles: expected 3, read 0"]
    );
    let tall = case(&format!("status: solved\nbox: 2x3\n{PUZZLE_6X6}"));
    assert_eq!(expected.differences(&tall), ["box: expected 3x2, read 2x3"]);
}

#[test]
fn what_a_case_leaves_unspecified_is_not_compared() {
    let actual = case(&format!("status: solved\n{}", PUZZLE_6X6.replace('+', "")));
    for open in [
        "status: uncertain or solved".to_owned(),
        format!("status: solved\nclues: unknown\n{PUZZLE_6X6}"),
    ] {
        assert_eq!(case(&open).differences(&actual), [""; 0]);
    }
}

#[test]
fn every_case_is_written_in_version_2() {
    assert!(samples()[1].to_string().starts_with("snapdoku case 2\n"));
    let text = samples()[4].to_string();
    assert!(text.starts_with("snapdoku case 2\n"));
    assert!(text.ends_with("+\nnotes: r1c4=125 r1c5=2?\nnotes: r2c1=12 r2c2=?\n"));
}

#[test]
fn notes_are_compared_unless_marked_as_unsure() {
    let actual = case(&format!(
        "status: solved\n{PUZZLE_6X6}\nnotes: r1c4=12 r1c5=5 r1c6=2 r2c1=12?"
    ));
    assert_eq!(samples()[1].differences(&actual), [""; 0]);
    assert_eq!(
        samples()[4].differences(&actual),
        [
            "notes of r1c4: expected 125, read 12",
            "notes of r1c6: expected none, read 2"
        ]
    );
}

#[test]
fn notes_that_do_not_fit_the_grid_name_their_line() {
    for marks in ["r1c1=2", "r1c4=7", "r7c1=1", "r1c4", "r1c4=x"] {
        let text = format!("snapdoku case 2\nstatus: solved\n{PUZZLE_6X6}\nnotes: {marks}");
        let error = text.parse::<Case>().unwrap_err().to_string();
        assert!(error.starts_with("Line 4 should be `notes:`"), "{marks}");
    }
}

#[test]
fn saving_picks_an_unused_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("shot.jpg"), "mine").unwrap();
    fs::write(folder.path().join("shot-2.txt"), "mine").unwrap();
    let png = to_png(&RgbImage::new(2, 2)).unwrap();
    let saved = save_encoded_case(folder.path(), "shot".as_ref(), &png, &samples()[1]).unwrap();
    assert_eq!(saved, folder.path().join("shot-3.png"));
    assert_eq!(fs::read(&saved).unwrap(), png);
    assert_eq!(
        fs::read_to_string(text_path(&saved)).unwrap().parse(),
        Ok(samples()[1].clone())
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("shot-2.txt")).unwrap(),
        "mine"
    );
}

#[test]
fn fuzz_cases() {
    let texts = samples().map(|sample| sample.to_string().into_bytes());
    let dictionary = [
        "\n",
        " ",
        ":",
        "#",
        "+",
        ".",
        "7",
        "|",
        "-",
        ",",
        "é",
        "status: solved\n",
        "box: 2x2\n",
        " or ",
        "notes: r1c4=",
        "?",
    ];
    fuzz::run(&texts, &dictionary, |input| {
        if let Ok(case) = String::from_utf8_lossy(input).parse::<Case>() {
            assert_eq!(case.differences(&case), [""; 0]);
            assert_eq!(case.to_string().parse(), Ok(case));
        }
    });
}
