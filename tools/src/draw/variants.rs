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

/// Kinds of ornament. The fourth is a sign between two cells.
const THERMOMETER: usize = 0;
const LINE: usize = 1;
const DOT: usize = 2;

/// Thermometers and lines through the cells, or dots and signs between them.
fn draw_ornaments(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (style, size) = (board.style, board.play.size());
    let (cell, kind, colour) = (
        style.cell.y,
        dice.below(4),
        style.paper.ink(dice, 0.15..0.45, 60.0),
    );
    let width = cell * dice.between(0.12, 0.33);
    // Many attempts at a thermometer or a dot do not suit the solution, so those get more.
    let attempts = match kind {
        THERMOMETER => 3 * size / 2,
        LINE => size / 2,
        DOT => 5 * size,
        _ => 2 * size,
    };
    for _ in 0..attempts + dice.below(attempts / 2 + 1) {
        let mut path = vec![dice.below(size * size)];
        for _ in 0..4 + dice.below(6) {
            let next = *dice.pick(&neighbours(path[path.len() - 1], size));
            path.extend(next.filter(|next| !path.contains(next)));
        }
        // The marks must agree with the solution. A plain line stands for no particular rule.
        let digit = |cell: usize| board.play.solution[cell];
        if kind == THERMOMETER {
            let rising = path
                .windows(2)
                .take_while(|pair| digit(pair[0]) < digit(pair[1]));
            path.truncate(1 + rising.count());
        } else if kind > LINE {
            path.truncate(2);
            path.sort_unstable();
        }
        let [first, second] = [0, 1].map(|index| digit(path[index % path.len()]));
        let centres: Vec<_> = path.iter().map(|&cell| board.cell(cell).centre()).collect();
        let wall = (centres[0] + centres[1 % centres.len()]) / 2.0;
        let dot = Area::around(wall, Point::repeat(cell * 0.24));
        match kind {
            _ if path.len() == 1 => {}
            THERMOMETER | LINE => {
                canvas.trace(&centres, colour, width);
                canvas.fill(
                    Area::around(
                        centres[0],
                        Point::repeat(if kind == THERMOMETER {
                            cell * 0.75
                        } else {
                            width
                        }),
                    ),
                    cell,
                    colour,
                );
            }
            DOT => {
                let fill = match (first.min(second), first.max(second)) {
                    (low, high) if high == low + 1 => style.paper,
                    (low, high) if high == 2 * low => style.clue.colour,
                    _ => continue,
                };
                canvas.fill(dot, cell, fill);
                canvas.frame(dot, cell, Line::solid(style.clue.colour, cell * 0.03));
            }
            _ => {
                let sign = match first + second {
                    5 => 'V',
                    10 => 'X',
                    _ if first < second => '<',
                    _ => '>',
                };
                canvas.fill(dot, 0.0, style.paper);
                canvas.character(
                    sign,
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
