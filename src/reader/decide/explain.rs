//! Lists the puzzles that could have made a board's evidence, each with its odds.
//!
//! The rules are a checksum with holes: a misread digit, or a wrong entry beside a hidden clue, can
//! leave one wrong solution. So every likely reading is solved. The search takes the cells from the
//! surest clue on, and chooses for each a digit, a blank, an unknown or a player's mistake, until the
//! digits so far have one solution. That solution is then weighed by the remaining cells.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::evidence::{CellEvidence, Evidence};
use crate::board::{Board, Cell, Digit, Shape};
use crate::solve::{Solutions, solve};

/// The odds that an entry is one particular wrong digit, for a player's first mistake and each
/// later one. A player who has gone wrong soon goes wrong again.
const MISTAKE_ODDS: [f32; 5] = [0.01, 0.04, 0.1, 0.3, 0.5];
/// People who ask for help have gone wrong more often than the drawn players whose looks were learnt.
const STUCK: f32 = 2.0;
/// However a digit looks, it is an entry with at least the first probability, and a clue with at
/// least the second. A selected clue often looks like an entry; the reverse is rarer.
const LEAST_ROLE: (f32, f32) = (0.0002, 0.002);
/// A selected entry passes for a clue far more often than the reverse, so a spare digit is the
/// player's from this much below even odds on. A red clue does pass for an entry, so a clash ends that.
const LEAN_TO_ENTRY: f32 = 0.2;
/// Explanations with less than this share of the best one's odds are not sought.
const NEGLIGIBLE: f32 = 1e-4;
/// Nor are those whose credit is less than this.
const INCREDIBLE: f32 = 1e-7;
/// The steps that a search may take, where solving a board counts as [`SOLVING`] of them.
const BUDGET: usize = 20_000;
const SOLVING: usize = 20;

#[derive(Clone, Copy, Debug)]
pub(super) struct Explanation {
    pub clues: Board,
    /// There is none if unknown cells are needed to settle it.
    pub solution: Option<Board>,
    /// Against a clear picture of a proper puzzle without mistakes.
    pub odds: f32,
    /// The odds, leaving aside the player's mistakes: how well it suits what the pixels say.
    pub credit: f32,
    pub mistakes: usize,
}

/// The likeliest comes first. If the budget runs out, one without a solution stands for the rest.
pub(super) fn explanations(evidence: &Evidence) -> Vec<Explanation> {
    let likeliest = evidence
        .splits
        .iter()
        .map(|split| split.probability)
        .fold(0.0, f32::max);
    let stories: Vec<_> = (evidence.shapes().into_iter())
        .flat_map(|(shape, odds)| {
            evidence
                .splits
                .iter()
                .map(move |split| (shape, odds * split.probability / likeliest, &split.entries))
        })
        .filter(|&(_, odds, _)| odds > INCREDIBLE)
        .map(|(shape, odds, entries)| Story::new(&evidence.cells, shape, odds, entries))
        .collect();
    let mut pending: BinaryHeap<_> = stories.iter().map(Story::start).collect();
    let (mut found, mut best, mut spent) = (Vec::<Explanation>::new(), 0.0_f32, 0);
    while let Some(mut path) = pending
        .pop()
        .filter(|path| path.promise() > NEGLIGIBLE * best)
    {
        spent += 1 + SOLVING * usize::from(path.is_worth_solving());
        if spent > BUDGET {
            // Most of what is left would be other ways to the solutions so far, if those are many.
            found.push(Explanation {
                odds: path.promise() / (1 + found.len()) as f32,
                ..path.unsettled()
            });
            break;
        }
        match path.is_worth_solving().then(|| solve(&path.digits)) {
            Some(Solutions::None) => {}
            Some(Solutions::Unique(solution)) => {
                found.push(path.settled(solution, &mut spent));
                best = best.max(found[found.len() - 1].odds);
            }
            _ if path.depth == evidence.cells.len() => {
                found.extend(path.has_unknown.then(|| path.unsettled()));
                best = best.max(path.promise());
            }
            _ => {
                path.has_new_digit = false;
                pending.extend(path.choices().filter(|next| {
                    next.promise() > (NEGLIGIBLE * best).max(INCREDIBLE * next.blame)
                }));
            }
        }
    }
    found.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    found
}

/// One box shape and one split into clues and entries.
struct Story<'a> {
    shape: Shape,
    odds: f32,
    /// What the cells that are likeliest to hold no digit cost, if they are taken to hold none.
    cost_of_gaps: f32,
    /// From this probability on, a digit that the puzzle can spare is the player's.
    looks_entered: f32,
    has_hidden: bool,
    /// From the surest clue on.
    witnesses: Vec<Witness<'a>>,
}

struct Witness<'a> {
    cell: Cell,
    seen: &'a CellEvidence,
    /// The probability that a digit here is the player's.
    entry: f32,
    /// The odds of its likeliest choice, by which all of them are divided.
    top: f32,
    /// The probability that this or a later cell holds a clue.
    clue_from_here: f32,
}

impl<'a> Story<'a> {
    fn new(cells: &'a [CellEvidence], shape: Shape, odds: f32, entries: &[f32]) -> Self {
        let witness = |(cell, (seen, entry)): (Cell, (&'a CellEvidence, &f32))| Witness {
            cell,
            seen,
            // Looks say nothing of a digit that was not seen.
            entry: if seen.is_digit() {
                entry.clamp(LEAST_ROLE.0, 1.0 - LEAST_ROLE.1)
            } else {
                0.5
            },
            top: (seen.digits.into_iter().fold(0.0, f32::max) * shape.size() as f32)
                .max(seen.blank)
                .max(seen.unknown()),
            clue_from_here: 0.0,
        };
        let mut witnesses: Vec<_> = shape
            .cells()
            .zip(cells.iter().zip(entries))
            .map(witness)
            .collect();
        let firmness = |witness: &Witness| {
            (1.0 - witness.entry) * witness.seen.digits.into_iter().fold(0.0, f32::max)
        };
        witnesses.sort_by(|a, b| firmness(b).total_cmp(&firmness(a)));
        let mut clues = 0.0;
        for witness in witnesses.iter_mut().rev() {
            clues += (1.0 - witness.entry) * (1.0 - witness.seen.blank).max(0.0);
            witness.clue_from_here = clues.min(1.0);
        }
        let gaps = witnesses.iter().filter(|witness| !witness.seen.is_digit());
        let digits = Board::from_fn(shape, |cell| cells[shape.index_of(cell)].best().digit());
        Self {
            shape,
            odds,
            looks_entered: 0.5 - LEAN_TO_ENTRY * f32::from(digits.clashes().is_empty()),
            has_hidden: cells.iter().any(CellEvidence::is_hidden),
            cost_of_gaps: gaps
                .map(|gap| gap.seen.of(gap.seen.best()) / gap.top)
                .product(),
            witnesses,
        }
    }

    fn start(&self) -> Path<'_> {
        Path {
            story: self,
            depth: 0,
            digits: Board::empty(self.shape),
            digit_count: 0,
            has_new_digit: false,
            has_unknown: false,
            mistakes: 0,
            blame: 1.0,
            credit: self.odds,
        }
    }
}

/// The choices made for a story's first cells.
#[derive(Clone, Copy)]
struct Path<'a> {
    story: &'a Story<'a>,
    depth: usize,
    /// Those that agree with the solution, be they clues or entries.
    digits: Board,
    digit_count: usize,
    has_new_digit: bool,
    has_unknown: bool,
    mistakes: usize,
    /// The odds of those mistakes.
    blame: f32,
    credit: f32,
}

impl Path<'_> {
    /// The most that an explanation along this path can have for odds. The digits do not yet make a
    /// puzzle without the newest, so one of the cells from there on must be a clue.
    fn promise(&self) -> f32 {
        self.credit
            * self.blame
            * self.needs_clue_from(self.depth - usize::from(self.has_new_digit))
    }

    fn needs_clue_from(&self, depth: usize) -> f32 {
        let later = self
            .story
            .witnesses
            .get(depth)
            .map_or(0.0, |witness| witness.clue_from_here);
        if self.has_unknown { 1.0 } else { later }
    }

    /// No 6×6 has fewer than 8 clues, and no 9×9 fewer than 17.
    fn is_worth_solving(&self) -> bool {
        self.has_new_digit && 5 * self.digit_count >= self.story.shape.cell_count()
    }

    /// A digit in the colour of an error is no surprise, even as the first mistake.
    fn odds_of_mistake(&self, seen: &CellEvidence) -> f32 {
        let wrong_digits = (self.story.shape.size() - 1) as f32;
        let by_looks = STUCK * seen.looks_wrong / (1.0 - seen.looks_wrong) / wrong_digits;
        let [.., most] = MISTAKE_ODDS;
        by_looks.clamp(*MISTAKE_ODDS.get(self.mistakes).unwrap_or(&most), most)
    }

    /// A digit that agrees with the solution is no accident, which makes it `size` times as likely.
    fn odds_of(&self, witness: &Witness, probability: f32) -> f32 {
        probability * self.story.shape.size() as f32 / witness.top
    }

    fn then(&self, odds: f32) -> Self {
        Self {
            depth: self.depth + 1,
            credit: self.credit * odds,
            ..*self
        }
    }

    fn then_digit(&self, cell: Cell, digit: Digit, odds: f32) -> Self {
        let mut next = self.then(odds);
        next.digits.set(cell, Some(digit));
        next.digit_count += 1;
        next.has_new_digit = true;
        next
    }

    fn then_mistake(&self, seen: &CellEvidence, odds: f32) -> Self {
        Self {
            mistakes: self.mistakes + 1,
            blame: self.blame * self.odds_of_mistake(seen),
            ..self.then(odds)
        }
    }

    fn choices(&self) -> impl Iterator<Item = Self> {
        let witness = &self.story.witnesses[self.depth];
        let Witness {
            cell,
            seen,
            entry,
            top,
            ..
        } = *witness;
        let with_digit = move |digit: Digit| {
            let odds = self.odds_of(witness, seen.digits[digit.index()]);
            (self.credit * odds > INCREDIBLE).then(|| self.then_digit(cell, digit, odds))
        };
        self.digits
            .allowed(cell)
            .iter()
            .filter_map(with_digit)
            .chain([
                self.then(seen.blank / top),
                Self {
                    has_unknown: true,
                    ..self.then(seen.unknown() / top)
                },
                self.then_mistake(
                    seen,
                    entry * self.odds_of(witness, seen.any_digit()).min(1.0),
                ),
            ])
    }

    fn unsettled(&self) -> Explanation {
        Explanation {
            clues: self.digits,
            solution: None,
            odds: self.credit * self.blame,
            credit: self.credit / self.story.cost_of_gaps,
            mistakes: self.mistakes,
        }
    }

    fn settled(mut self, solution: Board, spent: &mut usize) -> Explanation {
        let (chosen, rest) = self.story.witnesses.split_at(self.depth);
        let mut clues = self.digits;
        // A digit that looks like an entry is a clue only if the puzzle needs it, and that is unlikely.
        for (depth, witness) in chosen.iter().enumerate().rev().filter(|(_, witness)| {
            witness.entry >= self.story.looks_entered && self.digits[witness.cell].is_some()
        }) {
            *spent += SOLVING;
            clues.set(witness.cell, None);
            if solve(&clues).unique().is_none() {
                // A wrong entry would stand in for a hidden clue just as well.
                if self.story.has_hidden && witness.entry > 0.5 {
                    return self.unsettled();
                }
                clues.set(witness.cell, solution[witness.cell]);
                self.credit *= self.needs_clue_from(depth);
            }
        }
        for witness in rest {
            let Witness {
                cell,
                seen,
                entry,
                top,
                ..
            } = *witness;
            let right = solution[cell].map_or(0.0, |digit| seen.digits[digit.index()]);
            let innocent = self.odds_of(witness, right) + (seen.blank + seen.unknown()) / top;
            let guilty = entry * self.odds_of(witness, seen.any_digit() - right).min(1.0);
            self = if innocent <= guilty * self.odds_of_mistake(seen) {
                self.then_mistake(seen, guilty)
            } else if seen.is_by_hand && entry >= 0.5 {
                // Bad handwriting is the player's doing, and says nothing against the clues.
                Self {
                    blame: self.blame * innocent.min(1.0),
                    ..self.then(1.0)
                }
            } else {
                self.then(innocent.min(1.0))
            };
            if entry < self.story.looks_entered && seen.best().digit() == solution[cell] {
                clues.set(cell, solution[cell]);
            }
        }
        Explanation {
            clues,
            solution: Some(solution),
            ..self.unsettled()
        }
    }
}

impl Ord for Path<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.promise()
            .total_cmp(&other.promise())
            .then(self.depth.cmp(&other.depth))
    }
}

impl PartialOrd for Path<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Path<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Path<'_> {}
