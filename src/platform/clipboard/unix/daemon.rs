//! Keeping what was copied on the clipboard after snapdoku has returned.
//!
//! On X11 and Wayland the content lives in the program that copied it. So a second snapdoku takes
//! it on its standard input, and serves it until something else is copied.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Stdio};
use std::time::Instant;
use std::{env, thread};

use arboard::SetExtLinux;
use image::DynamicImage;

use super::backend::ChangeListener;
use super::formats::TEXT_FORMATS;
use super::timeout::wait_for_data;
use super::x11_owner::SelectionOwner;
use crate::platform::clipboard::ClipboardError;
use crate::platform::clipboard::encode::{to_arboard, to_png};
use crate::platform::clipboard::limits::OWNER_TIMEOUT;

/// The environment variable that tells the second process its role, and the type of its content.
const DAEMON_VARIABLE: &str = "SNAPDOKU_KEEP_CLIPBOARD";

const PNG_FORMAT: &str = "image/png";
const TEXT_FORMAT: &str = "text/plain;charset=utf-8";

pub(in crate::platform::clipboard) fn write(image: DynamicImage) -> Result<(), ClipboardError> {
    copy_through_daemon(PNG_FORMAT, &to_png(&image)?)
}

pub(in crate::platform::clipboard) fn write_text(text: String) -> Result<(), ClipboardError> {
    copy_through_daemon(TEXT_FORMAT, text.as_bytes())
}

/// Returns once the keeper owns the clipboard.
fn copy_through_daemon(format: &str, content: &[u8]) -> Result<(), ClipboardError> {
    ChangeListener::listen()?; // Without a display, this has the better message.
    let mut daemon = spawn_daemon(format, content).map_err(ClipboardError::failed)?;
    let mut report = daemon.stdout.take().expect("it was piped");
    let outcome = wait_for_data(&report, Instant::now() + OWNER_TIMEOUT).and_then(|()| {
        report
            .read_exact(&mut [0])
            .map_err(|_| ClipboardError::failed("the desktop did not take it"))
    });
    // A long `watch --copy` would otherwise gather dead children.
    thread::spawn(move || daemon.wait());
    outcome
}

fn spawn_daemon(format: &str, content: &[u8]) -> io::Result<process::Child> {
    // It holds none of our pipes or folders, and Ctrl+C in the terminal does not reach it.
    let mut daemon = Command::new(env::current_exe()?)
        .env(DAEMON_VARIABLE, format)
        .current_dir("/")
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    daemon
        .stdin
        .take()
        .expect("it was piped")
        .write_all(content)?;
    Ok(daemon)
}

/// If this process was started as the keeper, does that job and exits.
pub(crate) fn run_daemon_if_requested() {
    if let Ok(format) = env::var(DAEMON_VARIABLE) {
        process::exit(serve(&format).is_err().into());
    }
}

fn serve(format: &str) -> Result<(), Box<dyn std::error::Error>> {
    let mut content = Vec::new();
    io::stdin().read_to_end(&mut content)?;
    if super::wayland::WaylandClipboard::connect().is_none() {
        let formats = if format == PNG_FORMAT {
            &[PNG_FORMAT]
        } else {
            &TEXT_FORMATS[..]
        };
        let owner = SelectionOwner::take_clipboard(formats, &content)?;
        writeln!(io::stdout())?;
        return owner.serve();
    }
    let image = (format == PNG_FORMAT)
        .then(|| image::load_from_memory(&content))
        .transpose()?;
    let mut clipboard = arboard::Clipboard::new()?;
    let mut changes = ChangeListener::listen()?;
    thread::spawn(move || {
        let served_until_replaced = match image {
            Some(image) => clipboard.set().wait().image(to_arboard(&image)),
            None => clipboard
                .set()
                .wait()
                .text(String::from_utf8_lossy(&content)),
        };
        process::exit(served_until_replaced.is_err().into());
    });
    changes.wait()?;
    writeln!(io::stdout())?;
    // arboard would wait for ever on a desktop that has gone.
    loop {
        changes.wait()?;
    }
}
