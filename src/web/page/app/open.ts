// Opens puzzles from files, the camera, the clipboard, drops, typed text, links and other apps.

import { tr } from "../messages.ts";
import sample from "../sample.jpg";
import { takeSharedContent } from "../workers/inbox.ts";
import { button, byId, closeDialogs, dialog, element } from "./dom.ts";
import { openFile, openLink, openNew } from "./jobs.ts";
import { setStatus } from "./render.ts";

/** The file name that browsers give to an image from the clipboard. */
const PASTED_IMAGE_NAME = "image.png";

const fileInput = element("file", HTMLInputElement);
const textInput = element("typed", HTMLTextAreaElement);

function open(content: Blob | string, name: string): Promise<boolean> {
  closeDialogs();
  return openFile(typeof content === "string" ? new Blob([content]) : content, name);
}

function showError(message: string): void {
  closeDialogs();
  setStatus(message, "bad");
}

/** Opens what was pasted or dropped. Only the first of several files is used. */
function openTransfer(transfer: DataTransfer | null): void {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
  // A spreadsheet copies both an image and tab-separated text, and the text is more reliable.
  if (text?.includes("\t") || (text && !file)) void open(text, tr("page-name-pasted-text"));
  else if (file)
    void open(file, file.name === PASTED_IMAGE_NAME ? tr("page-name-pasted-image") : file.name);
  else showError(tr("page-error-nothing-pasted"));
}

async function openClipboard(): Promise<void> {
  try {
    const transfer = new DataTransfer();
    for (const item of await navigator.clipboard.read()) {
      for (const type of item.types) {
        if (type.startsWith("image/"))
          transfer.items.add(new File([await item.getType(type)], PASTED_IMAGE_NAME));
        if (type === "text/plain") transfer.setData(type, await (await item.getType(type)).text());
      }
    }
    openTransfer(transfer);
  } catch {
    showError(tr("page-error-clipboard"));
  }
}

/** Opens a link, or what another app shared. Clears the URL, so that a reload does not reopen it. */
async function openFromUrl(): Promise<void> {
  const { hash, search, pathname } = location;
  if (hash.length <= 1 && search !== "?shared") return;
  history.replaceState(null, "", pathname);
  if (hash.length > 1) {
    closeDialogs();
    return openLink(hash);
  }
  void open((await takeSharedContent()) ?? "", tr("page-name-shared"));
}

function initFileInput(): void {
  // `image/*` makes a phone open its gallery. On a desktop, text files must be selectable too.
  const accepted = matchMedia("(pointer: coarse)").matches ? "image/*" : "";
  const reset = (): void => {
    fileInput.accept = accepted;
    fileInput.removeAttribute("capture");
  };
  reset();
  fileInput.addEventListener("cancel", reset);
  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    if (file)
      void open(file, fileInput.hasAttribute("capture") ? tr("page-name-photo") : file.name);
    // Otherwise, choosing the same file again would not fire `change`.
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
  button("sample").onclick = () => open(new Blob([sample]), tr("page-name-sample"));

  element("type-form", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    const isOpened = await open(textInput.value, tr("page-name-typed"));
    // On an error, reopen the dialog with the text intact, so that the user can fix it.
    byId("type-error").textContent = isOpened ? "" : byId("status").textContent;
    if (isOpened) textInput.value = "";
    else dialog("type-dialog").showModal();
  };
  const gameForm = element("game-form", HTMLFormElement);
  gameForm.onsubmit = (event) => {
    event.preventDefault();
    const choices = new FormData(gameForm);
    closeDialogs();
    openNew(`${choices.get("box")}`, `${choices.get("difficulty")}`);
  };

  addEventListener("hashchange", openFromUrl);
  void openFromUrl();
}
