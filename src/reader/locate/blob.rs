//! The contours of a mask, reduced to what the proposers need to know.

use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use imageproc::geometry::contour_area;

use crate::geometry::Point;
use crate::geometry::Quad;

/// A contour with fewer points is a speck.
const SHORTEST_CONTOUR: usize = 12;
/// A mask with more than this share marked shows noise, and tracing it would only take time.
const DENSEST_MASK: f32 = 0.7;

pub(super) struct Blob {
    /// Whether the contour runs around unmarked pixels, as the inside of a cell does.
    pub is_hole: bool,
    /// The centre of its upright bounding box.
    pub centre: Point,
    pub size: Point,
    /// The share of the bounding box that it encloses.
    pub fill_ratio: f32,
    /// Whether a mark of some height stands inside it.
    pub contains_glyph: bool,
    pub points: Vec<Point>,
}

pub(super) fn trace(mask: &GrayImage, offset: f32) -> Vec<Blob> {
    let marked: u32 = mask.iter().map(|&mark| u32::from(mark & 1)).sum();
    if marked as f32 > DENSEST_MASK * mask.len() as f32 {
        return Vec::new();
    }
    let mut blobs: Vec<Blob> = Vec::new();
    let mut blob_of_contour = Vec::new();
    for contour in find_contours::<i32>(mask) {
        let is_speck = contour.points.len() < SHORTEST_CONTOUR;
        blob_of_contour.push((!is_speck).then_some(blobs.len()));
        if is_speck {
            continue;
        }
        let points: Vec<_> = contour
            .points
            .iter()
            .map(|at| Point::new(at.x as f32, at.y as f32).add_scalar(offset))
            .collect();
        let (near, far) = bounds(points.iter().copied());
        let size = far - near;
        if let Some(parent) = contour
            .parent
            .and_then(|parent| *blob_of_contour.get(parent)?)
        {
            blobs[parent].contains_glyph |= size.y > 0.2 * blobs[parent].size.y;
        }
        blobs.push(Blob {
            is_hole: contour.border_type == BorderType::Hole,
            centre: (near + far) / 2.0,
            size,
            fill_ratio: contour_area(&contour.points) as f32 / (size.x * size.y).max(1.0),
            // A digit that touches the wall of its cell is no child of the hole, but a dent in it.
            contains_glyph: points.len() as f32 > 2.0 * (size.x + size.y) + 0.4 * size.y,
            points,
        });
    }
    blobs
}

/// The near and far corners of the upright box around `points`.
pub(super) fn bounds(points: impl Iterator<Item = Point>) -> (Point, Point) {
    let nothing = (Point::repeat(f32::MAX), Point::repeat(f32::MIN));
    points.fold(nothing, |(near, far), point| {
        (near.inf(&point), far.sup(&point))
    })
}

impl Blob {
    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }

    /// The points that lie furthest along each diagonal: its corners, at any tilt below 45°.
    pub fn corners(&self) -> Quad {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
            let diagonal = Point::new(x / self.size.x, y / self.size.y);
            let furthest = self
                .points
                .iter()
                .max_by(|a, b| a.dot(&diagonal).total_cmp(&b.dot(&diagonal)));
            furthest.copied().unwrap_or(self.centre)
        })
    }
}

/// For each blob, those near it that `linked` accepts. `reach` is in the blob's own heights.
pub(super) fn neighbours(
    blobs: &[&Blob],
    reach: f32,
    linked: impl Fn(&Blob, &Blob) -> bool,
) -> Vec<Vec<usize>> {
    let mut order: Vec<_> = (0..blobs.len()).collect();
    order.sort_by(|&a, &b| blobs[a].centre.y.total_cmp(&blobs[b].centre.y));
    let mut links = vec![Vec::new(); blobs.len()];
    for (rank, &upper) in order.iter().enumerate() {
        let lowest = blobs[upper].centre.y + reach * blobs[upper].size.y;
        for &lower in order[rank + 1..]
            .iter()
            .take_while(|&&lower| blobs[lower].centre.y < lowest)
        {
            if linked(blobs[upper], blobs[lower]) {
                links[upper].push(lower);
                links[lower].push(upper);
            }
        }
    }
    links
}
