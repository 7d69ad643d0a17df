//! Cuts a located grid into the patches that the readers see.

use image::RgbImage;

use super::glyph::{Glyph, Survey, pencil_height, survey, typical_digit};
use super::location::{Frame, GridLocation, Point};
use super::margins::Margins;
use super::patch::{self, Look, PATCH_PER_DIGIT, Patch};
use super::sample::Colour;

/// The heights of a digit against the board's typical one. Entries are often in another font.
const DIGIT_HEIGHTS: std::ops::Range<f32> = 0.7..1.4;
/// Pencil marks up to this share of a digit's height are left for the reader to tell.
const LARGE_PENCIL: f32 = 0.6;
/// Digits wider than this against their height are in a stretched picture.
const WIDEST_FONT: f32 = 0.95;
/// They are narrowed to this.
const USUAL_FONT: f32 = 0.72;

/// This many marks between a board's boxes may look like digits by chance.
const MOST_STRAYS: usize = 2;

/// A board's cells, by rows.
pub struct Cells {
    pub cells: Vec<CellImage>,
    /// How high the digits are, as a share of a cell's height.
    pub digit_height: f32,
    /// Where they stand, in cells from a cell's centre.
    pub digit_place: Point,
}

pub struct CellImage {
    pub ground: Colour,
    /// As shares of the digits' ink.
    pub margins: Margins,
    pub content: Content,
}

pub enum Content {
    Blank,
    /// The digit's place is not wholly in the picture.
    CutOff,
    Marked(Patch, Look),
}

/// Cuts out every cell. A grid without a few marks of one size has no digits, and gives nothing.
/// Nor does one that has taken rows or columns of digits for the gaps between its boxes.
pub fn cut_cells(picture: &RgbImage, location: &GridLocation) -> Option<Cells> {
    let surveys: Vec<_> = location
        .frames()
        .map(|frame| survey(picture, &frame))
        .collect();
    let typical = typical_digit(&surveys)?;
    let has_digit = |gap: &Frame| {
        let glyphs = survey(picture, gap).glyphs;
        glyphs.iter().any(|glyph| glyph.could_replace(&typical))
    };
    if location.gaps().filter(has_digit).count() > MOST_STRAYS {
        return None;
    }
    let pencil = pencil_height(&surveys, &typical);
    let cells = location
        .frames()
        .zip(&surveys)
        .map(|(frame, survey)| CellImage {
            ground: survey.ground,
            margins: survey.margins.against(typical.contrast),
            content: content(picture, &frame, survey, &typical, pencil),
        });
    Some(Cells {
        cells: cells.collect(),
        digit_height: typical.height,
        digit_place: typical.centre,
    })
}

fn content(
    picture: &RgbImage,
    cell: &Frame,
    survey: &Survey,
    typical: &Glyph,
    pencil: Option<f32>,
) -> Content {
    let in_place = || {
        survey
            .glyphs
            .iter()
            .filter(|glyph| (glyph.centre - typical.centre).amax() < 0.2)
    };
    let own = in_place().find(|glyph| DIGIT_HEIGHTS.contains(&(glyph.height / typical.height)));
    // Pencil marks can be nearly as large as the digits. Then only their fellows give them away.
    let tallest = in_place().map(|glyph| glyph.height).fold(0.0, f32::max);
    let is_pencilled = |pencil: f32| {
        (LARGE_PENCIL * typical.height..pencil + 0.4 * (typical.height - pencil)).contains(&tallest)
    };
    if pencil
        .filter(|&pencil| pencil > LARGE_PENCIL * typical.height)
        .is_some_and(is_pencilled)
    {
        return Content::Blank;
    }
    let side = typical.height * PATCH_PER_DIGIT;
    let stretch = if typical.aspect > WIDEST_FONT {
        typical.aspect / USUAL_FONT
    } else {
        1.0
    };
    let frame = Frame {
        centre: cell.at(own.unwrap_or(typical).centre),
        across: cell.across * side * stretch / cell.aspect(),
        down: cell.down * side,
    };
    if !is_in_view(picture, &frame) {
        return Content::CutOff;
    }
    let own_height = own.map(|own| own.height / typical.height);
    patch::cut(picture, &frame, typical.contrast, own_height)
        .map_or(Content::Blank, |(patch, look)| Content::Marked(patch, look))
}

/// Whether the picture holds all of a digit in the middle of `patch`.
fn is_in_view(picture: &RgbImage, patch: &Frame) -> bool {
    let (half_width, half_height) = (0.3 / PATCH_PER_DIGIT, 0.47 / PATCH_PER_DIGIT);
    [
        (half_width, 0.0),
        (-half_width, 0.0),
        (0.0, half_height),
        (0.0, -half_height),
    ]
    .map(|(x, y)| patch.at(Point::new(x, y)))
    .iter()
    .all(|point| {
        (0.0..=picture.width() as f32).contains(&point.x)
            && (0.0..=picture.height() as f32).contains(&point.y)
    })
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    const PITCH: u32 = 40;

    /// A block of a digit's size in each of six rows, at each of `columns`.
    fn picture(columns: &[u32]) -> RgbImage {
        RgbImage::from_fn(7 * PITCH, 6 * PITCH, |x, y| {
            let is_ink = (14..26).contains(&(x % PITCH)) && (10..30).contains(&(y % PITCH));
            Rgb([if is_ink && columns.contains(&(x / PITCH)) {
                0
            } else {
                255
            }; 3])
        })
    }

    #[test]
    fn a_column_of_digits_is_no_gap() {
        let cells = (0..36).map(|index| {
            let (row, column) = (index / 6, index % 6 + index % 6 / 3);
            [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(x, y)| Point::new((column + x) as f32, (row + y) as f32) * PITCH as f32)
        });
        let with_gap = GridLocation::new(6, cells.collect());
        assert!(cut_cells(&picture(&[0, 2, 5]), &with_gap).is_some());
        assert!(cut_cells(&picture(&[0, 2, 3, 5]), &with_gap).is_none());
    }
}
