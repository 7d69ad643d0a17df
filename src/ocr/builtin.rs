//! The built-in reader: a small network whose weights are in the binary.

use std::sync::LazyLock;

use super::network::Network;
use super::{DigitReader, Reading, Symbol};
use crate::board::Digit;
use crate::vision::Patch;

/// Made by `tools/reader/train`.
static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("weights.bin")));

pub(super) struct Builtin;

impl DigitReader for Builtin {
    fn read(&self, patch: &Patch) -> Reading {
        let scores = NETWORK.run(&patch.ink, Patch::SIDE);
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let symbols = (0..).map(|class| match class {
            0 => Symbol::Blank,
            _ => Digit::new(class).map_or(Symbol::Unreadable, Symbol::Digit),
        });
        Reading::weighing(
            scores
                .iter()
                .map(|score| (score - highest).exp())
                .zip(symbols)
                .map(|(weight, symbol)| (symbol, weight)),
        )
    }
}
