//! Splits a line into cells.

use super::row::{HEAVY_LINE, Row, THIN_LINE};
use crate::text::decode::HEAVY_BAR;
use crate::text::token::{Token, shape_of_size};

/// For each width of a box between two bars, in characters, where its cells are.
const BOX_LAYOUTS: [(usize, &[usize]); 5] = [
    (2, &[0, 1]),
    (3, &[0, 1, 2]),
    (5, &[1, 3]),
    (7, &[1, 3, 5]),
    (9, &[1, 4, 7]),
];

pub(super) fn is_bar(character: char) -> bool {
    character == '|' || character == HEAVY_BAR
}

fn line_strength(bar: char) -> u16 {
    if bar == HEAVY_BAR {
        HEAVY_LINE
    } else {
        THIN_LINE
    }
}

pub(super) fn is_source_code(text: &str) -> bool {
    let text_end = text.trim_end_matches([' ', ',', ';']);
    // Between bars, brackets mark candidates.
    text.contains(['[', ']', '{', '}']) && !text.contains(is_bar)
        || text.contains(',') && text_end.ends_with(')')
}

/// The items of a list in source code, with spaces between them.
pub(super) fn list_items(text: &str) -> String {
    let value = text
        .rsplit_once(['=', ':'])
        .map_or(text, |(_, value)| value);
    let value = value
        .find(['[', '{', '('])
        .filter(|&at| !value[..at].contains(','))
        .map_or(value, |at| {
            let is_name = value[..at].contains(char::is_alphabetic);
            if is_name { &value[at..] } else { value }
        });
    let mut items = value.replace("vec!", "");
    for nothing in ["\"\"", "''", "\" \"", "' '", "[ ]"] {
        if nothing == "[ ]" || items.contains(',') {
            items = items.replace(nothing, ".");
        }
    }
    let items = items.split(|character| "[]{}(),;\"' \t".contains(character));
    items
        .filter(|item| !item.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The first reading in which everything is a cell, or else the likeliest.
pub(super) fn best_reading(text: &str) -> Row {
    let fields = spreadsheet(text).or_else(|| between_bars(text));
    if let Some(row) = fields
        .clone()
        .filter(Row::is_clean)
        .or_else(|| by_position(text))
    {
        return row;
    }
    let words = spaced(text);
    match fields {
        // Read as words, a row with a blank field would be short.
        Some(row)
            if !words.is_clean() || row.cells.contains(&Token::Blank) && row.cells.len() > 4 =>
        {
            row
        }
        _ => words,
    }
}

fn spreadsheet(text: &str) -> Option<Row> {
    // Beside other separators, a comma is a decimal one.
    let uses = |&separator: &u8| text.matches(char::from(separator)).count();
    let weight = |separator: &u8| uses(separator) * if *separator == b',' { 1 } else { 2 };
    let separator = [b',', b';', b'\t']
        .into_iter()
        .max_by_key(weight)
        .filter(|separator| uses(separator) > 0)?;
    // Starting a CSV reader takes longer than all the rest, and only quotes need one.
    let record: csv::StringRecord = if text.contains('"') {
        let mut reader = csv::ReaderBuilder::new();
        reader
            .has_headers(false)
            .delimiter(separator)
            .buffer_capacity(text.len());
        reader.from_reader(text.as_bytes()).records().next()?.ok()?
    } else {
        text.split(char::from(separator)).collect()
    };
    of_fields(record.iter().map(|field| {
        let field = field
            .trim()
            .trim_start_matches("=\"")
            .trim_matches(['"', '\'', ' ']);
        (0, whole_number(field).unwrap_or(field))
    }))
}

/// A row with a bar between every two cells.
fn between_bars(text: &str) -> Option<Row> {
    let is_padded = text.trim().contains(' ');
    let text = match is_padded && !text.contains("|||") {
        true => text.replace("||", &HEAVY_BAR.to_string()),
        false => text.to_owned(),
    };
    let strengths =
        std::iter::once(0).chain(text.chars().filter(|&c| is_bar(c)).map(line_strength));
    let mut fields: Vec<_> = strengths.zip(text.split(is_bar)).collect();
    if let [(_, first), inner @ .., (_, last)] = &fields[..]
        && first.trim().is_empty()
        && last.trim().is_empty()
        && (is_padded || shape_of_size(fields.len(), None).is_none())
    {
        fields = inner.to_vec();
    }
    let row = of_fields(fields.into_iter())?;
    (row.cells.len() >= 4 && row.count(Token::is_digits) == 0).then_some(row)
}

fn of_fields<'a>(fields: impl Iterator<Item = (u16, &'a str)>) -> Option<Row> {
    let mut row = Row::default();
    for (gap, field) in fields {
        row.push(gap, Token::of_word(field.trim()));
    }
    let is_grouped = row.count(Token::is_digits) > 0 && row.cells.len() < 4;
    drop_label(&mut row);
    (!is_grouped).then_some(row)
}

/// The digit of `5.0`, `5,00`, `5.` or `5.00E+00`.
fn whole_number(word: &str) -> Option<&str> {
    let (digit, rest) = word.split_at_checked(1)?;
    let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "0"));
    let is_zero = |text: &str| text.bytes().all(|byte| byte == b'0');
    let is_whole = fraction
        .strip_prefix(['.', ','])
        .map_or(fraction.is_empty(), is_zero)
        && exponent.parse() == Ok(0);
    (is_whole && !rest.is_empty() && matches!(digit.as_bytes(), [b'0'..=b'9'])).then_some(digit)
}

/// Takes a name such as `A` or `r1` before the cells as a margin.
fn drop_label(row: &mut Row) {
    let has_label = row.cells.first() == Some(&Token::Other);
    let has_cells = row.cells.iter().skip(1).all(|&cell| cell != Token::Other);
    if has_label && has_cells && shape_of_size(row.cells.len() - 1, None).is_some() {
        row.cells[0] = Token::Blank;
    }
}

/// A row with bars around its boxes and spaces for its empty cells.
fn by_position(text: &str) -> Option<Row> {
    let inner = text
        .trim()
        .strip_prefix(is_bar)
        .and_then(|rest| rest.strip_suffix(is_bar));
    let boxes: Vec<&str> = inner.unwrap_or(text).split(is_bar).collect();
    let (width, places) = BOX_LAYOUTS
        .into_iter()
        .find(|&(width, _)| width == boxes[0].len())?;
    let mut row = Row::default();
    for part in &boxes {
        for (at, character) in part.char_indices() {
            let gap = if at == places[0] { THIN_LINE } else { 0 };
            match character {
                ' ' if !places.contains(&at) => {}
                ' ' => row.push(gap, Token::Blank),
                '1'..='9' if places.contains(&at) => row.push(gap, Token::of_word(&part[at..=at])),
                _ => return None,
            }
        }
    }
    (matches!(boxes.len(), 2 | 3) && boxes.iter().all(|part| part.len() == width)).then_some(row)
}

/// A row of words, which are either one cell each or runs of cells.
pub(super) fn spaced(text: &str) -> Row {
    let words = words_with_gaps(text);
    let is_word = |(_, word): &&(u16, &str)| {
        Token::of_word(word) == Token::Other
            && word.contains(|c: char| c.is_alphabetic() && c != 'x')
            && Token::run(word)
                .filter(|&cell| cell != Token::Other)
                .count()
                < 3
    };
    // A label may come before the cells, and a remark after them.
    let start = usize::from(words.first().is_some_and(|word| is_word(&word)));
    let cells = words[start..]
        .iter()
        .take_while(|word| !is_word(word))
        .count();
    let unlabelled = of_words(&words[start..start + cells]);
    // Without this, any sentence that starts with a year would be a row.
    let is_row =
        cells > 1 || words.len() - cells <= 1 || unlabelled.cells.contains(&Token::Empty('.'));
    if is_row && unlabelled.is_clean() && unlabelled.has_size() {
        unlabelled
    } else {
        of_words(&words)
    }
}

fn of_words(words: &[(u16, &str)]) -> Row {
    let are_numbers =
        words.len() >= 4 && words.iter().all(|(_, word)| whole_number(word).is_some());
    let (mut one_each, mut runs) = (Row::default(), Row::default());
    for &(gap, word) in words {
        let word = whole_number(word).filter(|_| are_numbers).unwrap_or(word);
        one_each.push(gap, Token::of_word(word));
        for (nth, cell) in Token::run(word).enumerate() {
            runs.push(if nth == 0 { gap } else { 0 }, cell);
        }
    }
    // Pencil marks rise, and the rows of a grid do not all do so.
    let is_whole_grid = words.iter().all(|(_, word)| {
        word.len() == words.len() && word.bytes().all(|byte| byte.is_ascii_digit())
    }) && !words.iter().all(|(_, word)| "123456789".starts_with(word));
    // Two or three words are boxes.
    let may_be_runs = one_each.count(Token::is_digits) > 0 || matches!(words.len(), 2 | 3);
    let is_row = one_each.is_clean() && (one_each.has_size() || !may_be_runs);
    // Larger grids have numbers of two digits.
    let is_large = words.len() > 9
        && words.iter().all(|(_, word)| word.len() <= 2)
        && runs.cells.len() < 2 * words.len();
    if is_row && !is_whole_grid || is_large {
        one_each
    } else {
        runs
    }
}

fn words_with_gaps(text: &str) -> Vec<(u16, &str)> {
    let divides = |character: char| is_bar(character) || " \t,;:/\"'`".contains(character);
    let mut words = Vec::new();
    let mut gap: u16 = 0;
    for piece in text.split_inclusive(divides) {
        let word = piece.trim_end_matches(divides);
        if !word.is_empty() {
            words.push((std::mem::take(&mut gap), word));
        }
        let bar = piece.chars().next_back().filter(|&last| is_bar(last));
        gap = gap.saturating_add(bar.map_or(1, line_strength));
    }
    words
}
