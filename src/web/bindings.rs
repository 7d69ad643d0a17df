//! What the page's worker calls. Structures cross as JSON, and a refusal is thrown as its sentence.

use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::request::PAGE_KEYS;
use super::session::Session;
use crate::english::sentence;
use crate::reader::{DecodeError, Picture};
use crate::render::{BareBoard, crop};
use crate::session::GAME_KEYS;

#[wasm_bindgen(js_name = DecodedImage)]
pub struct JsImage(Picture);

#[wasm_bindgen(js_class = DecodedImage)]
impl JsImage {
    /// Whether a file that begins with `start` is a picture, and not text.
    #[wasm_bindgen(js_name = isImage)]
    pub fn is_image(start: &[u8]) -> bool {
        Picture::is_picture(start)
    }

    /// For a format that is left to the browser: what to say if that fails too.
    #[wasm_bindgen(js_name = unsupportedFormatError)]
    pub fn unsupported_format_error(start: &[u8]) -> Option<String> {
        let error = Picture::decode(start).err()?;
        matches!(error, DecodeError::Format(_)).then(|| sentence(error))
    }

    pub fn decode(file: &[u8]) -> Result<Self, String> {
        Picture::decode(file).map(Self).map_err(sentence)
    }

    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(width: u32, height: u32) -> Result<(), String> {
        Picture::check_size(width, height).map_err(sentence)
    }

    #[wasm_bindgen(js_name = fromRgba)]
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, String> {
        (Picture::from_rgba(width, height, pixels).map(Self)).map_err(sentence)
    }
}

#[wasm_bindgen(js_name = RenderedBoard)]
pub struct JsRenderedBoard(BareBoard);

#[wasm_bindgen(js_class = RenderedBoard)]
impl JsRenderedBoard {
    /// The corners of the cells, as JSON.
    pub fn cells(&self) -> String {
        json(&self.0.cells)
    }

    #[wasm_bindgen(js_name = intoRgba)]
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.rgba
    }
}

#[wasm_bindgen(js_name = Session)]
#[derive(Default)]
pub struct JsSession(Session);

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes up what `stored` gave. Returns whether it could.
    pub fn restore(&mut self, stored: &str) -> bool {
        let Some(restored) = Session::from_json(stored) else {
            return false;
        };
        let loaded_image = self.0.loaded_image.take();
        self.0 = Session {
            loaded_image,
            ..restored
        };
        true
    }

    #[wasm_bindgen(js_name = serialize)]
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    #[wasm_bindgen(js_name = openImage)]
    pub fn open_image(
        &mut self,
        image: JsImage,
        name: &str,
        image_key: &str,
    ) -> Result<(), String> {
        self.0.open_image(image.0, name, image_key)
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

    /// Gives back a picture that the view wants.
    #[wasm_bindgen(js_name = loadImage)]
    pub fn load_image(&mut self, image: JsImage, image_key: String) {
        self.0.loaded_image = Some((image_key, Arc::new(image.0)));
    }

    pub fn handle(&mut self, request: &str) -> Result<(), String> {
        self.0
            .handle(serde_json::from_str(request).map_err(sentence)?);
        Ok(())
    }

    pub fn view(&self) -> String {
        json(&self.0.view())
    }

    pub fn draw(&self, dark: bool, side: u32, density: f32) -> Option<JsRenderedBoard> {
        let on = self.0.original().filter(|_| self.0.on_image);
        let game = &self.0.current_game()?.game;
        Some(JsRenderedBoard(BareBoard::draw(
            game,
            on.as_ref(),
            dark,
            side,
            density,
        )))
    }

    /// The selected cell as its picture has it.
    pub fn crop(&self, side: u32) -> Option<Vec<u8>> {
        Some(crop(
            &self.0.original()?,
            self.0.current_game()?.game.selected()?,
            side,
        ))
    }

    #[wasm_bindgen(js_name = shareOptions)]
    pub fn share_options(&self) -> Result<String, String> {
        self.0.share_options().map(|forms| json(&forms))
    }

    #[wasm_bindgen(js_name = exportImage)]
    pub fn export_image(&self, dark: bool) -> Option<Vec<u8>> {
        self.0.export_image(dark)
    }
}

/// Each group of keys with its meaning, as JSON.
#[wasm_bindgen(js_name = keyHelp)]
pub fn key_help() -> String {
    json(&[GAME_KEYS, PAGE_KEYS].concat())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view has only strings for keys")
}
