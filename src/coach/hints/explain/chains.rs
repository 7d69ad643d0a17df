//! Chains, loops and forcing chains, with a line for each strong link.

use super::eureka;
use super::narration::Narration;
use super::phrases::a;
use crate::board::{Digit, DigitSet};
use crate::coach::candidates::Constraint;
use crate::coach::hints::highlight::LinkKind;
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::patterns::{Chain, ForcingChain, LinkBasis, Node, StrongLink};
use crate::english::{agreeing, all_of, clauses, one_of};

const ABOUT_SETS: &str =
    "Each set has one digit more than it has cells, so if it loses one, it holds all the rest.";
const ABOUT_GROUPS: &str = "Cells where a box and a line cross can count as one place.";

/// What rules out the first end of a link.
#[derive(Clone, Copy)]
enum Cause {
    Supposition,
    /// The case that a branch starts from.
    Case(Node),
    LastLink(Node),
}

impl Narration<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) -> String {
        let chain = &chain.ending_in(self.struck);
        self.highlight.eureka = Some(eureka::of_chain(chain, self.struck));
        if let Some(text) = self.pair_of_sets(chain) {
            return text;
        }
        let mut text = opening(self.technique, chain) + "\n";
        text += &self.follow(&chain.links, Cause::Supposition, !chain.is_loop);
        text + &match chain.is_loop {
            true => self.closing_of_loop(chain),
            false => self.closing(chain),
        }
    }

    pub(super) fn forcing(&mut self, forcing: &ForcingChain) -> String {
        let forcing = &forcing.ending_in(self.struck);
        self.highlight.eureka = Some(eureka::of_forcing(forcing, self.struck));
        self.show(forcing.starts());
        let starts = forcing.starts();
        let mut text = match forcing.constraint {
            Constraint::Cell(cell) => {
                format!("Cell {cell} must be {}.", one_of(starts.digits().iter()))
            }
            Constraint::House(house, digit) => {
                self.highlight.houses.push(house);
                let places = one_of(starts.cells().iter());
                format!("The {digit} of {house} must be in {places}.")
            }
        };
        text += &match self.technique {
            DeathBlossom => format!(" Each choice takes a digit from a set. {ABOUT_SETS}\n"),
            _ => " Follow each case.\n".into(),
        };
        for branch in &forcing.branches {
            let start = Node::from(branch.start);
            text += &self.follow(&branch.links, Cause::Case(start), true);
            self.link_to_struck(branch.links.last().map_or(start, |link| link.to));
            match branch.links.is_empty() {
                true => text += &self.stage(&format!("If {}, {}.", is(start), self.conclusion())),
                false => self.extend_stage(),
            }
        }
        text + "One of these cases is true, and the last digit of each rules out the same thing."
    }

    /// The lines for `links`. If the last `ends` the argument, a set there holds all that is struck.
    fn follow(&mut self, links: &[StrongLink], mut cause: Cause, ends: bool) -> String {
        let mut text = String::new();
        for (index, link) in links.iter().enumerate() {
            let (lost, held) = (
                DigitSet::only(link.from.digit),
                DigitSet::only(link.to.digit),
            );
            let (lead, joint, lost) = match cause {
                Cause::Supposition => ("If".into(), ",", self.struck.digits()),
                Cause::Case(start) => (format!("If {}, then", is(start)), ", so", lost),
                Cause::LastLink(_) => ("Then".into(), ", so", lost),
            };
            let is_last = ends && index + 1 == links.len();
            let held = if is_last { self.struck.digits() } else { held };
            if let Cause::Case(node) | Cause::LastLink(node) = cause {
                self.link(node, link.from, LinkKind::Weak);
            }
            self.show_link(link);
            let [denial, outcome] = self.halves_of(link, lost, held);
            text += &self.stage(&format!("{lead} {denial}{joint} {outcome}."));
            cause = Cause::LastLink(link.to);
        }
        text
    }

    pub(super) fn show_link(&mut self, link: &StrongLink) {
        self.link(link.from, link.to, LinkKind::Strong);
        self.deny(link.from.candidates());
        self.show(link.to.candidates());
    }

    /// That one end of `link` is false, and that the other is true. For a set, that it has `lost`
    /// one of some digits, and what it has `held`.
    fn halves_of(&mut self, link: &StrongLink, lost: DigitSet, held: DigitSet) -> [String; 2] {
        let Node { digit, cells } = link.to;
        match link.basis {
            LinkBasis::House(house) => {
                let outcome = format!("the {digit} of {house} is in {}", one_of(cells.iter()));
                [is_not(link.from), outcome]
            }
            LinkBasis::Set(set) if set.cells().has_several() => {
                let denial = format!("{} has no {}", self.name_set(&set), one_of(lost.iter()));
                let place =
                    |digit: Digit| format!("its {digit} is in {}", one_of(set[digit].iter()));
                [denial, clauses(held.iter().map(place))]
            }
            _ => [is_not(link.from), format!("it is {digit}")],
        }
    }

    fn closing(&mut self, chain: &Chain) -> String {
        let (first, last) = (chain.first().from, chain.last().to);
        self.link_to_struck(last);
        self.link_to_struck(first);
        self.extend_stage();
        if first == last {
            return format!("Denying it only brings it back, so {}.", is(first));
        }
        if first.digit != last.digit || !self.ends_are_seen(chain) {
            return format!("Either {}, or else {}.", is(first), is(last));
        }
        let ends = chain.first().candidates() | chain.last().candidates();
        let holders = match chain.first().basis {
            LinkBasis::Set(_) => ends,
            _ => first.candidates() | last.candidates(),
        };
        self.either_way(holders)
    }

    /// Whether what is struck sees the ends' digit, and is no other digit in one of their cells.
    fn ends_are_seen(&self, chain: &Chain) -> bool {
        let ends = chain.first().from.cells | chain.last().to.cells;
        matches!(chain.first().basis, LinkBasis::Set(_)) || !self.struck.cells().intersects(ends)
    }

    fn closing_of_loop(&mut self, chain: &Chain) -> String {
        let (first, last, topology) = (chain.first().from, chain.last().to, self.grid.topology);
        self.link(last, first, LinkKind::Weak);
        let line = self.stage(&format!(
            "Then {}, as supposed: the loop closes.",
            is_not(first)
        ));
        let strikes = |[a, b]: &[Node; 2]| {
            !(a.conflicts(topology) & b.conflicts(topology) & self.struck).is_empty()
        };
        let choices = chain
            .weak_links()
            .filter(strikes)
            .map(|[x, y]| match x.digit == y.digit {
                true => format!(
                    "{} is in {}",
                    a(x.digit),
                    one_of((x.cells | y.cells).iter())
                ),
                false => format!("{} or {}", is(x), y.digit),
            });
        format!(
            "{line}Supposing the opposite reverses every step, so each dashed link has one true \
             end: {}.",
            Vec::from_iter(choices).join("; "),
        )
    }
}

/// What to look for.
fn opening(technique: Technique, chain: &Chain) -> String {
    let (first, last) = (chain.first(), chain.last());
    let digit = first.from.digit;
    let of_digit = format!("Follow the {digit} through houses that have two places for it.");
    let mixed =
        "Follow cells that have two digits left, and digits that have two places in a house.";
    match (technique, chain.links.get(1).and_then(StrongLink::house)) {
        (EmptyRectangle | DualEmptyRectangle, Some(house)) => {
            format!("In {house}, the {digit} fits only in one row and one column.")
        }
        (WWing, Some(house)) => format!(
            "Cells {} are both {digit} or {other}, and each sees one of the two places for {other} \
             in {house}.",
            all_of((first.from.cells | last.to.cells).iter()),
            other = first.to.digit,
        ),
        (XChain, _) => of_digit,
        (GroupedXChain, _) => format!("{of_digit} {ABOUT_GROUPS}"),
        (XyChain, _) => "Follow cells that have two digits left.".into(),
        (GroupedAic | GroupedLoop, _) => format!("{mixed} {ABOUT_GROUPS}"),
        (AlsXyWing | AlsChain, _) => ABOUT_SETS.into(),
        _ => mixed.into(),
    }
}

/// "r1c2 is 5", or "r1c2 or r1c3 is 5".
fn is(node: Node) -> String {
    format!("{} is {}", one_of(node.cells.iter()), node.digit)
}

fn is_not(Node { digit, cells }: Node) -> String {
    let verb = agreeing(cells.len(), "is", "are");
    format!("{} {verb} not {digit}", all_of(cells.iter()))
}
