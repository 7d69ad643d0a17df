//! What a reader makes of one cell.

use crate::board::Digit;

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// Nothing, or only pencil marks.
    Blank,
    Digit(Digit),
    /// Something of a digit's size that is no upright digit: a letter, or a digit half hidden.
    Unreadable,
}

impl Symbol {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank | Self::Unreadable => None,
        }
    }
}

/// Alternatives with their confidence, the likeliest first. There is always one.
#[derive(Clone, Debug)]
pub(crate) struct Reading(Vec<(Symbol, f32)>);

impl Reading {
    pub fn certain(symbol: Symbol) -> Self {
        Self(vec![(symbol, 1.0)])
    }

    /// Ranks symbols by their weights, which need not add up to 1. A symbol may come several times.
    pub fn weighing(weights: impl IntoIterator<Item = (Symbol, f32)>) -> Self {
        let mut ranked = vec![(Symbol::Unreadable, f32::MIN_POSITIVE)];
        for (symbol, weight) in weights {
            match ranked.iter_mut().find(|(known, _)| *known == symbol) {
                Some((_, total)) => *total += weight,
                None => ranked.push((symbol, weight)),
            }
        }
        let total: f32 = ranked.iter().map(|(_, weight)| weight).sum();
        ranked.iter_mut().for_each(|(_, weight)| *weight /= total);
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(ranked)
    }

    pub fn best(&self) -> Symbol {
        self.0[0].0
    }

    /// The confidence in [`Self::best`], from 0 to 1.
    pub fn confidence(&self) -> f32 {
        self.0[0].1
    }

    pub fn confidence_in(&self, symbol: Symbol) -> f32 {
        self.ranked()
            .find(|&(known, _)| known == symbol)
            .map_or(0.0, |(_, confidence)| confidence)
    }

    pub fn ranked(&self) -> impl Iterator<Item = (Symbol, f32)> {
        self.0.iter().copied()
    }
}
