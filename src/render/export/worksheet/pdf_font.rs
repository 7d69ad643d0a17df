//! Embeds the characters that a PDF uses, as Type 3 fonts built from their outlines.
//!
//! A PDF cannot embed a variable font such as Inter, and the standard PDF fonts cover only Western
//! scripts. Type 3 fonts look the same as the window's text, and can still be searched and copied.

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use tiny_skia::PathSegment;

use crate::geometry::Point;
use crate::render::paint::{Colour, TextStyle};

/// The length of an em, in glyph units.
const EM: f32 = 1000.0;
/// A box that contains every glyph: left, bottom, right and top.
const FONT_BOUNDS: [f32; 4] = [-EM, -EM / 2.0, 2.0 * EM, 1.5 * EM];
const FONT_NAMES: [Name; 2] = [Name(b"Regular"), Name(b"Bold")];

/// The characters used so far in the regular and the bold font. A character's code is its index.
#[derive(Default)]
pub(super) struct PdfFonts([Vec<char>; 2]);

impl PdfFonts {
    /// Returns the font for `style`, and `text` in that font's codes. A font holds 256 characters;
    /// any more are dropped.
    pub fn encode(&mut self, text: &str, style: TextStyle) -> (Name<'static>, Vec<u8>) {
        let weight = usize::from(style.is_bold());
        let characters = &mut self.0[weight];
        let code = |character| {
            let known = characters.iter().position(|&known| known == character);
            let code = u8::try_from(known.unwrap_or(characters.len())).ok()?;
            characters.extend(known.is_none().then_some(character));
            Some(code)
        };
        (FONT_NAMES[weight], text.chars().filter_map(code).collect())
    }

    /// Writes each font that was used, and returns its name and object reference.
    pub fn write(&self, pdf: &mut Pdf, next_ref: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let styles = [TextStyle::regular, TextStyle::bold].map(|style| style(EM, Colour::solid(0)));
        let used = (0..FONT_NAMES.len()).filter(|&weight| !self.0[weight].is_empty());
        used.map(|weight| {
            (
                FONT_NAMES[weight],
                write_font(&self.0[weight], styles[weight], pdf, next_ref),
            )
        })
        .collect()
    }
}

fn write_font(characters: &[char], style: TextStyle, pdf: &mut Pdf, next_ref: &mut Ref) -> Ref {
    let (font, to_unicode) = (next_ref.bump(), next_ref.bump());
    let unicode = SystemInfo {
        registry: Str(b"Adobe"),
        ordering: Str(b"UCS"),
        supplement: 0,
    };
    let mut map = UnicodeCmap::<u8>::new(Name(b"Letters"), unicode);
    let mut glyphs = Vec::new();
    for (code, &character) in (0..=u8::MAX).zip(characters) {
        let glyph = next_ref.bump();
        pdf.stream(glyph, &glyph_stream(character, style));
        map.pair(code, character);
        glyphs.push((format!("u{:04X}", u32::from(character)), glyph));
    }
    pdf.cmap(to_unicode, &map.finish());
    let names = || glyphs.iter().map(|(name, _)| Name(name.as_bytes()));
    let [left, bottom, right, top] = FONT_BOUNDS;
    let mut entry = pdf.type3_font(font);
    entry
        .bbox(Rect::new(left, bottom, right, top))
        .to_unicode(to_unicode);
    entry.matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
    entry.first_char(0).last_char((characters.len() - 1) as u8);
    entry.widths(
        characters
            .iter()
            .map(|character| style.width(&character.to_string())),
    );
    entry
        .char_procs()
        .pairs(names().zip(glyphs.iter().map(|&(_, glyph)| glyph)));
    entry
        .encoding_custom()
        .differences()
        .consecutive(0, names());
    entry.finish();
    font
}

fn glyph_stream(character: char, style: TextStyle) -> Vec<u8> {
    let (text, mut content) = (character.to_string(), Content::new());
    let outline = style.outline(&text, Point::zeros()).0;
    let [left, bottom, right, top] = outline.as_ref().map_or([0.0; 4], |path| {
        let bounds = path.bounds();
        [
            bounds.left(),
            -bounds.bottom(),
            bounds.right(),
            -bounds.top(),
        ]
    });
    content.start_shape_glyph(style.width(&text), left, bottom, right, top);
    if let Some(outline) = outline {
        for segment in outline.segments() {
            match segment {
                PathSegment::MoveTo(to) => content.move_to(to.x, -to.y),
                PathSegment::CubicTo(a, b, to) => {
                    content.cubic_to(a.x, -a.y, b.x, -b.y, to.x, -to.y)
                }
                _ => unreachable!("text outlines contain only cubic curves"),
            };
        }
        content.fill_nonzero();
    }
    content.finish().into_vec()
}
