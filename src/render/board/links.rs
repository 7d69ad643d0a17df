//! The lines between a hint's candidates, bent clear of all else. Lengths are in per cent of a cell.

use super::cell::CANDIDATE_RADIUS;
use super::grid::BoardLayout;
use crate::board::Board;
use crate::coach::{Candidate, Highlight, Link, LinkKind, Node};
use crate::geometry::Point;
use crate::render::paint::{Outline, Painter};
use crate::render::theme::Theme;

/// How far the middle of a line may move aside, and in what steps.
const MAX_BEND: f32 = 72.0;
const BEND_STEP: usize = 8;
/// The length of the pieces in which a line is laid and drawn.
const SEGMENT_LENGTH: f32 = 4.0;
/// The opacity of the links that a walk has passed.
const EARLIER_LINK_OPACITY: f32 = 0.3;

/// Something that a line should keep out of.
struct Obstacle {
    centre: Point,
    radius: f32,
    /// For each piece of a line that lies in it. Bending costs 1 for each 10 aside.
    cost: f32,
}

/// Draws the links of `hint` that are on show, over a board with these `digits`.
pub(super) fn draw(
    painter: &mut Painter,
    grid: &BoardLayout,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    let mut obstacles = obstacles(grid, hint, digits);
    let (earlier, current) = hint.links_on_show();
    let earlier = earlier.iter().map(|link| (link, EARLIER_LINK_OPACITY));
    for (link, opacity) in earlier.chain(current.iter().map(|link| (link, 1.0))) {
        let route = route(nearest_ends(grid, link), &obstacles);
        obstacles.extend(route.iter().step_by(2).map(|&centre| Obstacle {
            centre,
            radius: 7.0,
            cost: 0.5,
        }));
        let pixels: Vec<_> = route.iter().map(|point| point * grid.unit()).collect();
        let (width, colour) = match link.kind {
            LinkKind::Strikes => (2.0, theme.bad),
            LinkKind::Weak => (2.6, theme.evidence),
            LinkKind::Strong | LinkKind::Forces => (3.4, theme.evidence),
        };
        let (width, colour) = (width * grid.unit(), colour.faded(opacity));
        match link.kind {
            LinkKind::Weak | LinkKind::Strikes => {
                painter.stroke_dashed(Outline::polyline(&pixels), width, colour)
            }
            LinkKind::Strong | LinkKind::Forces => {
                painter.stroke(Outline::polyline(&pixels), width, colour)
            }
        }
        // A chain is read in one direction.
        if !hint.stages.is_empty()
            && link.kind != LinkKind::Strikes
            && let [.., base, _, _, tip] = pixels[..]
        {
            let offset = Point::new(base.y - tip.y, tip.x - base.x) / 2.0;
            painter.fill(
                Outline::polygon(&[tip, base + offset, base - offset]),
                colour,
            );
        }
    }
}

/// A band behind the candidates of each group that a link starts or ends at.
pub(super) fn draw_groups(
    painter: &mut Painter,
    grid: &BoardLayout,
    hint: &Highlight,
    theme: &Theme,
) {
    let mut groups = Vec::new();
    for node in hint.links.iter().flat_map(|link| [link.from, link.to]) {
        if node.cells.has_several() && !groups.contains(&node) {
            groups.push(node);
        }
    }
    for group in groups {
        let pixels: Vec<_> = positions(grid, group).map(|at| at * grid.unit()).collect();
        let width = (2.0 * CANDIDATE_RADIUS + 8.0) * grid.unit();
        painter.stroke(Outline::polyline(&pixels), width, theme.evidence.faded(0.2));
    }
}

fn position(grid: &BoardLayout, Candidate { cell, digit }: Candidate) -> Point {
    grid.point(cell, grid.note_position(digit)) / grid.unit()
}

fn positions(grid: &BoardLayout, node: Node) -> impl Iterator<Item = Point> {
    (node.candidates().iter()).map(|candidate| position(grid, candidate))
}

fn nearest_ends(grid: &BoardLayout, link: &Link) -> [Point; 2] {
    let pairs =
        positions(grid, link.from).flat_map(|a| positions(grid, link.to).map(move |b| [a, b]));
    let length = |[a, b]: &[Point; 2]| (b - a).norm();
    let nearest = pairs.min_by(|a, b| length(a).total_cmp(&length(b)));
    nearest.expect("a node has a cell")
}

fn obstacles(grid: &BoardLayout, hint: &Highlight, digits: &Board) -> Vec<Obstacle> {
    let marked = (hint.marked()).map(|it| (position(grid, it), CANDIDATE_RADIUS + 4.0, 8.0));
    let context = hint.context.iter().flat_map(|context| context.iter());
    let context = context.map(|candidate| (position(grid, candidate), 11.0, 1.0));
    let centre = |cell| grid.point(cell, Point::zeros()) / grid.unit();
    let digits = digits.filled().map(|(cell, _)| (centre(cell), 24.0, 0.6));
    let obstacle = |(centre, radius, cost)| Obstacle {
        centre,
        radius,
        cost,
    };
    marked.chain(context).chain(digits).map(obstacle).collect()
}

/// The points of the cheapest arc between the rims of two candidates. Those that touch get none.
fn route([from, to]: [Point; 2], obstacles: &[Obstacle]) -> Vec<Point> {
    let span = to - from;
    let Some(direction) = span.try_normalize(2.2 * CANDIDATE_RADIUS) else {
        return Vec::new();
    };
    let is_at_an_end = |point: Point| {
        [from, to]
            .iter()
            .any(|end| (point - end).norm() < CANDIDATE_RADIUS)
    };
    let arc = |bend: f32| -> Vec<Point> {
        let offset = Point::new(-direction.y, direction.x) * 4.0 * bend;
        let segments = ((span.norm() + bend.abs()) / SEGMENT_LENGTH) as usize;
        let fractions = (0..=segments).map(|segment| segment as f32 / segments as f32);
        let points = fractions.map(|t| from + span * t + offset * t * (1.0 - t));
        points.filter(|&point| !is_at_an_end(point)).collect()
    };
    let nearby: Vec<_> = (obstacles.iter())
        .filter(|it| it.centre != from && it.centre != to)
        .filter(|it| (it.centre - from).perp(&direction).abs() < it.radius + MAX_BEND)
        .collect();
    let cost = |bend: f32| {
        let cost_at = |point: Point| {
            let hit = nearby
                .iter()
                .filter(move |it| (point - it.centre).norm() < it.radius);
            hit.map(|obstacle| obstacle.cost)
        };
        bend.abs() / 10.0 + arc(bend).into_iter().flat_map(cost_at).sum::<f32>()
    };
    let widths = (0..=MAX_BEND.min(span.norm() / 2.0) as usize).step_by(BEND_STEP);
    let bends = widths.flat_map(|width| [width as f32, -(width as f32)]);
    let best = (bends.map(|bend| (cost(bend), bend))).min_by(|a, b| a.0.total_cmp(&b.0));
    arc(best.map_or(0.0, |(_, bend)| bend))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_straight_unless_a_mark_is_in_its_way() {
        let ends = [Point::zeros(), Point::new(400.0, 0.0)];
        assert!(route(ends, &[]).iter().all(|point| point.y == 0.0));

        let (centre, radius) = (Point::new(100.0, 0.0), CANDIDATE_RADIUS);
        let mark = Obstacle {
            centre,
            radius,
            cost: 8.0,
        };
        let bent = route(ends, &[mark]);
        assert!(bent.len() > 50 && bent.iter().all(|point| (point - centre).norm() >= radius));
    }
}
