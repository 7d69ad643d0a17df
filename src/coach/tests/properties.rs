//! Properties that must hold in every position, tested on seeded random games of every shape.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{assert_agrees, coach, position};
use crate::board::{Board, Position, Shape};
use crate::coach::candidates::CandidateGrid;
use crate::coach::hints::{Advice, Coach, Highlight, Level, Link, LinkKind, Move};
use crate::coach::rating::{Difficulty, HardestStep};
use crate::coach::techniques::patterns::Node;
use crate::coach::techniques::{Family, Step, StepFinder, Technique, TechniqueSet};
use crate::generate::Recipe;
use crate::solve::solve;

const GAMES: u64 = 240;
/// How many steps of each technique to explain in one position, which may have hundreds.
const MAX_EXPLAINED_PER_TECHNIQUE: usize = 8;

/// Positions with patterns that are too rare to occur in the random games.
const RARE_POSITIONS: [&str; 5] = [
    "S9B0z0i07080b0d0f0z0c100f080i0c0a100g04040l03060g05090l0h0h0d830b0f0g0z03830g110z0c040i080f11060c7o05010h0s7w0g110h0f0d09030711110c0z110g0h0f198d850i07040a0e020c0806",
    "5+6+1+73+8.9.9..+5+26+7+1+3+2+371+9+4+6+583..+6.+1.....2+3.91..19.28+53.+7...8+5+2..1.25+9+1+3+8+7.+8+1.4+675..",
    "+8+3.+9.56+1..59+3.+1..2+14.8.7+53+9+9+8.+51..+26.+1.+2+7.95+8.+256+98.4.+5+9+8+732.+6.+2+614+5+9..347+3+1+86+2+9+5",
    "..1+2+6+4+6+4+2+1534.6.+1.1..4.+62+6..4+1.+1+46..",
    "2.+683.+1+7+5..5+62.9+3+8+38.+5+1.46+2...4+6.+3.+9+6+3895+12+47...+3+7.+6.1+8..79+6+5+2+3+75+2+1+43+89+69+6+32+8+57+14",
];

/// Games in which the player has filled some cells at random. Most are 9×9 with the routine moves
/// already made, because that is where the harder techniques appear.
fn games() -> impl Iterator<Item = Coach> {
    let games = (0..GAMES).map(|seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let shape = Shape::ALL[(seed as usize % 8).min(Shape::ALL.len() - 1)];
        let clues = Recipe::new(shape).puzzle(seed, 0).unwrap();
        let solution = solve(&clues).unique().unwrap();
        let mut position = Position::from(clues);
        let share = rng.random_range(0.0..0.5_f64).powi(2);
        for cell in clues.empty_cells().filter(|_| rng.random_bool(share)) {
            position.set_entry(cell, solution[cell]);
        }
        let filled = coach(position).fill();
        if filled.digits().is_full() {
            position
        } else {
            filled
        }
    });
    games
        .filter(|position| !position.digits().is_full())
        .map(coach)
}

fn holds(step: &Step, grid: &CandidateGrid) -> bool {
    (step.premises(grid.topology) & grid.candidates).is_empty()
}

/// Checks that the links of `page` are true in `solution`, and that its text matches its stages.
fn assert_page_is_consistent(mut page: Highlight, solution: &Board) {
    let is_true = |node: Node| {
        node.cells
            .iter()
            .any(|cell| solution[cell] == Some(node.digit))
    };
    for &Link { from, to, kind } in &page.links {
        match kind {
            LinkKind::Strong => assert!(is_true(from) || is_true(to), "{page:?}"),
            LinkKind::Weak | LinkKind::Eliminates => {
                assert!(!is_true(from) || !is_true(to), "{page:?}")
            }
            LinkKind::Forces => {}
        }
    }
    let text = page.text();
    let chain_lines = text.lines().filter(|line| line.starts_with(' '));
    assert_eq!(chain_lines.count(), page.stages.len(), "{text}");
    let whole = page.clone();
    for _ in 0..=whole.stages.len() {
        page.walk();
        assert!(page.caption().ends_with('.'), "{page:?}");
        assert!(whole.links.starts_with(page.visible_links().0));
    }
    assert_eq!(page, whole);
}

#[test]
fn every_instance_of_every_technique_agrees_with_the_solution() {
    let mut unseen: Vec<_> = Technique::all().collect();
    for coach in games().chain(RARE_POSITIONS.map(position).map(coach)) {
        let hard = coach
            .rounds()
            .filter(|round| round.steps[0].technique.is_advanced());
        for grid in hard.take(1).map(|round| round.grid).chain([coach.grid()]) {
            // Only the guess is given the solution, so that no other technique can rely on it.
            let (without_solution, with_solution) = (
                StepFinder::new(&grid, None),
                StepFinder::new(&grid, Some(&coach.solution)),
            );
            for technique in Technique::all() {
                let finder = if technique == Technique::Guess {
                    &with_solution
                } else {
                    &without_solution
                };
                for (index, step) in finder.find(technique).iter().enumerate() {
                    assert_agrees(step, &coach.solution);
                    assert!(holds(step, &grid), "{step:?}");
                    if index < MAX_EXPLAINED_PER_TECHNIQUE {
                        assert_page_is_consistent(step.highlight(&grid), &coach.solution);
                        assert!(!step.houses_to_look_at(&grid).is_empty(), "{step:?}");
                    }
                    unseen.retain(|&other| other != technique);
                }
            }
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn rounds_use_only_the_chosen_techniques() {
    let [uniqueness, chains] = ["uniqueness", "chains"].map(|name| name.parse().unwrap());
    for coach in games().step_by(4) {
        let families = |techniques| -> Vec<_> {
            let steps = coach
                .clone()
                .using(techniques)
                .rounds()
                .flat_map(|round| round.steps);
            let found = steps.filter(|step| step.technique != Technique::Guess);
            found.map(|step| step.technique.family()).collect()
        };
        assert!(!families(TechniqueSet::chosen(&[], &[uniqueness])).contains(&Family::Uniqueness));
        let only_chains = families(TechniqueSet::chosen(&[chains], &[]));
        assert!(
            only_chains
                .iter()
                .all(|family| [Family::Singles, Family::Chains].contains(family))
        );
    }
}

#[test]
fn rounds_end_in_the_solution() {
    for coach in games() {
        let mut grid = coach.grid();
        for step in coach.rounds().flat_map(|round| round.steps) {
            assert_agrees(&step, &coach.solution);
            step.apply_to(&mut grid);
        }
        assert_eq!(grid.board(), coach.solution);
    }
}

/// Checks that each step follows from those before it, and that none could be left out.
fn assert_sufficient_and_minimal(next: &Move, solution: &Board) {
    let steps: Vec<_> = next.steps().collect();
    for (step, grid) in &steps {
        assert_agrees(step, solution);
        assert!(holds(step, grid), "{step:?}");
    }
    for (skipped, (_, grid)) in steps[..steps.len() - 1].iter().enumerate() {
        let mut grid = *grid;
        let rest_holds = steps[skipped + 1..].iter().all(|(step, _)| {
            let follows = holds(step, &grid);
            grid.eliminate(step.targets(grid.topology));
            follows
        });
        assert!(!rest_holds, "step {skipped} of {next:?} is not needed");
    }
}

#[test]
fn a_hint_has_the_eliminations_that_it_needs_and_no_others() {
    let mut max_steps = 0;
    for coach in games() {
        let next = coach.next_move().unwrap();
        assert_sufficient_and_minimal(&next, &coach.solution);
        max_steps = max_steps.max(next.steps().count());
    }
    assert!(max_steps > 2, "no hint needed more than one elimination");
}

#[test]
fn the_first_two_levels_give_away_no_cell() {
    for coach in games() {
        let hint = coach.hint(None);
        for page in [Level::Look, Level::Technique]
            .into_iter()
            .flat_map(|level| hint.pages(level))
        {
            let mut cells = coach.position.shape().cells();
            assert!(
                cells.all(|cell| !page.text().contains(&cell.to_string())),
                "{page:?}"
            );
            assert!(!page.houses.is_empty() && page.placement.is_none() && page.pattern.is_empty());
        }
    }
}

#[test]
fn asking_about_a_cell_leads_to_that_cell() {
    for mut coach in games().step_by(3) {
        let cell = coach.position.digits().empty_cells().last().unwrap();
        let next = loop {
            match coach.hint(Some(cell)).0 {
                Advice::Move(next) => break next,
                Advice::Later(_, first) => {
                    for other in first {
                        assert!(other != cell && coach.position.digits()[other].is_none());
                        coach.position.set_entry(other, coach.solution[other]);
                    }
                }
                advice => panic!("{advice:?}"),
            }
        };
        assert_eq!(next.placement().cell, cell);
        assert_sufficient_and_minimal(&next, &coach.solution);
    }
}

#[test]
fn the_quick_difficulty_matches_the_full_grade() {
    for coach in games() {
        let full = HardestStep::of(coach.position.givens()).rating.difficulty();
        for limit in Difficulty::ALL {
            let quick = Difficulty::of(coach.position.givens(), limit);
            assert_eq!(quick, (full <= limit).then_some(full));
        }
    }
}
