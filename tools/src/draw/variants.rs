//! The marks by which a board shows that it has other rules.

use super::area::Area;
use super::canvas::{Canvas, Line, Pen};
use super::colour::Colour;
use super::placed::Placed;
use super::regions::neighbours;
use super::style::Plate;
use super::{Dice, Point, Variant};

/// The shade of the extra houses, if they are shown by one.
pub fn shade(dice: &mut Dice, board: &Placed) -> Option<Plate> {
    let is_shaded = match board.play.variant {
        Variant::Windows => true,
        Variant::Diagonal => dice.chance(0.55),
        _ => false,
    };
    is_shaded.then(|| {
        Plate::Tint(
            board.style.paper.ink(dice, 0.6..1.0, 70.0),
            dice.between(0.12, 0.35),
        )
    })
}

pub fn draw(canvas: &mut Canvas, dice: &mut Dice, board: &Placed, is_shaded: bool) {
    let (style, area) = (board.style, board.area());
    let colour = style.paper.ink(dice, 0.35..1.0, 60.0);
    let (width, dash) = (
        (style.cell.y * dice.between(0.015, 0.04)).max(0.9),
        style.cell.y * dice.between(0.04, 0.12),
    );
    let line = Line {
        colour,
        width,
        dash: dice.chance(0.7).then_some(dash),
    };
    match board.play.variant {
        Variant::Killer => draw_cages(canvas, dice, board, line),
        Variant::Diagonal if !is_shaded => {
            let line = Line {
                width: width * dice.between(1.0, 2.5),
                ..line
            };
            canvas.line(area.at(0.0, 0.0), area.at(1.0, 1.0), line);
            canvas.line(area.at(1.0, 0.0), area.at(0.0, 1.0), line);
        }
        Variant::Ornaments => draw_ornaments(canvas, dice, board),
        _ => {}
    }
}

fn draw_cages(canvas: &mut Canvas, dice: &mut Dice, board: &Placed, line: Line) {
    let (play, style) = (board.play, board.style);
    let (inset, height) = (
        style.cell.y * dice.between(0.05, 0.13),
        style.cell.y * dice.between(0.12, 0.22),
    );
    let pen = Pen {
        colour: *dice.pick(&[line.colour, style.clue.colour]),
        height,
        ..style.clue
    };
    // Faint or coloured cages leave little but their sums to tell by.
    let line = Line {
        colour: style
            .paper
            .mix(line.colour, dice.between(0.2, 1.4).min(1.0)),
        ..line
    };
    let tints = dice.maybe(0.3, |dice| [(); 5].map(|()| Colour::any(dice)));
    for (cell, &cage) in play.cages.iter().enumerate() {
        let is_open = neighbours(cell, play.size())
            .map(|next| next.is_some_and(|next| play.cages[next] == cage));
        let corners = board.cell(cell).grown(-inset).corners();
        if let Some(tints) = tints {
            canvas.opacity = 0.3;
            canvas.fill(board.cell(cell), 0.0, tints[cage % tints.len()]);
            canvas.opacity = 1.0;
        }
        for side in (0..4).filter(|&side| !is_open[side] && tints.is_none()) {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let beyond = |end: usize| (to - from).normalize() * inset * f32::from(is_open[end % 4]);
            canvas.line(from - beyond(side + 3), to + beyond(side + 1), line);
        }
        if cage == cell {
            let members = board.cells().filter(|&other| play.cages[other] == cage);
            let sum: u32 = members.map(|member| u32::from(play.solution[member])).sum();
            let label = Area::around(
                corners[0] + Point::new(0.6, 0.35) * height,
                Point::new(1.8, 1.3) * height,
            );
            if tints.is_none() {
                canvas.fill(label, 0.0, style.paper);
            }
            canvas.text(&sum.to_string(), label.centre(), pen);
        }
    }
}

/// Thermometers and lines through the cells, or dots and signs between them.
fn draw_ornaments(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (style, size) = (board.style, board.play.size());
    let (cell, kind, colour) = (
        style.cell.y,
        dice.below(4),
        style.paper.ink(dice, 0.15..0.45, 60.0),
    );
    let width = cell * dice.between(0.12, 0.33);
    for _ in 0..if kind < 2 {
        size / 2 + dice.below(size / 2)
    } else {
        2 * size + dice.below(size)
    } {
        let mut path = vec![dice.below(size * size)];
        for _ in 0..4 + dice.below(6) {
            let next = *dice.pick(&neighbours(path[path.len() - 1], size));
            path.extend(next.filter(|next| !path.contains(next)));
        }
        let centres: Vec<_> = path.iter().map(|&cell| board.cell(cell).centre()).collect();
        let wall = (centres[0] + centres[1 % centres.len()]) / 2.0;
        let dot = Area::around(wall, Point::repeat(cell * 0.24));
        match kind {
            0 | 1 => {
                canvas.trace(&centres, colour, width);
                canvas.fill(
                    Area::around(
                        centres[0],
                        Point::repeat(if kind == 0 { cell * 0.75 } else { width }),
                    ),
                    cell,
                    colour,
                );
            }
            _ if centres.len() == 1 => {}
            2 => {
                canvas.fill(dot, cell, *dice.pick(&[style.paper, style.clue.colour]));
                canvas.frame(dot, cell, Line::solid(style.clue.colour, cell * 0.03));
            }
            _ => {
                canvas.fill(dot, 0.0, style.paper);
                canvas.character(
                    *dice.pick(&['<', '>', 'X', 'V']),
                    wall,
                    Pen {
                        height: cell * 0.26,
                        ..style.clue
                    },
                );
            }
        }
    }
}
