//! Writes an image and its expected results, in the format of `snapdoku regress`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use image::RgbImage;

use crate::synth::puzzle::{GameState, format_line};

pub const NO_PUZZLE: &str = "status: no-puzzle\n";
pub const UNCERTAIN: &str = "status: uncertain\n";
pub const UNSUPPORTED: &str = "status: unsupported\n";

/// The result that expects `game` to be read exactly, and solved.
pub fn solved(game: &GameState) -> String {
    let format_cell = |cell: usize| {
        let prefix = if game.is_entry(cell) { '+' } else { ' ' };
        format!("{prefix}{}", format_line(&[game.digits[cell]]))
    };
    let cells: Vec<_> = (0..game.digits.len()).map(format_cell).collect();
    let grid: String = cells
        .chunks(game.size())
        .map(|row| row.join(" ") + "\n")
        .collect();
    // On a full board the entries may be a valid puzzle too, so either group could be the clues.
    let clues = if game.digits == game.solution {
        "clues: unknown\n"
    } else {
        ""
    };
    let (width, height) = game.box_size;
    format!("status: solved\nbox: {width}x{height}\n{clues}{grid}")
}

/// Saves the image and its case, unless the image exists.
pub fn save(name: &str, image: &RgbImage, results: &str) -> Result<()> {
    let path = Path::new("testdata").join(name);
    if !path.exists() {
        image.save(&path)?;
        fs::write(
            path.with_extension("txt"),
            format!("snapdoku case 2\n\n{results}"),
        )?;
    }
    Ok(())
}
