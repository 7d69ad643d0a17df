//! The clipboard as an input.

use crate::cli::item::Problem;
use crate::cli::source::{Content, Source};
use crate::desktop::clipboard;
use crate::vision::Picture;

/// What is on the clipboard: copied files, a picture, text, or the reason why there is nothing.
pub(in crate::cli) fn clipboard_sources() -> Vec<Source> {
    match clipboard::read() {
        Ok(content) => sources_of(content),
        Err(error) => vec![Source::clipboard(Content::Missing(Problem::error(error)))],
    }
}

pub(super) fn sources_of(content: clipboard::Content) -> Vec<Source> {
    let content = match content {
        clipboard::Content::Files(paths) => return Source::copied_files(&paths),
        clipboard::Content::Bytes(bytes) if Picture::is_picture(&bytes) => {
            match Picture::decode(&bytes) {
                Ok(picture) => Content::Picture(picture),
                Err(error) => Content::Missing(Problem::error(error)),
            }
        }
        clipboard::Content::Bytes(bytes) => Content::Text(String::from_utf8_lossy(&bytes).into()),
    };
    vec![Source::clipboard(content)]
}
