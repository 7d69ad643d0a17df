//! The screen of a compositor with the wlr-screencopy protocol, such as sway or Hyprland.

use std::error::Error;
use std::fs::File;
use std::io::Read;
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

/// There is none if the compositor lacks the protocol.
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
        capture_output(&output, &manager, &globals, &mut queue).map_err(CaptureError::failed)
    });
    Some(monitors.collect())
}

/// What the compositor has said about one monitor.
#[derive(Default)]
struct OutputState {
    position: (i32, i32),
    size: (i32, i32),
    transform: Option<Transform>,
    /// The format, width, height and bytes per row that it wants to write.
    buffer: Option<(Format, [u32; 3])>,
    is_y_inverted: bool,
    is_copied: Option<bool>,
}

fn capture_output(
    output: &WlOutput,
    manager: &ZwlrScreencopyManagerV1,
    globals: &GlobalList,
    queue: &mut EventQueue<OutputState>,
) -> Result<Monitor, Box<dyn Error>> {
    let (handle, mut state) = (&queue.handle(), OutputState::default());
    let layout: ZxdgOutputManagerV1 = globals.bind(handle, 1..=1, ())?;
    layout.get_xdg_output(output, handle, ());
    let frame = manager.capture_output(0, output, handle, ());
    queue.roundtrip(&mut state)?;
    let (format, [width, height, stride]) =
        state.buffer.ok_or("the compositor offers no pixels")?;
    let is_red_first = match format {
        Format::Xrgb8888 | Format::Argb8888 => false,
        Format::Xbgr8888 | Format::Abgr8888 => true,
        _ => return Err(format!("its pixels are in the format {format:?}").into()),
    };

    let mut memory = File::from(memfd_create("snapdoku", MemfdFlags::CLOEXEC)?);
    memory.set_len((stride * height).into())?;
    let pool = globals.bind::<WlShm, _, _>(handle, 1..=1, ())?.create_pool(
        memory.as_fd(),
        (stride * height) as i32,
        handle,
        (),
    );
    frame.copy(&pool.create_buffer(
        0,
        width as i32,
        height as i32,
        stride as i32,
        format,
        handle,
        (),
    ));
    while state.is_copied.is_none() {
        queue.blocking_dispatch(&mut state)?;
    }
    if state.is_copied == Some(false) {
        return Err("the compositor refused".into());
    }

    let (mut rgb, mut row) = (
        Vec::with_capacity(3 * (width * height) as usize),
        vec![0; stride as usize],
    );
    for _ in 0..height {
        memory.read_exact(&mut row)?;
        extend_from_bgrx(&mut rgb, &row[..4 * width as usize]);
    }
    let mut pixels = RgbImage::from_raw(width, height, rgb).expect("each row was read");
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

impl OutputState {
    /// The pixels come as the monitor is built, and not as it stands.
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
            } => state.buffer = Some((format, [width, height, stride])),
            Event::Flags {
                flags: WEnum::Value(flags),
            } => state.is_y_inverted = flags.contains(Flags::YInvert),
            Event::Ready { .. } => state.is_copied = Some(true),
            Event::Failed => state.is_copied = Some(false),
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
