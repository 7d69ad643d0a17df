//! Shapes and text on a picture.

use image::RgbImage;
use tiny_skia::{
    FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::draw::colour::Colour;
use crate::draw::fonts::Font;
use crate::draw::{Dice, Point};

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            corner: Point::new(left, top),
            size: Point::new(width, height),
        }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        Self {
            corner: centre - size / 2.0,
            size,
        }
    }

    /// The point this share of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        self.corner + self.size.component_mul(&Point::new(across, down))
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn corners(self) -> [Point; 4] {
        [
            self.at(0.0, 0.0),
            self.at(1.0, 0.0),
            self.at(1.0, 1.0),
            self.at(0.0, 1.0),
        ]
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size.add_scalar(2.0 * margin))
    }

    /// The share of this area that lies inside `other`.
    pub fn share_in(self, other: Self) -> f32 {
        let overlap = self.at(1.0, 1.0).inf(&other.at(1.0, 1.0)) - self.corner.sup(&other.corner);
        overlap.x.max(0.0) * overlap.y.max(0.0) / (self.size.x * self.size.y)
    }

    fn outline(self, radius: f32) -> Option<Path> {
        /// How far a cubic's control points lie from the corner that it rounds, for a circle.
        const PULL: f32 = 0.448;
        let radius = radius.min(self.size.min() / 2.0);
        let corners = self.corners();
        let mut path = PathBuilder::new();
        for (index, &corner) in corners.iter().enumerate() {
            let towards = |step: usize| (corners[(index + step) % 4] - corner).normalize() * radius;
            let (start, end) = (corner + towards(3), corner + towards(1));
            let (a, b) = (corner + towards(3) * PULL, corner + towards(1) * PULL);
            if index == 0 {
                path.move_to(start.x, start.y);
            }
            path.line_to(start.x, start.y);
            path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
        }
        path.close();
        path.finish()
    }
}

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

#[derive(Clone, Copy)]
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
}

impl Canvas {
    pub fn new(size: Point, colour: Colour) -> Self {
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a page is not empty");
        pixmap.fill(colour.with_opacity(1.0));
        Self {
            pixmap,
            smooth: true,
            opacity: 1.0,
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
        let Some(path) = pen.font.glyph(character) else {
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

    /// A mouse pointer of this height.
    pub fn pointer(&mut self, tip: Point, height: f32, colour: Colour) {
        let shape = [
            (0., 0.),
            (0., 0.85),
            (0.2, 0.67),
            (0.34, 1.),
            (0.48, 0.94),
            (0.34, 0.62),
            (0.6, 0.62),
            (0., 0.),
        ];
        if let Some(path) = path_through(&shape.map(|(x, y)| tip + Point::new(x, y) * height)) {
            self.fill_path(&path, colour, Transform::identity());
            self.stroke(
                &path,
                Line::solid(colour.opposite(), height / 16.0),
                Transform::identity(),
            );
        }
    }

    /// Streaks and blotches, like wood or parchment, up to `strength` opaque.
    pub fn texture(&mut self, dice: &mut Dice, area: Area, strength: f32) {
        let grain =
            Point::new(dice.between(0.01, 0.3), dice.between(0.004, 0.03)) * area.size.min();
        for _ in 0..500 {
            self.opacity = dice.between(0.0, strength);
            let centre = area.at(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
            let streak = Area::around(centre, grain * dice.between(0.3, 1.0));
            self.fill(streak, grain.y, *dice.pick(&[Colour::BLACK, Colour::WHITE]));
        }
        self.opacity = 1.0;
    }

    /// Coloured shapes and strokes, like a picture that shows through, up to `strength` opaque.
    pub fn scenery(&mut self, dice: &mut Dice, area: Area, strength: f32) {
        for _ in 0..160 {
            self.opacity = dice.between(0.2, 1.0) * strength;
            let centre = area.at(dice.between(0.08, 0.92), dice.between(0.08, 0.92));
            let reach = area.size.min() * dice.between(0.02, 0.1);
            let mut near = || centre + Point::new(dice.around_zero(reach), dice.around_zero(reach));
            let outline = path_through(&[near(), near(), near(), near()]);
            let brightness = dice.between(0.0, 255.0);
            if let Some(outline) = outline {
                self.fill_path(
                    &outline,
                    Colour::random(dice, brightness, 70.0),
                    Transform::identity(),
                );
            }
        }
        self.opacity = 1.0;
    }

    pub fn into_image(self) -> RgbImage {
        let (pixels, _) = self.pixmap.data().as_chunks::<4>();
        let bytes = pixels
            .iter()
            .flat_map(|&[red, green, blue, _]| [red, green, blue]);
        RgbImage::from_raw(self.pixmap.width(), self.pixmap.height(), bytes.collect())
            .expect("three bytes a pixel")
    }

    fn fill_path(&mut self, path: &Path, colour: Colour, transform: Transform) {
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
