//! A desktop of a test's own.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::rust_connection::RustConnection;

use super::process::{Outcome, Process, isolated, snapdoku};
use super::{Window, eventually, has};

pub struct Desktop {
    /// Before the X server, so that it ends first.
    compositor: Option<Process>,
    pub(super) window_manager: Option<Process>,
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// An X server, unless it or one of the other `programs` is missing.
    pub fn x11(programs: &[&str]) -> Option<Self> {
        Self::with_screen("1280x800x24", programs)
    }

    pub fn with_screen(screen: &str, programs: &[&str]) -> Option<Self> {
        has(&[&["Xvfb"], programs].concat()).then_some(())?;
        let server = Process::start(isolated("Xvfb").args([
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
    pub fn managed(programs: &[&str]) -> Option<Self> {
        let mut desktop = Self::x11(&[&["openbox"], programs].concat())?;
        let openbox = Process::start(&mut desktop.command("openbox", &["--startup", "echo ready"]));
        openbox.next_line();
        desktop.window_manager = Some(openbox);
        Some(desktop)
    }

    /// sway, with no Xwayland. On the `x11` backend it has a keyboard; `headless`, it has none.
    pub fn sway(backend: &str, programs: &[&str]) -> Option<Self> {
        let mut desktop = Self::x11(&[&["sway", "wl-copy", "wl-paste"], programs].concat())?;
        let config = desktop.file("sway.conf", b"xwayland disable\nswaybg_command -\n");
        // sway refuses to run as root.
        let mut sway = isolated("env");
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

    /// Like GNOME's compositor, Weston gives windows no title bar and programs no clipboard.
    pub fn weston(programs: &[&str]) -> Option<Self> {
        let mut desktop = Self::x11(&[&["weston"], programs].concat())?;
        desktop.start_compositor(isolated("weston").args([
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
        let compositor = Process::start(self.join(command));
        let socket = self.path("wayland-1");
        eventually("the compositor", || socket.exists().then_some(()));
        self.compositor = Some(compositor);
    }

    fn join<'a>(&self, command: &'a mut Command) -> &'a mut Command {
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
        let mut command = isolated(program);
        self.join(&mut command).args(arguments);
        command
    }

    /// Runs a tool, which must succeed, and returns its output.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let outcome = self.command(program, arguments).output().unwrap();
        assert!(outcome.status.success(), "{program}: {outcome:?}");
        outcome.stdout
    }

    pub fn snapdoku(&self, arguments: &[&str]) -> Command {
        self.launched(&[], arguments)
    }

    /// snapdoku, started by way of the command `launcher`.
    pub fn launched(&self, launcher: &[&str], arguments: &[&str]) -> Command {
        let mut command = snapdoku(launcher);
        self.join(&mut command).args(arguments);
        command
    }

    /// What snapdoku makes of the clipboard, as a line.
    pub fn read_clipboard(&self) -> Outcome {
        Outcome::of(&mut self.snapdoku(&["--format", "line"]))
    }

    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        Window::of(self, &mut self.snapdoku(arguments))
    }

    /// Copies `content` with the desktop's usual tool, which stays behind to serve it.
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
