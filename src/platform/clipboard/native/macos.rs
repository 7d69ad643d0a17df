//! What arboard lacks on macOS. The pasteboard is not safe to use from two threads, so none is started.

use objc2::AnyThread;
use objc2::rc::autoreleasepool;
use objc2_app_kit::{NSBitmapImageFileType, NSBitmapImageRep, NSImage, NSPasteboard};
use objc2_foundation::{NSArray, NSDictionary, NSString};

use super::retry::check_size;
use crate::platform::clipboard::{Clip, ClipboardError};

/// The bytes of one opaque pixel.
const RGB_BYTES: usize = 3;
/// Password managers offer this beside a secret.
const SECRET_FORMAT: &str = "org.nspasteboard.ConcealedType";

/// There is no timeout, since macOS may first ask the user whether to allow the paste.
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

/// arboard asks only for TIFF, and decodes it with no limit on its pixels.
pub(super) fn read_image(_: &mut arboard::Clipboard) -> Result<Option<Clip>, ClipboardError> {
    let pasteboard = NSPasteboard::generalPasteboard();
    let data = |format: &str| pasteboard.dataForType(&NSString::from_str(format));
    if let Some(file) = ["public.png", "public.jpeg"].into_iter().find_map(data) {
        return check_size(file.len()).map(|()| Some(Clip::Bytes(file.to_vec())));
    }
    // An HDR screenshot is HEIC, which only macOS can decode.
    let foreign = ["public.heic", "public.heif", "public.tiff"]
        .into_iter()
        .find_map(data);
    let Some(image) = foreign.and_then(|file| NSImage::initWithData(NSImage::alloc(), &file))
    else {
        return Ok(None);
    };
    for layer in image.representations() {
        check_size(
            (layer.pixelsWide() as usize)
                .saturating_mul(layer.pixelsHigh() as usize)
                .saturating_mul(RGB_BYTES),
        )?;
    }
    let bitmap = image
        .TIFFRepresentation()
        .and_then(|tiff| NSBitmapImageRep::imageRepWithData(&tiff));
    // SAFETY: an empty dictionary holds no value of a wrong type.
    let png = bitmap.and_then(|bitmap| unsafe {
        bitmap.representationUsingType_properties(NSBitmapImageFileType::PNG, &NSDictionary::new())
    });
    Ok(png.map(|png| Clip::Bytes(png.to_vec())))
}
