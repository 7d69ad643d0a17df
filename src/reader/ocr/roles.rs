//! Tells clues from the player's entries, by how the digits of one board differ in looks.

use super::nn::{Features, Weights, sigmoid, softmax};
use crate::board::Digit;
use crate::reader::sample::{ColourVector, GlyphStyle, luma_chroma};
use crate::reader::statistics::median;

static WEIGHTS: &Weights<[u8]> = &Weights(*include_bytes!("weights/role.bin"));

/// Looks alone often allow several splits, such as grey clues with black entries and the reverse.
const SPLITS: usize = 4;
/// Some games use red for more than errors, so no look gives one more probability than this.
const SUREST_ERROR: f32 = 0.9;
/// Measures of one digit's looks.
const TRAITS: usize = 17;
/// What the network is told of each cell.
pub const ROLE_INPUTS: usize = 18 + 2 * TRAITS;

/// How one cell looks.
#[derive(Clone, Copy, Debug)]
pub struct CellAppearance {
    pub background: ColourVector,
    pub is_blank: bool,
    pub digit: Option<(Digit, GlyphStyle)>,
    pub handwritten: f32,
}

/// One way to divide a board's digits.
#[derive(Clone, Debug)]
pub struct ClueSplit {
    pub probability: f32,
    /// For each cell by rows, the probability that a digit in it is the player's.
    pub entries: Vec<f32>,
}

/// What their looks say of a board's digits.
pub struct Roles {
    pub splits: Vec<ClueSplit>,
    /// For each cell by rows, the probability that an entry in it is wrong, as a red one mostly is.
    pub wrong: Vec<f32>,
}

/// `cells` go by rows.
pub fn predict_roles(cells: &[CellAppearance]) -> Roles {
    let scores = run(role_features(cells).into_flattened(), cells.len().isqrt());
    let score = |nth: usize| scores.pixels().map(move |cell| cell[nth]);
    let odds: [f32; SPLITS] =
        std::array::from_fn(|nth| score(SPLITS + nth).sum::<f32>() / cells.len() as f32);
    let probabilities: [f32; SPLITS] = softmax(&odds);
    let split = |(nth, probability)| ClueSplit {
        probability,
        entries: score(nth).map(sigmoid).collect(),
    };
    Roles {
        splits: probabilities.into_iter().enumerate().map(split).collect(),
        wrong: score(2 * SPLITS)
            .map(|score| sigmoid(score).min(SUREST_ERROR))
            .collect(),
    }
}

pub(super) fn run(inputs: Vec<f32>, size: usize) -> Features {
    let mut layers = WEIGHTS.layers();
    let cells = layers.convolve(&Features::new(inputs, ROLE_INPUTS, size), 1, 1, 0);
    let cells = (0..3).fold(cells, |cells, _| {
        let cells = layers.compare(cells);
        layers.consult(cells, 1)
    });
    layers.score(&cells)
}

/// Each trait is given as it is, and against the board's usual digit.
pub fn role_features(cells: &[CellAppearance]) -> Vec<[f32; ROLE_INPUTS]> {
    let digit_height = median(
        cells
            .iter()
            .filter_map(|cell| Some(cell.digit?.1.spread[0])),
    );
    let traits: Vec<_> = cells
        .iter()
        .map(|cell| {
            cell.digit
                .map(|(_, ink)| traits(cell, ink, digit_height, cells))
        })
        .collect();
    let usual: [f32; TRAITS] =
        std::array::from_fn(|nth| median(traits.iter().flatten().map(|traits| traits[nth])));
    let ground = crate::reader::sample::median_colour(cells.iter().map(|cell| cell.background));
    let filled = traits.iter().flatten().count() as f32 / cells.len() as f32;
    let inputs = |(nth, cell): (usize, &CellAppearance)| {
        let mut inputs = [0.0; ROLE_INPUTS];
        // Setters like a clue to have one opposite; players pay no heed.
        let opposite = cells[cells.len() - 1 - nth];
        let facts = [
            cell.digit.is_some(),
            cell.is_blank,
            opposite.is_blank,
            cells.len() > 36,
        ]
        .map(f32::from);
        let shade = luma_chroma(cell.background - ground).map(|level| pressed(level / 8.0));
        inputs[..9].copy_from_slice(&[
            cell.handwritten,
            facts[0],
            facts[1],
            facts[2],
            facts[3],
            2.0 * filled,
            shade.x,
            shade.y,
            shade.z,
        ]);
        if let Some(((digit, _), traits)) = cell.digit.zip(traits[nth]) {
            inputs[9 + digit.index()] = 1.0;
            for nth in 0..TRAITS {
                inputs[18 + nth] = traits[nth];
                inputs[18 + TRAITS + nth] = pressed(8.0 * (traits[nth] - usual[nth]));
            }
        }
        inputs
    };
    cells.iter().enumerate().map(inputs).collect()
}

/// Each lies roughly between -1 and 1.
fn traits(
    cell: &CellAppearance,
    ink: GlyphStyle,
    digit_height: f32,
    cells: &[CellAppearance],
) -> [f32; TRAITS] {
    let (colour, ground) = (
        luma_chroma(ink.colour) / 128.0,
        luma_chroma(ink.ground) / 128.0,
    );
    // Per level of contrast, so that thin strokes have the same hue as thick ones.
    let hue = (colour - ground) * 256.0 / (ink.contrast + 20.0);
    // A wash over the whole cell changes this less than it changes the ink.
    let strength = (colour.x - ground.x).abs()
        / (if colour.x > ground.x {
            2.0 - ground.x
        } else {
            ground.x
        } + 0.1);
    // Highlights shade empty cells too, but only a clue stands on a plate.
    let blanks = cells.iter().filter(|other| other.is_blank);
    let plate = blanks
        .map(|blank| (blank.background - ink.ground).amax())
        .reduce(f32::min)
        .unwrap_or(0.0);
    let (stroke, [down, across]) = (
        ink.stroke / digit_height,
        ink.spread.map(|spread| spread / digit_height),
    );
    [
        colour.x - 1.0,
        2.0 * colour.y,
        2.0 * colour.z,
        ground.x - 1.0,
        2.0 * ground.y,
        2.0 * ground.z,
        hue.y,
        hue.z,
        strength,
        (ink.contrast / 128.0).ln(),
        (2.0 * stroke + 0.01).ln(),
        (stroke * ink.contrast / 64.0 + 0.01).ln(),
        2.0 * down.ln(),
        (1.5 * across).ln(),
        pressed(plate / 8.0) / 2.0,
        pressed(luma_chroma(ink.ground - cell.background).x / 8.0) / 2.0,
        (digit_height / 6.0).ln(),
    ]
}

/// Keeps small values, and presses large ones together.
fn pressed(value: f32) -> f32 {
    value.abs().ln_1p().copysign(value)
}
