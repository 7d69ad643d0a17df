use std::sync::Arc;

use image::{Rgb, RgbImage};

use super::theme::{DARK, LIGHT};
use super::*;
use crate::board::{Board, Cell, Digit, Position, Shape};
use crate::geometry::Point;
use crate::reader::{GridLocation, Picture};
use crate::session::{Action, Game};
use crate::solve::Answer;

const SHAPE: Shape = Shape::BOX_3X2;
const CLUES: &str = "....6...6124.15....6......324.6....1";
const SIZE: (usize, usize) = (528, 752);

fn position() -> Position {
    Board::from_line(SHAPE, CLUES).unwrap().into()
}

/// A blank picture of one grey `level`, in which `place` says where each crossing of lines lies.
fn original(level: u8, place: impl Fn(f32, f32) -> Point) -> Original {
    let corners = |cell: Cell| {
        let (x, y) = (cell.column() as f32, cell.row() as f32);
        [(x, y), (x + 1.0, y), (x + 1.0, y + 1.0), (x, y + 1.0)].map(|(x, y)| place(x, y))
    };
    let pixels = RgbImage::from_pixel(400, 400, Rgb([level; 3]));
    Original {
        picture: Arc::new(Picture::from_image(pixels.into())),
        location: GridLocation::new(SHAPE.size(), SHAPE.cells().map(corners).collect()),
        position: position(),
        digit_height: 0.4,
    }
}

fn draw(game: &Game, original: Option<&Original>, size: (usize, usize)) -> RenderedScene {
    let scene = Scene {
        content: SceneContent::Board {
            game,
            original,
            on_image: true,
        },
        appearance: Appearance::PLAIN,
        status: game.status(),
        buttons: vec![vec![Button::new("Hint", "H")]; 3],
        footer: "数独.png".to_owned(),
    };
    RenderedScene::draw(&scene, size, 1.0)
}

/// The cells that hold a pixel of exactly this colour, by rows.
fn cells_with(screen: &RenderedScene, rgb: u32) -> Vec<Cell> {
    let place = |index: usize| ((index % screen.width) as f32, (index / screen.width) as f32);
    let mut cells: Vec<_> = (0..screen.pixels.len())
        .filter(|&index| screen.pixels[index] == rgb)
        .filter_map(|index| screen.cell_at(place(index).0 + 0.5, place(index).1 + 0.5))
        .collect();
    cells.sort();
    cells.dedup();
    cells
}

fn empty_cells() -> Vec<Cell> {
    position().digits().empty_cells().collect()
}

#[test]
fn only_solved_digits_are_blue() {
    let mut game = Game::answered(Answer::of(position()));
    assert_eq!(
        cells_with(&draw(&game, None, SIZE), LIGHT.solved.0),
        empty_cells()
    );
    game.apply(Action::ToggleAnswer);
    assert_eq!(cells_with(&draw(&game, None, SIZE), LIGHT.solved.0), []);
}

#[test]
fn a_button_stands_for_its_key() {
    let screen = draw(&Game::answered(Answer::of(position())), None, SIZE);
    assert_eq!(
        [300.0, 700.0].map(|y| screen.key_at(260.0, y)),
        [None, Some("H")]
    );
}

#[test]
fn entries_mistakes_and_doubts_each_have_their_mark() {
    let (right, wrong, doubtful) = (Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 2));
    let mut position = position();
    position.set_entry(right, Digit::new(2));
    position.set_entry(wrong, Digit::new(3));
    let mut answer = Answer::of(position);
    answer.doubtful.push(doubtful);
    let screen = draw(&Game::answered(answer), None, SIZE);
    assert!(cells_with(&screen, LIGHT.muted.0).contains(&right));
    assert_eq!(cells_with(&screen, LIGHT.solved.0), empty_cells()[1..]);
    assert_eq!(cells_with(&screen, LIGHT.bad.0), [wrong]);
    assert_eq!(cells_with(&screen, LIGHT.uncertain.0), [doubtful]);
}

#[test]
fn a_photo_is_turned_upright_and_gets_the_blue_that_shows_on_it() {
    let lying_and_slanted =
        |x: f32, y: f32| Point::new(380.0 - 58.0 * y, 20.0 + 58.0 * x) / (1.0 + 0.05 * x);
    let game = Game::answered(Answer::of(position()));
    for (level, theme) in [(230, LIGHT), (30, DARK)] {
        let screen = draw(&game, Some(&original(level, lying_and_slanted)), SIZE);
        assert_eq!(cells_with(&screen, theme.solved.0), empty_cells());
        assert_eq!(screen.cell_at(150.0, 90.0), Some(Cell::new(0, 0)));
    }
}

#[test]
fn a_row_beyond_the_picture_keeps_clear_of_the_status() {
    let cut_off = original(230, |x, y| Point::new(20.0 + 60.0 * x, 160.0 + 60.0 * y));
    let screen = draw(
        &Game::answered(Answer::of(position())),
        Some(&cut_off),
        SIZE,
    );
    let row_at = |y| screen.cell_at(300.0, y).map(Cell::row);
    assert_eq!((row_at(480.0), row_at(515.0)), (Some(5), None));
}

#[test]
fn cells_keep_their_proportions_unless_nearly_square() {
    let aspect = |width: f32| {
        let location = original(0, |x, y| Point::new(width * x, 40.0 * y)).location;
        Appearance::like(SHAPE, &location, false).cell_aspect
    };
    assert_eq!([42.0, 50.0, 200.0].map(aspect), [1.0, 1.25, 1.5]);
}

#[test]
fn any_size_and_any_location_can_be_drawn() {
    let mut game = Game::answered(Answer::of(position()));
    game.apply(Action::Select(Cell::new(5, 5)));
    let mut hinted = game.clone();
    (0..3).for_each(|_| hinted.apply(Action::Hint));
    let originals = [
        None,
        Some(original(200, |x, y| {
            Point::new(x, y) * 120.0 - Point::repeat(150.0)
        })),
        Some(original(200, |_, _| Point::zeros())),
    ];
    for size in [(0, 0), (1, 1), (2, 700), (700, 2), (90, 200)] {
        for (game, original) in [&game, &hinted]
            .into_iter()
            .flat_map(|game| originals.iter().map(move |o| (game, o)))
        {
            let screen = draw(game, original.as_ref(), size);
            assert_eq!(screen.pixels.len(), size.0.max(1) * size.1.max(1));
        }
    }
}

#[test]
fn puzzles_to_print_have_no_colour() {
    let exercise = || Exercise {
        clues: *position().givens(),
        difficulty: None,
        solution: None,
    };
    let sheet = printable_sheet(&[exercise(), exercise()]);
    assert!(sheet.height() > sheet.width());
    assert!(
        sheet
            .pixels()
            .all(|&Rgb([red, green, blue])| red == green && green == blue)
    );
    assert!(sheet.pixels().any(|pixel| pixel.0 == [0; 3]));
}
