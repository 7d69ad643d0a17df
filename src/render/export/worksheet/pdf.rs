//! Writes a worksheet as a vector PDF.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, Str, TextStr};

use super::layout::{DrawOp, Worksheet};
use super::pdf_font::PdfFonts;
use crate::render::paint::Colour;

/// zlib's default level.
const COMPRESSION_LEVEL: u8 = 6;

impl Worksheet<'_> {
    pub(crate) fn to_pdf(&self) -> Vec<u8> {
        let (mut pdf, mut next_ref, mut fonts) = (Pdf::new(), Ref::new(1), PdfFonts::default());
        let [catalogue, tree, info] = [(); 3].map(|()| next_ref.bump());
        let size = self.paper.size();
        let mut pages = Vec::new();
        for ops in self.pages() {
            let (page, stream) = (next_ref.bump(), next_ref.bump());
            let content =
                compress_to_vec_zlib(&content(&ops, size.y, &mut fonts), COMPRESSION_LEVEL);
            pdf.stream(stream, &content).filter(Filter::FlateDecode);
            pdf.page(page).parent(tree).contents(stream);
            pages.push(page);
        }
        let fonts = fonts.write(&mut pdf, &mut next_ref);
        let mut page_tree = pdf.pages(tree);
        page_tree.count(pages.len() as i32).kids(pages);
        page_tree.media_box(Rect::new(0.0, 0.0, size.x, size.y));
        page_tree.resources().fonts().pairs(fonts);
        page_tree.finish();
        pdf.catalog(catalogue).pages(tree);
        pdf.document_info(info)
            .title(TextStr(self.title))
            .creator(TextStr("snapdoku"));
        pdf.finish()
    }
}

/// Builds a page's content stream. PDF measures y from the bottom, hence the page's `height`.
fn content(ops: &[DrawOp], height: f32, fonts: &mut PdfFonts) -> Vec<u8> {
    // Worksheets use only greys, so any one channel gives the level.
    let grey = |colour: Colour| f32::from(colour.rgb as u8) / 255.0;
    let mut content = Content::new();
    for op in ops {
        match op {
            DrawOp::Fill(area, colour) => {
                let (left, bottom) = (area.top_left.x, height - area.bottom_right().y);
                content.set_fill_gray(grey(*colour));
                content
                    .rect(left, bottom, area.size.x, area.size.y)
                    .fill_nonzero();
            }
            DrawOp::Text(text, style, start) => {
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
