//! The light and dark colour themes.

use super::paint::Colour;
use crate::session::{DigitKind, Tone};

pub(super) struct Theme {
    /// The background around the board.
    pub page: Colour,
    /// The background of a cell.
    pub cell: Colour,
    pub thin_line: Colour,
    pub thick_line: Colour,
    /// Clues and ordinary text.
    pub foreground: Colour,
    /// The player's entries and notes, and secondary text.
    pub muted: Colour,
    /// Used only for digits that snapdoku found, so that blue always means "copy this".
    pub solved: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// Cells and notes that may have been misread.
    pub doubtful: Colour,
    /// The houses and cells that a hint points at.
    pub highlight: Colour,
    /// The cells and candidates that a hint reasons from.
    pub evidence: Colour,
    /// The colours of a hint's cell sets, in order. Each set is also labelled with a letter.
    pub sets: [Colour; 4],
}

impl Theme {
    pub fn digit_colour(&self, kind: DigitKind) -> Colour {
        match kind {
            DigitKind::Clue => self.foreground,
            DigitKind::Entry => self.muted,
            DigitKind::Solved => self.solved,
        }
    }

    pub fn status_colour(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.foreground,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}

pub(super) const LIGHT: Theme = Theme {
    page: Colour::solid(0xf4f2ee),
    cell: Colour::solid(0xffffff),
    thin_line: Colour::solid(0xbfbfbf),
    thick_line: Colour::solid(0x333333),
    foreground: Colour::solid(0x111111),
    muted: Colour::solid(0x767676),
    solved: Colour::solid(0x1463e6),
    good: Colour::solid(0x1b7f4b),
    bad: Colour::solid(0xcf2430),
    doubtful: Colour::solid(0xc96a00),
    highlight: Colour::solid(0xffc629),
    evidence: Colour::solid(0x9c2bad),
    sets: [
        Colour::solid(0x00809c),
        Colour::solid(0xc96a00),
        Colour::solid(0x4a8500),
        Colour::solid(0x5b4fd6),
    ],
};

pub(super) const DARK: Theme = Theme {
    page: Colour::solid(0x111315),
    cell: Colour::solid(0x1c1f23),
    thin_line: Colour::solid(0x4d5156),
    thick_line: Colour::solid(0xa6a6a6),
    foreground: Colour::solid(0xfafafa),
    muted: Colour::solid(0x999999),
    solved: Colour::solid(0x54a0ff),
    good: Colour::solid(0x4cc38a),
    bad: Colour::solid(0xff6b6b),
    doubtful: Colour::solid(0xffab40),
    highlight: Colour::solid(0xc79a1c),
    evidence: Colour::solid(0xe48cf0),
    sets: [
        Colour::solid(0x4fd0e6),
        Colour::solid(0xffab40),
        Colour::solid(0x9bd651),
        Colour::solid(0xa79eff),
    ],
};
