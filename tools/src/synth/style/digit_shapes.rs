//! The shapes of handwritten digits: built-in forms, recorded pen tracks and handwriting fonts.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::font::Font;
use crate::synth::geometry::Point;
use crate::synth::rng::Rng;

/// The ways of writing each digit. A point is two figures, x and y, from 0 to 9. A curve passes
/// smoothly through its points, `|` is a sharp corner, and `/` lifts the pen.
#[rustfmt::skip]
const FORMS: [&[&str]; 9] = [
    &["50 59", "50 54 59", "60 55 49", "40 54 49", "23 42 60|59", "05 33 70|69", "06 43 60|75 89", "31 50|59",
      "22 41 50|59/19 89", "32 50|59/29 79", "13 50|49|09|99", "14 60|65 79", "50 59/29 89", "03 32 60|55 49/09 48 98"],
    &["12 30 60 72 55 09|99", "12 40 71 64 19|48 99", "21 50 72 56 29 08 27 58 99", "10 80|19|99", "23 21 50 72 46 19|58 88",
      "11 40 62 36 19 49 98", "21 50 73 57 29 07 25 56 99", "30 60 62 36 09|47 97", "12 30 51 45 19 39 98",
      "33 12 40 72 55 18 09|38 69 98", "20 50 63 47 19 07 36 67 96"],
    &["11 40 71 63 34|65 87 59 18", "10 80|34|64 86 69 18", "21 50 72 44|75 77 49 08", "10 60 62 34|74 86 68 29",
      "12 30 60 62 44|64 86 78 49 17", "30 70 72 44|66 58 29 09", "21 60 81 54 24|54 76 68 39 18",
      "20 51 52 33|64 86 68 19", "11 50 72 54 35 44 75 87 59 29"],
    &["20 06|96/62 69", "60|06|96/60 69", "10 14 35 85/80 79", "50 23 06|46 95/64 59", "69|60|06|96", "20 13 05 36 86/73 76 79",
      "40 15 26 96/65 69", "20 04|74|80|69", "30 13 15 45 73 80|65 59", "20 14|94/70 59", "50 16|86/54 59",
      "30 05 16 55 63|59", "70|05|95/71 69", "10 15|75/70 79", "40 06 37 96/54 57 59"],
    &["80|20|14|43 75 77 49 18", "20 14|54 86 68 39 08/20 90", "90 40 22 34 65 77 49 08", "31 24|54 76 58 19/31 60 90",
      "80|30|24|64 87 59 29 17", "41 23 45 57 39 08/41 90", "90 51 32 44 56 48 19 07", "20 13|53 85 78 49 18/21 80",
      "32 25|55 67 49 18/42 71 90", "30 23 34 64 76 59 29/30 70"],
    &["70 32 16 28 59 87 65 36 17", "60 23 17 49 77 65 36 38", "71 50 22 15 28 59 87 75 45 16", "50 24 27 49 77 75 56 49",
      "60 33 17 39 78 86 55 26", "40 13 17 49 87 85 55 47 59", "70 43 26 29 58 66 46 28", "80 41 14 17 49 78 76 46 07",
      "30 14 28 59 87 75 46 38"],
    &["10 90|39", "00 80|55 49/25 85", "12|10|80|49", "10 41 80|64 59/15 95", "01 40 80|75 69", "12|10|80|55 39/26 85",
      "10 50 71 64 49/24 94", "03 10 50 80 74 59", "11 70|49/15 94", "00 31 80|54 39/05 45 94", "01 80|69", "20 80|39/25 75"],
    &["71 40 11 34 76 78 49 18 26 63 71", "80 40 22 45 67 49 28 45 91", "44 22 40 71 63 44 17 39 78 76 44",
      "50 21 23 54 72 50/54 16 29 69 86 54", "61 30 12 55 77 49 17 45 80", "60 21 23 56 58 29 18 45 72 91",
      "72 50 21 33 66 68 39 17 44 82", "20 23 55 68 39 27 54 81 60 30"],
    &["71 40 12 24 54 71|79", "81 50 12 24 64 81|85 68 39 18", "70 31 13 34 63 70|65 49", "72 60 21 13 45 73 71|76 59 29",
      "81 40 02 24 63 81|86 69 29 07", "74 34 12 40 71 74 58 29", "61 30 02 14 53 71|75 89", "80 41 13 24 63 81|55 39",
      "63 34 12 30 61 74 77 59 18", "71 40 22 33 62 71|66 49 19"],
];
/// The tracks do not record where the pen was lifted, so only digits of one stroke can be drawn.
const ONE_STROKE: [u8; 5] = [2, 3, 6, 8, 9];

/// Points within a unit square around the origin.
pub type Curve = Vec<Point>;

/// The default value has only the built-in forms.
#[derive(Default)]
pub struct DigitShapes {
    fonts: Vec<Font>,
    /// The recorded tracks of each digit.
    tracks: [Vec<Curve>; 9],
}

impl DigitShapes {
    /// Each line of the file `tracks` has eight points (0 to 100, y upwards) and then the digit.
    pub fn new(fonts: Vec<Font>, tracks: &Path) -> Result<Self> {
        let mut digit_shapes = Self {
            fonts,
            ..Self::default()
        };
        for line in fs::read_to_string(tracks)?.lines() {
            let numbers: Vec<u8> = line
                .split(',')
                .map(|number| number.trim().parse())
                .collect::<Result<_, _>>()?;
            if let (points, &[digit]) = numbers.as_chunks()
                && ONE_STROKE.contains(&digit)
            {
                let point = |&[x, y]: &[u8; 2]| {
                    Point::new(f32::from(x) - 50.0, 50.0 - f32::from(y)) / 100.0
                };
                digit_shapes.tracks[usize::from(digit - 1)]
                    .push(points.iter().map(point).collect());
            }
        }
        Ok(digit_shapes)
    }

    /// Occasionally returns a handwriting font to use instead of a form.
    pub fn font(&self, rng: &mut Rng) -> Option<&Font> {
        (!self.fonts.is_empty() && rng.chance(0.1)).then(|| rng.pick(&self.fonts))
    }

    /// A random form of `digit`, with each point displaced by about `tremor`.
    pub fn form(&self, rng: &mut Rng, digit: u8, tremor: f32) -> Vec<Curve> {
        let index = usize::from(digit - 1) % 9;
        if !self.tracks[index].is_empty() && rng.chance(0.4) {
            return vec![rng.pick(&self.tracks[index]).clone()];
        }
        let mut curves: Vec<Curve> = Vec::new();
        for stroke in rng.pick(FORMS[index]).split('/') {
            let (mut corner, shift) = (None, rng.offset(tremor));
            for piece in stroke.split('|') {
                let points = piece.split(' ').map(|point| {
                    let [across, down] =
                        [0, 1].map(|index| f32::from(point.as_bytes()[index] - b'0'));
                    (Point::new(across, down) / 9.0).add_scalar(-0.5)
                        + shift
                        + rng.offset(0.02 + tremor)
                });
                let curve: Curve = corner.into_iter().chain(points).collect();
                corner = curve.last().copied();
                curves.extend((curve.len() > 1).then_some(curve));
            }
        }
        curves
    }
}
