//! The first two levels of a hint, which name neither the cell nor the digit.

use super::gist;
use super::phrases::houses;
use crate::board::{House, Shape};
use crate::coach::candidates::{CandidateGrid, Constraint};
use crate::coach::hints::highlight::Highlight;
use crate::coach::hints::next_move::Move;
use crate::coach::techniques::patterns::{DeadlyPatternKind, Pattern, StrongLink};
use crate::coach::techniques::{Family, Justification, Step, Technique};
use crate::english::{all_of, capitalised, counted};

/// Where the first step of `next` is to be found.
pub(in crate::coach) fn place_to_look(next: &Move) -> Highlight {
    let (step, grid) = next.steps().next().expect("a move has a placement");
    let houses = houses_to_look_at(step, &grid);
    let text = format!("Look at {}.", located(&houses, grid.shape()));
    Highlight {
        houses,
        ..Highlight::saying(text)
    }
}

/// As [`place_to_look`], and what to look for.
pub(in crate::coach) fn technique(next: &Move) -> Highlight {
    let mut page = place_to_look(next);
    let techniques: Vec<_> = next.steps().map(|(step, _)| step.technique).collect();
    let (first, later) = (techniques[0], &techniques[1..]);
    page.text += &format!(" {}: {}.", capitalised(first), gist::of(first));
    if !later.is_empty() {
        let mut names = later.to_vec();
        names.dedup();
        let more = counted(later.len(), "more step");
        page.text += &format!(" Placing a digit takes {more}: {}.", all_of(names));
    }
    page
}

/// Names houses, and says where a box is, since few players know boxes by number.
pub(in crate::coach) fn located(list: &[House], shape: Shape) -> String {
    if !list.iter().any(|house| matches!(house, House::Box(_))) {
        return houses(list);
    }
    let (across, down) = (shape.box_height(), shape.box_width());
    let third = |index: usize, count: usize| index * 2 / (count - 1);
    all_of(list.iter().map(|&house| match house {
        House::Box(index) => {
            let height = ["top", "middle", "bottom"][third(index / across, down)];
            match (
                height,
                ["left", "middle", "right"][third(index % across, across)],
            ) {
                ("middle", "middle") => format!("{house} (centre)"),
                (_, side) => format!("{house} ({height} {side})"),
            }
        }
        line => line.to_string(),
    }))
}

pub(in crate::coach) fn houses_to_look_at(step: &Step, grid: &CandidateGrid) -> Vec<House> {
    let start = match &step.justification {
        Justification::Single(constraint) => vec![house_for(*constraint, grid)],
        Justification::Guess => vec![house_for(Constraint::Cell(step.subject().cell), grid)],
        Justification::Pattern(pattern) => start_of(pattern, step.technique, grid),
        Justification::Direct(..) => Vec::new(),
    };
    match start.is_empty() {
        true => step.explain(grid).houses,
        false => start,
    }
}

fn house_for(constraint: Constraint, grid: &CandidateGrid) -> House {
    match constraint {
        Constraint::House(house, _) => house,
        Constraint::Cell(cell) => House::Box(grid.shape().box_of(cell)),
    }
}

/// Where to start on `pattern`. Nothing, if that is in the houses which its explanation marks.
fn start_of(pattern: &Pattern, technique: Technique, grid: &CandidateGrid) -> Vec<House> {
    let box_of = |cell| house_for(Constraint::Cell(cell), grid);
    let house_of = |link: &StrongLink| {
        let cells = link.candidates().cells();
        let of_set = || grid.topology.houses_containing(cells).next();
        (link.house().or(cells.single().map(box_of))).or_else(of_set)
    };
    let mut houses: Vec<_> = match pattern {
        Pattern::Wing(wing) => vec![box_of(wing.pivot)],
        Pattern::Refutation(refutation) => vec![box_of(refutation.assumption.cell)],
        Pattern::RemotePair { cells, .. } => vec![box_of(cells[0])],
        Pattern::ForcingChain(forcing) => vec![house_for(forcing.constraint, grid)],
        Pattern::SueDeCoq(pattern) => pattern.arms.map(|arm| arm.house).into(),
        Pattern::Dual(duals) => start_of(&duals[0], technique, grid),
        Pattern::Colouring(colouring) => (colouring.clusters.iter())
            .filter_map(|cluster| cluster.links[0].house())
            .collect(),
        Pattern::Deadly(deadly) => match deadly.kind {
            DeadlyPatternKind::Bug => deadly.extras.cells().iter().map(box_of).collect(),
            _ => deadly.body.cells().iter().map(box_of).collect(),
        },
        Pattern::Chain(chain) => {
            let links = match technique.family() {
                Family::Chains => &chain.links[..1],
                Family::Wings => &chain.links[1..2],
                _ => &chain.links,
            };
            links.iter().filter_map(house_of).collect()
        }
        Pattern::Fish { .. } | Pattern::NakedSubset { .. } | Pattern::HiddenSubset { .. } => {
            Vec::new()
        }
    };
    houses.sort();
    houses.dedup();
    houses
}
