//! `--output` and `--copy`.

use std::io::Cursor;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, ImageResult, RgbImage};

use super::pages::{Pages, look_of};
use crate::atomic;
use crate::board::Board;
use crate::cli::args::Options;
use crate::cli::exit::{Failure, cause};
use crate::cli::item::Item;
use crate::cli::printer::complain;
use crate::cli::source::printable;
use crate::desktop::clipboard;
use crate::game::Game;
use crate::render::{self, MAX_PER_SHEET};

/// Saves or copies `games` as one picture in the look of `item`, if the options ask for it.
pub(in crate::cli) fn export(
    games: &[Game],
    item: &Item,
    options: &Options,
) -> Result<(), Failure> {
    let games: Vec<_> = games.iter().map(|game| (game, look_of(item))).collect();
    deliver(&games, render::sheet, options)
}

/// Saves or copies `puzzles` as one picture to print, if the options ask for it.
pub(in crate::cli) fn export_puzzles(puzzles: &[Board], options: &Options) -> Result<(), Failure> {
    deliver(puzzles, render::printable_sheet, options)
}

pub(super) fn export_pages(pages: &Pages, options: &Options) -> Result<(), Failure> {
    let games: Vec<_> = pages
        .puzzles()
        .map(|puzzle| (&puzzle.game, puzzle.look))
        .collect();
    deliver(&games, render::sheet, options)
}

pub(super) fn is_wanted(options: &Options) -> bool {
    options.output.is_some() || options.copy
}

fn deliver<T>(boards: &[T], draw: fn(&[T]) -> RgbImage, options: &Options) -> Result<(), Failure> {
    if boards.is_empty() || !is_wanted(options) {
        return Ok(());
    }
    if boards.len() > MAX_PER_SHEET {
        complain(&format!(
            "the picture holds only the first {MAX_PER_SHEET} boards"
        ));
    }
    let picture = draw(&boards[..boards.len().min(MAX_PER_SHEET)]);
    if let Some(path) = &options.output {
        let bytes = encode(&picture, path).map_err(Failure::new)?;
        atomic::replace(path, &bytes).map_err(|error| {
            let (path, cause) = (printable(path), cause(&error));
            Failure::new(format!(
                "cannot write {path} ({cause}); give --output another path"
            ))
        })?;
    }
    if options.copy {
        clipboard::write(picture)
            .map_err(|error| Failure::new(format!("cannot copy the picture: {error}")))?;
    }
    Ok(())
}

/// PNG, unless the file's name promises another format that we can write.
fn encode(picture: &RgbImage, path: &Path) -> ImageResult<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    match ImageFormat::from_path(path) {
        Ok(format) if format != ImageFormat::Png && format.writing_enabled() => {
            picture.write_to(&mut bytes, format)?;
        }
        _ => picture.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Default,
            FilterType::Up,
        ))?,
    }
    Ok(bytes.into_inner())
}
