//! A stand-in for a sudoku app: a full-screen window that shows an image.

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, CreateGCAux, CreateWindowAux, EventMask, ImageFormat, PropMode,
    Rectangle, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Desktop;

const TITLE: &[u8] = b"game";

/// The window closes when this is dropped.
pub struct GameWindow {
    _connection: RustConnection,
}

impl GameWindow {
    /// The position of the image's top left corner in the window.
    pub const IMAGE_ORIGIN: [i16; 2] = [200, 100];

    pub fn show(desktop: &Desktop, image: &RgbImage) -> Self {
        Self::try_show(desktop, image).unwrap()
    }

    fn try_show(desktop: &Desktop, image: &RgbImage) -> Result<Self, Box<dyn std::error::Error>> {
        let (connection, root) = desktop.connect();
        let screen = connection.get_geometry(root)?.reply()?;
        let (width, height) = (screen.width, screen.height);
        let window = connection.generate_id()?;
        let background = connection.generate_id()?;
        let context = connection.generate_id()?;
        connection.create_pixmap(24, background, root, width, height)?;
        connection.create_gc(
            context,
            background,
            &CreateGCAux::new().foreground(0xf4f2ee),
        )?;
        connection.poly_fill_rectangle(
            background,
            context,
            &[Rectangle {
                x: 0,
                y: 0,
                width,
                height,
            }],
        )?;
        let pixels: Vec<_> = image
            .pixels()
            .flat_map(|pixel| [pixel[2], pixel[1], pixel[0], 0])
            .collect();
        let [left, top] = Self::IMAGE_ORIGIN;
        connection.put_image(
            ImageFormat::Z_PIXMAP,
            background,
            context,
            image.width() as u16,
            image.height() as u16,
            left,
            top,
            0,
            24,
            &pixels,
        )?;
        let settings = CreateWindowAux::new()
            .background_pixmap(background)
            .event_mask(EventMask::EXPOSURE);
        connection.create_window(
            0,
            window,
            root,
            0,
            0,
            width,
            height,
            0,
            WindowClass::INPUT_OUTPUT,
            0,
            &settings,
        )?;
        connection.change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_NAME,
            AtomEnum::STRING,
            TITLE,
        )?;
        connection.map_window(window)?.check()?;
        while !matches!(connection.wait_for_event()?, Event::Expose(_)) {}
        Ok(Self {
            _connection: connection,
        })
    }
}

pub(super) fn is_game(connection: &RustConnection, window: u32) -> bool {
    let title = connection.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 8);
    title
        .unwrap()
        .reply()
        .is_ok_and(|title| title.value == TITLE)
}
