//! Describes the step that a game took when the player applied a hint.

use super::catalogue::tr;
use super::lists::and_list;
use crate::coach::Step;

/// For example, `Eliminated 4 from r6c1 and r6c2 (pointing).`
pub(crate) fn applied_step(step: &Step) -> String {
    let technique = step.technique.to_string();
    if let Some(placement) = step.placement {
        let (digit, cell) = (placement.digit, placement.cell);
        return tr!("game-step-placed", digit, cell, technique);
    }
    let mut eliminated: Vec<_> = step.eliminations.iter().collect();
    eliminated.sort_by_key(|candidate| (candidate.digit, candidate.cell));
    let eliminations = eliminated
        .chunk_by(|a, b| a.digit == b.digit)
        .map(|candidates| {
            let cells = and_list(candidates.iter().map(|candidate| candidate.cell));
            tr!("game-step-elimination", digit = candidates[0].digit, cells)
        })
        .reduce(|head, next| tr!("game-step-elimination-list", head, next))
        .unwrap_or_default();
    tr!("game-step-eliminated", eliminations, technique)
}
