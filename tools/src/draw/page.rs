//! A board on its page, with what surrounds it.

use super::area::Area;
use super::canvas::{Canvas, Line, Pen};
use super::colour::Colour;
use super::drawing::DrawnCell;
use super::overlay::{self, Overlay};
use super::placed::Placed;
use super::prose::{phrase, write_column};
use super::{Dice, Drawing, Look, Play, Point, Style, board, texture};

/// How much of the screen was copied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    Tight,
    Sloppy,
    Page,
    Desktop,
}

pub fn draw(
    dice: &mut Dice,
    play: &Play,
    style: &Style,
    crop: Crop,
    overlays: &[Overlay],
) -> Drawing {
    let mut board = Placed {
        play,
        style,
        corner: Point::zeros(),
    };
    let size = board.area().size;
    let frame = style.box_gap.max() / 2.0 + style.frame.width;
    let mut margin = |least: Point, most: Point| {
        Point::new(dice.between(least.x, most.x), dice.between(least.y, most.y)).add_scalar(frame)
    };
    let (least, most) = match crop {
        Crop::Tight => (Point::zeros(), Point::repeat(2.0)),
        Crop::Sloppy => (style.cell * 0.05, style.cell * 1.8),
        Crop::Page => (size.component_mul(&Point::new(0.03, 0.25)), size * 0.55),
        Crop::Desktop => (
            size.component_mul(&Point::new(0.3, 0.3)),
            size.component_mul(&Point::new(2.0, 1.0)),
        ),
    };
    board.corner = margin(least, most);
    let mut canvas = Canvas::new(board.corner + size + margin(least, most), style.page);
    if crop == Crop::Desktop {
        draw_desktop(&mut canvas, dice, &board);
    }
    match style.look {
        Look::Newsprint => draw_articles(&mut canvas, dice, &board),
        Look::Spreadsheet => draw_sheet(&mut canvas, dice, &board),
        _ => draw_controls(&mut canvas, dice, &board),
    }
    let places = board::draw(&mut canvas, dice, &board);
    if style.look == Look::Newsprint && dice.chance(0.6) {
        draw_show_through(&mut canvas, dice, &board);
    }
    overlays
        .iter()
        .for_each(|&overlay| overlay::draw(&mut canvas, dice, &board, overlay));
    let cells = board.cells().map(|cell| DrawnCell {
        corners: board.cell(cell).corners(),
        digit: places[cell].digit.corners(),
        notes: places[cell].notes.clone(),
        covered: canvas.covered(places[cell].digit),
        cover: canvas.cover_in(board.cell(cell)),
        is_handwritten: style.hand.is_some() && play.givens[cell] == 0,
    });
    Drawing {
        cells: cells.collect(),
        shows_boxes: style.shows_boxes(),
        note_height: style.note.height / style.cell.y,
        stretch: 1.0,
        image: canvas.into_image(),
    }
}

/// Other windows, with the game's own in front.
fn draw_desktop(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let screen = canvas.area();
    canvas.gradient(
        screen,
        0.0,
        screen.size,
        [(); 2].map(|()| Colour::any(dice)),
    );
    for _ in 0..3 + dice.below(3) {
        let window = Area::around(screen.anywhere(dice), screen.size * dice.between(0.2, 0.45));
        let paper = *dice.pick(&[Colour::WHITE, Colour::grey(30.0)]);
        let pen = Pen::new(
            board.style.clue.font,
            paper.opposite(),
            screen.size.y / 70.0,
        );
        canvas.fill(window, 8.0, paper);
        match dice.chance(0.5) {
            true => write_column(canvas, dice, window.grown(-10.0), pen),
            false => draw_table(canvas, dice, window, pen),
        }
    }
    let own_size = board.area().size.component_mul(&Point::new(1.3, 1.8));
    canvas.fill(
        Area::around(board.area().centre(), own_size),
        8.0,
        board.style.page,
    );
}

/// A calendar, a timetable or a crossword.
pub fn draw_table(canvas: &mut Canvas, dice: &mut Dice, area: Area, pen: Pen) {
    let cell = Point::new(dice.weighted(&[(3, 1.0), (1, 2.0), (1, 3.5)]), 1.0)
        * pen.height
        * dice.between(1.8, 5.5);
    let (line, filled) = (
        Line::solid(
            pen.colour
                .mix(pen.colour.opposite(), dice.between(0.0, 0.8)),
            dice.between(0.0, 2.0),
        ),
        dice.between(0.2, 1.0),
    );
    let (highest, blocked, place) = (
        *dice.pick(&[31, 31, 99, 999]),
        dice.between(-0.5, 0.3),
        *dice.pick(&[0.5, 0.5, 0.3]),
    );
    let counts = area.size.component_div(&cell).map(|count| count as usize);
    for nth in 0..counts.product() {
        let slot = Point::new((nth % counts.x) as f32, (nth / counts.x) as f32);
        let area = Area {
            corner: area.corner + slot.component_mul(&cell),
            size: cell,
        };
        canvas.frame(area, 0.0, line);
        if dice.chance(blocked) {
            canvas.fill(area, 0.0, pen.colour);
        } else if dice.chance(filled) {
            canvas.text(
                &(1 + dice.below(highest)).to_string(),
                area.at(place, place),
                pen,
            );
        }
    }
}

/// A title or coordinates above the board, perhaps a card around it, and a number pad beside it.
fn draw_controls(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (area, style, size) = (board.area(), board.style, board.play.size());
    let pen = Pen {
        colour: style.page.ink(dice, 0.5..1.0, 40.0),
        ..style.clue
    };
    if style.scenery + style.texture > 0.0 {
        texture::scenery(canvas, dice, canvas.area(), style.scenery + style.texture);
    }
    let clearance = style.cell.y * dice.between(0.4, 1.3) + style.box_gap.y / 2.0;
    if dice.chance(0.12) {
        draw_coordinates(canvas, dice, board, pen);
    } else {
        let title = Pen {
            height: style.cell.y * dice.between(0.2, 0.45),
            ..pen
        };
        canvas.text(
            &phrase(dice, area.size.x / title.height * 0.7),
            area.at(0.5, 0.0) - Point::y() * clearance,
            title,
        );
    }
    if dice.chance(0.2) {
        canvas.frame(
            area.grown(style.cell.y * dice.between(0.15, 0.45) + style.box_gap.max() / 2.0),
            6.0,
            Line::solid(pen.colour, 1.5),
        );
    }
    let (across, is_below) = (
        *dice.pick(&[size, size, size.div_ceil(2), size + 1]),
        dice.chance(0.8),
    );
    let (keys_are_drawn, key_colour) = (dice.chance(0.6), style.page.ink(dice, 0.08..0.3, 30.0));
    let key = Point::new(area.size.x / across as f32, style.cell.y);
    for index in (0..size.min(9)).filter(|_| style.look != Look::Terminal) {
        let place = Point::new((index % across) as f32 + 0.5, (index / across) as f32)
            .component_mul(&key)
            + Point::y() * (clearance + 0.25 * key.y);
        let (centre, key) = if is_below {
            (area.at(0.0, 1.0) + place, key)
        } else {
            (area.at(1.0, 0.0) + place.yx(), key.yx())
        };
        if keys_are_drawn {
            canvas.fill(Area::around(centre, key * 0.9), 5.0, key_colour);
        }
        canvas.character(char::from(b'1' + index as u8), centre, pen);
    }
}

fn draw_coordinates(canvas: &mut Canvas, dice: &mut Dice, board: &Placed, pen: Pen) {
    let (size, away) = (
        board.play.size(),
        board.style.cell * dice.between(0.8, 1.0) + board.style.box_gap,
    );
    let (first, pen) = (
        *dice.pick(b"1A"),
        Pen {
            height: pen.height * dice.between(0.6, 1.0),
            ..pen
        },
    );
    for nth in 0..size {
        canvas.character(
            char::from(first + nth as u8),
            board.cell(nth).centre() - Point::y() * away.y,
            pen,
        );
        canvas.text(
            &(nth + 1).to_string(),
            board.cell(nth * size).centre() - Point::x() * away.x,
            pen,
        );
    }
}

/// The sheet's own lines, which go on past the puzzle, and often its headings.
fn draw_sheet(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (sheet, style) = (board.area().grown(board.style.cell.x * 3.0), board.style);
    for step in -3..board.play.size() as i32 + 4 {
        let at = board.corner + style.cell * step as f32;
        let (near, far) = (sheet.corner, sheet.at(1.0, 1.0));
        canvas.line(
            Point::new(at.x, near.y),
            Point::new(at.x, far.y),
            style.cell_line,
        );
        canvas.line(
            Point::new(near.x, at.y),
            Point::new(far.x, at.y),
            style.cell_line,
        );
    }
    if dice.chance(0.5) {
        let shade = style.paper.ink(dice, 0.0..0.15, 0.0);
        for size in [
            Point::new(board.corner.x, canvas.area().size.y),
            Point::new(canvas.area().size.x, board.corner.y),
        ] {
            canvas.fill(
                Area {
                    corner: Point::zeros(),
                    size,
                },
                0.0,
                shade,
            );
        }
        draw_coordinates(canvas, dice, board, style.clue);
    }
}

fn draw_articles(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (area, style) = (board.area(), board.style);
    for direction in [Point::x(), -Point::x(), Point::y(), -Point::y()] {
        let step = area.size.x + style.cell.y * dice.between(0.15, 1.0);
        let article = Area::around(area.centre() + direction * step, area.size);
        let pen = Pen {
            height: style.cell.y * dice.between(0.25, 0.55),
            ..style.clue
        };
        match dice.below(10) {
            0 => canvas.fill(article, 0.0, Colour::any(dice)),
            1 => draw_table(canvas, dice, article, pen),
            2..7 => write_column(canvas, dice, article, pen),
            _ => {}
        }
        if dice.chance(0.3) {
            canvas.frame(article, 0.0, style.cell_line);
        }
    }
}

/// The other side of the paper, faint and mirrored: an article, or the book's next puzzle.
fn draw_show_through(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let style = board.style;
    let pen = Pen {
        stretch: -1.0,
        weight: 0.0,
        ..style.clue
    };
    canvas.opacity = dice.between(0.02, 0.22);
    if dice.chance(0.5) {
        let height = style.cell.y * dice.between(0.3, 0.9);
        write_column(canvas, dice, canvas.area(), Pen { height, ..pen });
    } else {
        let (offset, stretch) = (
            dice.offset(style.cell.y * 0.4),
            dice.weighted(&[(4, -1.0), (1, 1.0)]),
        );
        // The page after next shows through the right way round, but more faintly.
        canvas.opacity *= if stretch > 0.0 { 0.6 } else { 1.0 };
        for cell in board.cells() {
            if dice.chance(0.4) {
                canvas.character(
                    char::from(b'1' + dice.below(9) as u8),
                    board.cell(cell).centre() + offset,
                    Pen { stretch, ..pen },
                );
            }
        }
    }
    canvas.opacity = 1.0;
}
