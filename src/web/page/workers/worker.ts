// Runs the module, so that the page never waits for it. It gets one message at a time.

import init, { Desk, keys, Picture } from "snapdoku";
import type { Drawing, Forms, KeyHelp, Outcome, Reply, Request } from "../protocol.ts";

/** As much of a file as tells its format. */
const SIGNATURE_BYTES = 32;
/** A 50-megapixel photo has a fifth of this, and a phone has no room for much more. */
const MAX_FILE_MEGABYTES = 100;

let desk: Desk;

function outcome(): Outcome {
  return { view: JSON.parse(desk.view()), stored: desk.stored() };
}

/** Throws a refusal, as the module does: the bare sentence. */
function refuse(sentence: string): never {
  throw sentence;
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  if (blob.size > MAX_FILE_MEGABYTES << 20) {
    refuse(`This is over the limit of ${MAX_FILE_MEGABYTES} MB. Crop it to the puzzle.`);
  }
  const buffer = await blob
    .arrayBuffer()
    .catch(() => refuse("This could not be read, and may be a folder. Choose a file."));
  return new Uint8Array(buffer);
}

/** Our decoder comes first, so that the pixels are those that the program would read. */
async function decode(file: Blob): Promise<Picture> {
  const foreign = Picture.foreignFormat(await bytesOf(file.slice(0, SIGNATURE_BYTES)));
  if (!foreign) return Picture.decode(await bytesOf(file));
  const bitmap = await createImageBitmap(file).catch(() => refuse(foreign));
  try {
    const { width, height } = bitmap;
    Picture.checkSize(width, height);
    const context = new OffscreenCanvas(width, height).getContext("2d") ?? refuse(foreign);
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return Picture.fromRgba(width, height, new Uint8Array(data.buffer));
  } finally {
    bitmap.close();
  }
}

function square(rgba: Uint8Array, side: number): ImageData {
  return new ImageData(new Uint8ClampedArray(rgba.buffer as ArrayBuffer), side);
}

const jobs = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
    desk = new Desk();
  },

  /** Gives null if `stored` cannot be opened. */
  restore(stored: string | null): Outcome | null {
    return stored === null || desk.restore(stored) ? outcome() : null;
  },

  async openFile(file: Blob, name: string, storedAs: string): Promise<Outcome> {
    if (Picture.isPicture(await bytesOf(file.slice(0, SIGNATURE_BYTES)))) {
      desk.openPicture(await decode(file), name, storedAs);
    } else {
      desk.openText(await bytesOf(file), name);
    }
    return outcome();
  },

  openLink(fragment: string): Outcome {
    desk.openLink(fragment);
    return outcome();
  },

  openNew(boxes: string, difficulty: string): Outcome {
    desk.openNew(boxes, difficulty, Math.random() * 2 ** 32);
    return outcome();
  },

  async hold(file: Blob, storedAs: string): Promise<Outcome> {
    desk.hold(await decode(file), storedAs);
    return outcome();
  },

  obey(request: Request): Outcome {
    desk.obey(JSON.stringify(request));
    return outcome();
  },

  draw(dark: boolean, side: number, cropSide: number, density: number): Drawing | null {
    const drawing = desk.draw(dark, side, density);
    if (!drawing) return null;
    const crop = desk.crop(cropSide);
    return {
      cells: JSON.parse(drawing.cells()),
      board: square(drawing.intoRgba(), side),
      crop: crop ? square(crop, cropSide) : null,
    };
  },

  drawingFile: (dark: boolean) => desk.drawingFile(dark) as Uint8Array<ArrayBuffer> | undefined,
  forms: (): Forms => JSON.parse(desk.forms()),
  keys: (): KeyHelp[] => JSON.parse(keys()),
};

export type Jobs = typeof jobs;

async function reply(job: keyof Jobs, args: unknown[]): Promise<Reply> {
  try {
    return { value: await (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return typeof error === "string" ? { refusal: error } : { failure: String(error) };
  }
}

self.onmessage = async ({ data: [job, args] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  postMessage(await reply(job, args));
};
