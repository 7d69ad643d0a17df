//! How a game draws its board.

use crate::draw::canvas::{Line, Pen};
use crate::draw::colour::Colour;
use crate::draw::{Dice, Fonts, Point};

/// The families of styles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    MiniLight,
    MiniDark,
    Lined,
    Borderless,
    BoxLinesOnly,
    Tiles,
    Terminal,
    Spreadsheet,
    Newsprint,
}

/// What lies behind a digit.
#[derive(Clone, Copy)]
pub(crate) enum Plate {
    Fill(Colour),
    Disc(Colour),
    Ring(Colour),
    /// A terminal's cursor, one character wide.
    Block(Colour),
    Border(Colour, Colour),
}

#[derive(Clone, Copy)]
pub(crate) enum NoteLayout {
    /// Each digit has its own place.
    Keypad,
    /// Run together, this share of the way down the cell.
    Run(f32),
}

/// A shadow, an outline or an embossed edge around each digit.
#[derive(Clone, Copy)]
pub(crate) struct Relief {
    /// From the digit to its shadow. The light falls on the other side.
    pub offset: Point,
    pub weight: f32,
    pub light: f32,
    pub shade: f32,
    /// How much lighter than its ground a digit is that only its edge sets off.
    pub face: Option<f32>,
}

impl Relief {
    fn random(dice: &mut Dice, digit_height: f32) -> Self {
        let (offset, weight) = *dice.pick(&[(0.05, 0.0), (0.03, 0.06), (0.0, 0.12)]);
        let is_hollow = digit_height > 18.0 && dice.chance(0.5);
        Self {
            offset: Point::repeat(offset * digit_height),
            weight,
            light: dice.between(0.0, 0.9),
            shade: dice.between(if is_hollow { 0.6 } else { 0.1 }, 0.9),
            face: is_hollow.then(|| dice.between(0.0, 1.0)),
        }
    }
}

pub struct Style<'a> {
    pub(crate) look: Look,
    pub(crate) cell: Point,
    pub(crate) box_gap: Point,
    /// How far a tile stands in from its cell's edge.
    pub(crate) inset: f32,
    pub(crate) radius: f32,
    pub(crate) page: Colour,
    pub(crate) paper: Colour,
    /// The colour of every other box.
    pub(crate) shade: Colour,
    pub(crate) texture: f32,
    /// How strongly a picture behind the board shows through it.
    pub(crate) scenery: f32,
    pub(crate) smooth: bool,
    pub(crate) cell_line: Line,
    pub(crate) box_line: Line,
    pub(crate) frame: Line,
    pub(crate) clue: Pen<'a>,
    pub(crate) entry: Pen<'a>,
    pub(crate) note: Pen<'a>,
    pub(crate) relief: Option<Relief>,
    pub(crate) mistake: Option<Colour>,
    pub(crate) clue_plate: Option<Plate>,
    pub(crate) selection: Option<Plate>,
    /// Whether the selected digit is marked wherever it stands.
    pub(crate) marks_same_digit: bool,
    /// The colour of the selected cell's houses.
    pub(crate) wash: Option<Colour>,
    pub(crate) notes: NoteLayout,
    /// Where in its cell a digit's centre lies, as shares of the cell.
    pub(crate) anchor: Point,
    pub(crate) blank: char,
}

impl<'a> Style<'a> {
    /// A style of this family, with cells `cell` pixels high.
    pub fn new(dice: &mut Dice, fonts: &'a Fonts, look: Look, cell: f32) -> Self {
        let mut style = Self::lined(dice, fonts, look, cell);
        match look {
            Look::MiniLight => style.mini(
                dice,
                [0xf4f2ee, 0xffffff, 0x666666, 0x1a1a1a, 0x3a9666, 0xf0fff7],
            ),
            Look::MiniDark => style.mini(
                dice,
                [0x000000, 0x1c1f23, 0x999999, 0xe6e6e6, 0x358865, 0x1e3128],
            ),
            Look::Lined => {}
            Look::Borderless => (style.frame.width, style.page) = (0.0, style.paper),
            Look::BoxLinesOnly => style.cell_line.width = 0.0,
            Look::Tiles => style.tiles(dice),
            Look::Terminal => style.terminal(dice),
            Look::Spreadsheet => style.spreadsheet(dice),
            Look::Newsprint => style.newsprint(dice, fonts),
        }
        style
    }

    fn lined(dice: &mut Dice, fonts: &'a Fonts, look: Look, cell: f32) -> Self {
        let brightness = if dice.chance(0.35) {
            dice.between(0.0, 90.0)
        } else {
            dice.between(150.0, 310.0).min(255.0)
        };
        let tint = *dice.pick(&[0.0, 8.0, 40.0]);
        let paper = Colour::random(dice, brightness, tint);
        let ink = |dice: &mut Dice, weakest: f32, strongest: f32, tint: f32| {
            let strength = dice.between(weakest, strongest);
            paper.ink(dice, strength, tint)
        };
        let clue = Pen {
            stretch: dice.between(0.88, 1.15),
            weight: dice.between(-0.08, 0.06).max(0.0),
            ..Pen::new(
                fonts.pick(dice),
                ink(dice, 0.7, 1.0, tint / 2.0),
                cell * dice.between(0.34, 0.72),
            )
        };
        let mut entry = Pen {
            weight: 0.0,
            ..clue
        };
        entry.colour = if dice.chance(0.75) {
            let hue = Colour::hex(*dice.pick(&[0x1060e0, 0x109030, 0x8030c0, 0x0090a0, 0xc07000]));
            hue.mix(paper.opposite(), if paper.is_dark() { 0.35 } else { 0.1 })
        } else {
            paper.mix(clue.colour, dice.between(0.35, 0.65))
        };
        if dice.chance(0.2) {
            (entry.font, entry.height) = (fonts.pick(dice), clue.height * dice.between(0.78, 1.1));
        }
        let note_height =
            (entry.height.min(clue.height) * dice.between(0.3, 0.58)).min(cell * 0.27);
        let note = Pen::new(entry.font, ink(dice, 0.35, 1.0, 60.0), note_height);
        let thin = (cell * dice.between(0.01, 0.035)).max(1.0);
        let cell_line = Line::solid(ink(dice, 0.08, 0.7, tint), thin);
        let box_line = Line::solid(ink(dice, 0.7, 1.0, tint), thin * dice.between(1.6, 3.0));
        let highlight = ink(dice, 0.1, 0.9, 70.0);
        let plates = [
            Plate::Fill(highlight),
            Plate::Fill(highlight),
            Plate::Disc(highlight),
            Plate::Ring(highlight),
            Plate::Border(highlight, paper),
        ];
        let clue_ground = ink(dice, 0.06, 0.2, tint);
        Self {
            look,
            cell: Point::new(
                if dice.chance(0.1) {
                    dice.between(0.8, 1.4)
                } else {
                    1.0
                },
                1.0,
            ) * cell,
            box_gap: Point::repeat(if dice.chance(0.4) {
                box_line.width - thin
            } else {
                0.0
            }),
            inset: 0.0,
            radius: 0.0,
            page: if dice.chance(0.4) {
                paper
            } else {
                ink(dice, 0.0, 0.9, 50.0)
            },
            paper,
            shade: if dice.chance(0.2) {
                ink(dice, 0.05, 0.18, tint)
            } else {
                paper
            },
            texture: if dice.chance(0.15) {
                dice.between(0.03, 0.14)
            } else {
                0.0
            },
            scenery: if dice.chance(0.06) {
                dice.between(0.1, 0.45)
            } else {
                0.0
            },
            smooth: cell < 26.0 || dice.chance(0.93),
            cell_line,
            box_line,
            frame: Line {
                width: box_line.width * *dice.pick(&[0.6, 1.0, 1.0, 1.0, 2.0]),
                ..box_line
            },
            clue,
            entry,
            note,
            relief: dice.chance(0.14).then(|| Relief::random(dice, clue.height)),
            mistake: dice.chance(0.5).then_some(Colour::hex(0xe83030)),
            clue_plate: dice.chance(0.25).then(|| {
                *dice.pick(&[
                    Plate::Fill(clue_ground),
                    Plate::Disc(clue_ground),
                    Plate::Border(cell_line.colour, clue_ground),
                ])
            }),
            selection: dice.chance(0.7).then(|| *dice.pick(&plates)),
            marks_same_digit: dice.chance(0.5),
            wash: dice.chance(0.4).then(|| ink(dice, 0.04, 0.2, 25.0)),
            notes: if dice.chance(0.65) {
                NoteLayout::Keypad
            } else {
                NoteLayout::Run(*dice.pick(&[0.2, 0.5, 0.5]))
            },
            anchor: Point::new(0.5 + dice.around_zero(0.02), 0.5 + dice.around_zero(0.06)),
            blank: ' ',
        }
    }

    /// Drops what only a game would draw.
    fn plain(&mut self) {
        (self.shade, self.texture, self.smooth) = (self.paper, 0.0, true);
        (self.clue_plate, self.selection, self.wash) = (None, None, None);
        (self.box_gap, self.scenery, self.relief) = (Point::zeros(), 0.0, None);
    }

    /// LinkedIn's Mini Sudoku, as measured.
    fn mini(&mut self, dice: &mut Dice, colours: [u32; 6]) {
        let [page, paper, line, strong, border, selected] = colours.map(Colour::hex);
        (self.page, self.paper, self.cell.x) = (page, paper, self.cell.y);
        self.plain();
        self.cell_line = Line::solid(line, self.cell.y * 0.015);
        self.box_line = Line::solid(line, self.cell.y * 0.07);
        self.frame = self.box_line;
        let height = (self.cell.y * dice.between(0.19, 0.35)).max(7.5);
        let mut inks = [strong, Colour::hex(0x909090)];
        inks.rotate_left(dice.below(2));
        [self.clue, self.entry] = inks.map(|colour| Pen {
            colour,
            height,
            weight: 0.04,
            ..self.clue
        });
        self.note = Pen::new(
            self.clue.font,
            Colour::hex(0x909090),
            height * dice.between(0.45, 0.68),
        );
        (self.notes, self.marks_same_digit) = (NoteLayout::Keypad, false);
        self.selection = Some(Plate::Border(border, selected));
        self.wash = dice
            .chance(0.3)
            .then(|| paper.mix(border, dice.between(0.2, 0.6)));
    }

    fn tiles(&mut self, dice: &mut Dice) {
        self.inset = (self.cell.y * dice.between(0.02, 0.08)).max(0.8);
        self.radius = self.cell.y * *dice.pick(&[0.0, 0.08, 0.2, 0.5]);
        self.box_gap = Point::repeat(self.cell.y * dice.between(0.08, 0.3));
        let strength = dice.between(0.08, 0.7);
        self.page = self.paper.ink(dice, strength, 30.0);
        (self.cell_line.width, self.box_line.width, self.frame.width) = (0.0, 0.0, 0.0);
    }

    fn terminal(&mut self, dice: &mut Dice) {
        self.plain();
        let columns_per_cell = *dice.pick(&[2.0, 2.0, 3.0]);
        self.cell.x = self.cell.y * columns_per_cell / 2.0;
        self.box_gap = Point::new(self.cell.y * *dice.pick(&[0.5, 1.0]), self.cell.y);
        self.clue.height = self.cell.y * dice.between(0.52, 0.68);
        self.entry = Pen {
            colour: self.entry.colour,
            ..self.clue
        };
        let dash = dice.chance(0.5).then_some(self.cell.y / 3.0);
        self.box_line = Line {
            colour: self.clue.colour,
            width: self.cell.y / 16.0,
            dash,
        };
        self.frame = Line {
            width: self.box_line.width * dice.below(2) as f32,
            ..self.box_line
        };
        (self.cell_line.width, self.note.height, self.page) = (0.0, 0.0, self.paper);
        self.blank = *dice.pick(&['.', '.', '.', '_', '-', '0']);
        self.selection = dice.chance(0.4).then_some(Plate::Block(self.clue.colour));
        self.marks_same_digit = dice.chance(0.4);
    }

    fn spreadsheet(&mut self, dice: &mut Dice) {
        self.plain();
        self.cell.x = self.cell.y * dice.between(1.0, 2.0).powi(2);
        self.cell_line = Line::solid(self.paper.mix(self.paper.opposite(), 0.2), 1.0);
        (self.frame, self.page, self.note.height) = (self.box_line, self.paper, 0.0);
        if dice.chance(0.5) {
            self.anchor.x = 1.0 - dice.between(0.55, 0.8) * self.clue.height / self.cell.x;
        }
    }

    fn newsprint(&mut self, dice: &mut Dice, fonts: &'a Fonts) {
        self.paper = Colour::grey(235.0);
        self.plain();
        if dice.chance(0.15) {
            self.shade = Colour::grey(dice.between(170.0, 215.0));
        }
        let black = Colour::grey(dice.between(15.0, 80.0));
        (self.page, self.cell.x, self.mistake) = (self.paper, self.cell.y, None);
        self.cell_line = Line::solid(black, self.cell.y * dice.between(0.008, 0.035));
        self.box_line = Line::solid(
            black,
            self.cell_line.width + self.cell.y * dice.between(0.02, 0.07),
        );
        self.frame = self.box_line;
        self.clue = Pen {
            colour: black,
            height: self.cell.y * dice.between(0.42, 0.7),
            ..self.clue
        };
        let ink = Colour::hex(*dice.pick(&[0x2030a0, 0x808080, 0xb03030]));
        self.entry = Pen::new(
            fonts.pick(dice),
            ink,
            self.clue.height * dice.between(0.8, 1.15),
        );
        self.note = Pen::new(self.entry.font, ink, self.clue.height * 0.35);
    }

    /// Drops the shading that would hide a variant's own marks, as no game of that kind would.
    pub fn for_variant(mut self) -> Self {
        (self.shade, self.clue_plate, self.texture, self.scenery) = (self.paper, None, 0.0, 0.0);
        self.cell_line.colour = self.paper.mix(self.cell_line.colour, 0.7);
        self
    }

    /// Leaves the boxes unmarked, as other grid games do.
    pub fn without_boxes(mut self) -> Self {
        (self.box_line, self.box_gap, self.shade) = (self.cell_line, Point::zeros(), self.paper);
        self
    }
}
