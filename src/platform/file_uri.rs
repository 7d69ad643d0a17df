//! Converts `file:` URIs, which Linux desktops use to pass files around, to paths.
//!
//! A strict URL parser would not do: some programs leave `#`, `?`, `\` and bytes that are not UTF-8
//! unescaped, and all of them are part of the file name.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;

const SCHEME: &[u8] = b"file:";

/// Returns `None` if `uri` has another scheme, such as `https:`.
pub(super) fn to_path(uri: &[u8]) -> Option<PathBuf> {
    let (scheme, mut path) = uri.trim_ascii().split_at_checked(SCHEME.len())?;
    if !scheme.eq_ignore_ascii_case(SCHEME) {
        return None;
    }
    // The host is ignored, because some programs put this machine's own name there.
    if let Some(host_and_path) = path.strip_prefix(b"//") {
        let host_length = host_and_path.iter().position(|&byte| byte == b'/')?;
        path = &host_and_path[host_length..];
    }
    let path = PathBuf::from(OsString::from_vec(percent_decode(path).collect()));
    path.is_absolute().then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scheme_is_case_insensitive() {
        assert_eq!(to_path(b"FILE:///a.png"), Some("/a.png".into()));
    }

    #[test]
    fn a_uri_without_an_absolute_local_path_is_rejected() {
        for uri in ["", "file:", "file:a.png", "file://host", "https://host/a"] {
            assert_eq!(to_path(uri.as_bytes()), None, "{uri}");
        }
    }
}
