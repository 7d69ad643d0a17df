// Every way in which a puzzle reaches the page.

import sample from "../sample.jpg";
import { takeShared } from "../workers/inbox.ts";
import { button, closeDialogs, dialog, element, part } from "./dom.ts";
import { openFile, openLink, openNew } from "./session.ts";
import { say } from "./show.ts";

const chooser = element("file", HTMLInputElement);
const typed = element("typed", HTMLTextAreaElement);

function open(content: Blob | string, name: string): Promise<true | undefined> {
  closeDialogs();
  return openFile(typeof content === "string" ? new Blob([content]) : content, name);
}

function complain(sentence: string): void {
  closeDialogs();
  say(sentence, "bad");
}

/** From a paste or a drop. Of several files, the first is taken. */
function openTransfer(transfer: DataTransfer | null): void {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
  // A spreadsheet offers a picture of its cells too, but their text is surer.
  if (text?.includes("\t") || (text && !file)) void open(text, "Pasted text");
  else if (file) void open(file, file.name === "image.png" ? "Pasted picture" : file.name);
  else complain("That holds neither a picture nor text. Copy a screenshot of the puzzle.");
}

async function openClipboard(): Promise<void> {
  try {
    const transfer = new DataTransfer();
    for (const item of await navigator.clipboard.read()) {
      for (const type of item.types) {
        if (type.startsWith("image/"))
          transfer.items.add(new File([await item.getType(type)], "image.png"));
        if (type === "text/plain") transfer.setData(type, await (await item.getType(type)).text());
      }
    }
    openTransfer(transfer);
  } catch {
    complain(
      "The browser would not show the clipboard. Allow it, press Ctrl+V, or choose the picture.",
    );
  }
}

/** Opens a link's position or what another app has shared, and only once: not after a reload. */
async function openAddress(): Promise<void> {
  const { hash, search, pathname } = location;
  if (hash.length <= 1 && search !== "?shared") return;
  history.replaceState(null, "", pathname);
  if (hash.length > 1) {
    closeDialogs();
    return openLink(hash);
  }
  void open((await takeShared()) ?? "", "Shared with you");
}

function listenToChooser(): void {
  // A phone then shows its gallery. A desktop may also have puzzles in files of any name.
  const accepted = matchMedia("(pointer: coarse)").matches ? "image/*" : "";
  const reset = (): void => {
    chooser.accept = accepted;
    chooser.removeAttribute("capture");
  };
  reset();
  chooser.addEventListener("cancel", reset);
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) void open(file, chooser.hasAttribute("capture") ? "Photo" : file.name);
    // Or choosing the same file again would be no change.
    chooser.value = "";
    reset();
  });
  button("camera").onclick = () => {
    chooser.accept = "image/*";
    chooser.setAttribute("capture", "environment");
    chooser.click();
  };
}

function listenToDrags(): void {
  const mark = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    mark(true);
  });
  document.addEventListener("dragleave", (event) => mark(event.relatedTarget !== null));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    mark(false);
    openTransfer(event.dataTransfer);
  });
}

export function listenForPuzzles(): void {
  listenToChooser();
  listenToDrags();
  document.addEventListener("paste", (event) => {
    if (event.target === typed && event.clipboardData?.getData("text/plain")) return;
    event.preventDefault();
    openTransfer(event.clipboardData);
  });
  button("paste").onclick = openClipboard;
  button("sample").onclick = () => open(new Blob([sample]), "Sample");

  element("type-form", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    const isOpened = await open(typed.value, "Typed puzzle");
    // A slip is put right in place, and not typed again.
    part("type-fault").textContent = isOpened ? "" : part("status").textContent;
    if (isOpened) typed.value = "";
    else dialog("type-sheet").showModal();
  };
  const recipe = element("game-form", HTMLFormElement);
  recipe.onsubmit = (event) => {
    event.preventDefault();
    const choices = new FormData(recipe);
    closeDialogs();
    openNew(`${choices.get("box")}`, `${choices.get("difficulty")}`);
  };

  addEventListener("hashchange", openAddress);
  void openAddress();
}
