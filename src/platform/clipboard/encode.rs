//! A picture in the forms that clipboards take.

use image::DynamicImage;

pub(super) fn to_arboard(picture: &DynamicImage) -> arboard::ImageData<'static> {
    arboard::ImageData {
        width: picture.width() as usize,
        height: picture.height() as usize,
        bytes: picture.to_rgba8().into_raw().into(),
    }
}

#[cfg(not(target_os = "macos"))]
pub(super) fn to_png(picture: &DynamicImage) -> Result<Vec<u8>, super::ClipboardError> {
    let mut png = Vec::new();
    picture
        .write_with_encoder(image::codecs::png::PngEncoder::new(&mut png))
        .map_err(super::ClipboardError::failed)?;
    Ok(png)
}
