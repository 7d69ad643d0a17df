//! What the page's worker calls. Structures cross as JSON, and a refusal is thrown as its sentence.

use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::desk;
use super::request::PAGE_KEYS;
use crate::english::sentence;
use crate::reader::DecodeError;
use crate::render::{BareBoard, crop};
use crate::session::GAME_KEYS;

#[wasm_bindgen]
pub struct Picture(crate::reader::Picture);

#[wasm_bindgen]
impl Picture {
    /// Whether a file that begins with `start` is a picture, and not text.
    #[wasm_bindgen(js_name = isPicture)]
    pub fn is_picture(start: &[u8]) -> bool {
        crate::reader::Picture::is_picture(start)
    }

    /// For a format that is left to the browser: what to say if that fails too.
    #[wasm_bindgen(js_name = foreignFormat)]
    pub fn foreign_format(start: &[u8]) -> Option<String> {
        let error = crate::reader::Picture::decode(start).err()?;
        matches!(error, DecodeError::Format(_)).then(|| sentence(error))
    }

    pub fn decode(file: &[u8]) -> Result<Self, String> {
        crate::reader::Picture::decode(file)
            .map(Self)
            .map_err(sentence)
    }

    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(width: u32, height: u32) -> Result<(), String> {
        crate::reader::Picture::check_size(width, height).map_err(sentence)
    }

    #[wasm_bindgen(js_name = fromRgba)]
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, String> {
        (crate::reader::Picture::from_rgba(width, height, pixels).map(Self)).map_err(sentence)
    }
}

#[wasm_bindgen]
pub struct Drawing(BareBoard);

#[wasm_bindgen]
impl Drawing {
    /// The corners of the cells, as JSON.
    pub fn cells(&self) -> String {
        json(&self.0.cells)
    }

    #[wasm_bindgen(js_name = intoRgba)]
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.rgba
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Desk(desk::Desk);

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes up what `stored` gave. Returns whether it could.
    pub fn restore(&mut self, stored: &str) -> bool {
        let Some(restored) = desk::Desk::restored(stored) else {
            return false;
        };
        let held = self.0.held.take();
        self.0 = desk::Desk { held, ..restored };
        true
    }

    pub fn stored(&self) -> String {
        self.0.stored()
    }

    #[wasm_bindgen(js_name = openPicture)]
    pub fn open_picture(
        &mut self,
        picture: Picture,
        name: &str,
        stored_as: &str,
    ) -> Result<(), String> {
        self.0.open_picture(picture.0, name, stored_as)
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
    pub fn hold(&mut self, picture: Picture, stored_as: String) {
        self.0.held = Some((stored_as, Arc::new(picture.0)));
    }

    pub fn obey(&mut self, request: &str) -> Result<(), String> {
        self.0
            .obey(serde_json::from_str(request).map_err(sentence)?);
        Ok(())
    }

    pub fn view(&self) -> String {
        json(&self.0.view())
    }

    pub fn draw(&self, dark: bool, side: u32, density: f32) -> Option<Drawing> {
        let on = self.0.original().filter(|_| self.0.on_picture);
        let game = &self.0.board()?.game;
        Some(Drawing(BareBoard::draw(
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
            self.0.board()?.game.selected()?,
            side,
        ))
    }

    pub fn forms(&self) -> Result<String, String> {
        self.0.forms().map(|forms| json(&forms))
    }

    #[wasm_bindgen(js_name = drawingFile)]
    pub fn drawing_file(&self, dark: bool) -> Option<Vec<u8>> {
        self.0.drawing(dark)
    }
}

/// Each group of keys with its meaning, as JSON.
#[wasm_bindgen]
pub fn keys() -> String {
    json(&[GAME_KEYS, PAGE_KEYS].concat())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view has only strings for keys")
}
