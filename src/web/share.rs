//! Exports the current game as a link, an image, or text for another program.

use image::codecs::jpeg::JpegEncoder;
use serde::Serialize;

use super::link;
use super::session::PageSession;
use crate::messages::tr;
use crate::render::{Appearance, MontageItem, draw_montage, draw_on_image, encode_png};
use crate::text::{Form, export};

/// On a scale of 1 to 100. High enough to avoid artefacts around the thin lines of a screenshot.
const JPEG_QUALITY: u8 = 92;

/// The current position in every format that can represent it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShareOptions {
    /// The URL fragment of a link to the position, including the `#`.
    pub fragment: String,
    pub exports: Vec<TextExport>,
}

/// The position in another program's format.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TextExport {
    pub label: String,
    pub text: String,
}

impl PageSession {
    pub fn share_options(&self) -> Result<ShareOptions, String> {
        let game = self
            .game()
            .ok_or_else(|| tr!("web-error-nothing-to-share"))?;
        let Some(position) = game.answer().certain_part() else {
            return Err(tr!("web-error-share-unconfirmed"));
        };
        let export_as = |&form: &Form| {
            let text = export(&position, form).ok()?;
            let label = export_label(form);
            Some(TextExport { label, text })
        };
        Ok(ShareOptions {
            fragment: link::encode(&position),
            exports: Form::ALL.iter().filter_map(export_as).collect(),
        })
    }

    /// Encodes what the page shows: a PNG of the clean board, or a JPEG of the whole source image.
    pub fn export_image(&self, dark: bool) -> Option<Vec<u8>> {
        let mut game = self.game()?.clone();
        game.deselect();
        let (game, appearance) = (&game, Appearance::plain(dark));
        let Some(source_image) = self.source_image().filter(|_| self.on_image) else {
            let item = MontageItem {
                game,
                appearance,
                source_image: None,
            };
            return Some(encode_png(&draw_montage(&[item])));
        };
        let mut bytes = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
        let image = draw_on_image(&source_image.picture, &[(game, appearance, &source_image)]);
        image.write_with_encoder(encoder).ok()?;
        Some(bytes)
    }
}

fn export_label(form: Form) -> String {
    match form {
        Form::Line => tr!("web-export-line"),
        Form::Marks => tr!("web-export-marks"),
        Form::Hodoku => tr!("web-export-hodoku"),
        Form::SudokuWiki => tr!("web-export-sudokuwiki"),
        Form::Exchange => tr!("web-export-exchange"),
        Form::SudokuPad => tr!("web-export-sudokupad"),
        Form::Ipuz => tr!("web-export-ipuz"),
    }
}
