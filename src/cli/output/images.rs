//! `--output`, `--copy` and `--overlay`.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::{ImageFormat, ImageResult, RgbImage};

use super::printer::print_diagnostic;
use super::warnings::warn_no_image;
use crate::cli::exit::FatalError;
use crate::cli::options::CommonOptions;
use crate::files::{atomic, cause, printable};
use crate::input::Item;
use crate::platform::clipboard;
use crate::render::{self, Exercise, Exhibit, MAX_PER_SHEET};
use crate::session::Game;
use crate::window::Pages;

/// Saves or copies `games` as one picture in the look of `item`, if the options ask for it.
pub(in crate::cli) fn export(
    games: &[Game],
    item: &Item,
    options: &CommonOptions,
) -> Result<(), FatalError> {
    let (appearance, original) = (item.appearance(), item.original());
    let on = original.as_ref().filter(|_| options.overlay);
    let exhibits: Vec<_> = games
        .iter()
        .map(|game| Exhibit {
            game,
            appearance,
            on,
        })
        .collect();
    deliver(&exhibits, |exhibits| captioned(exhibits, options), options)
}

/// Saves or copies `puzzles` as one picture to print, if the options ask for it.
pub(in crate::cli) fn save_worksheet(
    puzzles: &[Exercise],
    options: &CommonOptions,
) -> Result<(), FatalError> {
    deliver(puzzles, render::printable_sheet, options)
}

pub(in crate::cli) fn save_pages(pages: &Pages, options: &CommonOptions) -> Result<(), FatalError> {
    let exhibits: Vec<_> = (pages.puzzles())
        .map(|puzzle| Exhibit {
            game: &puzzle.game,
            appearance: puzzle.appearance,
            on: puzzle.original.as_ref().filter(|_| options.overlay),
        })
        .collect();
    let draw = |exhibits: &[Exhibit]| {
        on_their_picture(exhibits).unwrap_or_else(|| captioned(exhibits, options))
    };
    deliver(&exhibits, draw, options)
}

/// The picture with every board drawn on it, if they are all to be drawn on the same one.
fn on_their_picture(exhibits: &[Exhibit]) -> Option<RgbImage> {
    let picture = &exhibits.first()?.on?.picture;
    let boards = exhibits.iter().map(
        |&Exhibit {
             game,
             appearance,
             on,
         }| {
            let original = on.filter(|original| Arc::ptr_eq(&original.picture, picture))?;
            Some((game, appearance, original))
        },
    );
    Some(render::overlaid(
        picture,
        &boards.collect::<Option<Vec<_>>>()?,
    ))
}

fn captioned(exhibits: &[Exhibit], options: &CommonOptions) -> RgbImage {
    if options.overlay && exhibits.iter().any(|exhibit| exhibit.on.is_none()) {
        print_diagnostic("a puzzle without a picture for --overlay is drawn on a clean board");
    }
    render::sheet(exhibits)
}

fn deliver<T>(
    boards: &[T],
    draw: impl FnOnce(&[T]) -> RgbImage,
    options: &CommonOptions,
) -> Result<(), FatalError> {
    if !options.wants_image() {
        return Ok(());
    }
    if boards.is_empty() {
        warn_no_image(options);
        return Ok(());
    }
    if boards.len() > MAX_PER_SHEET {
        print_diagnostic(&format!(
            "the picture holds only the first {MAX_PER_SHEET} boards"
        ));
    }
    let picture = draw(&boards[..boards.len().min(MAX_PER_SHEET)]);
    if let Some(path) = &options.output {
        save(path, &encode(&picture, path).map_err(FatalError::new)?)?;
    }
    if options.copy {
        clipboard::write(picture)
            .map_err(|error| FatalError::new(format!("cannot copy the picture: {error}")))?;
    }
    Ok(())
}

/// Writes the file that `--output` names.
pub(in crate::cli) fn save(path: &Path, bytes: &[u8]) -> Result<(), FatalError> {
    atomic::replace(path, bytes).map_err(|error| {
        let (path, cause) = (printable(path), cause(&error));
        FatalError::new(format!(
            "cannot write {path} ({cause}); give --output another path"
        ))
    })
}

/// In the format that the name promises, or else as PNG.
fn encode(picture: &RgbImage, path: &Path) -> ImageResult<Vec<u8>> {
    match ImageFormat::from_path(path) {
        Ok(ImageFormat::Png) | Err(_) => Ok(render::compact_png(picture)),
        Ok(format) => {
            let mut bytes = Cursor::new(Vec::new());
            picture.write_to(&mut bytes, format)?;
            Ok(bytes.into_inner())
        }
    }
}
