//! Draws what is around a board: an app's controls, a desktop, a spreadsheet or a newspaper.

use super::canvas::Canvas;
use super::layout::BoardLayout;
use super::prose::{phrase, write_column};
use super::texture;
use crate::synth::geometry::{Point, Rect};
use crate::synth::rng::Rng;
use crate::synth::style::{Colour, LineStyle, TextStyle, Theme};

/// Draws a desktop with other windows, and the app's window in front.
pub fn draw_desktop(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let screen = canvas.area();
    canvas.gradient(screen, 0.0, screen.size, [(); 2].map(|()| Colour::any(rng)));
    for _ in 0..3 + rng.below(3) {
        let window = Rect::around(rng.point_in(screen), screen.size * rng.between(0.2, 0.45));
        let paper = *rng.pick(&[Colour::WHITE, Colour::grey(30.0)]);
        let text_style = TextStyle::new(
            board.style.clue.font,
            paper.opposite(),
            screen.size.y / 70.0,
        );
        canvas.fill(window, 8.0, paper);
        if rng.chance(0.5) {
            write_column(canvas, rng, window.expanded(-10.0), text_style);
        } else {
            draw_table(canvas, rng, window, text_style);
        }
    }
    let own_size = board.area().size.component_mul(&Point::new(1.3, 1.8));
    canvas.fill(
        Rect::around(board.area().centre(), own_size),
        8.0,
        board.style.page,
    );
}

/// Draws a grid that is not a sudoku, like a calendar, a timetable or a crossword.
fn draw_table(canvas: &mut Canvas, rng: &mut Rng, area: Rect, text_style: TextStyle) {
    let cell = Point::new(rng.weighted(&[(3, 1.0), (1, 2.0), (1, 3.5)]), 1.0)
        * text_style.height
        * rng.between(1.8, 5.5);
    let line = LineStyle::solid(
        text_style
            .colour
            .mix(text_style.colour.opposite(), rng.between(0.0, 0.8)),
        rng.between(0.0, 2.0),
    );
    let filled = rng.between(0.2, 1.0);
    let highest = *rng.pick(&[31, 31, 99, 999]);
    let blocked = rng.between(-0.5, 0.3);
    let position = *rng.pick(&[0.5, 0.5, 0.3]);
    let counts = area.size.component_div(&cell).map(|count| count as usize);
    for index in 0..counts.product() {
        let slot = Point::new((index % counts.x) as f32, (index / counts.x) as f32);
        let area = Rect {
            origin: area.origin + slot.component_mul(&cell),
            size: cell,
        };
        canvas.frame(area, 0.0, line);
        if rng.chance(blocked) {
            canvas.fill(area, 0.0, text_style.colour);
        } else if rng.chance(filled) {
            canvas.text(
                &(1 + rng.below(highest)).to_string(),
                area.at(position, position),
                text_style,
            );
        }
    }
}

/// Draws a title or coordinates, a number pad, and sometimes a card around the board.
pub fn draw_controls(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let area = board.area();
    let style = board.style;
    let size = board.game.size();
    let text_style = TextStyle {
        colour: style.page.contrasting(rng, 0.5..1.0, 40.0),
        ..style.clue
    };
    if style.scenery + style.texture > 0.0 {
        texture::scenery(canvas, rng, canvas.area(), style.scenery + style.texture);
    }
    let clearance = style.cell.y * rng.between(0.4, 1.3) + style.box_gap.y / 2.0;
    if rng.chance(0.12) {
        draw_coordinates(canvas, rng, board, text_style);
    } else {
        let title = TextStyle {
            height: style.cell.y * rng.between(0.2, 0.45),
            ..text_style
        };
        canvas.text(
            &phrase(rng, area.size.x / title.height * 0.7),
            area.at(0.5, 0.0) - Point::y() * clearance,
            title,
        );
    }
    if rng.chance(0.2) {
        canvas.frame(
            area.expanded(style.cell.y * rng.between(0.15, 0.45) + style.box_gap.max() / 2.0),
            6.0,
            LineStyle::solid(text_style.colour, 1.5),
        );
    }
    let across = *rng.pick(&[size, size, size.div_ceil(2), size + 1]);
    let is_below = rng.chance(0.8);
    let keys_are_drawn = rng.chance(0.6);
    let key_colour = style.page.contrasting(rng, 0.08..0.3, 30.0);
    let key = Point::new(area.size.x / across as f32, style.cell.y);
    for index in (0..size.min(9)).filter(|_| style.theme != Theme::Terminal) {
        let position = Point::new((index % across) as f32 + 0.5, (index / across) as f32)
            .component_mul(&key)
            + Point::y() * (clearance + 0.25 * key.y);
        let (centre, key) = if is_below {
            (area.at(0.0, 1.0) + position, key)
        } else {
            (area.at(1.0, 0.0) + position.yx(), key.yx())
        };
        if keys_are_drawn {
            canvas.fill(Rect::around(centre, key * 0.9), 5.0, key_colour);
        }
        canvas.character(char::from(b'1' + index as u8), centre, text_style);
    }
}

fn draw_coordinates(
    canvas: &mut Canvas,
    rng: &mut Rng,
    board: &BoardLayout,
    text_style: TextStyle,
) {
    let size = board.game.size();
    let away = board.style.cell * rng.between(0.8, 1.0) + board.style.box_gap;
    let first = *rng.pick(b"1A");
    let text_style = TextStyle {
        height: text_style.height * rng.between(0.6, 1.0),
        ..text_style
    };
    for index in 0..size {
        canvas.character(
            char::from(first + index as u8),
            board.cell(index).centre() - Point::y() * away.y,
            text_style,
        );
        canvas.text(
            &(index + 1).to_string(),
            board.cell(index * size).centre() - Point::x() * away.x,
            text_style,
        );
    }
}

/// Draws gridlines that continue past the puzzle, and often row and column headings.
pub fn draw_spreadsheet(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let sheet = board.area().expanded(board.style.cell.x * 3.0);
    let style = board.style;
    for step in -3..board.game.size() as i32 + 4 {
        let at = board.origin + style.cell * step as f32;
        let (near, far) = (sheet.origin, sheet.at(1.0, 1.0));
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
    if rng.chance(0.5) {
        let shade = style.paper.contrasting(rng, 0.0..0.15, 0.0);
        for size in [
            Point::new(board.origin.x, canvas.area().size.y),
            Point::new(canvas.area().size.x, board.origin.y),
        ] {
            canvas.fill(
                Rect {
                    origin: Point::zeros(),
                    size,
                },
                0.0,
                shade,
            );
        }
        draw_coordinates(canvas, rng, board, style.clue);
    }
}

pub fn draw_articles(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let (area, style) = (board.area(), board.style);
    for direction in [Point::x(), -Point::x(), Point::y(), -Point::y()] {
        let step = area.size.x + style.cell.y * rng.between(0.15, 1.0);
        let article = Rect::around(area.centre() + direction * step, area.size);
        let text_style = TextStyle {
            height: style.cell.y * rng.between(0.25, 0.55),
            ..style.clue
        };
        match rng.below(10) {
            0 => canvas.fill(article, 0.0, Colour::any(rng)),
            1 => draw_table(canvas, rng, article, text_style),
            2..7 => write_column(canvas, rng, article, text_style),
            _ => {}
        }
        if rng.chance(0.3) {
            canvas.frame(article, 0.0, style.cell_line);
        }
    }
}

/// Draws the back of the paper, faint and mirrored: an article or another puzzle.
pub fn draw_show_through(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let style = board.style;
    let text_style = TextStyle {
        stretch: -1.0,
        weight: 0.0,
        ..style.clue
    };
    canvas.opacity = rng.between(0.02, 0.22);
    if rng.chance(0.5) {
        let height = style.cell.y * rng.between(0.3, 0.9);
        write_column(
            canvas,
            rng,
            canvas.area(),
            TextStyle {
                height,
                ..text_style
            },
        );
    } else {
        let offset = rng.offset(style.cell.y * 0.4);
        let stretch = rng.weighted(&[(4, -1.0), (1, 1.0)]);
        // The next sheet shows through unmirrored, but more faintly.
        canvas.opacity *= if stretch > 0.0 { 0.6 } else { 1.0 };
        for cell in board.cells() {
            if rng.chance(0.4) {
                canvas.character(
                    char::from(b'1' + rng.below(9) as u8),
                    board.cell(cell).centre() + offset,
                    TextStyle {
                        stretch,
                        ..text_style
                    },
                );
            }
        }
    }
    canvas.opacity = 1.0;
}
