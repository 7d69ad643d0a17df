//! Draws seeded pictures in many styles, mistreats them, and scores the reader on them.
//!
//! It fails on any wrong answer or false accusation, and below `--min`. An answer is wrong if it is
//! not the solution under the board's true rules.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use image::DynamicImage;
use rayon::prelude::*;
use snapdoku::{Answer, Picture, Unsupported};

use crate::draw::page::Crop;
use crate::draw::play::line;
use crate::draw::scene::{self, Mix, Scene};
use crate::draw::{Dice, FontGroup, Fonts, Look, Variant, camera};

const MIX: Mix = Mix {
    habits: 1.0,
    variants: 0.04,
    disguises: 0.0,
    overlays: 0.2,
    other_sizes: 0.0,
    // People cannot read smaller ones either.
    smallest_digit: 6.5,
    begun: (0.75, 0.0..1.1),
    stuck: 0.0,
    notes: 0.45,
    lost: 0.0,
    zoom: 1.0,
    crops: &[
        (2, Crop::Tight),
        (2, Crop::Sloppy),
        (2, Crop::Page),
        (1, Crop::Desktop),
    ],
};
const PHOTO_MIX: Mix = Mix {
    crops: &[(1, Crop::Page)],
    ..MIX
};
const NOTES_MIX: Mix = Mix {
    variants: 0.0,
    overlays: 0.1,
    begun: (0.5, 0.0..0.6),
    notes: 1.0,
    lost: 0.03,
    zoom: 1.9,
    crops: &[(1, Crop::Sloppy)],
    ..MIX
};
/// Pencil marks of this many pixels should all be read.
const LARGE_MARK: f32 = 10.0;

const WRONG: &str = "WRONG, of all";
const WRONG_NOTES: &str = "WRONG about a lost note, of boards with notes";
const RIGHT: &str = "right, of those with every digit visible";

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 2000)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of the first picture. Each is the same whatever the count
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Draw photos of newspapers in place of screenshots
    #[arg(long)]
    photos: bool,
    /// Draw larger boards that all have pencil marks, some of them without the true digit
    #[arg(long, conflicts_with = "photos")]
    notes: bool,
    /// The share of players who take a wrong turn or overlook a clue
    #[arg(long, default_value_t = 0.2)]
    stuck: f32,
    /// The least percentage to read rightly of the pictures in which every digit is visible
    #[arg(long, default_value_t = 0.0)]
    min: f32,
    /// List each picture that was not read rightly, and save it in this folder
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// The measures that a picture counts for, and whether it meets each.
type Marks = Vec<(&'static str, bool)>;

pub fn run(arguments: Arguments) -> Result<()> {
    let fonts = Fonts::load(FontGroup::HeldOut)?;
    arguments
        .keep
        .iter()
        .try_for_each(std::fs::create_dir_all)?;
    let numbers = (arguments.first..arguments.first + arguments.count).into_par_iter();
    let marks: Vec<_> = numbers
        .map(|number| try_one(&arguments, &fonts, number))
        .collect::<Result<_>>()?;
    let mut tally = BTreeMap::<_, (usize, usize)>::new();
    for (measure, is_met) in marks.into_iter().flatten() {
        let (hits, total) = tally.entry(measure).or_default();
        (*hits, *total) = (*hits + usize::from(is_met), *total + 1);
    }
    let percent = |measure| {
        tally
            .get(measure)
            .map_or(0.0, |&(hits, total)| 100.0 * hits as f32 / total as f32)
    };
    for (&measure, (hits, total)) in &tally {
        println!("{measure}: {hits}/{total} ({:.1}%)", percent(measure));
    }
    ensure!(
        percent(WRONG) + percent(WRONG_NOTES) == 0.0,
        "a wrong answer was given"
    );
    ensure!(
        percent(RIGHT) >= arguments.min,
        "fewer than {}% are right",
        arguments.min
    );
    Ok(())
}

fn try_one(arguments: &Arguments, fonts: &Fonts, number: u64) -> Result<Marks> {
    let dice = &mut Dice::new(arguments.seed, number);
    let mix = &Mix {
        stuck: arguments.stuck,
        ..match (arguments.photos, arguments.notes) {
            (true, _) => PHOTO_MIX,
            (_, true) => NOTES_MIX,
            _ => MIX,
        }
    };
    let scene = if arguments.photos {
        photo(dice, fonts, mix)
    } else {
        scene::screenshot(dice, fonts, mix)
    };
    let image = DynamicImage::from(scene.drawing.image.clone()).into_rgba8();
    let results = snapdoku::read(&Picture::from_rgba(
        image.width(),
        image.height(),
        image.into_raw(),
    )?);
    let marks = mark(&scene, &results);
    let is_wrong = marks.contains(&(WRONG, true)) || marks.contains(&(WRONG_NOTES, true));
    if is_wrong || arguments.keep.is_some() && marks.contains(&(RIGHT, false)) {
        let Scene {
            play,
            look,
            treatment,
            ..
        } = &scene;
        let read = match results.first() {
            Some(Ok(answer)) => format!(
                "{} {} {:?}",
                answer.position.digits(),
                answer.position.givens(),
                answer.doubt
            ),
            other => format!("{other:?}"),
        };
        let fault = if is_wrong { "WRONG" } else { "missed" };
        println!(
            "{fault} {number} {look:?} {:?} {treatment:?}\n    drawn {} {}\n    read  {read}",
            play.variant,
            line(&play.digits),
            line(&play.givens)
        );
        if let Some(folder) = &arguments.keep {
            scene
                .drawing
                .image
                .save(folder.join(format!("{}-{number}.png", arguments.seed)))?;
        }
    }
    Ok(marks)
}

fn photo(dice: &mut Dice, fonts: &Fonts, mix: &Mix) -> Scene {
    let mut scene = scene::photo(dice, fonts, mix, 20.0);
    (0..dice.below(4)).for_each(|_| camera::turn(&mut scene.drawing));
    scene
}

fn mark(scene: &Scene, results: &[Result<Answer, Unsupported>]) -> Marks {
    let Scene {
        play,
        drawing,
        look,
        treatment,
    } = scene;
    let cells = 0..play.digits.len();
    let accused = |answer: &Answer| -> Vec<_> {
        answer
            .mistakes()
            .iter()
            .map(|(cell, _)| cell.row() * play.size() + cell.column())
            .collect()
    };
    let is_wrong = |answer: &Answer| {
        answer.solution().is_some_and(|solution| {
            solution.to_string() != line(&play.solution)
                || !accused(answer)
                    .into_iter()
                    .all(|cell| play.is_mistake(cell))
        })
    };
    let first = results.first().and_then(|result| result.as_ref().ok());
    let read = first.filter(|answer| answer.position.digits().to_string() == line(&play.digits));
    let solved = read.filter(|answer| answer.solution().is_some() && !is_wrong(answer));
    let is_classic = play.variant == Variant::Plain;
    let is_visible = is_classic
        && cells
            .clone()
            .all(|cell| play.digits[cell] == 0 || drawing.hidden(cell) < 0.01);
    let is_clean = is_classic && treatment.is_empty();
    let mistakes: Vec<_> = cells.filter(|&cell| play.is_mistake(cell)).collect();
    let measures = [
        (WRONG, true, results.iter().flatten().any(is_wrong)),
        ("6×6, of all", true, play.size() == 6),
        (RIGHT, is_visible, solved.is_some()),
        (
            "answered, of those with every digit visible",
            is_visible,
            first.is_some_and(|answer| answer.solution().is_some() && !is_wrong(answer)),
        ),
        (
            "right, of clean LinkedIn looks",
            is_clean && matches!(look, Look::MiniLight | Look::MiniDark),
            solved.is_some(),
        ),
        (
            "answered, of those with a digit hidden",
            is_classic && !is_visible,
            first.is_some_and(|answer| answer.solution().is_some()),
        ),
        (
            "refused by name, of variants",
            !is_classic,
            results.first().is_some_and(Result::is_err),
        ),
        (
            "refused as a variant, of classic boards",
            is_classic,
            results.first().is_some_and(Result::is_err),
        ),
        (
            "clues told from entries, of mid-game boards read",
            read.is_some() && play.digits != play.givens,
            read.is_some_and(|answer| answer.position.givens().to_string() == line(&play.givens)),
        ),
        (
            "mistakes named exactly, of clean boards with some",
            is_clean && !mistakes.is_empty(),
            solved.is_some_and(|answer| accused(answer) == mistakes),
        ),
    ];
    let marks = measures
        .into_iter()
        .filter_map(|(measure, counts, is_met)| counts.then_some((measure, is_met)));
    marks
        .chain(
            first
                .filter(|answer| answer.solution().is_some())
                .map_or(Vec::new(), |answer| mark_notes(scene, answer)),
        )
        .collect()
}

/// It counts any cell whose notes would be blamed if the board's were complete.
fn mark_notes(Scene { play, drawing, .. }: &Scene, answer: &Answer) -> Marks {
    let notes = answer.position.notes();
    let is_large = drawing.note_height * drawing.cell_height() >= LARGE_MARK;
    let (mut marks, mut is_wrong) = (Vec::new(), false);
    for ((cell, right), drawn) in answer
        .solution()
        .iter()
        .flat_map(|solution| solution.filled())
        .zip(&drawing.cells)
    {
        let due: Vec<_> = drawn.notes.iter().map(|&(digit, _)| digit).collect();
        let read: Vec<_> = notes.marks(cell).map(|digit| digit.get()).collect();
        let [is_lost, seems_lost] =
            [&due, &read].map(|marks| !marks.is_empty() && !marks.contains(&right.get()));
        let is_blamed = seems_lost && !notes.is_unsure(cell);
        is_wrong |= is_blamed && due.contains(&right.get());
        if is_large && drawn.cover.is_empty() && !drawn.is_handwritten {
            marks.extend(
                (due.len() + read.len() > 0)
                    .then_some(("notes read exactly, of cells with large ones", due == read)),
            );
            marks.extend(
                is_lost.then_some(("lost notes named, of cells with large ones", is_blamed)),
            );
        }
    }
    marks.extend(
        play.notes
            .iter()
            .any(|notes| !notes.is_empty())
            .then_some((WRONG_NOTES, is_wrong)),
    );
    marks
}
