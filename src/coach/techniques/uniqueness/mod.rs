//! Unique rectangles and loops, avoidable rectangles, and the bivalue universal grave (BUG).
//!
//! Each search first finds a *body*: candidates that would allow two solutions if their cells had
//! no others. It then lists the *escapes*, which follow from one of the extra candidates being
//! true. The cells that have extras are called the *roof*, and the others the *floor*.
//!
//! These techniques are sound only if the clues have exactly one solution.

mod loops;

use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, CellSet};
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::combinations::subsets;
use crate::coach::techniques::patterns::{DeadlyPattern, DeadlyPatternKind, Escape, Pattern};
use crate::coach::techniques::step::Step;

pub(crate) fn rectangles(grid: &CandidateGrid) -> Vec<Step> {
    let bodies =
        rectangle_diagonals(grid).flat_map(|corners| unique_rectangle_bodies(corners, grid));
    steps(DeadlyPatternKind::Loop, bodies, grid)
}

pub(crate) fn loops(grid: &CandidateGrid) -> Vec<Step> {
    steps(DeadlyPatternKind::Loop, loops::all(grid), grid)
}

pub(crate) fn avoidable_rectangles(grid: &CandidateGrid) -> Vec<Step> {
    let bodies =
        rectangle_diagonals(grid).flat_map(|corners| avoidable_rectangle_bodies(corners, grid));
    steps(DeadlyPatternKind::Avoidable, bodies, grid)
}

pub(crate) fn bugs(grid: &CandidateGrid) -> Vec<Step> {
    steps(DeadlyPatternKind::Bug, bug_body(grid), grid)
}

fn steps(
    kind: DeadlyPatternKind,
    bodies: impl IntoIterator<Item = CandidateSet>,
    grid: &CandidateGrid,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for body in bodies {
        let extras = grid.candidates.restricted_to(body.cells()) - body;
        for escape in escapes(kind, body, extras, grid) {
            let deadly = DeadlyPattern {
                kind,
                body,
                extras,
                escape,
            };
            let technique = technique_of(&deadly);
            steps.extend(Step::elimination(
                technique,
                Pattern::Deadly(Box::new(deadly)),
                grid,
            ));
        }
    }
    steps
}

fn technique_of(deadly: &DeadlyPattern) -> Technique {
    let is_in_line = |[a, b]: [Cell; 2]| a.row() == b.row() || a.column() == b.column();
    match (deadly.kind, deadly.escape) {
        (DeadlyPatternKind::Avoidable, Escape::OneCell) => AvoidableRectangle1,
        (DeadlyPatternKind::Avoidable, _) => AvoidableRectangle2,
        (DeadlyPatternKind::Bug, Escape::OneCell) => Bug1,
        (DeadlyPatternKind::Bug, Escape::OneDigit(_)) => Bug2,
        (DeadlyPatternKind::Bug, Escape::Subset { .. }) => Bug3,
        (DeadlyPatternKind::Bug, _) => Bug4,
        _ if deadly.body.cells().len() > 4 => UniqueLoop,
        (_, Escape::OneCell) => UniqueRectangle1,
        (_, Escape::OneDigit(_)) if deadly.extras.cells().pair().is_some_and(is_in_line) => {
            UniqueRectangle2
        }
        (_, Escape::OneDigit(_)) => UniqueRectangle5,
        (_, Escape::Subset { .. }) => UniqueRectangle3,
        (_, Escape::Locked { .. }) => UniqueRectangle4,
        (_, Escape::Diagonal { .. }) => UniqueRectangle6,
        (_, Escape::Hidden { .. }) => HiddenRectangle,
    }
}

/// The two diagonals of each rectangle that spans exactly two boxes and contains no clue.
fn rectangle_diagonals(grid: &CandidateGrid) -> impl Iterator<Item = [CellSet; 2]> {
    let shape = grid.shape();
    let non_clues = shape.cells().collect::<CellSet>() - grid.clues;
    let pairs = non_clues
        .iter()
        .flat_map(move |a| non_clues.iter().map(move |b| (a, b)));
    let corners = pairs.filter(|(a, b)| a.row() < b.row() && a.column() < b.column());
    corners.filter_map(move |(a, d)| {
        let (b, c) = (
            Cell::new(a.row(), d.column()),
            Cell::new(d.row(), a.column()),
        );
        let shares_box_with_a = |cell| shape.box_of(cell) == shape.box_of(a);
        (non_clues.contains(b)
            && non_clues.contains(c)
            && shares_box_with_a(b) != shares_box_with_a(c))
        .then(|| [[a, d], [b, c]].map(CellSet::from_iter))
    })
}

/// The bodies that put the two digits of a bivalue corner in all four corners. Every corner must
/// still have one of the two, and neither may be blocked by a placed digit.
fn unique_rectangle_bodies([one, other]: [CellSet; 2], grid: &CandidateGrid) -> Vec<CandidateSet> {
    let cells = one | other;
    if !cells.is_subset(grid.empty) {
        return Vec::new();
    }
    let peers = grid.topology.peers_of_any(cells);
    let is_open = |pair: DigitSet| {
        pair.iter()
            .all(|digit| !grid.placed[digit].intersects(peers))
            && cells
                .iter()
                .all(|cell| !(grid.digits_at(cell) & pair).is_empty())
    };
    let mut bodies = Vec::new();
    for pair in cells.iter().map(|corner| grid.digits_at(corner)) {
        let body = CandidateSet::new(cells, pair);
        if pair.len() == 2 && !bodies.contains(&body) && is_open(pair) {
            bodies.push(body);
        }
    }
    bodies
}

/// The bodies with one digit on each diagonal, where two or three corners already hold their digit
/// and the others still can.
fn avoidable_rectangle_bodies(
    [one, other]: [CellSet; 2],
    grid: &CandidateGrid,
) -> Vec<CandidateSet> {
    if !(1..=2).contains(&((one | other) & grid.empty).len()) {
        return Vec::new();
    }
    let fitting = |diagonal: CellSet| {
        let digits = grid.topology.digits.iter();
        let fits =
            move |&&digit: &&Digit| diagonal.is_subset(grid.placed[digit] | grid.candidates[digit]);
        digits
            .filter(fits)
            .map(move |&digit| CandidateSet::from_digit(diagonal, digit))
    };
    let bodies = fitting(one).flat_map(|a| fitting(other).map(move |b| a | b));
    bodies.filter(|body| body.digits().len() == 2).collect()
}

/// Removes each candidate that is a third place for its digit in a house, and returns the remaining
/// candidates if they form a BUG.
fn bug_body(grid: &CandidateGrid) -> Option<CandidateSet> {
    let topology = grid.topology;
    let crowded = grid.candidates.cells_with_at_least::<3>();
    let mut body = grid.candidates;
    for &digit in &topology.digits {
        for &(_, cells) in topology.houses() {
            let places = grid.candidates[digit] & cells;
            // The extra candidate is in a cell with three or more. If this house has several such
            // cells, another house will show which one it is.
            if let Some(cell) = (places & crowded).single().filter(|_| places.len() > 2) {
                body = body - CandidateSet::only(Candidate::new(cell, digit));
            }
        }
    }
    let has_two_places = |&digit: &Digit| {
        topology.houses().iter().all(|&(_, cells)| {
            grid.placed[digit].intersects(cells) || (body[digit] & cells).len() == 2
        })
    };
    (body.cells_with_at_least::<2>() - body.cells_with_at_least::<3>() == grid.empty
        && topology.digits.iter().all(has_two_places))
    .then_some(body)
}

/// Every way in which the `extras` of a deadly pattern may lead to an elimination.
fn escapes(
    kind: DeadlyPatternKind,
    body: CandidateSet,
    extras: CandidateSet,
    grid: &CandidateGrid,
) -> Vec<Escape> {
    let roof = extras.cells();
    if !roof.has_several() {
        return vec![Escape::OneCell];
    }
    let mut escapes = Vec::from_iter(extras.digits().single().map(Escape::OneDigit));
    if kind == DeadlyPatternKind::Avoidable {
        return escapes;
    }
    let is_confined =
        |digit, house| (grid.candidates[digit] & grid.topology.cells(house)).is_subset(body[digit]);
    for house in grid.topology.houses_containing(roof) {
        let is_locked = |&digit: &Digit| body[digit] & roof == roof && is_confined(digit, house);
        let locked = body.digits().iter().filter(is_locked);
        if roof.len() == 2 {
            escapes.extend(locked.map(|digit| Escape::Locked { house, digit }));
        }
        if extras.digits().len() > 1 {
            escapes.extend(subset_escapes(extras, house, grid));
        }
    }
    if kind == DeadlyPatternKind::Loop && body.cells().len() == 4 {
        escapes.extend(diagonal_escapes(body, roof, is_confined));
    }
    escapes
}

/// The naked subsets of `house` that appear when the roof is treated as one cell holding `extras`.
fn subset_escapes(extras: CandidateSet, house: House, grid: &CandidateGrid) -> Vec<Escape> {
    let others = (grid.topology.cells(house) & grid.empty) - extras.cells();
    let extra_digits = extras.digits();
    let subset = |(partners, digits): (CellSet, DigitSet)| {
        let digits = digits | extra_digits;
        (digits.len() == partners.len() + 1).then_some(Escape::Subset { partners, digits })
    };
    let sets = subsets(others, grid).into_iter();
    sets.filter_map(subset).collect()
}

/// The escapes that use a floor cell and the corner opposite it: Unique Rectangle type 6, and the
/// Hidden Rectangle.
fn diagonal_escapes(
    body: CandidateSet,
    roof: CellSet,
    is_confined: impl Fn(Digit, House) -> bool,
) -> Vec<Escape> {
    let (cells, mut escapes) = (body.cells(), Vec::new());
    for (floor, corner) in (cells - roof).iter().filter_map(|floor| {
        let is_opposite =
            |cell: &Cell| cell.row() != floor.row() && cell.column() != floor.column();
        Some((floor, cells.iter().find(is_opposite)?))
    }) {
        let rows = [floor, corner].map(|cell| House::Row(cell.row()));
        let columns = [floor, corner].map(|cell| House::Column(cell.column()));
        for digit in body.digits().iter() {
            let is_confined_in =
                |lines: &[House; 2]| lines.iter().all(|&line| is_confined(digit, line));
            if is_confined_in(&[rows[1], columns[1]]) {
                escapes.push(Escape::Hidden { corner, digit });
            }
            if !roof.contains(corner) && floor < corner {
                let lines = [rows, columns].into_iter().find(is_confined_in);
                escapes.extend(lines.map(|lines| Escape::Diagonal { lines, digit }));
            }
        }
    }
    escapes
}
