//! Builds the many layouts in which people write a puzzle.

use crate::text::{PrintedCell, format_grid, parse};

/// The rows of `puzzle`, with `empty` for each empty cell, and cells joined by `separator`.
pub fn rows(puzzle: &str, empty: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle
        .chars()
        .map(|cell| cell.to_string().replace('.', empty))
        .collect();
    cells
        .chunks(puzzle.len().isqrt())
        .map(|row| row.join(separator))
        .collect()
}

pub fn grid(puzzle: &str, empty: &str, separator: &str) -> String {
    rows(puzzle, empty, separator).join("\n") + "\n"
}

/// Like [`grid`], but `format_row` is given each row and its number, counted from 1.
pub fn grid_with(
    puzzle: &str,
    empty: &str,
    separator: &str,
    format_row: impl Fn(usize, &str) -> String,
) -> String {
    let rows = rows(puzzle, empty, separator);
    (1..)
        .zip(&rows)
        .map(|(number, row)| format_row(number, row) + "\n")
        .collect()
}

pub fn printed_grid(puzzle: &str, coloured: bool) -> String {
    let position = parse(puzzle, None).unwrap();
    format_grid(position.shape(), coloured, |cell| {
        PrintedCell::of(&position, cell)
    })
}

/// Many texts that must all parse as `puzzle`.
pub fn layouts(puzzle: &str) -> Vec<String> {
    let size = puzzle.len().isqrt();
    let zeros = puzzle.replace('.', "0");
    let plain = printed_grid(puzzle, false);
    let sheet = grid(puzzle, "", ",");
    let empty_row = ",".repeat(size - 1);
    let numbers = |from: usize, separator| {
        (from..from + size)
            .map(|value| value.to_string())
            .collect::<Vec<_>>()
            .join(separator)
    };
    let full_width = |c: char| {
        char::from_u32(c as u32 + 0xfee0)
            .filter(|_| c != '\n')
            .unwrap_or(c)
    };
    let mut layouts = vec![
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
        grid_with(puzzle, "", "\",\"", |_, row| format!("[\"{row}\"],")),
        grid_with(puzzle, ".", "', '", |_, row| format!("['{row}'],")),
        grid_with(puzzle, "0", "", |_, row| format!("    \"{row}\",")),
        grid_with(puzzle, "0", ",", |_, row| format!("vec![{row}],")),
        grid_with(puzzle, " ", "] [", |_, row| format!("[{row}]")),
        format!("Grid 01\n{}", grid(puzzle, "0", "")),
        format!("25/12/2026\n{}", grid(puzzle, ".", " ")),
        format!(
            "[Puzzle]\n{}[Colours]\n{}",
            grid(puzzle, ".", ""),
            grid(puzzle, "0", "")
        ),
        grid(puzzle, ".", " ").replace('\n', "\n\n"),
        grid(puzzle, "0", "").chars().map(full_width).collect(),
        format!(
            "  {}\n{}",
            numbers(1, " "),
            grid_with(puzzle, ".", " ", |number, row| format!("{number} {row}"))
        ),
        format!(
            "    {}\n{}",
            numbers(1, " "),
            grid_with(puzzle, ".", " ", |number, row| format!(
                "r{number} | {row} |"
            ))
        ),
        grid_with(puzzle, "?", " ", |_, row| {
            format!("> {row}  stuck on this row")
        }),
        format!("{},", rows(puzzle, "0", ",").join(",")),
        format!("{plain}\n{}", "r1c2  4  2569\n".repeat(9)),
        printed_grid(puzzle, true),
        plain.replace('.', " "),
        plain.replace('.', "-"),
        plain.replace('.', "*"),
        plain.replace('.', "123"),
        plain.replace('.', "(1[2])"),
        plain.replacen('.', "([3])", 2),
        plain.replace('+', "*").replace(' ', "").replace('|', "!"),
        format!("```\n{plain}```\nAny hints?"),
        grid_with(puzzle, " ", " | ", |number, row| {
            format!(
                "| {row} |{}",
                if number == 1 { "\n|:--|:-:|---|" } else { "" }
            )
        }),
        grid_with(puzzle, " ", " │ ", |_, row| {
            format!("║ {row} ║\n╟───┼───╢")
        }),
        format!("Sudoku{empty_row}\n\n{sheet}"),
        format!("sep=,\nPuzzle,1{}\n{sheet}\n\n", &empty_row[1..]),
        format!(
            ",{}\n{}",
            numbers(0, ","),
            grid_with(puzzle, "", ",", |number, row| format!(
                "{},{row}",
                number - 1
            ))
        ),
        grid_with(puzzle, "", "\";\"", |_, row| format!("\"{row}\"")),
        grid_with(puzzle, "0", ",", |_, row| format!(",{row},\n,{empty_row},")),
        grid_with(puzzle, "0", ",0;", |_, row| format!("{row},0")),
    ];
    for empty in [".", "0", "_", "*", "-", "x"] {
        layouts.push(puzzle.replace('.', empty));
        layouts.extend(["", " ", "\t", ", ", "|"].map(|separator| grid(puzzle, empty, separator)));
    }
    layouts.extend([",", ";", "\t", "|"].map(|separator| grid(puzzle, "", separator)));
    layouts
}
