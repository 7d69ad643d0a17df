//! The native window: it shows a viewer's scene, and reports the user's requests.

use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, ScaleMode, UseGPU, WindowOptions};

use super::keyboard::{Keyboard, Request};
use super::viewer::Viewer;
use crate::game::Action;
use crate::platform::{self, ScreenMetrics};
use crate::render::{Screen, WINDOW_SIZE};

/// The sleep between looks at the keyboard. Keys are queued, so this only delays them.
const IDLE_PAUSE: Duration = Duration::from_millis(30);
/// The sleep while the user is active. Clicks are not queued, so a shorter one is missed.
const ALERT_PAUSE: Duration = Duration::from_millis(4);
/// How long a key or a move of the pointer keeps the window alert.
const ALERT_TIME: Duration = Duration::from_secs(2);
/// minifb does not say when the window was uncovered, so it is painted this often regardless.
const REPAINT_PAUSE: Duration = Duration::from_millis(400);
/// A window manager shows a window a moment after it was opened or focused, and what was painted
/// until then is lost. So for this long it is painted at every look.
const SETTLING_TIME: Duration = Duration::from_millis(300);
/// The most of a screen's height that a new window takes.
const MAX_SCREEN_SHARE: f32 = 0.86;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("the window could not be opened ({0}); check the display, or pass --no-window")]
    Failed(#[from] minifb::Error),
}

pub(super) struct Window {
    native: minifb::Window,
    /// Windows goes on painting from these pixels, so they stay until the next are presented.
    screen: Screen,
    metrics: ScreenMetrics,
    keyboard: Keyboard,
    /// The viewer's revision and the window's size for which `screen` was drawn.
    drawn: (u64, (usize, usize)),
    painted: Instant,
    /// Whether it has the keyboard, and since when that has been so.
    focus: (bool, Instant),
    last_activity: Instant,
    pointer: Option<(f32, f32)>,
    button_down: bool,
}

impl Window {
    /// macOS allows this only on the main thread.
    pub fn open(viewer: &Viewer) -> Result<Self, WindowError> {
        if !platform::has_display() {
            return Err(WindowError::NoDisplay);
        }
        let metrics = platform::screen_metrics();
        let size = window_size(&metrics);
        // Drawn first, so that the window is never seen empty.
        let screen = draw(viewer, size, &metrics);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::Stretch,
            use_gpu: UseGPU::Disabled, // Loading Mesa takes longer than all the rest.
            ..WindowOptions::default()
        };
        let mut native =
            platform::quietly(|| minifb::Window::new(&viewer.title(), size.0, size.1, options))?;
        let keyboard = Keyboard::default();
        native.set_input_callback(keyboard.callback());
        native.set_target_fps(0);
        let mut window = Self {
            native,
            screen,
            metrics,
            keyboard,
            drawn: (viewer.revision(), size),
            painted: Instant::now(),
            focus: (false, Instant::now()),
            last_activity: Instant::now(),
            pointer: None,
            button_down: false,
        };
        window.paint()?;
        Ok(window)
    }

    /// Brings the window up to date with `viewer`, or sleeps a moment. Then says what the user did.
    pub fn update(&mut self, viewer: &Viewer) -> Result<Vec<Request>, WindowError> {
        let wanted = (viewer.revision(), self.native.get_size());
        let is_alert = self.last_activity.elapsed() < ALERT_TIME;
        if wanted != self.drawn {
            let fresh = draw(viewer, wanted.1, &self.metrics);
            let _still_in_use = std::mem::replace(&mut self.screen, fresh);
            self.drawn = wanted;
            self.paint()?;
            self.native.set_title(&viewer.title());
        } else if self.painted.elapsed() >= self.repaint_pause() {
            self.paint()?;
        } else {
            std::thread::sleep(if is_alert { ALERT_PAUSE } else { IDLE_PAUSE });
            self.native.update();
        }

        let mut requests: Vec<_> = self.click().into_iter().collect();
        requests.extend(self.keyboard.requests());
        requests.extend((!self.native.is_open()).then_some(Request::Close));
        if !requests.is_empty() {
            self.last_activity = Instant::now();
        }
        Ok(requests)
    }

    fn repaint_pause(&mut self) -> Duration {
        if self.native.is_active() != self.focus.0 {
            self.focus = (!self.focus.0, Instant::now());
        }
        if self.focus.1.elapsed() < SETTLING_TIME {
            IDLE_PAUSE
        } else {
            REPAINT_PAUSE
        }
    }

    fn paint(&mut self) -> minifb::Result<()> {
        self.painted = Instant::now();
        let screen = &self.screen;
        self.native
            .update_with_buffer(&screen.pixels, screen.width, screen.height)
    }

    fn click(&mut self) -> Option<Request> {
        let pointer = self.native.get_mouse_pos(MouseMode::Discard);
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.last_activity = Instant::now();
        }
        let is_down = self.native.get_mouse_down(MouseButton::Left);
        let was_down = std::mem::replace(&mut self.button_down, is_down);
        let (x, y) = pointer.filter(|_| is_down && !was_down)?;
        let scale = self.metrics.pixels_per_unit;
        let cell = self.screen.cell_at(x * scale, y * scale)?;
        Some(Action::Select(cell).into())
    }
}

fn draw(viewer: &Viewer, (width, height): (usize, usize), metrics: &ScreenMetrics) -> Screen {
    let pixels = |units: usize| (units as f32 * metrics.pixels_per_unit) as usize;
    Screen::draw(
        &viewer.scene(),
        (pixels(width), pixels(height)),
        metrics.density,
    )
}

fn window_size(metrics: &ScreenMetrics) -> (usize, usize) {
    let fitting = metrics
        .height
        .map_or(f32::MAX, |height| MAX_SCREEN_SHARE * height / WINDOW_SIZE.1);
    let scale = metrics.density.min(fitting) / metrics.pixels_per_unit;
    (
        (WINDOW_SIZE.0 * scale) as usize,
        (WINDOW_SIZE.1 * scale) as usize,
    )
}
