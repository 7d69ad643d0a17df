//! The operating system's window: presents the scene, and collects clicks and keys.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use minifb::{ScaleMode, UseGPU, WindowOptions};

use super::keyboard::Keyboard;
use super::placement::bounds_beside;
use super::request::WindowRequest;
use super::state::WindowState;
use crate::input::ScreenLocation;
use crate::messages::tr;
use crate::platform::{self, NativeWindow, ScreenMetrics, tint};
use crate::render::{RenderedScene, WINDOW_SIZE};
use crate::session::Action;

/// How long to sleep between polls for input. Input is queued, so none is lost meanwhile.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
/// The delay before an extra repaint that follows each redraw or change of focus. On Wayland,
/// minifb drops a frame if the compositor is busy, and acknowledges focus only with the next frame.
const REPAINT_DELAY: Duration = Duration::from_millis(150);
/// The maximum height of a new window, as a fraction of the screen's.
const MAX_HEIGHT_FRACTION: f32 = 0.86;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("{}", tr!("window-error-no-display"))]
    NoDisplay,
    #[error("{}", tr!("window-error-failed", cause = .0.to_string()))]
    Failed(#[from] minifb::Error),
}

pub(super) struct Window {
    native: NativeWindow,
    /// The pixels on display. Windows keeps reading them until the next frame is presented.
    frame: RenderedScene,
    metrics: ScreenMetrics,
    keyboard: Keyboard,
    /// Input that has not been handled yet.
    clicks: VecDeque<[f32; 2]>,
    key_requests: VecDeque<WindowRequest>,
    /// The state's revision and the window's size when `frame` was drawn.
    drawn: (u64, (usize, usize)),
    repaint_at: Option<Instant>,
    has_focus: bool,
    is_on_top: bool,
}

impl Window {
    /// Opens the window. On macOS this must be called on the main thread.
    pub fn open(state: &WindowState) -> Result<Self, WindowError> {
        if !platform::has_display() {
            return Err(WindowError::NoDisplay);
        }
        let metrics = platform::screen_metrics();
        let scale = default_scale(&metrics);
        let area = state
            .page()
            .screen_location
            .map(|screen_location| bounds_beside(screen_location, scale));
        let default_size = (
            (WINDOW_SIZE.0 * scale) as usize,
            (WINDOW_SIZE.1 * scale) as usize,
        );
        let size = area.map_or(default_size, |area| {
            (area.width as usize, area.height as usize)
        });
        // Draw before opening, so that the window is never seen empty.
        let frame = draw(state, size, &metrics);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::Stretch,
            use_gpu: UseGPU::Disabled, // Loading Mesa would take longer than the rest of startup.
            ..WindowOptions::default()
        };
        let mut native = NativeWindow::open(&state.title(), size, options)?;
        let keyboard = Keyboard::default();
        native.minifb().set_input_callback(keyboard.callback());
        native.minifb().set_target_fps(0);
        let mut window = Self {
            native,
            frame,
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
            window.native.control().set_bounds(area);
        }
        Ok(window)
    }

    /// Redraws the window if `state` has changed, or else sleeps briefly. Then collects new input.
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
        self.clicks.extend(self.native.control().take_clicks());
        self.key_requests.extend(self.keyboard.requests());
        if !self.native.minifb().is_open() {
            self.key_requests.push_back(WindowRequest::Close);
        }
        Ok(())
    }

    /// Takes the next request. The scene is redrawn before each click is resolved, because the
    /// previous request may have changed the buttons.
    pub fn next_request(
        &mut self,
        state: &WindowState,
    ) -> Result<Option<WindowRequest>, WindowError> {
        while let Some(click) = self.clicks.pop_front() {
            if state.revision() != self.drawn.0 {
                self.redraw(state)?;
            }
            let [x, y] = click.map(|units| units * self.metrics.pixels_per_unit);
            let button = self
                .frame
                .key_at(x, y)
                .and_then(WindowRequest::from_key_name);
            let cell = self.frame.cell_at(x, y);
            if let Some(request) = button.or(cell.map(|cell| Action::Select(cell).into())) {
                return Ok(Some(request));
            }
        }
        Ok(self.key_requests.pop_front())
    }

    pub fn move_beside(&mut self, screen_location: ScreenLocation) {
        self.native
            .control()
            .set_bounds(bounds_beside(screen_location, default_scale(&self.metrics)));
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
        self.native.control().take_exposed()
            || self
                .repaint_at
                .take_if(|deadline| *deadline <= now)
                .is_some()
    }

    fn redraw(&mut self, state: &WindowState) -> minifb::Result<()> {
        self.drawn = (state.revision(), self.native.minifb().get_size());
        // The old frame must outlive the call that presents the new one.
        let _old_frame =
            std::mem::replace(&mut self.frame, draw(state, self.drawn.1, &self.metrics));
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
        } = &self.frame;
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
    let mut frame = RenderedScene::draw(
        &state.scene(),
        (pixels(width), pixels(height)),
        metrics.density,
    );
    tint::apply(&mut frame.pixels);
    frame
}

/// The window's default size in the platform's window units, as a multiple of [`WINDOW_SIZE`].
fn default_scale(metrics: &ScreenMetrics) -> f32 {
    let fitting = metrics.height.map_or(f32::MAX, |height| {
        MAX_HEIGHT_FRACTION * height / WINDOW_SIZE.1
    });
    metrics.density.min(fitting) / metrics.pixels_per_unit
}
