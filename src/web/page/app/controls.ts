// From taps and keys to requests. A button says in a `data-` attribute what it asks for.

import type { KeyHelp, Mode, PageRequest } from "../protocol.ts";
import { focusBoard, grid } from "./board.ts";
import { byId, closeDialogs, createElement, dialog } from "./dom.ts";
import { enqueue, sendRequest } from "./jobs.ts";

const NAMED_KEYS = /^(Arrow.*|Page.*|Delete|Backspace|Enter|Escape)$/;

function requestFromDataset({
  mode,
  key,
  cell,
  board,
  closeGame,
}: DOMStringMap): PageRequest | undefined {
  if (mode) return { mode: mode as Mode };
  if (key) return { key };
  if (cell) return { select: Number(cell) };
  if (board) return { switch: Number(board) };
  return closeGame === undefined ? undefined : "close";
}

function onClick({ target }: MouseEvent): void {
  // A tap on a sheet's backdrop has the sheet itself as its target.
  if (target instanceof HTMLDialogElement) target.close();
  const control = target instanceof Element && target.closest<HTMLElement>("button, [data-cell]");
  if (!control || control.getAttribute("aria-disabled") === "true") return;
  const { opens, closes } = control.dataset;
  const request = requestFromDataset(control.dataset);
  if (request || opens || closes !== undefined) closeDialogs();
  if (request) sendRequest(request);
  if (opens) void openDialog(opens);
}

async function openDialog(id: string): Promise<void> {
  if (id === "keys-dialog") {
    const row = ([keys, meaning]: KeyHelp): HTMLElement[] => [
      createElement("dt", {}, ...keys.map((key) => createElement("kbd", {}, key))),
      createElement("dd", {}, meaning),
    ];
    const rows = (await enqueue((worker) => worker.run("keyHelp"))) ?? [];
    byId("keys").replaceChildren(...rows.flatMap(row));
  }
  dialog(id).showModal();
}

/** As typed, so that it follows a Latin layout; else what is printed on a letter or keypad key. */
function keyFromEvent({ key, code }: KeyboardEvent): string {
  const printed = /^(?:Key|Numpad)(\w)$/.exec(code)?.[1];
  return /^[!-~]$/.test(key) ? key : (printed ?? key);
}

function onKey(event: KeyboardEvent): void {
  if (document.body.dataset.screen !== "game" || document.querySelector("dialog[open]")) return;
  const key = keyFromEvent(event);
  const isShortcut = event.ctrlKey || event.metaKey;
  // The browser keeps its shortcuts, and a button that has the focus keeps Enter.
  if (event.altKey || (isShortcut && !/^[yz]$/i.test(key))) return;
  if (key === " " || (key === "Enter" && event.target instanceof HTMLButtonElement)) return;
  if (key.length > 1 && key !== "F1" && !NAMED_KEYS.test(key)) return;
  event.preventDefault();
  if (key.startsWith("Arrow")) focusBoard();
  if (key === "?" || key === "F1") void openDialog("keys-dialog");
  else sendRequest(isShortcut ? { shortcut: event.shiftKey ? "y" : key } : { key });
}

export function initControls(): void {
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  // Coming in by Tab selects the cell, so that the next digit has somewhere to go.
  grid.addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" && target instanceof HTMLElement) target.click();
  });
}
