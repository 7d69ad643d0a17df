//! What leaves the page: a link, a picture, or a text for another program.

use image::codecs::jpeg::JpegEncoder;
use serde::Serialize;

use super::link;
use super::session::Session;
use crate::render::{Appearance, Exhibit, compact_png, overlaid, sheet};
use crate::text::{Form, export};

/// Enough to keep the thin lines of a screenshot clean.
const JPEG_QUALITY: u8 = 92;

/// The present position in every form that can hold it.
#[derive(Serialize)]
pub(super) struct ShareOptions {
    /// For the end of a link to the page.
    pub fragment: String,
    /// Each with the name of what takes it.
    pub exports: Vec<(&'static str, String)>,
}

impl Session {
    pub fn share_options(&self) -> Result<ShareOptions, String> {
        let open_game = self.current_game().ok_or("There is no puzzle to share.")?;
        let position = (open_game.game.answer().certain_part())
            .ok_or("The reading is in doubt. Settle that first, and then it can be passed on.")?;
        Ok(ShareOptions {
            fragment: link::encode(&position),
            exports: Form::ALL
                .iter()
                .filter_map(|&form| Some((title(form), export(&position, form).ok()?)))
                .collect(),
        })
    }

    /// What the page shows as a file: a PNG of the board, or a JPEG of the user's whole picture.
    pub fn export_image(&self, dark: bool) -> Option<Vec<u8>> {
        let mut game = self.current_game()?.game.clone();
        game.deselect();
        let (game, appearance) = (&game, Appearance::plain(dark));
        let Some(original) = self.original().filter(|_| self.on_image) else {
            return Some(compact_png(&sheet(&[Exhibit {
                game,
                appearance,
                on: None,
            }])));
        };
        let mut bytes = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
        let drawing = overlaid(&original.picture, &[(game, appearance, &original)]);
        drawing.write_with_encoder(encoder).ok()?;
        Some(bytes)
    }
}

fn title(form: Form) -> &'static str {
    match form {
        Form::Line => "One line",
        Form::Marks => "A grid for a forum",
        Form::Hodoku => "HoDoKu",
        Form::SudokuWiki => "A link to SudokuWiki",
        Form::Exchange => "A link to Sudoku Exchange",
        Form::SudokuPad => "A link to SudokuPad",
        Form::Ipuz => "ipuz",
    }
}
