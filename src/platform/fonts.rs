//! The system's fonts, for letters that the built-in one lacks.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, FontVec};

/// Listing them takes longer than solving a picture, so it waits until one is needed.
static SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The plainest font that has an outline for `letter`.
pub(crate) fn with_letter(letter: char) -> Option<FontVec> {
    let mut faces: Vec<_> = SYSTEM_FONTS.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
        )
    });
    let load = |file: &[u8], index: u32| {
        let font = FontRef::try_from_slice_and_index(file, index).ok()?;
        font.outline(Some(font.glyph_id(letter)).filter(|glyph| glyph.0 != 0)?)?;
        FontVec::try_from_vec_and_index(file.to_vec(), index).ok()
    };
    faces
        .into_iter()
        .find_map(|face| SYSTEM_FONTS.with_face_data(face.id, load)?)
}
