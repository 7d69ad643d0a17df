// Turns taps and key presses into requests. Each button declares its request in a `data-` attribute.

import type { KeyBinding, PageMode, PageRequest } from "../protocol.ts";
import { focusBoard, grid } from "./board.ts";
import { byId, closeDialogs, createElement, dialog } from "./dom.ts";
import { enqueue, sendRequest } from "./jobs.ts";

/** The keys that the game handles, apart from single characters. */
const NAMED_KEYS = /^(Arrow.*|Page.*|Delete|Backspace|Enter|Escape)$/;

function requestFromDataset({
  mode,
  key,
  cell,
  tab,
  closeGame,
}: DOMStringMap): PageRequest | undefined {
  if (mode) return { mode: mode as PageMode };
  if (key) return { key };
  if (cell) return { select: Number(cell) };
  if (tab) return { switch: Number(tab) };
  return closeGame === undefined ? undefined : "close";
}

function onClick({ target }: MouseEvent): void {
  // A tap on a dialog's backdrop has the dialog itself as its target.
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
    const row = ({ keys, description }: KeyBinding): HTMLElement[] => [
      createElement("dt", {}, ...keys.map((key) => createElement("kbd", {}, key))),
      createElement("dd", {}, description),
    ];
    const rows = (await enqueue((worker) => worker.run("keyBindings"))) ?? [];
    byId("keys").replaceChildren(...rows.flatMap(row));
  }
  dialog(id).showModal();
}

/**
 * Prefers the typed character, so that any Latin layout works. Otherwise, as with a Cyrillic layout
 * or with Num Lock off, falls back to the physical letter or keypad key.
 */
function keyFromEvent({ key, code }: KeyboardEvent): string {
  const physical = /^(?:Key|Numpad)(\w)$/.exec(code)?.[1];
  return /^[!-~]$/.test(key) ? key : (physical ?? key);
}

function onKey(event: KeyboardEvent): void {
  if (document.body.dataset.screen !== "game" || document.querySelector("dialog[open]")) return;
  const key = keyFromEvent(event);
  const isShortcut = event.ctrlKey || event.metaKey;
  // Leave the browser's shortcuts alone, and let Space and Enter activate a focused button.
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
  // Tabbing into the grid selects the focused cell, so that typing a digit works at once.
  grid.addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" && target instanceof HTMLElement) target.click();
  });
}
