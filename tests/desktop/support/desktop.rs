//! A private display server for one test.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::rust_connection::RustConnection;

use super::process::{Outcome, Process, isolated_command, snapdoku};
use super::{Window, check_installed, eventually};

/// An X server, optionally with a window manager or a Wayland compositor, and a temporary folder in
/// which commands run. The constructors return `None` if a program that they need, or one of
/// `programs`, is not installed.
pub struct Desktop {
    /// Declared before the X server, so that it is stopped first.
    compositor: Option<Process>,
    pub(super) window_manager: Option<Process>,
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// An X server without a window manager.
    pub fn x11(programs: &[&str]) -> Option<Self> {
        Self::with_screen("1280x800x24", programs)
    }

    /// Like [`Self::x11`], with a `screen` of the form `WIDTHxHEIGHTxDEPTH`.
    pub fn with_screen(screen: &str, programs: &[&str]) -> Option<Self> {
        if !check_installed(&[&["Xvfb"], programs].concat()) {
            return None;
        }
        let server = Process::start(isolated_command("Xvfb").args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            screen,
        ]));
        Some(Self {
            compositor: None,
            window_manager: None,
            display: format!(":{}", server.next_line()),
            _server: server,
            folder: tempfile::tempdir().unwrap(),
        })
    }

    /// An X server with Openbox.
    pub fn with_window_manager(programs: &[&str]) -> Option<Self> {
        let mut desktop = Self::x11(&[&["openbox"], programs].concat())?;
        let openbox = Process::start(&mut desktop.command("openbox", &["--startup", "echo ready"]));
        openbox.next_line();
        desktop.window_manager = Some(openbox);
        Some(desktop)
    }

    /// sway without Xwayland. The `x11` backend has a keyboard and a pointer; `headless` has
    /// neither.
    pub fn sway(backend: &str, programs: &[&str]) -> Option<Self> {
        let mut desktop = Self::x11(&[&["sway", "wl-copy", "wl-paste"], programs].concat())?;
        let config = desktop.file("sway.conf", b"xwayland disable\nswaybg_command -\n");
        // sway refuses to run as root.
        let mut sway = isolated_command("env");
        if fs::metadata(&config).unwrap().uid() == 0 {
            fs::set_permissions(desktop.path(""), Permissions::from_mode(0o777)).unwrap();
            sway.args([
                "setpriv",
                "--reuid=65534",
                "--regid=65534",
                "--clear-groups",
            ]);
        }
        sway.args(["sway", "--config"]).arg(config);
        sway.envs([("WLR_BACKENDS", backend), ("WLR_RENDERER", "pixman")]);
        desktop.start_compositor(sway.env("SWAYSOCK", desktop.path("sway.sock")));
        Some(desktop)
    }

    /// Weston, which like GNOME draws no title bars and lacks the data-control protocol.
    pub fn weston(programs: &[&str]) -> Option<Self> {
        let mut desktop = Self::x11(&[&["weston"], programs].concat())?;
        desktop.start_compositor(isolated_command("weston").args([
            "--backend=x11-backend.so",
            "--shell=kiosk-shell.so",
            "--socket=wayland-1",
            "--use-pixman",
            "--height=800",
            "--no-config",
        ]));
        Some(desktop)
    }

    fn start_compositor(&mut self, command: &mut Command) {
        let compositor = Process::start(self.attach(command));
        let socket = self.path("wayland-1");
        eventually("the compositor", || socket.exists().then_some(()));
        self.compositor = Some(compositor);
    }

    /// Makes `command` run on this desktop.
    fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if self.compositor.is_some() {
            command
                .env("WAYLAND_DISPLAY", "wayland-1")
                .env("SWAYSOCK", self.path("sway.sock"));
        }
        command
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .current_dir(self.folder.path())
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = isolated_command(program);
        self.attach(&mut command).args(arguments);
        command
    }

    /// Runs `program`, asserts that it succeeds, and returns its standard output.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let outcome = self.command(program, arguments).output().unwrap();
        assert!(outcome.status.success(), "{program}: {outcome:?}");
        outcome.stdout
    }

    pub fn snapdoku(&self, arguments: &[&str]) -> Command {
        self.snapdoku_via(&[], arguments)
    }

    /// A command that runs snapdoku through `launcher`, such as `setsid`.
    pub fn snapdoku_via(&self, launcher: &[&str], arguments: &[&str]) -> Command {
        let mut command = snapdoku(launcher);
        self.attach(&mut command).args(arguments);
        command
    }

    /// Solves the puzzle on the clipboard, with one-line output.
    pub fn read_clipboard(&self) -> Outcome {
        Outcome::of(&mut self.snapdoku(&["--format", "line"]))
    }

    /// Starts snapdoku and waits for its window.
    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        Window::open(self, &mut self.snapdoku(arguments))
    }

    /// Copies `content` with `wl-copy` or `xclip`, which stays in the background to serve it.
    pub fn copy(&self, format: &str, content: &[u8]) {
        let mut tool = match self.compositor {
            Some(_) => self.command("wl-copy", &["--type", format]),
            None => self.command("xclip", &["-selection", "clipboard", "-t", format]),
        };
        let content = fs::File::open(self.file("copied", content)).unwrap();
        tool.stdin(content)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        assert!(tool.status().unwrap().success());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file in the desktop's folder, and returns its path.
    pub fn file(&self, name: &str, content: &[u8]) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    /// A connection to the X server, and its root window.
    pub fn connect(&self) -> (RustConnection, u32) {
        let (connection, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = connection.setup().roots[screen].root;
        (connection, root)
    }
}
