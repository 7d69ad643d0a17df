// Generated from the Rust types in src/web. To update: UPDATE_PROTOCOL=1 cargo test --lib web::protocol

/**
 * What the user wants to see when a puzzle is opened.
 */
export type PageMode = "answer" | "hint" | "check";

/**
 * Something that the user did in the page.
 */
export type PageRequest = { "mode": PageMode } | { "key": string } | { "shortcut": string } | { "select": number } | { "switch": number } | "close";

/**
 * One row of the list of keyboard shortcuts.
 */
export type KeyBinding = { keys: Array<string>, description: string, };

/**
 * What the page should show.
 */
export type PageView = {
/**
 * The mode button to highlight. Answer is not highlighted while the answer is hidden.
 */
mode: PageMode | null, games: Array<GameTab>,
/**
 * The index of the current game.
 */
current: number,
/**
 * The current game. Without one, the page shows the start screen.
 */
game: PageGameView | null,
/**
 * The stored images that are still in use. The page may delete any other.
 */
imageKeys: Array<string>,
/**
 * The current game's image, if the page needs to load it from storage.
 */
missingImage: string | null, };

/**
 * The label of an open game.
 */
export type GameTab = { name: string,
/**
 * The board's size and the player's progress.
 */
detail: string, };

/**
 * The current game and its controls.
 */
export type PageGameView = {
/**
 * The number of rows.
 */
size: number,
/**
 * In row-major order.
 */
cells: Array<AccessibleCell>,
/**
 * The index of the selected cell.
 */
selected: number | null, status: string, tone: PageTone,
/**
 * A secondary line below the status. It may be empty.
 */
advice: string, hint: HintButtons | null,
/**
 * The label of the button that confirms an uncertain reading, if there is one.
 */
confirmLabel: string | null,
/**
 * The label of the button that turns the selected clue into an entry, or the reverse.
 */
toggleClueLabel: string | null, activity: Activity, takingNotes: boolean,
/**
 * Whether the board shows where one digit can go.
 */
showsMap: boolean, canUndo: boolean, canRedo: boolean,
/**
 * Whether the game's source image is loaded.
 */
hasImage: boolean,
/**
 * Whether the game is drawn on its source image.
 */
onImage: boolean, };

/**
 * A cell as text, since a screen reader cannot see the canvas.
 */
export type AccessibleCell = { digit: number | null,
/**
 * Everything that is drawn in the cell, and its coordinates.
 */
label: string, };

/**
 * The style of the status line.
 */
export type PageTone = "plain" | "good" | "bad";

/**
 * The buttons of an open hint.
 */
export type HintButtons = {
/**
 * The page of the hint that is shown, counted from 1.
 */
page: number, pages: number,
/**
 * False if the hint points out a mistake instead of a move.
 */
canApply: boolean,
/**
 * Whether this page has a chain that can be followed link by link.
 */
hasChain: boolean, };

/**
 * What the user is doing. On a small screen, this decides which controls are hidden.
 */
export type Activity = "answer" | "reading" | "editing";

/**
 * The current position in every format that can represent it.
 */
export type ShareOptions = {
/**
 * The URL fragment of a link to the position, including the `#`.
 */
fragment: string, exports: Array<TextExport>, };

/**
 * The position in another program's format.
 */
export type TextExport = { label: string, text: string, };
