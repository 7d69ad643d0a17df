//! The letters that a PDF uses, as Type 3 fonts made of their outlines.
//!
//! A PDF cannot embed a variable font, and the fonts that every viewer has know only Western
//! letters. These fonts have the window's shapes, and their text can still be searched and copied.

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use tiny_skia::PathSegment;

use crate::geometry::Point;
use crate::render::paint::{Colour, Style};

/// The length of an em, in a font's own units.
const EM: f32 = 1000.0;
/// No letter reaches beyond this: left, bottom, right and top.
const BOUNDS: [f32; 4] = [-EM, -EM / 2.0, 2.0 * EM, 1.5 * EM];
const NAMES: [Name; 2] = [Name(b"Regular"), Name(b"Bold")];

/// The regular letters and the bold ones. A letter's code is its place.
#[derive(Default)]
pub(super) struct Fonts([Vec<char>; 2]);

impl Fonts {
    /// The font for `style`, and `text` in its codes. A font has room for 256 letters.
    pub fn encode(&mut self, text: &str, style: Style) -> (Name<'static>, Vec<u8>) {
        let weight = usize::from(style.is_bold());
        let letters = &mut self.0[weight];
        let code = |letter| {
            let known = letters.iter().position(|&known| known == letter);
            let code = u8::try_from(known.unwrap_or(letters.len())).ok()?;
            letters.extend(known.is_none().then_some(letter));
            Some(code)
        };
        (NAMES[weight], text.chars().filter_map(code).collect())
    }

    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let styles = [Style::regular, Style::bold].map(|style| style(EM, Colour::solid(0)));
        let used = (0..NAMES.len()).filter(|&weight| !self.0[weight].is_empty());
        used.map(|weight| {
            (
                NAMES[weight],
                write_font(&self.0[weight], styles[weight], pdf, next),
            )
        })
        .collect()
    }
}

fn write_font(letters: &[char], style: Style, pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let (font, meanings) = (next.bump(), next.bump());
    let unicode = SystemInfo {
        registry: Str(b"Adobe"),
        ordering: Str(b"UCS"),
        supplement: 0,
    };
    let mut map = UnicodeCmap::<u8>::new(Name(b"Letters"), unicode);
    let mut glyphs = Vec::new();
    for (code, &letter) in (0..=u8::MAX).zip(letters) {
        let glyph = next.bump();
        pdf.stream(glyph, &drawing(letter, style));
        map.pair(code, letter);
        glyphs.push((format!("u{:04X}", u32::from(letter)), glyph));
    }
    pdf.cmap(meanings, &map.finish());
    let names = || glyphs.iter().map(|(name, _)| Name(name.as_bytes()));
    let [left, bottom, right, top] = BOUNDS;
    let mut entry = pdf.type3_font(font);
    entry
        .bbox(Rect::new(left, bottom, right, top))
        .to_unicode(meanings);
    entry.matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
    entry.first_char(0).last_char((letters.len() - 1) as u8);
    entry.widths(
        letters
            .iter()
            .map(|letter| style.width(&letter.to_string())),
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

fn drawing(letter: char, style: Style) -> Vec<u8> {
    let (text, mut content) = (letter.to_string(), Content::new());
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
                _ => unreachable!("an outline is all cubic curves"),
            };
        }
        content.fill_nonzero();
    }
    content.finish().into_vec()
}
