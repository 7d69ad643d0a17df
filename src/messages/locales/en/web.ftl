
## The web page: messages that the WebAssembly module formats

web-error-no-sudoku = No sudoku was found in this image. Try one that shows the whole grid.
web-error-broken-link = This link is broken or incomplete. Copy the whole link, or ask for it again.
web-error-game-options = Choose a size and a difficulty.
web-error-nothing-to-share = There is no puzzle to share.
web-error-share-unconfirmed = This puzzle may have been misread. Confirm it before you share it.
web-notice-truncated = Only the first { $count } puzzles were opened.
# $error is one or more whole sentences.
web-notice-skipped = Not every puzzle could be opened. { $error }

## The web page: the tabs of open games. $size is the number of rows.

web-name-link = Shared puzzle
web-name-numbered = Puzzle { $number }
web-name-new-game =
    { $difficulty ->
        [easy] Easy game
        [medium] Medium game
        [hard] Hard game
       *[expert] Expert game
    }
web-tab-finished = { $size }×{ $size } · finished
# $count is the number of empty cells.
web-tab-unfinished = { $size }×{ $size } · { $count } to go

## The web page: the line below the status. $cell is a name such as r3c4.

web-advice-map = Press a digit to see where it can go.
web-advice-uncertain-cell = { $cell } was hard to read. Enter what the image shows.
web-advice-fix-cell = If { $cell } was misread, enter the correct digit.
web-advice-uncertain-cells = Cells with a dashed outline were hard to read, so they are not checked for mistakes.
web-advice-answer = The digits that snapdoku filled in are blue.

## The web page: buttons whose label depends on the game

web-confirm = Looks right
web-review = Review marked cells
# Turns the selected entry into a clue. Five buttons share the width of a phone, so keep it short.
web-to-clue = To clue
# Turns the selected clue into the player's entry.
web-to-entry = To entry

## The web page: what a screen reader says for a cell. One of the first five messages describes the
## content. Each later one that applies receives the text so far as $description, and extends it.

web-cell-clue = { $digit }, clue
web-cell-entry = { $digit }, your entry
web-cell-answer = { $digit }, answer
web-cell-empty = empty
# $digits is a list such as "2 and 3".
web-cell-notes = notes { $digits }
web-cell-mistake = { $description }, your { $digit } is wrong
web-cell-candidate = { $description }, { $digit } can go here
web-cell-clash = { $description }, duplicate digit
web-cell-uncertain = { $description }, hard to read
web-cell-flagged = { $description }, flagged as a problem
web-cell-label = { $description }; row { $row }, column { $column }

## The web page: keyboard shortcuts that the window does not have

web-key-toggle-image = Switch between the clean board and the image
web-key-switch-board = Go to the previous or next game
web-key-deselect = Clear the selection
web-key-help = Show this list

## The web page: export formats

web-export-line = One line
web-export-marks = Grid for a forum post
web-export-hodoku = HoDoKu
web-export-sudokuwiki = SudokuWiki link
web-export-exchange = Sudoku Exchange link
web-export-sudokupad = SudokuPad link
web-export-ipuz = ipuz

## The web page: messages that are inserted when the page is built, so that the start screen does not
## wait for the WebAssembly module. They are formatted only once, so they cannot select on an argument.
## A letter in parentheses is a keyboard shortcut.

page-title = snapdoku: a sudoku’s answer or next move, from an image
page-description = Turns a screenshot or photo of a sudoku into its answer, or into the next move. It runs on your device.
page-needs-javascript = snapdoku runs on your device, so it needs JavaScript. Enable JavaScript and reload the page.
# What a screen reader calls the progress bar.
page-busy = Working
page-drop-here = Drop to open the puzzle
page-close = Close

## The web page: the start screen

page-tagline = Turn an image of a sudoku into its answer, or the next move.
page-privacy = Everything runs on this device. Nothing is uploaded.
page-choose-image = Choose an image
page-take-photo = Take a photo
page-paste = Paste
page-type = Text or link
page-new-game = New game
page-drop-tip = Or drop or paste an image anywhere.
page-sample = Try a sample
page-modes = What would you like to see?
page-answer = Answer
page-hint = Hint
# A verb: check my entries for mistakes.
page-check = Check

## The web page: the game screen

page-tabs = Games
page-board = Sudoku board
page-crop = The selected cell in the image
page-show-on-image = Show on the image
page-show-on-image-tooltip = Show on the image (P)
page-share = Share or save
page-menu = Menu
page-new = New
# These two switch between drawing on the user's image and on a clean board.
page-view-image = On image
page-view-board = Clean board
page-save-answer = Save or send
# A link is one step of a chain in a hint.
page-next-link = Next link
page-next-link-tooltip = Show the next link of the chain (L)
page-apply = Apply
page-apply-tooltip = Apply the hint (D)
page-more = More
page-more-tooltip = Show more of the hint (H)
# Replaces "More" on the last page of a hint, and returns to the first.
page-again = Again
page-tools = Tools
page-undo = Undo
page-undo-tooltip = Undo (U)
page-redo = Redo
page-redo-tooltip = Redo (R)
page-notes = Notes
page-notes-tooltip = Enter notes instead of digits (N)
page-all-notes = All notes
page-all-notes-tooltip = Fill in all candidates as notes (C)
page-toggle-clue-tooltip = Switch a digit between clue and entry (E)
page-keypad = Digits
page-erase = Erase
page-erase-tooltip = Erase (Delete)

## The web page: opening a puzzle

page-new-title = Open a puzzle
page-type-title = Type or paste a puzzle
page-type-help = Type the digits row by row, with . or 0 for an empty cell and + before each digit that you entered yourself. You can also paste a link, or a grid from a forum or spreadsheet.
page-open = Open
page-size = Size
page-size-mini = Mini, 6×6
page-size-classic = Classic, 9×9
page-difficulty = Difficulty
page-easy = Easy
page-medium = Medium
page-hard = Hard
page-expert = Expert
page-start = Start
page-reading = Reading…
page-generating = Generating a puzzle…

## The web page: tab names for inputs that have no file name

page-name-photo = Photo
page-name-sample = Sample
page-name-typed = Typed puzzle
page-name-pasted-text = Pasted text
page-name-pasted-image = Pasted image
page-name-shared = Shared with you

## The web page: sharing

page-share-image = An image of what you see
page-save-image = Save image
page-send-image = Send image
page-share-link = A link to this game, without the answer
page-copy-link = Copy link
page-send-link = Send link
page-export = For another program
page-exported = The game in the chosen format
page-copy-text = Copy text
page-drawing = Creating the image…
page-copied = Copied.
# $name is a file name.
page-saved = Saved as { $name }.

## The web page: the menu

page-fill = Fill in the easy cells
page-map = Show where a digit can go
page-keys = Keyboard shortcuts
page-delete = Delete this game
page-about = Your games and their images are stored only on this device. snapdoku is free software, under the MIT or Apache 2.0 licence. The board’s typeface is Inter, by Rasmus Andersson, under the SIL Open Font License.
page-delete-title = Delete this game?
page-delete-warning = Your entries and notes will be deleted too. This cannot be undone.
page-delete-cancel = Keep it
page-delete-confirm = Delete it

## The web page: errors

page-error-start = snapdoku could not start. Check your connection and reload the page, or try a newer browser.
page-error-crash = Something went wrong, so snapdoku has restarted. Your game is safe. If you were opening an image, crop it and try again.
page-error-storage = This game cannot be saved, because the browser’s storage is full or blocked. Free some space, or keep a link to the game from “Share or save”.
page-error-restore = Your saved games could not be opened, but a backup was kept. Reload the page to get the latest snapdoku, or start a new game.
page-error-too-large = This file is larger than the limit of { $megabytes } MB. Crop the image to the puzzle.
page-error-unreadable = This could not be read. If it is a folder, choose a file inside it.
page-error-nothing-pasted = No image or text was found. Copy a screenshot of the puzzle and try again.
page-error-clipboard = The browser did not allow access to the clipboard. Allow it, press Ctrl+V, or choose an image instead.
page-error-copy = The browser did not allow copying. The text is selected, so you can copy it yourself.
page-error-send = The browser could not send it. Copy or save it instead.
page-error-drawing = The image could not be created. Take a screenshot instead.
