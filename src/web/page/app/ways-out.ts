// The sheet that shares a position as a link, a picture or a text.

import { button, darkTheme, dialog, element, make, part } from "./dom.ts";
import { Refusal } from "./engine.ts";
import { perform } from "./session.ts";
import { setBusy } from "./show.ts";

const PNG_FIRST_BYTE = 0x89;

const link = element("link", HTMLInputElement);
const form = element("form", HTMLSelectElement);
const exported = element("exported", HTMLTextAreaElement);

function tell(sentence: string): void {
  part("share-note").textContent = sentence;
}

async function openSheet(): Promise<void> {
  await perform(async (engine) => {
    try {
      const forms = await engine.run("forms");
      link.value = location.href.replace(/[?#].*/, "") + forms.fragment;
      form.replaceChildren(...forms.exports.map(([title, text]) => new Option(title, text)));
      exported.value = form.value;
      part("position-forms").hidden = false;
      tell("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      part("position-forms").hidden = true;
      tell(error.message);
    }
    dialog("share-sheet").showModal();
  });
}

async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    tell("Copied.");
  } catch {
    field.select();
    tell("The browser would not copy it. It is selected, so copy it yourself.");
  }
}

async function send(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) tell("The browser would not share it. Copy or save it instead.");
  }
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  // Safari reads it only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(`Saved as ${file.name}.`);
}

async function withDrawing(use: (file: File) => unknown): Promise<void> {
  setBusy(true);
  tell("Drawing…");
  const bytes = await perform((engine) => engine.run("drawingFile", darkTheme.matches));
  setBusy(false);
  tell(bytes ? "" : "The picture could not be drawn. Take a screenshot instead.");
  if (!bytes) return;
  const [name, type] =
    bytes[0] === PNG_FIRST_BYTE ? ["snapdoku.png", "image/png"] : ["snapdoku.jpg", "image/jpeg"];
  use(new File([bytes], name, { type }));
}

export function offerSharing(): void {
  button("share").onclick = button("keep").onclick = openSheet;
  button("copy-link").onclick = () => copy(link);
  form.onchange = () => {
    exported.value = form.value;
  };
  button("copy-export").onclick = () => copy(exported);
  button("send-link").onclick = () => send({ url: link.value });
  button("save-picture").onclick = () => withDrawing(save);
  button("send-picture").onclick = () => withDrawing((file) => send({ files: [file] }));
  button("send-link").hidden = !navigator.canShare?.({ url: location.href });
  const anyPicture = new File([""], "snapdoku.png", { type: "image/png" });
  button("send-picture").hidden = !navigator.canShare?.({ files: [anyPicture] });
}
