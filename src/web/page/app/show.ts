// Puts a view into the document.

import type { GameView, Tone, View } from "../protocol.ts";
import { showCells } from "./board.ts";
import { button, make, part, range } from "./dom.ts";

const status = part("status");
const tabs = part("boards");
const digits = part("digits");
let jobsUnderWay = 0;

/** Replaces the status, until the next view. */
export function say(text: string, tone: Tone): void {
  // A screen reader reads it out again at each change, even to the same words.
  if (status.textContent !== text) status.textContent = text;
  part("message").dataset.tone = tone;
  part("advice").textContent = "";
}

/** Shows a lasting trouble above everything else, or for "" takes it away. */
export function warn(text: string): void {
  if (part("warning").textContent !== text) part("warning").textContent = text;
}

export function setBusy(isBusy: boolean): void {
  jobsUnderWay += isBusy ? 1 : -1;
  part("progress").hidden = jobsUnderWay === 0;
}

export function show(view: View): void {
  document.body.dataset.screen = view.game ? "game" : "start";
  // The first screen and the sheet for a new puzzle offer the same ways in.
  const home = part(view.game ? "new-sheet" : "start");
  if (part("ways").parentElement !== home) home.append(part("ways"));
  for (const use of ["answer", "hint", "check"]) press(use, view.use === use);
  showTabs(view);
  if (view.game) showGame(view.game);
  else say("", "plain");
}

function showGame(game: GameView): void {
  say(game.status, game.tone);
  part("advice").textContent = game.advice;
  showCells(game);

  if (digits.children.length !== game.size) {
    const key = (nth: number): HTMLElement =>
      make("button", { type: "button", "data-key": `${nth + 1}` }, `${nth + 1}`);
    digits.replaceChildren(...range(game.size).map(key));
  }
  Object.assign(document.body.dataset, {
    size: game.size,
    stage: game.stage,
    notes: game.takingNotes,
  });
  enable("undo", game.canUndo);
  enable("redo", game.canRedo);
  enable("role", game.otherRole !== null);
  part("role-label").textContent = game.otherRole ?? "To clue";
  press("notes", game.takingNotes);
  press("map", game.showsMap);
  press("on-picture", game.onPicture);
  button("on-picture").hidden = !game.hasPicture;
  const isSettledAnswer = game.stage === "answer" && game.confirm === null;
  button("other-view").hidden = !game.hasPicture || !isSettledAnswer;
  part("other-view-label").textContent = game.onPicture ? "Clean board" : "On picture";
  button("keep").hidden = !isSettledAnswer;

  const { hint } = game;
  button("more").hidden = !hint || hint.pages === 1;
  part("more-label").textContent = hint && hint.page === hint.pages ? "Again" : "More";
  part("more-count").textContent = hint ? `${hint.page}/${hint.pages}` : "";
  button("link-walk").hidden = !hint?.hasChain;
  button("apply").hidden = !hint?.hasStep;
  button("confirm").hidden = game.confirm === null;
  button("confirm").textContent = game.confirm;
}

function showTabs({ boards, current }: View): void {
  tabs.hidden = boards.length < 2;
  while (tabs.children.length > boards.length) tabs.lastChild?.remove();
  boards.forEach(({ name, detail }, nth) => {
    // Kept if it is there, so that it keeps the focus.
    const tab =
      tabs.children[nth] ??
      tabs.appendChild(make("button", { type: "button", "data-board": `${nth}` }));
    const isNewlyCurrent = nth === current && tab.getAttribute("aria-current") !== "true";
    tab.replaceChildren(make("b", {}, name), " ", make("small", {}, detail));
    tab.setAttribute("aria-current", `${nth === current}`);
    if (isNewlyCurrent) requestAnimationFrame(() => tab.scrollIntoView({ block: "nearest" }));
  });
}

function press(id: string, isPressed: boolean): void {
  button(id).setAttribute("aria-pressed", `${isPressed}`);
}

/** Not by `disabled`, which would take the focus away after the last undo. */
function enable(id: string, isEnabled: boolean): void {
  button(id).setAttribute("aria-disabled", `${!isEnabled}`);
}
