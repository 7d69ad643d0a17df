//! The screen of an X server: its measures and its pixels.

use std::error::Error;

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, Screen, Window};
use x11rb::resource_manager;

use crate::platform::screen::extend_from_bgrx;
use crate::platform::{CaptureError, Monitor, Rect, ScreenMetrics};

/// The dots per inch at which a point is a pixel.
const BASE_DPI: f32 = 96.0;
/// The height in pixels of a screen on which a point is a pixel, for desktops that state no DPI.
const BASE_HEIGHT: f32 = 1080.0;
/// Pixels are fetched in bands of this many rows, which stay in the processor's cache.
const BAND_ROWS: i32 = 16;

pub(super) fn metrics() -> Option<ScreenMetrics> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    let screen = &connection.setup().roots[screen];
    let resources = resource_manager::new_from_resource_manager(&connection).ok()?;
    let dpi = resources.and_then(|resources| resources.get_value::<f32>("Xft.dpi", "").ok()?);
    let shorter_side = f32::from(screen.height_in_pixels.min(screen.width_in_pixels));
    Some(ScreenMetrics {
        density: dpi
            .map_or(shorter_side / BASE_HEIGHT, |dpi| dpi / BASE_DPI)
            .max(1.0),
        height: Some(screen.height_in_pixels.into()),
        ..ScreenMetrics::UNSCALED
    })
}

/// All the monitors together.
pub(super) fn desktop_area() -> Option<Rect> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    Some(area_of(&connection.setup().roots[screen]))
}

fn area_of(screen: &Screen) -> Rect {
    Rect {
        left: 0,
        top: 0,
        width: screen.width_in_pixels.into(),
        height: screen.height_in_pixels.into(),
    }
}

pub(super) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    let (connection, screen) = x11rb::connect(None).map_err(|_| CaptureError::NoDisplay)?;
    let screen = &connection.setup().roots[screen];
    if screen.root_depth != 24 {
        return Err(CaptureError::failed(format!(
            "it has {} bits of colour, not 24",
            screen.root_depth
        )));
    }
    let areas = monitors(&connection, screen.root)
        .filter(|areas| !areas.is_empty())
        .unwrap_or(vec![area_of(screen)]);
    let fetched = areas
        .into_iter()
        .map(|area| capture_area(&connection, screen.root, area).map_err(CaptureError::failed));
    fetched.collect()
}

/// A server without RandR, such as one for VNC, lists none.
fn monitors(connection: &impl Connection, root: Window) -> Option<Vec<Rect>> {
    let listed = connection
        .randr_get_monitors(root, true)
        .ok()?
        .reply()
        .ok()?
        .monitors;
    let areas = listed.iter().map(|monitor| Rect {
        left: monitor.x.into(),
        top: monitor.y.into(),
        width: monitor.width.into(),
        height: monitor.height.into(),
    });
    Some(areas.collect())
}

fn capture_area(
    connection: &impl Connection,
    root: Window,
    area: Rect,
) -> Result<Monitor, Box<dyn Error>> {
    let Rect {
        left,
        top,
        width,
        height,
    } = area;
    let request_band = |row: i32| {
        let rows = BAND_ROWS.min(height - row);
        connection.get_image(
            ImageFormat::Z_PIXMAP,
            root,
            left as i16,
            (top + row) as i16,
            width as u16,
            rows as u16,
            !0,
        )
    };
    let mut rgb = Vec::with_capacity(3 * width as usize * height as usize);
    // Peeking asks for the next band, which the server then copies while this one is converted.
    let mut bands = (0..height)
        .step_by(BAND_ROWS as usize)
        .map(request_band)
        .peekable();
    while let Some(band) = bands.next() {
        bands.peek();
        connection.flush()?;
        extend_from_bgrx(&mut rgb, &band?.reply()?.data);
    }
    let pixels =
        RgbImage::from_raw(width as u32, height as u32, rgb).ok_or("its pixels are packed")?;
    Ok(Monitor { area, pixels })
}
