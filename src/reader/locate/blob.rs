//! Traces the contours of a mask, and measures the properties that proposals are made from.

use image::GrayImage;
use imageproc::contours::{BorderType, Contour, find_contours};
use imageproc::geometry::contour_area;

use crate::geometry::{Frame, Point, Quad};

/// A contour with fewer points than this is a speck, and is ignored.
const MIN_CONTOUR_POINTS: usize = 12;
/// The fraction of foreground above which a mask shows only noise, and is not worth tracing.
const MAX_FOREGROUND_FRACTION: f32 = 0.7;
/// The height of a blob, relative to the blob around it, above which it may be a glyph in a cell.
const MIN_GLYPH_HEIGHT: f32 = 0.2;

/// A region that one contour encloses.
#[derive(Clone)]
pub(super) struct Blob {
    /// Whether the contour surrounds background, such as the inside of a cell.
    pub is_hole: bool,
    /// The centre of the axis-aligned bounding box.
    pub centre: Point,
    /// The width and height of that box.
    pub size: Point,
    /// The enclosed area as a fraction of that box.
    pub fill_ratio: f32,
    /// Whether something as high as a digit lies inside it.
    pub contains_glyph: bool,
    pub points: Vec<Point>,
}

/// Finds the blobs of `mask`. `offset` is added to their coordinates.
pub(super) fn trace(mask: &GrayImage, offset: f32) -> Vec<Blob> {
    let foreground: u32 = mask.iter().map(|&pixel| u32::from(pixel & 1)).sum();
    if foreground as f32 > MAX_FOREGROUND_FRACTION * mask.len() as f32 {
        return Vec::new();
    }
    let mut blobs: Vec<Blob> = Vec::new();
    let mut blob_of_contour = Vec::new();
    for contour in find_contours::<i32>(mask) {
        if contour.points.len() < MIN_CONTOUR_POINTS {
            blob_of_contour.push(None);
            continue;
        }
        blob_of_contour.push(Some(blobs.len()));
        let blob = Blob::new(&contour, offset);
        if let Some(parent) = contour
            .parent
            .and_then(|parent| *blob_of_contour.get(parent)?)
        {
            let parent = &mut blobs[parent];
            parent.contains_glyph |= blob.size.y > MIN_GLYPH_HEIGHT * parent.size.y;
        }
        blobs.push(blob);
    }
    blobs
}

/// The top left and bottom right corners of the bounding box of `points`.
pub(super) fn bounds(points: impl Iterator<Item = Point>) -> (Point, Point) {
    let empty = (Point::repeat(f32::MAX), Point::repeat(f32::MIN));
    points.fold(empty, |(min, max), point| {
        (min.inf(&point), max.sup(&point))
    })
}

impl Blob {
    fn new(contour: &Contour<i32>, offset: f32) -> Self {
        let points: Vec<_> = contour
            .points
            .iter()
            .map(|point| Point::new(point.x as f32, point.y as f32).add_scalar(offset))
            .collect();
        let (min, max) = bounds(points.iter().copied());
        let size = max - min;
        // A digit that touches the border of its cell has no contour of its own. It makes a dent in
        // the cell's contour, which is then longer than the bounding box's perimeter.
        let is_dented = points.len() as f32 > 2.0 * (size.x + size.y) + 0.4 * size.y;
        Self {
            is_hole: contour.border_type == BorderType::Hole,
            centre: (min + max) / 2.0,
            size,
            fill_ratio: contour_area(&contour.points) as f32 / (size.x * size.y).max(1.0),
            contains_glyph: is_dented,
            points,
        }
    }

    /// The bounding box.
    pub fn frame(&self) -> Frame {
        Frame {
            centre: self.centre,
            across: Point::x() * self.size.x,
            down: Point::y() * self.size.y,
        }
    }

    /// The ratio of width to height.
    #[inline]
    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }

    /// The extreme points along the diagonals. They are the corners of a quadrilateral that is
    /// tilted by less than 45°.
    pub fn corners(&self) -> Quad {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
            let diagonal = Point::new(x / self.size.x, y / self.size.y);
            let extreme = self
                .points
                .iter()
                .max_by(|a, b| a.dot(&diagonal).total_cmp(&b.dot(&diagonal)));
            extreme.copied().unwrap_or(self.centre)
        })
    }
}

/// Returns an adjacency list that joins each pair of blobs that `is_linked` accepts. Only pairs
/// whose vertical distance is less than `max_distance` times the upper blob's height are tested.
pub(super) fn neighbours(
    blobs: &[&Blob],
    max_distance: f32,
    is_linked: impl Fn(&Blob, &Blob) -> bool,
) -> Vec<Vec<usize>> {
    let mut top_down: Vec<_> = (0..blobs.len()).collect();
    top_down.sort_by(|&a, &b| blobs[a].centre.y.total_cmp(&blobs[b].centre.y));
    let mut adjacency = vec![Vec::new(); blobs.len()];
    for (rank, &upper) in top_down.iter().enumerate() {
        let max_y = blobs[upper].centre.y + max_distance * blobs[upper].size.y;
        let below = top_down[rank + 1..].iter();
        for &lower in below.take_while(|&&lower| blobs[lower].centre.y < max_y) {
            if is_linked(blobs[upper], blobs[lower]) {
                adjacency[upper].push(lower);
                adjacency[lower].push(upper);
            }
        }
    }
    adjacency
}
