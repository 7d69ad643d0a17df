//! A program written against the library's documented interface. A change that breaks it needs an
//! upgrade step in the changelog.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;

use snapdoku::{
    Answer, Board, Cell, DecodeError, Difficulty, Digit, GenerateError, Hint, Level, ParseError,
    Picture, Position, Rating, Recipe, Repair, Shape, Solutions, Symmetry, Unsupported, Verdict,
};

const SCREENSHOT: &[u8] = include_bytes!("../testdata/mini-light-page.png");

/// Fails to compile if one of the types loses one of the traits.
macro_rules! implement {
    ($($kind:ty),+ => $traits:tt) => {$( implement!(@one $kind, $traits); )+};
    (@one $kind:ty, ($($bound:tt)+)) => {
        const _: fn($kind) = |value| {
            fn holds<T: $($bound)+ + Clone + Debug + Send + Sync + 'static>(_: T) {}
            holds(value);
        };
    };
}

implement!(Cell, Digit, Rating, Difficulty => (Copy + Ord + Hash + Display));
implement!(Board, Shape => (Copy + Eq + Hash + Display));
implement!(Position => (Copy + Eq + Hash + From<Board>));
implement!(Level => (Copy + Ord + Hash));
implement!(Repair, Solutions, Symmetry => (Copy + Eq));
implement!(Verdict => (Copy + Eq + From<Solutions>));
implement!(Answer => (Eq + From<Position>));
implement!(Hint, Picture, Recipe => (Sized));
implement!(DecodeError, ParseError => (Eq + Error));
implement!(Unsupported, GenerateError => (Copy + Eq + Error));

fn parse(text: &str) -> Position {
    snapdoku::parse(text, None).unwrap()
}

fn names(cells: impl IntoIterator<Item = (Cell, Digit)>) -> Vec<String> {
    let name = |(cell, digit)| format!("{cell}={digit}");
    cells.into_iter().map(name).collect()
}

fn read_one(picture: &Picture) -> Answer {
    let [answer]: [Result<Answer, Unsupported>; 1] = snapdoku::read(picture).try_into().unwrap();
    answer.unwrap()
}

#[test]
fn shapes_cells_and_digits() {
    const SIZES: (usize, usize, usize) = (
        Shape::BOX_3X2.box_width(),
        Shape::BOX_3X2.box_height(),
        Shape::BOX_3X2.size(),
    );
    assert_eq!(SIZES, (3, 2, 6));
    let shapes = [Shape::BOX_2X2, Shape::BOX_2X3, Shape::BOX_3X3];
    assert_eq!(shapes.map(|shape| shape.to_string()), ["2x2", "2x3", "3x3"]);
    assert_eq!(Shape::new(2, 3), Some(Shape::BOX_2X3));
    assert_eq!(Shape::new(4, 4), None);

    let cell: Cell = Shape::BOX_3X2.cells().clone().nth(8).unwrap();
    assert_eq!((cell.row(), cell.column()), (1, 2));
    assert_eq!(cell.to_string(), "r2c3");
    assert_eq!(Digit::new(9).map(Digit::get), Some(9u8));
    assert_eq!([Digit::new(0), Digit::new(10)], [None, None]);
}

#[test]
fn positions_and_solutions() {
    let position = parse("1+2....2..3.....4");
    let (givens, digits): (&Board, &Board) = (position.givens(), position.digits());
    assert_eq!([position.shape(), givens.shape()], [Shape::BOX_2X2; 2]);
    assert_eq!(digits.to_string(), "12....2..3.....4");
    assert_eq!(names(position.entries()), ["r1c2=2"]);
    assert_eq!(names(givens.filled().clone().take(2)), ["r1c1=1", "r2c3=2"]);
    assert_eq!(givens[position.entries().next().unwrap().0], None);

    let count = |text| match snapdoku::solve(parse(text).givens()) {
        Solutions::None => 0,
        Solutions::Unique(_) => 1,
        Solutions::Multiple(_, _) => 2,
    };
    let puzzles = ["11....2..3.....4", "1.....2..3.....4", "1..............4"];
    assert_eq!(puzzles.map(count), [0, 1, 2]);
    let solution: Option<Board> = snapdoku::solve(givens).unique();
    assert_eq!(solution.unwrap().to_string(), "1243342143122134");
}

#[test]
fn answers_and_hints() {
    let answer = Answer::from(parse("1+4....2..3.....4"));
    assert_eq!(answer.verdict, Verdict::Solved(*answer.solution().unwrap()));
    assert_eq!(names(answer.mistakes()), ["r1c2=4"]);
    assert_eq!(answer.hint().unwrap().placement(), None);
    assert_eq!(answer.doubtful, Vec::<Cell>::new());
    let parts = |repair: &Repair| -> (Cell, Option<Digit>, Option<Digit>) {
        (repair.cell, repair.before, repair.after)
    };
    assert_eq!(answer.repairs.iter().map(parts).next(), None);

    let hint: Hint = Answer::from(parse("1.....2..3.....4")).hint().unwrap();
    let texts = [Level::Look, Level::Technique, Level::Move].map(|level| hint.text(level));
    let (cell, _) = hint.placement().unwrap();
    assert!(!texts[0].contains(&cell.to_string()) && texts[2].contains(&cell.to_string()));

    let open = Answer::from(parse("1..............4"));
    assert_eq!(open.verdict, Verdict::Multiple);
    assert!(![Verdict::Unsolvable, Verdict::Uncertain].contains(&open.verdict));
    assert!(open.hint().is_none() && open.rating().is_none());
}

#[test]
fn errors() {
    let name = |error: ParseError| match error {
        ParseError::NoPuzzle | ParseError::StrayLine(_) => "none".to_owned(),
        ParseError::CellCount { line, cells, .. } => format!("{line}: {cells} cells"),
        ParseError::RowLength {
            line, cells, size, ..
        } => format!("{line}: {cells} of {size}"),
        ParseError::NotSquare {
            line,
            rows,
            columns,
            ..
        } => format!("{line}: {rows}×{columns}"),
        ParseError::NotADigit { line, cell, .. } => format!("{line}: cell {cell}"),
        ParseError::DigitTooLarge {
            line, digit, size, ..
        } => format!("{line}: {digit} > {size}"),
        ParseError::Size { line, size, .. } => format!("{line}: size {size}"),
        ParseError::Ambiguous(line)
        | ParseError::LineTooLong(line)
        | ParseError::Damaged { line, .. }
        | ParseError::TooLarge { line, .. }
        | ParseError::Unsupported { line, .. } => format!("{line}"),
        ParseError::UnsupportedFile(_) | ParseError::Binary => "file".to_owned(),
        ParseError::Read(kind) => io::Error::from(kind).to_string(),
        other => other.to_string(),
    };
    let fault = |text: &str| name(snapdoku::parse(text, Some(Shape::BOX_3X2)).unwrap_err());
    assert_eq!(fault("hello"), "none");
    assert_eq!(fault(&format!("7{}", ".".repeat(35))), "1: 7 > 6");

    let refusal = |bytes: &[u8]| match Picture::decode(bytes).unwrap_err() {
        DecodeError::NotAPicture => "text".to_owned(),
        DecodeError::Format(name) => name.to_owned(),
        DecodeError::TooLarge(width, height) | DecodeError::TooSmall(width, height) => {
            format!("{width}×{height}")
        }
        DecodeError::Truncated => "cut".to_owned(),
        DecodeError::Damaged(reason) => reason,
        other => other.to_string(),
    };
    assert_eq!(refusal(b"hello"), "text");
    assert_eq!(refusal(b"%PDF-1.7\n and so on and on"), "PDF");
    assert_eq!(refusal(&SCREENSHOT[..500]), "cut");

    let variants = [
        (Unsupported::Size(8), "8×8"),
        (Unsupported::Killer, "killer"),
        (Unsupported::Jigsaw, "jigsaw"),
        (Unsupported::Diagonal, "diagonal"),
        (Unsupported::ExtraRegions, "regions"),
        (Unsupported::Overlapping, "overlap"),
        (Unsupported::Symbols, "symbols"),
    ];
    for (variant, word) in variants {
        assert!(variant.to_string().contains(word), "{variant}");
    }
}

#[test]
fn raw_pixels_read_as_their_file_does() {
    let raw = image::load_from_memory(SCREENSHOT).unwrap().into_rgba8();
    let from_pixels = Picture::from_rgba(raw.width(), raw.height(), raw.into_raw()).unwrap();
    let [ours, theirs] = [from_pixels, Picture::decode(SCREENSHOT).unwrap()].map(|p| read_one(&p));
    assert_eq!(ours, theirs);
    let mut typed = Answer::from(ours.position);
    typed.corners = ours.corners;
    assert_eq!(ours, typed);

    let refusal = |width, height, bytes| Picture::from_rgba(width, height, vec![0; bytes]).err();
    assert_eq!(refusal(30, 30, 2700), Some(DecodeError::Length(3600, 2700)));
    assert_eq!(refusal(30, 30, 3604), Some(DecodeError::Length(3600, 3604)));
    assert_eq!(refusal(0, 0, 0), Some(DecodeError::TooSmall(0, 0)));
    let most = u32::MAX;
    assert_eq!(
        refusal(most, most, 4),
        Some(DecodeError::TooLarge(most, most))
    );
}

#[test]
fn corners_start_at_r1c1_however_the_picture_is_turned() {
    let corners_in = |image: image::RgbaImage| {
        let picture = Picture::from_rgba(image.width(), image.height(), image.into_raw());
        read_one(&picture.unwrap()).corners.unwrap()
    };
    let upright = image::load_from_memory(SCREENSHOT).unwrap().into_rgba8();
    let (turned, height) = (image::imageops::rotate90(&upright), upright.height() as f32);
    let corners @ [[left, top], [right, _], [_, bottom], _] = corners_in(upright);
    assert!(left < right && top < bottom, "{corners:?}");
    for ([x, y], [turned_x, turned_y]) in corners.into_iter().zip(corners_in(turned)) {
        assert!((height - y - turned_x).hypot(x - turned_y) < 4.0);
    }
    assert_eq!(Answer::from(parse("1.....2..3.....4")).corners, None);
}

#[test]
fn seeded_puzzles_and_ratings() {
    let recipe = Recipe::new(Shape::BOX_3X2);
    let first = recipe.puzzle(1, 0).unwrap();
    assert_eq!(recipe.puzzle(1, 0), Ok(first));
    assert_ne!(recipe.puzzle(1, 1), Ok(first));
    assert_ne!(recipe.puzzle(2, 0), Ok(first));

    let hard = recipe.difficulty(Difficulty::Hard).symmetry(Symmetry::None);
    let answer = Answer::from(Position::from(hard.puzzle(1, 3).unwrap()));
    let rating: Rating = answer.rating().unwrap();
    assert_eq!(rating.difficulty().to_string(), "hard");
    assert!((2.5..5.0).contains(&rating.value()));
    assert!(answer.to_png().starts_with(b"\x89PNG"));

    let tiny = Recipe::new(Shape::BOX_2X2).difficulty(Difficulty::Expert);
    assert_eq!(tiny.puzzle(1, 0), Err(GenerateError::TooSmall));
}
