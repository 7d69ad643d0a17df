
## Errors in typed or pasted puzzles. $line is a line number, and $size is a board's number of rows.

text-no-puzzle = There is no sudoku in this text. Write the puzzle row by row, with . or 0 for each empty cell.
text-stray-line = Line { $line } is not a puzzle. If it is a comment, start it with #.
text-cell-count = Line { $line } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but a puzzle has 81, 36 or 16. Write . for each empty cell.
text-row-length = Line { $line } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the other rows have { $size }. Check that row.
text-not-square = The grid that starts on line { $line } has { $rows } rows of { $columns } cells, but a puzzle is 9×9, 6×6 or 4×4. Check for a missing or extra row or column.
text-ambiguous = The grid that starts on line { $line } has extra empty rows or columns, and it is not clear which ones belong to the puzzle. Remove the extra ones, or write 0 in the puzzle's empty cells.
# $cell counts the cells of the line from 1.
text-not-a-digit = Cell { $cell } on line { $line } is neither a digit nor empty. Write . or 0 for an empty cell.
text-spreadsheet-error = Cell { $cell } on line { $line } holds a spreadsheet error. Fix its formula, or clear it.
text-digit-too-large = Line { $line } has the digit { $digit }, but a { $size }×{ $size } puzzle uses only 1 to { $size }. Check that cell.
text-unsupported-size = The puzzle on line { $line } is { $size }×{ $size }. Only 9×9, 6×6 and 4×4 puzzles are supported.
text-variant = { $variant ->
        [killer] The puzzle on line { $line } is a killer sudoku.
        [jigsaw] The puzzle on line { $line } is a jigsaw sudoku.
        [diagonal] The puzzle on line { $line } is a diagonal sudoku (sudoku X).
        [extra-regions] The puzzle on line { $line } has extra regions, like a windoku.
        [latin-square] The puzzle on line { $line } is a Latin square, which has no boxes.
        [sukaku] The puzzle on line { $line } is a Sukaku, in which the pencil marks are clues.
        [anti-knight] The puzzle on line { $line } is an anti-knight sudoku.
        [anti-king] The puzzle on line { $line } is an anti-king sudoku.
        [thermo] The puzzle on line { $line } is a thermo sudoku.
        [arrow] The puzzle on line { $line } is an arrow sudoku.
        [sandwich] The puzzle on line { $line } is a sandwich sudoku.
        [kropki] The puzzle on line { $line } is a Kropki sudoku.
        [consecutive] The puzzle on line { $line } has a rule about consecutive digits.
        [not-sudoku] The puzzle on line { $line } is a crossword or another kind of puzzle.
       *[other] The puzzle on line { $line } is a variant with its own rules.
    } Only classic sudoku is supported.
text-line-too-long = Line { $line } is longer than 1 MB. Put each puzzle on its own line.
text-binary = This is neither text nor a PNG, JPEG, WebP, BMP or GIF image, or it is damaged. If it is text, save it as UTF-8.
# $cause is the system's description, such as "connection reset".
text-read-failed = The input could not be read to its end ({ $cause }). Try again.

## Errors in other programs' links, codes and files. $name is the program or site, such as
## SudokuPad. A "code" is a puzzle encoded as one long word.

text-damaged = { $kind ->
       *[link] The { $name } link on line { $line } is damaged.
        [code] The { $name } code on line { $line } is damaged.
        [file] The { $name } file on line { $line } is damaged.
        [game] The { $name } game on line { $line } is damaged.
        [json] The JSON on line { $line } is damaged.
        [xml] The XML is damaged on line { $line }.
        [workbook] The workbook is damaged.
    } { $damage ->
        [invalid-cell] A cell holds something other than one of the puzzle's digits.
        [cell-count] It has too few or too many cells.
        [compression] It cannot be decompressed.
        [truncated] Its end is missing.
       *[syntax] It has a syntax error.
        [missing-grid] It has no grid.
        [missing-kind] It does not say what kind of puzzle it holds.
        [trailing-data] It has unexpected text after the last cell.
        [invalid-elimination] An eliminated candidate is not written as a digit, a row and a column.
        [invalid-move] A move does not name a cell and a digit of the grid.
        [move-without-grid] A move is separated from its grid.
        [invalid-sheet] Its sheets cannot be read.
    } Copy or export it again.
text-too-large = { $kind ->
       *[link] The { $name } link on line { $line } is too large.
        [code] The { $name } code on line { $line } is too large.
        [file] The { $name } file on line { $line } is too large.
        [game] The { $name } game on line { $line } is too large.
        [json] The JSON on line { $line } is too large.
        [xml] The XML is too large.
        [workbook] The workbook is too large.
    } { $limit ->
       *[megabytes] The limit is { $max } MB of uncompressed data.
        [depth] The limit is { $max } levels of nesting.
        [sheets] The limit is { $max } sheets.
    } { $kind ->
        [xml] Export fewer puzzles, or export a list with one puzzle per line.
       *[other] Copy only the puzzle itself.
    }
text-unsupported = { $kind ->
       *[link] The { $name } link on line { $line } is not supported.
        [code] The { $name } code on line { $line } is not supported.
        [file] The { $name } file on line { $line } is not supported.
        [game] The { $name } game on line { $line } is not supported.
        [json] The JSON on line { $line } is not supported.
    } { $content ->
        [server-id] It only refers to a puzzle on the site's server, and snapdoku never downloads anything.
        [drawing] It describes how the puzzle looks (the scl format), but not its rules.
        [seed] It holds a random seed, not the puzzle itself.
        [unknown-version] It uses a version of the format that snapdoku does not know.
       *[unknown-layout] It is laid out in a way that snapdoku does not know.
    } Copy the puzzle's digits, or take a screenshot.
text-unknown-link = The link on line { $line } is in its site's own format, which may include extra rules. If the puzzle is a classic sudoku, paste only its digits or take a screenshot.
text-unsupported-file = { $kind ->
        [pdf] This is a PDF, which snapdoku cannot read. Take a screenshot of the puzzle in it.
        [rich-text] This is rich text, which snapdoku cannot read. Save it as plain text.
        [markup] This is HTML or XML, but not an OpenSudoku export. Open it, and copy the puzzle or take a screenshot.
        [office] This is an Office document or a password-protected workbook, which snapdoku cannot read. Open it, and copy the puzzle or take a screenshot.
       *[archive] This is an archive or a word processor's document, which snapdoku cannot read. Extract or open it, and copy the puzzle.
        [workbook] This is a workbook or a similar document, which cannot be read here. Open it, and copy the puzzle or take a screenshot.
        [solo-game] This is a saved game of Solo, which snapdoku cannot read. Open it in Solo, and copy its game ID or take a screenshot.
        [hodoku-game] This is a saved game of HoDoKu (.hsol), which snapdoku cannot read. Open it in HoDoKu, and copy the puzzle.
        [utf32] This text is in UTF-32, which snapdoku cannot read. Save it as UTF-8.
    }

## Errors in exporting. $form is a value of --export, and $others is a list of such values.

text-export-9x9-only = The { $form } format holds only 9×9 boards. Use { $others }.
text-export-tall-boxes = The { $form } format cannot hold boxes that are 2 wide and 3 high. Use { $others }.

## Errors in the text file of a regression case. Do not translate the text in backticks.

case-not-a-case = This is not a test case, because its first line is not `snapdoku case` and a version number. Move or rename the file.
case-unknown-version = This case is in version { $version } of the format, but this snapdoku reads only up to version { $latest }. Update snapdoku.
case-empty = This case has no `status:` line. Add one, or record the case again with `--update`.
case-invalid-status = Line { $line } should be `status:` followed by a status, such as `solved` or `no-puzzle`.
case-invalid-box = Line { $line } should be `box:` followed by 2x2, 3x2, 2x3 or 3x3.
case-invalid-notes = Line { $line } should be `notes:` followed by pencil marks for empty cells of the grid, such as `r1c2=35`.
case-unknown-line = Line { $line } should be `status:`, `box:`, `clues: unknown`, `notes:` or a row of the grid.
case-not-one-grid = Line { $line } should be followed by exactly one grid.
case-box-mismatch = The grid below line { $line } does not have the boxes that its `box:` line gives.

## The differences between a regression case and what was read from its image. Each is an item of
## a list. $cell is a name such as r1c2.

case-puzzles-differ = puzzles: expected { $expected }, read { $actual }
case-status-differs = status: expected { $expected }, read { $actual }
case-box-differs = box: expected { $expected }, read { $actual }
# Each value is a digit, case-empty-cell or case-entry.
case-cell-differs = { $cell }: expected { $expected }, read { $actual }
case-empty-cell = empty
case-entry = entry { $digit }
# Each value is a string of digits or case-no-notes.
case-notes-differ = notes of { $cell }: expected { $expected }, read { $actual }
case-no-notes = none
# For an image with several puzzles. $difference is one of the items above.
case-difference-in-puzzle = puzzle { $number }, { $difference }
