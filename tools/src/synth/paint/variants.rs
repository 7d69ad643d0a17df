//! Draws the markings of a variant: cages, diagonals, shaded houses and ornaments.

use super::canvas::Canvas;
use super::layout::BoardLayout;
use crate::synth::geometry::{Point, Rect};
use crate::synth::puzzle::{Ornament, OrnamentKind, Variant, neighbours, random_ornaments};
use crate::synth::rng::Rng;
use crate::synth::style::{Backdrop, Colour, LineStyle, TextStyle};

/// The backdrop of the extra houses, if they are shown by shading.
pub fn shade(rng: &mut Rng, board: &BoardLayout) -> Option<Backdrop> {
    let is_shaded = match board.game.variant {
        Variant::Windows => true,
        Variant::Diagonal => rng.chance(0.55),
        _ => false,
    };
    is_shaded.then(|| {
        Backdrop::Tint(
            board.style.paper.contrasting(rng, 0.6..1.0, 70.0),
            rng.between(0.12, 0.35),
        )
    })
}

pub fn draw(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout, is_shaded: bool) {
    let (style, area) = (board.style, board.area());
    let colour = style.paper.contrasting(rng, 0.35..1.0, 60.0);
    let width = (style.cell.y * rng.between(0.015, 0.04)).max(0.9);
    let dash = style.cell.y * rng.between(0.04, 0.12);
    let line = LineStyle {
        colour,
        width,
        dash: rng.chance(0.7).then_some(dash),
    };
    match board.game.variant {
        Variant::Killer => draw_cages(canvas, rng, board, line),
        Variant::Diagonal if !is_shaded => {
            let line = LineStyle {
                width: width * rng.between(1.0, 2.5),
                ..line
            };
            canvas.line(area.at(0.0, 0.0), area.at(1.0, 1.0), line);
            canvas.line(area.at(1.0, 0.0), area.at(0.0, 1.0), line);
        }
        Variant::Ornaments => draw_ornaments(canvas, rng, board),
        _ => {}
    }
}

fn draw_cages(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout, line: LineStyle) {
    let (game, style) = (board.game, board.style);
    let inset = style.cell.y * rng.between(0.05, 0.13);
    let height = style.cell.y * rng.between(0.12, 0.22);
    let text_style = TextStyle {
        colour: *rng.pick(&[line.colour, style.clue.colour]),
        height,
        ..style.clue
    };
    // With faint or tinted cages, the sums are almost the only sign of a killer.
    let line = LineStyle {
        colour: style.paper.mix(line.colour, rng.between(0.2, 1.4).min(1.0)),
        ..line
    };
    let tints = rng.maybe(0.3, |rng| [(); 5].map(|()| Colour::any(rng)));
    for (cell, &cage) in game.cages.iter().enumerate() {
        let is_open = neighbours(cell, game.size())
            .map(|next| next.is_some_and(|next| game.cages[next] == cage));
        let corners = board.cell(cell).expanded(-inset).corners();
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
            let members = board.cells().filter(|&other| game.cages[other] == cage);
            let sum: u32 = members.map(|member| u32::from(game.solution[member])).sum();
            let label = Rect::around(
                corners[0] + Point::new(0.6, 0.35) * height,
                Point::new(1.8, 1.3) * height,
            );
            if tints.is_none() {
                canvas.fill(label, 0.0, style.paper);
            }
            canvas.text(&sum.to_string(), label.centre(), text_style);
        }
    }
}

/// Draws ornaments of one random kind.
fn draw_ornaments(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let (style, cell_height) = (board.style, board.style.cell.y);
    let kind = *rng.pick(&OrnamentKind::ALL);
    let colour = style.paper.contrasting(rng, 0.15..0.45, 60.0);
    let width = cell_height * rng.between(0.12, 0.33);

    let centre = |cell: usize| board.cell(cell).centre();
    let midpoint = |[first, second]: [usize; 2]| (centre(first) + centre(second)) / 2.0;
    let dot_bounds = |pair| Rect::around(midpoint(pair), Point::repeat(cell_height * 0.24));
    let draw_path = |canvas: &mut Canvas, path: &[usize], bulb_diameter: f32| {
        let centres: Vec<_> = path.iter().copied().map(centre).collect();
        canvas.trace(&centres, colour, width);
        let bulb = Rect::around(centres[0], Point::repeat(bulb_diameter));
        canvas.fill(bulb, cell_height, colour);
    };
    let draw_dot = |canvas: &mut Canvas, pair, fill| {
        let outline = LineStyle::solid(style.clue.colour, cell_height * 0.03);
        canvas.fill(dot_bounds(pair), cell_height, fill);
        canvas.frame(dot_bounds(pair), cell_height, outline);
    };
    for ornament in random_ornaments(rng, kind, &board.game.solution) {
        match ornament {
            Ornament::Thermometer(path) => draw_path(canvas, &path, cell_height * 0.75),
            Ornament::Line(path) => draw_path(canvas, &path, width),
            Ornament::WhiteDot(pair) => draw_dot(canvas, pair, style.paper),
            Ornament::BlackDot(pair) => draw_dot(canvas, pair, style.clue.colour),
            Ornament::Sign(pair, sign) => {
                let text_style = TextStyle {
                    height: cell_height * 0.26,
                    ..style.clue
                };
                canvas.fill(dot_bounds(pair), 0.0, style.paper);
                canvas.character(sign, midpoint(pair), text_style);
            }
        }
    }
}
