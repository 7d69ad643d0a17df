//! A worksheet as a PDF of lines and text.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, Str, TextStr};

use super::layout::{Ink, Worksheet};
use super::pdf_font::Fonts;
use crate::render::paint::Colour;

/// zlib's usual level.
const COMPRESSION: u8 = 6;

impl Worksheet<'_> {
    pub(crate) fn to_pdf(&self) -> Vec<u8> {
        let (mut pdf, mut next, mut fonts) = (Pdf::new(), Ref::new(1), Fonts::default());
        let [catalogue, tree, about] = [(); 3].map(|()| next.bump());
        let size = self.paper.size();
        let mut pages = Vec::new();
        for inks in self.pages() {
            let (page, drawing) = (next.bump(), next.bump());
            let content = compress_to_vec_zlib(&content(&inks, size.y, &mut fonts), COMPRESSION);
            pdf.stream(drawing, &content).filter(Filter::FlateDecode);
            pdf.page(page).parent(tree).contents(drawing);
            pages.push(page);
        }
        let fonts = fonts.write(&mut pdf, &mut next);
        let mut all = pdf.pages(tree);
        all.count(pages.len() as i32).kids(pages);
        all.media_box(Rect::new(0.0, 0.0, size.x, size.y));
        all.resources().fonts().pairs(fonts);
        all.finish();
        pdf.catalog(catalogue).pages(tree);
        (pdf.document_info(about).title(TextStr(self.title))).creator(TextStr("snapdoku"));
        pdf.finish()
    }
}

/// A PDF measures up from the bottom of a page of this `height`.
fn content(inks: &[Ink], height: f32, fonts: &mut Fonts) -> Vec<u8> {
    let grey = |colour: Colour| f32::from(colour.0 as u8) / 255.0;
    let mut content = Content::new();
    for ink in inks {
        match ink {
            Ink::Bar(area, colour) => {
                let (left, bottom) = (area.corner.x, height - area.far_corner().y);
                content.set_fill_gray(grey(*colour));
                content
                    .rect(left, bottom, area.size.x, area.size.y)
                    .fill_nonzero();
            }
            Ink::Words(text, style, start) => {
                let (font, codes) = fonts.encode(text, *style);
                content.set_fill_gray(grey(style.colour)).begin_text();
                content
                    .set_font(font, style.size)
                    .next_line(start.x, height - start.y);
                content.show(Str(&codes)).end_text();
            }
        }
    }
    content.finish().into_vec()
}
