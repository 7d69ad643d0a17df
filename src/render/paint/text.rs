//! Measures, wraps and draws text. Glyphs become outlines, so they are sharp at any size and angle.

use ab_glyph::{Font, FontArc, OutlineCurve};
use tiny_skia::PathBuilder;

use super::colour::Colour;
use super::font::{BOLD, REGULAR, glyph};
use super::outline::Outline;
use super::painter::Painter;
use crate::geometry::Point;

/// The height of Inter's digits and capitals, in ems.
pub(in crate::render) const CAP_HEIGHT: f32 = 0.727;
/// The distance between baselines, in ems.
const LINE_HEIGHT: f32 = 1.36;

/// A font weight, size and colour.
#[derive(Clone, Copy)]
pub(in crate::render) struct TextStyle {
    font: &'static FontArc,
    /// The font size: the length of an em.
    pub size: f32,
    pub colour: Colour,
}

impl TextStyle {
    pub fn regular(size: f32, colour: Colour) -> Self {
        let font = &*REGULAR;
        Self { font, size, colour }
    }

    pub fn bold(size: f32, colour: Colour) -> Self {
        let font = &*BOLD;
        Self { font, size, colour }
    }

    pub fn with_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn is_bold(self) -> bool {
        std::ptr::eq(self.font, &*BOLD)
    }

    pub fn line_height(self) -> f32 {
        (self.size * LINE_HEIGHT).round()
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Draws one line. `start` is its left end, at half the height of a capital letter.
    pub fn draw(self, painter: &mut Painter, text: &str, start: Point) {
        let origin = Point::new(start.x, (start.y + self.size * CAP_HEIGHT / 2.0).round());
        painter.fill(self.outline(text, origin), self.colour);
    }

    /// The outline of one line, whose baseline starts at `origin`.
    pub fn outline(self, text: &str, mut origin: Point) -> Outline {
        let mut path = PathBuilder::new();
        for character in text.chars() {
            self.add_outline(&mut path, character, origin);
            origin.x += self.advance(character);
        }
        Outline(path.finish())
    }

    pub fn draw_centred(self, painter: &mut Painter, text: &str, centre: Point) {
        self.draw(painter, text, centre - Point::x() * self.width(text) / 2.0);
    }

    /// Breaks `text` into lines no wider than `width`, at spaces unless a single word is too long.
    pub fn wrap(self, text: &str, width: f32) -> Paragraph {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            while !rest.is_empty() {
                let fits = self.fitting_prefix_len(rest, width);
                let end = match rest[fits..].chars().next() {
                    None | Some(' ') => fits,
                    Some(_) => rest[..fits].rfind(' ').unwrap_or(fits),
                };
                lines.push(rest[..end].to_owned());
                rest = rest[end..].trim_start();
            }
        }
        Paragraph { style: self, lines }
    }

    /// Shortens `text` to fit in `width`, by replacing its start with an ellipsis.
    pub fn truncate_start(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let reversed: String = text.chars().rev().collect();
        let kept = self.fitting_prefix_len(&reversed, width - self.advance('…'));
        format!("…{}", &text[text.len() - kept..])
    }

    /// The length in bytes of the longest prefix that fits in `width`. It is at least one
    /// character, so that wrapping always makes progress.
    fn fitting_prefix_len(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let overflowing = text.char_indices().find(|&(index, character)| {
            used += self.advance(character);
            index > 0 && used > width
        });
        overflowing.map_or(text.len(), |(index, _)| index)
    }

    fn scale(self, font: &FontArc) -> f32 {
        font.units_per_em().map_or(0.0, |units| self.size / units)
    }

    fn advance(self, character: char) -> f32 {
        let (font, glyph) = glyph(self.font, character);
        font.h_advance_unscaled(glyph) * self.scale(&font)
    }

    fn add_outline(self, path: &mut PathBuilder, character: char, origin: Point) {
        let (font, glyph) = glyph(self.font, character);
        let Some(outline) = font.outline(glyph) else {
            return;
        };
        let scale = self.scale(&font);
        let to_canvas = |point: ab_glyph::Point| origin + Point::new(point.x, -point.y) * scale;
        let mut current = None;
        for curve in outline.curves {
            let [from, a, b, to] = as_cubic(&curve).map(to_canvas);
            if current != Some(from) {
                path.move_to(from.x, from.y);
            }
            path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            current = Some(to);
        }
    }
}

/// Expresses any segment as a cubic Bézier curve, so that the PDF writer handles only one kind.
fn as_cubic(curve: &OutlineCurve) -> [ab_glyph::Point; 4] {
    let towards = |end: ab_glyph::Point, control: ab_glyph::Point| {
        ab_glyph::point(
            (end.x + 2.0 * control.x) / 3.0,
            (end.y + 2.0 * control.y) / 3.0,
        )
    };
    match *curve {
        OutlineCurve::Line(from, to) => [from, from, to, to],
        OutlineCurve::Quad(from, control, to) => {
            [from, towards(from, control), towards(to, control), to]
        }
        OutlineCurve::Cubic(from, a, b, to) => [from, a, b, to],
    }
}

/// Text that has been broken into lines.
pub(in crate::render) struct Paragraph {
    style: TextStyle,
    lines: Vec<String>,
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line_height()
    }

    /// Draws the lines left-aligned. `corner` is the paragraph's top left.
    pub fn draw(&self, painter: &mut Painter, corner: Point) {
        for (line, start) in self.lines_from(corner) {
            self.style.draw(painter, line, start);
        }
    }

    /// Draws the lines centred. `top` is the middle of the paragraph's top edge.
    pub fn draw_centred(&self, painter: &mut Painter, top: Point) {
        for (line, centre) in self.lines_from(top) {
            self.style.draw_centred(painter, line, centre);
        }
    }

    fn lines_from(&self, top: Point) -> impl Iterator<Item = (&str, Point)> {
        let step = Point::y() * self.style.line_height();
        let lines = self.lines.iter().enumerate();
        lines.map(move |(index, line)| (line.as_str(), top + step * (index as f32 + 0.5)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn style() -> TextStyle {
        TextStyle::regular(10.0, Colour::solid(0))
    }

    #[test]
    fn lines_break_between_words_and_within_overlong_ones() {
        let width = style().width("row row") + 0.1;
        let paragraph = style().wrap("row row row\nrowrowrowrow", width);
        assert_eq!(paragraph.lines, ["row row", "row", "rowrow", "rowrow"]);
        assert_eq!(style().wrap("数独", 0.0).lines, ["数", "独"]);
    }

    #[test]
    fn truncation_keeps_the_end_of_a_long_name() {
        let width = style().width("…é.png") + 0.1;
        assert_eq!(style().truncate_start("folder/café.png", width), "…é.png");
    }
}
