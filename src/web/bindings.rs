//! The WebAssembly module's JavaScript interface, which `page/workers/worker.ts` calls.
//!
//! Structured data crosses the boundary as JSON. An `Err(String)` is thrown as a plain string,
//! which the page shows to the user. The page treats anything else that is thrown as a crash.

use serde::Serialize;
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::request::key_bindings;
use super::session::PageSession;
use crate::reader::{DecodeError, Picture};
use crate::render::{WebBoard, crop};

#[wasm_bindgen(js_name = DecodedImage)]
pub struct JsImage(Picture);

#[wasm_bindgen(js_class = DecodedImage)]
impl JsImage {
    /// Whether a file that starts with `header` is an image rather than text.
    #[wasm_bindgen(js_name = isImage)]
    pub fn is_image(header: &[u8]) -> bool {
        Picture::is_image(header)
    }

    /// The message to show if the browser cannot decode this file either. Returns `None` unless the
    /// file is in a format that snapdoku recognises but does not support.
    #[wasm_bindgen(js_name = unsupportedFormatError)]
    pub fn unsupported_format_error(header: &[u8]) -> Option<String> {
        let error = Picture::decode(header).err()?;
        matches!(error, DecodeError::Format(_)).then(|| error.to_string())
    }

    pub fn decode(file: &[u8]) -> Result<Self, String> {
        Picture::decode(file)
            .map(Self)
            .map_err(|error| error.to_string())
    }

    /// Lets the page reject an oversized image before it allocates the pixels.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(width: u32, height: u32) -> Result<(), String> {
        Picture::check_size(width, height).map_err(|error| error.to_string())
    }

    #[wasm_bindgen(js_name = fromRgba)]
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, String> {
        Picture::from_rgba(width, height, pixels)
            .map(Self)
            .map_err(|error| error.to_string())
    }
}

#[wasm_bindgen(js_name = RenderedBoard)]
pub struct JsRenderedBoard(WebBoard);

#[wasm_bindgen(js_class = RenderedBoard)]
impl JsRenderedBoard {
    /// The corners of each cell as fractions of the board's side, in JSON.
    pub fn cells(&self) -> String {
        to_json(&self.0.cells)
    }

    #[wasm_bindgen(js_name = intoRgba)]
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.rgba
    }
}

#[wasm_bindgen(js_name = Session)]
#[derive(Default)]
pub struct JsSession(PageSession);

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the games with the output of `serialize`. Returns false if that cannot be read.
    pub fn restore(&mut self, stored: &str) -> bool {
        let Some(mut restored) = PageSession::from_json(stored) else {
            return false;
        };
        restored.loaded_image = self.0.loaded_image.take();
        self.0 = restored;
        true
    }

    pub fn serialize(&self) -> String {
        self.0.to_json()
    }

    #[wasm_bindgen(js_name = openImage)]
    pub fn open_image(&mut self, image: JsImage, name: &str, key: &str) -> Result<(), String> {
        self.0.open_image(image.0, name, key)
    }

    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(&mut self, text: &[u8], name: &str) -> Result<(), String> {
        self.0.open_text(text, name)
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        self.0.open_link(fragment)
    }

    #[wasm_bindgen(js_name = openNew)]
    pub fn open_new(&mut self, boxes: &str, difficulty: &str, seed: u32) -> Result<(), String> {
        self.0.open_new(boxes, difficulty, seed.into())
    }

    /// Supplies the image that the view lists as `missingImage`.
    #[wasm_bindgen(js_name = loadImage)]
    pub fn load_image(&mut self, image: JsImage, key: &str) {
        self.0.load_image(image.0, key);
    }

    /// Takes a `PageRequest` in JSON. A malformed request is a bug in the page, not a user error.
    pub fn handle(&mut self, request: &str) -> Result<(), JsError> {
        self.0.handle(serde_json::from_str(request)?);
        Ok(())
    }

    /// A `PageView` in JSON.
    pub fn view(&self) -> String {
        to_json(&self.0.view())
    }

    /// Draws the current game `side` device pixels wide, at `pixel_ratio` of them per CSS pixel.
    pub fn draw(&self, dark: bool, side: u32, pixel_ratio: f32) -> Option<JsRenderedBoard> {
        let background = self.0.source_image().filter(|_| self.0.on_image);
        let board = WebBoard::draw(self.0.game()?, background.as_ref(), dark, side, pixel_ratio);
        Some(JsRenderedBoard(board))
    }

    /// The RGBA pixels of the selected cell, cropped from the source image.
    pub fn crop(&self, side: u32) -> Option<Vec<u8>> {
        let cell = self.0.game()?.selected()?;
        Some(crop(&self.0.source_image()?, cell, side))
    }

    /// `ShareOptions` in JSON.
    #[wasm_bindgen(js_name = shareOptions)]
    pub fn share_options(&self) -> Result<String, String> {
        self.0.share_options().map(|options| to_json(&options))
    }

    /// The bytes of a PNG or JPEG file.
    #[wasm_bindgen(js_name = exportImage)]
    pub fn export_image(&self, dark: bool) -> Option<Vec<u8>> {
        self.0.export_image(dark)
    }
}

/// An array of `KeyBinding` in JSON.
#[wasm_bindgen(js_name = keyBindings)]
pub fn key_bindings_json() -> String {
    to_json(&key_bindings())
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings")
}
