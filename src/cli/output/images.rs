//! Draws the image for `--output` and `--copy`, and saves or copies it.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::{ImageFormat, RgbImage};

use super::printer::print_diagnostic;
use super::warnings::warn_no_image;
use crate::cli::exit::FatalError;
use crate::cli::options::CommonOptions;
use crate::files::{atomic, os_message, printable};
use crate::input::Item;
use crate::messages::tr;
use crate::platform::clipboard;
use crate::render::{self, Exercise, MAX_BOARDS_PER_IMAGE, MontageItem};
use crate::session::Game;
use crate::window::Pages;

/// Outputs `games`, which are all views of the puzzle in `item`, as one image.
pub(in crate::cli) fn output_games(
    games: &[Game],
    item: &Item,
    options: &CommonOptions,
) -> Result<(), FatalError> {
    let source_image = item.source_image().filter(|_| options.overlay);
    let boards: Vec<_> = games
        .iter()
        .map(|game| MontageItem {
            game,
            appearance: item.appearance(),
            source_image: source_image.as_ref(),
        })
        .collect();
    output_image(
        &boards,
        |boards| draw_side_by_side(boards, options),
        options,
    )
}

/// Outputs generated puzzles as one image to print.
pub(in crate::cli) fn output_worksheet(
    puzzles: &[Exercise],
    options: &CommonOptions,
) -> Result<(), FatalError> {
    output_image(puzzles, render::draw_worksheet, options)
}

/// Outputs the puzzles in `pages` as one image.
pub(in crate::cli) fn output_pages(
    pages: &Pages,
    options: &CommonOptions,
) -> Result<(), FatalError> {
    let boards: Vec<_> = pages
        .puzzles()
        .map(|puzzle| MontageItem {
            game: &puzzle.game,
            appearance: puzzle.appearance,
            source_image: puzzle.source_image.as_ref().filter(|_| options.overlay),
        })
        .collect();
    let draw = |boards: &[MontageItem]| {
        draw_on_shared_image(boards).unwrap_or_else(|| draw_side_by_side(boards, options))
    };
    output_image(&boards, draw, options)
}

/// Writes the file that `--output` names.
pub(in crate::cli) fn write_output(path: &Path, bytes: &[u8]) -> Result<(), FatalError> {
    atomic::replace(path, bytes).map_err(|error| {
        FatalError(tr!(
            "cli-write-failed",
            path = printable(path),
            reason = os_message(&error),
        ))
    })
}

/// Draws `boards`, then saves or copies the image. Does nothing unless the options ask for one.
fn output_image<T>(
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
    if boards.len() > MAX_BOARDS_PER_IMAGE {
        print_diagnostic(&tr!("cli-image-truncated", limit = MAX_BOARDS_PER_IMAGE));
    }
    let image = draw(&boards[..boards.len().min(MAX_BOARDS_PER_IMAGE)]);
    if let Some(path) = &options.output {
        write_output(path, &encode(&image, path)?)?;
    }
    if options.copy {
        clipboard::write(image)
            .map_err(|error| FatalError(tr!("cli-copy-image-failed", error = error.to_string())))?;
    }
    Ok(())
}

/// Overlays all of `boards` on their source image. Returns `None` unless they share one.
fn draw_on_shared_image(boards: &[MontageItem]) -> Option<RgbImage> {
    let picture = &boards.first()?.source_image?.picture;
    let overlays = boards
        .iter()
        .map(|board| {
            let source_image = board.source_image?;
            let is_shared = Arc::ptr_eq(&source_image.picture, picture);
            is_shared.then_some((board.game, board.appearance, source_image))
        })
        .collect::<Option<Vec<_>>>()?;
    Some(render::draw_on_image(picture, &overlays))
}

/// Lays out `boards` side by side, each with its caption.
fn draw_side_by_side(boards: &[MontageItem], options: &CommonOptions) -> RgbImage {
    if options.overlay && boards.iter().any(|board| board.source_image.is_none()) {
        print_diagnostic(&tr!("cli-overlay-without-image"));
    }
    render::draw_montage(boards)
}

/// Encodes `image` in the format that the extension of `path` names, or as PNG if it has none.
fn encode(image: &RgbImage, path: &Path) -> Result<Vec<u8>, FatalError> {
    match ImageFormat::from_path(path) {
        Ok(ImageFormat::Png) | Err(_) => Ok(render::encode_png(image)),
        Ok(format) => {
            let mut bytes = Cursor::new(Vec::new());
            // Encoding to memory fails only if the image exceeds the format's size limit.
            image
                .write_to(&mut bytes, format)
                .map_err(|_| FatalError(tr!("cli-encode-failed", path = printable(path))))?;
            Ok(bytes.into_inner())
        }
    }
}
