//! The clipboard as an input.

use super::Problem;
use super::source::{Payload, Source};
use crate::platform::clipboard::{self, Clip};
use crate::vision::Picture;

/// What is on the clipboard: copied files, a picture, text, or the reason why there is nothing.
pub(crate) fn clipboard_sources() -> Vec<Source> {
    match clipboard::read() {
        Ok(clip) => sources_of(clip),
        Err(error) => vec![Source::clipboard(Payload::Missing(Problem::error(error)))],
    }
}

pub(super) fn sources_of(clip: Clip) -> Vec<Source> {
    let payload = match clip {
        Clip::Files(paths) => return Source::copied_files(&paths),
        Clip::Bytes(bytes) if Picture::is_picture(&bytes) => match Picture::decode(&bytes) {
            Ok(picture) => Payload::Picture(picture),
            Err(error) => Payload::Missing(Problem::error(error)),
        },
        Clip::Bytes(bytes) => Payload::Text(String::from_utf8_lossy(&bytes).into()),
    };
    vec![Source::clipboard(payload)]
}
