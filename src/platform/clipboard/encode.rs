//! Converts an image to the formats that are written to the clipboard.

use image::DynamicImage;

pub(super) fn to_arboard(image: &DynamicImage) -> arboard::ImageData<'static> {
    arboard::ImageData {
        width: image.width() as usize,
        height: image.height() as usize,
        bytes: image.to_rgba8().into_raw().into(),
    }
}

#[cfg(not(target_os = "macos"))]
pub(super) fn to_png(image: &DynamicImage) -> Result<Vec<u8>, super::ClipboardError> {
    let mut png = Vec::new();
    image
        .write_with_encoder(image::codecs::png::PngEncoder::new(&mut png))
        .map_err(super::ClipboardError::system)?;
    Ok(png)
}
