// The board: the module's drawing, and over it a grid for fingers, keys and screen readers.

import type { BoardPixels, PageGameView, Quad } from "../protocol.ts";
import { byId, createElement, element, range } from "./dom.ts";

/** More pixels than these take time and show nothing more. */
const MAX_SIDE = 2000;

const canvas = element("drawing", HTMLCanvasElement);
const crop = element("crop", HTMLCanvasElement);
export const grid = byId("grid");
let cells: HTMLElement[] = [];

/** In device pixels. The board's is 0 while it is not on show. */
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

export function paint(drawing: BoardPixels | null): void {
  if (!drawing) return;
  putPixels(canvas, drawing.board);
  if (drawing.crop) putPixels(crop, drawing.crop);
  cells.forEach((cell, index) => {
    positionCell(cell, drawing.cells[index] ?? []);
  });
}

function putPixels(target: HTMLCanvasElement, pixels: ImageData): void {
  if (target.width !== pixels.width) target.width = target.height = pixels.width;
  target.getContext("2d")?.putImageData(pixels, 0, 0);
}

/** On a photo a cell leans, so it is clipped to its corners. */
function positionCell(cell: HTMLElement, corners: Quad): void {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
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
