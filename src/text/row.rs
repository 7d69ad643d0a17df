//! One line as a row of a grid: spaced, compact, between bars, in a list, or in a spreadsheet.

use std::rc::Rc;

use super::draw::without_doubts;
use super::lines::HEAVY_BAR;
use super::token::{Token, shape_of_size};

/// The longest line that can be cells, in bytes: ample for a whole puzzle with its pencil marks.
const LONGEST_ROW_BYTES: usize = 4096;

/// How strongly a line divides its neighbours, in spaces. Any line outweighs any run of spaces.
const THIN_LINE: u16 = 100;
const HEAVY_LINE: u16 = 200;

/// For each width of a box between two bars, in characters, where its cells are.
const BOX_LAYOUTS: [(usize, &[usize]); 5] = [
    (2, &[0, 1]),
    (3, &[0, 1, 2]),
    (5, &[1, 3]),
    (7, &[1, 3, 5]),
    (9, &[1, 4, 7]),
];

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub cells: Vec<Token>,
    /// For each cell, how strongly it is divided from the one before.
    pub gaps: Vec<u16>,
}

/// A row, and where it stands.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub text: Rc<str>,
    pub row: Row,
    /// The strength of the rule between it and the row before.
    pub rule_above: u16,
    pub blanks_above: usize,
    /// Whether a blank line or words come between it and the row before.
    pub is_apart: bool,
}

impl Line {
    pub fn width(&self) -> usize {
        self.row.cells.len()
    }

    pub fn cell(&self, column: usize) -> Token {
        self.row.cells.get(column).copied().unwrap_or(Token::Blank)
    }

    pub fn with_stars_as_bars(&self) -> Self {
        let (mut row, mut bar) = (Row::default(), 0);
        for (&gap, &cell) in self.row.gaps.iter().zip(&self.row.cells) {
            match cell {
                Token::Empty('*') => bar = THIN_LINE,
                _ => row.push(gap.max(std::mem::take(&mut bar)), cell),
            }
        }
        Self {
            row,
            ..self.clone()
        }
    }
}

pub(super) fn count(lines: &[Line], wanted: impl Fn(Token) -> bool) -> usize {
    lines.iter().map(|line| line.row.count(&wanted)).sum()
}

/// What a line is, as far as it shows by itself.
pub(super) enum Kind {
    Blank,
    /// A line across the grid, with its strength.
    Rule(u16),
    Row(Row),
    Prose,
}

pub(super) fn classify(text: &str) -> Kind {
    // A forum quotes with this.
    let text = without_remark(text.trim_start_matches('>'));
    let whole = kind_of(text);
    // What stands to the right of a frame is a remark, unless it is the rest of the row.
    let framed = text.trim_end_matches(|c| !is_bar(c));
    let tail = text[framed.len()..].trim_end();
    let has_remark = tail.len() > 1
        && (text.trim_start().starts_with(is_bar) || tail.matches(char::is_alphabetic).count() > 1);
    let width = |kind: &Kind| match kind {
        Kind::Row(row) if row.has_size() && row.count(|cell| cell == Token::Other) < 2 => {
            row.cells.len()
        }
        _ => 0,
    };
    match has_remark.then(|| kind_of(framed)) {
        Some(inside) if width(&inside) >= width(&whole).max(1) => inside,
        _ => whole,
    }
}

fn kind_of(text: &str) -> Kind {
    let sure = without_doubts(text);
    let text = sure.as_deref().unwrap_or(text);
    if text.trim_matches(' ').is_empty() {
        return Kind::Blank;
    }
    // A line that starts with a cell's name is about that cell.
    if text.len() > LONGEST_ROW_BYTES
        || matches!(text.as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9', ..])
    {
        return Kind::Prose;
    }
    let row = if is_source_code(text) {
        spaced(&list_items(text))
    } else {
        // Simple Sudoku draws its bars so. Between real bars, this is the sign of a mistake.
        let text = text.replace('!', if text.contains(is_bar) { "!" } else { "|" });
        if let Some(strength) = rule_strength(&text) {
            return Kind::Rule(strength);
        }
        best_reading(&text)
    };
    let others = row.count(|cell| cell == Token::Other);
    let written = row.count(|cell| cell != Token::Blank);
    let is_one_slip = others == 1 && written > 1 && row.cells.len() >= 4;
    if row.cells.is_empty() {
        Kind::Rule(0)
    } else if others * 3 > written && !is_one_slip {
        Kind::Prose
    } else {
        Kind::Row(row)
    }
}

impl Row {
    pub fn count(&self, wanted: impl Fn(Token) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| wanted(cell)).count()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Token::Blank)
    }

    /// Whether it has as many cells as some board's rows.
    pub fn has_size(&self) -> bool {
        shape_of_size(self.cells.len(), None).is_some()
    }

    pub fn is_clean(&self) -> bool {
        !self.cells.contains(&Token::Other)
    }

    /// Its strength as a line, if it is all of a character that draws lines as well as empty cells.
    pub fn as_rule(&self) -> Option<u16> {
        let draws = |cell: &Token| matches!(cell, Token::Empty('-' | '_' | '*'));
        self.cells.iter().all(draws).then_some(THIN_LINE)
    }

    /// Without the empty field after a last comma.
    pub fn listed_cells(&self) -> &[Token] {
        self.cells
            .strip_suffix(&[Token::Blank])
            .unwrap_or(&self.cells)
    }

    pub fn remove_first(&mut self) {
        self.cells.remove(0);
        self.gaps.remove(0);
    }

    fn push(&mut self, gap: u16, cell: Token) {
        self.gaps.push(gap);
        self.cells.push(cell);
    }
}

fn without_remark(text: &str) -> &str {
    let starts = [" #", " //", "<-"]
        .iter()
        .filter_map(|opening| text.find(opening));
    &text[..starts.min().unwrap_or(text.len())]
}

fn is_bar(character: char) -> bool {
    character == '|' || character == HEAVY_BAR
}

fn line_strength(bar: char) -> u16 {
    if bar == HEAVY_BAR {
        HEAVY_LINE
    } else {
        THIN_LINE
    }
}

/// A rule has no digits, and unlike an empty row it mixes characters or has one that no cell has.
fn rule_strength(text: &str) -> Option<u16> {
    let mut drawn = text
        .chars()
        .filter(|&character| !is_bar(character) && !character.is_whitespace());
    let first = drawn.clone().next()?;
    let is_empty_row = "-_*.".contains(first) && drawn.clone().all(|character| character == first);
    let is_rule = !is_empty_row
        && text.contains(['-', '=', '+', '~', '_'])
        && drawn.all(|character| "-=+~_*.:'`/\\".contains(character));
    is_rule.then(|| {
        if text.contains('=') {
            HEAVY_LINE
        } else {
            THIN_LINE
        }
    })
}

fn is_source_code(text: &str) -> bool {
    let text_end = text.trim_end_matches([' ', ',', ';']);
    // Between bars, brackets mark candidates.
    text.contains(['[', ']', '{', '}']) && !text.contains(is_bar)
        || text.contains(',') && text_end.ends_with(')')
}

/// The items of a list in source code, with spaces between them.
fn list_items(text: &str) -> String {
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
fn best_reading(text: &str) -> Row {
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
fn spaced(text: &str) -> Row {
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
