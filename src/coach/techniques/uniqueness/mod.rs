//! Unique rectangles and loops, avoidable rectangles and the bivalue universal grave.
//!
//! First comes a body that would allow two solutions, then each way to escape it. All of this is
//! sound only where the clues have exactly one solution.

mod loops;

use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet, Marks};
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::combinations::subsets;
use crate::coach::techniques::patterns::{Deadly, Escape, Form, Pattern};
use crate::coach::techniques::step::Step;

pub(crate) fn rectangles(marks: &Marks) -> Vec<Step> {
    let bodies = diagonals(marks).flat_map(|at| unique(at, marks));
    steps(Form::Loop, bodies, marks)
}

pub(crate) fn loops(marks: &Marks) -> Vec<Step> {
    steps(Form::Loop, loops::all(marks), marks)
}

pub(crate) fn avoidable_rectangles(marks: &Marks) -> Vec<Step> {
    let bodies = diagonals(marks).flat_map(|at| avoidable(at, marks));
    steps(Form::Avoidable, bodies, marks)
}

pub(crate) fn graves(marks: &Marks) -> Vec<Step> {
    steps(Form::Grave, grave(marks), marks)
}

fn steps(form: Form, bodies: impl IntoIterator<Item = CandidateSet>, marks: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for body in bodies {
        let extras = marks.candidates.within(body.cells()) - body;
        for escape in escapes(form, body, extras, marks) {
            let deadly = Deadly {
                form,
                body,
                extras,
                escape,
            };
            let technique = name(&deadly);
            steps.extend(Step::striking(
                technique,
                Pattern::Deadly(Box::new(deadly)),
                marks,
            ));
        }
    }
    steps
}

fn name(deadly: &Deadly) -> Technique {
    let is_in_line = |[a, b]: [Cell; 2]| a.row() == b.row() || a.column() == b.column();
    match (deadly.form, deadly.escape) {
        (Form::Avoidable, Escape::OneCell) => AvoidableRectangle1,
        (Form::Avoidable, _) => AvoidableRectangle2,
        (Form::Grave, Escape::OneCell) => Bug1,
        (Form::Grave, Escape::OneDigit(_)) => Bug2,
        (Form::Grave, Escape::Subset { .. }) => Bug3,
        (Form::Grave, _) => Bug4,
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

/// The two diagonals of each rectangle that lies in two boxes and has no clue.
fn diagonals(marks: &Marks) -> impl Iterator<Item = [CellSet; 2]> {
    let shape = marks.shape();
    let free = shape.cells().collect::<CellSet>() - marks.clues;
    let pairs = free
        .iter()
        .flat_map(move |a| free.iter().map(move |b| (a, b)));
    let corners = pairs.filter(|(a, b)| a.row() < b.row() && a.column() < b.column());
    corners.filter_map(move |(a, d)| {
        let (b, c) = (
            Cell::new(a.row(), d.column()),
            Cell::new(d.row(), a.column()),
        );
        let is_with_a = |cell| shape.box_of(cell) == shape.box_of(a);
        (free.contains(b) && free.contains(c) && is_with_a(b) != is_with_a(c))
            .then(|| [[a, d], [b, c]].map(CellSet::from_iter))
    })
}

/// The pair of a corner in all four. Each must still have one of the two, and no placed digit may
/// bar either.
fn unique([one, other]: [CellSet; 2], marks: &Marks) -> Vec<CandidateSet> {
    let cells = one | other;
    if !cells.is_within(marks.empty) {
        return Vec::new();
    }
    let around = marks.topology.peers_of_any(cells);
    let is_open = |pair: DigitSet| {
        (pair.iter()).all(|digit| !marks.placed[digit].meets(around))
            && (cells.iter()).all(|cell| !(marks.digits_at(cell) & pair).is_empty())
    };
    let mut bodies = Vec::new();
    for pair in cells.iter().map(|corner| marks.digits_at(corner)) {
        let body = CandidateSet::of(cells, pair);
        if pair.len() == 2 && !bodies.contains(&body) && is_open(pair) {
            bodies.push(body);
        }
    }
    bodies
}

/// One digit for each diagonal, where two or three corners hold theirs and the others still can.
fn avoidable([one, other]: [CellSet; 2], marks: &Marks) -> Vec<CandidateSet> {
    if !(1..=2).contains(&((one | other) & marks.empty).len()) {
        return Vec::new();
    }
    let fitting = |diagonal: CellSet| {
        let digits = marks.topology.digits.iter();
        let fits = move |&&digit: &&Digit| {
            diagonal.is_within(marks.placed[digit] | marks.candidates[digit])
        };
        (digits.filter(fits)).map(move |&digit| CandidateSet::of_digit(diagonal, digit))
    };
    let bodies = fitting(one).flat_map(|a| fitting(other).map(move |b| a | b));
    bodies.filter(|body| body.digits().len() == 2).collect()
}

/// The grave that is left without the candidates that make a third place in all their houses.
fn grave(marks: &Marks) -> Option<CandidateSet> {
    let topology = marks.topology;
    let crowded = marks.candidates.cells_with_at_least::<3>();
    let mut body = marks.candidates;
    for &digit in &topology.digits {
        for &(_, cells) in topology.houses() {
            let places = marks.candidates[digit] & cells;
            // With several crowded cells in this house, another house will tell which is extra.
            if let Some(cell) = (places & crowded).single().filter(|_| places.len() > 2) {
                body = body - CandidateSet::only(Candidate::new(cell, digit));
            }
        }
    }
    let has_two_places = |&digit: &Digit| {
        (topology.houses().iter())
            .all(|&(_, cells)| marks.placed[digit].meets(cells) || (body[digit] & cells).len() == 2)
    };
    (body.cells_with_at_least::<2>() - body.cells_with_at_least::<3>() == marks.empty
        && topology.digits.iter().all(has_two_places))
    .then_some(body)
}

fn escapes(form: Form, body: CandidateSet, extras: CandidateSet, marks: &Marks) -> Vec<Escape> {
    let roof = extras.cells();
    if !roof.has_several() {
        return vec![Escape::OneCell];
    }
    let mut escapes = Vec::from_iter(extras.digits().single().map(Escape::OneDigit));
    if form == Form::Avoidable {
        return escapes;
    }
    let is_confined = |digit, house| {
        (marks.candidates[digit] & marks.topology.cells(house)).is_within(body[digit])
    };
    for house in marks.topology.houses_holding(roof) {
        let is_locked = |&digit: &Digit| body[digit] & roof == roof && is_confined(digit, house);
        let locked = body.digits().iter().filter(is_locked);
        if roof.len() == 2 {
            escapes.extend(locked.map(|digit| Escape::Locked { house, digit }));
        }
        if extras.digits().len() > 1 {
            escapes.extend(subsets_with(extras, house, marks));
        }
    }
    if form == Form::Loop && body.cells().len() == 4 {
        escapes.extend(across_a_rectangle(body, roof, is_confined));
    }
    escapes
}

/// The naked subsets of `house` in which the cells of `extras` count as one.
fn subsets_with(extras: CandidateSet, house: House, marks: &Marks) -> Vec<Escape> {
    let others = (marks.topology.cells(house) & marks.empty) - extras.cells();
    let extra_digits = extras.digits();
    let subset = |(partners, digits): (CellSet, DigitSet)| {
        let digits = digits | extra_digits;
        (digits.len() == partners.len() + 1).then_some(Escape::Subset { partners, digits })
    };
    let sets = subsets(others, marks).into_iter();
    sets.filter_map(subset).collect()
}

/// The escapes that start from a corner without extras, and look along the lines opposite.
fn across_a_rectangle(
    body: CandidateSet,
    roof: CellSet,
    is_confined: impl Fn(Digit, House) -> bool,
) -> Vec<Escape> {
    let (cells, mut escapes) = (body.cells(), Vec::new());
    for (bare, corner) in (cells - roof).iter().filter_map(|bare| {
        let is_opposite = |cell: &Cell| cell.row() != bare.row() && cell.column() != bare.column();
        Some((bare, cells.iter().find(is_opposite)?))
    }) {
        let rows = [bare, corner].map(|cell| House::Row(cell.row()));
        let columns = [bare, corner].map(|cell| House::Column(cell.column()));
        for digit in body.digits().iter() {
            let keeps_to = |lines: &[House; 2]| lines.iter().all(|&line| is_confined(digit, line));
            if keeps_to(&[rows[1], columns[1]]) {
                escapes.push(Escape::Hidden { corner, digit });
            }
            if !roof.contains(corner) && bare < corner {
                let lines = [rows, columns].into_iter().find(keeps_to);
                escapes.extend(lines.map(|lines| Escape::Diagonal { lines, digit }));
            }
        }
    }
    escapes
}
