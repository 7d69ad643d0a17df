//! Turns a random style into one of a given theme.

use super::colour::Colour;
use super::fonts::Fonts;
use super::handwriting::Handwriting;
use super::notes::{NoteLayout, NoteOrder};
use super::random::random_style;
use super::stroke::{LineStyle, TextStyle};
use super::types::{Backdrop, ErrorMarking, Highlights, Style, Theme};
use crate::synth::geometry::Point;
use crate::synth::rng::Rng;

impl<'a> Style<'a> {
    /// A random style of `theme`, with cells about `cell` pixels high.
    pub fn new(rng: &mut Rng, fonts: &'a Fonts, theme: Theme, cell: f32) -> Self {
        let mut style = random_style(rng, fonts, theme, cell);
        match theme {
            Theme::MiniLight => style.mini(
                rng,
                [0xf4f2ee, 0xffffff, 0x666666, 0x1a1a1a, 0x3a9666, 0xf0fff7],
            ),
            Theme::MiniDark => style.mini(
                rng,
                [0x000000, 0x1c1f23, 0x999999, 0xe6e6e6, 0x358865, 0x1e3128],
            ),
            Theme::Lined => {}
            Theme::Borderless => (style.frame.width, style.page) = (0.0, style.paper),
            Theme::BoxLinesOnly => style.cell_line.width = 0.0,
            Theme::Unboxed => (style.box_line, style.box_gap) = (style.cell_line, Point::zeros()),
            Theme::Tiles => style.tiles(rng),
            Theme::Terminal => style.terminal(rng),
            Theme::Spreadsheet => style.spreadsheet(rng),
            Theme::Newsprint => style.newsprint(rng, fonts),
        }
        style
    }

    /// Removes the decoration that only an app would draw.
    fn remove_decoration(&mut self) {
        self.shade = None;
        self.texture = 0.0;
        self.anti_alias = true;
        self.bevel = 0.0;
        self.clue_backdrop = None;
        self.entry_backdrop = None;
        self.highlights = Highlights::default();
        self.box_gap = Point::zeros();
        self.scenery = 0.0;
        self.relief = None;
        self.line_fraction = 1.0;
        self.frame_radius = 0.0;
        self.error_backdrop = None;
    }

    /// LinkedIn's Mini Sudoku as measured, with the notes and error marks of its clones.
    fn mini(&mut self, rng: &mut Rng, colours: [u32; 6]) {
        let [page, paper, line, strong, border, selected] = colours.map(Colour::hex);
        let grey = Colour::hex(0x909090);
        let red = Colour::hex(*rng.pick(&[0xcb112d, 0xf05050]));
        self.page = page;
        self.paper = paper;
        self.cell.x = self.cell.y;
        self.remove_decoration();
        self.cell_line = LineStyle::solid(line, self.cell.y * rng.between(0.008, 0.022));
        self.box_line = LineStyle::solid(line, self.cell.y * rng.between(0.045, 0.08));
        self.frame = LineStyle {
            width: self.box_line.width * rng.between(0.7, 1.1),
            ..self.box_line
        };
        self.box_gap = Point::repeat(self.box_line.width * *rng.pick(&[0.0, 0.0, 0.7]));
        let height = (self.cell.y * rng.between(0.18, 0.38)).max(7.5);
        let weight = rng.between(0.0, 0.06);
        let mut inks = [strong, grey];
        inks.rotate_left(rng.below(2));
        [self.clue, self.entry] = inks.map(|colour| TextStyle {
            colour,
            height,
            weight,
            ..self.clue
        });
        self.note = TextStyle::new(
            self.clue.font,
            *rng.pick(&[grey, grey, line, strong]),
            height * rng.between(0.42, 0.7),
        );
        self.notes = NoteLayout::Keypad {
            order: NoteOrder::Telephone,
            pitch: Point::repeat(rng.between(0.2, 0.32)),
            middle: Point::repeat(0.5),
        };
        let house_tint = Backdrop::Tint(border, rng.between(0.12, 0.5));
        self.highlights = Highlights {
            selection: rng
                .maybe(0.8, |_| {
                    vec![Backdrop::Fill(selected), Backdrop::Frame(border)]
                })
                .unwrap_or_default(),
            houses: rng
                .maybe(0.3, |rng| [(); 3].map(|()| rng.maybe(0.5, |_| house_tint)))
                .unwrap_or_default(),
            tints_digits: rng.chance(0.6),
            finished: rng.maybe(0.5, |_| house_tint),
            ..Highlights::default()
        };
        let pink = paper.mix(red, rng.between(0.2, 0.45));
        self.error_colour = Some(red);
        self.error_backdrop = rng.maybe(0.8, |_| Backdrop::Stripes(pink));
    }

    fn tiles(&mut self, rng: &mut Rng) {
        let cell = self.cell.y;
        self.inset = (cell * rng.between(0.015, 0.09)).max(0.7);
        self.radius = cell * *rng.pick(&[0.0, 0.0, 0.08, 0.08, 0.2, 0.5]);
        self.page = self
            .paper
            .mix(Colour::any(rng), rng.between(0.0, 0.5))
            .contrasting(rng, 0.1..0.7, 40.0);
        self.bevel = rng.maybe(0.4, |rng| rng.around_zero(0.35)).unwrap_or(0.0);
        self.tile_rim = rng.maybe(0.35, |rng| {
            LineStyle::solid(
                self.paper.mix(Colour::any(rng), rng.between(0.3, 1.0)),
                cell * rng.between(0.02, 0.06),
            )
        });
        let has_box_lines = rng.chance(0.35);
        self.box_gap = Point::repeat(
            cell * if has_box_lines {
                rng.between(0.0, 0.1)
            } else {
                rng.between(0.06, 0.35)
            },
        );
        self.box_line.colour = self.page.contrasting(rng, 0.4..1.0, 60.0);
        self.box_line.width = if has_box_lines {
            cell * rng.between(0.04, 0.09)
        } else {
            0.0
        };
        self.cell_line.width = 0.0;
        self.frame = self.box_line;
    }

    fn terminal(&mut self, rng: &mut Rng) {
        self.remove_decoration();
        let (cell, has_cell_lines) = (self.cell.y, rng.chance(0.3));
        let dash = rng.maybe(0.5, |rng| cell / rng.between(1.6, 3.5));
        self.box_line = LineStyle {
            colour: self.clue.colour,
            width: cell / rng.between(8.0, 18.0),
            dash,
        };
        if has_cell_lines {
            self.cell = Point::repeat(cell * 1.6);
            self.clue.height = cell * rng.between(0.42, 0.55);
            let [thin, thick] = [(); 2].map(|()| self.paper.contrasting(rng, 0.4..0.8, 140.0));
            self.cell_line = LineStyle {
                colour: thin,
                ..self.box_line
            };
            self.box_line.colour = thick;
            self.blank = ' ';
        } else {
            self.cell.x = cell * *rng.pick(&[0.55, 1.0, 1.0, 1.0, 1.5]);
            self.box_gap = Point::new(
                cell * *rng.pick(&[0.5, 1.0]),
                cell * rng.weighted(&[(6, 1.0), (1, 0.4)]),
            );
            self.clue.height = cell * rng.between(0.52, 0.68);
            self.cell_line.width = 0.0;
            self.blank = *rng.pick(&['.', '.', '.', '_', '-', '0', ' ', ' ']);
        }
        self.entry = TextStyle {
            colour: self.entry.colour,
            weight: self.entry.weight,
            ..self.clue
        };
        self.frame = LineStyle {
            width: self.box_line.width * rng.weighted(&[(2, 1.0), (1, 0.0)]),
            ..self.box_line
        };
        self.note.height = 0.0;
        self.page = self.paper;
        let cursor = Backdrop::Block(rng.maybe(0.3, Colour::any).unwrap_or(self.clue.colour));
        self.highlights.selection = rng.maybe(0.6, |_| vec![cursor]).unwrap_or_default();
        self.highlights.same_digit = rng.maybe(0.2, |_| cursor);
    }

    fn spreadsheet(&mut self, rng: &mut Rng) {
        self.remove_decoration();
        self.cell.x = self.cell.y * rng.between(1.0, 2.1).powi(2);
        self.clue.height = self.cell.y * rng.between(0.4, 0.65);
        self.entry.height = self.clue.height;
        self.cell_line = LineStyle::solid(self.paper.contrasting(rng, 0.12..0.3, 0.0), 1.0);
        self.box_line = rng.weighted(&[
            (3, LineStyle::solid(self.clue.colour, 1.5)),
            (1, self.cell_line),
        ]);
        self.frame = self.box_line;
        self.page = self.paper;
        self.note.height = 0.0;
        self.highlights.selection =
            vec![Backdrop::Frame(self.paper.contrasting(rng, 0.5..1.0, 60.0))];
        if rng.chance(0.6) {
            self.anchor.x = 1.0 - (rng.between(0.5, 0.8) * self.clue.height / self.cell.x).min(0.5);
        }
    }

    fn newsprint(&mut self, rng: &mut Rng, fonts: &'a Fonts) {
        let cell = self.cell.y;
        self.paper = Colour::grey(235.0);
        self.remove_decoration();
        let shade = self.paper.contrasting(rng, 0.1..0.4, 30.0);
        self.shade = rng.maybe(0.15, |_| shade);
        self.clue_backdrop = rng.maybe(0.04, |_| Backdrop::Fill(shade));
        // The cells that a prize puzzle asks for.
        self.highlights.coloured = rng.maybe(0.1, |_| (Backdrop::Fill(shade), 0.05));
        let black = Colour::grey(rng.between(15.0, 90.0));
        self.page = self.paper;
        self.cell.x = cell;
        self.error_marking = ErrorMarking::None;
        self.cell_line = LineStyle::solid(
            self.paper.mix(black, rng.between(0.5, 1.2).min(1.0)),
            cell * rng.between(0.008, 0.035),
        );
        self.box_line = LineStyle::solid(
            black,
            self.cell_line.width + cell * rng.between(0.1, 0.27).powi(2),
        );
        self.frame = self.box_line;
        let colour = rng
            .maybe(0.08, |rng| self.paper.contrasting(rng, 0.45..0.8, 90.0))
            .unwrap_or(black);
        self.clue = TextStyle {
            colour,
            height: cell * rng.between(0.3, 0.72),
            ..self.clue
        };
        let ink = Colour::hex(*rng.pick(&[
            0x2030a0, 0x4050b0, 0x909090, 0x707070, 0x505050, 0x282828, 0x181820, 0xc03030,
        ]));
        self.entry = TextStyle::new(fonts.pick(rng), ink, cell * rng.between(0.36, 0.8));
        self.note = TextStyle::new(
            self.entry.font,
            ink,
            (self.entry.height * rng.between(0.3, 0.55)).min(0.36 * cell),
        );
        self.handwriting = Some(Handwriting::new(
            rng,
            &fonts.digit_shapes,
            ink,
            self.entry.height,
        ));
        if rng.chance(0.75) {
            self.notes = NoteLayout::Inline {
                down: rng.between(0.2, 0.3),
                advance: rng.between(0.75, 1.0),
            };
        }
    }
}
