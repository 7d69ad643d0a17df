//! Redraws the pictures in `docs/techniques` with the `snapdoku hint` commands printed under them.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use color_quant::NeuQuant;
use image::RgbaImage;

/// Enough for smooth edges. A palette makes a picture a third of the size.
const COLOURS: usize = 128;

pub fn run() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = root.join("docs/techniques");
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            continue;
        }
        let mut picture = None;
        for line in std::fs::read_to_string(path)?.lines() {
            if let Some(rest) = line.strip_prefix("<img src=\"") {
                picture = rest.split('"').next();
            } else if let Some(arguments) = line.strip_prefix("    snapdoku hint ") {
                let name = picture
                    .take()
                    .context("a command must follow its picture")?;
                draw(&root, arguments, &folder.join(name))
                    .with_context(|| format!("drawing {name}"))?;
                println!("{name}");
            }
        }
    }
    Ok(())
}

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

fn save_with_palette(picture: &RgbaImage, path: &Path) -> Result<()> {
    let palette = NeuQuant::new(1, COLOURS, picture);
    let pixels = picture
        .pixels()
        .map(|pixel| palette.index_of(&pixel.0) as u8);
    let mut encoder = png::Encoder::new(File::create(path)?, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder
        .write_header()?
        .write_image_data(&Vec::from_iter(pixels))?)
}
