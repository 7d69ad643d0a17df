//! Thermometers, lines, dots and signs that agree with a puzzle's solution.

use super::regions::neighbours;
use crate::synth::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OrnamentKind {
    Thermometer,
    Line,
    Dot,
    Sign,
}

impl OrnamentKind {
    pub const ALL: [Self; 4] = [Self::Thermometer, Self::Line, Self::Dot, Self::Sign];
}

#[derive(Debug)]
pub enum Ornament {
    /// Digits increase along the path, from the bulb in its first cell.
    Thermometer(Vec<usize>),
    /// A line that stands for no particular rule.
    Line(Vec<usize>),
    /// The digits of the two cells are consecutive.
    WhiteDot([usize; 2]),
    /// One digit is twice the other.
    BlackDot([usize; 2]),
    /// The digits add up to 5 (`V`) or 10 (`X`), or compare in reading order (`<` or `>`).
    Sign([usize; 2], char),
}

/// Generates enough ornaments of one kind for a board.
pub fn random_ornaments(rng: &mut Rng, kind: OrnamentKind, solution: &[u8]) -> Vec<Ornament> {
    let size = solution.len().isqrt();
    // Most paths do not suit a thermometer or a dot, so those kinds get more attempts.
    let attempts = match kind {
        OrnamentKind::Thermometer => 3 * size / 2,
        OrnamentKind::Line => size / 2,
        OrnamentKind::Dot => 5 * size,
        OrnamentKind::Sign => 2 * size,
    };
    (0..attempts + rng.below(attempts / 2 + 1))
        .filter_map(|_| fit_to_path(kind, random_path(rng, size), solution))
        .collect()
}

/// A short walk through adjacent cells that visits none twice.
fn random_path(rng: &mut Rng, size: usize) -> Vec<usize> {
    let mut path = vec![rng.below(size * size)];
    for _ in 0..4 + rng.below(6) {
        let next = *rng.pick(&neighbours(path[path.len() - 1], size));
        path.extend(next.filter(|next| !path.contains(next)));
    }
    path
}

/// An ornament at the start of `path`, if the digits there allow one.
fn fit_to_path(kind: OrnamentKind, mut path: Vec<usize>, solution: &[u8]) -> Option<Ornament> {
    let mut pair = *path.first_chunk::<2>()?;
    pair.sort_unstable();
    let [first, second] = pair.map(|cell| solution[cell]);
    match kind {
        OrnamentKind::Thermometer => {
            let rises = path
                .windows(2)
                .take_while(|step| solution[step[0]] < solution[step[1]])
                .count();
            path.truncate(1 + rises);
            (rises > 0).then_some(Ornament::Thermometer(path))
        }
        OrnamentKind::Line => Some(Ornament::Line(path)),
        OrnamentKind::Dot => match (first.min(second), first.max(second)) {
            (low, high) if high == low + 1 => Some(Ornament::WhiteDot(pair)),
            (low, high) if high == 2 * low => Some(Ornament::BlackDot(pair)),
            _ => None,
        },
        OrnamentKind::Sign => {
            let sign = match first + second {
                5 => 'V',
                10 => 'X',
                _ if first < second => '<',
                _ => '>',
            };
            Some(Ornament::Sign(pair, sign))
        }
    }
}
