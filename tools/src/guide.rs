//! Redraws each image in `docs/techniques` by running the `snapdoku hint` command under it.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use color_quant::NeuQuant;
use image::RgbaImage;

/// The size of the palette. This keeps edges smooth, and cuts each file to a third of its size.
const PALETTE_SIZE: usize = 128;

pub fn run() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = root.join("docs/techniques");
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            continue;
        }
        let mut pending_image = None;
        for line in std::fs::read_to_string(path)?.lines() {
            if let Some(rest) = line.strip_prefix("<img src=\"") {
                pending_image = rest.split('"').next();
            } else if let Some(arguments) = line.strip_prefix("    snapdoku hint ") {
                let name = pending_image
                    .take()
                    .context("a command must follow its image")?;
                draw(&root, arguments, &folder.join(name))
                    .with_context(|| format!("drawing {name}"))?;
                println!("{name}");
            }
        }
    }
    Ok(())
}

/// Saves the first board of the hint to `path`.
fn draw(root: &Path, arguments: &str, path: &Path) -> Result<()> {
    let output = Command::new(env!("CARGO"))
        .current_dir(root)
        .args(["run", "--quiet", "--", "hint", "--json", "--output"])
        .arg(path)
        .args(arguments.split(' '))
        .output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let hint: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let boards = 1 + hint["before"].as_array().map_or(0, Vec::len) as u32;
    ensure!(boards <= 2, "the hint's boards must lie in one row");
    let sheet = image::open(path)?;
    let first = sheet.crop_imm(0, 0, sheet.width() / boards, sheet.height());
    save_with_palette(&first.into_rgba8(), path)
}

fn save_with_palette(image: &RgbaImage, path: &Path) -> Result<()> {
    let palette = NeuQuant::new(1, PALETTE_SIZE, image);
    let pixels = image.pixels().map(|pixel| palette.index_of(&pixel.0) as u8);
    let mut encoder = png::Encoder::new(File::create(path)?, image.width(), image.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder
        .write_header()?
        .write_image_data(&Vec::from_iter(pixels))?)
}
