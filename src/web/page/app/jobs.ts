// Runs jobs on the worker one at a time, then saves and shows the resulting state.

import { tr } from "../messages.ts";
import type { PageRequest } from "../protocol.ts";
import type { SessionState } from "../workers/types.ts";
import { canvasSizes, paint } from "./board.ts";
import { darkTheme, element } from "./dom.ts";
import { render, setBusy, setStatus, setWarning } from "./render.ts";
import * as storage from "./storage.ts";
import { BadInputError, WorkerClient } from "./worker-client.ts";

type Job<Value> = (worker: WorkerClient) => Promise<Value>;

// Compiled here, so that a restarted worker does not have to fetch it again.
const module = WebAssembly.compileStreaming(fetch(element("module", HTMLLinkElement).href));

let worker: WorkerClient | undefined;
let queue: Promise<unknown> = Promise.resolve();
let displayed: SessionState | undefined;
/** The content of storage when this tab last read or wrote it. */
let lastStored: string | null = null;
let isRedrawPending = false;
const unavailableImages = new Set<string>();

/** Runs `job` after all earlier ones. If it fails, shows the error and resolves to `undefined`. */
export function enqueue<Value>(job: Job<Value>): Promise<Value | undefined> {
  const done = queue.then(async () => {
    try {
      return await job(await syncedWorker());
    } catch (error) {
      await handleError(error);
      return undefined;
    }
  });
  queue = done;
  return done;
}

/** Like `enqueue`, but shows the progress bar and `progressText` until the job ends. */
async function enqueueWithProgress<Value>(
  progressText: string,
  job: Job<Value>,
): Promise<Value | undefined> {
  setBusy(true);
  setStatus(progressText, "plain");
  const value = await enqueue((worker) => {
    // Starting the worker may have replaced the text with the restored game's status.
    setStatus(progressText, "plain");
    return job(worker);
  });
  setBusy(false);
  return value;
}

/** Starts the worker if necessary, and loads any changes that another tab has stored. */
async function syncedWorker(): Promise<WorkerClient> {
  const stored = storage.readGames();
  const hasChanged = stored !== null && stored !== lastStored;
  if (worker && !hasChanged) return worker;
  if (!worker) {
    worker = new WorkerClient();
    await worker.run("start", await module);
  }
  lastStored = stored;
  // After a crash, the displayed state is newer than storage if storage is full or blocked.
  const newest = hasChanged ? stored : displayed?.stored;
  const isReadable = newest === undefined || (await worker.run("restore", newest));
  display(await worker.run("currentState"));
  if (!isReadable && stored) {
    storage.backUpUnreadableGames(stored);
    setWarning(tr("page-error-restore"));
  }
  return worker;
}

/** Shows an input error. Any other error may have corrupted the module, so restarts the worker. */
async function handleError(error: unknown): Promise<void> {
  if (error instanceof BadInputError) return setStatus(error.message, "bad");
  console.error(error);
  worker?.stop();
  worker = undefined;
  // Suppress the redraw after the restart: if drawing caused the crash, it would loop forever.
  isRedrawPending = true;
  try {
    await syncedWorker();
    setStatus(tr("page-error-crash"), "bad");
  } catch {
    worker = undefined;
    setStatus(tr("page-error-start"), "bad");
  }
  isRedrawPending = false;
}

function display(state: SessionState): void {
  const { view } = state;
  for (const key of displayed?.view.imageKeys ?? []) {
    if (!view.imageKeys.includes(key)) storage.deleteImage(key);
  }
  displayed = state;
  render(view);
  redraw();
}

function saveAndDisplay(state: SessionState): void {
  const isSaved = state.stored === lastStored || storage.writeGames(state.stored);
  if (isSaved) lastStored = state.stored;
  setWarning(isSaved ? "" : tr("page-error-storage"));
  display(state);
}

/** Sends the current game's image to the worker, which keeps only one image in memory. */
async function loadMissingImage(worker: WorkerClient): Promise<void> {
  const key = displayed?.view.missingImage;
  if (!key || unavailableImages.has(key)) return;
  // Removed again on success, so that a lost or corrupt image is tried only once.
  unavailableImages.add(key);
  const file = await storage.readImage(key);
  if (!file) return;
  try {
    display(await worker.run("loadImage", file, key));
    unavailableImages.delete(key);
  } catch (error) {
    if (!(error instanceof BadInputError)) throw error;
  }
}

/** Queues a redraw unless one is already queued, so that fast typing does not build a backlog. */
export function redraw(): void {
  if (isRedrawPending) return;
  isRedrawPending = true;
  void enqueue(async (worker) => {
    isRedrawPending = false;
    const { side, cropSide } = canvasSizes();
    if (side > 0) {
      paint(await worker.run("draw", darkTheme.matches, side, cropSide, devicePixelRatio));
    }
    await loadMissingImage(worker);
  });
}

export function sendRequest(request: PageRequest): void {
  void enqueue(async (worker) => saveAndDisplay(await worker.run("handle", request)));
}

/** Opens an image or a text file. Resolves to whether it contained a puzzle. */
export async function openFile(file: Blob, name: string): Promise<boolean> {
  const imageKey = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const isOpened = await enqueueWithProgress(tr("page-reading"), async (worker) => {
    const state = await worker.run("openFile", file, name, imageKey);
    if (state.view.imageKeys.includes(imageKey)) storage.writeImage(imageKey, file);
    saveAndDisplay(state);
    return true;
  });
  return isOpened ?? false;
}

export function openLink(fragment: string): void {
  void enqueue(async (worker) => saveAndDisplay(await worker.run("openLink", fragment)));
}

export function openNew(boxes: string, difficulty: string): void {
  void enqueueWithProgress(tr("page-generating"), async (worker) =>
    saveAndDisplay(await worker.run("openNew", boxes, difficulty)),
  );
}
