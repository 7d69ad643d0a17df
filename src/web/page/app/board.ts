// The board: a canvas that the module draws, under an invisible grid of elements that handles taps,
// keyboard focus and screen readers.

import type { PageGameView } from "../protocol.ts";
import type { BoardPixels, Quad } from "../workers/types.ts";
import { byId, createElement, element, range } from "./dom.ts";

/** In device pixels. A larger canvas is slower to draw, and looks no sharper. */
const MAX_SIDE = 2000;

const canvas = element("board-canvas", HTMLCanvasElement);
const crop = element("crop", HTMLCanvasElement);
export const grid = byId("grid");
let cells: HTMLElement[] = [];

/** In device pixels. `side` is 0 while the board is hidden. */
export function canvasSizes(): { side: number; cropSide: number } {
  const pixels = (length: number): number => Math.round(length * devicePixelRatio);
  return {
    side: Math.min(pixels(canvas.getBoundingClientRect().width), MAX_SIDE),
    cropSide: pixels(Number.parseFloat(getComputedStyle(crop).width)),
  };
}

export function renderCells(game: PageGameView): void {
  const hadFocus = grid.contains(document.activeElement);
  if (cells.length !== game.cells.length) {
    cells = game.cells.map((_, index) =>
      createElement("div", { role: "gridcell", "data-cell": `${index}` }),
    );
    const row = (index: number): HTMLElement =>
      createElement(
        "div",
        { role: "row" },
        ...cells.slice(index * game.size, (index + 1) * game.size),
      );
    grid.replaceChildren(...range(game.size).map(row));
  }
  const focused = game.selected ?? 0;
  cells.forEach((cell, index) => {
    cell.textContent = `${game.cells[index]?.digit ?? ""}`;
    cell.setAttribute("aria-label", game.cells[index]?.label ?? "");
    cell.setAttribute("aria-selected", `${index === game.selected}`);
    cell.tabIndex = index === focused ? 0 : -1;
  });
  if (hadFocus) cells[focused]?.focus({ preventScroll: true });
  crop.hidden = !game.hasImage || game.selected === null;
}

export function focusBoard(): void {
  cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
}

export function paint(pixels: BoardPixels | null): void {
  if (!pixels) return;
  putPixels(canvas, pixels.board);
  if (pixels.crop) putPixels(crop, pixels.crop);
  cells.forEach((cell, index) => {
    positionCell(cell, pixels.cells[index] ?? []);
  });
}

function putPixels(target: HTMLCanvasElement, pixels: ImageData): void {
  if (target.width !== pixels.width) target.width = target.height = pixels.width;
  target.getContext("2d")?.putImageData(pixels, 0, 0);
}

/** A cell in a photo is not a rectangle, so its element is clipped to the actual corners. */
function positionCell(cell: HTMLElement, corners: Quad): void {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;
  const outline = corners.map(
    ([x, y]) => `${percent((x - left) / width)} ${percent((y - top) / height)}`,
  );
  Object.assign(cell.style, {
    left: percent(left),
    top: percent(top),
    width: percent(width),
    height: percent(height),
    clipPath: `polygon(${outline})`,
  });
}
