//! Divides a board's digits by how they look, into what may be its clues and the player's entries.

use super::sheet::Sheet;
use crate::board::{Board, Cell, Digit};
use crate::vision::{Colour, Look, median, median_colour};

/// How much of its place each digit covers, against the average digit, across common fonts.
const COVERAGE: [f32; 9] = [0.62, 0.98, 0.98, 1.0, 1.05, 1.16, 0.76, 1.26, 1.16];
/// Two groups are distinct if their means lie this many of their own deviations apart.
const DISTINCT: f32 = 3.6;
/// Cuts that are tried in each trait. A third group is the highlighted or the wrong digits.
const CUTS: usize = 3;

/// One way in which clues may differ from entries.
struct Trait {
    measure: fn(&Look, Digit) -> f32,
    /// A smaller difference than this is an accident of drawing.
    least_difference: f32,
    /// How much a clear division by this trait counts. Grounds are often shaded for other reasons.
    trust: f32,
}

const TRAITS: [Trait; 7] = [
    Trait {
        measure: |look, _| brightness(look.ink),
        least_difference: 22.0,
        trust: 1.0,
    },
    Trait {
        measure: |look, _| hue(look).x,
        least_difference: 0.1,
        trust: 1.0,
    },
    Trait {
        measure: |look, _| hue(look).y,
        least_difference: 0.1,
        trust: 1.0,
    },
    Trait {
        measure: |look, _| hue(look).z,
        least_difference: 0.1,
        trust: 1.0,
    },
    Trait {
        measure: |look, digit| weight(look, digit).ln(),
        least_difference: 0.2,
        trust: 0.8,
    },
    Trait {
        measure: |look, _| look.height.ln(),
        least_difference: 0.1,
        trust: 0.8,
    },
    Trait {
        measure: |look, _| brightness(look.ground),
        least_difference: 5.0,
        trust: 0.6,
    },
];

fn brightness(colour: Colour) -> f32 {
    colour.dot(&Colour::new(0.3, 0.59, 0.11))
}

/// The ink's tint, per level of contrast, so that thin strokes have the same as thick ones.
fn hue(look: &Look) -> Colour {
    let contrast = (look.ink - look.ground).amax().max(40.0);
    look.ink.add_scalar(-look.ink.mean()) / contrast
}

fn weight(look: &Look, digit: Digit) -> f32 {
    look.coverage / COVERAGE[digit.index()]
}

/// A guess at which digits are the clues.
#[derive(Debug)]
pub(super) struct Division {
    pub clues: Vec<Cell>,
    /// From 0 to 1: how cleanly the two sides differ.
    pub clarity: f32,
    /// Positive if the clues' side looks as clues usually do, negative if the other side does.
    pub likeness: f32,
}

struct Mark {
    cell: Cell,
    digit: Digit,
    look: Look,
}

/// Every clear division of the digits on `board`, each both ways round.
pub(super) fn divisions(sheet: &Sheet, board: &Board) -> Vec<Division> {
    let marks: Vec<_> = board
        .filled()
        .filter_map(|(cell, digit)| {
            Some(Mark {
                cell,
                digit,
                look: sheet.look(cell)?,
            })
        })
        .collect();
    let blank_grounds: Vec<_> = board
        .empty_cells()
        .map(|cell| sheet.image(cell).ground)
        .collect();
    let mut divisions: Vec<Division> = Vec::new();
    for feature in &TRAITS {
        let values: Vec<_> = marks
            .iter()
            .map(|mark| (feature.measure)(&mark.look, mark.digit))
            .collect();
        for (low, high, clarity) in ranges(&values, feature.least_difference) {
            for inside in [true, false] {
                let is_clue = |(_, value): &(&Mark, &f32)| (low..high).contains(*value) == inside;
                let (clues, entries): (Vec<_>, Vec<_>) =
                    marks.iter().zip(&values).partition(is_clue);
                let [clues, entries] = [clues, entries]
                    .map(|side| side.into_iter().map(|(mark, _)| mark).collect::<Vec<_>>());
                if is_highlight(board, &clues, &entries, &blank_grounds, feature.trust < 0.7) {
                    continue;
                }
                let division = Division {
                    clues: clues.iter().map(|mark| mark.cell).collect(),
                    clarity: clarity * feature.trust,
                    likeness: likeness(board, &clues, &entries),
                };
                match divisions
                    .iter_mut()
                    .find(|known| known.clues == division.clues)
                {
                    Some(known) => {
                        known.clarity = 1.0 - (1.0 - known.clarity) * (1.0 - division.clarity / 2.0)
                    }
                    None => divisions.push(division),
                }
            }
        }
    }
    divisions
}

/// The ranges that hold a distinct group of `values`, each with its clarity.
fn ranges(values: &[f32], least_difference: f32) -> Vec<(f32, f32, f32)> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    let (mut cuts, mut pending) = (Vec::new(), std::collections::VecDeque::from([&sorted[..]]));
    while let Some(group) = pending.pop_front().filter(|_| cuts.len() < CUTS) {
        let Some((at, separation)) = best_cut(group, least_difference) else {
            continue;
        };
        if separation >= DISTINCT {
            cuts.push((
                (group[at - 1] + group[at]) / 2.0,
                1.0 - 0.7 * DISTINCT / separation,
            ));
        }
        pending.extend([&group[..at], &group[at..]]);
    }
    let mut ranges: Vec<_> = cuts
        .iter()
        .map(|&(cut, clarity)| (cut, f32::MAX, clarity))
        .collect();
    for &(low, low_clarity) in &cuts {
        let higher = cuts.iter().filter(|&&(high, _)| high > low);
        ranges.extend(higher.map(|&(high, clarity)| (low, high, 0.8 * clarity.min(low_clarity))));
    }
    ranges
}

/// Where sorted values fall best into two groups, and how many deviations apart those are.
fn best_cut(sorted: &[f32], least_difference: f32) -> Option<(usize, f32)> {
    let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    let scatter = |values: &[f32]| {
        let mean = mean(values);
        values
            .iter()
            .map(|value| (value - mean).powi(2))
            .sum::<f32>()
    };
    let cuts = (1..sorted.len()).map(|at| (at, scatter(&sorted[..at]) + scatter(&sorted[at..])));
    let (at, scatter) = cuts.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let (difference, gap) = (
        mean(&sorted[at..]) - mean(&sorted[..at]),
        sorted[at] - sorted[at - 1],
    );
    let deviation = (scatter / sorted.len() as f32).sqrt() + least_difference / 10.0;
    // Values that merely spread, as under uneven light, leave no gap.
    let separation = if gap > deviation {
        difference / deviation
    } else {
        0.0
    };
    (difference >= least_difference).then_some((at, separation))
}

/// Whether the supposed entries differ only because the game highlights them.
fn is_highlight(
    board: &Board,
    clues: &[&Mark],
    entries: &[&Mark],
    blank_grounds: &[Colour],
    by_ground: bool,
) -> bool {
    let Some(first) = entries.first() else {
        return true;
    };
    let ground = |marks: &[&Mark]| median_colour(marks.iter().map(|mark| mark.look.ground));
    let apart = |a: Colour, b: Colour| (a - b).amax();
    if by_ground {
        // Clues stand on plates of their own, and entries on the ground of the empty cells.
        let like_clues = blank_grounds
            .iter()
            .filter(|&&blank| apart(blank, ground(clues)) < apart(blank, ground(entries)));
        return like_clues.count() * 3 > blank_grounds.len();
    }
    let one_digit = entries.iter().all(|mark| mark.digit == first.digit);
    let all_of_it = board
        .filled()
        .filter(|&(_, digit)| digit == first.digit)
        .count()
        == entries.len();
    let is_light = |mark: &Mark| brightness(mark.look.ink) > brightness(mark.look.ground);
    let light_clues = clues.iter().filter(|mark| is_light(mark)).count() * 2 > clues.len();
    let inverted = entries.iter().all(|mark| is_light(mark) != light_clues);
    one_digit && (all_of_it && entries.len() > 1 || inverted)
}

/// Clues tend to be plain in colour, strong, bold, laid out symmetrically, and no more than needed.
fn likeness(board: &Board, clues: &[&Mark], entries: &[&Mark]) -> f32 {
    let lead = |measure: fn(&Mark) -> f32, clear_lead: f32| {
        let [clues, entries] =
            [clues, entries].map(|side| median(side.iter().map(|mark| measure(mark))));
        ((clues - entries) / clear_lead).clamp(-1.0, 1.0)
    };
    let last = board.shape().size() - 1;
    let is_symmetric = |side: &[&Mark]| {
        let has_twin = |mark: &&Mark| {
            side.iter().any(|other| {
                other.cell == Cell::new(last - mark.cell.row(), last - mark.cell.column())
            })
        };
        f32::from(side.len() > 4 && side.iter().all(has_twin))
    };
    let excess =
        |side: &[&Mark]| (side.len() as f32 / board.shape().cell_count() as f32 - 0.5).max(0.0);
    -lead(|mark| hue(&mark.look).norm(), 0.3)
        + 0.3 * lead(|mark| (mark.look.ink - mark.look.ground).amax(), 50.0)
        + 0.5 * lead(|mark| weight(&mark.look, mark.digit).ln(), 0.3)
        + 1.5 * (is_symmetric(clues) - is_symmetric(entries))
        - 8.0 * (excess(clues) - excess(entries))
}
