//! Captures the screen through the XDG desktop portal, a D-Bus service that GNOME and KDE provide.

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rustbus::connection::Timeout;
use rustbus::wire::{ObjectPath, marshal, unmarshal};
use rustbus::{MessageBuilder, MessageType, RpcConn, standard_messages};

use super::x11_screen;
use crate::platform::{CaptureError, Monitor, Rect, file_uri};

/// How long D-Bus may take to start the portal.
const STARTUP_TIMEOUT: Timeout = Timeout::Duration(Duration::from_secs(25));
/// How long the user may take to answer the portal's permission dialog.
const DIALOG_TIMEOUT: Timeout = Timeout::Duration(Duration::from_secs(120));
/// The portal's response code for a successful request.
const RESPONSE_SUCCESS: u32 = 0;

/// Returns a single [`Monitor`], because the portal captures the whole desktop as one image.
pub(super) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    let portal_error = |error: Box<dyn Error>| CaptureError::Portal(error.to_string());
    let file = request_screenshot()
        .map_err(portal_error)?
        .ok_or(CaptureError::DeniedByPortal)?;
    Ok(vec![load_and_delete(&file).map_err(portal_error)?])
}

/// Returns the file that the portal saved, or `None` if the user refused.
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
    let parent_window = "";
    let options = HashMap::<&str, marshal::traits::Variant<bool>>::new();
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
    // The reply only identifies the request. The result arrives later, as a signal.
    let request: ObjectPath<String> = reply.body.parser().get()?;
    loop {
        let signal = bus.wait_signal(DIALOG_TIMEOUT)?;
        if signal.dynheader.object.as_deref() == Some(request.as_ref()) {
            let (response, results): (u32, HashMap<&str, unmarshal::traits::Variant>) =
                signal.body.parser().get2()?;
            let Some(uri) = results.get("uri").filter(|_| response == RESPONSE_SUCCESS) else {
                return Ok(None);
            };
            let file = file_uri::to_path(uri.get::<&str>()?.as_bytes())
                .ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
            return Ok(Some(file));
        }
    }
}

/// The portal saves to the user's Pictures folder, so delete the file rather than leave it there.
fn load_and_delete(file: &Path) -> Result<Monitor, Box<dyn Error>> {
    let bytes = fs::read(file)?;
    fs::remove_file(file)?;
    let pixels = image::load_from_memory(&bytes)?.into_rgb8();
    let image_area = Rect {
        left: 0,
        top: 0,
        width: pixels.width() as i32,
        height: pixels.height() as i32,
    };
    Ok(Monitor {
        // The window will open through Xwayland, whose units may differ from the image's pixels.
        area: x11_screen::desktop_area().unwrap_or(image_area),
        pixels,
    })
}
