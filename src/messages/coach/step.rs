//! The explanation of one step: its layout, the placements, and the sentences that patterns share.

use super::lists::{
    candidate_list, digit_in_one_of, house_kind, house_list, list_of_lists, paragraph, with_detail,
};
use crate::board::House;
use crate::coach::proof::{
    Blocker, Blockers, Elimination, LogicalArgument, PlacementReason, Proof,
};
use crate::coach::{Candidate, CandidateGrid, CandidateSet, CellSet, Highlight};
use crate::coach::{Node, Step, Technique};
use crate::messages::{and_list, or_list, tr};

/// Sets the lines of a chain apart from the text around them.
const LINE_INDENT: &str = "  ";

impl Step {
    /// The explanation of this step, without its technique's name. `grid` is the state before it.
    pub fn text(&self, grid: &CandidateGrid) -> String {
        StepText::new(self, grid).full()
    }
}

/// The sentences that explain a step. Only a chain has anything after its `opening`.
#[derive(Default)]
pub(super) struct StepText {
    opening: Vec<String>,
    /// One for each stage of the step's highlight.
    pub lines: Vec<String>,
    closing: Vec<String>,
    eureka: Option<String>,
}

impl StepText {
    pub fn new(step: &Step, grid: &CandidateGrid) -> Self {
        let mut writer = StepWriter {
            technique: step.technique,
            grid,
            eliminated: CandidateSet::EMPTY,
            lettered_sets: Vec::new(),
            text: Self::default(),
        };
        match step.proof(grid) {
            Proof::Placement(candidate, reason) => writer.placement(candidate, &reason),
            Proof::Elimination(first, second) => {
                writer.elimination(&first);
                if let Some(second) = second {
                    writer.second_half(&second);
                }
            }
        }
        writer.text
    }

    pub fn full(self) -> String {
        let mut parts = vec![paragraph(self.opening)];
        parts.extend(self.lines.iter().map(|line| format!("{LINE_INDENT}{line}")));
        parts.push(paragraph(self.closing));
        parts.extend(self.eureka.map(|notation| tr!("hint-eureka", notation)));
        join_lines(parts)
    }

    /// The text without a chain's lines and notation.
    pub fn summary(self) -> String {
        join_lines(vec![paragraph(self.opening), paragraph(self.closing)])
    }
}

fn join_lines(mut lines: Vec<String>) -> String {
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// Writes a [`StepText`]. The methods for each kind of argument are in the sibling modules.
pub(super) struct StepWriter<'a> {
    pub technique: Technique,
    pub grid: &'a CandidateGrid,
    /// What the argument being written eliminates.
    pub eliminated: CandidateSet,
    lettered_sets: Vec<CellSet>,
    text: StepText,
}

impl StepWriter<'_> {
    /// Adds a sentence to the opening or, once a chain's lines have begun, to the closing.
    pub fn say(&mut self, sentence: String) {
        if self.text.lines.is_empty() {
            self.text.opening.push(sentence);
        } else {
            self.text.closing.push(sentence);
        }
    }

    /// Adds the line for the next stage of a chain.
    pub fn say_line(&mut self, line: String) {
        self.text.lines.push(line);
    }

    fn placement(&mut self, Candidate { cell, digit }: Candidate, reason: &PlacementReason) {
        let (row, column) = (House::Row(cell.row()), House::Column(cell.column()));
        self.say(tr!("hint-place", digit, cell, row, column));
        match reason {
            &PlacementReason::LastCell(house) => self.say(tr!("hint-last-cell", house, digit)),
            PlacementReason::OnlyPlace(house, blockers) => {
                self.say(tr!("hint-only-place", house = *house, digit));
                self.blockers(blockers);
            }
            PlacementReason::OnlyDigit {
                taken,
                eliminated_earlier,
            } => {
                self.say(tr!("hint-only-digit"));
                for (house, placed) in taken {
                    let (kind, digits) = (house_kind(*house), and_list(placed.digits().iter()));
                    self.say(tr!("hint-house-has", kind, digits));
                }
                if !eliminated_earlier.is_empty() {
                    let digits = and_list(eliminated_earlier.iter());
                    self.say(tr!("hint-digits-ruled-out", digits));
                }
            }
            PlacementReason::Direct(elimination, house, blockers) => {
                self.elimination(elimination);
                self.say(tr!("hint-leaves-one-place", cell, digit, house = *house));
                self.blockers(blockers);
            }
            PlacementReason::Guess => self.say(tr!("hint-guess")),
        }
    }

    fn elimination(&mut self, elimination: &Elimination) {
        self.eliminated = elimination.eliminated;
        self.lettered_sets = elimination.argument.lettered_sets();
        self.text.eureka = elimination.eureka();
        self.remind(elimination.reminders);
        self.argument(&elimination.argument);
        self.conclude(elimination.eliminated);
    }

    /// Says only how the second half of a dual pattern differs from the first.
    fn second_half(&mut self, elimination: &Elimination) {
        let chain = match &elimination.argument {
            LogicalArgument::Fish(fish) => {
                let (covers, fins) = (house_list(&fish.covers), and_list(fish.fins.iter()));
                self.say(tr!("hint-dual-fish", covers, fins, count = fish.fins.len()));
                return self.conclude(elimination.eliminated);
            }
            LogicalArgument::Turbot(chain) => *chain,
            LogicalArgument::Chain(chain) => chain,
            _ => unreachable!("only fish and single-digit chains have dual forms"),
        };
        self.say(tr!(
            "hint-dual-chain",
            place = digit_in_one_of(chain.ends())
        ));
        self.conclude(elimination.eliminated);
    }

    fn conclude(&mut self, eliminated: CandidateSet) {
        let (cells, digits) = (eliminated.cells(), eliminated.digits());
        self.say(if eliminated == CandidateSet::new(cells, digits) {
            let (cells, digits) = (and_list(cells.iter()), or_list(digits.iter()));
            tr!("hint-cannot-be", cells, digits)
        } else {
            tr!("hint-rules-out", candidates = candidate_list(eliminated))
        });
    }

    /// Reminds the player of earlier eliminations, if there are any.
    fn remind(&mut self, eliminated: CandidateSet) {
        if !eliminated.is_empty() {
            self.say(tr!("hint-recall", candidates = candidate_list(eliminated)));
        }
    }

    /// Says why a digit cannot go in some cells.
    pub fn blockers(&mut self, blockers: &Blockers) {
        let digit = blockers.digit;
        if !blockers.houses.is_empty() {
            let name = |blocker: &Blocker| with_detail(blocker.house, blocker.holder);
            let houses = and_list(blockers.houses.iter().map(name));
            self.say(tr!("hint-blockers", digit, houses));
        }
        let cells = blockers.eliminated_earlier();
        self.remind(CandidateSet::from_digit(cells, digit));
    }

    /// Says that each eliminated digit is in one of its places in `holders`, and that the cells
    /// which lose it see all of those places.
    pub fn either_way(&mut self, holders: CandidateSet) {
        let digits = self.eliminated.digits();
        let place = |digit| digit_in_one_of(Node::from_set(&holders, digit));
        let places = list_of_lists(digits.iter().map(place));
        self.say(tr!("hint-either-way", places));
        match digits.single() {
            Some(digit) => self.sees_all(holders[digit]),
            None => self.say(tr!("hint-sees-every-place")),
        }
    }

    /// Says that the cells which lose a candidate see all of `places`.
    pub fn sees_all(&mut self, places: CellSet) {
        let cells = self.eliminated.cells();
        let (cells, count) = (and_list(cells.iter()), cells.len());
        self.say(tr!("hint-sees-all", cells, count, places = places.len()));
    }

    /// The letter that the highlight draws on `cells`.
    pub fn letter(&self, cells: CellSet) -> String {
        let index = self.lettered_sets.iter().position(|&set| set == cells);
        Highlight::letter(index.expect("the argument letters this set")).to_string()
    }

    /// `set A (1, 2 and 5 in r1c2 and r1c3)`
    pub fn set_name(&self, set: &CandidateSet) -> String {
        let (digits, cells) = (and_list(set.digits().iter()), and_list(set.cells().iter()));
        tr!("hint-set", letter = self.letter(set.cells()), digits, cells)
    }
}
