//! The clipboard calls that arboard lacks on macOS. `NSPasteboard` is not thread-safe, so all of
//! them run on the caller's thread.

use objc2::AnyThread;
use objc2::rc::autoreleasepool;
use objc2_app_kit::{NSBitmapImageFileType, NSBitmapImageRep, NSImage, NSPasteboard};
use objc2_foundation::{NSArray, NSDictionary, NSString};

use super::retry::check_size;
use crate::platform::clipboard::{Clip, ClipboardError};

/// The bytes in one RGB pixel, for estimating the size of an image once it is decoded.
const BYTES_PER_PIXEL: usize = 3;
/// Password managers offer this format to mark the content as secret.
const SECRET_FORMAT: &str = "org.nspasteboard.ConcealedType";

/// Runs `read` without a timeout, because macOS may first ask the user whether to allow the paste.
pub(super) fn run_read<T>(read: impl FnOnce() -> T) -> T {
    autoreleasepool(|_| read())
}

pub(super) fn is_empty() -> bool {
    NSPasteboard::generalPasteboard()
        .types()
        .is_none_or(|types| types.is_empty())
}

fn is_offered(formats: &[&str]) -> bool {
    let formats: Vec<_> = formats
        .iter()
        .map(|name| NSString::from_str(name))
        .collect();
    NSPasteboard::generalPasteboard()
        .availableTypeFromArray(&NSArray::from_retained_slice(&formats))
        .is_some()
}

pub(super) fn is_secret() -> Result<bool, ClipboardError> {
    Ok(is_offered(&[SECRET_FORMAT]))
}

/// Bypasses arboard, which requests only TIFF and decodes it without a size limit.
pub(super) fn read_image(_: &mut arboard::Clipboard) -> Result<Option<Clip>, ClipboardError> {
    let pasteboard = NSPasteboard::generalPasteboard();
    let data = |format: &str| pasteboard.dataForType(&NSString::from_str(format));
    if let Some(file) = ["public.png", "public.jpeg"].into_iter().find_map(data) {
        return check_size(file.len()).map(|()| Some(Clip::Bytes(file.to_vec())));
    }
    // An HDR screenshot is HEIC, which we cannot decode, so AppKit converts it to PNG.
    let unsupported = ["public.heic", "public.heif", "public.tiff"]
        .into_iter()
        .find_map(data);
    let Some(image) = unsupported.and_then(|file| NSImage::initWithData(NSImage::alloc(), &file))
    else {
        return Ok(None);
    };
    for representation in image.representations() {
        check_size(
            (representation.pixelsWide() as usize)
                .saturating_mul(representation.pixelsHigh() as usize)
                .saturating_mul(BYTES_PER_PIXEL),
        )?;
    }
    let bitmap = image
        .TIFFRepresentation()
        .and_then(|tiff| NSBitmapImageRep::imageRepWithData(&tiff));
    // SAFETY: the properties must have the right types, and the dictionary is empty.
    let png = bitmap.and_then(|bitmap| unsafe {
        bitmap.representationUsingType_properties(NSBitmapImageFileType::PNG, &NSDictionary::new())
    });
    Ok(png.map(|png| Clip::Bytes(png.to_vec())))
}
