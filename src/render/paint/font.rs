//! The built-in font, Inter, and fallback fonts for the characters that it lacks.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, OnceLock};

use ab_glyph::{Font, FontArc, FontRef, FontVec, GlyphId, VariableFont};

#[cfg(not(all(feature = "web", target_family = "wasm")))]
const INTER: &[u8] = ttf_inter::REGULAR;
/// A subset of Inter. The web page draws no file names, and the full font would be a sixth of its
/// download.
#[cfg(all(feature = "web", target_family = "wasm"))]
const INTER: &[u8] = include_bytes!("../inter-ascii.ttf");

pub(super) static REGULAR: LazyLock<FontArc> = LazyLock::new(|| inter(450.0));
pub(super) static BOLD: LazyLock<FontArc> = LazyLock::new(|| inter(620.0));

/// Finds a font that has a glyph for the given character.
pub(crate) type FontFallback = fn(char) -> Option<FontVec>;

static FONT_FALLBACK: OnceLock<FontFallback> = OnceLock::new();
/// Caches the result of the fallback for each character.
static FALLBACK_FONTS: Mutex<BTreeMap<char, Option<FontArc>>> = Mutex::new(BTreeMap::new());

/// Sets where to look for characters that Inter lacks, such as Japanese. Only the first call has
/// any effect.
pub(crate) fn set_font_fallback(fallback: FontFallback) {
    FONT_FALLBACK.get_or_init(|| fallback);
}

fn inter(weight: f32) -> FontArc {
    let mut font = FontRef::try_from_slice(INTER).expect("the font is built in");
    font.set_variation(b"wght", weight);
    font.into()
}

/// Finds `character` in `font`, or else in a fallback font. If no font has it, returns a box.
pub(super) fn glyph(font: &FontArc, character: char) -> (FontArc, GlyphId) {
    // Glyph 0 is the placeholder that a font returns for a character that it lacks.
    let find_in = |font: &FontArc| {
        Some((font.clone(), font.glyph_id(character))).filter(|(_, glyph)| glyph.0 != 0)
    };
    let find_in_fallback = || {
        let mut cache = FALLBACK_FONTS.lock().ok()?;
        if !cache.contains_key(&character) {
            let already_loaded = cache
                .values()
                .flatten()
                .find(|font| find_in(font).is_some())
                .cloned();
            let found =
                already_loaded.or_else(|| FONT_FALLBACK.get()?(character).map(FontArc::from));
            cache.insert(character, found);
        }
        find_in(cache[&character].as_ref()?)
    };
    find_in(font)
        .or_else(find_in_fallback)
        .unwrap_or_else(|| (font.clone(), font.glyph_id('□')))
}
