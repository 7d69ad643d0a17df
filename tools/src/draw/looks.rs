//! What each family of styles changes in a made-up game.

use super::canvas::{Line, Pen};
use super::colour::Colour;
use super::hand::Hand;
use super::notes::{NoteLayout, Order};
use super::style::{Blame, Highlights, Look, Plate, Style};
use super::{Dice, Fonts, Point, game_style};

impl<'a> Style<'a> {
    /// A style of this family, with cells `cell` pixels high.
    pub fn new(dice: &mut Dice, fonts: &'a Fonts, look: Look, cell: f32) -> Self {
        let mut style = game_style::random(dice, fonts, look, cell);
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
            Look::Unboxed => (style.box_line, style.box_gap) = (style.cell_line, Point::zeros()),
            Look::Tiles => style.tiles(dice),
            Look::Terminal => style.terminal(dice),
            Look::Spreadsheet => style.spreadsheet(dice),
            Look::Newsprint => style.newsprint(dice, fonts),
        }
        style
    }

    /// Drops what only a game would draw.
    fn plain(&mut self) {
        (self.shade, self.texture, self.smooth, self.bevel) = (None, 0.0, true, 0.0);
        (self.clue_plate, self.entry_plate, self.highlights) = (None, None, Highlights::default());
        (self.box_gap, self.scenery, self.relief) = (Point::zeros(), 0.0, None);
        (self.line_share, self.frame_radius, self.blame_plate) = (1.0, 0.0, None);
    }

    /// LinkedIn's Mini Sudoku as measured, with the notes and error marks of its clones.
    fn mini(&mut self, dice: &mut Dice, colours: [u32; 6]) {
        let [page, paper, line, strong, border, selected] = colours.map(Colour::hex);
        let (grey, red) = (
            Colour::hex(0x909090),
            Colour::hex(*dice.pick(&[0xcb112d, 0xf05050])),
        );
        (self.page, self.paper, self.cell.x) = (page, paper, self.cell.y);
        self.plain();
        self.cell_line = Line::solid(line, self.cell.y * dice.between(0.008, 0.022));
        self.box_line = Line::solid(line, self.cell.y * dice.between(0.045, 0.08));
        self.frame = Line {
            width: self.box_line.width * dice.between(0.7, 1.1),
            ..self.box_line
        };
        self.box_gap = Point::repeat(self.box_line.width * *dice.pick(&[0.0, 0.0, 0.7]));
        let (height, weight) = (
            (self.cell.y * dice.between(0.18, 0.38)).max(7.5),
            dice.between(0.0, 0.06),
        );
        let mut inks = [strong, grey];
        inks.rotate_left(dice.below(2));
        [self.clue, self.entry] = inks.map(|colour| Pen {
            colour,
            height,
            weight,
            ..self.clue
        });
        self.note = Pen::new(
            self.clue.font,
            *dice.pick(&[grey, grey, line, strong]),
            height * dice.between(0.42, 0.7),
        );
        self.notes = NoteLayout::Pad {
            order: Order::Telephone,
            pitch: Point::repeat(dice.between(0.2, 0.32)),
            middle: Point::repeat(0.5),
        };
        let wash = Plate::Tint(border, dice.between(0.12, 0.5));
        self.highlights = Highlights {
            selection: dice
                .maybe(0.8, |_| vec![Plate::Fill(selected), Plate::Frame(border)])
                .unwrap_or_default(),
            houses: dice
                .maybe(0.3, |dice| [(); 3].map(|()| dice.maybe(0.5, |_| wash)))
                .unwrap_or_default(),
            are_over_ink: dice.chance(0.6),
            finished: dice.maybe(0.5, |_| wash),
            ..Highlights::default()
        };
        let pink = paper.mix(red, dice.between(0.2, 0.45));
        (self.blame_ink, self.blame_plate) = (Some(red), dice.maybe(0.8, |_| Plate::Stripes(pink)));
    }

    fn tiles(&mut self, dice: &mut Dice) {
        let cell = self.cell.y;
        self.inset = (cell * dice.between(0.015, 0.09)).max(0.7);
        self.radius = cell * *dice.pick(&[0.0, 0.0, 0.08, 0.08, 0.2, 0.5]);
        self.page = self
            .paper
            .mix(Colour::any(dice), dice.between(0.0, 0.5))
            .ink(dice, 0.1..0.7, 40.0);
        self.bevel = dice
            .maybe(0.4, |dice| dice.around_zero(0.35))
            .unwrap_or(0.0);
        self.tile_rim = dice.maybe(0.35, |dice| {
            Line::solid(
                self.paper.mix(Colour::any(dice), dice.between(0.3, 1.0)),
                cell * dice.between(0.02, 0.06),
            )
        });
        let is_ruled = dice.chance(0.35);
        self.box_gap = Point::repeat(
            cell * if is_ruled {
                dice.between(0.0, 0.1)
            } else {
                dice.between(0.06, 0.35)
            },
        );
        self.box_line.colour = self.page.ink(dice, 0.4..1.0, 60.0);
        self.box_line.width = if is_ruled {
            cell * dice.between(0.04, 0.09)
        } else {
            0.0
        };
        (self.cell_line.width, self.frame) = (0.0, self.box_line);
    }

    fn terminal(&mut self, dice: &mut Dice) {
        self.plain();
        let (cell, has_cell_lines) = (self.cell.y, dice.chance(0.3));
        let dash = dice.maybe(0.5, |dice| cell / dice.between(1.6, 3.5));
        self.box_line = Line {
            colour: self.clue.colour,
            width: cell / dice.between(8.0, 18.0),
            dash,
        };
        if has_cell_lines {
            (self.cell, self.clue.height) =
                (Point::repeat(cell * 1.6), cell * dice.between(0.42, 0.55));
            let [thin, heavy] = [(); 2].map(|()| self.paper.ink(dice, 0.4..0.8, 140.0));
            (self.cell_line, self.box_line.colour) = (
                Line {
                    colour: thin,
                    ..self.box_line
                },
                heavy,
            );
            self.blank = ' ';
        } else {
            self.cell.x = cell * *dice.pick(&[0.55, 1.0, 1.0, 1.0, 1.5]);
            self.box_gap = Point::new(
                cell * *dice.pick(&[0.5, 1.0]),
                cell * dice.weighted(&[(6, 1.0), (1, 0.4)]),
            );
            (self.clue.height, self.cell_line.width) = (cell * dice.between(0.52, 0.68), 0.0);
            self.blank = *dice.pick(&['.', '.', '.', '_', '-', '0', ' ', ' ']);
        }
        self.entry = Pen {
            colour: self.entry.colour,
            weight: self.entry.weight,
            ..self.clue
        };
        self.frame = Line {
            width: self.box_line.width * dice.weighted(&[(2, 1.0), (1, 0.0)]),
            ..self.box_line
        };
        (self.note.height, self.page) = (0.0, self.paper);
        let cursor = Plate::Block(dice.maybe(0.3, Colour::any).unwrap_or(self.clue.colour));
        self.highlights.selection = dice.maybe(0.6, |_| vec![cursor]).unwrap_or_default();
        self.highlights.same_digit = dice.maybe(0.2, |_| cursor);
    }

    fn spreadsheet(&mut self, dice: &mut Dice) {
        self.plain();
        self.cell.x = self.cell.y * dice.between(1.0, 2.1).powi(2);
        self.clue.height = self.cell.y * dice.between(0.4, 0.65);
        self.entry.height = self.clue.height;
        self.cell_line = Line::solid(self.paper.ink(dice, 0.12..0.3, 0.0), 1.0);
        self.box_line =
            dice.weighted(&[(3, Line::solid(self.clue.colour, 1.5)), (1, self.cell_line)]);
        (self.frame, self.page, self.note.height) = (self.box_line, self.paper, 0.0);
        self.highlights.selection = vec![Plate::Frame(self.paper.ink(dice, 0.5..1.0, 60.0))];
        if dice.chance(0.6) {
            self.anchor.x =
                1.0 - (dice.between(0.5, 0.8) * self.clue.height / self.cell.x).min(0.5);
        }
    }

    fn newsprint(&mut self, dice: &mut Dice, fonts: &'a Fonts) {
        let cell = self.cell.y;
        self.paper = Colour::grey(235.0);
        self.plain();
        let shade = self.paper.ink(dice, 0.1..0.4, 30.0);
        self.shade = dice.maybe(0.15, |_| shade);
        self.clue_plate = dice.maybe(0.04, |_| Plate::Fill(shade));
        // The cells that a prize puzzle asks for.
        self.highlights.coloured = dice.maybe(0.1, |_| (Plate::Fill(shade), 0.05));
        let black = Colour::grey(dice.between(15.0, 90.0));
        (self.page, self.cell.x, self.blame) = (self.paper, cell, Blame::Nothing);
        self.cell_line = Line::solid(
            self.paper.mix(black, dice.between(0.5, 1.2).min(1.0)),
            cell * dice.between(0.008, 0.035),
        );
        self.box_line = Line::solid(
            black,
            self.cell_line.width + cell * dice.between(0.1, 0.27).powi(2),
        );
        self.frame = self.box_line;
        let colour = dice
            .maybe(0.08, |dice| self.paper.ink(dice, 0.45..0.8, 90.0))
            .unwrap_or(black);
        self.clue = Pen {
            colour,
            height: cell * dice.between(0.3, 0.72),
            ..self.clue
        };
        let ink = Colour::hex(*dice.pick(&[
            0x2030a0, 0x4050b0, 0x909090, 0x707070, 0x505050, 0x282828, 0x181820, 0xc03030,
        ]));
        self.entry = Pen::new(fonts.pick(dice), ink, cell * dice.between(0.36, 0.8));
        self.note = Pen::new(
            self.entry.font,
            ink,
            (self.entry.height * dice.between(0.3, 0.55)).min(0.36 * cell),
        );
        self.hand = Some(Hand::new(dice, &fonts.scripts, ink, self.entry.height));
        if dice.chance(0.75) {
            self.notes = NoteLayout::Run {
                down: dice.between(0.2, 0.3),
                advance: dice.between(0.75, 1.0),
            };
        }
    }

    /// Choices that chance seldom brings together, and that real games often make.
    pub fn take_habits(&mut self, dice: &mut Dice) {
        if self.look == Look::Terminal {
            self.highlights.selection = vec![Plate::Block(self.paper.ink(dice, 0.6..1.0, 60.0))];
        }
        if !matches!(self.look, Look::Lined | Look::Borderless | Look::Tiles) {
            return;
        }
        if dice.chance(0.25) {
            // Nothing but its plate tells a clue.
            let plate = self.paper.ink(dice, 0.05..0.4, 40.0);
            (self.entry, self.entry_plate) = (self.clue, None);
            (self.clue_plate, self.highlights.coloured) = (Some(Plate::Fill(plate)), None);
        }
        if dice.chance(0.05) {
            // Clues are the paper's colour on a strong plate.
            self.clue_plate = Some(Plate::Fill(self.paper.ink(dice, 0.3..0.9, 40.0)));
            (self.clue.colour, self.entry_plate) = (self.paper, None);
        }
        if dice.chance(0.4) {
            self.note.height = self.cell.y * dice.between(0.1, 0.2);
            self.spread_notes(dice);
        }
        match dice.below(16) {
            0..3 => self.enlarge_cells(dice),
            3 => self.widen_digits(dice),
            _ => {}
        }
    }

    /// Small marks along the cell's edges look like a killer's dotted cages.
    fn spread_notes(&mut self, dice: &mut Dice) {
        self.notes = NoteLayout::Pad {
            order: Order::Telephone,
            pitch: Point::repeat(dice.between(0.29, 0.37)),
            middle: dice.offset(0.03).add_scalar(0.5),
        };
    }

    /// A page's text keeps its size as its board grows, until a digit is hardly larger than a mark.
    fn enlarge_cells(&mut self, dice: &mut Dice) {
        self.cell *= dice.between(1.1, 1.5);
        let height = (self.cell.y * dice.between(0.12, 0.32)).max(8.0);
        self.entry.height *= height / self.clue.height;
        self.clue.height = height;
        self.note.height = self.entry.height.min(height) * dice.between(0.5, 0.8);
        if dice.chance(0.7) {
            self.spread_notes(dice);
        }
    }

    fn widen_digits(&mut self, dice: &mut Dice) {
        let stretch = dice
            .between(1.2, 1.9)
            .min(1.1 * self.cell.x / self.clue.height);
        for pen in [&mut self.clue, &mut self.entry, &mut self.note] {
            pen.stretch = stretch;
        }
        self.note.height = self.note.height.min(0.3 * self.cell.x / stretch);
    }

    /// Adds what a classic game may draw, and a variant's marks may be mistaken for.
    pub fn disguise(&mut self, dice: &mut Dice) {
        if !matches!(self.look, Look::Lined | Look::Borderless | Look::Tiles) {
            return;
        }
        let (cell, paper) = (self.cell.y, self.paper);
        if dice.chance(0.4) {
            self.inset = cell * dice.between(0.01, 0.12);
            let colour = paper.ink(dice, 0.15..0.9, 80.0);
            self.tile_rim = Some(Line::solid(colour, cell * dice.between(0.015, 0.07)));
            self.bevel = dice.around_zero(0.3);
        }
        if dice.chance(0.3) {
            self.clue_plate = Some(Plate::Fill(paper.ink(dice, 0.1..0.4, 60.0)));
        }
        if dice.chance(0.25) {
            let wash = |dice: &mut Dice| Plate::Tint(Colour::any(dice), dice.between(0.1, 0.6));
            self.highlights.houses = [(); 3].map(|()| dice.maybe(0.7, wash));
        }
    }

    /// Drops the shading that would hide a variant's own marks, as no game of that kind would.
    pub fn for_variant(mut self) -> Self {
        (self.shade, self.clue_plate, self.entry_plate, self.scenery) = (None, None, None, 0.0);
        (self.highlights.coloured, self.highlights.finished) = (None, None);
        self.cell_line.colour = self.paper.mix(self.cell_line.colour, 0.7);
        self
    }
}
