//! The rules are restated here, so that the tests share no logic with the generator or the solver.

use std::collections::BTreeSet;

use super::{BoxSize, GameState, Ornament, OrnamentKind, Player, Variant, random_ornaments};
use crate::synth::Rng;

const SIZES: [BoxSize; 3] = [(3, 2), (2, 3), (3, 3)];
const SEEDS: u64 = 6;

/// New games of every supported size, each with the generator that made it.
fn games(variant: Variant) -> impl Iterator<Item = (Rng, GameState)> {
    let sizes = SIZES
        .into_iter()
        .filter(move |&size| variant != Variant::Windows || size == (3, 3));
    sizes.flat_map(move |box_size| {
        (0..SEEDS).map(move |seed| {
            let mut rng = Rng::new(seed, 0);
            let game = GameState::new(&mut rng, box_size, variant);
            (rng, game)
        })
    })
}

fn played_games(player: Player, fraction: f32) -> impl Iterator<Item = GameState> {
    games(Variant::Classic).map(move |(mut rng, mut game)| {
        player.play(&mut rng, &mut game, fraction);
        game
    })
}

fn cells_where(game: &GameState, predicate: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..game.digits.len())
        .filter(|&cell| predicate(cell))
        .collect()
}

fn mistakes(game: &GameState) -> Vec<usize> {
    cells_where(game, |cell| {
        game.digits[cell] != 0 && game.digits[cell] != game.solution[cell]
    })
}

fn are_peers(game: &GameState, a: usize, b: usize) -> bool {
    let size = game.size();
    let box_of = |cell: usize| (cell % size / game.box_size.0, cell / size / game.box_size.1);
    let same_region = match game.variant {
        Variant::Jigsaw => game.regions[a] == game.regions[b],
        _ => box_of(a) == box_of(b),
    };
    a != b && (a / size == b / size || a % size == b % size || same_region)
}

fn are_adjacent(game: &GameState, a: usize, b: usize) -> bool {
    let size = game.size();
    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1
}

fn is_connected(game: &GameState, cells: &[usize]) -> bool {
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells.iter().find(|cell| {
        !reached.contains(cell)
            && reached
                .iter()
                .any(|&other| are_adjacent(game, **cell, other))
    }) {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn has_no_conflict(game: &GameState, grid: &[u8]) -> bool {
    (0..grid.len())
        .all(|a| grid[a] == 0 || (0..a).all(|b| grid[a] != grid[b] || !are_peers(game, a, b)))
}

fn are_distinct(game: &GameState, cells: &[usize]) -> bool {
    let digits: BTreeSet<_> = cells.iter().map(|&cell| game.solution[cell]).collect();
    digits.len() == cells.len()
}

/// The number of solutions of `grid`, up to 2.
fn count_solutions(game: &GameState, grid: &[u8]) -> usize {
    fn search(peers: &[Vec<usize>], grid: &mut [u8]) -> usize {
        let candidates = |cell: usize| {
            let used = peers[cell]
                .iter()
                .fold(0, |used, &peer| used | 1 << grid[peer]);
            let digits = (1..=grid.len().isqrt() as u8).filter(|digit| used >> digit & 1 == 0);
            (cell, digits.collect::<Vec<_>>())
        };
        let empty = (0..grid.len()).filter(|&cell| grid[cell] == 0);
        let Some((cell, digits)) = empty.map(candidates).min_by_key(|(_, digits)| digits.len())
        else {
            return 1;
        };
        let mut count = 0;
        for digit in digits {
            grid[cell] = digit;
            count += search(peers, grid);
            if count >= 2 {
                break;
            }
        }
        grid[cell] = 0;
        count.min(2)
    }

    if !has_no_conflict(game, grid) {
        return 0;
    }
    let peers: Vec<_> = (0..grid.len())
        .map(|cell| cells_where(game, |other| are_peers(game, cell, other)))
        .collect();
    search(&peers, &mut grid.to_vec())
}

fn assert_valid(game: &GameState) {
    let digits = 1..=game.size() as u8;
    assert!(game.solution.iter().all(|digit| digits.contains(digit)));
    assert!(has_no_conflict(game, &game.solution));
    assert_eq!(game.digits, game.clues);
    assert_eq!(mistakes(game), [0; 0]);
    assert!(game.clues.contains(&0));
}

#[test]
fn classic_puzzles_are_valid_and_have_one_solution() {
    for (_, game) in games(Variant::Classic) {
        assert_valid(&game);
        assert_eq!(count_solutions(&game, &game.clues), 1);
    }
}

#[test]
fn killer_cages_are_connected_and_repeat_no_digit() {
    for (_, game) in games(Variant::Killer) {
        assert_valid(&game);
        let cages: BTreeSet<_> = game.cages.iter().copied().collect();
        assert!(cages.len() < game.digits.len(), "no cage has two cells");
        for cage in cages {
            let cells = cells_where(&game, |cell| game.cages[cell] == cage);
            assert_eq!(cells[0], cage, "the sum is drawn in the first cell");
            assert!(is_connected(&game, &cells));
            assert!(are_distinct(&game, &cells));
        }
    }
}

#[test]
fn jigsaw_regions_are_connected_and_hold_every_digit() {
    for (_, game) in games(Variant::Jigsaw) {
        assert_valid(&game);
        for region in 0..game.size() {
            let cells = cells_where(&game, |cell| game.regions[cell] == region);
            assert_eq!(cells.len(), game.size());
            assert!(is_connected(&game, &cells));
        }
    }
}

#[test]
fn marked_diagonals_repeat_no_digit() {
    for (_, game) in games(Variant::Diagonal) {
        assert_valid(&game);
        let size = game.size();
        let falling = cells_where(&game, |cell| cell / size == cell % size);
        let rising = cells_where(&game, |cell| cell / size + cell % size == size - 1);
        assert!(are_distinct(&game, &falling) && are_distinct(&game, &rising));
        assert_eq!(
            cells_where(&game, |cell| game.is_in_extra_house(cell)),
            cells_where(&game, |cell| falling.contains(&cell)
                || rising.contains(&cell))
        );
    }
}

#[test]
fn shaded_windows_repeat_no_digit() {
    for (_, game) in games(Variant::Windows) {
        assert_valid(&game);
        for quadrant in [(false, false), (false, true), (true, false), (true, true)] {
            let window = cells_where(&game, |cell| {
                game.is_in_extra_house(cell) && (cell / 9 > 4, cell % 9 > 4) == quadrant
            });
            assert_eq!(window.len(), 9);
            assert!(are_distinct(&game, &window));
        }
    }
}

fn is_obeyed(game: &GameState, ornament: &Ornament) -> bool {
    let holds = |cells: &[usize], rule: fn(u8, u8) -> bool| {
        cells.len() > 1
            && cells.windows(2).all(|pair| {
                are_adjacent(game, pair[0], pair[1])
                    && rule(game.solution[pair[0]], game.solution[pair[1]])
            })
    };
    match ornament {
        Ornament::Thermometer(path) => holds(path, |a, b| a < b),
        Ornament::Line(path) => holds(path, |_, _| true),
        Ornament::WhiteDot(pair) => holds(pair, |a, b| a.abs_diff(b) == 1),
        Ornament::BlackDot(pair) => holds(pair, |a, b| a == 2 * b || b == 2 * a),
        Ornament::Sign(pair, 'V') => holds(pair, |a, b| a + b == 5),
        Ornament::Sign(pair, 'X') => holds(pair, |a, b| a + b == 10),
        Ornament::Sign(pair, '<') => pair.is_sorted() && holds(pair, |a, b| a < b),
        Ornament::Sign(pair, '>') => pair.is_sorted() && holds(pair, |a, b| a > b),
        Ornament::Sign(..) => false,
    }
}

#[test]
fn ornaments_agree_with_the_solution() {
    for (mut rng, game) in games(Variant::Ornaments) {
        for kind in OrnamentKind::ALL {
            let ornaments = random_ornaments(&mut rng, kind, &game.solution);
            assert!(!ornaments.is_empty(), "no {kind:?}");
            for ornament in ornaments {
                assert!(is_obeyed(&game, &ornament), "{ornament:?}");
            }
        }
    }
}

#[test]
fn a_careful_player_makes_entries_but_no_mistakes() {
    for game in played_games(Player::Careful, 0.5) {
        assert_ne!(game.digits, game.clues);
        assert_ne!(game.digits, game.solution);
        assert_eq!(mistakes(&game), [0; 0]);
    }
}

#[test]
fn a_slipping_player_makes_the_given_number_of_mistakes() {
    for slips in [1, 2, 5] {
        for game in played_games(Player::Slips(slips), 0.6) {
            let mistakes = mistakes(&game);
            assert_eq!(mistakes.len(), slips);
            assert!(mistakes.iter().all(|&cell| game.clues[cell] == 0));
        }
    }
}

#[test]
fn a_wrong_turn_causes_further_mistakes_but_no_conflict() {
    let mut max_mistakes = 0;
    for game in played_games(Player::WrongTurn, 0.8) {
        assert!(has_no_conflict(&game, &game.digits));
        assert_eq!(count_solutions(&game, &game.digits), 0);
        max_mistakes = max_mistakes.max(mistakes(&game).len());
    }
    assert!(max_mistakes > 3);
}

#[test]
fn the_entries_of_a_player_who_overlooked_a_clue_agree_with_all_the_others() {
    for game in played_games(Player::OverlookedClue, 1.0) {
        assert!(!mistakes(&game).is_empty());
        let overlooked = cells_where(&game, |cell| {
            let mut rest = game.digits.clone();
            rest[cell] = 0;
            game.clues[cell] != 0 && count_solutions(&game, &rest) == 1
        });
        assert_eq!(overlooked.len(), 1);
    }
}

#[test]
fn pencil_marks_include_the_solution_until_it_is_removed() {
    for (mut rng, mut game) in games(Variant::Classic) {
        let lacking = |game: &GameState| {
            cells_where(game, |cell| {
                game.digits[cell] == 0 && !game.notes[cell].contains(&game.solution[cell])
            })
        };
        game.add_notes(&mut rng, 1.0);
        assert_eq!(lacking(&game), [0; 0]);
        game.fill_notes();
        assert_eq!(lacking(&game), [0; 0]);
        let with_several = cells_where(&game, |cell| game.notes[cell].len() > 1);
        game.remove_correct_notes(&mut rng, 1.0);
        assert_eq!(lacking(&game), with_several);
    }
}
