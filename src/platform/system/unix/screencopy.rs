//! Captures the screen with the wlr-screencopy protocol, which sway and Hyprland support.
//!
//! For each monitor (an *output*), the compositor announces the buffer that it needs. We allocate
//! it in shared memory, and the compositor copies the frame into it.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};
use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::globals::{GlobalList, GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::{self, Transform, WlOutput};
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::{
    wl_buffer::WlBuffer, wl_registry::WlRegistry, wl_shm_pool::WlShmPool,
};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum, delegate_noop};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};
use wayland_protocols_wlr::screencopy::v1::client::zwlr_screencopy_frame_v1::{
    self, Flags, ZwlrScreencopyFrameV1,
};
use wayland_protocols_wlr::screencopy::v1::client::zwlr_screencopy_manager_v1::ZwlrScreencopyManagerV1;

use crate::platform::screen::extend_from_bgrx;
use crate::platform::{CaptureError, Monitor, Rect};

/// Returns `None` if the compositor does not support the protocol.
pub(super) fn capture() -> Option<Result<Vec<Monitor>, CaptureError>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env().ok()?).ok()?;
    let manager = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
    let outputs = globals
        .contents()
        .clone_list()
        .into_iter()
        .filter(|global| global.interface == WlOutput::interface().name);
    let monitors = outputs.map(|global| {
        let output = globals.registry().bind(global.name, 1, &queue.handle(), ());
        capture_output(&output, &manager, &globals, &mut queue)
    });
    Some(monitors.collect())
}

/// The shared-memory buffer that the compositor needs for a frame.
#[derive(Clone, Copy)]
struct BufferLayout {
    format: Format,
    width: u32,
    height: u32,
    /// Bytes per row, including padding.
    stride: u32,
}

/// What the compositor's events have reported about one monitor.
#[derive(Default)]
struct OutputState {
    position: (i32, i32),
    size: (i32, i32),
    transform: Option<Transform>,
    buffer: Option<BufferLayout>,
    is_y_inverted: bool,
    /// `None` until the copy has ended.
    copy_succeeded: Option<bool>,
}

fn capture_output(
    output: &WlOutput,
    manager: &ZwlrScreencopyManagerV1,
    globals: &GlobalList,
    queue: &mut EventQueue<OutputState>,
) -> Result<Monitor, CaptureError> {
    let handle = &queue.handle();
    let mut state = OutputState::default();
    let output_manager: ZxdgOutputManagerV1 = globals.bind(handle, 1..=1, ()).map_err(rejected)?;
    output_manager.get_xdg_output(output, handle, ());
    let frame = manager.capture_output(0, output, handle, ());
    queue.roundtrip(&mut state).map_err(rejected)?;
    let layout = state.buffer.ok_or(CaptureError::DisplayServer)?;
    let is_red_first = match layout.format {
        Format::Xrgb8888 | Format::Argb8888 => false,
        Format::Xbgr8888 | Format::Abgr8888 => true,
        _ => return Err(CaptureError::UnsupportedPixelFormat),
    };

    let length = layout.stride * layout.height;
    let memory = allocate_shared_memory(length).map_err(CaptureError::system)?;
    let shm: WlShm = globals.bind(handle, 1..=1, ()).map_err(rejected)?;
    let pool = shm.create_pool(memory.as_fd(), length as i32, handle, ());
    frame.copy(&pool.create_buffer(
        0,
        layout.width as i32,
        layout.height as i32,
        layout.stride as i32,
        layout.format,
        handle,
        (),
    ));
    while state.copy_succeeded.is_none() {
        queue.blocking_dispatch(&mut state).map_err(rejected)?;
    }
    if state.copy_succeeded == Some(false) {
        return Err(CaptureError::DisplayServer);
    }

    let mut pixels = read_bgrx(memory, layout).map_err(CaptureError::system)?;
    if is_red_first {
        pixels.pixels_mut().for_each(|pixel| pixel.0.reverse());
    }
    let ((left, top), (width, height)) = (state.position, state.size);
    Ok(Monitor {
        area: Rect {
            left,
            top,
            width,
            height,
        },
        pixels: state.orient(pixels),
    })
}

/// Discards the details of a Wayland protocol error, which would mean nothing to a user.
fn rejected(_: impl std::error::Error) -> CaptureError {
    CaptureError::DisplayServer
}

fn allocate_shared_memory(length: u32) -> io::Result<File> {
    let memory = File::from(memfd_create("snapdoku", MemfdFlags::CLOEXEC)?);
    memory.set_len(length.into())?;
    Ok(memory)
}

fn read_bgrx(mut memory: File, layout: BufferLayout) -> io::Result<RgbImage> {
    let BufferLayout { width, height, .. } = layout;
    let mut rgb = Vec::with_capacity(3 * (width * height) as usize);
    let mut row = vec![0; layout.stride as usize];
    for _ in 0..height {
        memory.read_exact(&mut row)?;
        extend_from_bgrx(&mut rgb, &row[..4 * width as usize]);
    }
    Ok(RgbImage::from_raw(width, height, rgb).expect("every row was read"))
}

impl OutputState {
    /// Turns a frame upright. It arrives in the panel's native orientation, even on a rotated
    /// monitor.
    fn orient(&self, pixels: RgbImage) -> RgbImage {
        let mut image = DynamicImage::from(pixels);
        if self.is_y_inverted {
            image.apply_orientation(Orientation::FlipVertical);
        }
        image.apply_orientation(match self.transform {
            Some(Transform::_90) => Orientation::Rotate90,
            Some(Transform::_180) => Orientation::Rotate180,
            Some(Transform::_270) => Orientation::Rotate270,
            _ => Orientation::NoTransforms,
        });
        image.into_rgb8()
    }
}

impl Dispatch<ZwlrScreencopyFrameV1, ()> for OutputState {
    fn event(
        state: &mut Self,
        _: &ZwlrScreencopyFrameV1,
        event: zwlr_screencopy_frame_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        use zwlr_screencopy_frame_v1::Event;
        match event {
            Event::Buffer {
                format: WEnum::Value(format),
                width,
                height,
                stride,
            } => {
                state.buffer = Some(BufferLayout {
                    format,
                    width,
                    height,
                    stride,
                })
            }
            Event::Flags {
                flags: WEnum::Value(flags),
            } => state.is_y_inverted = flags.contains(Flags::YInvert),
            Event::Ready { .. } => state.copy_succeeded = Some(true),
            Event::Failed => state.copy_succeeded = Some(false),
            _ => {}
        }
    }
}

impl Dispatch<ZxdgOutputV1, ()> for OutputState {
    fn event(
        state: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            zxdg_output_v1::Event::LogicalPosition { x, y } => state.position = (x, y),
            zxdg_output_v1::Event::LogicalSize { width, height } => state.size = (width, height),
            _ => {}
        }
    }
}

impl Dispatch<WlOutput, ()> for OutputState {
    fn event(
        state: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_output::Event::Geometry { transform, .. } = event {
            state.transform = transform.into_result().ok();
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for OutputState {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: <WlRegistry as Proxy>::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(OutputState: ignore WlShm);
delegate_noop!(OutputState: ignore WlBuffer);
delegate_noop!(OutputState: WlShmPool);
delegate_noop!(OutputState: ZxdgOutputManagerV1);
delegate_noop!(OutputState: ZwlrScreencopyManagerV1);
