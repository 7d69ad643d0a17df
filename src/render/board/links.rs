//! The lines between a hint's candidates, bent clear of all else. Lengths are in per cent of a cell.

use super::cell::CANDIDATE_RADIUS;
use super::grid::Grid;
use crate::board::Board;
use crate::coach::{Candidate, Highlight, Link, LinkKind, Node};
use crate::geometry::Point;
use crate::render::paint::{Figure, Pen};
use crate::render::theme::Theme;

/// How far the middle of a line may move aside, and in what steps.
const WIDEST_BEND: f32 = 72.0;
const BEND_STEP: usize = 8;
/// The length of the pieces in which a line is laid and drawn.
const PIECE: f32 = 4.0;
/// The opacity of the links that a walk has passed.
const PASSED: f32 = 0.3;

/// Something that a line should keep out of.
struct Obstacle {
    centre: Point,
    radius: f32,
    /// For each piece of a line that lies in it. Bending costs 1 for each 10 aside.
    cost: f32,
}

/// Draws the links of `hint` that are on show, over a board with these `digits`.
pub(super) fn draw(pen: &mut Pen, grid: &Grid, hint: &Highlight, digits: &Board, theme: &Theme) {
    let mut obstacles = obstacles(grid, hint, digits);
    let (passed, current) = hint.links_on_show();
    let passed = passed.iter().map(|link| (link, PASSED));
    for (link, opacity) in passed.chain(current.iter().map(|link| (link, 1.0))) {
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
                pen.trace_dashed(Figure::path(&pixels), width, colour)
            }
            LinkKind::Strong | LinkKind::Forces => pen.trace(Figure::path(&pixels), width, colour),
        }
        // A chain is read in one direction.
        if !hint.stages.is_empty()
            && link.kind != LinkKind::Strikes
            && let [.., base, _, _, tip] = pixels[..]
        {
            let aside = Point::new(base.y - tip.y, tip.x - base.x) / 2.0;
            pen.fill(Figure::polygon(&[tip, base + aside, base - aside]), colour);
        }
    }
}

/// A band behind the candidates of each group that a link starts or ends at.
pub(super) fn groups(pen: &mut Pen, grid: &Grid, hint: &Highlight, theme: &Theme) {
    let mut groups = Vec::new();
    for node in hint.links.iter().flat_map(|link| [link.from, link.to]) {
        if node.cells.has_several() && !groups.contains(&node) {
            groups.push(node);
        }
    }
    for group in groups {
        let pixels: Vec<_> = places(grid, group).map(|at| at * grid.unit()).collect();
        let width = (2.0 * CANDIDATE_RADIUS + 8.0) * grid.unit();
        pen.trace(Figure::path(&pixels), width, theme.evidence.faded(0.2));
    }
}

fn place(grid: &Grid, Candidate { cell, digit }: Candidate) -> Point {
    grid.point(cell, grid.note_place(digit)) / grid.unit()
}

fn places(grid: &Grid, node: Node) -> impl Iterator<Item = Point> {
    (node.candidates().iter()).map(|candidate| place(grid, candidate))
}

fn nearest_ends(grid: &Grid, link: &Link) -> [Point; 2] {
    let pairs = places(grid, link.from).flat_map(|a| places(grid, link.to).map(move |b| [a, b]));
    let length = |[a, b]: &[Point; 2]| (b - a).norm();
    let nearest = pairs.min_by(|a, b| length(a).total_cmp(&length(b)));
    nearest.expect("a node has a cell")
}

fn obstacles(grid: &Grid, hint: &Highlight, digits: &Board) -> Vec<Obstacle> {
    let marked = (hint.marked()).map(|it| (place(grid, it), CANDIDATE_RADIUS + 4.0, 8.0));
    let context = hint.context.iter().flat_map(|context| context.iter());
    let context = context.map(|candidate| (place(grid, candidate), 11.0, 1.0));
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
    let way = to - from;
    let Some(along) = way.try_normalize(2.2 * CANDIDATE_RADIUS) else {
        return Vec::new();
    };
    let is_at_an_end = |point: Point| {
        [from, to]
            .iter()
            .any(|end| (point - end).norm() < CANDIDATE_RADIUS)
    };
    let arc = |bend: f32| -> Vec<Point> {
        let aside = Point::new(-along.y, along.x) * 4.0 * bend;
        let pieces = ((way.norm() + bend.abs()) / PIECE) as usize;
        let shares = (0..=pieces).map(|piece| piece as f32 / pieces as f32);
        let points = shares.map(|share| from + way * share + aside * share * (1.0 - share));
        points.filter(|&point| !is_at_an_end(point)).collect()
    };
    let in_the_way: Vec<_> = (obstacles.iter())
        .filter(|it| it.centre != from && it.centre != to)
        .filter(|it| (it.centre - from).perp(&along).abs() < it.radius + WIDEST_BEND)
        .collect();
    let cost = |bend: f32| {
        let cost_at = |point: Point| {
            let hit = in_the_way
                .iter()
                .filter(move |it| (point - it.centre).norm() < it.radius);
            hit.map(|obstacle| obstacle.cost)
        };
        bend.abs() / 10.0 + arc(bend).into_iter().flat_map(cost_at).sum::<f32>()
    };
    let widths = (0..=WIDEST_BEND.min(way.norm() / 2.0) as usize).step_by(BEND_STEP);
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
