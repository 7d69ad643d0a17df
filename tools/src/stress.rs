//! Draws seeded pictures in many styles, degrades them, and scores the reader on them.
//!
//! The reader's thresholds are set with this. It fails on any wrong answer, and below `--min`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::draw::page::{Crop, Obstacle};
use crate::draw::scene::{self, Scene};
use crate::draw::{Dice, FontGroup, Fonts, Play, Variant, camera, degrade};
use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 2000)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw photos of newspapers in place of screenshots
    #[arg(long)]
    photos: bool,
    /// The least percentage to read rightly of the pictures in which every digit is visible
    #[arg(long, default_value_t = 0.0)]
    min: f32,
    /// Keep the pictures in this folder, and use those that an earlier run left there
    #[arg(long)]
    keep: Option<PathBuf>,
    /// List each picture that was not read rightly
    #[arg(long, short)]
    verbose: bool,
    #[arg(long, default_value = "target/release/snapdoku")]
    snapdoku: PathBuf,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = arguments.keep.as_deref().unwrap_or(scratch.path());
    fs::create_dir_all(folder)?;
    let fonts = Fonts::load(FontGroup::HeldOut)?;
    let truths = (0..arguments.count)
        .into_par_iter()
        .map(|number| prepare(&arguments, &fonts, folder, number));
    let truths = truths.collect::<Result<Vec<_>>>()?;
    let mut tally = Tally::default();
    for batch in truths.chunks(200) {
        let results = read(&arguments.snapdoku, batch)?;
        for truth in batch {
            let result = results
                .get(&truth["input"])
                .context("an input got no result")?;
            if let Some(fault) = tally
                .add(truth, result)
                .filter(|&fault| arguments.verbose || fault == WRONG)
            {
                println!(
                    "{fault} {} {} {}",
                    truth["input"], result["status"], truth["recipe"]
                );
                println!(
                    "    drawn {} {}\n    read  {} {}",
                    truth["digits"], truth["givens"], result["digits"], result["givens"]
                );
            }
        }
    }
    println!("{} {WRONG} in {} pictures", tally.wrong, truths.len());
    println!("right, of those with every digit visible: {}", tally.right);
    println!(
        "clues told from entries, of the mid-game boards read: {}",
        tally.clues
    );
    println!(
        "mistakes named exactly, of the boards read that have some: {}",
        tally.mistakes
    );
    ensure!(tally.wrong == 0, "a wrong answer was given");
    ensure!(
        tally.right.percent() >= arguments.min,
        "fewer than {}% are right",
        arguments.min
    );
    Ok(())
}

/// Saves a picture and returns the truth about it.
fn prepare(arguments: &Arguments, fonts: &Fonts, folder: &Path, number: u64) -> Result<Value> {
    let kind = if arguments.photos { "photo" } else { "screen" };
    let picture = folder.join(format!("{kind}-{}-{number:04}.png", arguments.seed));
    let record = picture.with_extension("json");
    if !record.exists() {
        let dice = &mut Dice::new(arguments.seed, number);
        let Scene {
            play,
            drawing,
            recipe,
        } = if arguments.photos {
            photo(dice, fonts)
        } else {
            screenshot(dice, fonts)
        };
        drawing.image.save(&picture)?;
        let mut cells = play.digits.iter().zip(&drawing.cells);
        let truth = json!({
            "input": picture,
            "recipe": recipe,
            "digits": Play::line(&play.digits),
            "givens": Play::line(&play.givens),
            "solution": (play.variant == Variant::Plain).then(|| Play::line(&play.solution)),
            "visible": cells.all(|(&digit, drawn)| digit == 0 || drawn.hidden < 0.01),
            "has_mistakes": (0..play.digits.len()).any(|cell| play.is_mistake(cell)),
        });
        fs::write(&record, truth.to_string())?;
    }
    Ok(serde_json::from_slice(&fs::read(record)?)?)
}

fn screenshot(dice: &mut Dice, fonts: &Fonts) -> Scene {
    let crop = *dice.pick(&[
        Crop::Tight,
        Crop::Tight,
        Crop::Sloppy,
        Crop::Sloppy,
        Crop::Page,
        Crop::Page,
        Crop::Desktop,
    ]);
    let obstacle = match dice.below(10) {
        0 => Obstacle::Banner,
        1 => Obstacle::Pointers(1),
        _ => Obstacle::None,
    };
    let variant = if dice.chance(0.04) {
        *dice.pick(&[Variant::Killer, Variant::Jigsaw, Variant::Diagonal])
    } else {
        Variant::Plain
    };
    let mut scene = scene::screenshot(dice, fonts, crop, obstacle, variant);
    if dice.chance(0.15) {
        let depth = if dice.chance(0.6) {
            dice.between(0.02, 0.14)
        } else {
            dice.between(0.3, 1.1)
        };
        degrade::cut(&mut scene.drawing, dice, depth);
        scene.recipe += &format!(", cut {depth:.2}");
    }
    scene
}

fn photo(dice: &mut Dice, fonts: &Fonts) -> Scene {
    let mut scene = scene::photo(dice, fonts, Crop::Page, 20.0, Variant::Plain);
    let turns = dice.below(4);
    (0..turns).for_each(|_| camera::turn(&mut scene.drawing));
    scene.recipe += &format!(", {turns} turns");
    scene
}

/// The first result for each picture.
fn read(snapdoku: &Path, truths: &[Value]) -> Result<HashMap<Value, Value>> {
    let pictures = truths.iter().filter_map(|truth| truth["input"].as_str());
    let output = Command::new(snapdoku)
        .arg("--json")
        .args(pictures)
        .output()
        .context("build snapdoku first")?;
    let mut results = HashMap::new();
    for result in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let result = result?;
        results.entry(result["input"].clone()).or_insert(result);
    }
    Ok(results)
}

const WRONG: &str = "WRONG";

#[derive(Default)]
struct Tally {
    wrong: usize,
    right: Share,
    clues: Share,
    mistakes: Share,
}

impl Tally {
    /// Counts a result, and names its fault if it has one.
    fn add(&mut self, truth: &Value, result: &Value) -> Option<&'static str> {
        let agree = |key: &str| truth[key] == result[key];
        let is_wrong = result["status"] == "solved" && !agree("solution");
        self.wrong += usize::from(is_wrong);
        if truth["solution"].is_null() {
            return is_wrong.then_some(WRONG);
        }
        let is_visible = truth["visible"] == true;
        let is_right = agree("digits") && agree("solution");
        if is_visible {
            self.right.add(is_right);
        }
        if agree("digits") && truth["digits"] != truth["givens"] {
            self.clues.add(agree("givens"));
        }
        if agree("digits") && truth["has_mistakes"] == true {
            // With the same digits and solution the mistakes are the same, unless one is in doubt.
            self.mistakes
                .add(is_right && result["doubtful"] == json!([]));
        }
        let faults = [
            (is_wrong, WRONG),
            (is_visible && !is_right, "missed"),
            (is_right && !agree("givens"), "clues"),
        ];
        faults
            .into_iter()
            .find_map(|(has, fault)| has.then_some(fault))
    }
}

#[derive(Default)]
struct Share {
    hits: usize,
    total: usize,
}

impl Share {
    fn add(&mut self, hit: bool) {
        self.hits += usize::from(hit);
        self.total += 1;
    }

    fn percent(&self) -> f32 {
        100.0 * self.hits as f32 / self.total.max(1) as f32
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{} ({:.1}%)", self.hits, self.total, self.percent())
    }
}
