//! A made-up game: each of its choices is drawn by chance, about as often as real games make it.

use super::canvas::{Line, Pen};
use super::colour::Colour;
use super::notes::{Emphasis, NoteLayout};
use super::style::{Blame, Highlights, Look, Plate, Relief, Style};
use super::{Dice, Fonts, Point};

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

pub fn random<'a>(dice: &mut Dice, fonts: &'a Fonts, look: Look, cell: f32) -> Style<'a> {
    let (darkest, lightest) =
        dice.weighted(&[(6, (0.0, 70.0)), (2, (70.0, 170.0)), (12, (170.0, 320.0))]);
    let (brightness, tint) = (
        dice.between(darkest, lightest).min(255.0),
        *dice.pick(&[0.0, 8.0, 20.0, 50.0]),
    );
    let paper = Colour::random(dice, brightness, tint);
    let clue = Pen {
        stretch: dice.between(0.85, 1.15),
        weight: dice.between(-0.08, 0.06).max(0.0),
        ..Pen::new(
            fonts.pick(dice),
            paper.ink(dice, 0.6..1.0, tint / 2.0),
            cell * (0.24 + dice.between(0.0, 0.27) + dice.between(0.0, 0.27)),
        )
    };
    let thin = (cell * dice.between(0.07, 0.23).powi(2)).max(dice.between(0.5, 1.2));
    let cell_line = Line::solid(
        paper.mix(
            paper.ink(dice, 0.8..1.0, tint),
            dice.between(0.2, 1.0).powi(2),
        ),
        thin,
    );
    let box_line = match dice.below(10) {
        0 => Line::solid(paper.mix(paper.opposite(), 0.9), thin).unlike(dice, cell_line, paper),
        1 => Line::solid(Colour::any(dice), thin * dice.between(1.0, 3.0))
            .unlike(dice, cell_line, paper),
        2..=4 => Line::solid(cell_line.colour, thin * dice.between(1.25, 2.0).powi(2)),
        _ => Line::solid(
            cell_line
                .colour
                .mix(paper.opposite(), dice.between(0.2, 1.0)),
            thin * dice.between(1.4, 3.0),
        ),
    };
    let (blame_hue, stripes) = (
        Colour::hex(*dice.pick(&[0xe83030, 0xcb112d, 0xf06050, 0xf05820, 0xe85070])),
        dice.chance(0.25),
    );
    let mut style = Style {
        look,
        cell: Point::new(
            dice.maybe(0.1, |dice| dice.between(0.8, 1.4))
                .unwrap_or(1.0),
            1.0,
        ) * cell,
        box_gap: Point::repeat(dice.maybe(0.4, |_| box_line.width - thin).unwrap_or(0.0)),
        inset: 0.0,
        radius: 0.0,
        bevel: dice
            .maybe(0.06, |dice| dice.around_zero(0.3))
            .unwrap_or(0.0),
        tile_rim: None,
        page: dice
            .maybe(0.6, |dice| paper.ink(dice, 0.0..0.9, 50.0))
            .unwrap_or(paper),
        paper,
        shade: dice.maybe(0.18, |dice| paper.ink(dice, 0.05..0.25, tint + 10.0)),
        texture: dice
            .maybe(0.12, |dice| dice.between(0.03, 0.2))
            .unwrap_or(0.0),
        scenery: dice
            .maybe(0.07, |dice| dice.between(0.1, 0.5))
            .unwrap_or(0.0),
        smooth: cell < 26.0 || thin < 1.0 || dice.chance(0.9),
        cell_line,
        line_share: dice
            .maybe(0.08, |dice| dice.between(0.4, 0.8))
            .unwrap_or(1.0),
        box_line,
        frame: Line {
            width: box_line.width * *dice.pick(&[0.5, 1.0, 1.0, 1.0, 2.0]),
            ..box_line
        },
        frame_radius: dice
            .maybe(0.15, |dice| cell * dice.between(0.05, 0.3))
            .unwrap_or(0.0),
        clue,
        entry: clue,
        note: clue,
        hand: None,
        relief: dice.maybe(0.12, |dice| relief(dice, clue.height)),
        clue_plate: None,
        entry_plate: None,
        highlights: highlights(dice, paper),
        blame: dice.weighted(&[
            (3, Blame::Nothing),
            (3, Blame::Entry),
            (3, Blame::Pair),
            (1, Blame::House),
        ]),
        blame_ink: dice.maybe(0.8, |_| blame_hue),
        blame_plate: dice.maybe(0.5, |dice| {
            if stripes {
                Plate::Stripes(paper.mix(blame_hue, 0.35))
            } else {
                Plate::Tint(blame_hue, dice.between(0.1, 0.7))
            }
        }),
        notes: NoteLayout::random(dice),
        anchor: Point::new(0.5 + dice.around_zero(0.04), 0.5 + dice.around_zero(0.07)),
        blank: ' ',
    };
    set_entries_apart(dice, fonts, &mut style);
    let note_height = (style.entry.height.min(style.clue.height)
        * dice.weighted(&[(9, 1.0), (1, 1.2)])
        * dice.between(0.33, 0.66))
    .clamp(cell * 0.11, cell * 0.28);
    let colour = paper.ink(dice, 0.28..1.0, 80.0);
    style.note = Pen {
        stretch: dice.between(0.85, 1.12),
        ..Pen::new(style.entry.font, colour, note_height)
    };
    style
}

impl Line {
    /// This line, made wider unless its colour already sets it apart from `thin`.
    fn unlike(self, dice: &mut Dice, thin: Self, paper: Colour) -> Self {
        let strength = |line: Self| (line.colour.brightness() - paper.brightness()).abs();
        match strength(self) > 1.5 * strength(thin) {
            true => self,
            false => Self {
                width: thin.width * dice.between(2.0, 3.0),
                colour: self.colour.mix(thin.colour, 0.5),
                ..self
            },
        }
    }
}

fn set_entries_apart<'a>(dice: &mut Dice, fonts: &'a Fonts, style: &mut Style<'a>) {
    let paper = style.paper;
    let hue = Colour::hex(dice.weighted(&ENTRY_HUES)).mix(Colour::any(dice), 0.15);
    let coloured = hue.mix(
        paper.opposite(),
        dice.between(0.0, if paper.is_dark() { 0.5 } else { 0.3 }),
    );
    let faded = paper.mix(style.clue.colour, dice.between(0.35, 0.7));
    let is_same_ink = match dice.below(50) {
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
            (style.clue.colour, style.entry.colour) = (paper.ink(dice, 0.6..0.9, 90.0), coloured);
            false
        }
        _ => true,
    };
    if dice.chance(if is_same_ink { 0.7 } else { 0.2 }) {
        let ground = paper.ink(dice, 0.06..0.3, 20.0);
        style.clue_plate =
            Some(dice.weighted(&[(5, Plate::Fill(ground)), (2, Plate::Disc(ground))]));
        // Some games put every digit on a tile.
        style.entry_plate = style
            .clue_plate
            .filter(|_| !is_same_ink && dice.chance(0.2));
    } else if dice.chance(0.03) {
        style.entry_plate = Some(Plate::Fill(paper.ink(dice, 0.06..0.2, 40.0)));
    }
    if dice.chance(if is_same_ink && style.clue_plate.is_none() {
        0.85
    } else {
        0.25
    }) {
        (style.clue.weight, style.entry.weight) = (dice.between(0.04, 0.09), 0.0);
    }
    if dice.chance(0.12) {
        style.entry.font = fonts.pick(dice);
    }
    if dice.chance(0.15) {
        style.entry.height *= dice.between(0.78, 1.08);
    }
}

fn highlights(dice: &mut Dice, paper: Colour) -> Highlights {
    if dice.chance(0.2) {
        return Highlights::default();
    }
    let accent = paper.ink(dice, 0.15..0.9, 90.0);
    let strong = |dice: &mut Dice| {
        let (colour, opacity) = (
            dice.maybe(0.3, Colour::any).unwrap_or(accent),
            dice.between(0.2, 0.8),
        );
        dice.weighted(&[
            (4, Plate::Fill(colour)),
            (4, Plate::Tint(colour, opacity)),
            (2, Plate::Disc(colour)),
            (1, Plate::Ring(colour)),
            (2, Plate::Frame(colour)),
        ])
    };
    let strength = dice.between(0.25, 0.9).powi(2);
    let wash = dice.weighted(&[
        (2, Plate::Tint(accent, strength)),
        (1, Plate::Fill(paper.mix(accent, strength))),
    ]);
    let houses = match dice.below(12) {
        0..3 => [Some(wash); 3],
        3..5 => [Some(wash), Some(wash), None],
        5 => [(); 3].map(|()| Some(Plate::Tint(Colour::any(dice), dice.between(0.15, 0.5)))),
        _ => [None; 3],
    };
    Highlights {
        selection: (0..1 + dice.below(2)).map(|_| strong(dice)).collect(),
        houses,
        are_over_ink: dice.chance(0.2),
        same_digit: dice.maybe(0.45, strong),
        same_digit_ink: dice.maybe(0.1, |dice| paper.ink(dice, 0.5..1.0, 120.0)),
        finished: dice.maybe(0.05, |_| wash),
        coloured: dice.maybe(0.1, |dice| {
            (
                Plate::Tint(Colour::any(dice), dice.between(0.2, 0.6)),
                dice.between(0.05, 0.5),
            )
        }),
        note: dice.maybe(0.4, |dice| Emphasis::random(dice, paper)),
    }
}

fn relief(dice: &mut Dice, digit_height: f32) -> Relief {
    let (offset, weight) = *dice.pick(&[(0.05, 0.0), (0.03, 0.06), (0.0, 0.12)]);
    let is_hollow = digit_height > 18.0 && dice.chance(0.5);
    Relief {
        offset: Point::repeat(offset * digit_height),
        weight,
        light: dice.between(0.0, 0.9),
        shade: dice.between(if is_hollow { 0.6 } else { 0.1 }, 0.9),
        face: is_hollow.then(|| dice.between(0.0, 1.0)),
    }
}
