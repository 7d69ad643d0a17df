//! A picture in the forms that clipboards take.

use image::DynamicImage;

use super::ClipboardError;

pub(super) fn to_arboard(picture: &DynamicImage) -> arboard::ImageData<'static> {
    arboard::ImageData {
        width: picture.width() as usize,
        height: picture.height() as usize,
        bytes: picture.to_rgba8().into_raw().into(),
    }
}

pub(super) fn to_png(picture: &DynamicImage) -> Result<Vec<u8>, ClipboardError> {
    let mut png = Vec::new();
    picture
        .write_with_encoder(image::codecs::png::PngEncoder::new(&mut png))
        .map_err(ClipboardError::failed)?;
    Ok(png)
}
