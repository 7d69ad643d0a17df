// Puts a view into the document.

import type { PageGameView, PageView, Tone } from "../protocol.ts";
import { renderCells } from "./board.ts";
import { button, byId, createElement, range } from "./dom.ts";

const status = byId("status");
const tabs = byId("boards");
const digits = byId("digits");
let pendingJobs = 0;

/** Replaces the status, until the next view. */
export function setStatus(text: string, tone: Tone): void {
  // A screen reader reads it out again at each change, even to the same words.
  if (status.textContent !== text) status.textContent = text;
  byId("message").dataset.tone = tone;
  byId("advice").textContent = "";
}

/** Shows a lasting trouble above everything else, or for "" takes it away. */
export function setWarning(text: string): void {
  if (byId("warning").textContent !== text) byId("warning").textContent = text;
}

export function setBusy(isBusy: boolean): void {
  pendingJobs += isBusy ? 1 : -1;
  byId("progress").hidden = pendingJobs === 0;
}

export function render(view: PageView): void {
  document.body.dataset.screen = view.game ? "game" : "start";
  // The first screen and the sheet for a new puzzle offer the same ways in.
  const home = byId(view.game ? "new-dialog" : "start");
  if (byId("sources").parentElement !== home) home.append(byId("sources"));
  for (const mode of ["answer", "hint", "check"]) setPressed(mode, view.mode === mode);
  renderTabs(view);
  if (view.game) renderGame(view.game);
  else setStatus("", "plain");
}

function renderGame(game: PageGameView): void {
  setStatus(game.status, game.tone);
  byId("advice").textContent = game.advice;
  renderCells(game);

  if (digits.children.length !== game.size) {
    const key = (index: number): HTMLElement =>
      createElement("button", { type: "button", "data-key": `${index + 1}` }, `${index + 1}`);
    digits.replaceChildren(...range(game.size).map(key));
  }
  Object.assign(document.body.dataset, {
    size: game.size,
    activity: game.activity,
    notes: game.takingNotes,
  });
  setEnabled("undo", game.canUndo);
  setEnabled("redo", game.canRedo);
  setEnabled("toggle-clue", game.toggleClueLabel !== null);
  byId("toggle-clue-label").textContent = game.toggleClueLabel ?? "To clue";
  setPressed("notes", game.takingNotes);
  setPressed("map", game.showsMap);
  setPressed("on-image", game.onImage);
  button("on-image").hidden = !game.hasImage;
  const isSettledAnswer = game.activity === "answer" && game.confirm === null;
  button("toggle-view").hidden = !game.hasImage || !isSettledAnswer;
  byId("toggle-view-label").textContent = game.onImage ? "Clean board" : "On picture";
  button("save-answer").hidden = !isSettledAnswer;

  const { hint } = game;
  button("more").hidden = !hint || hint.pages === 1;
  byId("more-label").textContent = hint && hint.page === hint.pages ? "Again" : "More";
  byId("more-count").textContent = hint ? `${hint.page}/${hint.pages}` : "";
  button("next-link").hidden = !hint?.hasChain;
  button("apply").hidden = !hint?.hasStep;
  button("confirm").hidden = game.confirm === null;
  button("confirm").textContent = game.confirm;
}

function renderTabs({ games, current }: PageView): void {
  tabs.hidden = games.length < 2;
  while (tabs.children.length > games.length) tabs.lastChild?.remove();
  games.forEach(({ name, detail }, index) => {
    // Kept if it is there, so that it keeps the focus.
    const tab =
      tabs.children[index] ??
      tabs.appendChild(createElement("button", { type: "button", "data-board": `${index}` }));
    const isNewlyCurrent = index === current && tab.getAttribute("aria-current") !== "true";
    tab.replaceChildren(createElement("b", {}, name), " ", createElement("small", {}, detail));
    tab.setAttribute("aria-current", `${index === current}`);
    if (isNewlyCurrent) requestAnimationFrame(() => tab.scrollIntoView({ block: "nearest" }));
  });
}

function setPressed(id: string, isPressed: boolean): void {
  button(id).setAttribute("aria-pressed", `${isPressed}`);
}

/** Not by `disabled`, which would take the focus away after the last undo. */
function setEnabled(id: string, isEnabled: boolean): void {
  button(id).setAttribute("aria-disabled", `${!isEnabled}`);
}
