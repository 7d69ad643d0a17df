//! Smooth shapes on a pixmap.

use image::{DynamicImage, RgbImage, RgbaImage};
use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::colour::Colour;
use crate::geometry::Point;

/// An upright rectangle. Unlike tiny-skia's it may be empty, as in a window shrunk to nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            corner: Point::new(left, top),
            size: Point::new(width.max(0.0), height.max(0.0)),
        }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        let corner = centre - size / 2.0;
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// The smallest area that holds `points`.
    pub fn bounding(points: impl Iterator<Item = Point> + Clone) -> Self {
        let least = points.clone().reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let most = points.reduce(|a, b| a.sup(&b)).unwrap_or_default();
        Self::around((least + most) / 2.0, most - least)
    }

    pub fn centre(self) -> Point {
        self.corner + self.size / 2.0
    }

    pub fn contains(self, point: Point) -> bool {
        self.corner <= point && point < self.far_corner()
    }

    pub fn far_corner(self) -> Point {
        self.corner + self.size
    }

    /// Larger by `margin` on each side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size.add_scalar(2.0 * margin))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (near, far) = (self.corner, self.far_corner());
        [
            near,
            Point::new(far.x, near.y),
            far,
            Point::new(near.x, far.y),
        ]
    }
}

/// Something to fill or to trace. One without extent is nothing.
pub(super) struct Figure(pub Option<Path>);

impl Figure {
    pub fn line(from: Point, to: Point) -> Self {
        Self::lines([[from, to]])
    }

    pub fn lines(ends: impl IntoIterator<Item = [Point; 2]>) -> Self {
        let mut path = PathBuilder::new();
        for [from, to] in ends {
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
        }
        Self(path.finish())
    }

    /// An open line through `points`.
    pub fn path(points: &[Point]) -> Self {
        let mut path = PathBuilder::new();
        points.iter().for_each(|&point| extend(&mut path, point));
        Self(path.finish())
    }

    pub fn polygon(corners: &[Point]) -> Self {
        let mut path = PathBuilder::new();
        for corner in corners {
            extend(&mut path, *corner);
        }
        path.close();
        Self(path.finish())
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self(PathBuilder::from_circle(centre.x, centre.y, radius))
    }

    pub fn rounded(area: Area, radius: f32) -> Self {
        let radius = radius.min(area.size.min() / 2.0);
        // The direction of travel along the left, top, right and bottom side.
        let sides = [-Point::y(), Point::x(), Point::y(), -Point::x()];
        let mut path = PathBuilder::new();
        for (nth, corner) in area.corners().into_iter().enumerate() {
            let from = corner - sides[nth] * radius;
            let to = corner + sides[(nth + 1) % 4] * radius;
            extend(&mut path, from);
            path.quad_to(corner.x, corner.y, to.x, to.y);
        }
        path.close();
        Self(path.finish())
    }
}

impl From<Area> for Figure {
    fn from(area: Area) -> Self {
        Self::polygon(&area.corners())
    }
}

/// Draws a line on to `point`, or starts the path there.
fn extend(path: &mut PathBuilder, point: Point) {
    if path.is_empty() {
        path.move_to(point.x, point.y);
    } else {
        path.line_to(point.x, point.y);
    }
}

/// Draws in coordinates of its own.
pub(super) struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Pen<'a> {
    /// A pen that counts in pixels.
    pub fn new(pixmap: &'a mut Pixmap) -> Self {
        Self::within(pixmap, Transform::identity())
    }

    pub fn within(pixmap: &'a mut Pixmap, transform: Transform) -> Self {
        Self { pixmap, transform }
    }

    pub fn fill(&mut self, figure: impl Into<Figure>, colour: Colour) {
        self.fill_with(figure, &paint(colour));
    }

    pub fn fill_with(&mut self, figure: impl Into<Figure>, paint: &Paint) {
        if let Some(path) = figure.into().0 {
            self.pixmap
                .fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn trace(&mut self, figure: Figure, width: f32, colour: Colour) {
        self.stroke(figure, width, None, colour);
    }

    pub fn trace_dashed(&mut self, figure: Figure, width: f32, colour: Colour) {
        let dash = StrokeDash::new(vec![2.0 * width, 2.5 * width], 0.0);
        self.stroke(figure, width, dash, colour);
    }

    /// An X that reaches `arm` to each side of `centre`.
    pub fn cross(&mut self, centre: Point, arm: f32, width: f32, colour: Colour) {
        for reach in [Point::new(arm, arm), Point::new(arm, -arm)] {
            self.trace(Figure::line(centre - reach, centre + reach), width, colour);
        }
    }

    fn stroke(&mut self, figure: Figure, width: f32, dash: Option<StrokeDash>, colour: Colour) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = figure.0 {
            self.pixmap
                .stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

/// Where `transform` takes `point`.
pub(super) fn mapped(transform: Transform, point: Point) -> Point {
    let mut point = tiny_skia::Point::from_xy(point.x, point.y);
    transform.map_point(&mut point);
    Point::new(point.x, point.y)
}

/// A pixmap of one colour, with at least one pixel.
pub(super) fn blank(width: u32, height: u32, colour: Colour) -> Pixmap {
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("no screen is that wide");
    pixmap.fill(colour.into());
    pixmap
}

/// `image` must have a pixel.
pub(super) fn from_image(image: RgbImage) -> Pixmap {
    let size = IntSize::from_wh(image.width(), image.height());
    let bytes = DynamicImage::from(image).into_rgba8().into_raw();
    (size.and_then(|size| Pixmap::from_vec(bytes, size))).expect("the image has pixels")
}

pub(super) fn into_image(pixmap: Pixmap) -> RgbImage {
    let (width, height) = (pixmap.width(), pixmap.height());
    let image = RgbaImage::from_raw(width, height, pixmap.take()).expect("a pixmap is RGBA");
    DynamicImage::from(image).into_rgb8()
}
