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
pub(crate) type FontFallback = fn(char) -> Option<FontVec>;

static FONT_FALLBACK: OnceLock<FontFallback> = OnceLock::new();
/// Each letter that was asked for, and the font that has it.
static FALLBACK_FONTS: Mutex<BTreeMap<char, Option<FontArc>>> = Mutex::new(BTreeMap::new());

/// Says where to find the letters that Inter lacks, such as Japanese ones.
pub(crate) fn borrow_letters_from(fallback: FontFallback) {
    FONT_FALLBACK.get_or_init(|| fallback);
}

fn inter(weight: f32) -> FontArc {
    let mut font = FontRef::try_from_slice(INTER).expect("the font is built in");
    font.set_variation(b"wght", weight);
    font.into()
}

/// The glyph of `letter` in `font` or else in a borrowed one. A box stands for one that nobody has.
pub(super) fn glyph(font: &FontArc, character: char) -> (FontArc, GlyphId) {
    let within = |font: &FontArc| {
        Some((font.clone(), font.glyph_id(character))).filter(|(_, glyph)| glyph.0 != 0)
    };
    let borrow = || {
        let mut borrowed = FALLBACK_FONTS.lock().ok()?;
        if !borrowed.contains_key(&character) {
            let known = borrowed
                .values()
                .flatten()
                .find(|font| within(font).is_some())
                .cloned();
            let found = known.or_else(|| FONT_FALLBACK.get()?(character).map(FontArc::from));
            borrowed.insert(character, found);
        }
        within(borrowed[&character].as_ref()?)
    };
    within(font)
        .or_else(borrow)
        .unwrap_or_else(|| (font.clone(), font.glyph_id('□')))
}
