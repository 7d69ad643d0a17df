// Takes what the user asks to the engine in order, and stores and shows what comes of it.

import type { Outcome, Request } from "../protocol.ts";
import { boardSides, paint } from "./board.ts";
import { darkTheme, element } from "./dom.ts";
import { Engine, Refusal } from "./engine.ts";
import { say, setBusy, show, warn } from "./show.ts";
import * as storage from "./storage.ts";

const TRAPPED =
  "Something went wrong, and snapdoku has started again. Your game is safe. If that was a picture, try it cropped.";
const NOT_STARTED =
  "snapdoku could not start. Check the connection and reload, or try a newer browser.";
const NOT_STORED =
  "This game will not survive a reload: storage is full or blocked. Free some space, or keep a link from Share.";
const NOT_RESTORED =
  "Your stored games could not be opened, and were set aside. Reload to get the latest snapdoku, or start anew.";

const module = WebAssembly.compileStreaming(fetch(element("module", HTMLLinkElement).href));

let engine: Engine | undefined;
let queue: Promise<unknown> = Promise.resolve();
let latest: Outcome | undefined;
/** What storage held when this tab last read or wrote it. */
let lastSeen: string | null = null;
let isDrawingDue = false;
const lostPictures = new Set<string>();

/** Runs `work` after all that came before. If it is refused or fails, the status says so. */
export function perform<Value>(
  work: (engine: Engine) => Promise<Value>,
): Promise<Value | undefined> {
  const done = queue.then(async () => {
    try {
      return await work(await upToDate());
    } catch (error) {
      await recover(error);
      return undefined;
    }
  });
  queue = done;
  return done;
}

/** The engine, with the games as they now stand. Another tab may have played on. */
async function upToDate(): Promise<Engine> {
  const stored = storage.readGames();
  const hasChanged = stored !== null && stored !== lastSeen;
  if (engine && !hasChanged) return engine;
  if (!engine) {
    engine = new Engine();
    await engine.run("start", await module);
  }
  lastSeen = stored;
  const outcome = await engine.run("restore", hasChanged ? stored : (latest?.stored ?? null));
  present(outcome ?? ((await engine.run("restore", null)) as Outcome));
  if (!outcome && stored) {
    storage.setGamesAside(stored);
    warn(NOT_RESTORED);
  }
  return engine;
}

async function recover(error: unknown): Promise<void> {
  if (error instanceof Refusal) return say(error.message, "bad");
  console.error(error);
  engine?.stop();
  engine = undefined;
  // If drawing is what failed, it must not be tried again and again.
  isDrawingDue = true;
  try {
    await upToDate();
    say(TRAPPED, "bad");
  } catch {
    engine = undefined;
    say(NOT_STARTED, "bad");
  }
  isDrawingDue = false;
}

function present(outcome: Outcome): void {
  const { view } = outcome;
  for (const name of latest?.view.pictures ?? []) {
    if (!view.pictures.includes(name)) storage.deletePicture(name);
  }
  latest = outcome;
  show(view);
  redraw();
}

function adopt(outcome: Outcome): void {
  const isStored = outcome.stored === lastSeen || storage.writeGames(outcome.stored);
  if (isStored) lastSeen = outcome.stored;
  warn(isStored ? "" : NOT_STORED);
  present(outcome);
}

/** Gives the engine the present board's picture, of which it holds only one. */
async function supplyPicture(engine: Engine): Promise<void> {
  const name = latest?.view.wantedPicture;
  if (!name || lostPictures.has(name)) return;
  // Until it has come back, so that one which cannot is asked for only once.
  lostPictures.add(name);
  const file = await storage.readPicture(name);
  if (!file) return;
  try {
    present(await engine.run("hold", file, name));
    lostPictures.delete(name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Quick keys share one drawing. */
export function redraw(): void {
  if (isDrawingDue) return;
  isDrawingDue = true;
  void perform(async (engine) => {
    isDrawingDue = false;
    const { side, cropSide } = boardSides();
    if (side > 0)
      paint(await engine.run("draw", darkTheme.matches, side, cropSide, devicePixelRatio));
    await supplyPicture(engine);
  });
}

/** As `perform`, with a sign of progress. */
export async function performSlowly<Value>(
  doing: string,
  work: (engine: Engine) => Promise<Value>,
): Promise<Value | undefined> {
  setBusy(true);
  say(doing, "plain");
  const value = await perform((engine) => {
    // Starting the engine has put the stored game's status in its place.
    say(doing, "plain");
    return work(engine);
  });
  setBusy(false);
  return value;
}

export function obey(request: Request): void {
  void perform(async (engine) => adopt(await engine.run("obey", request)));
}

/** Opens a picture or a text. Gives true if it held a puzzle. */
export function openFile(file: Blob, name: string): Promise<true | undefined> {
  const storedAs = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return performSlowly("Reading…", async (engine) => {
    const outcome = await engine.run("openFile", file, name, storedAs);
    if (outcome.view.pictures.includes(storedAs)) storage.writePicture(storedAs, file);
    adopt(outcome);
    return true as const;
  });
}

export function openLink(fragment: string): void {
  void perform(async (engine) => adopt(await engine.run("openLink", fragment)));
}

export function openNew(boxes: string, difficulty: string): void {
  void performSlowly("Making a puzzle…", async (engine) =>
    adopt(await engine.run("openNew", boxes, difficulty)),
  );
}
