//! Draws a board in layers: backgrounds, highlights, lines, variant markings and cell contents.

use super::canvas::Canvas;
use super::cell::{CellColours, ContentBounds};
use super::layout::BoardLayout;
use super::{cell, texture, variants};
use crate::synth::geometry::{Point, Rect};
use crate::synth::rng::Rng;
use crate::synth::style::{Backdrop, Colour, ErrorMarking, LineStyle};

/// The highest opacity of a tint over digits. Real apps stay below it.
const MAX_TINT_OPACITY: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) -> Vec<ContentBounds> {
    let game = board.game;
    let style = board.style;
    let area = board.area();
    canvas.anti_alias = style.anti_alias;
    if style.inset == 0.0 {
        canvas.fill(area, style.frame_radius, style.paper);
    }
    let selected = rng.below(game.digits.len());
    let extra_shade = variants::shade(rng, board);
    let selected = game.selected.unwrap_or(selected);
    let cell_colours: Vec<_> = board
        .cells()
        .map(|cell| {
            let backdrops = backdrops(rng, board, cell, selected, extra_shade);
            let background = backdrops
                .iter()
                .fold(draw_tile(canvas, board, cell), |background, &backdrop| {
                    draw_backdrop(canvas, board, cell, backdrop, background)
                });
            let is_same_digit = game.digits[cell] == game.digits[selected];
            let error_colour = style
                .error_colour
                .filter(|_| is_marked_as_error(board, cell));
            CellColours {
                background,
                tint: backdrops.iter().rev().find_map(|backdrop| match *backdrop {
                    Backdrop::Tint(colour, opacity) if style.highlights.tints_digits => {
                        Some((colour, opacity.min(MAX_TINT_OPACITY)))
                    }
                    _ => None,
                }),
                ink: error_colour.or(style.highlights.same_digit_colour.filter(|_| is_same_digit)),
                selected_digit: game.solution[selected],
            }
        })
        .collect();
    if style.texture > 0.0 {
        texture::grain(canvas, rng, area, style.texture);
    }
    if style.scenery > 0.0 {
        texture::scenery(canvas, rng, area, style.scenery);
    }
    draw_lines(canvas, board);
    variants::draw(canvas, rng, board, extra_shade.is_some());
    let bounds = board
        .cells()
        .map(|cell| cell::draw(canvas, rng, board, cell, &cell_colours[cell]))
        .collect();
    canvas.anti_alias = true;
    bounds
}

fn is_marked_as_error(board: &BoardLayout, cell: usize) -> bool {
    match board.style.error_marking {
        ErrorMarking::None => false,
        ErrorMarking::Entry => board.game.is_mistake(cell),
        ErrorMarking::Pair | ErrorMarking::House => board.game.has_conflict(cell),
    }
}

/// The backdrops of `cell`, from the bottom layer up.
fn backdrops(
    rng: &mut Rng,
    board: &BoardLayout,
    cell: usize,
    selected: usize,
    extra_shade: Option<Backdrop>,
) -> Vec<Backdrop> {
    let game = board.game;
    let style = board.style;
    let highlights = &board.style.highlights;
    let house = |kind: usize| {
        board
            .cells()
            .filter(move |&other| game.shared_houses(cell, other)[kind])
    };
    let has_conflict = |kind| {
        house(kind).any(|one| {
            game.conflicts(one)
                .any(|other| game.shared_houses(one, other)[kind])
        })
    };
    let is_finished = |kind| house(kind).all(|other| game.digits[other] == game.solution[other]);
    let in_selected_house = (0..3)
        .filter(|&kind| game.shared_houses(cell, selected)[kind])
        .find_map(|kind| highlights.houses[kind]);
    let backdrops = [
        style.clue_backdrop.filter(|_| game.clues[cell] != 0),
        style.entry_backdrop.filter(|_| game.is_entry(cell)),
        highlights
            .coloured
            .and_then(|(backdrop, fraction)| rng.chance(fraction).then_some(backdrop)),
        in_selected_house,
        extra_shade.filter(|_| game.is_in_extra_house(cell)),
        highlights.finished.filter(|_| {
            (0..3).any(|kind| game.houses(cell)[kind] % 3 == selected % 3 && is_finished(kind))
        }),
        highlights
            .same_digit
            .filter(|_| game.digits[cell] != 0 && game.digits[cell] == game.digits[selected]),
    ];
    let error_marking = style.error_backdrop.filter(|_| {
        is_marked_as_error(board, cell)
            || style.error_marking == ErrorMarking::House && (0..3).any(has_conflict)
    });
    let selection = highlights
        .selection
        .iter()
        .copied()
        .filter(|_| cell == selected);
    backdrops
        .into_iter()
        .flatten()
        .chain(selection)
        .chain(error_marking)
        .collect()
}

/// Draws the background of `cell`, and returns its colour.
fn draw_tile(canvas: &mut Canvas, board: &BoardLayout, cell: usize) -> Colour {
    let style = board.style;
    let [row, column, _] = board.game.houses(cell);
    let (width, height) = board.game.box_size;
    let shade = style
        .shade
        .filter(|_| (row / height + column / width) % 2 == 1);
    let background = shade.unwrap_or(style.paper);
    if style.inset > 0.0 || style.bevel != 0.0 || shade.is_some() {
        fill_tile(canvas, board, cell, background);
    }
    background
}

fn fill_tile(canvas: &mut Canvas, board: &BoardLayout, cell: usize, colour: Colour) {
    let style = board.style;
    let tile = board.cell(cell).expanded(-style.inset);
    if style.bevel == 0.0 {
        canvas.fill(tile, style.radius, colour);
    } else {
        let ends = [Colour::WHITE, Colour::BLACK].map(|end| colour.mix(end, style.bevel.abs()));
        let direction = Point::new(f32::from(style.bevel > 0.0), 1.0);
        canvas.gradient(
            tile,
            style.radius,
            tile.size.component_mul(&direction),
            ends,
        );
    }
    if let Some(rim) = style.tile_rim {
        canvas.frame(tile, style.radius, rim);
    }
}

/// Draws one backdrop, and returns the colour that is now behind the digit.
fn draw_backdrop(
    canvas: &mut Canvas,
    board: &BoardLayout,
    cell: usize,
    backdrop: Backdrop,
    background: Colour,
) -> Colour {
    let style = board.style;
    let tile = board.cell(cell).expanded(-style.inset);
    let width = style.cell.y * 0.07;
    let disc = Rect::around(tile.centre(), Point::repeat(tile.size.min() * 0.92));
    match backdrop {
        Backdrop::Fill(colour) => fill_tile(canvas, board, cell, colour),
        Backdrop::Tint(colour, opacity) => {
            canvas.opacity = opacity;
            canvas.fill(tile, style.radius, colour);
            canvas.opacity = 1.0;
        }
        Backdrop::Disc(colour) => canvas.fill(disc, f32::MAX, colour),
        Backdrop::Block(colour) => {
            let size = Point::new(0.95, 1.7) * style.clue.height;
            canvas.fill(
                Rect::around(board.digit_area(cell).centre(), size),
                0.0,
                colour,
            );
        }
        Backdrop::Ring(colour) => canvas.frame(
            disc.expanded(-width / 2.0),
            f32::MAX,
            LineStyle::solid(colour, width),
        ),
        Backdrop::Frame(colour) => canvas.frame(
            tile.expanded(-width / 2.0),
            style.radius,
            LineStyle::solid(colour, width),
        ),
        Backdrop::Stripes(colour) => {
            let count = 3 + style.cell.y as usize % 5;
            texture::stripes(
                canvas,
                tile,
                count,
                LineStyle::solid(colour, style.cell.y * 0.27 / count as f32),
            );
        }
    }
    match backdrop {
        Backdrop::Fill(colour) | Backdrop::Disc(colour) | Backdrop::Block(colour) => colour,
        Backdrop::Tint(colour, opacity) => background.mix(colour, opacity),
        Backdrop::Ring(_) | Backdrop::Frame(_) | Backdrop::Stripes(_) => background,
    }
}

fn draw_lines(canvas: &mut Canvas, board: &BoardLayout) {
    let game = board.game;
    let size = board.game.size();
    let style = board.style;
    let lines = [
        (false, style.cell_line, style.cell * style.line_fraction),
        (true, style.box_line, style.cell + style.box_gap),
    ];
    for (is_thick, line, length) in lines {
        for cell in board.cells() {
            let right = (cell % size + 1 < size).then_some((cell + 1, Point::y()));
            let below = (cell + size < size * size).then_some((cell + size, Point::x()));
            for (next, along) in right.into_iter().chain(below) {
                if (game.regions[cell] != game.regions[next]) == is_thick {
                    let middle = (board.cell(cell).centre() + board.cell(next).centre()) / 2.0;
                    let extent = along.component_mul(&length) / 2.0;
                    canvas.line(middle - extent, middle + extent, line);
                }
            }
        }
    }
    let margin = style
        .box_gap
        .add_scalar(style.frame.width - style.box_line.width);
    canvas.frame(
        Rect::around(board.area().centre(), board.area().size + margin),
        style.frame_radius,
        style.frame,
    );
}
