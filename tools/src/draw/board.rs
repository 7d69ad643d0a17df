//! Draws a play in a style: grounds, highlights and lines.

use super::area::Area;
use super::canvas::{Canvas, Line};
use super::colour::Colour;
use super::content::{self, Places, Setting};
use super::placed::Placed;
use super::style::{Blame, Plate};
use super::{Dice, Point, texture, variants};

/// No game lays a more opaque tint over its digits.
const THICKEST_VEIL: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) -> Vec<Places> {
    let (play, style, area) = (board.play, board.style, board.area());
    canvas.smooth = style.smooth;
    if style.inset == 0.0 {
        canvas.fill(area, style.frame_radius, style.paper);
    }
    let (selected, extra_shade) = (dice.below(play.digits.len()), variants::shade(dice, board));
    let selected = play.selected.unwrap_or(selected);
    let settings: Vec<_> = (board.cells())
        .map(|cell| {
            let plates = plates(dice, board, cell, selected, extra_shade);
            let ground = plates
                .iter()
                .fold(draw_tile(canvas, board, cell), |ground, &plate| {
                    draw_plate(canvas, board, cell, plate, ground)
                });
            let is_same_digit = play.digits[cell] == play.digits[selected];
            let blamed = style.blame_ink.filter(|_| is_blamed(board, cell));
            Setting {
                ground,
                veil: plates.iter().rev().find_map(|plate| match *plate {
                    Plate::Tint(colour, opacity) if style.highlights.are_over_ink => {
                        Some((colour, opacity.min(THICKEST_VEIL)))
                    }
                    _ => None,
                }),
                ink: blamed.or(style.highlights.same_digit_ink.filter(|_| is_same_digit)),
                selected_digit: play.solution[selected],
            }
        })
        .collect();
    if style.texture > 0.0 {
        texture::grain(canvas, dice, area, style.texture);
    }
    if style.scenery > 0.0 {
        texture::scenery(canvas, dice, area, style.scenery);
    }
    draw_lines(canvas, board);
    variants::draw(canvas, dice, board, extra_shade.is_some());
    let places = board
        .cells()
        .map(|cell| content::draw(canvas, dice, board, cell, &settings[cell]))
        .collect();
    canvas.smooth = true;
    places
}

fn is_blamed(board: &Placed, cell: usize) -> bool {
    match board.style.blame {
        Blame::Nothing => false,
        Blame::Entry => board.play.is_mistake(cell),
        Blame::Pair | Blame::House => board.play.clashes(cell),
    }
}

/// What lies behind the digit of `cell`, from the bottom up.
fn plates(
    dice: &mut Dice,
    board: &Placed,
    cell: usize,
    selected: usize,
    extra_shade: Option<Plate>,
) -> Vec<Plate> {
    let (play, style, highlights) = (board.play, board.style, &board.style.highlights);
    let house = |kind: usize| {
        board
            .cells()
            .filter(move |&other| play.shared_houses(cell, other)[kind])
    };
    let has_clash = |kind| {
        house(kind).any(|one| {
            play.rivals(one)
                .any(|other| play.shared_houses(one, other)[kind])
        })
    };
    let is_finished = |kind| house(kind).all(|other| play.digits[other] == play.solution[other]);
    let in_selected_house = (0..3)
        .filter(|&kind| play.shared_houses(cell, selected)[kind])
        .find_map(|kind| highlights.houses[kind]);
    let plates = [
        style.clue_plate.filter(|_| play.givens[cell] != 0),
        style.entry_plate.filter(|_| play.is_entry(cell)),
        highlights
            .coloured
            .and_then(|(plate, share)| dice.chance(share).then_some(plate)),
        in_selected_house,
        extra_shade.filter(|_| play.is_in_extra_house(cell)),
        highlights.finished.filter(|_| {
            (0..3).any(|kind| play.houses(cell)[kind] % 3 == selected % 3 && is_finished(kind))
        }),
        highlights
            .same_digit
            .filter(|_| play.digits[cell] != 0 && play.digits[cell] == play.digits[selected]),
    ];
    let blame = style
        .blame_plate
        .filter(|_| is_blamed(board, cell) || style.blame == Blame::House && (0..3).any(has_clash));
    let selection = highlights
        .selection
        .iter()
        .copied()
        .filter(|_| cell == selected);
    plates
        .into_iter()
        .flatten()
        .chain(selection)
        .chain(blame)
        .collect()
}

/// Returns the tile's colour.
fn draw_tile(canvas: &mut Canvas, board: &Placed, cell: usize) -> Colour {
    let (style, [row, column, _], (width, height)) =
        (board.style, board.play.houses(cell), board.play.boxes);
    let shade = style
        .shade
        .filter(|_| (row / height + column / width) % 2 == 1);
    let ground = shade.unwrap_or(style.paper);
    if style.inset > 0.0 || style.bevel != 0.0 || shade.is_some() {
        fill_tile(canvas, board, cell, ground);
    }
    ground
}

fn fill_tile(canvas: &mut Canvas, board: &Placed, cell: usize, colour: Colour) {
    let style = board.style;
    let tile = board.cell(cell).grown(-style.inset);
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

/// Returns the colour on which the digit then stands.
fn draw_plate(
    canvas: &mut Canvas,
    board: &Placed,
    cell: usize,
    plate: Plate,
    ground: Colour,
) -> Colour {
    let style = board.style;
    let (tile, width) = (board.cell(cell).grown(-style.inset), style.cell.y * 0.07);
    let disc = Area::around(tile.centre(), Point::repeat(tile.size.min() * 0.92));
    match plate {
        Plate::Fill(colour) => fill_tile(canvas, board, cell, colour),
        Plate::Tint(colour, opacity) => {
            canvas.opacity = opacity;
            canvas.fill(tile, style.radius, colour);
            canvas.opacity = 1.0;
        }
        Plate::Disc(colour) => canvas.fill(disc, f32::MAX, colour),
        Plate::Block(colour) => {
            let size = Point::new(0.95, 1.7) * style.clue.height;
            canvas.fill(
                Area::around(board.digit_area(cell).centre(), size),
                0.0,
                colour,
            );
        }
        Plate::Ring(colour) => canvas.frame(
            disc.grown(-width / 2.0),
            f32::MAX,
            Line::solid(colour, width),
        ),
        Plate::Frame(colour) => canvas.frame(
            tile.grown(-width / 2.0),
            style.radius,
            Line::solid(colour, width),
        ),
        Plate::Stripes(colour) => {
            let count = 3 + style.cell.y as usize % 5;
            texture::stripes(
                canvas,
                tile,
                count,
                Line::solid(colour, style.cell.y * 0.27 / count as f32),
            );
        }
    }
    match plate {
        Plate::Fill(colour) | Plate::Disc(colour) | Plate::Block(colour) => colour,
        Plate::Tint(colour, opacity) => ground.mix(colour, opacity),
        Plate::Ring(_) | Plate::Frame(_) | Plate::Stripes(_) => ground,
    }
}

fn draw_lines(canvas: &mut Canvas, board: &Placed) {
    let (play, size, style) = (board.play, board.play.size(), board.style);
    let lines = [
        (false, style.cell_line, style.cell * style.line_share),
        (true, style.box_line, style.cell + style.box_gap),
    ];
    for (is_heavy, line, length) in lines {
        for cell in board.cells() {
            let right = (cell % size + 1 < size).then_some((cell + 1, Point::y()));
            let below = (cell + size < size * size).then_some((cell + size, Point::x()));
            for (next, along) in right.into_iter().chain(below) {
                if (play.regions[cell] != play.regions[next]) == is_heavy {
                    let middle = (board.cell(cell).centre() + board.cell(next).centre()) / 2.0;
                    let reach = along.component_mul(&length) / 2.0;
                    canvas.line(middle - reach, middle + reach, line);
                }
            }
        }
    }
    let margin = style
        .box_gap
        .add_scalar(style.frame.width - style.box_line.width);
    canvas.frame(
        Area::around(board.area().centre(), board.area().size + margin),
        style.frame_radius,
        style.frame,
    );
}
