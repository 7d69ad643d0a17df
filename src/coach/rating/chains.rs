//! Chains as Explainer rates them. Each comes with the tenths that it adds to its rung's rating.

use crate::board::{Board, House};
use crate::coach::candidates::Marks;
use crate::coach::techniques::chains::graph::{Graph, Wanted, Weak};
use crate::coach::techniques::chains::{contradiction, links, naming};
use crate::coach::techniques::patterns::{Chain, Pattern, Refutation, StrongLink};
use crate::coach::techniques::{Step, Technique};

/// The chains of `count` strong links on one digit.
pub(crate) fn strong_links(count: usize, marks: &Marks) -> Vec<(usize, Step)> {
    let wanted = Wanted {
        loops: false,
        longest: count,
        slack: count,
    };
    let among = |links| {
        Graph::new(links, Weak::InHouses, marks).chains(wanted, |chain| {
            Some((surcharge_for_houses(&chain), step_of(chain, marks)?))
        })
    };
    let mut found = among(links::with_groups(marks));
    if !found.is_empty() {
        // Between the same ends there may be another chain, through fewer kinds of house.
        let plain = links::in_houses(marks);
        for kinds in [
            ROWS,
            COLUMNS,
            ROWS | COLUMNS,
            ROWS | BOXES,
            COLUMNS | BOXES,
            !0,
        ] {
            let links = plain.iter().filter(|link| kind_of(link) & kinds != 0);
            found.extend(among(links.copied().collect()));
        }
    }
    found
}

const ROWS: u8 = 1;
const COLUMNS: u8 = 2;
const BOXES: u8 = 4;

fn kind_of(link: &StrongLink) -> u8 {
    match link.house() {
        Some(House::Row(_)) => ROWS,
        Some(House::Column(_)) => COLUMNS,
        _ => BOXES,
    }
}

fn surcharge_for_houses(chain: &Chain) -> usize {
    let kinds = chain.links.iter().fold(0, |all, link| all | kind_of(link));
    let has = |some| usize::from(kinds & some == some);
    match chain.links.iter().any(StrongLink::is_grouped) {
        true => 3,
        false => has(BOXES) + has(ROWS | COLUMNS),
    }
}

/// Loops and chains without groups. Those of one digit, and loops of cells, rate lower than the mixed.
pub(crate) fn simple(marks: &Marks) -> Vec<(usize, Step)> {
    let (of_cells, of_houses) = (links::in_cells(marks), links::in_houses(marks));
    let mixed = [&of_cells[..], &of_houses].concat();
    let [of_cells, of_houses] =
        [of_cells, of_houses].map(|it| Graph::new(it, Weak::InHouses, marks));
    let mixed = Graph::new(mixed, Weak::InHousesAndCells, marks);
    let searches = [
        (&of_houses, true, 0),
        (&of_houses, false, 1),
        (&of_cells, true, 0),
        (&mixed, true, 5),
        (&mixed, false, 5),
    ];
    let search = |(graph, loops, surcharge): (&Graph, bool, usize)| {
        let wanted = Wanted {
            loops,
            longest: usize::MAX,
            slack: 1,
        };
        graph.chains(wanted, |chain| {
            // A chain also counts the candidate that it strikes, once as true and once as false.
            let nodes = 2 * chain.links.len() + if loops { 0 } else { 2 };
            let own_cells = chain.cells();
            let mut step = step_of(chain, marks)?;
            if loops {
                step.remove = step.remove - step.remove.within(own_cells);
            }
            (!step.remove.is_empty()).then(|| (surcharge + for_length(nodes), step))
        })
    };
    searches.into_iter().flat_map(search).collect()
}

fn step_of(chain: Chain, marks: &Marks) -> Option<Step> {
    (!chain.doubles_back())
        .then(|| Step::striking(naming::name(&chain), Pattern::Chain(chain), marks))?
}

pub(crate) fn forcing_surcharge(step: &Step) -> Option<usize> {
    // Each branch has its start and the struck candidate, and two nodes for each link.
    Some(for_length(2 * step.pattern()?.length()))
}

/// Contradictions, as an estimate of Explainer's Nishio (`on_one_digit`) or its dynamic chains.
pub(crate) fn branching(
    on_one_digit: bool,
    marks: &Marks,
    solution: Option<&Board>,
) -> Vec<(usize, Step)> {
    let rated = |refutation: Refutation| {
        let needs = refutation.forced.iter().map(|&(need, _)| need);
        let options = needs
            .chain([refutation.dead_end])
            .map(|need| marks.options(need).len());
        let nodes = 3 + options.sum::<usize>();
        let step = Step::striking(
            Technique::Contradiction,
            Pattern::Refutation(refutation),
            marks,
        );
        Some((for_length(nodes), step?))
    };
    let refutations = contradiction::all(marks, solution, on_one_digit).into_iter();
    refutations.filter_map(rated).collect()
}

/// A tenth for each of 4, 6, 8, 12, 16, 24 and so on that `nodes` less two exceeds.
fn for_length(nodes: usize) -> usize {
    let steps = (0..).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    steps.take_while(|step| nodes > step + 2).count()
}
