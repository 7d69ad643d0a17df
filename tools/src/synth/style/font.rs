//! The outlines of the ASCII characters of one font.

use std::collections::HashMap;
use std::fs;
use std::path::Path as FilePath;

use ab_glyph::{Font as _, FontRef, Outline, OutlineCurve};
use tiny_skia::{Path, PathBuilder, Transform};

/// Fonts with one of these in their file name have symbols or circled digits instead of digits.
const SYMBOL_FONTS: [&str; 8] = [
    "D050000L", "Symbol", "Math", "Initials", "_K.", "_I.", "OCRBE", "OCRBX",
];

/// Each character's outline, centred on the origin and scaled so that a digit is 1 high.
pub struct Font {
    glyphs: HashMap<char, Path>,
    pub is_italic: bool,
}

impl Font {
    /// Returns `None` if the file is not a font, or has no ordinary digits.
    pub fn load(file: &FilePath) -> Option<Self> {
        let name = file.file_name()?.to_str()?;
        if SYMBOL_FONTS.iter().any(|word| name.contains(word)) {
            return None;
        }
        let bytes = fs::read(file).ok()?;
        let font = FontRef::try_from_slice(&bytes).ok()?;
        let outline = |character| {
            let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
            outline_to_path(&font.outline(id)?)
        };
        let eight = outline('8')?.compute_tight_bounds()?;
        let scale = 1.0 / eight.height();
        let centred = |character| {
            let path = outline(character)?;
            let bounds = path.compute_tight_bounds()?;
            let middle = (bounds.left() + bounds.right(), eight.top() + eight.bottom());
            let transform = Transform::from_translate(-middle.0 / 2.0, -middle.1 / 2.0);
            Some((
                character,
                path.transform(transform.post_scale(scale, -scale))?,
            ))
        };
        let glyphs: HashMap<_, _> = ('!'..='~').filter_map(centred).collect();
        let is_italic = font.italic_angle() != 0.0;
        let has_digits = ('0'..='9').all(|digit| glyphs.contains_key(&digit));
        has_digits.then_some(Self { glyphs, is_italic })
    }

    pub fn glyph(&self, character: char) -> Option<&Path> {
        self.glyphs.get(&character)
    }
}

fn outline_to_path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    for curve in &outline.curves {
        let (OutlineCurve::Line(start, ..)
        | OutlineCurve::Quad(start, ..)
        | OutlineCurve::Cubic(start, ..)) = curve;
        if path.last_point() != Some((start.x, start.y).into()) {
            path.move_to(start.x, start.y);
        }
        match curve {
            OutlineCurve::Line(_, end) => path.line_to(end.x, end.y),
            OutlineCurve::Quad(_, a, end) => path.quad_to(a.x, a.y, end.x, end.y),
            OutlineCurve::Cubic(_, a, b, end) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
        }
    }
    path.finish()
}
