//! Redraws the pictures of `docs/techniques.md` with the `snapdoku hint` commands printed in it.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

pub fn run() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = root.join("docs");
    let guide = std::fs::read_to_string(docs.join("techniques.md"))?;
    let mut picture = None;
    for line in guide.lines() {
        if let Some(rest) = line.strip_prefix("<img src=\"") {
            picture = rest.split('"').next();
        } else if let Some(position) = line.strip_prefix("    snapdoku hint ") {
            let name = picture
                .take()
                .context("a command must follow its picture")?;
            draw(&root, position, &docs.join(name)).with_context(|| format!("drawing {name}"))?;
            println!("{name}");
        }
    }
    Ok(())
}

fn draw(root: &Path, position: &str, path: &Path) -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .current_dir(root)
        .args(["run", "--quiet", "--", "hint", position, "--output"])
        .arg(path)
        .stdout(Stdio::null())
        .status()?;
    ensure!(status.success(), "snapdoku ended with {status}");
    // The program saves in a hurry; a picture that is kept is worth packing tightly.
    let picture = image::open(path)?;
    let (file, best) = (std::fs::File::create(path)?, CompressionType::Best);
    Ok(picture.write_with_encoder(PngEncoder::new_with_quality(
        file,
        best,
        FilterType::NoFilter,
    ))?)
}
