//! snapdoku's window on an X server, as a user sees and works it.

use std::process::Command;

use image::{Rgb, RgbImage};
use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, InputFocus, MapState};
use x11rb::rust_connection::RustConnection;

use super::{Desktop, Outcome, Process, eventually};

pub struct Window<'a> {
    pub process: Process,
    desktop: &'a Desktop,
    connection: RustConnection,
    id: u32,
}

impl<'a> Window<'a> {
    /// Runs `command`, waits for a window, and gives it the keyboard. Under a compositor, it is the
    /// compositor's window.
    #[track_caller]
    pub fn of(desktop: &'a Desktop, command: &mut Command) -> Self {
        let process = Process::start(command);
        let (connection, root) = desktop.connect();
        let is_shown = |&id: &u32| {
            let attributes = connection.get_window_attributes(id).unwrap().reply();
            attributes.is_ok_and(|window| window.map_state == MapState::VIEWABLE)
        };
        let id = eventually("a window", || {
            let tree = connection.query_tree(root).unwrap().reply().unwrap();
            tree.children.into_iter().find(is_shown)
        });
        let focus = connection.set_input_focus(InputFocus::PARENT, id, CURRENT_TIME);
        focus.unwrap().check().unwrap();
        Self {
            process,
            desktop,
            connection,
            id,
        }
    }

    /// Taps each of the `keys`, as xdotool names them, with no time between press and release.
    pub fn press(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key --delay 0 {keys}"))
    }

    /// Runs xdotool. `WINDOW` stands for this window.
    pub fn xdotool(&self, script: &str) -> &Self {
        let script = script.replace("WINDOW", &self.id.to_string());
        self.desktop
            .run("xdotool", &script.split(' ').collect::<Vec<_>>());
        self
    }

    /// Waits until the title, which repeats the status, has `words` in it.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let mut seen = String::new();
        eventually(&format!("the title to say {words:?}"), || {
            let request = self.connection.get_property(
                false,
                self.id,
                AtomEnum::WM_NAME,
                AtomEnum::ANY,
                0,
                256,
            );
            let title = String::from_utf8_lossy(&request.ok()?.reply().ok()?.value).into_owned();
            if title != seen {
                println!("{title}");
                seen = title;
            }
            (seen.starts_with("snapdoku") && seen.contains(words)).then_some(())
        });
        self
    }

    /// Waits until a screenshot of the window passes `test`, and returns it.
    #[track_caller]
    pub fn shows(&self, what: &str, test: impl Fn(&RgbImage) -> bool) -> RgbImage {
        eventually(what, || self.screenshot().filter(&test))
    }

    fn screenshot(&self) -> Option<RgbImage> {
        let size = self.connection.get_geometry(self.id).ok()?.reply().ok()?;
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.id,
            0,
            0,
            size.width,
            size.height,
            !0,
        );
        let data = request.ok()?.reply().ok()?.data;
        let pixels = data.as_chunks().0.iter();
        let rgb = pixels.flat_map(|&[blue, green, red, _]| [red, green, blue]);
        RgbImage::from_raw(size.width.into(), size.height.into(), rgb.collect())
    }

    /// Closes the window with one tap of Esc.
    #[track_caller]
    pub fn close(self) -> Outcome {
        self.press("Escape");
        self.process.finish()
    }
}

/// Which cells of a light 6×6 board hold blue ink, by rows: `#` for those that do, else `.`.
///
/// The board is taken to be as large as what is pure white.
pub fn blue_cells(screenshot: &RgbImage) -> String {
    let is_white = |(_, _, pixel): &(u32, u32, &Rgb<u8>)| pixel.0 == [255; 3];
    let white: Vec<_> = screenshot
        .enumerate_pixels()
        .filter(is_white)
        .map(|(x, y, _)| [x, y])
        .collect();
    let extent = |axis: usize| {
        let places = white.iter().map(|place| place[axis]);
        places.clone().min().unwrap_or(0)..places.max().unwrap_or(0)
    };
    let (across, down) = (extent(0), extent(1));
    let mut cells = ['.'; 36];
    for (x, y, &Rgb([red, green, blue])) in screenshot.enumerate_pixels() {
        if blue > 200 && red < 60 && green < 130 && across.contains(&x) && down.contains(&y) {
            let column = (x - across.start) as usize * 6 / across.len();
            let row = (y - down.start) as usize * 6 / down.len();
            cells[row * 6 + column] = '#';
        }
    }
    cells.iter().collect()
}
