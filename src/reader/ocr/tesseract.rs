//! Recognises digits with the system's Tesseract.
//!
//! Tesseract gives no sign when it misses a digit, and it can be confident of a wrong one. So the
//! glyph network still decides which cells are blank, vetoes the digits that it finds implausible,
//! and supplies the confidence. A digit is reported only if Tesseract reads it too.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use ::tesseract::PageSegMode;
use ::tesseract::plumbing::TessBaseApi;
use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};
use imageproc::definitions::Image;

use super::{DigitRecogniser, GlyphPrediction, OcrError};
use crate::board::Digit;
use crate::reader::sample::Patch;

/// How often a digit is repeated to make a word. Tesseract reads words far better than single
/// digits.
const COPIES: u32 = 3;
/// Each of these misses some digits that the others read, so they vote.
const PREPROCESSING: [Preprocessing; 3] = [
    Preprocessing {
        height: 36,
        ink_range: 0.25..1.0,
    },
    Preprocessing {
        height: 48,
        ink_range: 0.1..0.6,
    },
    Preprocessing {
        height: 72,
        ink_range: 0.25..1.0,
    },
];
/// The probability that the glyph network must give a digit for a vote for it to count.
const MIN_NETWORK_PROBABILITY: f32 = 0.01;

/// One way to turn a patch into an image for Tesseract.
struct Preprocessing {
    /// In pixels.
    height: u32,
    /// The fractions of the strongest ink that become white and black. Weaker ink is only texture.
    ink_range: Range<f32>,
}

pub(super) struct Tesseract(Mutex<TessBaseApi>);

impl Tesseract {
    /// This takes a tenth of a second, so all threads share one engine.
    pub fn start() -> Result<Self, OcrError> {
        disable_openmp_threads();
        let mut engine = TessBaseApi::create();
        let null_device = if cfg!(windows) { c"NUL" } else { c"/dev/null" };
        let has_started = engine.set_variable(c"debug_file", null_device).is_ok()
            && engine.init_2(None, Some(c"eng")).is_ok()
            && engine
                .set_variable(c"tessedit_char_whitelist", c"123456789")
                .is_ok();
        if has_started {
            Ok(Self(Mutex::new(engine)))
        } else {
            Err(OcrError::NoLanguageData)
        }
    }
}

impl DigitRecogniser for Tesseract {
    fn recognise_digits(
        &self,
        patches: &[Patch],
        glyphs: Vec<GlyphPrediction>,
    ) -> Vec<GlyphPrediction> {
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        disable_openmp_threads();
        std::iter::zip(patches, glyphs)
            .map(|(patch, glyph)| apply_votes(count_votes(&mut engine, patch, &glyph), glyph))
            .collect()
    }
}

/// Counts how often Tesseract reads each digit in `patch`, for which the network predicted `glyph`.
fn count_votes(engine: &mut TessBaseApi, patch: &Patch, glyph: &GlyphPrediction) -> [f32; 9] {
    let mut votes = [0.0; 9];
    if glyph.blank >= 0.5 {
        return votes;
    }
    for preprocessing in PREPROCESSING {
        let word = render_word(patch, preprocessing);
        for digit in read_line(engine, &word).unwrap_or_default() {
            if glyph.digits[digit.index()] >= MIN_NETWORK_PROBABILITY {
                votes[digit.index()] += 1.0;
            }
        }
    }
    votes
}

/// Pools the network's probabilities of the digits that got votes, and divides the pool in
/// proportion to the votes. Digits without votes move to `other`, since Tesseract may have missed
/// them.
fn apply_votes(votes: [f32; 9], glyph: GlyphPrediction) -> GlyphPrediction {
    let total_votes: f32 = votes.iter().sum();
    let pool: f32 = std::iter::zip(votes, glyph.digits)
        .filter(|&(votes, _)| votes > 0.0)
        .map(|(_, probability)| probability)
        .sum();
    GlyphPrediction {
        digits: votes.map(|votes| pool * votes / total_votes.max(1.0)),
        other: (1.0 - glyph.blank - pool).max(0.0),
        ..glyph
    }
}

fn read_line(engine: &mut TessBaseApi, line: &GrayImage) -> Option<Vec<Digit>> {
    let (width, height) = (line.width() as i32, line.height() as i32);
    engine.set_page_seg_mode(PageSegMode::PsmSingleLine.as_tess_page_seg_mode());
    engine.set_image(line, width, height, 1, width).ok()?;
    let text = engine.get_utf8_text().ok()?;
    let bytes = text.as_ref().to_bytes().iter();
    let values = bytes.map(|byte| byte.wrapping_sub(b'0'));
    Some(values.filter_map(Digit::new).collect())
}

/// Draws copies of the digit side by side, black on white. The margins of the patch are left out,
/// because they may contain grid lines.
fn render_word(patch: &Patch, Preprocessing { height, ink_range }: Preprocessing) -> GrayImage {
    const SIDE: u32 = Patch::SIDE as u32;
    const MARGIN_X: u32 = 5;
    const MARGIN_Y: u32 = 3;
    const PITCH: u32 = SIDE - 2 * MARGIN_X;
    let ink = Image::<Luma<f32>>::from_fn(COPIES * PITCH + 2 * MARGIN_X, SIDE, |x, y| {
        let is_inside = (MARGIN_X..MARGIN_X + COPIES * PITCH).contains(&x)
            && (MARGIN_Y..SIDE - MARGIN_Y).contains(&y);
        let column = MARGIN_X + (x + PITCH - MARGIN_X) % PITCH;
        Luma([f32::from(is_inside) * patch.samples[(y * SIDE + column) as usize]])
    });
    let strongest = ink.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let word = GrayImage::from_fn(ink.width(), SIDE, |x, y| {
        let strength = ink[(x, y)].0[0] / strongest;
        Luma([(255.0 * (ink_range.end - strength) / (ink_range.end - ink_range.start)) as u8])
    });
    let width = word.width() * height / SIDE;
    imageops::resize(&word, width, height, FilterType::CatmullRom)
}

/// By default Tesseract spreads each cell over four threads, which is several times slower.
///
/// The setting is per thread. OpenMP reads its environment variables before `main`, so they cannot
/// be used instead.
fn disable_openmp_threads() {
    #[cfg(target_os = "linux")]
    {
        #[allow(unsafe_code, reason = "the tesseract crate does not expose OpenMP")]
        #[link(name = "gomp")]
        unsafe extern "C" {
            // Sound for any argument: it only stores a number in the OpenMP runtime.
            safe fn omp_set_max_active_levels(levels: std::ffi::c_int);
        }
        omp_set_max_active_levels(0);
    }
}
