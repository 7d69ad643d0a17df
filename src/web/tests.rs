//! Tests the page's logic without a browser. The tests in `tools/web/tests` drive the real page.

use super::open::MAX_PUZZLES_PER_TEXT;
use super::request::PageRequest;
use super::session::{MAX_KEPT_GAMES, PageMode, PageSession};
use crate::board::{Cell, Position};
use crate::reader::Picture;
use crate::session::Game;
use crate::solve::{Answer, Doubt, Outcome};

const PUZZLE: &str = "1.....2..3.....4";
const SOLUTION: &str = "1243342143122134";

fn open_typed(text: &str) -> PageSession {
    let mut session = PageSession::default();
    session.open_text(text.as_bytes(), "typed").unwrap();
    session
}

/// `keys` are separated by spaces.
fn press_keys(session: &mut PageSession, keys: &str) {
    for key in keys.split(' ') {
        session.handle(PageRequest::Key(key.to_owned()));
    }
}

fn enter_digit(session: &mut PageSession, cell: usize, digit: &str) {
    session.handle(PageRequest::Select(cell));
    press_keys(session, digit);
}

fn shown_digits(session: &PageSession) -> String {
    let cells = session.view().game.unwrap().cells;
    let digits = cells
        .iter()
        .map(|cell| cell.digit.map_or('.', |digit| (b'0' + digit).into()));
    digits.collect()
}

fn status(session: &PageSession) -> String {
    session.view().game.unwrap().status
}

fn advice(session: &PageSession) -> String {
    session.view().game.unwrap().advice
}

fn position(session: &PageSession) -> Position {
    session.game().unwrap().answer().position
}

fn open_image_file(file: &[u8]) -> PageSession {
    let mut session = PageSession::default();
    session
        .open_image(Picture::decode(file).unwrap(), "shot.png", "first")
        .unwrap();
    session
}

#[test]
fn hint_mode_never_reveals_the_answer() {
    let mut session = open_typed(PUZZLE);
    assert_eq!(shown_digits(&session), SOLUTION);
    enter_digit(&mut session, 1, "2");
    session.handle(PageRequest::Mode(PageMode::Hint));
    session
        .open_text(format!("{PUZZLE}\n1.....2..3......").as_bytes(), "list")
        .unwrap();
    assert_eq!(shown_digits(&session), PUZZLE);
    assert!(status(&session).starts_with("Look at"));

    press_keys(&mut session, "PageDown");
    assert!(status(&session).starts_with("More than one solution"));
    enter_digit(&mut session, 15, "4");
    assert_eq!(shown_digits(&session), PUZZLE);
    assert!(status(&session).starts_with("Look at"));
    session.handle(PageRequest::Switch(0));
    assert_eq!(shown_digits(&session), "12....2..3.....4");
}

#[test]
fn new_games_and_links_hide_the_answer_in_every_mode() {
    let mut session = open_typed(PUZZLE);
    let fragment = session.share_options().unwrap().fragment;
    session.open_new("3x2", "easy", 7).unwrap();
    assert!(shown_digits(&session).contains('.') && session.view().mode.is_none());
    session.open_link(&fragment).unwrap();
    assert_eq!(shown_digits(&session), PUZZLE);
    session.handle(PageRequest::Mode(PageMode::Answer));
    assert_eq!(shown_digits(&session), SOLUTION);
}

#[test]
fn status_lines_mention_no_keyboard_keys() {
    let mut session = open_typed(PUZZLE);
    for key in ["a", "1", "h", "n", "c", "c", "n", "f"] {
        press_keys(&mut session, key);
        let status = status(&session);
        let names_a_key = |word: &str| word.len() == 1 && word.chars().all(char::is_uppercase);
        assert!(
            !status.split(' ').any(names_a_key) && !status.contains("keys"),
            "{status}"
        );
    }
}

#[test]
fn only_edited_games_are_kept_and_finished_ones_are_evicted_first() {
    let mut session = PageSession::default();
    for index in 0..=MAX_KEPT_GAMES {
        session.open_text(PUZZLE.as_bytes(), "untouched").unwrap();
        session
            .open_text(PUZZLE.as_bytes(), &index.to_string())
            .unwrap();
        press_keys(&mut session, if index == 1 { "f" } else { "c" });
    }
    session.open_text(PUZZLE.as_bytes(), "last").unwrap();
    let names: Vec<_> = session.games.iter().map(|tab| &tab.name).collect();
    assert_eq!(names[..3], ["0", "2", "3"]);
    assert_eq!(names.len(), MAX_KEPT_GAMES + 1);
}

#[test]
fn text_without_a_puzzle_changes_nothing_and_skipped_puzzles_are_reported() {
    let mut session = open_typed(PUZZLE);
    let before = session.to_json();
    assert!(
        session
            .open_text(b"hello", "typed")
            .unwrap_err()
            .starts_with("There is no sudoku")
    );
    assert_eq!(session.to_json(), before);

    let long = open_typed(&format!("{PUZZLE}\n").repeat(MAX_PUZZLES_PER_TEXT + 1));
    assert_eq!(long.games.len(), MAX_PUZZLES_PER_TEXT);
    assert!(advice(&long).starts_with("Only the first"));
    let partly_invalid = open_typed(&format!("{PUZZLE}\n{}", PUZZLE.replace('4', "7")));
    assert!(advice(&partly_invalid).contains("Line 2 has the digit 7"));
}

#[test]
fn links_round_trip_and_the_text_parser_reads_them() {
    for boxes in ["2x2", "3x2", "2x3", "3x3"] {
        let mut session = PageSession::default();
        session.open_new(boxes, "easy", 1).unwrap();
        for keys in ["d", "c d"] {
            press_keys(&mut session, keys);
            let link = format!(
                "https://example.org/snapdoku/{}",
                session.share_options().unwrap().fragment
            );
            let sent = position(&session);
            for message in [link.replace('+', "%2B"), format!("Try this ({link}).\nBye")] {
                assert_eq!(position(&open_typed(&message)), sent, "{message}");
            }
            let read = crate::text::parse(&link, Some(sent.shape()));
            assert_eq!(read, Ok(sent.without_notes()), "{link}");
        }
    }
}

/// Users have already shared links in this format, so never edit this one.
#[test]
fn a_version_1_link_opens() {
    let link = "#box=2x2&notes=--34-3?------------&puzzle=1+200002003000004";
    let mut session = PageSession::default();
    session.open_link(link).unwrap();
    let position = position(&session);
    assert_eq!(position.givens().to_string(), PUZZLE);
    assert_eq!(position.digits().to_string(), "12....2..3.....4");
    assert_eq!(format!("{:?}", position.notes()), "{r1c3: 34, r1c4: 3?}");
}

#[test]
fn a_truncated_link_is_rejected() {
    let mut session = PageSession::default();
    session.open_new("3x3", "easy", 1).unwrap();
    press_keys(&mut session, "c d");
    let fragment = session.share_options().unwrap().fragment;
    for end in 0..fragment.len() {
        assert!(
            session.open_link(&fragment[..end]).is_err(),
            "{}",
            &fragment[..end]
        );
    }
}

#[test]
fn doubtful_cells_survive_storage_and_are_never_shared() {
    let mut answer = Answer::of(crate::text::parse("1+4....2..3.....4", None).unwrap());
    answer.doubtful = vec![Cell::new(0, 1)];
    let mut session = open_typed(PUZZLE);
    session.games[0].game = Game::answered(answer.clone());
    assert_eq!(
        session.share_options().unwrap().fragment,
        "#box=2x2&puzzle=1000002003000004"
    );

    answer.set_outcome(Outcome::Uncertain(Doubt::Variant));
    session.games[0].game = Game::answered(answer.clone());
    let restored = PageSession::from_json(&session.to_json()).unwrap();
    assert_eq!(restored.game().unwrap().answer(), &answer);
    assert!(restored.share_options().is_err());
}

#[test]
fn a_restored_session_is_unchanged_and_requests_its_image() {
    let file = include_bytes!("../../testdata/two-boards.png");
    let mut session = open_image_file(file);
    press_keys(&mut session, "PageDown k c d d u");
    let mut restored = PageSession::from_json(&session.to_json()).unwrap();
    assert_eq!(restored.to_json(), session.to_json());
    assert_eq!(restored.view().missing_image.as_deref(), Some("first"));
    for key in ["r", "u", "u", "u"] {
        press_keys(&mut session, key);
        press_keys(&mut restored, key);
        assert_eq!(position(&restored), position(&session));
    }
}

/// `version-1.json` is what version 1 of the format looks like in storage. Never edit it.
#[test]
fn version_1_opens_but_newer_or_corrupt_data_does_not() {
    let stored = include_str!("version-1.json");
    let mut session = PageSession::from_json(stored).unwrap();
    assert_eq!(
        (session.mode, shown_digits(&session).as_str()),
        (PageMode::Check, "12....2..3.....4")
    );
    assert_eq!(
        position(&session).notes().at(Cell::new(0, 2)).to_string(),
        "34"
    );
    assert_eq!(session.view().image_keys, ["1790000000000-k3j9x2"]);
    press_keys(&mut session, "u");
    assert_eq!(shown_digits(&session), PUZZLE);

    for (old, new) in [
        ("\"version\": 1", "\"version\": 2"),
        ("2x2", "3x3"),
        ("34-", "3x-"),
        ("r4c4", "r9c9"),
    ] {
        assert!(stored.contains(old));
        assert!(
            PageSession::from_json(&stored.replace(old, new)).is_none(),
            "{new}"
        );
    }
}

#[test]
fn the_exported_image_shows_the_answer_on_a_board_or_on_the_source_image() {
    let mut session = open_image_file(include_bytes!("../../testdata/mini-light-page.png"));
    let solution = shown_digits(&session);
    for signature in [b"\x89PN", b"\xff\xd8\xff"] {
        let file = session.export_image(false).unwrap();
        assert!(file.starts_with(signature));
        assert_eq!(
            position(&open_image_file(&file)).digits().to_string(),
            solution
        );
        press_keys(&mut session, "p");
    }
}
