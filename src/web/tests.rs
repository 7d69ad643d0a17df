//! The page's logic without a browser. `tools/web/tests` drives the page itself.

use super::desk::{Desk, MAX_KEPT_GAMES, Use};
use super::intake::MAX_PER_TEXT;
use super::request::Request;
use crate::board::{Cell, Position};
use crate::reader::Picture;
use crate::session::Game;
use crate::solve::{Answer, Verdict};

/// Its solution is 1243 3421 4312 2134.
const PUZZLE: &str = "1.....2..3.....4";
const SOLUTION: &str = "1243342143122134";

fn opened(text: &str) -> Desk {
    let mut desk = Desk::default();
    desk.open_text(text.as_bytes(), "typed").unwrap();
    desk
}

fn press(desk: &mut Desk, keys: &str) {
    for key in keys.split(' ') {
        desk.obey(Request::Key(key.to_owned()));
    }
}

fn write(desk: &mut Desk, cell: usize, digit: &str) {
    desk.obey(Request::Select(cell));
    press(desk, digit);
}

fn shown(desk: &Desk) -> String {
    let cells = desk.view().game.unwrap().cells;
    let digits = cells
        .iter()
        .map(|cell| cell.digit.map_or('.', |digit| (b'0' + digit).into()));
    digits.collect()
}

fn status(desk: &Desk) -> String {
    desk.view().game.unwrap().status
}

fn position(desk: &Desk) -> Position {
    desk.board().unwrap().game.answer().position
}

fn with_picture(file: &[u8]) -> Desk {
    let mut desk = Desk::default();
    desk.open_picture(Picture::decode(file).unwrap(), "shot.png", "first")
        .unwrap();
    desk
}

#[test]
fn one_who_chose_hints_is_never_shown_an_answer_unasked() {
    let mut desk = opened(PUZZLE);
    assert_eq!(shown(&desk), SOLUTION);
    write(&mut desk, 1, "2");
    desk.obey(Request::Use(Use::Hint));
    desk.open_text(format!("{PUZZLE}\n1.....2..3......").as_bytes(), "list")
        .unwrap();
    assert_eq!(
        (shown(&desk).as_str(), status(&desk).starts_with("Look at")),
        (PUZZLE, true)
    );

    press(&mut desk, "PageDown");
    assert!(status(&desk).starts_with("More than one solution"));
    write(&mut desk, 15, "4");
    assert_eq!(
        (shown(&desk).as_str(), status(&desk).starts_with("Look at")),
        (PUZZLE, true)
    );
    desk.obey(Request::Turn(0));
    assert_eq!(shown(&desk), "12....2..3.....4");
}

#[test]
fn a_new_game_and_a_link_hide_their_answers_whatever_was_chosen() {
    let mut desk = opened(PUZZLE);
    let fragment = desk.forms().unwrap().fragment;
    desk.open_new("3x2", "easy", 7).unwrap();
    assert!(shown(&desk).contains('.') && desk.view().chosen_use.is_none());
    desk.open_link(&fragment).unwrap();
    assert_eq!(shown(&desk), PUZZLE);
    desk.obey(Request::Use(Use::Answer));
    assert_eq!(shown(&desk), SOLUTION);
}

#[test]
fn sentences_name_no_keys() {
    let mut desk = opened(PUZZLE);
    for key in ["a", "1", "h", "n", "c", "c", "n", "f"] {
        press(&mut desk, key);
        let status = status(&desk);
        let names_a_key = |word: &str| word.len() == 1 && word.chars().all(char::is_uppercase);
        assert!(
            !status.split(' ').any(names_a_key) && !status.contains("keys"),
            "{status}"
        );
    }
}

#[test]
fn only_written_games_are_kept_and_finished_ones_go_first() {
    let mut desk = Desk::default();
    for nth in 0..=MAX_KEPT_GAMES {
        desk.open_text(PUZZLE.as_bytes(), "untouched").unwrap();
        desk.open_text(PUZZLE.as_bytes(), &nth.to_string()).unwrap();
        press(&mut desk, if nth == 1 { "f" } else { "c" });
    }
    desk.open_text(PUZZLE.as_bytes(), "last").unwrap();
    let names: Vec<_> = desk.boards.iter().map(|board| &board.name).collect();
    assert_eq!(names[..3], ["0", "2", "3"]);
    assert_eq!(names.len(), MAX_KEPT_GAMES + 1);
}

#[test]
fn a_text_without_a_puzzle_changes_nothing_and_what_is_left_out_is_told() {
    let mut desk = opened(PUZZLE);
    let before = desk.stored();
    assert!(
        desk.open_text(b"hello", "typed")
            .unwrap_err()
            .starts_with("There is no sudoku")
    );
    assert_eq!(desk.stored(), before);

    let long = opened(&format!("{PUZZLE}\n").repeat(MAX_PER_TEXT + 1));
    assert_eq!(long.boards.len(), MAX_PER_TEXT);
    assert!(
        long.view()
            .game
            .unwrap()
            .advice
            .starts_with("Only the first")
    );
    let faulty = opened(&format!("{PUZZLE}\n{}", PUZZLE.replace('4', "7")));
    assert!(
        faulty
            .view()
            .game
            .unwrap()
            .advice
            .contains("Line 2 has a 7")
    );
}

#[test]
fn a_link_keeps_clues_entries_notes_and_boxes_and_the_program_reads_it() {
    for boxes in ["2x2", "3x2", "2x3", "3x3"] {
        let mut desk = Desk::default();
        desk.open_new(boxes, "easy", 1).unwrap();
        for keys in ["d", "c d"] {
            press(&mut desk, keys);
            let link = format!(
                "https://example.org/snapdoku/{}",
                desk.forms().unwrap().fragment
            );
            let sent = position(&desk);
            for message in [link.replace('+', "%2B"), format!("Try this ({link}).\nBye")] {
                assert_eq!(position(&opened(&message)), sent, "{message}");
            }
            let read = crate::text::parse(&link, Some(sent.shape()));
            assert_eq!(read, Ok(sent.without_notes()), "{link}");
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let mut desk = Desk::default();
    desk.open_new("3x3", "easy", 1).unwrap();
    press(&mut desk, "c d");
    let fragment = desk.forms().unwrap().fragment;
    for end in 0..fragment.len() {
        assert!(
            desk.open_link(&fragment[..end]).is_err(),
            "{}",
            &fragment[..end]
        );
    }
}

#[test]
fn doubts_survive_storage_and_are_never_passed_on_as_certain() {
    let doubtful = vec![Cell::new(0, 1)];
    let mut answer = Answer::of(crate::text::parse("1+4....2..3.....4", None).unwrap());
    answer.doubtful = doubtful;
    let mut desk = opened(PUZZLE);
    desk.boards[0].game = Game::answered(answer.clone());
    assert_eq!(
        desk.forms().unwrap().fragment,
        "#box=2x2&puzzle=1000002003000004"
    );

    answer.verdict = Verdict::Uncertain;
    desk.boards[0].game = Game::answered(answer.clone());
    let restored = Desk::restored(&desk.stored()).unwrap();
    assert_eq!(restored.board().unwrap().game.answer(), &answer);
    assert!(restored.forms().is_err());
}

#[test]
fn a_restored_desk_is_the_same_but_wants_its_picture_back() {
    let file = include_bytes!("../../testdata/two-boards.png");
    let mut desk = with_picture(file);
    press(&mut desk, "PageDown k c d d u");
    let mut restored = Desk::restored(&desk.stored()).unwrap();
    assert_eq!(restored.stored(), desk.stored());
    assert_eq!(restored.view().wanted_picture, Some("first"));
    for key in ["r", "u", "u", "u"] {
        press(&mut desk, key);
        press(&mut restored, key);
        assert_eq!(position(&restored), position(&desk));
    }
}

/// The file is as the first release wrote it. Never change it.
#[test]
fn version_1_opens_and_a_later_or_damaged_record_does_not() {
    let stored = include_str!("version-1.json");
    let mut desk = Desk::restored(stored).unwrap();
    assert_eq!(
        (desk.chosen_use, shown(&desk).as_str()),
        (Use::Check, "12....2..3.....4")
    );
    assert_eq!(
        position(&desk).notes().at(Cell::new(0, 2)).to_string(),
        "34"
    );
    assert_eq!(desk.view().pictures, ["1790000000000-k3j9x2"]);
    press(&mut desk, "u");
    assert_eq!(shown(&desk), PUZZLE);

    for (old, new) in [
        ("\"version\": 1", "\"version\": 2"),
        ("2x2", "3x3"),
        ("34-", "3x-"),
        ("r4c4", "r9c9"),
    ] {
        assert!(stored.contains(old));
        assert!(Desk::restored(&stored.replace(old, new)).is_none(), "{new}");
    }
}

#[test]
fn the_saved_drawing_holds_the_answer_on_a_board_or_on_the_picture() {
    let mut desk = with_picture(include_bytes!("../../testdata/mini-light-page.png"));
    let solution = shown(&desk);
    for start in [b"\x89PN", b"\xff\xd8\xff"] {
        let file = desk.drawing(false).unwrap();
        assert!(file.starts_with(start));
        assert_eq!(
            position(&with_picture(&file)).digits().to_string(),
            solution
        );
        press(&mut desk, "p");
    }
}
