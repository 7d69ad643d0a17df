//! Reads the clipboard, and chooses among the formats that it offers.

use super::error::InputError;
use super::loader::Loader;
use super::name::InputName;
use super::source::{Source, SourceData};
use crate::platform::clipboard::{self, Clip, Secrets};
use crate::reader::Picture;
use crate::solve::Status;

/// How many items of each format are loaded to compare the formats.
const MAX_SAMPLED_ITEMS: usize = 16;

/// How useful a clipboard format is, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ClipQuality {
    NoBoard,
    Unsolved,
    Solved,
}

/// The contents of the clipboard: copied files, an image or text. If it cannot be read, the only
/// source holds the error.
pub(crate) fn clipboard_sources(loader: &Loader) -> Vec<Source> {
    match clipboard::read(Secrets::Read) {
        Ok(clips) => clip_sources(best_clip(clips, loader)),
        Err(error) => {
            let data = SourceData::Error(InputError::Clipboard(error));
            vec![Source::new(InputName::Clipboard, data)]
        }
    }
}

/// Picks the format with the best puzzle, and the earliest among equals. `clips` must not be empty.
///
/// The first format is not always the best. A spreadsheet offers an image as well as text, and a
/// link to a deleted file can come with usable text.
pub(super) fn best_clip(clips: Vec<Clip>, loader: &Loader) -> Clip {
    let loader = loader.without_debug_output();
    // Text comes last and is cheap to load, so start there. If the text has no board, the image is
    // chosen without having to be read.
    clips
        .into_iter()
        .rev()
        .reduce(|later, earlier| match quality(&later, &loader) {
            ClipQuality::NoBoard => earlier,
            to_beat if quality(&earlier, &loader) < to_beat => later,
            _ => earlier,
        })
        .expect("the clipboard offers at least one format")
}

fn quality(clip: &Clip, loader: &Loader) -> ClipQuality {
    clip_sources(clip.clone())
        .into_iter()
        .flat_map(|source| loader.items(source))
        .take(MAX_SAMPLED_ITEMS)
        .map(|item| match item.puzzle {
            Err(_) => ClipQuality::NoBoard,
            Ok(_) if item.status() == Status::Solved => ClipQuality::Solved,
            Ok(_) => ClipQuality::Unsolved,
        })
        .max()
        .unwrap_or(ClipQuality::NoBoard)
}

pub(super) fn clip_sources(clip: Clip) -> Vec<Source> {
    let data = match clip {
        Clip::Files(paths) => return Source::copied_files(&paths),
        Clip::Bytes(bytes) if Picture::is_image(&bytes) => match Picture::decode(&bytes) {
            Ok(picture) => SourceData::Image(picture),
            Err(error) => SourceData::Error(InputError::Decode(error)),
        },
        Clip::Bytes(bytes) => SourceData::Text(String::from_utf8_lossy(&bytes).into()),
    };
    vec![Source::new(InputName::Clipboard, data)]
}
