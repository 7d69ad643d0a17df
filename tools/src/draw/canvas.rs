//! Shapes and text on a picture.

use image::RgbImage;
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint, Path, PathBuilder,
    Pixmap, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::Point;
use super::area::Area;
use super::colour::Colour;
use super::fonts::Font;

/// Points each way at which an area is tested for cover.
const COVER_STEPS: usize = 12;

/// How characters are written.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub font: &'a Font,
    pub colour: Colour,
    /// A digit's height in pixels.
    pub height: f32,
    /// Width against the font's own; negative for a mirror image.
    pub stretch: f32,
    /// What is added to each stroke, as a share of the height.
    pub weight: f32,
    pub degrees: f32,
}

impl<'a> Pen<'a> {
    pub fn new(font: &'a Font, colour: Colour, height: f32) -> Self {
        Self {
            font,
            colour,
            height,
            stretch: 1.0,
            weight: 0.0,
            degrees: 0.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    pub colour: Colour,
    pub width: f32,
    /// The length of each dash in pixels.
    pub dash: Option<f32>,
}

impl Line {
    pub fn solid(colour: Colour, width: f32) -> Self {
        Self {
            colour,
            width,
            dash: None,
        }
    }
}

pub struct Canvas {
    pixmap: Pixmap,
    pub smooth: bool,
    pub opacity: f32,
    cover: Option<Mask>,
    is_covering: bool,
}

impl Canvas {
    pub fn new(size: Point, colour: Colour) -> Self {
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a page is not empty");
        pixmap.fill(colour.with_opacity(1.0));
        Self {
            pixmap,
            smooth: true,
            opacity: 1.0,
            cover: None,
            is_covering: false,
        }
    }

    pub fn area(&self) -> Area {
        Area::new(
            0.0,
            0.0,
            self.pixmap.width() as f32,
            self.pixmap.height() as f32,
        )
    }

    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        if let Some(path) = area.outline(radius) {
            self.fill_path(&path, colour, Transform::identity());
        }
    }

    pub fn frame(&mut self, area: Area, radius: f32, line: Line) {
        if let Some(path) = area.outline(radius) {
            self.stroke(&path, line, Transform::identity());
        }
    }

    pub fn line(&mut self, from: Point, to: Point, line: Line) {
        if let Some(path) = path_through(&[from, to]) {
            self.stroke(&path, line, Transform::identity());
        }
    }

    pub fn character(&mut self, character: char, centre: Point, pen: Pen) {
        let is_in_view = self
            .area()
            .grown(pen.height)
            .share_in(Area::around(centre, Point::repeat(1.0)))
            > 0.0;
        let Some(path) = pen.font.glyph(character).filter(|_| is_in_view) else {
            return;
        };
        let transform = Transform::from_scale(pen.height * pen.stretch, pen.height)
            .post_rotate(pen.degrees)
            .post_translate(centre.x, centre.y);
        self.fill_path(path, pen.colour, transform);
        self.stroke(path, Line::solid(pen.colour, pen.weight), transform);
    }

    /// Writes `text` on one line, centred on `centre`.
    pub fn text(&mut self, text: &str, centre: Point, pen: Pen) {
        let advance = |character| {
            let ink = pen
                .font
                .glyph(character)
                .map_or(0.3, |path| path.bounds().width());
            (ink + 0.14) * pen.height * pen.stretch.abs()
        };
        let mut x = centre.x - text.chars().map(advance).sum::<f32>() / 2.0;
        for character in text.chars() {
            self.character(
                character,
                Point::new(x + advance(character) / 2.0, centre.y),
                pen,
            );
            x += advance(character);
        }
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        if let Some(path) = path_through(corners) {
            self.fill_path(&path, colour, Transform::identity());
        }
    }

    /// A line through `points` with round ends, as a pen leaves it.
    pub fn trace(&mut self, points: &[Point], colour: Colour, width: f32) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path_through(points) {
            self.pixmap.stroke_path(
                &path,
                &self.paint(colour),
                &stroke,
                Transform::identity(),
                None,
            );
        }
    }

    /// Fills `area` with a colour that changes from its corner to `direction` further on.
    pub fn gradient(&mut self, area: Area, radius: f32, direction: Point, colours: [Colour; 2]) {
        let stops = [0, 1]
            .map(|end| GradientStop::new(end as f32, colours[end].with_opacity(self.opacity)));
        let [from, to] = [area.corner, area.corner + direction].map(|at| (at.x, at.y).into());
        let shader = LinearGradient::new(
            from,
            to,
            stops.to_vec(),
            SpreadMode::Reflect,
            Transform::identity(),
        );
        if let Some((shader, path)) = shader.zip(area.outline(radius)) {
            let paint = Paint {
                shader,
                ..Paint::default()
            };
            self.pixmap.fill_path(
                &path,
                &paint,
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    /// Whatever `draw` fills is taken to hide what lay there.
    pub fn covering(&mut self, draw: impl FnOnce(&mut Self)) {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        self.cover = self.cover.take().or_else(|| Mask::new(width, height));
        self.is_covering = true;
        draw(self);
        self.is_covering = false;
    }

    /// The share of `area` that is hidden.
    pub fn covered(&self, area: Area) -> f32 {
        self.cover_in(area).len() as f32 / (COVER_STEPS * COVER_STEPS) as f32
    }

    /// Those that are hidden, of evenly spaced points in `area`.
    pub fn cover_in(&self, area: Area) -> Vec<Point> {
        let Some(cover) = &self.cover else {
            return Vec::new();
        };
        let share = |step: usize| (step as f32 + 0.5) / COVER_STEPS as f32;
        let points = (0..COVER_STEPS * COVER_STEPS)
            .map(|nth| area.at(share(nth % COVER_STEPS), share(nth / COVER_STEPS)));
        let level = |at: &Point| {
            cover
                .data()
                .get(at.y as usize * cover.width() as usize + at.x as usize)
        };
        points
            .filter(|at| level(at).is_some_and(|&level| level > 0))
            .collect()
    }

    pub fn into_image(self) -> RgbImage {
        let mut image = RgbImage::new(self.pixmap.width(), self.pixmap.height());
        for (to, from) in image
            .pixels_mut()
            .zip(self.pixmap.data().as_chunks::<4>().0)
        {
            to.0.copy_from_slice(&from[..3]);
        }
        image
    }

    fn fill_path(&mut self, path: &Path, colour: Colour, transform: Transform) {
        if let Some(cover) = self.cover.as_mut().filter(|_| self.is_covering) {
            cover.fill_path(path, FillRule::Winding, false, transform);
        }
        self.pixmap.fill_path(
            path,
            &self.paint(colour),
            FillRule::Winding,
            transform,
            None,
        );
    }

    fn stroke(&mut self, path: &Path, line: Line, transform: Transform) {
        if line.width > 0.0 {
            let stroke = Stroke {
                width: line.width,
                line_join: LineJoin::Round,
                dash: line
                    .dash
                    .and_then(|dash| StrokeDash::new(vec![dash, dash / 2.0], 0.0)),
                ..Stroke::default()
            };
            self.pixmap
                .stroke_path(path, &self.paint(line.colour), &stroke, transform, None);
        }
    }

    fn paint(&self, colour: Colour) -> Paint<'static> {
        let mut paint = Paint {
            anti_alias: self.smooth,
            ..Paint::default()
        };
        paint.set_color(colour.with_opacity(self.opacity));
        paint
    }
}

fn path_through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    for point in &points[1..] {
        path.line_to(point.x, point.y);
    }
    path.finish()
}
