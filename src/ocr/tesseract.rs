//! Reads digits with the system's Tesseract.

use std::sync::{Mutex, PoisonError};

use ::tesseract::PageSegMode;
use ::tesseract::plumbing::TessBaseApi;
use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};

use super::{DigitReader, OcrError, Reading, Symbol};
use crate::board::Digit;
use crate::vision::Patch;

/// Each mode misses some clean digits that the others read, so they vote.
const MODES: [PageSegMode; 3] = [
    PageSegMode::PsmSingleBlock,
    PageSegMode::PsmSingleChar,
    PageSegMode::PsmRawLine,
];
/// Tesseract reads best at about twice and three times a patch's size.
const SIDES: [u32; 2] = [48, 72];
/// Ink weaker than this share of the digit's is texture or noise, and is whitened.
const NOISE: f32 = 0.25;
/// What is left to doubt against one vote. Tesseract's own scores say little about single digits.
const DOUBT: f32 = 0.02;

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

impl DigitReader for Tesseract {
    fn read(&self, patch: &Patch) -> Reading {
        // A miss looks just like a blank to Tesseract, so the pixels decide which cells are empty.
        if !patch.digit_sized {
            return Reading::certain(Symbol::Blank);
        }
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        use_one_thread();
        let mut votes = vec![(Symbol::Unreadable, DOUBT)];
        for page in SIDES.map(|side| black_on_white(patch, side)) {
            let digits = MODES
                .into_iter()
                .filter_map(|mode| recognise(&mut engine, &page, mode));
            votes.extend(digits.map(|digit| (Symbol::Digit(digit), 1.0)));
        }
        Reading::weighing(votes)
    }
}

fn recognise(engine: &mut TessBaseApi, page: &GrayImage, mode: PageSegMode) -> Option<Digit> {
    let side = page.width() as i32;
    engine.set_page_seg_mode(mode.as_tess_page_seg_mode());
    engine.set_image(page, side, side, 1, side).ok()?;
    let text = engine.get_utf8_text().ok()?;
    Digit::new(text.as_ref().to_str().ok()?.trim().parse().ok()?)
}

/// The digit alone: the patch's rim, where the grid's lines are, is left out.
fn black_on_white(patch: &Patch, side: u32) -> GrayImage {
    const SIDE: u32 = Patch::SIDE as u32;
    let in_middle = |x, y| (5..SIDE - 5).contains(&x) && (3..SIDE - 3).contains(&y);
    let ink = |x, y| {
        if in_middle(x, y) {
            patch.ink[(y * SIDE + x) as usize]
        } else {
            0.0
        }
    };
    let strongest = (0..SIDE * SIDE)
        .map(|at| ink(at % SIDE, at / SIDE))
        .fold(f32::MIN_POSITIVE, f32::max);
    let page = GrayImage::from_fn(SIDE, SIDE, |x, y| {
        Luma([(255.0 * (1.0 - ink(x, y) / strongest) / (1.0 - NOISE)) as u8])
    });
    imageops::resize(&page, side, side, FilterType::CatmullRom)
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
