//! The built-in font, and those that are borrowed for the letters that it lacks.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, OnceLock};

use ab_glyph::{Font, FontArc, FontRef, FontVec, GlyphId, VariableFont};

#[cfg(not(all(feature = "web", target_family = "wasm")))]
const INTER: &[u8] = ttf_inter::REGULAR;
/// The web page draws no file names, and the other letters would be a sixth of its download.
#[cfg(all(feature = "web", target_family = "wasm"))]
const INTER: &[u8] = include_bytes!("../inter-ascii.ttf");

pub(super) static REGULAR: LazyLock<FontArc> = LazyLock::new(|| inter(450.0));
pub(super) static BOLD: LazyLock<FontArc> = LazyLock::new(|| inter(620.0));

/// Finds a font that has a letter.
pub(crate) type Lender = fn(char) -> Option<FontVec>;

static LENDER: OnceLock<Lender> = OnceLock::new();
/// Each letter that was asked for, and the font that has it.
static BORROWED: Mutex<BTreeMap<char, Option<FontArc>>> = Mutex::new(BTreeMap::new());

/// Says where to find the letters that Inter lacks, such as Japanese ones.
pub(crate) fn borrow_letters_from(lender: Lender) {
    LENDER.get_or_init(|| lender);
}

fn inter(weight: f32) -> FontArc {
    let mut font = FontRef::try_from_slice(INTER).expect("the font is built in");
    font.set_variation(b"wght", weight);
    font.into()
}

/// The glyph of `letter` in `font` or else in a borrowed one. A box stands for one that nobody has.
pub(super) fn glyph(font: &FontArc, letter: char) -> (FontArc, GlyphId) {
    let within = |font: &FontArc| {
        Some((font.clone(), font.glyph_id(letter))).filter(|(_, glyph)| glyph.0 != 0)
    };
    let borrow = || {
        let mut borrowed = BORROWED.lock().ok()?;
        if !borrowed.contains_key(&letter) {
            let known = borrowed
                .values()
                .flatten()
                .find(|font| within(font).is_some())
                .cloned();
            let found = known.or_else(|| LENDER.get()?(letter).map(FontArc::from));
            borrowed.insert(letter, found);
        }
        within(borrowed[&letter].as_ref()?)
    };
    within(font)
        .or_else(borrow)
        .unwrap_or_else(|| (font.clone(), font.glyph_id('□')))
}
