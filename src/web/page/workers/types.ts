// What the worker sends to the page, in addition to the module's own types in `protocol.ts`.

import type { PageView } from "../protocol.ts";

/** The result of a job that changes the session. */
export interface SessionState {
  view: PageView;
  /** The serialised session, for `localStorage`. */
  stored: string;
}

/** The corners of a cell, clockwise from the top left, as fractions of the board's side. */
export type Quad = [x: number, y: number][];

export interface BoardPixels {
  board: ImageData;
  cells: Quad[];
  /** The selected cell in the source image. */
  crop: ImageData | null;
}

/** `inputError` is a message for the user. After a `crash`, the worker must be restarted. */
export type Reply = { value: unknown } | { inputError: string } | { crash: string };
