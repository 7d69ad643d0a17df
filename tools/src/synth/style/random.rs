//! The style of an imaginary sudoku app. Each choice is about as frequent as it is in real apps.

use super::colour::Colour;
use super::fonts::Fonts;
use super::notes::{Emphasis, NoteLayout};
use super::stroke::{LineStyle, TextStyle};
use super::types::{Backdrop, ErrorMarking, Highlights, Relief, Style, Theme};
use crate::synth::geometry::Point;
use crate::synth::rng::Rng;

/// Weights and colours for a player's entries. Most apps use blue.
const ENTRY_HUES: [(u32, u32); 8] = [
    (6, 0x1060e0),
    (2, 0x3050a0),
    (2, 0x2090f0),
    (3, 0x109030),
    (1, 0x8030c0),
    (1, 0x0090a0),
    (1, 0xc07000),
    (1, 0xb02828),
];

pub fn random_style<'a>(rng: &mut Rng, fonts: &'a Fonts, theme: Theme, cell: f32) -> Style<'a> {
    let (darkest, lightest) =
        rng.weighted(&[(6, (0.0, 70.0)), (2, (70.0, 170.0)), (12, (170.0, 320.0))]);
    let brightness = rng.between(darkest, lightest).min(255.0);
    let tint = *rng.pick(&[0.0, 8.0, 20.0, 50.0]);
    let paper = Colour::random(rng, brightness, tint);
    let clue = TextStyle {
        stretch: rng.between(0.85, 1.15),
        weight: rng.between(-0.08, 0.06).max(0.0),
        ..TextStyle::new(
            fonts.pick(rng),
            paper.contrasting(rng, 0.6..1.0, tint / 2.0),
            cell * (0.24 + rng.between(0.0, 0.27) + rng.between(0.0, 0.27)),
        )
    };
    let thin = (cell * rng.between(0.07, 0.23).powi(2)).max(rng.between(0.5, 1.2));
    let cell_line = LineStyle::solid(
        paper.mix(
            paper.contrasting(rng, 0.8..1.0, tint),
            rng.between(0.2, 1.0).powi(2),
        ),
        thin,
    );
    let box_line = match rng.below(10) {
        0 => LineStyle::solid(paper.mix(paper.opposite(), 0.9), thin)
            .distinct_from(rng, cell_line, paper),
        1 => LineStyle::solid(Colour::any(rng), thin * rng.between(1.0, 3.0))
            .distinct_from(rng, cell_line, paper),
        2..=4 => LineStyle::solid(cell_line.colour, thin * rng.between(1.25, 2.0).powi(2)),
        _ => LineStyle::solid(
            cell_line
                .colour
                .mix(paper.opposite(), rng.between(0.2, 1.0)),
            thin * rng.between(1.4, 3.0),
        ),
    };
    let error_hue = Colour::hex(*rng.pick(&[0xe83030, 0xcb112d, 0xf06050, 0xf05820, 0xe85070]));
    let stripes = rng.chance(0.25);
    let mut style = Style {
        theme,
        cell: Point::new(
            rng.maybe(0.1, |rng| rng.between(0.8, 1.4)).unwrap_or(1.0),
            1.0,
        ) * cell,
        box_gap: Point::repeat(rng.maybe(0.4, |_| box_line.width - thin).unwrap_or(0.0)),
        inset: 0.0,
        radius: 0.0,
        bevel: rng.maybe(0.06, |rng| rng.around_zero(0.3)).unwrap_or(0.0),
        tile_rim: None,
        page: rng
            .maybe(0.6, |rng| paper.contrasting(rng, 0.0..0.9, 50.0))
            .unwrap_or(paper),
        paper,
        shade: rng.maybe(0.18, |rng| paper.contrasting(rng, 0.05..0.25, tint + 10.0)),
        texture: rng.maybe(0.12, |rng| rng.between(0.03, 0.2)).unwrap_or(0.0),
        scenery: rng.maybe(0.07, |rng| rng.between(0.1, 0.5)).unwrap_or(0.0),
        anti_alias: cell < 26.0 || thin < 1.0 || rng.chance(0.9),
        cell_line,
        line_fraction: rng.maybe(0.08, |rng| rng.between(0.4, 0.8)).unwrap_or(1.0),
        box_line,
        frame: LineStyle {
            width: box_line.width * *rng.pick(&[0.5, 1.0, 1.0, 1.0, 2.0]),
            ..box_line
        },
        frame_radius: rng
            .maybe(0.15, |rng| cell * rng.between(0.05, 0.3))
            .unwrap_or(0.0),
        clue,
        entry: clue,
        note: clue,
        handwriting: None,
        relief: rng.maybe(0.12, |rng| relief(rng, clue.height)),
        clue_backdrop: None,
        entry_backdrop: None,
        highlights: highlights(rng, paper),
        error_marking: rng.weighted(&[
            (3, ErrorMarking::None),
            (3, ErrorMarking::Entry),
            (3, ErrorMarking::Pair),
            (1, ErrorMarking::House),
        ]),
        error_colour: rng.maybe(0.8, |_| error_hue),
        error_backdrop: rng.maybe(0.5, |rng| {
            if stripes {
                Backdrop::Stripes(paper.mix(error_hue, 0.35))
            } else {
                Backdrop::Tint(error_hue, rng.between(0.1, 0.7))
            }
        }),
        notes: NoteLayout::random(rng),
        anchor: Point::new(0.5 + rng.around_zero(0.04), 0.5 + rng.around_zero(0.07)),
        blank: ' ',
    };
    distinguish_entries(rng, fonts, &mut style);
    let note_height = (style.entry.height.min(style.clue.height)
        * rng.weighted(&[(9, 1.0), (1, 1.2)])
        * rng.between(0.33, 0.66))
    .clamp(cell * 0.11, cell * 0.28);
    let colour = paper.contrasting(rng, 0.28..1.0, 80.0);
    style.note = TextStyle {
        stretch: rng.between(0.85, 1.12),
        ..TextStyle::new(style.entry.font, colour, note_height)
    };
    style
}

impl LineStyle {
    /// This line, widened unless its colour already distinguishes it from `thin`.
    fn distinct_from(self, rng: &mut Rng, thin: Self, paper: Colour) -> Self {
        let strength = |line: Self| (line.colour.brightness() - paper.brightness()).abs();
        if strength(self) > 1.5 * strength(thin) {
            return self;
        }
        Self {
            width: thin.width * rng.between(2.0, 3.0),
            colour: self.colour.mix(thin.colour, 0.5),
            ..self
        }
    }
}

/// Makes entries differ from clues in colour, backdrop, weight, font or size.
fn distinguish_entries<'a>(rng: &mut Rng, fonts: &'a Fonts, style: &mut Style<'a>) {
    let paper = style.paper;
    let hue = Colour::hex(rng.weighted(&ENTRY_HUES)).mix(Colour::any(rng), 0.15);
    let coloured = hue.mix(
        paper.opposite(),
        rng.between(0.0, if paper.is_dark() { 0.5 } else { 0.3 }),
    );
    let faded = paper.mix(style.clue.colour, rng.between(0.35, 0.7));
    let is_same_colour = match rng.below(50) {
        0..26 => {
            style.entry.colour = coloured;
            false
        }
        26..33 => {
            style.entry.colour = faded;
            false
        }
        33..36 => {
            style.clue.colour = faded;
            false
        }
        36..38 => {
            style.clue.colour = coloured;
            false
        }
        38..40 => {
            style.clue.colour = paper.contrasting(rng, 0.6..0.9, 90.0);
            style.entry.colour = coloured;
            false
        }
        _ => true,
    };
    if rng.chance(if is_same_colour { 0.7 } else { 0.2 }) {
        let background = paper.contrasting(rng, 0.06..0.3, 20.0);
        style.clue_backdrop = Some(rng.weighted(&[
            (5, Backdrop::Fill(background)),
            (2, Backdrop::Disc(background)),
        ]));
        // Some apps put every digit on a tile.
        style.entry_backdrop = style
            .clue_backdrop
            .filter(|_| !is_same_colour && rng.chance(0.2));
    } else if rng.chance(0.03) {
        style.entry_backdrop = Some(Backdrop::Fill(paper.contrasting(rng, 0.06..0.2, 40.0)));
    }
    if rng.chance(if is_same_colour && style.clue_backdrop.is_none() {
        0.85
    } else {
        0.25
    }) {
        style.clue.weight = rng.between(0.04, 0.09);
        style.entry.weight = 0.0;
    }
    if rng.chance(0.12) {
        style.entry.font = fonts.pick(rng);
    }
    if rng.chance(0.15) {
        style.entry.height *= rng.between(0.78, 1.08);
    }
}

fn highlights(rng: &mut Rng, paper: Colour) -> Highlights {
    if rng.chance(0.2) {
        return Highlights::default();
    }
    let accent = paper.contrasting(rng, 0.15..0.9, 90.0);
    let strong = |rng: &mut Rng| {
        let colour = rng.maybe(0.3, Colour::any).unwrap_or(accent);
        let opacity = rng.between(0.2, 0.8);
        rng.weighted(&[
            (4, Backdrop::Fill(colour)),
            (4, Backdrop::Tint(colour, opacity)),
            (2, Backdrop::Disc(colour)),
            (1, Backdrop::Ring(colour)),
            (2, Backdrop::Frame(colour)),
        ])
    };
    let strength = rng.between(0.25, 0.9).powi(2);
    let wash = rng.weighted(&[
        (2, Backdrop::Tint(accent, strength)),
        (1, Backdrop::Fill(paper.mix(accent, strength))),
    ]);
    let houses = match rng.below(12) {
        0..3 => [Some(wash); 3],
        3..5 => [Some(wash), Some(wash), None],
        5 => [(); 3].map(|()| Some(Backdrop::Tint(Colour::any(rng), rng.between(0.15, 0.5)))),
        _ => [None; 3],
    };
    Highlights {
        selection: (0..1 + rng.below(2)).map(|_| strong(rng)).collect(),
        houses,
        tints_digits: rng.chance(0.2),
        same_digit: rng.maybe(0.45, strong),
        same_digit_colour: rng.maybe(0.1, |rng| paper.contrasting(rng, 0.5..1.0, 120.0)),
        finished: rng.maybe(0.05, |_| wash),
        coloured: rng.maybe(0.1, |rng| {
            (
                Backdrop::Tint(Colour::any(rng), rng.between(0.2, 0.6)),
                rng.between(0.05, 0.5),
            )
        }),
        note: rng.maybe(0.4, |rng| Emphasis::random(rng, paper)),
    }
}

fn relief(rng: &mut Rng, digit_height: f32) -> Relief {
    let (offset, weight) = *rng.pick(&[(0.05, 0.0), (0.03, 0.06), (0.0, 0.12)]);
    let is_hollow = digit_height > 18.0 && rng.chance(0.5);
    Relief {
        offset: Point::repeat(offset * digit_height),
        weight,
        light: rng.between(0.0, 0.9),
        shade: rng.between(if is_hollow { 0.6 } else { 0.1 }, 0.9),
        face: is_hollow.then(|| rng.between(0.0, 1.0)),
    }
}
