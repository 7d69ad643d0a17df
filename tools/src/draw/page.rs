//! What surrounds a board, and what gets in front of it.

use crate::draw::board::Placed;
use crate::draw::canvas::{Area, Canvas, Line, Pen};
use crate::draw::colour::Colour;
use crate::draw::drawing::DrawnCell;
use crate::draw::{Dice, Drawing, Look, Play, Point, Style};

const WORDS: [&str; 16] = [
    "Sudoku",
    "Easy",
    "Hard",
    "Undo",
    "Hint",
    "Notes",
    "New game",
    "Settings",
    "Daily",
    "12:47",
    "Mistakes",
    "the",
    "weather",
    "council",
    "yesterday",
    "and",
];

/// How much of the screen was copied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    Tight,
    Sloppy,
    Page,
    Desktop,
}

/// What lies over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    None,
    /// This many mouse pointers, specks of confetti and strokes of a marker.
    Pointers(usize),
    /// A message across some cells.
    Banner,
}

pub fn draw(
    dice: &mut Dice,
    play: &Play,
    style: &Style,
    crop: Crop,
    obstacle: Obstacle,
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
        Crop::Sloppy => (size * 0.02, size * 0.25),
        Crop::Page => (size.component_mul(&Point::new(0.03, 0.25)), size * 0.55),
        Crop::Desktop => (
            size.component_mul(&Point::new(0.8, 0.3)),
            size.component_mul(&Point::new(2.2, 1.2)),
        ),
    };
    board.corner = margin(least, most);
    let mut canvas = Canvas::new(board.corner + size + margin(least, most), style.page);
    if crop == Crop::Desktop {
        draw_desktop(&mut canvas, dice, &board);
    }
    match style.look {
        Look::Newsprint => draw_articles(&mut canvas, dice, &board),
        Look::Spreadsheet => draw_sheet(&mut canvas, &board),
        _ => draw_controls(&mut canvas, dice, &board),
    }
    board.draw(&mut canvas, dice);
    if style.look == Look::Newsprint {
        draw_show_through(&mut canvas, dice, style);
    }
    let cover = draw_obstacle(&mut canvas, dice, &board, obstacle);
    let cells = (0..play.digits.len()).map(|cell| DrawnCell {
        corners: board.cell(cell).corners(),
        hidden: cover.map_or(0.0, |cover| board.digit_area(cell).share_in(cover)),
    });
    Drawing {
        cells: cells.collect(),
        digit_height: style.clue.height / style.cell.y,
        image: canvas.into_image(),
    }
}

fn phrase(dice: &mut Dice, words: usize) -> String {
    let words: Vec<_> = (0..words).map(|_| *dice.pick(&WORDS)).collect();
    words.join("  ")
}

/// Fills `area` with lines of text.
fn write_column(canvas: &mut Canvas, dice: &mut Dice, area: Area, pen: Pen) {
    let lines = (area.size.y / pen.height / 1.8) as usize;
    for line in 0..lines {
        let text = phrase(dice, (area.size.x / pen.height / 6.5) as usize);
        canvas.text(&text, area.at(0.5, (line as f32 + 0.5) / lines as f32), pen);
    }
}

/// Other windows, with the game's own in front.
fn draw_desktop(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let screen = canvas.area();
    canvas.fill(screen, 0.0, Colour::random(dice, 110.0, 60.0));
    canvas.texture(dice, screen, 0.1);
    for _ in 0..3 {
        let centre = screen.at(dice.between(0.0, 1.0), dice.between(0.2, 0.8));
        let window = Area::around(centre, screen.size * dice.between(0.25, 0.5));
        let paper = *dice.pick(&[Colour::WHITE, Colour::grey(30.0)]);
        canvas.fill(window, 8.0, paper);
        let pen = Pen::new(
            board.style.clue.font,
            paper.opposite(),
            screen.size.y / 70.0,
        );
        write_column(canvas, dice, window.grown(-10.0), pen);
    }
    let own_size = board.area().size.component_mul(&Point::new(1.3, 1.8));
    canvas.fill(
        Area::around(board.area().centre(), own_size),
        8.0,
        board.style.page,
    );
}

/// A title above the board, perhaps a card around it, and a number pad below.
fn draw_controls(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (area, style, size) = (board.area(), board.style, board.play.size());
    let pen = Pen {
        colour: style.page.opposite(),
        ..style.clue
    };
    let clearance = Point::y() * (style.cell.y * dice.between(0.8, 1.4) + style.box_gap.y / 2.0);
    canvas.text(
        &phrase(dice, 3),
        area.at(0.5, 0.0) - clearance,
        Pen {
            height: style.cell.y * 0.3,
            ..pen
        },
    );
    if style.look == Look::Terminal {
        return;
    }
    if dice.chance(0.25) {
        canvas.frame(
            area.grown(style.cell.y * dice.between(0.2, 0.45)),
            6.0,
            Line::solid(pen.colour, 1.5),
        );
    }
    let across = *dice.pick(&[size, size, size.div_ceil(2)]);
    let key = Point::new(area.size.x / across as f32, style.cell.y);
    let keys_are_drawn = dice.chance(0.6);
    for index in 0..size {
        let place = Point::new((index % across) as f32 + 0.5, (index / across) as f32);
        let centre = area.at(0.0, 1.0) + clearance * 1.2 + place.component_mul(&key);
        if keys_are_drawn {
            canvas.fill(
                Area::around(centre, key * 0.9),
                5.0,
                style.page.mix(pen.colour, 0.12),
            );
        }
        canvas.character(char::from(b'1' + index as u8), centre, pen);
    }
}

/// The sheet's own lines, which go on past the puzzle.
fn draw_sheet(canvas: &mut Canvas, board: &Placed) {
    let sheet = board.area().grown(board.style.cell.y * 3.0);
    for step in -3..board.play.size() as i32 + 4 {
        let at = board.corner + board.style.cell * step as f32;
        let (near, far) = (sheet.corner, sheet.at(1.0, 1.0));
        canvas.line(
            Point::new(at.x, near.y),
            Point::new(at.x, far.y),
            board.style.cell_line,
        );
        canvas.line(
            Point::new(near.x, at.y),
            Point::new(far.x, at.y),
            board.style.cell_line,
        );
    }
}

fn draw_articles(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (area, style) = (board.area(), board.style);
    for direction in [Point::x(), -Point::x(), Point::y(), -Point::y()] {
        let step = area.size.x + style.cell.y * dice.between(0.3, 1.0);
        let article = Area::around(area.centre() + direction * step, area.size);
        if dice.chance(0.3) {
            canvas.frame(article, 0.0, style.cell_line);
        }
        let pen = Pen {
            height: style.cell.y * dice.between(0.25, 0.5),
            ..style.clue
        };
        if dice.chance(0.7) && canvas.area().share_in(article) > 0.02 {
            write_column(canvas, dice, article, pen);
        }
    }
}

/// The other side of the paper, faint and mirrored.
fn draw_show_through(canvas: &mut Canvas, dice: &mut Dice, style: &Style) {
    if dice.chance(0.5) {
        canvas.opacity = dice.between(0.02, 0.16);
        let pen = Pen {
            stretch: -1.0,
            weight: 0.0,
            height: style.cell.y * dice.between(0.3, 0.9),
            ..style.clue
        };
        write_column(canvas, dice, canvas.area(), pen);
        canvas.opacity = 1.0;
    }
}

/// Returns the area that is wholly covered.
fn draw_obstacle(
    canvas: &mut Canvas,
    dice: &mut Dice,
    board: &Placed,
    obstacle: Obstacle,
) -> Option<Area> {
    let (area, style) = (board.area(), board.style);
    let anywhere = |dice: &mut Dice| area.at(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
    match obstacle {
        Obstacle::None => None,
        Obstacle::Pointers(count) => {
            for _ in 0..count {
                let (tip, height) = (anywhere(dice), style.clue.height * dice.between(0.5, 1.2));
                canvas.pointer(tip, height, *dice.pick(&[Colour::BLACK, Colour::WHITE]));
                canvas.opacity = dice.between(0.1, 0.5);
                let speck = Area::around(anywhere(dice), Point::repeat(height * 0.45));
                canvas.fill(speck, f32::MAX, Colour::random(dice, 140.0, 80.0));
                canvas.opacity = 1.0;
                // Someone explains a move by drawing on the screenshot.
                let (from, reach) = (anywhere(dice), style.cell.y * 1.5);
                let to = from + Point::new(dice.around_zero(reach), dice.around_zero(reach));
                canvas.line(
                    from,
                    to,
                    Line::solid(Colour::random(dice, 120.0, 120.0), style.cell.y * 0.04),
                );
            }
            None
        }
        Obstacle::Banner => {
            let size = Point::new(dice.between(2.0, 6.0), dice.between(0.6, 2.2)) * style.cell.y;
            let banner = Area::around(anywhere(dice), size);
            let colour = *dice.pick(&[Colour::WHITE, Colour::grey(45.0), Colour::hex(0x3070d0)]);
            canvas.fill(banner, 5.0, colour);
            let pen = Pen::new(style.clue.font, colour.opposite(), style.cell.y * 0.24);
            canvas.text(
                &phrase(dice, (size.x / style.cell.y / 2.0) as usize),
                banner.centre(),
                pen,
            );
            Some(banner)
        }
    }
}
