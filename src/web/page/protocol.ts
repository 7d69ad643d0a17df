// The shapes of what the module gives and takes. `../view.rs` and `../request.rs` explain them.

export type Use = "answer" | "hint" | "check";
export type Tone = "plain" | "good" | "bad";

export type Request =
  | { use: Use }
  | { key: string }
  | { shortcut: string }
  | { select: number }
  | { turn: number }
  | "close";

export interface View {
  use: Use | null;
  boards: { name: string; detail: string }[];
  current: number;
  game: GameView | null;
  pictures: string[];
  wantedPicture: string | null;
}

export interface GameView {
  size: number;
  cells: { digit: number | null; label: string }[];
  selected: number | null;
  status: string;
  tone: Tone;
  advice: string;
  hint: { page: number; pages: number; hasStep: boolean; hasChain: boolean } | null;
  confirm: string | null;
  otherRole: string | null;
  stage: "answer" | "reading" | "writing";
  takingNotes: boolean;
  showsMap: boolean;
  canUndo: boolean;
  canRedo: boolean;
  hasPicture: boolean;
  onPicture: boolean;
}

/** What is to be shown and stored after a change. */
export interface Outcome {
  view: View;
  stored: string;
}

export type Quad = [x: number, y: number][];

export interface Drawing {
  board: ImageData;
  cells: Quad[];
  crop: ImageData | null;
}

export interface Forms {
  fragment: string;
  exports: [title: string, text: string][];
}

export type KeyHelp = [keys: string[], meaning: string];

/** A refusal is the sentence for the user. Any other failure leaves the module unfit for use. */
export type Reply = { value: unknown } | { refusal: string } | { failure: string };
