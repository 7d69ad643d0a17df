//! The ways in which people write a puzzle.

use crate::text::{PrintedCell, draw_grid, parse};

/// The rows of `puzzle`, with `empty` for each empty cell and `between` between cells.
pub fn rows(puzzle: &str, empty: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle
        .chars()
        .map(|cell| cell.to_string().replace('.', empty))
        .collect();
    cells
        .chunks(puzzle.len().isqrt())
        .map(|row| row.join(between))
        .collect()
}

pub fn grid(puzzle: &str, empty: &str, between: &str) -> String {
    rows(puzzle, empty, between).join("\n") + "\n"
}

/// As [`grid`], with each row and its number passed through `dress`.
pub fn dressed(
    puzzle: &str,
    empty: &str,
    between: &str,
    dress: impl Fn(usize, &str) -> String,
) -> String {
    let rows = rows(puzzle, empty, between);
    (1..)
        .zip(&rows)
        .map(|(nth, row)| dress(nth, row) + "\n")
        .collect()
}

pub fn drawn(puzzle: &str, coloured: bool) -> String {
    let position = parse(puzzle, None).unwrap();
    draw_grid(position.shape(), coloured, |cell| {
        PrintedCell::of(&position, cell)
    })
}

/// Many ways to write `puzzle`.
pub fn forms(puzzle: &str) -> Vec<String> {
    let size = puzzle.len().isqrt();
    let zeros = puzzle.replace('.', "0");
    let plain = drawn(puzzle, false);
    let sheet = grid(puzzle, "", ",");
    let empty_row = ",".repeat(size - 1);
    let numbers = |from: usize, between| {
        (from..from + size)
            .map(|n| n.to_string())
            .collect::<Vec<_>>()
            .join(between)
    };
    let wide = |c: char| {
        char::from_u32(c as u32 + 0xfee0)
            .filter(|_| c != '\n')
            .unwrap_or(c)
    };
    let mut forms = vec![
        format!("  {puzzle}  \r\n"),
        format!("# Set 2026\n{zeros} # easy\n"),
        format!("20261225  {zeros}  1.2"),
        format!("name,puzzle,rating\nNo. 7,\"{zeros}\",2.3"),
        format!("{puzzle};Daily 12-25;ED=1.2/1.2/1.2"),
        format!(":0000:x:{puzzle}:123 456::"),
        format!("Try https://example.com/play?s={zeros}&d=1 today"),
        format!("{{\"puzzle\": \"{zeros}\"}}"),
        format!("<?xml version='1.0'?><opensudoku>\n<game\n data='{zeros}'/></opensudoku>"),
        format!(
            "<opensudoku><game data='{}&#10;'/></opensudoku>",
            zeros.replace('0', "&#48;")
        ),
        rows(puzzle, ".", "").join(" "),
        rows(puzzle, "0", "").join("/"),
        rows(puzzle, "0", ",").join(","),
        rows(puzzle, "", ",").join(","),
        format!("[[{}]]", rows(puzzle, "0", ", ").join("], [")),
        format!(
            "[\n  [\n{}\n  ]\n]",
            rows(puzzle, "0", ",\n").join("\n  ],\n  [\n")
        ),
        format!(
            "board = [[{}]]",
            rows(puzzle, "None", ", ").join("],\n         [")
        ),
        format!(
            "int g[9][9] = {{{{{}}}}};",
            rows(puzzle, "0", ",").join("}, // row\n {")
        ),
        format!("np.array([[{}.]])", rows(puzzle, "0", ". ").join(".]\n [")),
        format!("grid = (\n({}),\n)", rows(puzzle, "0", ", ").join("),\n(")),
        dressed(puzzle, "", "\",\"", |_, row| format!("[\"{row}\"],")),
        dressed(puzzle, ".", "', '", |_, row| format!("['{row}'],")),
        dressed(puzzle, "0", "", |_, row| format!("    \"{row}\",")),
        dressed(puzzle, "0", ",", |_, row| format!("vec![{row}],")),
        dressed(puzzle, " ", "] [", |_, row| format!("[{row}]")),
        format!("Grid 01\n{}", grid(puzzle, "0", "")),
        format!("25/12/2026\n{}", grid(puzzle, ".", " ")),
        format!(
            "[Puzzle]\n{}[Colours]\n{}",
            grid(puzzle, ".", ""),
            grid(puzzle, "0", "")
        ),
        grid(puzzle, ".", " ").replace('\n', "\n\n"),
        grid(puzzle, "0", "").chars().map(wide).collect(),
        format!(
            "  {}\n{}",
            numbers(1, " "),
            dressed(puzzle, ".", " ", |nth, row| format!("{nth} {row}"))
        ),
        format!(
            "    {}\n{}",
            numbers(1, " "),
            dressed(puzzle, ".", " ", |nth, row| format!("r{nth} | {row} |"))
        ),
        dressed(puzzle, "?", " ", |_, row| {
            format!("> {row}  stuck on this row")
        }),
        format!("{},", rows(puzzle, "0", ",").join(",")),
        format!("{plain}\n{}", "r1c2  4  2569\n".repeat(9)),
        drawn(puzzle, true),
        plain.replace('.', " "),
        plain.replace('.', "-"),
        plain.replace('.', "*"),
        plain.replace('.', "123"),
        plain.replace('.', "(1[2])"),
        plain.replacen('.', "([3])", 2),
        plain.replace('+', "*").replace(' ', "").replace('|', "!"),
        format!("```\n{plain}```\nAny hints?"),
        dressed(puzzle, " ", " | ", |nth, row| {
            format!("| {row} |{}", if nth == 1 { "\n|:--|:-:|---|" } else { "" })
        }),
        dressed(puzzle, " ", " │ ", |_, row| {
            format!("║ {row} ║\n╟───┼───╢")
        }),
        format!("Sudoku{empty_row}\n\n{sheet}"),
        format!("sep=,\nPuzzle,1{}\n{sheet}\n\n", &empty_row[1..]),
        format!(
            ",{}\n{}",
            numbers(0, ","),
            dressed(puzzle, "", ",", |nth, row| format!("{},{row}", nth - 1))
        ),
        dressed(puzzle, "", "\";\"", |_, row| format!("\"{row}\"")),
        dressed(puzzle, "0", ",", |_, row| format!(",{row},\n,{empty_row},")),
        dressed(puzzle, "0", ",0;", |_, row| format!("{row},0")),
    ];
    for empty in [".", "0", "_", "*", "-", "x"] {
        forms.push(puzzle.replace('.', empty));
        forms.extend(["", " ", "\t", ", ", "|"].map(|between| grid(puzzle, empty, between)));
    }
    forms.extend([",", ";", "\t", "|"].map(|between| grid(puzzle, "", between)));
    forms
}
