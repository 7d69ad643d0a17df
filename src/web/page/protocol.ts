// The shapes of what the module gives and takes. `../view.rs` and `../request.rs` explain them.

export type Mode = "answer" | "hint" | "check";
export type Tone = "plain" | "good" | "bad";

export type PageRequest =
  | { mode: Mode }
  | { key: string }
  | { shortcut: string }
  | { select: number }
  | { switch: number }
  | "close";

export interface PageView {
  mode: Mode | null;
  games: { name: string; detail: string }[];
  current: number;
  game: PageGameView | null;
  imageKeys: string[];
  missingImage: string | null;
}

export interface PageGameView {
  size: number;
  cells: { digit: number | null; label: string }[];
  selected: number | null;
  status: string;
  tone: Tone;
  advice: string;
  hint: { page: number; pages: number; hasStep: boolean; hasChain: boolean } | null;
  confirm: string | null;
  toggleClueLabel: string | null;
  activity: "answer" | "reading" | "writing";
  takingNotes: boolean;
  showsMap: boolean;
  canUndo: boolean;
  canRedo: boolean;
  hasImage: boolean;
  onImage: boolean;
}

/** What is to be shown and stored after a change. */
export interface SessionState {
  view: PageView;
  stored: string;
}

export type Quad = [x: number, y: number][];

export interface BoardPixels {
  board: ImageData;
  cells: Quad[];
  crop: ImageData | null;
}

export interface ShareOptions {
  fragment: string;
  exports: [title: string, text: string][];
}

export type KeyHelp = [keys: string[], meaning: string];

/** A refusal is the sentence for the user. Any other failure leaves the module unfit for use. */
export type Reply = { value: unknown } | { inputError: string } | { crash: string };
