
### The command line. Commands, options and their values are never translated.
###
### Wherever it appears, $reason is the operating system's own description of an error, such as
### "no space left on device", and $input is a file name or one of the input-name messages.

## Help: headings, and the text around the options

cli-help-heading-usage = Usage
cli-help-heading-examples = Examples
cli-help-heading-commands = Commands
cli-help-heading-arguments = Arguments
cli-help-heading-options = Options
cli-help-heading-common-options = Common options
cli-help-heading-exit-status = Exit status
# $help is the description of an option, and $values is a list such as "a4 or letter".
cli-help-with-values = { $help } [values: { $values }]
cli-help-with-default = { $help } [default: { $default }]
cli-help-examples =
    snapdoku                                 solve the screenshot on the clipboard
    snapdoku --screen                        solve the sudoku that is on the screen
    snapdoku a.png b.jpg                     solve images, text files or whole folders
    snapdoku a.png -o answer.png             save the answer as an image
    snapdoku photo.jpg --overlay -o out.jpg  draw the answer on the photo
    snapdoku hint                            explain the next move only
    snapdoku watch                           solve each puzzle that you copy
    snapdoku --export sudokuwiki             print a link that opens the puzzle in another solver
    snapdoku --json shots/                   print one line of JSON per puzzle
    snapdoku 1.....2..3.....4                solve a typed puzzle, written row by row
cli-help-exit-status =
    0  Every puzzle was solved, or no problem was found
    1  A puzzle was not solved, or a mistake or a difference was found
    2  The arguments are invalid, or a file could not be read or written

## Help: the options that every command accepts

cli-help-common-format = How to print results
cli-help-common-json = Short for --format json
cli-help-common-screen = Read the screen instead of the clipboard
cli-help-common-no-window = Do not open a window. Implied by --format line, --json, --output and --export
cli-help-common-output = Save the answer as an image. With `generate`, save the puzzles as an image or a PDF
cli-help-common-export = Print the puzzle and your progress for another program, without the solution
cli-help-common-copy = Copy the answer to the clipboard as an image. With --export, copy the exported text
cli-help-common-overlay = Draw on the original screenshot or photo, in the window and for --output and --copy
cli-help-common-ignore-notes = Ignore your notes (pencil marks)
cli-help-common-ocr = The engine that reads digits from images
cli-help-common-boxes = The width and height of a box, if the input does not show them. LinkedIn uses 3x2
cli-help-common-save-case = Save each image, and what was read from it, as a test case for `regress`
cli-help-common-debug-dir = Save a debug image of each stage of reading
cli-help-common-help = Print help
cli-help-common-version = Print the version

## Help: each command, followed by its own arguments

cli-help-snapdoku = Turns a screenshot of a sudoku into its answer, or into the next move
cli-help-snapdoku-inputs = An image, a text file, a folder, a typed puzzle, or - for standard input [default: the clipboard]

cli-help-watch = Keep running, and solve each puzzle that you copy to the clipboard
cli-help-watch-hide-answer = Open each puzzle with the answer hidden, as `play` does

cli-help-play = Play a puzzle in the window, with the answer hidden
cli-help-play-input = { cli-help-snapdoku-inputs }
cli-help-play-new = Start a new puzzle. It is 9×9 unless you give --box
cli-help-play-difficulty = Start a new puzzle of this difficulty instead of medium. Implies --new

cli-help-hint = Explain the easiest next move
cli-help-hint-inputs = An image, a text file, a folder, a typed puzzle, or - for standard input. In a typed puzzle, write + before each of your own entries [default: the clipboard]
cli-help-hint-level = How much to reveal: 1 says where to look, 2 names the technique, and 3 explains the move
cli-help-hint-cell = Explain this cell, or name the cells to solve before it
cli-help-hint-window = Also show the hint in the window, with the answer hidden
cli-help-hint-techniques = Use only these techniques or families of them, for example intersections,subsets,x-wing. Singles are always allowed
cli-help-hint-without = Do not use these techniques or families of them, for example uniqueness,contradiction

cli-help-steps = List every step to the solution
cli-help-steps-inputs = { cli-help-hint-inputs }
cli-help-steps-explain = Explain each step
cli-help-steps-techniques = { cli-help-hint-techniques }
cli-help-steps-without = { cli-help-hint-without }

cli-help-check = Point out your mistakes, without revealing the answer
cli-help-check-inputs = { cli-help-hint-inputs }
cli-help-check-cell = Check only this cell
cli-help-check-window = Also show the result in the window, with the answer hidden

cli-help-candidates = Show what each empty cell can hold, or where a digit can go
cli-help-candidates-inputs = { cli-help-hint-inputs }
cli-help-candidates-digit = Show where this digit can go

cli-help-fill = Fill in the easy cells, and leave the hard part to you
cli-help-fill-inputs = { cli-help-hint-inputs }

cli-help-rate = Rate the difficulty, and name the hardest technique needed
cli-help-rate-inputs = { cli-help-hint-inputs }

cli-help-count = Count the solutions
cli-help-count-inputs = { cli-help-snapdoku-inputs }
cli-help-count-limit = Stop after this many solutions. 0 means no limit

cli-help-generate = Generate puzzles with exactly one solution. They are 9×9 unless you give --box
cli-help-generate-count = The number of puzzles
cli-help-generate-seed = The random seed. With the same version and options, it gives the same puzzles [default: random]
cli-help-generate-difficulty = Generate only puzzles of this difficulty, as judged by `rate`
cli-help-generate-clues = The exact number of clues. More clues make a puzzle easier. By default, a puzzle has no spare clues
cli-help-generate-symmetry = Place the clues symmetrically. --symmetry alone means half-turn
cli-help-generate-full = Generate completed grids instead of puzzles
cli-help-generate-answers = With --output or --copy, include the solutions, numbered like the puzzles
cli-help-generate-paper = The paper size of a PDF, instead of A4
cli-help-generate-per-page = The number of puzzles on each page of a PDF [default: 4 for 9×9, otherwise 6]
cli-help-generate-title = The heading on each page of a PDF [default: { cli-generate-default-title }]

cli-help-regress = Read saved images again, and compare each with the NAME.txt beside it
cli-help-regress-folder = The folder of test cases
cli-help-regress-update = Record the current result for each image whose NAME.txt is missing or differs

cli-help-completions = Print a tab-completion script for a shell
cli-help-completions-shell = The shell

cli-help-man = Print the manual page

cli-help-help = Print this help, or the help for a command

## Invalid option values. Each follows "invalid value 'X' for '--option':".

cli-invalid-box = Use 2x2, 3x2, 2x3 or 3x3.
cli-invalid-output = The name must end in .png, .jpg, .webp, .bmp or .gif. To save text, use > FILE instead.
cli-invalid-cell = Give the row and the column, each from 1 to 9, as in r5c4.
cli-invalid-digit = Give a digit from 1 to 9.
cli-invalid-title = A title can have at most { $limit } characters.

## Options that do not fit together, or do not fit the puzzle

cli-pdf-needs-generate = Only `generate` can write a PDF. Use a name that ends in .png, .jpg, .webp, .bmp or .gif.
cli-export-with-command = --export works only with `generate` or with no command. Remove --export or the command.
cli-screen-with-input = --screen cannot be combined with other inputs. Remove --screen or the inputs.
cli-command-has-no-screen = This command does not read the screen. Remove --screen.
cli-command-has-no-image = `{ $command }` does not draw an image. Remove --output and --copy.
cli-output-is-input = { $path } is an input, and would be overwritten. Give --output another name.
cli-cell-outside-board = This board has no { $cell }. Give --cell a row and a column from 1 to { $size }.
cli-digit-outside-board = This board has no { $digit }. Give --digit a digit from 1 to { $size }.

## Shared by several commands

# $message is one or more sentences.
cli-about-input = { $input }: { $message }
# Both arguments are complete sentences.
cli-problem-and-advice = { $problem } { $advice }
# An item in a list of clues or entries.
cli-digit-in-cell = the { $digit } in { $cell }
# Follows the progress bar. $time is an estimate such as "12s".
cli-progress = { $done }/{ $total }  { $time } left

## Printing, saving and copying. $error is one or more sentences.

cli-stdout-failed = Cannot write the results ({ $reason }).
cli-write-failed = Cannot write { $path } ({ $reason }). Give --output another path.
cli-encode-failed = The image is too large for the format of { $path }. Save it as a PNG instead.
cli-copy-image-failed = Cannot copy the image. { $error }
cli-copy-text-failed = Cannot copy the text. { $error }
cli-no-image-to-save = Nothing was saved as { $path }, because there is no board to draw.
cli-no-image-to-copy = Nothing was copied, because there is no board to draw.
cli-no-export-to-copy = Nothing was copied, because there is no puzzle to export.
cli-image-truncated = The image shows only the first { $limit } boards.
cli-image-first-puzzle-only = The image shows only the first of the { $count } puzzles.
cli-overlay-without-image = --overlay needs a screenshot or photo to draw on. A puzzle without one is drawn on a plain board.

## The text under a printed grid

# $entries is a list of the four messages below. In those, $symbol is a character such as "+".
cli-key = Key: { $entries }
cli-key-solved = { $symbol } solved
cli-key-entry = { $symbol } your entry
cli-key-mistake = { $symbol } replaces your wrong entry
cli-key-doubtful = { $symbol } hard to read
# The rules of sudoku settled an unclear cell. $before is the digit that it first seemed to be.
cli-repair-changed = Cell { $cell } was hard to read. It looked like { $before }, but was read as { $after } to fit the puzzle.
cli-repair-emptied = Cell { $cell } was hard to read. It looked like { $before }, but was read as empty to fit the puzzle.
cli-repair-filled = Cell { $cell } was hard to read. It looked empty, but was read as { $after } to fit the puzzle.
cli-board-correct = The board is complete and correct.
# $entries is a list of cli-digit-in-cell.
cli-full-board-mistakes =
    { $count ->
        [one] The board is full, but { $entries } is wrong.
       *[other] The board is full, but { $entries } are wrong.
    }
cli-entry-mistakes =
    { $count ->
        [one] You have { $count } mistake: { $entries }.
       *[other] You have { $count } mistakes: { $entries }.
    }

## snapdoku candidates

cli-candidates-count =
    { $count ->
        [one] { $count } candidate
       *[other] { $count } candidates
    }
# The brackets around the digit are as in the grid.
cli-candidates-key = Key: ({ $digit }) can go here, ([{ $digit }]) must go here. A dot marks an empty cell where { $digit } cannot go.

## snapdoku count

cli-count-progress = { $count } solutions so far
cli-count-limit-reached = Counting stopped at the limit of { $limit }, so there may be more solutions. Use --limit to raise it.

## snapdoku fill. $moves is the number of cells filled in, and $left the number still empty.

cli-fill-already-full = The board is already full.
cli-fill-no-moves =
    { $left ->
        [one] No easy cells to fill in. { $left } cell to go.
       *[other] No easy cells to fill in. { $left } cells to go.
    }
cli-fill-finished =
    { $moves ->
        [one] Filled { $moves } easy cell, and that finished the puzzle.
       *[other] Filled { $moves } easy cells, and that finished the puzzle.
    }
cli-fill-progress =
    { $moves ->
        [one] Filled { $moves } easy cell.
       *[other] Filled { $moves } easy cells.
    } { $left ->
        [one] { $left } cell to go.
       *[other] { $left } cells to go.
    }
# $mistakes is a list of cell names and cli-fill-notes-in-cell.
cli-fill-blocked = Nothing was filled in. Fix { $mistakes } first.
cli-fill-notes-in-cell = the notes in { $cell }

## snapdoku generate

cli-generate-default-title = Sudoku
cli-generate-copy-pdf = A PDF cannot be copied to the clipboard. Remove --copy.
cli-generate-needs-pdf = --paper, --per-page and --title apply only to a PDF. Add -o FILE.pdf.
cli-generate-answers-need-output = --answers applies only to a printable sheet. Add -o FILE.pdf or -o FILE.png.

## snapdoku play

cli-play-new-with-screen = A new puzzle is not read from the screen. Remove --screen.
cli-play-needs-window = `play` needs a window. To get the next move in the terminal, run `snapdoku hint`.
# $error is one or more sentences.
cli-play-no-puzzle = { $input }: { $error } To start a new puzzle, run `snapdoku play --new`.

## snapdoku rate. $rating is a number such as 2.6.

cli-rate-rating =
    { $difficulty ->
        [easy] Easy, rated { $rating }.
        [medium] Medium, rated { $rating }.
        [hard] Hard, rated { $rating }.
       *[expert] Expert, rated { $rating }.
    }
cli-rate-technique = { cli-rate-rating } Hardest technique: { $technique }.
cli-rate-all-clues = { cli-rate-rating } Every cell is a clue.
cli-rate-needs-guess = { cli-rate-rating } The techniques that snapdoku knows are not enough to solve it.

## snapdoku regress

cli-regress-not-a-folder = { $path } is not a folder. Name the folder that holds the test cases.
cli-regress-no-images = { $path } has no images. Add some with --save-case.
cli-regress-outcome =
    { $outcome ->
        [failed] { $path }: failed
        [updated] { $path }: updated
       *[error] { $path }: error
    }
cli-regress-image-missing = This test case's image is missing or damaged. Restore the image, or delete this file.
cli-regress-case-missing = { $path } is missing. Check that the image is read correctly, then record the result with --update.
cli-regress-case-created = { $path } is new.
cli-regress-case-repaired = { $path } was damaged.
cli-regress-read-failed = Cannot read { $path } ({ $reason }).
cli-regress-write-failed = Cannot write { $path } ({ $reason }). The file is unchanged.
# For example "4 cases: 2 passed, 0 failed, 1 updated, 1 error". The last two are omitted if zero.
cli-regress-summary =
    { $total ->
        [one] { $total } case
       *[other] { $total } cases
    }: { $passed } passed, { $failed } failed{ $updated ->
        [0] { "" }
       *[other] , { $updated } updated
    }{ $errors ->
        [0] { "" }
        [one] , { $errors } error
       *[other] , { $errors } errors
    }

## snapdoku steps. A round is a group of steps that are available at the same time.

# $mistake is a sentence about one wrong entry.
cli-steps-ignore-entry = { $mistake } The steps below ignore that entry.
cli-steps-ignore-notes = The notes in { $cell } are missing the correct digit. The steps below ignore those notes.
cli-steps-summary =
    { $open ->
        [one] { $open } move is available now.
       *[other] { $open } moves are available now.
    } Finishing the puzzle takes { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }. The steps in a round can be done in any order.
cli-steps-heading-step = Step
cli-steps-heading-cell = Cell
cli-steps-heading-digit = Digit
cli-steps-heading-round = Round
cli-steps-heading-technique = Technique
cli-steps-heading-box = Box
# In the Digit column. $digits are the eliminated candidates, run together as in "47".
cli-steps-eliminated = not { $digits }

## snapdoku watch

cli-watch-started = Watching the clipboard. Press Ctrl+C to stop.
cli-watch-desktop-closed = The desktop session has ended, so there is no clipboard to watch.

## The names of inputs

input-name-stdin = standard input
input-name-typed = typed puzzle
input-name-clipboard = clipboard
input-name-screen = screen
input-name-line = { $input }, line { $line }

## Inputs without a board. On the terminal, each follows the name of the input.

input-not-found = There is no such file. Check the name, or run `snapdoku --help` for the list of commands.
input-permission-denied = You do not have permission to read this. Check its owner and permissions.
input-read-failed = This input cannot be read ({ $reason }). Check the path.
input-empty = This input is empty. Save or copy the puzzle again.
input-empty-folder = This folder has no files. Put images or puzzle files in it.
input-image-file-too-large = The image file is larger than the limit of { $megabytes } MB. Crop it to the puzzle.
input-no-sudoku-in-image = No sudoku was found in this image. Use one that shows the whole grid.
input-no-sudoku-on-screen = No sudoku was found on the screen. Bring the whole grid into view.

## Boards that could not be read reliably. $cells is a list of $count cells, in which a whole row or
## column is named once.

input-doubt-covered =
    { $count ->
        [0] Something covers part of the grid, and may hide a clue.
       *[other] Something covers { $cells }, and may hide a clue.
    } Move it away and capture the puzzle again.
input-doubt-cut-off =
    { $count ->
        [0] The image cuts off part of the grid.
       *[other] The image cuts off { $cells }.
    } Capture the whole grid.
input-doubt-unreadable =
    { $count ->
        [0] Some digits are too unclear to read.
        [one] The digit in { $cells } is too unclear to read.
       *[other] The digits in { $cells } are too unclear to read.
    } Use a sharper image, or open this one with `snapdoku play` and correct the digits there.
input-doubt-clues =
    A digit is wrong, but snapdoku cannot tell your entries from the clues. { $count ->
        [0] Check your entries, or copy the puzzle without them.
       *[other] Check { $cells }, or copy the puzzle without your entries.
    }
input-doubt-grid = It is not clear where the grid ends or how its boxes are arranged. Capture the whole grid, with its border and a little space around it.
input-doubt-variant = This may be a killer, jigsaw or diagonal sudoku, and snapdoku solves only classic sudoku. If it is classic, use a sharper image with no cells highlighted.

## Puzzles with no solution, or with several

input-multiple = The clues allow more than one solution. Check whether a clue is missing.
input-multiple-example = The clues allow more than one solution, and two of them differ in { $cells }. Check whether a clue is missing.
input-unsolvable = The clues have no solution, although no two of them clash.
# $clashes is a list of input-clash.
input-unsolvable-clashes = The clues clash, with { $clashes }.
input-clash = { $digit } in both { $first } and { $second }
# $boxes is a box shape such as 2x3.
input-advice-boxes = If the puzzle's boxes are { $boxes }, add --box { $boxes }.
# $clues is a list of cli-digit-in-cell.
input-advice-suspects =
    { $count ->
        [0] Check the clues against the original.
        [one] Check { $clues }: removing it leaves exactly one solution.
       *[other] Check { $clues }: removing just one of them leaves exactly one solution.
    }

## Warnings about an input. $kind is "case" for --save-case, and "stages" for --debug-dir.

input-ambiguous-padding = { $input }: The grid that starts on line { $line } has extra empty rows or columns, so the outer ones were ignored. If the extra row or column is in the middle instead, remove it and try again.
input-case-saved = Saved the test case as { $path }.
input-save-failed =
    { $kind ->
        [case] Cannot save the test case in { $folder } ({ $reason }).
       *[stages] Cannot save the debug images in { $folder } ({ $reason }).
    } Choose another folder.
input-not-saved-text =
    { $input }: { $kind ->
        [case] No test case was saved in { $folder }, because the input is text, not an image.
       *[stages] No debug images were saved in { $folder }, because the input is text, not an image.
    }
input-not-saved-unreadable =
    { $input }: { $kind ->
        [case] No test case was saved in { $folder }, because no image could be read.
       *[stages] No debug images were saved in { $folder }, because no image could be read.
    }
input-not-saved-no-input =
    { $kind ->
        [case] No test case was saved in { $folder }, because this command reads no image.
       *[stages] No debug images were saved in { $folder }, because this command reads no image.
    }
