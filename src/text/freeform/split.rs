//! Splits a line into cells.
//!
//! A row may be delimited fields (`5,,3` or `| 5 |   | 3 |`), fixed-width boxes (`|5 3|  7|`),
//! words (`5 . 3` or `5.3 ..7`), or a list in source code (`[5, 0, 3],`).

use super::row::{HEAVY_LINE_WEIGHT, THIN_LINE_WEIGHT, TokenRow};
use crate::board::Shape;
use crate::text::decode::HEAVY_BAR;
use crate::text::token::{Token, is_supported_size};

/// The number of cells in a row of the smallest board.
const MIN_ROW_CELLS: usize = Shape::BOX_2X2.size();

/// The layouts of a fixed-width box: its width in characters, and the offsets of its cells.
const BOX_LAYOUTS: [(usize, &[usize]); 5] = [
    (2, &[0, 1]),
    (3, &[0, 1, 2]),
    (5, &[1, 3]),
    (7, &[1, 3, 5]),
    (9, &[1, 4, 7]),
];

/// A word or field, after the weight of the separator that precedes it.
type Field<'a> = (u16, &'a str);

pub(super) fn is_bar(character: char) -> bool {
    character == '|' || character == HEAVY_BAR
}

fn bar_weight(bar: char) -> u16 {
    if bar == HEAVY_BAR {
        HEAVY_LINE_WEIGHT
    } else {
        THIN_LINE_WEIGHT
    }
}

pub(super) fn is_source_code(text: &str) -> bool {
    // In a row with bars, brackets highlight candidates.
    let has_brackets = text.contains(['[', ']', '{', '}']) && !text.contains(is_bar);
    let is_tuple = text.contains(',') && text.trim_end_matches([' ', ',', ';']).ends_with(')');
    has_brackets || is_tuple
}

/// Splits a list in source code, such as `board = [[5, 0, 3],`.
pub(super) fn split_source_code(text: &str) -> TokenRow {
    let mut value = text
        .rsplit_once(['=', ':'])
        .map_or(text, |(_, value)| value);
    // Skip the name of a function or type, as in `np.array(`.
    if let Some(bracket) = value.find(['[', '{', '('])
        && !value[..bracket].contains(',')
        && value[..bracket].contains(char::is_alphabetic)
    {
        value = &value[bracket..];
    }
    let mut list = value.replace("vec!", "");
    if list.contains(',') {
        for empty_string in ["\"\"", "''", "\" \"", "' '"] {
            list = list.replace(empty_string, ".");
        }
    }
    let list = list.replace("[ ]", ".");
    let items: Vec<&str> = list
        .split(|c| "[]{}(),;\"' \t".contains(c))
        .filter(|item| !item.is_empty())
        .collect();
    split_words(&items.join(" "))
}

/// Splits `text` in the first way that gives only valid cells, or else in the most likely way.
pub(super) fn split_row(text: &str) -> TokenRow {
    let delimited = match split_csv(text).or_else(|| split_at_bars(text)) {
        Some(row) if row.is_valid() => return row,
        invalid => invalid,
    };
    if let Some(row) = split_fixed_width(text) {
        return row;
    }
    let words = split_words(text);
    // Splitting into words would lose the blank fields.
    let has_blank_cells =
        |row: &TokenRow| row.cells.contains(&Token::Blank) && row.cells.len() > MIN_ROW_CELLS;
    match delimited {
        Some(row) if !words.is_valid() || has_blank_cells(&row) => row,
        _ => words,
    }
}

/// Splits at commas, semicolons or tabs, whichever the line uses most.
fn split_csv(text: &str) -> Option<TokenRow> {
    let count = |delimiter: u8| text.matches(char::from(delimiter)).count();
    // Commas count half, because beside another delimiter they are decimal commas.
    let score = |&delimiter: &u8| count(delimiter) * if delimiter == b',' { 1 } else { 2 };
    let delimiter = [b',', b';', b'\t']
        .into_iter()
        .max_by_key(score)
        .filter(|&delimiter| count(delimiter) > 0)?;
    // Building a CSV reader costs more than all the other parsing, and only quotes need one.
    let record: csv::StringRecord = if text.contains('"') {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .buffer_capacity(text.len())
            .from_reader(text.as_bytes())
            .records()
            .next()?
            .ok()?
    } else {
        text.split(char::from(delimiter)).collect()
    };
    parse_fields(record.iter().map(|field| {
        // Spreadsheets write `="5"` or `'5` to keep a number as text.
        let field = field
            .trim()
            .trim_start_matches("=\"")
            .trim_matches(['"', '\'', ' ']);
        (0, integer_part(field).unwrap_or(field))
    }))
}

/// Splits a row that has a bar between every two cells.
fn split_at_bars(text: &str) -> Option<TokenRow> {
    // If cells are padded with spaces, `||` is a heavy line and not an empty field.
    let is_padded = text.trim().contains(' ');
    let text = if is_padded && !text.contains("|||") {
        text.replace("||", &HEAVY_BAR.to_string())
    } else {
        text.to_owned()
    };
    let weights = std::iter::once(0).chain(text.chars().filter(|&c| is_bar(c)).map(bar_weight));
    let mut fields: Vec<Field> = weights.zip(text.split(is_bar)).collect();
    // Bars at both ends are a frame, unless the row needs its outer fields as empty cells.
    if let [(_, first), inner @ .., (_, last)] = &fields[..]
        && first.trim().is_empty()
        && last.trim().is_empty()
        && (is_padded || !is_supported_size(fields.len()))
    {
        fields = inner.to_vec();
    }
    let row = parse_fields(fields.into_iter())?;
    (row.cells.len() >= MIN_ROW_CELLS && row.count(Token::is_digits) == 0).then_some(row)
}

/// Parses each field as one cell. Returns `None` if the fields are whole boxes, as in `534,678,912`.
fn parse_fields<'a>(fields: impl Iterator<Item = Field<'a>>) -> Option<TokenRow> {
    let mut row = TokenRow::default();
    for (gap, field) in fields {
        row.push(gap, Token::parse(field.trim()));
    }
    if row.count(Token::is_digits) > 0 && row.cells.len() < MIN_ROW_CELLS {
        return None;
    }
    // A label before the cells, such as `A` or `r1`, becomes a margin.
    if let [label @ Token::Invalid, cells @ ..] = &mut row.cells[..]
        && !cells.contains(&Token::Invalid)
        && is_supported_size(cells.len())
    {
        *label = Token::Blank;
    }
    Some(row)
}

/// The digit of a number that is formatted like `5.0`, `5,00`, `5.` or `5.00E+00`.
fn integer_part(word: &str) -> Option<&str> {
    let (digit, rest) = word.split_at_checked(1)?;
    if rest.is_empty() || !matches!(digit.as_bytes(), [b'0'..=b'9']) {
        return None;
    }
    let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "0"));
    let has_zero_fraction = match fraction.strip_prefix(['.', ',']) {
        Some(decimals) => decimals.bytes().all(|byte| byte == b'0'),
        None => fraction.is_empty(),
    };
    (has_zero_fraction && exponent.parse() == Ok(0)).then_some(digit)
}

/// Splits a row that has bars between its boxes and spaces for its empty cells.
fn split_fixed_width(text: &str) -> Option<TokenRow> {
    let unframed = text
        .trim()
        .strip_prefix(is_bar)
        .and_then(|rest| rest.strip_suffix(is_bar));
    let boxes: Vec<&str> = unframed.unwrap_or(text).split(is_bar).collect();
    let (_, offsets) = BOX_LAYOUTS
        .into_iter()
        .find(|&(width, _)| boxes.iter().all(|part| part.len() == width))
        .filter(|_| matches!(boxes.len(), 2 | 3))?;
    let mut row = TokenRow::default();
    for part in boxes {
        for (offset, character) in part.char_indices() {
            let gap = if offset == offsets[0] {
                THIN_LINE_WEIGHT
            } else {
                0
            };
            match (character, offsets.contains(&offset)) {
                (' ', false) => {}
                (' ' | '1'..='9', true) => {
                    row.push(gap, Token::parse(part[offset..=offset].trim()))
                }
                _ => return None,
            }
        }
    }
    Some(row)
}

/// Splits a row of words, ignoring a label before the cells and a remark after them.
fn split_words(text: &str) -> TokenRow {
    let words = words_with_gaps(text);
    let start = usize::from(words.first().is_some_and(|(_, word)| is_prose(word)));
    let count = words[start..]
        .iter()
        .take_while(|(_, word)| !is_prose(word))
        .count();
    let row = parse_words(&words[start..start + count]);
    // Without this check, a sentence that starts with a year would be a row of a 4×4.
    let is_number_in_sentence =
        count <= 1 && words.len() - count > 1 && !row.cells.contains(&Token::Empty('.'));
    if !is_number_in_sentence && row.is_valid() && row.has_board_width() {
        row
    } else {
        parse_words(&words)
    }
}

/// Whether `word` is an ordinary word, as opposed to cells with a typo among them.
fn is_prose(word: &str) -> bool {
    let valid_cells = Token::parse_each(word).filter(|&cell| cell != Token::Invalid);
    Token::parse(word) == Token::Invalid
        && word.contains(|c: char| c.is_alphabetic() && c != 'x')
        && valid_cells.count() < 3
}

/// Parses either each word or each character as a cell, whichever is more plausible.
fn parse_words(words: &[Field]) -> TokenRow {
    let all_words =
        |predicate: &dyn Fn(&str) -> bool| words.iter().all(|(_, word)| predicate(word));
    let are_decimals =
        words.len() >= MIN_ROW_CELLS && all_words(&|word| integer_part(word).is_some());
    let (mut by_word, mut by_character) = (TokenRow::default(), TokenRow::default());
    for &(gap, word) in words {
        let word = integer_part(word).filter(|_| are_decimals).unwrap_or(word);
        by_word.push(gap, Token::parse(word));
        for (index, cell) in Token::parse_each(word).enumerate() {
            by_character.push(if index == 0 { gap } else { 0 }, cell);
        }
    }
    // N words of N digits are the rows of a full grid, unless each lists all the candidates.
    let is_whole_grid = all_words(&|word| {
        word.len() == words.len() && word.bytes().all(|byte| byte.is_ascii_digit())
    }) && !all_words(&|word| "123456789".starts_with(word));
    let may_be_boxes = by_word.count(Token::is_digits) > 0 || matches!(words.len(), 2 | 3);
    let is_row = by_word.is_valid() && (by_word.has_board_width() || !may_be_boxes);
    // Boards larger than 9×9 have some two-digit numbers.
    let is_row_of_large_board = words.len() > Shape::MAX_SIZE
        && all_words(&|word| word.len() <= 2)
        && by_character.cells.len() < 2 * words.len();
    if (is_row && !is_whole_grid) || is_row_of_large_board {
        by_word
    } else {
        by_character
    }
}

fn words_with_gaps(text: &str) -> Vec<Field<'_>> {
    let is_separator = |c: char| is_bar(c) || " \t,;:/\"'`".contains(c);
    let mut words = Vec::new();
    let mut gap: u16 = 0;
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        if !word.is_empty() {
            words.push((std::mem::take(&mut gap), word));
        }
        let bar = piece.chars().next_back().filter(|&last| is_bar(last));
        gap = gap.saturating_add(bar.map_or(1, bar_weight));
    }
    words
}
