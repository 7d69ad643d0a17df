// Updates the document to match a view.

import { tr } from "../messages.ts";
import type { PageGameView, PageTone, PageView } from "../protocol.ts";
import { renderCells } from "./board.ts";
import { button, byId, createElement, range } from "./dom.ts";

const status = byId("status");
const tabs = byId("tabs");
const digits = byId("digits");
let pendingJobs = 0;

/** Replaces the status line until the next view is rendered. */
export function setStatus(text: string, tone: PageTone): void {
  // A screen reader announces every assignment, even of the same text.
  if (status.textContent !== text) status.textContent = text;
  byId("message").dataset.tone = tone;
  byId("advice").textContent = "";
}

/** Shows a persistent warning at the top of the page. An empty string hides it. */
export function setWarning(text: string): void {
  if (byId("warning").textContent !== text) byId("warning").textContent = text;
}

export function setBusy(isBusy: boolean): void {
  pendingJobs += isBusy ? 1 : -1;
  byId("progress").hidden = pendingJobs === 0;
}

export function render(view: PageView): void {
  document.body.dataset.screen = view.game ? "game" : "start";
  // The start screen and the New dialog share one set of buttons, which moves between them.
  const container = byId(view.game ? "new-dialog" : "start");
  if (byId("sources").parentElement !== container) container.append(byId("sources"));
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
  byId("toggle-clue-label").textContent = game.toggleClueLabel ?? tr("web-to-clue");
  setPressed("notes", game.takingNotes);
  setPressed("map", game.showsMap);
  setPressed("on-image", game.onImage);
  button("on-image").hidden = !game.hasImage;
  renderActions(game);
}

/** The row of buttons below the status line. */
function renderActions(game: PageGameView): void {
  const showsConfirmedAnswer = game.activity === "answer" && game.confirmLabel === null;
  button("toggle-view").hidden = !game.hasImage || !showsConfirmedAnswer;
  byId("toggle-view-label").textContent = game.onImage
    ? tr("page-view-board")
    : tr("page-view-image");
  button("save-answer").hidden = !showsConfirmedAnswer;

  const { hint } = game;
  button("more").hidden = !hint || hint.pages === 1;
  byId("more-label").textContent =
    hint && hint.page === hint.pages ? tr("page-again") : tr("page-more");
  byId("more-count").textContent = hint ? `${hint.page}/${hint.pages}` : "";
  button("next-link").hidden = !hint?.hasChain;
  button("apply").hidden = !hint?.canApply;
  button("confirm").hidden = game.confirmLabel === null;
  button("confirm").textContent = game.confirmLabel;
}

function renderTabs({ games, current }: PageView): void {
  tabs.hidden = games.length < 2;
  while (tabs.children.length > games.length) tabs.lastChild?.remove();
  games.forEach(({ name, detail }, index) => {
    // Reuse an existing button, so that it keeps the focus.
    const tab =
      tabs.children[index] ??
      tabs.appendChild(createElement("button", { type: "button", "data-tab": `${index}` }));
    const isNewlyCurrent = index === current && tab.getAttribute("aria-current") !== "true";
    tab.replaceChildren(createElement("b", {}, name), " ", createElement("small", {}, detail));
    tab.setAttribute("aria-current", `${index === current}`);
    if (isNewlyCurrent) requestAnimationFrame(() => tab.scrollIntoView({ block: "nearest" }));
  });
}

function setPressed(id: string, isPressed: boolean): void {
  button(id).setAttribute("aria-pressed", `${isPressed}`);
}

/** Uses `aria-disabled`, because `disabled` would drop the focus after the last undo. */
function setEnabled(id: string, isEnabled: boolean): void {
  button(id).setAttribute("aria-disabled", `${!isEnabled}`);
}
