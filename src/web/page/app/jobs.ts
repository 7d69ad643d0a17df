// Takes what the user asks to the engine in order, and stores and shows what comes of it.

import type { PageRequest, SessionState } from "../protocol.ts";
import { canvasSizes, paint } from "./board.ts";
import { darkTheme, element } from "./dom.ts";
import { render, setBusy, setStatus, setWarning } from "./render.ts";
import * as storage from "./storage.ts";
import { InputError, WorkerClient } from "./worker-client.ts";

const TRAPPED =
  "Something went wrong, and snapdoku has started again. Your game is safe. If that was a picture, try it cropped.";
const NOT_STARTED =
  "snapdoku could not start. Check the connection and reload, or try a newer browser.";
const NOT_STORED =
  "This game will not survive a reload: storage is full or blocked. Free some space, or keep a link from Share.";
const NOT_RESTORED =
  "Your stored games could not be opened, and were set aside. Reload to get the latest snapdoku, or start anew.";

const module = WebAssembly.compileStreaming(fetch(element("module", HTMLLinkElement).href));

let worker: WorkerClient | undefined;
let queue: Promise<unknown> = Promise.resolve();
let latest: SessionState | undefined;
/** What storage held when this tab last read or wrote it. */
let lastStored: string | null = null;
let isRedrawPending = false;
const unavailableImages = new Set<string>();

/** Runs `work` after all that came before. If it is refused or fails, the status says so. */
export function enqueue<Value>(
  work: (worker: WorkerClient) => Promise<Value>,
): Promise<Value | undefined> {
  const done = queue.then(async () => {
    try {
      return await work(await syncedWorker());
    } catch (error) {
      await recover(error);
      return undefined;
    }
  });
  queue = done;
  return done;
}

/** The engine, with the games as they now stand. Another tab may have played on. */
async function syncedWorker(): Promise<WorkerClient> {
  const stored = storage.readGames();
  const hasChanged = stored !== null && stored !== lastStored;
  if (worker && !hasChanged) return worker;
  if (!worker) {
    worker = new WorkerClient();
    await worker.run("start", await module);
  }
  lastStored = stored;
  const state = await worker.run("restore", hasChanged ? stored : (latest?.stored ?? null));
  display(state ?? ((await worker.run("restore", null)) as SessionState));
  if (!state && stored) {
    storage.backUpUnreadableGames(stored);
    setWarning(NOT_RESTORED);
  }
  return worker;
}

async function recover(error: unknown): Promise<void> {
  if (error instanceof InputError) return setStatus(error.message, "bad");
  console.error(error);
  worker?.stop();
  worker = undefined;
  // If drawing is what failed, it must not be tried again and again.
  isRedrawPending = true;
  try {
    await syncedWorker();
    setStatus(TRAPPED, "bad");
  } catch {
    worker = undefined;
    setStatus(NOT_STARTED, "bad");
  }
  isRedrawPending = false;
}

function display(state: SessionState): void {
  const { view } = state;
  for (const name of latest?.view.imageKeys ?? []) {
    if (!view.imageKeys.includes(name)) storage.deleteImage(name);
  }
  latest = state;
  render(view);
  redraw();
}

function saveAndDisplay(state: SessionState): void {
  const isStored = state.stored === lastStored || storage.writeGames(state.stored);
  if (isStored) lastStored = state.stored;
  setWarning(isStored ? "" : NOT_STORED);
  display(state);
}

/** Gives the engine the present board's picture, of which it holds only one. */
async function loadMissingImage(worker: WorkerClient): Promise<void> {
  const name = latest?.view.missingImage;
  if (!name || unavailableImages.has(name)) return;
  // Until it has come back, so that one which cannot is asked for only once.
  unavailableImages.add(name);
  const file = await storage.readImage(name);
  if (!file) return;
  try {
    display(await worker.run("loadImage", file, name));
    unavailableImages.delete(name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Quick keys share one drawing. */
export function redraw(): void {
  if (isRedrawPending) return;
  isRedrawPending = true;
  void enqueue(async (worker) => {
    isRedrawPending = false;
    const { side, cropSide } = canvasSizes();
    if (side > 0)
      paint(await worker.run("draw", darkTheme.matches, side, cropSide, devicePixelRatio));
    await loadMissingImage(worker);
  });
}

/** As `perform`, with a sign of progress. */
export async function enqueueWithProgress<Value>(
  progressText: string,
  work: (worker: WorkerClient) => Promise<Value>,
): Promise<Value | undefined> {
  setBusy(true);
  setStatus(progressText, "plain");
  const value = await enqueue((worker) => {
    // Starting the engine has put the stored game's status in its place.
    setStatus(progressText, "plain");
    return work(worker);
  });
  setBusy(false);
  return value;
}

export function sendRequest(request: PageRequest): void {
  void enqueue(async (worker) => saveAndDisplay(await worker.run("handle", request)));
}

/** Opens a picture or a text. Gives true if it held a puzzle. */
export function openFile(file: Blob, name: string): Promise<true | undefined> {
  const imageKey = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return enqueueWithProgress("Reading…", async (worker) => {
    const state = await worker.run("openFile", file, name, imageKey);
    if (state.view.imageKeys.includes(imageKey)) storage.writeImage(imageKey, file);
    saveAndDisplay(state);
    return true as const;
  });
}

export function openLink(fragment: string): void {
  void enqueue(async (worker) => saveAndDisplay(await worker.run("openLink", fragment)));
}

export function openNew(boxes: string, difficulty: string): void {
  void enqueueWithProgress("Making a puzzle…", async (worker) =>
    saveAndDisplay(await worker.run("openNew", boxes, difficulty)),
  );
}
