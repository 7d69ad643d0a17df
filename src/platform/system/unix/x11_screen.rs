//! Measures and captures the screen on X11.

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, Screen, Window};
use x11rb::resource_manager;

use crate::platform::screen::extend_from_bgrx;
use crate::platform::{CaptureError, Monitor, Rect, ScreenMetrics};

/// The DPI at 100% scaling.
const BASE_DPI: f32 = 96.0;
/// The screen height, in pixels, that counts as 100% scaling when the desktop sets no DPI.
const BASE_HEIGHT: f32 = 1080.0;
/// The number of rows fetched per request. A band of this size fits in the CPU's cache.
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

/// The area that all the monitors cover together.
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
        return Err(CaptureError::UnsupportedPixelFormat);
    }
    let areas = monitors(&connection, screen.root)
        .filter(|areas| !areas.is_empty())
        .unwrap_or(vec![area_of(screen)]);
    let capture_monitor = |area: Rect| {
        let rgb =
            fetch_rgb(&connection, screen.root, area).map_err(|_| CaptureError::DisplayServer)?;
        // The length is wrong if the server packs each pixel into three bytes instead of four.
        let pixels = RgbImage::from_raw(area.width as u32, area.height as u32, rgb)
            .ok_or(CaptureError::UnsupportedPixelFormat)?;
        Ok(Monitor { area, pixels })
    };
    areas.into_iter().map(capture_monitor).collect()
}

/// The area of each monitor. A server without RandR, such as some VNC servers, reports none.
fn monitors(connection: &impl Connection, root: Window) -> Option<Vec<Rect>> {
    let request = connection.randr_get_monitors(root, true).ok()?;
    let monitors = request.reply().ok()?.monitors;
    let areas = monitors.iter().map(|monitor| Rect {
        left: monitor.x.into(),
        top: monitor.y.into(),
        width: monitor.width.into(),
        height: monitor.height.into(),
    });
    Some(areas.collect())
}

fn fetch_rgb(
    connection: &impl Connection,
    root: Window,
    area: Rect,
) -> Result<Vec<u8>, ReplyError> {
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
    let mut bands = (0..height)
        .step_by(BAND_ROWS as usize)
        .map(request_band)
        .peekable();
    while let Some(band) = bands.next() {
        // Peeking requests the next band, so the server copies it while we convert this one.
        bands.peek();
        connection.flush()?;
        extend_from_bgrx(&mut rgb, &band?.reply()?.data);
    }
    Ok(rgb)
}
