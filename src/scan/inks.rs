//! Divides a board's digits by how they look, into what may be its clues and the player's entries.

use std::collections::VecDeque;

use super::sheet::Sheet;
use crate::board::{Board, Cell, Digit};
use crate::vision::{Colour, Look, median, median_colour};

/// Where strokes meet they measure wider, so each digit has its own norm, whatever the font.
const STROKE_BY_DIGIT: [f32; 9] = [1.04, 1.0, 0.94, 1.12, 0.95, 1.0, 0.98, 1.02, 1.0];
/// Ink of less contrast than this, in levels, has more noise than hue.
const PALE: f32 = 80.0;
/// Two groups are distinct if their means lie this many of their own deviations apart.
const DISTINCT: f32 = 3.2;
/// Cuts that are tried in each trait. A third group is the highlighted or the wrong digits.
const CUTS: usize = 3;
/// The rank of "all digits are clues", which a division must beat.
const ALL_CLUES: f32 = 1.55;
/// What a clue in the cell opposite each clue adds to a rank. Setters like that; players ignore it.
const SYMMETRY: f32 = 1.5;

/// One way in which clues may differ from entries.
struct Trait {
    measure: fn(&Mark) -> f32,
    /// A smaller difference than this is an accident of drawing.
    least_difference: f32,
    /// Whether clues can only be on the high side.
    clues_are_high: bool,
}

const TRAITS: [Trait; 9] = [
    Trait::either_way(|mark| brightness(mark.look.ink), 25.0),
    Trait::either_way(|mark| mark.strength().ln(), 0.22),
    Trait::either_way(|mark| mark.hue().x, 0.1),
    Trait::either_way(|mark| mark.hue().y, 0.1),
    Trait::either_way(|mark| mark.hue().z, 0.1),
    Trait::either_way(Mark::colourfulness, 0.15),
    Trait::either_way(Mark::boldness, 0.15),
    Trait::either_way(|mark| mark.look.height.ln(), 0.12),
    Trait {
        measure: |mark| (mark.plate + 2.0).ln(),
        least_difference: 0.9,
        clues_are_high: true,
    },
];

impl Trait {
    const fn either_way(measure: fn(&Mark) -> f32, least_difference: f32) -> Self {
        Self {
            measure,
            least_difference,
            clues_are_high: false,
        }
    }
}

struct Mark {
    cell: Cell,
    digit: Digit,
    look: Look,
    /// How far its ground is from that of any empty cell, in levels. Highlights shade empty cells
    /// too, but only a clue stands on a plate.
    plate: f32,
}

impl Mark {
    fn contrast(&self) -> f32 {
        (self.look.ink - self.look.ground).amax().max(1.0)
    }

    /// The share of the way that the ink goes from its ground to black or white. A wash of colour
    /// over the whole cell changes this less than it changes the ink.
    fn strength(&self) -> f32 {
        let (ink, ground) = (brightness(self.look.ink), brightness(self.look.ground));
        let room = if self.is_light() {
            255.0 - ground
        } else {
            ground
        };
        ((ink - ground).abs() / room.max(1.0)).max(0.01)
    }

    /// The ink's own tint, without what shows through of the ground's. It is per level of contrast,
    /// so that thin strokes have the same as thick ones.
    fn hue(&self) -> Colour {
        (tint(self.look.ink) - tint(self.look.ground) * (1.0 - self.strength()))
            / self.contrast().max(PALE)
    }

    /// How far the ink is from grey, whether or not its ground shows through it.
    fn colourfulness(&self) -> f32 {
        self.hue()
            .norm()
            .min(tint(self.look.ink).norm() / self.contrast().max(PALE))
            .sqrt()
    }

    fn boldness(&self) -> f32 {
        (self.look.stroke.max(0.1) / STROKE_BY_DIGIT[self.digit.index()]).ln()
    }

    fn is_light(&self) -> bool {
        brightness(self.look.ink) > brightness(self.look.ground)
    }
}

fn tint(colour: Colour) -> Colour {
    colour.add_scalar(-colour.mean())
}

fn brightness(colour: Colour) -> f32 {
    colour.dot(&Colour::new(0.3, 0.59, 0.11))
}

/// A guess at which digits are the clues.
#[derive(Debug)]
pub(super) struct Division {
    pub entries: Vec<Cell>,
    /// How likely it is, before the rules are asked. A lead of 1 is a clear one.
    pub rank: f32,
    /// Positive if the clues' side looks as clues usually do, negative if the other side does.
    pub likeness: f32,
}

/// Every clear division of the digits on `board`, the likeliest first. One has no entries.
pub(super) fn divisions(sheet: &Sheet, board: &Board) -> Vec<Division> {
    let marks = marks(sheet, board);
    let mut clear: Vec<(Vec<bool>, f32)> = Vec::new();
    for feature in &TRAITS {
        let values: Vec<_> = marks.iter().map(feature.measure).collect();
        for (range, clarity) in ranges(&values, feature.least_difference) {
            for &inside in &[true, false][..if feature.clues_are_high { 1 } else { 2 }] {
                let is_clue: Vec<_> = values
                    .iter()
                    .map(|value| range.contains(value) == inside)
                    .collect();
                let tidied = symmetrical(board, &marks, &is_clue);
                for (is_clue, clarity) in [(is_clue, clarity)]
                    .into_iter()
                    .chain(tidied.map(|tidied| (tidied, 0.8 * clarity)))
                {
                    match clear.iter_mut().find(|(known, _)| *known == is_clue) {
                        Some((_, known)) => *known = known.max(clarity),
                        None => clear.push((is_clue, clarity)),
                    }
                }
            }
        }
    }
    let with_selection_entered = clear.iter().filter_map(|(is_clue, clarity)| {
        Some((selection_as_entry(&marks, is_clue)?, 0.9 * clarity))
    });
    clear.extend(with_selection_entered.collect::<Vec<_>>());
    let mut divisions: Vec<_> = clear
        .iter()
        .filter_map(|(is_clue, clarity)| divide(board, &marks, is_clue, *clarity))
        .collect();
    divisions.push(Division {
        entries: Vec::new(),
        rank: ALL_CLUES + layout(board, &marks.iter().collect::<Vec<_>>()),
        likeness: 0.0,
    });
    divisions.sort_by(|a, b| b.rank.total_cmp(&a.rank));
    divisions
}

fn marks(sheet: &Sheet, board: &Board) -> Vec<Mark> {
    let mark = |(cell, digit)| {
        let apart = board
            .empty_cells()
            .map(|blank| (sheet.image(blank).ground - sheet.image(cell).ground).amax());
        let plate = apart
            .reduce(f32::min)
            .unwrap_or_else(|| 255.0 - sheet.image(cell).ground.mean());
        Some(Mark {
            cell,
            digit,
            look: sheet.look(cell)?,
            plate,
        })
    };
    board.filled().filter_map(mark).collect()
}

fn divide(board: &Board, marks: &[Mark], is_clue: &[bool], clarity: f32) -> Option<Division> {
    let side = |clues: bool| -> Vec<_> {
        marks
            .iter()
            .zip(is_clue)
            .filter(|&(_, &is_clue)| is_clue == clues)
            .map(|(mark, _)| mark)
            .collect()
    };
    let (clues, entries) = (side(true), side(false));
    if is_highlight(&clues, &entries) {
        return None;
    }
    let lead = |measure: fn(&Mark) -> f32, clear_lead: f32| {
        let [clues, entries] =
            [&clues, &entries].map(|side| median(side.iter().map(|mark| measure(mark))));
        ((clues - entries) / clear_lead).clamp(-1.0, 1.0)
    };
    // Clues tend to be plain in colour, strong and bold.
    let likeness = 0.8 * lead(|mark| -mark.colourfulness(), 0.45)
        + 0.2 * lead(Mark::contrast, 50.0)
        + 0.3 * lead(Mark::boldness, 0.3);
    // One or two digits may stand out by chance; many do not.
    let support = 0.55 * (entries.len().min(clues.len()).min(12) as f32).ln();
    Some(Division {
        entries: entries.iter().map(|mark| mark.cell).collect(),
        rank: 1.8 * clarity
            + support
            + likeness * (0.5 + entries.len() as f32 / 10.0).min(1.0)
            + layout(board, &clues),
        likeness: likeness + layout(board, &clues) - layout(board, &entries),
    })
}

/// Clues tend to be laid out symmetrically, and to fill well under half of the board.
fn layout(board: &Board, clues: &[&Mark]) -> f32 {
    let is_symmetrical = clues.len() > 4
        && clues.iter().all(|mark| {
            clues
                .iter()
                .any(|other| other.cell == opposite(board, mark.cell))
        });
    let excess = (clues.len() as f32 / board.shape().cell_count() as f32 - 0.4).max(0.0);
    SYMMETRY * f32::from(is_symmetrical && !board.is_full()) - 6.0 * excess
}

fn opposite(board: &Board, cell: Cell) -> Cell {
    let last = board.shape().size() - 1;
    Cell::new(last - cell.row(), last - cell.column())
}

/// The symmetrical clues that `is_clue` nearly describes. A highlight can disguise a digit or two.
fn symmetrical(board: &Board, marks: &[Mark], is_clue: &[bool]) -> Option<Vec<bool>> {
    let twin_is_clue = |mark: &Mark| {
        marks
            .iter()
            .position(|other| other.cell == opposite(board, mark.cell))
            .map(|twin| is_clue[twin])
    };
    let tidied: Vec<_> = marks
        .iter()
        .zip(is_clue)
        .map(|(mark, &own)| twin_is_clue(mark).is_some_and(|twin| own || twin))
        .collect();
    let changes = tidied.iter().zip(is_clue).filter(|(a, b)| a != b).count();
    (changes > 0 && changes * 8 <= tidied.iter().filter(|&&is_clue| is_clue).count())
        .then_some(tidied)
}

/// The same division, with the selected digit among the entries. It has a look of its own, and in
/// the middle of a game it is most often the player's last move.
fn selection_as_entry(marks: &[Mark], is_clue: &[bool]) -> Option<Vec<bool>> {
    /// No other cell has a ground within this many levels of the selected one's.
    const OWN_GROUND: f32 = 25.0;
    let loneliness = |mark: &Mark| {
        let others = marks.iter().filter(|other| other.cell != mark.cell);
        others
            .map(|other| (other.look.ground - mark.look.ground).amax())
            .fold(f32::MAX, f32::min)
    };
    let selected = (0..marks.len())
        .max_by(|&a, &b| loneliness(&marks[a]).total_cmp(&loneliness(&marks[b])))?;
    let side = |clues: bool| {
        marks
            .iter()
            .zip(is_clue)
            .filter(move |&(_, &is_clue)| is_clue == clues)
            .map(|(mark, _)| mark.look.ink)
    };
    let (clue_ink, entry_ink) = (median_colour(side(true)), median_colour(side(false)));
    let own = marks[selected].look.ink;
    // If the ink tells the sides apart and this one is the clues', that settles it.
    let has_clue_ink = (own - clue_ink).amax() < 0.3 * (entry_ink - clue_ink).amax();
    (is_clue[selected]
        && side(false).count() > 1
        && loneliness(&marks[selected]) > OWN_GROUND
        && !has_clue_ink)
        .then(|| {
            let mut is_clue = is_clue.to_vec();
            is_clue[selected] = false;
            is_clue
        })
}

/// The ranges that hold a distinct group of `values`, each with its clarity from 0 to 1.
fn ranges(values: &[f32], least_difference: f32) -> Vec<(std::ops::Range<f32>, f32)> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    let (mut cuts, mut pending) = (Vec::new(), VecDeque::from([&sorted[..]]));
    while let Some(group) = pending.pop_front().filter(|_| cuts.len() < CUTS) {
        let Some((at, separation)) = best_cut(group, least_difference) else {
            continue;
        };
        if separation >= DISTINCT {
            cuts.push((
                (group[at - 1] + group[at]) / 2.0,
                1.0 - DISTINCT / separation,
            ));
        }
        pending.extend([&group[..at], &group[at..]]);
    }
    let mut ranges: Vec<_> = cuts
        .iter()
        .map(|&(cut, clarity)| (cut..f32::MAX, clarity))
        .collect();
    for &(low, low_clarity) in &cuts {
        let higher = cuts.iter().filter(|&&(high, _)| high > low);
        ranges.extend(higher.map(|&(high, clarity)| (low..high, 0.9 * clarity.min(low_clarity))));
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
    let deviation = (scatter / sorted.len() as f32).sqrt() + least_difference / 8.0;
    // Values that merely spread, as under uneven light, leave no gap.
    let separation = if gap > 0.5 * deviation {
        difference / deviation
    } else {
        0.0
    };
    (difference >= least_difference).then_some((at, separation))
}

/// Whether the supposed entries stand out only by their digit's shape, or as the game's selection.
fn is_highlight(clues: &[&Mark], entries: &[&Mark]) -> bool {
    let Some(first) = entries.first() else {
        return true;
    };
    let is_among = |marks: &[&Mark], digit| marks.iter().any(|mark| mark.digit == digit);
    let by_shape = entries.len() > 1 && !entries.iter().any(|mark| is_among(clues, mark.digit));
    let light_clues = clues.iter().filter(|mark| mark.is_light()).count() * 2 > clues.len();
    let inverted = entries
        .iter()
        .all(|mark| mark.digit == first.digit && mark.is_light() != light_clues)
        && clues.iter().all(|mark| mark.is_light() == light_clues);
    let few_digits = entries.iter().all(|mark| mark.digit == first.digit) || entries.len() > 3;
    clues.is_empty() || by_shape && few_digits || inverted
}
