// Runs the module, so that the page never waits for it. It gets one message at a time.

import init, { DecodedImage, keyHelp, Session } from "snapdoku";
import type {
  BoardPixels,
  KeyHelp,
  PageRequest,
  Reply,
  SessionState,
  ShareOptions,
} from "../protocol.ts";

/** As much of a file as tells its format. */
const SIGNATURE_BYTES = 32;
/** A 50-megapixel photo has a fifth of this, and a phone has no room for much more. */
const MAX_FILE_MEGABYTES = 100;

let session: Session;

function currentState(): SessionState {
  return { view: JSON.parse(session.view()), stored: session.serialize() };
}

/** Throws a refusal, as the module does: the bare sentence. */
function throwInputError(message: string): never {
  throw message;
}

async function readBytes(blob: Blob): Promise<Uint8Array> {
  if (blob.size > MAX_FILE_MEGABYTES << 20) {
    throwInputError(`This is over the limit of ${MAX_FILE_MEGABYTES} MB. Crop it to the puzzle.`);
  }
  const buffer = await blob
    .arrayBuffer()
    .catch(() => throwInputError("This could not be read, and may be a folder. Choose a file."));
  return new Uint8Array(buffer);
}

/** Our decoder comes first, so that the pixels are those that the program would read. */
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

  /** Gives null if `stored` cannot be opened. */
  restore(stored: string | null): SessionState | null {
    return stored === null || session.restore(stored) ? currentState() : null;
  },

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

  draw(dark: boolean, side: number, cropSide: number, density: number): BoardPixels | null {
    const drawing = session.draw(dark, side, density);
    if (!drawing) return null;
    const crop = session.crop(cropSide);
    return {
      cells: JSON.parse(drawing.cells()),
      board: toImageData(drawing.intoRgba(), side),
      crop: crop ? toImageData(crop, cropSide) : null,
    };
  },

  exportImage: (dark: boolean) => session.exportImage(dark) as Uint8Array<ArrayBuffer> | undefined,
  shareOptions: (): ShareOptions => JSON.parse(session.shareOptions()),
  keyHelp: (): KeyHelp[] => JSON.parse(keyHelp()),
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
