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

use super::backend::Changes;
use super::formats::TEXTS;
use super::timeout::wait_for_data;
use super::x11_owner::Owner;
use crate::platform::clipboard::ClipboardError;
use crate::platform::clipboard::encode::{to_arboard, to_png};
use crate::platform::clipboard::limits::PATIENCE;

/// The environment variable that tells the second process its role, and the type of its content.
const ROLE: &str = "SNAPDOKU_KEEP_CLIPBOARD";

const PICTURE: &str = "image/png";
const TEXT: &str = "text/plain;charset=utf-8";

pub(in crate::platform::clipboard) fn write(picture: DynamicImage) -> Result<(), ClipboardError> {
    hand_over(PICTURE, &to_png(&picture)?)
}

pub(in crate::platform::clipboard) fn write_text(text: String) -> Result<(), ClipboardError> {
    hand_over(TEXT, text.as_bytes())
}

/// Returns once the keeper owns the clipboard.
fn hand_over(format: &str, content: &[u8]) -> Result<(), ClipboardError> {
    Changes::listen()?; // Without a display, this has the better message.
    let mut keeper = start_keeper(format, content).map_err(ClipboardError::failed)?;
    let mut report = keeper.stdout.take().expect("it was piped");
    let outcome = wait_for_data(&report, Instant::now() + PATIENCE).and_then(|()| {
        report
            .read_exact(&mut [0])
            .map_err(|_| ClipboardError::failed("the desktop did not take it"))
    });
    // A long `watch --copy` would otherwise gather dead children.
    thread::spawn(move || keeper.wait());
    outcome
}

fn start_keeper(format: &str, content: &[u8]) -> io::Result<process::Child> {
    // It holds none of our pipes or folders, and Ctrl+C in the terminal does not reach it.
    let mut keeper = Command::new(env::current_exe()?)
        .env(ROLE, format)
        .current_dir("/")
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    keeper
        .stdin
        .take()
        .expect("it was piped")
        .write_all(content)?;
    Ok(keeper)
}

/// If this process was started as the keeper, does that job and exits.
pub(crate) fn serve_if_asked() {
    if let Ok(format) = env::var(ROLE) {
        process::exit(serve(&format).is_err().into());
    }
}

fn serve(format: &str) -> Result<(), Box<dyn std::error::Error>> {
    let mut content = Vec::new();
    io::stdin().read_to_end(&mut content)?;
    if super::wayland::Selection::connect().is_none() {
        let formats = if format == PICTURE {
            &[PICTURE]
        } else {
            &TEXTS[..]
        };
        let owner = Owner::take_clipboard(formats, &content)?;
        writeln!(io::stdout())?;
        return owner.serve();
    }
    let picture = (format == PICTURE)
        .then(|| image::load_from_memory(&content))
        .transpose()?;
    let mut clipboard = arboard::Clipboard::new()?;
    let mut changes = Changes::listen()?;
    thread::spawn(move || {
        let served_until_replaced = match picture {
            Some(picture) => clipboard.set().wait().image(to_arboard(&picture)),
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
