// The Web Worker that runs the WebAssembly module, so that reading an image never blocks the page.
// Each message names one of `jobs`, and gets one reply.

import init, { DecodedImage, keyBindings, Session } from "snapdoku";
import { tr } from "../messages.ts";
import type { KeyBinding, PageRequest, ShareOptions } from "../protocol.ts";
import type { BoardPixels, Reply, SessionState } from "./types.ts";

/** The number of leading bytes that identify a file's format. */
const SIGNATURE_BYTES = 32;
/** About five times the size of a 50-megapixel photo. Much more would exhaust a phone's memory. */
const MAX_FILE_MEGABYTES = 100;

let session: Session;

function currentState(): SessionState {
  return { view: JSON.parse(session.view()), stored: session.serialize() };
}

/** Reports bad input the way the module does, by throwing the message as a plain string. */
function throwInputError(message: string): never {
  throw message;
}

async function readBytes(blob: Blob): Promise<Uint8Array> {
  if (blob.size > MAX_FILE_MEGABYTES << 20) {
    throwInputError(tr("page-error-too-large", { megabytes: MAX_FILE_MEGABYTES }));
  }
  const buffer = await blob.arrayBuffer().catch(() => throwInputError(tr("page-error-unreadable")));
  return new Uint8Array(buffer);
}

/** Prefers the module's decoder to the browser's, so that results match the native program. */
async function decode(file: Blob): Promise<DecodedImage> {
  const formatError = DecodedImage.unsupportedFormatError(
    await readBytes(file.slice(0, SIGNATURE_BYTES)),
  );
  if (!formatError) return DecodedImage.decode(await readBytes(file));
  const bitmap = await createImageBitmap(file).catch(() => throwInputError(formatError));
  try {
    const { width, height } = bitmap;
    DecodedImage.checkSize(width, height);
    const context =
      new OffscreenCanvas(width, height).getContext("2d") ?? throwInputError(formatError);
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return DecodedImage.fromRgba(width, height, new Uint8Array(data.buffer));
  } finally {
    bitmap.close();
  }
}

function toImageData(rgba: Uint8Array, side: number): ImageData {
  return new ImageData(new Uint8ClampedArray(rgba.buffer as ArrayBuffer), side);
}

const jobs = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
    session = new Session();
  },

  currentState,

  /** Returns false if `stored` cannot be read. */
  restore: (stored: string): boolean => session.restore(stored),

  async openFile(file: Blob, name: string, imageKey: string): Promise<SessionState> {
    if (DecodedImage.isImage(await readBytes(file.slice(0, SIGNATURE_BYTES)))) {
      session.openImage(await decode(file), name, imageKey);
    } else {
      session.openText(await readBytes(file), name);
    }
    return currentState();
  },

  openLink(fragment: string): SessionState {
    session.openLink(fragment);
    return currentState();
  },

  openNew(boxes: string, difficulty: string): SessionState {
    session.openNew(boxes, difficulty, Math.random() * 2 ** 32);
    return currentState();
  },

  async loadImage(file: Blob, imageKey: string): Promise<SessionState> {
    session.loadImage(await decode(file), imageKey);
    return currentState();
  },

  handle(request: PageRequest): SessionState {
    session.handle(JSON.stringify(request));
    return currentState();
  },

  draw(dark: boolean, side: number, cropSide: number, pixelRatio: number): BoardPixels | null {
    const board = session.draw(dark, side, pixelRatio);
    if (!board) return null;
    const crop = session.crop(cropSide);
    return {
      cells: JSON.parse(board.cells()),
      board: toImageData(board.intoRgba(), side),
      crop: crop ? toImageData(crop, cropSide) : null,
    };
  },

  exportImage: (dark: boolean) => session.exportImage(dark) as Uint8Array<ArrayBuffer> | undefined,
  shareOptions: (): ShareOptions => JSON.parse(session.shareOptions()),
  keyBindings: (): KeyBinding[] => JSON.parse(keyBindings()),
};

export type Jobs = typeof jobs;

async function reply(job: keyof Jobs, args: unknown[]): Promise<Reply> {
  try {
    return { value: await (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return typeof error === "string" ? { inputError: error } : { crash: String(error) };
  }
}

self.onmessage = async ({ data: [job, args] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  postMessage(await reply(job, args));
};
