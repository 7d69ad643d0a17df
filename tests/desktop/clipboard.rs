//! Reading and writing the X11 clipboard.

use std::time::Duration;

use image::{ImageFormat, RgbImage};

use crate::support::puzzle::{self, CLUES};
use crate::support::{
    Behaviour, ClipboardOwner, Desktop, Outcome, blue_cells, eventually, snapdoku,
};

#[test]
fn no_display_and_an_empty_or_unusable_clipboard_have_distinct_errors() {
    Outcome::of(&mut snapdoku(&[])).assert_error("no display");
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    Outcome::of(&mut desktop.snapdoku(&[])).assert_error("The clipboard is empty");
    ClipboardOwner::start(&desktop, &[("audio/wav", b"RIFF")], Behaviour::Normal);
    desktop
        .read_clipboard()
        .assert_error("holds no image, file or text");
}

#[test]
fn text_and_every_image_format_are_read() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let image = puzzle::image(CLUES);
    for format in [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Bmp,
        ImageFormat::WebP,
    ] {
        let bytes = puzzle::encode(&image, format);
        let offers = [
            ("UTF8_STRING", b"a caption".as_slice()),
            (format.to_mime_type(), &bytes),
        ];
        ClipboardOwner::start(&desktop, &offers, Behaviour::Normal);
        desktop.read_clipboard().assert_solved();
    }
    ClipboardOwner::start(
        &desktop,
        &[("UTF8_STRING", CLUES.as_bytes())],
        Behaviour::Normal,
    );
    desktop.read_clipboard().assert_solved();
}

#[test]
fn a_large_image_arrives_from_a_slow_owner() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    // The whole transfer takes longer than the owner timeout, but no single pause does.
    let behaviour = Behaviour::Slow(Duration::from_millis(70));
    ClipboardOwner::start(&desktop, &[("image/png", &puzzle::large_png())], behaviour);
    desktop.read_clipboard().assert_solved();
}

#[test]
fn copied_files_come_before_their_icon() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let path = desktop.file("my 数独", CLUES.as_bytes());
    let list = format!("file://localhost{}\r\n", path.display()).replace(' ', "%20");
    let icon = puzzle::png(&puzzle::relabel(CLUES, 1));
    let offers = [
        ("image/png", icon.as_slice()),
        ("text/uri-list", list.as_bytes()),
    ];
    ClipboardOwner::start(&desktop, &offers, Behaviour::Normal);
    desktop.read_clipboard().assert_solved();
}

#[test]
fn text_is_used_when_the_image_or_file_holds_no_puzzle() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    let blank = puzzle::encode(&RgbImage::new(300, 200), ImageFormat::Png);
    for useless in [
        ("image/png", blank.as_slice()),
        ("text/uri-list", b"file:///gone.png"),
    ] {
        ClipboardOwner::start(
            &desktop,
            &[useless, ("UTF8_STRING", CLUES.as_bytes())],
            Behaviour::Normal,
        );
        desktop.read_clipboard().assert_solved();
    }
}

#[test]
fn under_wsl_the_error_recommends_the_windows_build() {
    for arguments in [&[][..], &["--screen"]] {
        Outcome::of(
            snapdoku(&[])
                .args(arguments)
                .env("WSL_DISTRO_NAME", "Ubuntu"),
        )
        .assert_error("snapdoku.exe");
    }
}

#[test]
fn a_copy_of_over_16_megabytes_can_be_pasted() {
    let Some(desktop) = Desktop::x11(&["xclip"]) else {
        return;
    };
    desktop.file("large.png", &puzzle::noisy_png(32));
    Outcome::of(&mut desktop.snapdoku(&["large.png", "--overlay", "--copy", "--format", "line"]))
        .assert_solved();
    let pasted = desktop.run(
        "xclip",
        &["-selection", "clipboard", "-o", "-t", "image/png"],
    );
    assert!(pasted.len() > 17_000_000, "{}", pasted.len());
    assert_eq!(image::load_from_memory(&pasted).unwrap().width(), 3840);
}

#[test]
fn an_unresponsive_owner_times_out() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    for behaviour in [Behaviour::Silent, Behaviour::Stalled] {
        ClipboardOwner::start(
            &desktop,
            &[("image/png", b"."), ("UTF8_STRING", b".")],
            behaviour,
        );
        desktop.read_clipboard().assert_error("is not responding");
    }
}

#[test]
fn the_size_limits_apply_to_the_clipboard() {
    let Some(desktop) = Desktop::x11(&[]) else {
        return;
    };
    ClipboardOwner::start(
        &desktop,
        &[("image/png", &puzzle::oversized_png())],
        Behaviour::Normal,
    );
    desktop.read_clipboard().assert_error("30000×30000 pixels");
    ClipboardOwner::start(&desktop, &[("image/png", b".")], Behaviour::Oversized);
    desktop.read_clipboard().assert_error("limit of 256 MiB");
}

#[test]
fn a_copy_outlives_the_command_until_it_is_replaced() {
    let Some(desktop) = Desktop::x11(&["xclip"]) else {
        return;
    };
    Outcome::of(&mut desktop.snapdoku(&[CLUES, "--copy", "--format", "line"])).assert_solved();
    let pasted = desktop.run(
        "xclip",
        &["-selection", "clipboard", "-o", "-t", "image/png"],
    );
    let pasted = image::load_from_memory(&pasted).unwrap().into_rgb8();
    assert_eq!(blue_cells(&pasted), puzzle::solved_cells());

    // This test's daemon is the one with this desktop's folder in its environment.
    let folder = desktop.path("").display().to_string();
    let is_daemon_running = || {
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        processes
            .filter_map(|process| std::fs::read_to_string(process.path().join("environ")).ok())
            .any(|environment| {
                environment.contains("SNAPDOKU_KEEP")
                    && environment.contains(folder.trim_end_matches('/'))
            })
    };
    assert!(is_daemon_running());
    ClipboardOwner::start(&desktop, &[("UTF8_STRING", b"next")], Behaviour::Normal);
    eventually("the daemon to exit", || {
        (!is_daemon_running()).then_some(())
    });
}
