// The sheet that shares a position as a link, a picture or a text.

import { button, byId, createElement, darkTheme, dialog, element } from "./dom.ts";
import { enqueue } from "./jobs.ts";
import { setBusy } from "./render.ts";
import { InputError } from "./worker-client.ts";

const PNG_FIRST_BYTE = 0x89;

const link = element("link", HTMLInputElement);
const form = element("export-format", HTMLSelectElement);
const exported = element("exported", HTMLTextAreaElement);

function setShareStatus(message: string): void {
  byId("share-status").textContent = message;
}

async function openDialog(): Promise<void> {
  await enqueue(async (worker) => {
    try {
      const shareOptions = await worker.run("shareOptions");
      link.value = location.href.replace(/[?#].*/, "") + shareOptions.fragment;
      form.replaceChildren(...shareOptions.exports.map(([title, text]) => new Option(title, text)));
      exported.value = form.value;
      byId("position-exports").hidden = false;
      setShareStatus("");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      byId("position-exports").hidden = true;
      setShareStatus(error.message);
    }
    dialog("share-dialog").showModal();
  });
}

async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    setShareStatus("Copied.");
  } catch {
    field.select();
    setShareStatus("The browser would not copy it. It is selected, so copy it yourself.");
  }
}

async function send(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) setShareStatus("The browser would not share it. Copy or save it instead.");
  }
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  createElement("a", { href, download: file.name }).click();
  // Safari reads it only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  setShareStatus(`Saved as ${file.name}.`);
}

async function withExportedImage(consume: (file: File) => unknown): Promise<void> {
  setBusy(true);
  setShareStatus("Drawing…");
  const bytes = await enqueue((worker) => worker.run("exportImage", darkTheme.matches));
  setBusy(false);
  setShareStatus(bytes ? "" : "The picture could not be drawn. Take a screenshot instead.");
  if (!bytes) return;
  const [name, type] =
    bytes[0] === PNG_FIRST_BYTE ? ["snapdoku.png", "image/png"] : ["snapdoku.jpg", "image/jpeg"];
  consume(new File([bytes], name, { type }));
}

export function initSharing(): void {
  button("share").onclick = button("save-answer").onclick = openDialog;
  button("copy-link").onclick = () => copy(link);
  form.onchange = () => {
    exported.value = form.value;
  };
  button("copy-export").onclick = () => copy(exported);
  button("send-link").onclick = () => send({ url: link.value });
  button("save-image").onclick = () => withExportedImage(save);
  button("send-image").onclick = () => withExportedImage((file) => send({ files: [file] }));
  button("send-link").hidden = !navigator.canShare?.({ url: location.href });
  const probeFile = new File([""], "snapdoku.png", { type: "image/png" });
  button("send-image").hidden = !navigator.canShare?.({ files: [probeFile] });
}
