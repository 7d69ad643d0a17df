//! Draws scenes, and checks which colours end up in which cells.

use std::sync::Arc;

use image::{Rgb, RgbImage};

use super::theme::{DARK, LIGHT};
use super::*;
use crate::board::{Board, Cell, Digit, Position, Shape};
use crate::geometry::Point;
use crate::reader::{GridLocation, Picture};
use crate::session::{Action, Game};
use crate::solve::{Answer, Doubt, Verdict};

const SHAPE: Shape = Shape::BOX_3X2;
const CLUES: &str = "....6...6124.15....6......324.6....1";
const SIZE: (usize, usize) = (528, 752);

fn position() -> Position {
    Board::from_line(SHAPE, CLUES).unwrap().into()
}

/// A plain grey image with a board in it. `to_pixel` maps grid coordinates to pixels.
fn source_image(level: u8, to_pixel: impl Fn(f32, f32) -> Point) -> SourceImage {
    let corners = |cell: Cell| {
        let (x, y) = (cell.column() as f32, cell.row() as f32);
        [(x, y), (x + 1.0, y), (x + 1.0, y + 1.0), (x, y + 1.0)].map(|(x, y)| to_pixel(x, y))
    };
    let pixels = RgbImage::from_pixel(400, 400, Rgb([level; 3]));
    SourceImage {
        picture: Arc::new(Picture::from_image(pixels.into())),
        location: GridLocation::new(SHAPE.size(), SHAPE.cells().map(corners).collect()),
        position: position(),
        digit_height: 0.4,
    }
}

fn draw(game: &Game, source_image: Option<&SourceImage>, size: (usize, usize)) -> RenderedScene {
    let scene = Scene {
        content: SceneContent::Board {
            game,
            source_image,
            on_image: true,
        },
        appearance: Appearance::PLAIN,
        status: game.status(),
        buttons: vec![vec![Button::new("Hint".to_owned(), "H")]; 3],
        footer: "数独.png".to_owned(),
    };
    RenderedScene::draw(&scene, size, 1.0)
}

/// The cells that contain a pixel of exactly this colour, in row-major order.
fn cells_with(rendered: &RenderedScene, rgb: u32) -> Vec<Cell> {
    let to_pixel = |index: usize| {
        (
            (index % rendered.width) as f32,
            (index / rendered.width) as f32,
        )
    };
    let mut cells: Vec<_> = (0..rendered.pixels.len())
        .filter(|&index| rendered.pixels[index] == rgb)
        .filter_map(|index| rendered.cell_at(to_pixel(index).0 + 0.5, to_pixel(index).1 + 0.5))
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
        cells_with(&draw(&game, None, SIZE), LIGHT.solved.rgb),
        empty_cells()
    );
    game.apply(Action::ToggleAnswer);
    assert_eq!(cells_with(&draw(&game, None, SIZE), LIGHT.solved.rgb), []);
}

#[test]
fn a_click_on_a_button_maps_to_its_key() {
    let rendered = draw(&Game::answered(Answer::of(position())), None, SIZE);
    assert_eq!(
        [300.0, 700.0].map(|y| rendered.key_at(260.0, y)),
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
    let rendered = draw(&Game::answered(answer), None, SIZE);
    assert!(cells_with(&rendered, LIGHT.muted.rgb).contains(&right));
    assert_eq!(cells_with(&rendered, LIGHT.solved.rgb), empty_cells()[1..]);
    assert_eq!(cells_with(&rendered, LIGHT.bad.rgb), [wrong]);
    assert_eq!(cells_with(&rendered, LIGHT.doubtful.rgb), [doubtful]);
}

#[test]
fn a_photo_is_turned_upright_and_drawn_on_in_a_contrasting_blue() {
    let sideways_in_perspective =
        |x: f32, y: f32| Point::new(380.0 - 58.0 * y, 20.0 + 58.0 * x) / (1.0 + 0.05 * x);
    let game = Game::answered(Answer::of(position()));
    for (level, theme) in [(230, LIGHT), (30, DARK)] {
        let rendered = draw(
            &game,
            Some(&source_image(level, sideways_in_perspective)),
            SIZE,
        );
        assert_eq!(cells_with(&rendered, theme.solved.rgb), empty_cells());
        assert_eq!(rendered.cell_at(150.0, 90.0), Some(Cell::new(0, 0)));
    }
}

#[test]
fn a_cut_off_row_does_not_overlap_the_status() {
    let cut_off = source_image(230, |x, y| Point::new(20.0 + 60.0 * x, 160.0 + 60.0 * y));
    let rendered = draw(
        &Game::answered(Answer::of(position())),
        Some(&cut_off),
        SIZE,
    );
    let row_at = |y| rendered.cell_at(300.0, y).map(Cell::row);
    assert_eq!((row_at(480.0), row_at(515.0)), (Some(5), None));
}

#[test]
fn cells_keep_their_proportions_unless_nearly_square() {
    let aspect = |width: f32| {
        let location = source_image(0, |x, y| Point::new(width * x, 40.0 * y)).location;
        Appearance::matching(SHAPE, &location, false).cell_aspect
    };
    assert_eq!([42.0, 50.0, 200.0].map(aspect), [1.0, 1.25, 1.5]);
}

#[test]
fn any_size_and_any_location_can_be_drawn() {
    let mut game = Game::answered(Answer::of(position()));
    game.apply(Action::Select(Cell::new(5, 5)));
    let mut hinted = game.clone();
    (0..3).for_each(|_| hinted.apply(Action::Hint));
    let source_images = [
        None,
        Some(source_image(200, |x, y| {
            Point::new(x, y) * 120.0 - Point::repeat(150.0)
        })),
        Some(source_image(200, |_, _| Point::zeros())),
    ];
    for size in [(0, 0), (1, 1), (2, 700), (700, 2), (90, 200)] {
        for (game, source_image) in [&game, &hinted]
            .into_iter()
            .flat_map(|game| source_images.iter().map(move |image| (game, image)))
        {
            let rendered = draw(game, source_image.as_ref(), size);
            assert_eq!(rendered.pixels.len(), size.0.max(1) * size.1.max(1));
        }
    }
}

#[test]
fn a_printable_sheet_is_greyscale_and_portrait() {
    let exercise = || Exercise {
        clues: *position().givens(),
        difficulty: None,
        solution: None,
    };
    let sheet = draw_worksheet(&[exercise(), exercise()]);
    assert!(sheet.height() > sheet.width());
    assert!(
        sheet
            .pixels()
            .all(|&Rgb([red, green, blue])| red == green && green == blue)
    );
    assert!(sheet.pixels().any(|pixel| pixel.0 == [0; 3]));
}

#[test]
fn the_longest_statuses_fit_without_moving_the_board() {
    let image = source_image(230, |x, y| Point::new(20.0 + 60.0 * x, 20.0 + 60.0 * y));
    let board_cells = |answer: Answer| {
        let mut game = Game::answered(answer);
        // Selecting a cell adds its crop, which narrows the status.
        game.apply(Action::Select(Cell::new(0, 0)));
        let rendered = draw(&game, Some(&image), SIZE);
        (0..SIZE.1)
            .map(|y| rendered.cell_at(300.0, y as f32))
            .collect::<Vec<_>>()
    };
    let expected = board_cells(Answer::of(position()));
    for doubt in [
        Doubt::Covered,
        Doubt::CutOff,
        Doubt::Unreadable,
        Doubt::Grid,
        Doubt::Clues,
        Doubt::Variant,
    ] {
        let cell_count = if doubt == Doubt::Grid { 0 } else { 12 };
        let answer = Answer {
            verdict: Verdict::Uncertain,
            doubt: Some(doubt),
            doubtful: empty_cells()[..cell_count].to_vec(),
            ..Answer::of(position())
        };
        assert!(board_cells(answer) == expected, "{doubt:?} moves the board");
    }
}
