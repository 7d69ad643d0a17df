//! Captures the screen on Windows with GDI.

use std::{io, mem, ptr};

use image::RgbImage;
use windows_sys::Win32::Foundation::{LPARAM, RECT, TRUE};
use windows_sys::Win32::Graphics::Gdi::{
    BITMAPINFO, BITMAPINFOHEADER, BitBlt, CAPTUREBLT, CreateCompatibleDC, CreateDIBSection,
    DIB_RGB_COLORS, DeleteDC, DeleteObject, EnumDisplayMonitors, GdiFlush, GetDC, HDC, HMONITOR,
    ReleaseDC, SRCCOPY, SelectObject,
};
use windows_sys::core::BOOL;

use crate::platform::screen::extend_from_bgrx;
use crate::platform::{CaptureError, Monitor, Rect};

pub(crate) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    monitors()
        .into_iter()
        .map(|area| capture_area(area).map_err(CaptureError::system))
        .collect()
}

fn monitors() -> Vec<Rect> {
    unsafe extern "system" fn push_monitor(
        _: HMONITOR,
        _: HDC,
        area: *mut RECT,
        areas: LPARAM,
    ) -> BOOL {
        // SAFETY: Windows passes a valid rectangle, and `areas` points to the vector below.
        let (area, areas) = unsafe { (*area, &mut *(areas as *mut Vec<Rect>)) };
        areas.push(Rect {
            left: area.left,
            top: area.top,
            width: area.right - area.left,
            height: area.bottom - area.top,
        });
        TRUE
    }
    let mut areas = Vec::new();
    // SAFETY: `areas` outlives the call, and nothing else uses it in the meantime.
    unsafe {
        EnumDisplayMonitors(
            ptr::null_mut(),
            ptr::null(),
            Some(push_monitor),
            &raw mut areas as LPARAM,
        )
    };
    areas
}

fn capture_area(area: Rect) -> io::Result<Monitor> {
    let Rect {
        left,
        top,
        width,
        height,
    } = area;
    // A negative height puts the top row first.
    let header = BITMAPINFOHEADER {
        biSize: mem::size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: width,
        biHeight: -height,
        biPlanes: 1,
        biBitCount: 32,
        ..Default::default()
    };
    let format = BITMAPINFO {
        bmiHeader: header,
        ..Default::default()
    };
    let pixel_count = width as usize * height as usize;
    let mut rgb = Vec::with_capacity(3 * pixel_count);
    // SAFETY: `bits` is read only after Windows has pointed it at the bitmap's pixels, and before
    // the bitmap is deleted. The other calls fail harmlessly on a null handle.
    let error = unsafe {
        let screen = GetDC(ptr::null_mut());
        let mut bits = ptr::null_mut();
        let memory = CreateCompatibleDC(screen);
        let bitmap = CreateDIBSection(
            screen,
            &format,
            DIB_RGB_COLORS,
            &mut bits,
            ptr::null_mut(),
            0,
        );
        SelectObject(memory, bitmap);
        if !bits.is_null()
            && BitBlt(
                memory,
                0,
                0,
                width,
                height,
                screen,
                left,
                top,
                SRCCOPY | CAPTUREBLT,
            ) != 0
        {
            GdiFlush();
            extend_from_bgrx(
                &mut rgb,
                std::slice::from_raw_parts(bits.cast(), 4 * pixel_count),
            );
        }
        let error = io::Error::last_os_error();
        DeleteDC(memory);
        DeleteObject(bitmap);
        ReleaseDC(ptr::null_mut(), screen);
        error
    };
    // `rgb` is still empty if a call failed.
    let pixels = RgbImage::from_raw(width as u32, height as u32, rgb).ok_or(error)?;
    Ok(Monitor { area, pixels })
}
