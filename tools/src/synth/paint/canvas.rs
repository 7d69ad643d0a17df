//! A drawing surface for shapes and text, which records the pixels that overlays occlude.

use image::RgbImage;
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint, Path, PathBuilder,
    Pixmap, SpreadMode, Stroke, StrokeDash, Transform,
};

use crate::synth::geometry::{Point, Rect};
use crate::synth::style::{Colour, LineStyle, TextStyle};

/// The number of sample points along each side of a rectangle that is tested for occlusion.
const OCCLUSION_SAMPLES: usize = 12;

pub struct Canvas {
    pixmap: Pixmap,
    pub anti_alias: bool,
    pub opacity: f32,
    occlusion: Option<Mask>,
    is_occluding: bool,
}

impl Canvas {
    pub fn new(size: Point, colour: Colour) -> Self {
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a page is not empty");
        pixmap.fill(colour.with_opacity(1.0));
        Self {
            pixmap,
            anti_alias: true,
            opacity: 1.0,
            occlusion: None,
            is_occluding: false,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::new(
            0.0,
            0.0,
            self.pixmap.width() as f32,
            self.pixmap.height() as f32,
        )
    }

    pub fn fill(&mut self, area: Rect, radius: f32, colour: Colour) {
        if let Some(path) = area.outline(radius) {
            self.fill_path(&path, colour, Transform::identity());
        }
    }

    pub fn frame(&mut self, area: Rect, radius: f32, line: LineStyle) {
        if let Some(path) = area.outline(radius) {
            self.stroke(&path, line, Transform::identity());
        }
    }

    pub fn line(&mut self, from: Point, to: Point, line: LineStyle) {
        if let Some(path) = path_through(&[from, to]) {
            self.stroke(&path, line, Transform::identity());
        }
    }

    pub fn character(&mut self, character: char, centre: Point, text_style: TextStyle) {
        let is_in_view = self
            .area()
            .expanded(text_style.height)
            .fraction_inside(Rect::around(centre, Point::repeat(1.0)))
            > 0.0;
        let Some(path) = text_style.font.glyph(character).filter(|_| is_in_view) else {
            return;
        };
        let transform =
            Transform::from_scale(text_style.height * text_style.stretch, text_style.height)
                .post_rotate(text_style.degrees)
                .post_translate(centre.x, centre.y);
        self.fill_path(path, text_style.colour, transform);
        self.stroke(
            path,
            LineStyle::solid(text_style.colour, text_style.weight),
            transform,
        );
    }

    /// Writes `text` on one line, centred on `centre`.
    pub fn text(&mut self, text: &str, centre: Point, text_style: TextStyle) {
        let advance = |character| {
            let width = text_style
                .font
                .glyph(character)
                .map_or(0.3, |path| path.bounds().width());
            (width + 0.14) * text_style.height * text_style.stretch.abs()
        };
        let mut x = centre.x - text.chars().map(advance).sum::<f32>() / 2.0;
        for character in text.chars() {
            self.character(
                character,
                Point::new(x + advance(character) / 2.0, centre.y),
                text_style,
            );
            x += advance(character);
        }
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        if let Some(path) = path_through(corners) {
            self.fill_path(&path, colour, Transform::identity());
        }
    }

    /// Draws a polyline with round caps, like a pen stroke.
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

    /// Fills `area` with a linear gradient from its origin to `origin + direction`.
    pub fn gradient(&mut self, area: Rect, radius: f32, direction: Point, colours: [Colour; 2]) {
        let stops = [0, 1]
            .map(|end| GradientStop::new(end as f32, colours[end].with_opacity(self.opacity)));
        let [from, to] = [area.origin, area.origin + direction].map(|at| (at.x, at.y).into());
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

    /// Runs `draw`, and records everything that it fills as occluded.
    pub fn occlude(&mut self, draw: impl FnOnce(&mut Self)) {
        let width = self.pixmap.width();
        let height = self.pixmap.height();
        self.occlusion = self.occlusion.take().or_else(|| Mask::new(width, height));
        self.is_occluding = true;
        draw(self);
        self.is_occluding = false;
    }

    /// The fraction of `area` that is occluded.
    pub fn occluded_fraction(&self, area: Rect) -> f32 {
        self.occluded_points(area).len() as f32 / (OCCLUSION_SAMPLES * OCCLUSION_SAMPLES) as f32
    }

    /// Samples `area` on a regular grid, and returns the occluded points.
    pub fn occluded_points(&self, area: Rect) -> Vec<Point> {
        let Some(occlusion) = &self.occlusion else {
            return Vec::new();
        };
        let fraction = |step: usize| (step as f32 + 0.5) / OCCLUSION_SAMPLES as f32;
        let points = (0..OCCLUSION_SAMPLES * OCCLUSION_SAMPLES).map(|index| {
            area.at(
                fraction(index % OCCLUSION_SAMPLES),
                fraction(index / OCCLUSION_SAMPLES),
            )
        });
        let level = |at: &Point| {
            occlusion
                .data()
                .get(at.y as usize * occlusion.width() as usize + at.x as usize)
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
        if let Some(occlusion) = self.occlusion.as_mut().filter(|_| self.is_occluding) {
            occlusion.fill_path(path, FillRule::Winding, false, transform);
        }
        self.pixmap.fill_path(
            path,
            &self.paint(colour),
            FillRule::Winding,
            transform,
            None,
        );
    }

    fn stroke(&mut self, path: &Path, line: LineStyle, transform: Transform) {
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
            anti_alias: self.anti_alias,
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
