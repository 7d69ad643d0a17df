//! One digit's places in two colours, or four.

use super::narration::Narration;
use super::phrases::cells_see;
use crate::board::{Cell, Digit};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet};
use crate::coach::hints::highlight::{Highlight, LinkKind};
use crate::coach::techniques::patterns::Colouring;
use crate::english::{all_of, one_of};

impl Narration<'_> {
    pub(super) fn colouring(&mut self, colouring: &Colouring) -> String {
        let digit = colouring.digit;
        let colours = colouring.colours();
        self.show(CandidateSet::from_digit(
            colours.iter().copied().collect(),
            digit,
        ));
        for link in colouring.links() {
            self.link(link.from, link.to, LinkKind::Strong);
        }
        let named: Vec<_> = (colours.iter())
            .map(|&cells| format!("{} ({})", self.shade(cells), all_of(cells.iter())))
            .collect();
        let mut text = format!(
            "Wherever a house has two places for the {digit}, give them opposite colours: {} and \
             {}. One colour is all {digit}s, and the other has none.",
            named[0], named[1],
        );
        if let [_, _, c, d] = &named[..] {
            text += &format!(" The same goes for {c} and {d}.");
        }

        let argument = match colouring.wraps {
            true => self.wrap(digit, &colours),
            false => self.trap(colouring),
        };
        format!("{text} {argument}")
    }

    fn wrap(&mut self, digit: Digit, colours: &[CellSet]) -> String {
        let mut clash = |other: usize| self.clash(digit, [colours[0], colours[other]]);
        match colours.len() {
            2 => format!("It cannot be A, because {}.", clash(0)),
            _ => format!("A clashes with both C ({}) and D ({}).", clash(2), clash(3)),
        }
    }

    fn trap(&mut self, colouring: &Colouring) -> String {
        let (digit, topology) = (colouring.digit, self.grid.topology);
        let (colours, mut unexplained) = (colouring.colours(), self.struck[digit]);
        let mut sentences = Vec::new();
        for [a, b] in colouring.alternatives(topology) {
            let pair = [colours[a], colours[b]];
            let trapped = unexplained & topology.peers_of_both(pair);
            let Some(cell) = trapped.first() else {
                continue;
            };
            unexplained -= trapped;
            let see = cells_see(trapped);
            sentences.push(match colours.len() {
                2 => format!("But {see} both colours."),
                _ => format!(
                    "{} clash ({}), so {} has the {digit}s, and {see} both.",
                    all_of([a ^ 1, b ^ 1].map(Highlight::letter)),
                    self.clash(digit, [colours[a ^ 1], colours[b ^ 1]]),
                    one_of([a, b].map(Highlight::letter)),
                ),
            });
            for colour in pair {
                let [_, seen] = self.seeing_all([CellSet::only(cell), colour]);
                self.link_to_struck(Candidate::new(seen, digit).into());
            }
        }
        sentences.join(" ")
    }

    fn clash(&mut self, digit: Digit, colours: [CellSet; 2]) -> String {
        let [from, to] = self
            .seeing_all(colours)
            .map(|cell| Candidate::new(cell, digit));
        self.link(from, to, LinkKind::Weak);
        format!("{} sees {}", from.cell, to.cell)
    }

    /// A cell of `one` and a cell of `other` that see each other.
    fn seeing_all(&self, [one, other]: [CellSet; 2]) -> [Cell; 2] {
        let with_peer = |cell| Some([cell, (self.grid.topology.peers(cell) & other).first()?]);
        let pair = one.iter().find_map(with_peer);
        pair.expect("the pattern makes them meet")
    }
}
