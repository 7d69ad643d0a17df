// Every way in which a puzzle reaches the page.

import sample from "../sample.jpg";
import { takeSharedContent } from "../workers/inbox.ts";
import { button, byId, closeDialogs, dialog, element } from "./dom.ts";
import { openFile, openLink, openNew } from "./jobs.ts";
import { setStatus } from "./render.ts";

const fileInput = element("file", HTMLInputElement);
const textInput = element("typed", HTMLTextAreaElement);

function open(content: Blob | string, name: string): Promise<true | undefined> {
  closeDialogs();
  return openFile(typeof content === "string" ? new Blob([content]) : content, name);
}

function showError(message: string): void {
  closeDialogs();
  setStatus(message, "bad");
}

/** From a paste or a drop. Of several files, the first is taken. */
function openTransfer(transfer: DataTransfer | null): void {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
  // A spreadsheet offers a picture of its cells too, but their text is surer.
  if (text?.includes("\t") || (text && !file)) void open(text, "Pasted text");
  else if (file) void open(file, file.name === "image.png" ? "Pasted picture" : file.name);
  else showError("That holds neither a picture nor text. Copy a screenshot of the puzzle.");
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
    showError(
      "The browser would not show the clipboard. Allow it, press Ctrl+V, or choose the picture.",
    );
  }
}

/** Opens a link's position or what another app has shared, and only once: not after a reload. */
async function openFromUrl(): Promise<void> {
  const { hash, search, pathname } = location;
  if (hash.length <= 1 && search !== "?shared") return;
  history.replaceState(null, "", pathname);
  if (hash.length > 1) {
    closeDialogs();
    return openLink(hash);
  }
  void open((await takeSharedContent()) ?? "", "Shared with you");
}

function initFileInput(): void {
  // A phone then shows its gallery. A desktop may also have puzzles in files of any name.
  const accepted = matchMedia("(pointer: coarse)").matches ? "image/*" : "";
  const reset = (): void => {
    fileInput.accept = accepted;
    fileInput.removeAttribute("capture");
  };
  reset();
  fileInput.addEventListener("cancel", reset);
  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    if (file) void open(file, fileInput.hasAttribute("capture") ? "Photo" : file.name);
    // Or choosing the same file again would be no change.
    fileInput.value = "";
    reset();
  });
  button("camera").onclick = () => {
    fileInput.accept = "image/*";
    fileInput.setAttribute("capture", "environment");
    fileInput.click();
  };
}

function initDragAndDrop(): void {
  const setDropTarget = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    setDropTarget(true);
  });
  document.addEventListener("dragleave", (event) => setDropTarget(event.relatedTarget !== null));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    setDropTarget(false);
    openTransfer(event.dataTransfer);
  });
}

export function initPuzzleInputs(): void {
  initFileInput();
  initDragAndDrop();
  document.addEventListener("paste", (event) => {
    if (event.target === textInput && event.clipboardData?.getData("text/plain")) return;
    event.preventDefault();
    openTransfer(event.clipboardData);
  });
  button("paste").onclick = openClipboard;
  button("sample").onclick = () => open(new Blob([sample]), "Sample");

  element("type-form", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    const isOpened = await open(textInput.value, "Typed puzzle");
    // A slip is put right in place, and not typed again.
    byId("type-error").textContent = isOpened ? "" : byId("status").textContent;
    if (isOpened) textInput.value = "";
    else dialog("type-dialog").showModal();
  };
  const recipe = element("game-form", HTMLFormElement);
  recipe.onsubmit = (event) => {
    event.preventDefault();
    const choices = new FormData(recipe);
    closeDialogs();
    openNew(`${choices.get("box")}`, `${choices.get("difficulty")}`);
  };

  addEventListener("hashchange", openFromUrl);
  void openFromUrl();
}
