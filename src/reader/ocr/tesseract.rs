//! Reads digits with the system's Tesseract.
//!
//! Its miss looks just like a blank, and it can be sure of a wrong digit. So the built-in network says
//! which cells are empty, and how far a digit is to be believed. Only Tesseract names digits.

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

/// Tesseract reads words far better than lone digits, so each digit is shown this many times in a row.
const COPIES: u32 = 3;
/// Each of these views of a patch misses some digits that the others read, so they vote.
const VIEWS: [View; 3] = [
    View {
        side: 36,
        greys: 0.25..1.0,
    },
    View {
        side: 48,
        greys: 0.1..0.6,
    },
    View {
        side: 72,
        greys: 0.25..1.0,
    },
];
/// A vote is not believed if the built-in network has less confidence than this in its digit.
const PLAUSIBLE: f32 = 0.01;

struct View {
    /// In pixels.
    side: u32,
    /// The shares of the digit's strongest ink that become white and black. Weaker ink is texture.
    greys: Range<f32>,
}

pub(super) struct Tesseract(Mutex<TessBaseApi>);

impl Tesseract {
    /// This takes a tenth of a second, so one engine serves all threads.
    pub fn start() -> Result<Self, OcrError> {
        use_one_thread();
        let mut engine = TessBaseApi::create();
        let nowhere = if cfg!(windows) { c"NUL" } else { c"/dev/null" };
        let started = engine.set_variable(c"debug_file", nowhere).is_ok()
            && engine.init_2(None, Some(c"eng")).is_ok()
            && engine
                .set_variable(c"tessedit_char_whitelist", c"123456789")
                .is_ok();
        started
            .then(|| Self(Mutex::new(engine)))
            .ok_or(OcrError::NoLanguageData)
    }
}

impl DigitRecogniser for Tesseract {
    fn recognise_digits(
        &self,
        patches: &[Patch],
        glyphs: Vec<GlyphPrediction>,
    ) -> Vec<GlyphPrediction> {
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        use_one_thread();
        std::iter::zip(patches, glyphs)
            .map(|(patch, check)| vote(&mut engine, patch, check))
            .collect()
    }
}

/// Shares out what `check` leaves of a blank among the digits that Tesseract reads.
fn vote(engine: &mut TessBaseApi, patch: &Patch, check: GlyphPrediction) -> GlyphPrediction {
    let mut votes = [0.0; 9];
    for view in VIEWS.into_iter().filter(|_| check.blank < 0.5) {
        let digits = recognise(engine, &word_of_copies(patch, view)).unwrap_or_default();
        for digit in digits
            .into_iter()
            .filter(|digit| check.digits[digit.index()] >= PLAUSIBLE)
        {
            votes[digit.index()] += 1.0;
        }
    }
    // It may have missed whatever else the network sees there.
    let count: f32 = votes.iter().sum();
    let believed: f32 = std::iter::zip(votes, check.digits)
        .filter(|&(votes, _)| votes > 0.0)
        .map(|(_, share)| share)
        .sum();
    GlyphPrediction {
        digits: votes.map(|votes| believed * votes / count.max(1.0)),
        other: (1.0 - check.blank - believed).max(0.0),
        ..check
    }
}

fn recognise(engine: &mut TessBaseApi, page: &GrayImage) -> Option<Vec<Digit>> {
    let (width, height) = (page.width() as i32, page.height() as i32);
    engine.set_page_seg_mode(PageSegMode::PsmSingleLine.as_tess_page_seg_mode());
    engine.set_image(page, width, height, 1, width).ok()?;
    let text = engine.get_utf8_text().ok()?;
    let values = text
        .as_ref()
        .to_bytes()
        .iter()
        .map(|byte| byte.wrapping_sub(b'0'));
    Some(values.filter_map(Digit::new).collect())
}

/// Copies of the digit side by side, black on white. The patch's rim holds the grid's lines, and is left out.
fn word_of_copies(patch: &Patch, View { side, greys }: View) -> GrayImage {
    const SIDE: u32 = Patch::SIDE as u32;
    const RIM: u32 = 5;
    const PITCH: u32 = SIDE - 2 * RIM;
    let ink = Image::<Luma<f32>>::from_fn(COPIES * PITCH + 2 * RIM, SIDE, |x, y| {
        let is_inside = (RIM..RIM + COPIES * PITCH).contains(&x) && (3..SIDE - 3).contains(&y);
        let column = RIM + (x + PITCH - RIM) % PITCH;
        Luma([f32::from(is_inside) * patch.samples[(y * SIDE + column) as usize]])
    });
    let strongest = ink.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let page = GrayImage::from_fn(ink.width(), SIDE, |x, y| {
        let share = ink[(x, y)].0[0] / strongest;
        Luma([(255.0 * (greys.end - share) / (greys.end - greys.start)) as u8])
    });
    imageops::resize(
        &page,
        page.width() * side / SIDE,
        side,
        FilterType::CatmullRom,
    )
}

/// Left alone, Tesseract spreads each cell over four threads and takes several times as long.
/// The setting is per thread, and the environment is read too early for us to set it there.
fn use_one_thread() {
    #[cfg(target_os = "linux")]
    {
        #[link(name = "gomp")]
        unsafe extern "C" {
            // Sound for any argument: it only stores a number in the OpenMP runtime.
            safe fn omp_set_max_active_levels(levels: std::ffi::c_int);
        }
        omp_set_max_active_levels(0);
    }
}
