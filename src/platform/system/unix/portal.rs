//! The screen by way of the desktop portal, as GNOME and KDE give it on Wayland.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustbus::connection::Timeout;
use rustbus::wire::{ObjectPath, marshal, unmarshal};
use rustbus::{MessageBuilder, MessageType, RpcConn, standard_messages};
use url::Url;

use super::x11_screen;
use crate::platform::{CaptureError, Monitor, Rect};

/// Time for the portal to start, and for a person to answer its question.
const STARTUP_TIMEOUT: Timeout = Timeout::Duration(Duration::from_secs(25));
const DIALOG_TIMEOUT: Timeout = Timeout::Duration(Duration::from_secs(120));

/// All the monitors come as one picture.
pub(super) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    let failed = |error| CaptureError::failed(format!("the desktop portal: {error}"));
    let file = request_screenshot()
        .map_err(failed)?
        .ok_or(CaptureError::Denied)?;
    Ok(vec![load_and_delete(&file).map_err(failed)?])
}

/// The file that the portal has saved, unless the user said no.
fn request_screenshot() -> Result<Option<PathBuf>, Box<dyn Error>> {
    let mut bus = RpcConn::session_conn(STARTUP_TIMEOUT)?;
    let mut subscribe =
        standard_messages::add_match("type='signal',interface='org.freedesktop.portal.Request'");
    let mut call = MessageBuilder::new()
        .call("Screenshot")
        .with_interface("org.freedesktop.portal.Screenshot")
        .on("/org/freedesktop/portal/desktop")
        .at("org.freedesktop.portal.Desktop")
        .build();
    let (parent_window, options) = ("", HashMap::<&str, marshal::traits::Variant<bool>>::new());
    call.body.push_param2(parent_window, options)?;
    let mut send = |message| {
        bus.send_message(message)?
            .write_all()
            .map_err(|(_, error)| error)
    };
    send(&mut subscribe)?;
    let serial = send(&mut call)?;
    let reply = bus.wait_response(serial, STARTUP_TIMEOUT)?;
    if reply.typ == MessageType::Error {
        return Err(reply.body.parser().get::<String>()?.into());
    }
    let request: ObjectPath<String> = reply.body.parser().get()?;
    loop {
        let signal = bus.wait_signal(DIALOG_TIMEOUT)?;
        if signal.dynheader.object.as_deref() == Some(request.as_ref()) {
            let (response, results): (u32, HashMap<&str, unmarshal::traits::Variant>) =
                signal.body.parser().get2()?;
            let Some(uri) = results.get("uri").filter(|_| response == 0) else {
                return Ok(None);
            };
            return Ok(Some(
                Url::parse(uri.get()?)?
                    .to_file_path()
                    .map_err(|()| "it gave no file")?,
            ));
        }
    }
}

/// The portal saves among the user's pictures, where nothing is to stay unasked.
fn load_and_delete(file: &Path) -> Result<Monitor, Box<dyn Error>> {
    let bytes = fs::read(file)?;
    fs::remove_file(file)?;
    let pixels = image::load_from_memory(&bytes)?.into_rgb8();
    // The window will open through Xwayland, whose units may not be pixels.
    let image_area = Rect {
        left: 0,
        top: 0,
        width: pixels.width() as i32,
        height: pixels.height() as i32,
    };
    Ok(Monitor {
        area: x11_screen::desktop_area().unwrap_or(image_area),
        pixels,
    })
}
