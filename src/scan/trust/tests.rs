use super::*;
use crate::ocr::Reading;
use crate::vision::{CellImage, Colour, Content, Look, Patch};

const PUZZLE: &str = "6.4............1.6.2....5.241..1.6..";
const SHAPE: Shape = Shape::BOX_3X2;
const BLACK: Colour = Colour::new(10.0, 10.0, 10.0);
const BLUE: Colour = Colour::new(20.0, 90.0, 220.0);

fn digit(value: u8) -> Symbol {
    Symbol::Digit(Digit::new(value).unwrap())
}

fn puzzle() -> Board {
    Board::from_line(SHAPE, PUZZLE).unwrap()
}

fn solution() -> Board {
    solve(&puzzle()).unique().unwrap()
}

/// The puzzle, clearly read.
fn sheet() -> Sheet {
    let blank = || CellImage {
        ground: Colour::repeat(255.0),
        margins: Default::default(),
        content: Content::Blank,
    };
    let mut sheet = Sheet {
        size: 6,
        images: SHAPE.cells().map(|_| blank()).collect(),
        readings: vec![Reading::certain(Symbol::Blank); 36],
        too_high: 0,
        digit_height: 0.5,
        digit_place: Default::default(),
        is_covered: false,
    };
    for (cell, digit) in puzzle().filled() {
        write(&mut sheet, cell, BLACK, &[(Symbol::Digit(digit), 1.0)]);
    }
    sheet
}

fn write(sheet: &mut Sheet, cell: Cell, ink: Colour, weights: &[(Symbol, f32)]) {
    let look = Look {
        ink,
        ground: Colour::repeat(255.0),
        stroke: 2.0,
        height: 1.0,
    };
    let patch = Patch { ink: Vec::new() };
    sheet.images[SHAPE.index_of(cell)].content = Content::Marked(patch, look);
    sheet.readings[SHAPE.index_of(cell)] = Reading::weighing(weights.iter().copied());
}

/// A clue and a digit that, in its place, makes another proper puzzle.
fn treacherous_swap() -> (Cell, Digit, Digit) {
    let puzzle = puzzle();
    let swaps = puzzle
        .filled()
        .flat_map(|(cell, clue)| SHAPE.digits().map(move |other| (cell, clue, other)));
    let is_proper = |&(cell, clue, other): &(Cell, Digit, Digit)| {
        let mut swapped = puzzle;
        swapped.set(cell, Some(other));
        other != clue && solve(&swapped).unique().is_some()
    };
    swaps.into_iter().find(is_proper).unwrap()
}

#[test]
fn a_clear_reading_is_solved() {
    assert_eq!(judge(&sheet(), SHAPE), Answer::of(puzzle().into()));
}

#[test]
fn an_ambiguous_cell_is_repaired_by_the_rules() {
    let (mut sheet, cell) = (sheet(), Cell::new(0, 0));
    write(&mut sheet, cell, BLACK, &[(digit(4), 0.7), (digit(6), 0.3)]);
    let answer = judge(&sheet, SHAPE);
    assert_eq!(answer.verdict, Verdict::Solved(solution()));
    assert_eq!(
        answer.repairs,
        [Repair {
            cell,
            before: Digit::new(4),
            after: Digit::new(6)
        }]
    );
}

#[test]
fn a_clear_digit_is_neither_changed_nor_dropped() {
    let mut sheet = sheet();
    write(
        &mut sheet,
        Cell::new(0, 1),
        BLACK,
        &[(digit(6), 0.99), (Symbol::Blank, 0.01)],
    );
    let answer = judge(&sheet, SHAPE);
    assert_eq!(
        (answer.verdict, answer.repairs),
        (Verdict::Unsolvable, vec![])
    );
}

#[test]
fn two_proper_readings_are_uncertain() {
    let (mut sheet, (cell, clue, other)) = (sheet(), treacherous_swap());
    write(
        &mut sheet,
        cell,
        BLACK,
        &[(Symbol::Digit(other), 0.95), (Symbol::Digit(clue), 0.05)],
    );
    let answer = judge(&sheet, SHAPE);
    assert_eq!(
        (answer.verdict, answer.doubtful),
        (Verdict::Uncertain, vec![cell])
    );
}

#[test]
fn many_repairs_are_not_trusted() {
    let mut sheet = sheet();
    for (cell, clue) in puzzle().filled().take(4) {
        let weights = [(digit(3), 0.55), (Symbol::Digit(clue), 0.45)];
        write(&mut sheet, cell, BLACK, &weights);
    }
    assert_eq!(judge(&sheet, SHAPE).verdict, Verdict::Uncertain);
}

#[test]
fn no_clue_is_invented() {
    let (mut sheet, (cell, clue, _)) = (sheet(), treacherous_swap());
    write(
        &mut sheet,
        cell,
        BLACK,
        &[(Symbol::Blank, 0.6), (Symbol::Digit(clue), 0.4)],
    );
    let answer = judge(&sheet, SHAPE);
    assert_eq!(
        (answer.verdict, answer.doubtful),
        (Verdict::Uncertain, vec![cell])
    );
}

#[test]
fn a_clash_in_another_ink_is_the_players_mistake() {
    let (mut sheet, cell) = (sheet(), Cell::new(0, 1));
    write(&mut sheet, cell, BLUE, &[(digit(6), 1.0)]);
    let answer = judge(&sheet, SHAPE);
    assert_eq!(answer.verdict, Verdict::Solved(solution()));
    assert_eq!(answer.mistakes(), [(cell, Digit::new(6).unwrap())]);
}

#[test]
fn a_board_that_lost_a_cell_to_the_crop_is_uncertain() {
    let (mut sheet, cell) = (sheet(), Cell::new(5, 5));
    write(&mut sheet, cell, BLACK, &[(Symbol::Unreadable, 1.0)]);
    sheet.images[35].content = Content::CutOff;
    let answer = judge(&sheet, SHAPE);
    assert_eq!(answer.verdict, Verdict::Uncertain);
    // The clue next to it may be cut too, and the solution rests on it.
    assert_eq!(answer.doubtful, [Cell::new(4, 4), cell]);
}

#[test]
fn digits_in_every_other_column_are_stripes() {
    let mut sheet = sheet();
    assert!(!sheet.is_striped());
    for cell in SHAPE.cells().filter(|cell| cell.column() % 2 == 1) {
        write(&mut sheet, cell, BLACK, &[(Symbol::Blank, 1.0)]);
    }
    assert!(sheet.is_striped());
}
