
## A game's status line, in the window, on the web page and under an exported board
##
## A status is a summary, often followed by advice. An exported image shows the summary alone.
## $controls is `keys` in the window and `buttons` on the web page, which may have no keyboard.
## $cell is a cell's name, such as r3c4, and $cells is a list of cells, rows and columns.

game-status-with-advice = { $summary } { $advice }

game-cells-left =
    { $count ->
        [one] { $count } cell to go.
       *[other] { $count } cells to go.
    }
game-cells-left-advice = Press H for a hint, or ? for all keys.
game-taking-notes = Taking notes.
game-taking-notes-advice =
    { $controls ->
        [buttons] Press Notes to enter digits again.
       *[keys] Press N to enter digits again.
    }
game-solved = Solved.
game-solved-with-mistakes =
    { $count ->
        [one] Solved. Found { $count } mistake: { $cells }.
       *[other] Solved. Found { $count } mistakes: { $cells }.
    }
game-finished = Finished, and every digit is right.
game-full-but-wrong = The board is full, but it has a mistake.
game-full-but-wrong-advice =
    { $controls ->
        [buttons] Press Check to see where.
       *[keys] Press K to see where.
    }
game-full-but-uncertain = The board is full.
game-full-but-uncertain-advice = Check that the marked cells were read correctly.

game-multiple = More than one solution.
game-multiple-advice = If a clue is missing, select its cell and type it.
game-unsolvable = No solution.
game-unsolvable-advice = If a digit is wrong, select its cell and correct it.
# $first and $second are cells that share a row, column or box.
game-conflict = No solution: { $first } and { $second } have the same digit.
game-conflict-advice = Select the wrong one and correct it.

## Why a puzzle that was read from an image needs confirming

game-doubt-variant = This may be a killer, jigsaw or diagonal sudoku, which snapdoku cannot solve.
game-doubt-variant-advice =
    { $controls ->
        [buttons] Compare it with the image.
       *[keys] Press Tab to compare it with the image.
    }
game-doubt-clues = A digit is wrong, but snapdoku cannot tell your entries from the clues.
game-doubt-clues-advice = Erase your entries, or copy the puzzle without them.
game-doubt-grid = The grid or its boxes may have been misread.
game-doubt-grid-advice =
    { $controls ->
        [buttons] Compare it with the image, and press "{ web-confirm }" if they match.
       *[keys] Press Tab to compare it with the image, then Enter if they match.
    }
game-doubt-covered = Something covers { $cells }.
game-doubt-cut-off = The image cuts off { $cells }.
# Follows either of the two messages above.
game-doubt-hidden-advice =
    { $controls ->
        [buttons] Use an image of the whole grid, or fill in the marked cells.
       *[keys] Copy the whole grid and press { $paste }, or fill in the marked cells. Press Enter if one is right.
    }
game-doubt-unreadable =
    { $count ->
        [one] { $count } marked cell may have been misread.
       *[other] { $count } marked cells may have been misread.
    }
game-doubt-unreadable-advice =
    { $controls ->
        [buttons]
            { $count ->
                [one] Select it, then enter what the image shows, or press "{ web-confirm }".
               *[other] Select each one, then enter what the image shows, or press "{ web-confirm }".
            }
       *[keys]
            { $count ->
                [one] Select it, then type what the image shows, or press Enter if it is right.
               *[other] Select each one, then type what the image shows, or press Enter if it is right.
            }
    }

## Advice after a hint, in the window

game-hint-more-advice = Press H for more.
game-hint-chain-advice = Press L to step through the chain.

## Replies to a player's action

game-nothing-to-undo = There is nothing to undo.
game-nothing-to-redo = There is nothing to redo.
game-digit-too-large = This board uses only the digits 1 to { $size }.
game-select-cell =
    { $controls ->
        [buttons] Select a cell first.
       *[keys] Select a cell first, with the arrow keys or a click.
    }
game-clue-is-fixed = { $cell } is a clue, so it cannot be changed.
game-notes-need-empty-cell = Erase this entry before you take notes in its cell.
game-select-digit = Select a filled cell first, to switch it between a clue and your entry.
game-now-clue = The { $digit } in { $cell } is now a clue.
game-now-entry = The { $digit } in { $cell } is now your entry.
game-cannot-confirm-variant = This may not be a classic sudoku.
game-cannot-confirm-variant-advice = If it is one, copy a sharper image without highlighted cells.
game-cannot-confirm-clues = Your entries look like clues, and the answer depends on which are which.
game-cannot-confirm-clues-advice = Copy the puzzle again without your entries.
# An easy cell has only one candidate, or is a digit's only place in a box.
game-filled =
    { $count ->
        [one] Filled { $count } easy cell.
       *[other] Filled { $count } easy cells.
    }
game-filled-advice = The rest is up to you.
game-nothing-to-fill = No easy cells to fill in.
game-nothing-to-fill-advice =
    { $controls ->
        [buttons] Try a hint.
       *[keys] Press H for a hint.
    }
game-notes-replaced = Every empty cell now shows all its candidates.
game-notes-replaced-advice =
    { $controls ->
        [buttons] Press Undo to get your notes back.
       *[keys] Press U to get your notes back.
    }

## What applying a hint did. $technique is a name such as "hidden single".

game-step-placed = Placed { $digit } in { $cell } ({ $technique }).
# $eliminations is one or more of game-step-elimination, joined by game-step-elimination-list.
game-step-eliminated = Ruled out { $eliminations } ({ $technique }).
game-step-elimination = { $digit } in { $cells }
game-step-elimination-list = { $head }; { $next }

## The list of keys. Each description must fit on one line of about 38 Latin letters.

game-key-select = Select a cell (or click it)
game-key-type = Enter, correct or erase a digit
game-key-confirm = Confirm that a marked cell is right
game-key-clue = Switch between clue and entry
game-key-answer = Show or hide the answer
game-key-hint = Get a hint; press again for more
game-key-chain = Step through a hint's chain
game-key-apply = Apply the hint
game-key-check = Check your entries and notes
game-key-notes = Start or stop taking notes
game-key-fill-notes = Fill in all notes
game-key-map = Show where a digit can go
game-key-fill = Fill in the easy cells
game-key-undo = Undo or redo

window-key-image = Switch between board and image
window-key-page = Go to the previous or next puzzle
window-key-copy = Copy the board as text
window-key-paste = Read a puzzle from the clipboard
window-key-screen = Read a puzzle from the screen
window-key-new = Start a new game
window-key-on-top = Turn always-on-top on or off
window-key-save = Save the image as a test case
window-key-help = Show or hide this list
window-key-close = Close the window

## The window's buttons. A label shrinks to fit, so keep it to one short word.

window-button-erase = Erase
window-button-answer = Answer
window-button-hint = Hint
window-button-confirm = Confirm
# Makes the move that the hint describes.
window-button-apply = Apply
# Shows the next link of a hint's chain.
window-button-link = Link
window-button-check = Check
window-button-notes = Notes
window-button-undo = Undo
window-button-redo = Redo
# Reads a puzzle from the screen.
window-button-screen = Screen
window-button-paste = Paste
window-button-new = New
window-button-new-size = New { $size }×{ $size }
# Draws the game on the screenshot or photo.
window-button-image = Image
window-button-previous = Previous
window-button-next = Next
window-button-on-top = On top
# Opens the list of keys.
window-button-more = More
window-button-back = Back

## The window's title, footer and messages

window-title = snapdoku - { $status }
window-footer-time = { $milliseconds } ms
window-footer-page = { $number } of { $count }
# Takes the place of a file name in the footer.
window-footer-generated =
    { $difficulty ->
        [easy] New easy puzzle
        [medium] New medium puzzle
        [hard] New hard puzzle
       *[expert] New expert puzzle
    }

window-welcome = Welcome. Read a sudoku from the screen, paste a screenshot or its digits, or start a new game.
window-waiting = Copy a screenshot of a sudoku, and it will appear here.
window-choose-size = Choose the size of the new game.
window-no-image = There is no image of this puzzle to show.
window-copied = Copied the board as text.
window-copy-no-puzzle = There is no puzzle to copy.
window-copy-unconfirmed = Confirm the puzzle before you copy it.
window-saved = Saved as { $path }
window-save-no-image = Only a puzzle with an image can be saved as a test case.
# $cause is the operating system's description of the error.
window-save-failed = The test case could not be saved in { $folder } ({ $cause }). Choose another folder with --save-case.
window-error-no-display = There is no display to open a window on.
# $cause comes from the windowing system.
window-error-failed = The window could not be opened ({ $cause }). Check the display, or use --no-window.

## Printed worksheets

worksheet-puzzle = Puzzle { $number }
worksheet-answer = Answer { $number }
# The heading of the answer pages. $title is the heading of the puzzle pages.
worksheet-answers-title = { $title }: answers
worksheet-answers-untitled = Answers
worksheet-page = Page { $number } of { $count }
worksheet-difficulty =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[expert] Expert
    }
