//! Chooses which of the owner's formats to fetch.

use std::path::PathBuf;

use crate::platform::clipboard::content::collect_until_error;
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};
use crate::platform::file_uri;

const FILE_LIST_FORMATS: [&str; 2] = ["text/uri-list", "x-special/gnome-copied-files"];
/// In order of preference: lossless, then lossy. The last three cannot be decoded, and are fetched
/// only so that the error can name the format.
const IMAGE_FORMATS: [&str; 10] = [
    "image/png",
    "image/bmp",
    "image/x-bmp",
    "image/x-MS-bmp",
    "image/webp",
    "image/jpeg",
    "image/gif",
    "image/tiff",
    "image/heic",
    "image/avif",
];
pub(super) const TEXT_FORMATS: [&str; 4] = [
    "UTF8_STRING",
    "text/plain;charset=utf-8",
    "text/plain",
    "STRING",
];
/// Password managers offer this format to mark the content as secret.
pub(super) const SECRET_FORMAT: &str = "x-kde-passwordManagerHint";

/// Every format that [`fetch_best`] may ask for.
pub(super) fn known_formats() -> impl Iterator<Item = &'static str> {
    FILE_LIST_FORMATS
        .into_iter()
        .chain(IMAGE_FORMATS)
        .chain(TEXT_FORMATS)
}

/// Fetches the best `offered` file list, image and text. `fetch` must return no bytes if the owner
/// refuses a format.
pub(super) fn fetch_best(
    offered: &[impl AsRef<str>],
    secrets: Secrets,
    mut fetch: impl FnMut(&str) -> Result<Vec<u8>, ClipboardError>,
) -> Result<Vec<Clip>, ClipboardError> {
    let is_offered = |format: &&str| offered.iter().any(|name| name.as_ref() == *format);
    if secrets == Secrets::Ignore && is_offered(&SECRET_FORMAT) {
        return Err(ClipboardError::NothingUsable);
    }
    let mut error_if_none = ClipboardError::NothingUsable;
    let fetch_first = |formats: &[&str]| {
        for format in formats.iter().copied().filter(is_offered) {
            let bytes = fetch(format)?;
            if FILE_LIST_FORMATS.contains(&format) {
                let files = local_files(&bytes);
                if !files.is_empty() {
                    return Ok(Some(Clip::Files(files)));
                }
            } else if bytes.is_empty() {
                error_if_none = ClipboardError::Empty;
            } else {
                return Ok(Some(Clip::Bytes(bytes)));
            }
        }
        Ok(None)
    };
    let clips = collect_until_error(
        [&FILE_LIST_FORMATS[..], &IMAGE_FORMATS, &TEXT_FORMATS]
            .into_iter()
            .map(fetch_first),
    )?;
    if clips.is_empty() {
        Err(error_if_none)
    } else {
        Ok(clips)
    }
}

/// The local paths in a URI list. Other URIs are ignored: a browser lists a copied image's URL
/// here.
fn local_files(list: &[u8]) -> Vec<PathBuf> {
    list.split(|&byte| byte == b'\n' || byte == 0)
        .filter_map(file_uri::to_path)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    fn fetch_best_from(offers: &[(&str, &str)]) -> Result<Vec<Clip>, ClipboardError> {
        let names: Vec<_> = offers.iter().map(|offer| offer.0).collect();
        fetch_best(&names, Secrets::Read, |format| {
            let offer = offers.iter().find(|offer| offer.0 == format).unwrap();
            Ok(offer.1.into())
        })
    }

    #[test]
    fn files_come_before_their_icon() {
        let list = "# two\r\nfile:///a%20b.png\r\nfile://localhost/c.png\r\n";
        let content = fetch_best_from(&[("image/png", "icon"), ("text/uri-list", list)]);
        let files = vec!["/a b.png".into(), "/c.png".into()];
        assert_eq!(
            content.unwrap(),
            [Clip::Files(files), Clip::Bytes("icon".into())]
        );
    }

    #[test]
    fn unusual_file_names_are_preserved() {
        let cases: [(&[u8], &[u8]); 5] = [
            (b"file://my-laptop/a.png", b"/a.png"),
            (b"file:/a.png", b"/a.png"),
            (b"file:///No #1?\\ 100%.png", b"/No #1?\\ 100%.png"),
            (b"file:///caf%E9 \xe9.png", b"/caf\xe9 \xe9.png"),
            (b"copy\nfile:///%23.png\0", b"/#.png"),
        ];
        for (list, path) in cases {
            assert_eq!(local_files(list), [OsStr::from_bytes(path)]);
        }
    }

    #[test]
    fn an_image_comes_before_its_url_and_caption() {
        let content = fetch_best_from(&[
            ("text/plain", "caption"),
            ("text/uri-list", "https://example.com/a.jpg"),
            ("image/png", ""),
            ("image/jpeg", "photo"),
        ]);
        assert_eq!(
            content.unwrap(),
            ["photo", "caption"].map(|clip| Clip::Bytes(clip.into()))
        );
    }

    #[test]
    fn secrets_and_unknown_formats_are_never_fetched() {
        for offered in [&["audio/wav"][..], &["text/plain", SECRET_FORMAT]] {
            let content = fetch_best(offered, Secrets::Ignore, |_| panic!("fetched"));
            assert!(matches!(content, Err(ClipboardError::NothingUsable)));
        }
    }
}
