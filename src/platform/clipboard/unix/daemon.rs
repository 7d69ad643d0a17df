//! Writes to the clipboard through a daemon, so that the content outlives the command.
//!
//! On X11 and Wayland, clipboard content disappears when its owner exits. So snapdoku starts a
//! second copy of itself, which reads the content from standard input, prints a newline once it
//! owns the clipboard, and serves the content until something else is copied.

use std::error::Error;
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
use super::wayland::WaylandClipboard;
use super::x11_owner::SelectionOwner;
use crate::platform::clipboard::ClipboardError;
use crate::platform::clipboard::encode::{to_arboard, to_png};
use crate::platform::clipboard::limits::OWNER_TIMEOUT;

/// The environment variable that turns a process into the daemon. Its value is the MIME type.
const DAEMON_VARIABLE: &str = "SNAPDOKU_KEEP_CLIPBOARD";

const PNG_FORMAT: &str = "image/png";
const TEXT_FORMAT: &str = "text/plain;charset=utf-8";

pub(in crate::platform::clipboard) fn write(image: DynamicImage) -> Result<(), ClipboardError> {
    copy_through_daemon(PNG_FORMAT, &to_png(&image)?)
}

pub(in crate::platform::clipboard) fn write_text(text: String) -> Result<(), ClipboardError> {
    copy_through_daemon(TEXT_FORMAT, text.as_bytes())
}

/// Returns once the daemon owns the clipboard.
fn copy_through_daemon(format: &str, content: &[u8]) -> Result<(), ClipboardError> {
    // Connect here first: the daemon could not tell us that there is no display.
    ChangeListener::listen()?;
    let mut daemon = spawn_daemon(format, content).map_err(ClipboardError::system)?;
    let mut ready_pipe = daemon.stdout.take().expect("stdout is piped");
    let result = wait_for_data(&ready_pipe, Instant::now() + OWNER_TIMEOUT).and_then(|()| {
        ready_pipe
            .read_exact(&mut [0])
            .map_err(|_| ClipboardError::CopyRejected)
    });
    // Reap the daemon, or a long `watch --copy` would accumulate zombie processes.
    thread::spawn(move || daemon.wait());
    result
}

fn spawn_daemon(format: &str, content: &[u8]) -> io::Result<process::Child> {
    // Detach it, so that it keeps none of our pipes or folders open and Ctrl+C does not reach it.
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
        .expect("stdin is piped")
        .write_all(content)?;
    Ok(daemon)
}

/// If this process was started as the daemon, serves the clipboard and exits.
pub(crate) fn run_daemon_if_requested() {
    if let Ok(format) = env::var(DAEMON_VARIABLE) {
        process::exit(serve(&format).is_err().into());
    }
}

fn serve(format: &str) -> Result<(), Box<dyn Error>> {
    let mut content = Vec::new();
    io::stdin().read_to_end(&mut content)?;
    let is_image = format == PNG_FORMAT;
    if WaylandClipboard::connect().is_some() {
        serve_on_wayland(content, is_image)
    } else {
        serve_on_x11(&content, is_image)
    }
}

fn serve_on_x11(content: &[u8], is_image: bool) -> Result<(), Box<dyn Error>> {
    let formats: &[&str] = if is_image {
        &[PNG_FORMAT]
    } else {
        &TEXT_FORMATS
    };
    let owner = SelectionOwner::take_clipboard(formats, content)?;
    report_ready()?;
    Ok(owner.serve()?)
}

fn serve_on_wayland(content: Vec<u8>, is_image: bool) -> Result<(), Box<dyn Error>> {
    let image = is_image
        .then(|| image::load_from_memory(&content))
        .transpose()?;
    let mut clipboard = arboard::Clipboard::new()?;
    let mut changes = ChangeListener::listen()?;
    thread::spawn(move || {
        // With `wait`, arboard blocks until something else is copied.
        let setter = clipboard.set().wait();
        let result = match image {
            Some(image) => setter.image(to_arboard(&image)),
            None => setter.text(String::from_utf8_lossy(&content)),
        };
        process::exit(result.is_err().into());
    });
    changes.wait()?;
    report_ready()?;
    // arboard does not notice when the compositor exits, but the listener does.
    loop {
        changes.wait()?;
    }
}

/// Tells the parent process that the daemon now owns the clipboard.
fn report_ready() -> io::Result<()> {
    writeln!(io::stdout())
}
