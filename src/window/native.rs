//! The native window: it shows a viewer's scene, and reports the user's requests.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use minifb::{ScaleMode, UseGPU, WindowOptions};

use super::keyboard::Keyboard;
use super::placement::beside;
use super::request::WindowRequest;
use super::state::WindowState;
use crate::input::Sighting;
use crate::platform::{self, NativeWindow, ScreenMetrics, tint};
use crate::render::{RenderedScene, WINDOW_SIZE};
use crate::session::Action;

/// The sleep between looks at the keyboard and the mouse. Both are queued, so this only delays them.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
/// On Wayland minifb drops a frame while the compositor is busy, and answers a change of focus only with
/// the next one. So after either the window is painted once more, this much later.
const REPAINT_DELAY: Duration = Duration::from_millis(150);
/// The most of a screen's height that a new window takes.
const MAX_HEIGHT_FRACTION: f32 = 0.86;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("the window could not be opened ({0}); check the display, or pass --no-window")]
    Failed(#[from] minifb::Error),
}

pub(super) struct Window {
    native: NativeWindow,
    /// Windows goes on painting from these pixels, so they stay until the next are presented.
    screen: RenderedScene,
    metrics: ScreenMetrics,
    keyboard: Keyboard,
    /// What the user has done, and has not yet been attended to.
    clicks: VecDeque<[f32; 2]>,
    key_requests: VecDeque<WindowRequest>,
    /// The viewer's revision and the window's size for which `screen` was drawn.
    drawn: (u64, (usize, usize)),
    repaint_at: Option<Instant>,
    has_focus: bool,
    is_on_top: bool,
}

impl Window {
    /// macOS allows this only on the main thread.
    pub fn open(state: &WindowState) -> Result<Self, WindowError> {
        if !platform::has_display() {
            return Err(WindowError::NoDisplay);
        }
        let metrics = platform::screen_metrics();
        let scale = default_scale(&metrics);
        let area = state
            .page()
            .sighting
            .map(|sighting| beside(sighting, scale));
        let default_size = (
            (WINDOW_SIZE.0 * scale) as usize,
            (WINDOW_SIZE.1 * scale) as usize,
        );
        let size = area.map_or(default_size, |area| {
            (area.width as usize, area.height as usize)
        });
        // Drawn first, so that the window is never seen empty.
        let screen = draw(state, size, &metrics);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::Stretch,
            use_gpu: UseGPU::Disabled, // Loading Mesa takes longer than all the rest.
            ..WindowOptions::default()
        };
        let mut native = NativeWindow::open(&state.title(), size, options)?;
        let keyboard = Keyboard::default();
        native.minifb().set_input_callback(keyboard.callback());
        native.minifb().set_target_fps(0);
        let mut window = Self {
            native,
            screen,
            metrics,
            keyboard,
            clicks: VecDeque::new(),
            key_requests: VecDeque::new(),
            drawn: (state.revision(), size),
            repaint_at: Some(Instant::now() + REPAINT_DELAY),
            has_focus: false,
            is_on_top: false,
        };
        window.paint()?;
        if let Some(area) = area {
            window.native.control().place(area);
        }
        Ok(window)
    }

    /// Brings the window up to date with `viewer`, or sleeps a moment, and hears what the user did.
    pub fn update(&mut self, state: &WindowState) -> Result<(), WindowError> {
        if std::mem::replace(&mut self.is_on_top, state.is_on_top) != state.is_on_top {
            self.native.control().keep_on_top(state.is_on_top);
        }
        if (state.revision(), self.native.minifb().get_size()) != self.drawn {
            self.redraw(state)?;
        } else if self.needs_paint() {
            self.paint()?;
        } else {
            std::thread::sleep(POLL_INTERVAL);
            self.native.minifb().update();
        }
        self.clicks.extend(self.native.control().clicks());
        self.key_requests.extend(self.keyboard.requests());
        self.key_requests
            .extend((!self.native.minifb().is_open()).then_some(WindowRequest::Close));
        Ok(())
    }

    /// A click means what the window shows after the requests before it.
    pub fn next_request(
        &mut self,
        state: &WindowState,
    ) -> Result<Option<WindowRequest>, WindowError> {
        while let Some(click) = self.clicks.pop_front() {
            if state.revision() != self.drawn.0 {
                self.redraw(state)?;
            }
            let [x, y] = click.map(|units| units * self.metrics.pixels_per_unit);
            let selection = self
                .screen
                .cell_at(x, y)
                .map(|cell| Action::Select(cell).into());
            if let Some(request) = self
                .screen
                .key_at(x, y)
                .and_then(WindowRequest::from_key_name)
                .or(selection)
            {
                return Ok(Some(request));
            }
        }
        Ok(self.key_requests.pop_front())
    }

    pub fn move_beside(&mut self, sighting: Sighting) {
        self.native
            .control()
            .place(beside(sighting, default_scale(&self.metrics)));
    }

    pub fn bring_forward(&mut self) {
        if !self.is_on_top {
            self.native.control().bring_forward();
        }
    }

    fn needs_paint(&mut self) -> bool {
        let (now, has_focus) = (Instant::now(), self.native.minifb().is_active());
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            self.repaint_at = Some(now + REPAINT_DELAY);
        }
        self.native.control().was_uncovered()
            || self
                .repaint_at
                .take_if(|deadline| *deadline <= now)
                .is_some()
    }

    fn redraw(&mut self, state: &WindowState) -> minifb::Result<()> {
        self.drawn = (state.revision(), self.native.minifb().get_size());
        let _still_in_use =
            std::mem::replace(&mut self.screen, draw(state, self.drawn.1, &self.metrics));
        self.paint()?;
        self.repaint_at = Some(Instant::now() + REPAINT_DELAY);
        self.native.minifb().set_title(&state.title());
        Ok(())
    }

    fn paint(&mut self) -> minifb::Result<()> {
        let RenderedScene {
            pixels,
            width,
            height,
            ..
        } = &self.screen;
        self.native
            .minifb()
            .update_with_buffer(pixels, *width, *height)
    }
}

fn draw(
    state: &WindowState,
    (width, height): (usize, usize),
    metrics: &ScreenMetrics,
) -> RenderedScene {
    let pixels = |units: usize| (units as f32 * metrics.pixels_per_unit) as usize;
    let mut screen = RenderedScene::draw(
        &state.scene(),
        (pixels(width), pixels(height)),
        metrics.density,
    );
    tint::apply(&mut screen.pixels);
    screen
}

/// The window's usual size in its own units, against [`WINDOW_SIZE`].
fn default_scale(metrics: &ScreenMetrics) -> f32 {
    let fitting = metrics.height.map_or(f32::MAX, |height| {
        MAX_HEIGHT_FRACTION * height / WINDOW_SIZE.1
    });
    metrics.density.min(fitting) / metrics.pixels_per_unit
}
