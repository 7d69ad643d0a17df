//! Loads the fonts that `tools/reader/fetch-fonts` unpacks, and picks among them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::digit_shapes::DigitShapes;
use super::font::Font;
use crate::synth::rng::Rng;

#[derive(Clone, Copy)]
pub enum FontGroup {
    Training,
    /// Families that are reserved for tests and measurements.
    HeldOut,
}

pub struct Fonts {
    families: Vec<Vec<Font>>,
    pub digit_shapes: DigitShapes,
}

impl Fonts {
    pub fn load(group: FontGroup) -> Result<Self> {
        let name = match group {
            FontGroup::Training => "training",
            FontGroup::HeldOut => "held-out",
        };
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/fonts");
        let mut families = Vec::new();
        for family in
            sorted_entries(&folder.join(name)).context("run tools/reader/fetch-fonts first")?
        {
            let fonts: Vec<_> = sorted_entries(&family)?
                .iter()
                .filter_map(|file| Font::load(file))
                .collect();
            ensure!(!fonts.is_empty(), "{} has no usable font", family.display());
            families.push(fonts);
        }
        let digit_shapes = match group {
            FontGroup::Training => {
                let files = sorted_entries(&folder.join("hands"))?
                    .iter()
                    .map(|family| sorted_entries(family))
                    .collect::<Result<Vec<_>>>()?;
                let fonts = files.iter().flatten().filter_map(|file| Font::load(file));
                DigitShapes::new(fonts.collect(), &folder.join("pen-digits.txt"))?
            }
            FontGroup::HeldOut => DigitShapes::default(),
        };
        Ok(Self {
            families,
            digit_shapes,
        })
    }

    /// Only the font that snapdoku embeds, so that tests need no download.
    #[cfg(test)]
    pub fn embedded() -> Self {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/render/inter-ascii.ttf");
        Self {
            families: vec![vec![
                Font::load(&file).expect("the embedded font has digits"),
            ]],
            digit_shapes: DigitShapes::default(),
        }
    }

    /// Picks a font. Families are equally likely, and italics are rare, as they are in apps.
    pub fn pick(&self, rng: &mut Rng) -> &Font {
        loop {
            let family = rng.pick(&self.families);
            let font = rng.pick(family);
            if !font.is_italic || rng.chance(0.2) {
                return font;
            }
        }
    }
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
