//! Drives snapdoku's window as a user would, through the X server.

use std::process::Command;

use image::{Rgb, RgbImage};
use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, GetGeometryReply, ImageFormat, InputFocus, MapState,
};
use x11rb::rust_connection::RustConnection;

use super::game::is_game;
use super::{Desktop, Outcome, Process, eventually};

pub struct Window<'a> {
    pub process: Process,
    desktop: &'a Desktop,
    connection: RustConnection,
    id: u32,
}

impl<'a> Window<'a> {
    /// Runs `command`, waits for its window and focuses it. On Wayland, this is the X11 window in
    /// which the compositor runs.
    #[track_caller]
    pub fn open(desktop: &'a Desktop, command: &mut Command) -> Self {
        let process = Process::start(command);
        let (connection, root) = desktop.connect();
        let is_shown = |&id: &u32| {
            let attributes = connection.get_window_attributes(id).unwrap().reply();
            attributes.is_ok_and(|window| window.map_state == MapState::VIEWABLE)
        };
        let id = eventually("a window", || {
            let windows = if desktop.window_manager.is_some() {
                managed_windows(&connection, root)?
            } else {
                connection.query_tree(root).ok()?.reply().ok()?.children
            };
            windows
                .into_iter()
                .filter(|id| !is_game(&connection, *id))
                .rfind(is_shown)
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

    /// Clicks at each of `positions`, given as fractions of the window's size. The button is
    /// released instantly.
    pub fn click(&self, positions: impl IntoIterator<Item = [f32; 2]>) -> &Self {
        let [.., width, height] = self.area().map(|length| length as f32);
        let click = |[x, y]: [f32; 2]| {
            format!(
                "mousemove --window WINDOW {:.0} {:.0} click --delay 0 1",
                x * width,
                y * height
            )
        };
        self.xdotool(
            &positions
                .into_iter()
                .map(click)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    fn geometry(&self) -> GetGeometryReply {
        let request = self.connection.get_geometry(self.id);
        request.unwrap().reply().unwrap()
    }

    /// The window's left, top, width and height on the screen.
    pub fn area(&self) -> [i32; 4] {
        let size = self.geometry();
        let corner = self
            .connection
            .translate_coordinates(self.id, size.root, 0, 0)
            .unwrap()
            .reply()
            .unwrap();
        [
            corner.dst_x.into(),
            corner.dst_y.into(),
            size.width.into(),
            size.height.into(),
        ]
    }

    /// Whether the window's centre is not covered by another window.
    pub fn is_uncovered(&self) -> bool {
        let [.., width, height] = self.area().map(|length| length as i16);
        let root = self.geometry().root;
        let child_at_centre = |&parent: &u32| {
            let point =
                self.connection
                    .translate_coordinates(self.id, parent, width / 2, height / 2);
            Some(point.unwrap().reply().unwrap().child).filter(|&child| child != 0)
        };
        std::iter::successors(Some(root), child_at_centre).any(|window| window == self.id)
    }

    pub fn has_focus(&self) -> bool {
        let request = self.connection.get_input_focus();
        request.unwrap().reply().unwrap().focus == self.id
    }

    /// Presses and instantly releases each of `keys`, which are xdotool's names separated by
    /// spaces.
    pub fn press(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key --delay 0 {keys}"))
    }

    /// Runs xdotool, replacing `WINDOW` in `script` with this window's ID.
    pub fn xdotool(&self, script: &str) -> &Self {
        let script = script.replace("WINDOW", &self.id.to_string());
        self.desktop
            .run("xdotool", &script.split(' ').collect::<Vec<_>>());
        self
    }

    /// Waits until the title, which repeats the status line, contains `words`.
    #[track_caller]
    pub fn wait_for_title(&self, words: &str) -> &Self {
        let mut seen = String::new();
        eventually(&format!("the title to contain {words:?}"), || {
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
    pub fn wait_for_screenshot(&self, what: &str, test: impl Fn(&RgbImage) -> bool) -> RgbImage {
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

    /// Presses Esc once, and waits for the process to exit.
    #[track_caller]
    pub fn close(self) -> Outcome {
        self.press("Escape");
        self.process.finish()
    }
}

/// The windows that the window manager lists. They are not children of `root`, but of their frames.
fn managed_windows(connection: &RustConnection, root: u32) -> Option<Vec<u32>> {
    let request = connection.intern_atom(false, b"_NET_CLIENT_LIST").ok()?;
    let property = request.reply().ok()?.atom;
    let request = connection.get_property(false, root, property, AtomEnum::WINDOW, 0, 64);
    Some(request.ok()?.reply().ok()?.value32()?.collect())
}

/// For each cell of a 6×6 board in the light theme, row by row: `#` if it has a blue digit, else
/// `.`.
pub fn blue_cells(screenshot: &RgbImage) -> String {
    let Some((left, top, side)) = board_frame(screenshot) else {
        return String::new();
    };
    let is_blue = |&Rgb([red, green, blue]): &Rgb<u8>| blue > 200 && red < 60 && green < 130;
    let pitch = side / 6;
    // Look only at the middle of each cell, because a hint draws a blue frame along its border.
    let middle = |start: u32, index: u32| {
        let start = start + index * side / 6;
        start + pitch / 4..start + 3 * pitch / 4
    };
    let has_blue = |cell: u32| {
        middle(top, cell / 6).any(|y| {
            middle(left, cell % 6).any(|x| screenshot.get_pixel_checked(x, y).is_some_and(is_blue))
        })
    };
    (0..36)
        .map(|cell| if has_blue(cell) { '#' } else { '.' })
        .collect()
}

/// The left, top and length of the first long dark line, which is the board's top edge.
fn board_frame(screenshot: &RgbImage) -> Option<(u32, u32, u32)> {
    let is_dark = |pixel: &Rgb<u8>| pixel.0.iter().all(|&level| level < 150);
    (0..screenshot.height()).find_map(|y| {
        let row: Vec<_> = (0..screenshot.width()).collect();
        let line = row
            .split(|&x| !is_dark(&screenshot[(x, y)]))
            .find(|line| line.len() > 200)?;
        Some((line[0], y, line.len() as u32))
    })
}
