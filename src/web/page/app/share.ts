// The dialog that shares a game as an image, a link, or text for another program.

import { tr } from "../messages.ts";
import { button, byId, createElement, darkTheme, dialog, element } from "./dom.ts";
import { enqueue } from "./jobs.ts";
import { setBusy } from "./render.ts";
import { BadInputError } from "./worker-client.ts";

const PNG_FIRST_BYTE = 0x89;
/** Safari reads a download's URL only after the user confirms it, so it must stay valid a while. */
const DOWNLOAD_URL_LIFETIME_MS = 60_000;

const link = element("link", HTMLInputElement);
const format = element("export-format", HTMLSelectElement);
const exported = element("exported", HTMLTextAreaElement);

function setShareStatus(message: string): void {
  byId("share-status").textContent = message;
}

async function openDialog(): Promise<void> {
  await enqueue(async (worker) => {
    try {
      const shareOptions = await worker.run("shareOptions");
      link.value = location.href.replace(/[?#].*/, "") + shareOptions.fragment;
      format.replaceChildren(
        ...shareOptions.exports.map(({ label, text }) => new Option(label, text)),
      );
      exported.value = format.value;
      byId("position-exports").hidden = false;
      setShareStatus("");
    } catch (error) {
      if (!(error instanceof BadInputError)) throw error;
      byId("position-exports").hidden = true;
      setShareStatus(error.message);
    }
    dialog("share-dialog").showModal();
  });
}

async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    setShareStatus(tr("page-copied"));
  } catch {
    field.select();
    setShareStatus(tr("page-error-copy"));
  }
}

async function send(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) setShareStatus(tr("page-error-send"));
  }
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  createElement("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFETIME_MS);
  setShareStatus(tr("page-saved", { name: file.name }));
}

async function withExportedImage(consume: (file: File) => unknown): Promise<void> {
  setBusy(true);
  setShareStatus(tr("page-drawing"));
  const bytes = await enqueue((worker) => worker.run("exportImage", darkTheme.matches));
  setBusy(false);
  setShareStatus(bytes ? "" : tr("page-error-drawing"));
  if (!bytes) return;
  const [name, type] =
    bytes[0] === PNG_FIRST_BYTE ? ["snapdoku.png", "image/png"] : ["snapdoku.jpg", "image/jpeg"];
  consume(new File([bytes], name, { type }));
}

export function initSharing(): void {
  button("share").onclick = button("save-answer").onclick = openDialog;
  button("copy-link").onclick = () => copy(link);
  format.onchange = () => {
    exported.value = format.value;
  };
  button("copy-export").onclick = () => copy(exported);
  button("send-link").onclick = () => send({ url: link.value });
  button("save-image").onclick = () => withExportedImage(save);
  button("send-image").onclick = () => withExportedImage((file) => send({ files: [file] }));
  button("send-link").hidden = !navigator.canShare?.({ url: location.href });
  const probeFile = new File([""], "snapdoku.png", { type: "image/png" });
  button("send-image").hidden = !navigator.canShare?.({ files: [probeFile] });
}
