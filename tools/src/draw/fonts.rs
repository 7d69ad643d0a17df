//! The outlines of the fonts that `tools/reader/fetch-fonts` unpacks.

use std::collections::HashMap;
use std::fs;
use std::path::{Path as FilePath, PathBuf};

use ab_glyph::{Font as _, FontRef, Outline, OutlineCurve};
use anyhow::{Context, Result, ensure};
use tiny_skia::{Path, PathBuilder, Transform};

use super::Dice;
use super::scripts::Scripts;

/// Files with these in their names hold symbols, or digits in a circle, in place of plain digits.
const NOT_TEXT: [&str; 8] = [
    "D050000L", "Symbol", "Math", "Initials", "_K.", "_I.", "OCRBE", "OCRBX",
];

#[derive(Clone, Copy)]
pub enum FontGroup {
    Training,
    HeldOut,
}

/// Each character's outline, centred on the origin and scaled so that a digit is 1 high.
pub struct Font {
    glyphs: HashMap<char, Path>,
    slanted: bool,
}

pub struct Fonts {
    families: Vec<Vec<Font>>,
    pub scripts: Scripts,
}

impl Fonts {
    pub fn load(group: FontGroup) -> Result<Self> {
        let name = match group {
            FontGroup::Training => "training",
            FontGroup::HeldOut => "held-out",
        };
        let folder = FilePath::new(env!("CARGO_MANIFEST_DIR")).join("../target/fonts");
        let mut families = Vec::new();
        for family in listing(&folder.join(name)).context("run tools/reader/fetch-fonts first")? {
            let fonts: Vec<_> = listing(&family)?
                .iter()
                .filter_map(|file| Font::load(file))
                .collect();
            ensure!(!fonts.is_empty(), "{} has no usable font", family.display());
            families.push(fonts);
        }
        let scripts = match group {
            FontGroup::Training => {
                let files = listing(&folder.join("hands"))?
                    .iter()
                    .map(|family| listing(family))
                    .collect::<Result<Vec<_>>>()?;
                let fonts = files.iter().flatten().filter_map(|file| Font::load(file));
                Scripts::new(fonts.collect(), &folder.join("pen-digits.txt"))?
            }
            FontGroup::HeldOut => Scripts::default(),
        };
        Ok(Self { families, scripts })
    }

    /// Families are equally likely, however many files they have. Games seldom use italics.
    pub fn pick(&self, dice: &mut Dice) -> &Font {
        loop {
            let family = dice.pick(&self.families);
            let font = dice.pick(family);
            if !font.slanted || dice.chance(0.2) {
                return font;
            }
        }
    }
}

impl Font {
    fn load(file: &FilePath) -> Option<Self> {
        let name = file.file_name()?.to_str()?;
        if NOT_TEXT.iter().any(|word| name.contains(word)) {
            return None;
        }
        let bytes = fs::read(file).ok()?;
        let font = FontRef::try_from_slice(&bytes).ok()?;
        let outline = |character| {
            let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
            path_of(&font.outline(id)?)
        };
        let eight = outline('8')?.compute_tight_bounds()?;
        let scale = 1.0 / eight.height();
        let centred = |character| {
            let path = outline(character)?;
            let bounds = path.compute_tight_bounds()?;
            let middle = (bounds.left() + bounds.right(), eight.top() + eight.bottom());
            let transform = Transform::from_translate(-middle.0 / 2.0, -middle.1 / 2.0);
            Some((
                character,
                path.transform(transform.post_scale(scale, -scale))?,
            ))
        };
        let glyphs: HashMap<_, _> = ('!'..='~').filter_map(centred).collect();
        let slanted = font.italic_angle() != 0.0;
        let has_digits = ('0'..='9').all(|digit| glyphs.contains_key(&digit));
        has_digits.then_some(Self { glyphs, slanted })
    }

    pub fn glyph(&self, character: char) -> Option<&Path> {
        self.glyphs.get(&character)
    }
}

fn listing(folder: &FilePath) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn path_of(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    for curve in &outline.curves {
        let (OutlineCurve::Line(start, ..)
        | OutlineCurve::Quad(start, ..)
        | OutlineCurve::Cubic(start, ..)) = curve;
        if path.last_point() != Some((start.x, start.y).into()) {
            path.move_to(start.x, start.y);
        }
        match curve {
            OutlineCurve::Line(_, end) => path.line_to(end.x, end.y),
            OutlineCurve::Quad(_, a, end) => path.quad_to(a.x, a.y, end.x, end.y),
            OutlineCurve::Cubic(_, a, b, end) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
        }
    }
    path.finish()
}
