//! How often each kind of board and of damage appears in the training data.

use crate::synth::paint::Crop;
use crate::synth::scene::Mix;

/// General screenshots. Hard cases are far more common here than in real use, since the networks
/// have the most to learn from them.
pub const MIX: Mix = Mix {
    variants: 0.2,
    decoys: 0.0,
    overlays: 0.4,
    other_sizes: 0.05,
    min_digit_height: 4.0,
    started: (0.75, 0.0..1.1),
    stuck: 0.0,
    notes: 0.45,
    missing_notes: 0.0,
    zoom: 1.0,
    conventions: 0.4,
    crops: &[
        (4, Crop::Tight),
        (18, Crop::Sloppy),
        (2, Crop::Page),
        (1, Crop::Desktop),
    ],
};
/// Large boards, on which pencil marks are legible.
pub const NOTES_MIX: Mix = Mix {
    variants: 0.0,
    overlays: 0.2,
    min_digit_height: 14.0,
    started: (0.5, 0.0..0.4),
    notes: 1.0,
    zoom: 1.9,
    crops: &[(1, Crop::Tight)],
    ..MIX
};
/// Photos of printed puzzles.
pub const PHOTO_MIX: Mix = Mix {
    variants: 0.06,
    started: (0.55, 0.0..1.2),
    notes: 0.25,
    crops: &[(1, Crop::Sloppy)],
    ..MIX
};
/// Photos of puzzles that are mostly filled in by hand.
pub const PEN_MIX: Mix = Mix {
    variants: 0.0,
    started: (1.0, 0.6..1.3),
    zoom: 1.35,
    crops: &[(1, Crop::Tight)],
    ..PHOTO_MIX
};
/// Clean screenshots of games in progress, which show how games distinguish clues, entries and
/// notes.
pub const GAME_MIX: Mix = Mix {
    variants: 0.08,
    overlays: 0.1,
    other_sizes: 0.0,
    min_digit_height: 8.0,
    started: (0.85, 0.1..1.05),
    conventions: 1.0,
    crops: &[(3, Crop::Tight), (1, Crop::Sloppy)],
    ..MIX
};
/// Many variants, and many classic boards that look like variants.
pub const RULES_MIX: Mix = Mix {
    variants: 0.45,
    decoys: 0.4,
    overlays: 0.2,
    other_sizes: 0.0,
    min_digit_height: 6.0,
    conventions: 0.7,
    crops: &[(1, Crop::Tight), (1, Crop::Sloppy)],
    ..MIX
};
pub const RULES_PHOTO_MIX: Mix = Mix {
    variants: 0.3,
    ..PHOTO_MIX
};
