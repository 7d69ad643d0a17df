//! Keeping a copied picture on the clipboard after snapdoku has returned.
//!
//! On X11 and Wayland the content lives in the program that copied it. So a second snapdoku takes
//! the picture on its standard input, and serves it until something else is copied.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Stdio};
use std::time::Instant;
use std::{env, thread};

use arboard::SetExtLinux;
use image::DynamicImage;

use super::Changes;
use super::wait::wait_for_data;
use crate::platform::clipboard::clip::{ClipboardError, PATIENCE};
use crate::platform::clipboard::picture::{to_arboard, to_png};

/// The environment variable that tells the second process its role.
const ROLE: &str = "SNAPDOKU_KEEP_CLIPBOARD";

/// Returns once the keeper owns the clipboard.
pub(in crate::platform::clipboard) fn write(picture: DynamicImage) -> Result<(), ClipboardError> {
    Changes::listen()?; // Without a display, this has the better message.
    let mut keeper = start_keeper(&to_png(&picture)?).map_err(ClipboardError::failed)?;
    let mut report = keeper.stdout.take().expect("it was piped");
    let outcome = wait_for_data(&report, Instant::now() + PATIENCE).and_then(|()| {
        report
            .read_exact(&mut [0])
            .map_err(|_| ClipboardError::failed("the desktop did not take the picture"))
    });
    // A long `watch --copy` would otherwise gather dead children.
    thread::spawn(move || keeper.wait());
    outcome
}

fn start_keeper(png: &[u8]) -> io::Result<process::Child> {
    // It holds none of our pipes or folders, and Ctrl+C in the terminal does not reach it.
    let mut keeper = Command::new(env::current_exe()?)
        .env(ROLE, "1")
        .current_dir("/")
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    keeper.stdin.take().expect("it was piped").write_all(png)?;
    Ok(keeper)
}

/// If this process was started as the keeper, does that job and exits.
pub(crate) fn serve_if_asked() {
    if env::var_os(ROLE).is_some() {
        process::exit(serve().is_err().into());
    }
}

fn serve() -> Result<(), Box<dyn std::error::Error>> {
    let mut png = Vec::new();
    io::stdin().read_to_end(&mut png)?;
    let picture = to_arboard(&image::load_from_memory(&png)?);
    let mut clipboard = arboard::Clipboard::new()?;
    let mut changes = Changes::listen()?;
    thread::spawn(move || {
        let served_until_replaced = clipboard.set().wait().image(picture);
        process::exit(served_until_replaced.is_err().into());
    });
    changes.wait()?;
    writeln!(io::stdout())?;
    // arboard would wait for ever on a desktop that has gone.
    loop {
        changes.wait()?;
    }
}
