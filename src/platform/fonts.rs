//! Finds a system font for a character that the built-in font lacks.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, FontVec, GlyphId};

/// The glyph that a font returns for a character that it does not have.
const MISSING_GLYPH: GlyphId = GlyphId(0);

/// Loaded on first use, because listing the fonts takes longer than solving a screenshot.
static SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Returns a font that has an outline for `character`, preferring upright fonts of regular weight.
pub(crate) fn find_font_for(character: char) -> Option<FontVec> {
    let mut faces: Vec<_> = SYSTEM_FONTS.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
        )
    });
    let load_if_suitable = |file: &[u8], index: u32| {
        let font = FontRef::try_from_slice_and_index(file, index).ok()?;
        let glyph = font.glyph_id(character);
        if glyph == MISSING_GLYPH || font.outline(glyph).is_none() {
            return None;
        }
        FontVec::try_from_vec_and_index(file.to_vec(), index).ok()
    };
    faces
        .into_iter()
        .find_map(|face| SYSTEM_FONTS.with_face_data(face.id, load_if_suitable)?)
}
