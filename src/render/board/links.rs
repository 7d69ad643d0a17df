//! Draws the links between a hint's candidates. Lengths are in cell units.
//!
//! Each link is an arc. Several amounts of bend are tried, and the one that best avoids digits,
//! candidates and earlier links is drawn.

use super::cell::CANDIDATE_RADIUS;
use super::layout::BoardLayout;
use crate::board::Board;
use crate::coach::{Candidate, Highlight, Link, LinkKind, Node};
use crate::geometry::Point;
use crate::render::paint::{Outline, Painter};
use crate::render::theme::Theme;

/// The furthest that the middle of a link may move sideways.
const MAX_BEND: f32 = 72.0;
/// The difference between successive bends that are tried.
const BEND_STEP: usize = 8;
/// The length of the straight segments that approximate an arc.
const SEGMENT_LENGTH: f32 = 4.0;
/// The opacity of the links that the player has already stepped through.
const EARLIER_LINK_OPACITY: f32 = 0.3;

/// A disc that links should avoid.
struct Obstacle {
    centre: Point,
    radius: f32,
    /// The penalty for each point of an arc inside the disc. Bending by 10 units costs 1.
    cost: f32,
}

/// Draws the visible links of `hint`, routed around the board's `digits`.
pub(super) fn draw(
    painter: &mut Painter,
    layout: &BoardLayout,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    let mut obstacles = obstacles(layout, hint, digits);
    let (earlier, current) = hint.visible_links();
    let earlier = earlier.iter().map(|link| (link, EARLIER_LINK_OPACITY));
    for (link, opacity) in earlier.chain(current.iter().map(|link| (link, 1.0))) {
        let route = route(nearest_ends(layout, link), &obstacles);
        obstacles.extend(route.iter().step_by(2).map(|&centre| Obstacle {
            centre,
            radius: 7.0,
            cost: 0.5,
        }));
        let pixels: Vec<_> = route.iter().map(|point| point * layout.unit()).collect();
        let (width, colour) = match link.kind {
            LinkKind::Eliminates => (2.0, theme.bad),
            LinkKind::Weak => (2.6, theme.evidence),
            LinkKind::Strong | LinkKind::Forces => (3.4, theme.evidence),
        };
        let (width, colour) = (width * layout.unit(), colour.faded(opacity));
        match link.kind {
            LinkKind::Weak | LinkKind::Eliminates => {
                painter.stroke_dashed(Outline::polyline(&pixels), width, colour)
            }
            LinkKind::Strong | LinkKind::Forces => {
                painter.stroke(Outline::polyline(&pixels), width, colour)
            }
        }
        // An arrowhead shows the direction in which to read a chain.
        if !hint.stages.is_empty()
            && link.kind != LinkKind::Eliminates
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

/// Draws a band behind each group of candidates that is one end of a link.
pub(super) fn draw_groups(
    painter: &mut Painter,
    layout: &BoardLayout,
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
        let pixels: Vec<_> = positions(layout, group)
            .map(|point| point * layout.unit())
            .collect();
        let width = (2.0 * CANDIDATE_RADIUS + 8.0) * layout.unit();
        painter.stroke(Outline::polyline(&pixels), width, theme.evidence.faded(0.2));
    }
}

/// The centre of a candidate, in cell units from the pixmap's origin.
fn position(layout: &BoardLayout, Candidate { cell, digit }: Candidate) -> Point {
    layout.point(cell, layout.note_position(digit)) / layout.unit()
}

fn positions(layout: &BoardLayout, node: Node) -> impl Iterator<Item = Point> {
    node.candidates()
        .iter()
        .map(|candidate| position(layout, candidate))
}

/// Either end of a link may be a group of candidates. This finds the closest pair.
fn nearest_ends(layout: &BoardLayout, link: &Link) -> [Point; 2] {
    let pairs =
        positions(layout, link.from).flat_map(|a| positions(layout, link.to).map(move |b| [a, b]));
    let length = |[a, b]: &[Point; 2]| (b - a).norm();
    let nearest = pairs.min_by(|a, b| length(a).total_cmp(&length(b)));
    nearest.expect("a node has a cell")
}

fn obstacles(layout: &BoardLayout, hint: &Highlight, digits: &Board) -> Vec<Obstacle> {
    let marked = hint
        .marked()
        .map(|candidate| (position(layout, candidate), CANDIDATE_RADIUS + 4.0, 8.0));
    let context = hint.context.iter().flat_map(|context| context.iter());
    let context = context.map(|candidate| (position(layout, candidate), 11.0, 1.0));
    let centre = |cell| layout.point(cell, Point::zeros()) / layout.unit();
    let digits = digits.filled().map(|(cell, _)| (centre(cell), 24.0, 0.6));
    let obstacle = |(centre, radius, cost)| Obstacle {
        centre,
        radius,
        cost,
    };
    marked.chain(context).chain(digits).map(obstacle).collect()
}

/// The points of the cheapest arc between the rims of two candidates. Empty if they are too close.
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
    let nearby: Vec<_> = obstacles
        .iter()
        .filter(|obstacle| obstacle.centre != from && obstacle.centre != to)
        .filter(|obstacle| {
            (obstacle.centre - from).perp(&direction).abs() < obstacle.radius + MAX_BEND
        })
        .collect();
    let cost = |bend: f32| {
        let cost_at = |point: Point| {
            let hit = nearby
                .iter()
                .filter(move |obstacle| (point - obstacle.centre).norm() < obstacle.radius);
            hit.map(|obstacle| obstacle.cost)
        };
        bend.abs() / 10.0 + arc(bend).into_iter().flat_map(cost_at).sum::<f32>()
    };
    let amounts = (0..=MAX_BEND.min(span.norm() / 2.0) as usize).step_by(BEND_STEP);
    let bends = amounts.flat_map(|amount| [amount as f32, -(amount as f32)]);
    let best = bends
        .map(|bend| (cost(bend), bend))
        .min_by(|a, b| a.0.total_cmp(&b.0));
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
