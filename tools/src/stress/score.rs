//! Compares what the reader said about an image with what was drawn.

use snapdoku::{Answer, Cell, Digit};

use crate::synth::puzzle::{GameState, Variant, format_line};
use crate::synth::scene::Scene;
use crate::synth::style::Theme;

/// The height in pixels from which every pencil mark should be read.
const MIN_LARGE_NOTE_HEIGHT: f32 = 10.0;
/// The hidden fraction of a digit's bounds below which it counts as visible.
const MAX_HIDDEN_FRACTION: f32 = 0.01;

/// A yes-or-no question about an image or a cell. Its label says which ones it applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Metric {
    Wrong,
    WrongAboutNotes,
    Correct,
    CorrectOnLinkedIn,
    Answered,
    AnsweredWithHiddenDigit,
    CluesIdentified,
    MistakesIdentified,
    NotesRead,
    MissingNoteReported,
    VariantRefused,
    ClassicRefused,
    SixBySix,
}

impl Metric {
    /// The metrics that must never be true.
    pub const FAILURES: [Self; 2] = [Self::Wrong, Self::WrongAboutNotes];

    pub fn label(self) -> &'static str {
        match self {
            Self::Wrong => "WRONG, of all",
            Self::WrongAboutNotes => "WRONG about a missing pencil mark, of boards with notes",
            Self::Correct => "correct, of those with every digit visible",
            Self::CorrectOnLinkedIn => "correct, of clean LinkedIn themes",
            Self::Answered => "answered, of those with every digit visible",
            Self::AnsweredWithHiddenDigit => "answered, of those with a digit hidden",
            Self::CluesIdentified => "clues told from entries, of mid-game boards read",
            Self::MistakesIdentified => "mistakes named exactly, of clean boards with some",
            Self::NotesRead => "notes read exactly, of cells with large ones",
            Self::MissingNoteReported => "missing pencil marks reported, of cells with large ones",
            Self::VariantRefused => "refused, of variants",
            Self::ClassicRefused => "refused as a variant, of classic boards",
            Self::SixBySix => "6×6, of all",
        }
    }
}

/// The value of each metric that applies to an image. A metric about cells appears once per cell.
pub type Score = Vec<(Metric, bool)>;

/// What the reader said about one board. Grids are formatted as by [`format_line`].
pub struct Reading {
    pub digits: String,
    pub clues: String,
    pub solution: Option<String>,
    /// The cells that were reported as the player's mistakes.
    pub accused: Vec<usize>,
    /// The pencil marks of every cell. Empty if there is no solution to check them against.
    pub notes: Vec<CellNotes>,
}

pub struct CellNotes {
    pub marks: Vec<u8>,
    /// Whether the marks are trusted, and lack the digit of the solution.
    pub is_accused: bool,
}

impl From<&Answer> for Reading {
    fn from(answer: &Answer) -> Self {
        let position = &answer.position;
        let index = |cell: Cell| cell.row() * position.shape().size() + cell.column();
        let cell_notes = |(cell, correct): (Cell, Digit)| {
            let marks: Vec<_> = position.notes().marks(cell).map(Digit::get).collect();
            CellNotes {
                is_accused: omits(&marks, correct.get()) && !position.notes().is_unsure(cell),
                marks,
            }
        };
        let solved_cells = answer.solution().into_iter().flat_map(|grid| grid.filled());
        Self {
            digits: position.digits().to_string(),
            clues: position.givens().to_string(),
            solution: answer.solution().map(ToString::to_string),
            accused: answer
                .mistakes()
                .iter()
                .map(|&(cell, _)| index(cell))
                .collect(),
            notes: solved_cells.map(cell_notes).collect(),
        }
    }
}

impl Reading {
    /// Whether it gives a wrong solution, or calls a correct digit a mistake.
    fn is_wrong(&self, game: &GameState) -> bool {
        self.solution.as_ref().is_some_and(|solution| {
            *solution != format_line(&game.solution)
                || self.accused.iter().any(|&cell| !game.is_mistake(cell))
        })
    }
}

/// Scores the boards that were found in `scene`. `None` is a board that was refused as unsupported.
pub fn score(scene: &Scene, readings: &[Option<Reading>]) -> Score {
    let Scene {
        game,
        drawing,
        theme,
        augmentations,
    } = scene;
    let cells = || 0..game.digits.len();
    let mistakes: Vec<_> = cells().filter(|&cell| game.is_mistake(cell)).collect();
    let is_classic = game.variant == Variant::Classic;
    let is_visible = is_classic
        && cells().all(|cell| {
            game.digits[cell] == 0 || drawing.hidden_fraction(cell) < MAX_HIDDEN_FRACTION
        });
    let is_clean = is_classic && augmentations.is_empty();
    let is_linkedin = matches!(theme, Theme::MiniLight | Theme::MiniDark);

    let is_refused = matches!(readings.first(), Some(None));
    let first = readings.first().and_then(Option::as_ref);
    let has_true_digits = |reading: &&Reading| reading.digits == format_line(&game.digits);
    let transcribed = first.filter(has_true_digits);
    let answered = first.filter(|reading| reading.solution.is_some());
    let solved = answered.filter(|reading| !reading.is_wrong(game));
    let correct = solved.filter(has_true_digits);

    // Each row is a metric, whether it applies, and its value.
    let rows = [
        (
            Metric::Wrong,
            true,
            readings
                .iter()
                .flatten()
                .any(|reading| reading.is_wrong(game)),
        ),
        (Metric::SixBySix, true, game.size() == 6),
        (Metric::Correct, is_visible, correct.is_some()),
        (Metric::Answered, is_visible, solved.is_some()),
        (
            Metric::CorrectOnLinkedIn,
            is_clean && is_linkedin,
            correct.is_some(),
        ),
        (
            Metric::AnsweredWithHiddenDigit,
            is_classic && !is_visible,
            answered.is_some(),
        ),
        (Metric::VariantRefused, !is_classic, is_refused),
        (Metric::ClassicRefused, is_classic, is_refused),
        (
            Metric::CluesIdentified,
            transcribed.is_some() && game.digits != game.clues,
            transcribed.is_some_and(|reading| reading.clues == format_line(&game.clues)),
        ),
        (
            Metric::MistakesIdentified,
            is_clean && !mistakes.is_empty(),
            correct.is_some_and(|reading| reading.accused == mistakes),
        ),
    ];
    let mut score: Score = rows
        .into_iter()
        .filter_map(|(metric, applies, value)| applies.then_some((metric, value)))
        .collect();
    if let Some(reading) = answered {
        score.extend(score_notes(scene, reading));
    }
    score
}

/// This is stricter than the product, which reports a missing mark only if the notes are complete.
fn score_notes(Scene { game, drawing, .. }: &Scene, reading: &Reading) -> Score {
    let are_large = drawing.note_height * drawing.cell_height() >= MIN_LARGE_NOTE_HEIGHT;
    let mut score = Score::new();
    let mut has_false_accusation = false;
    for ((read, cell), &correct) in reading.notes.iter().zip(&drawing.cells).zip(&game.solution) {
        let drawn: Vec<_> = cell.notes.iter().map(|&(digit, _)| digit).collect();
        has_false_accusation |= read.is_accused && drawn.contains(&correct);
        if !are_large || !cell.occluded_points.is_empty() || cell.is_handwritten {
            continue;
        }
        if !drawn.is_empty() || !read.marks.is_empty() {
            score.push((Metric::NotesRead, drawn == read.marks));
        }
        if omits(&drawn, correct) {
            score.push((Metric::MissingNoteReported, read.is_accused));
        }
    }
    if game.notes.iter().any(|notes| !notes.is_empty()) {
        score.push((Metric::WrongAboutNotes, has_false_accusation));
    }
    score
}

/// Whether there are pencil marks, and `digit` is not among them.
fn omits(marks: &[u8], digit: u8) -> bool {
    !marks.is_empty() && !marks.contains(&digit)
}
