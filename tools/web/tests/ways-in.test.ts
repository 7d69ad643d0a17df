import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { bytesOf, CLUES, MINI, picture, SOLUTION, visiting } from "./rig.ts";

visiting("a chosen picture gets its answer on a first visit", async (visit, server) => {
  await visit.choose(picture(MINI));
  await visit.says("Solved");
  assert.match(await visit.digits(), /^[1-6]{36}$/);
  await visit.isInstalled();
  assert.ok(server.bytesSent < 2_500_000, `${server.bytesSent} bytes`);
});

visiting("the camera's photo and the sample are read", async (visit) => {
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.press("Take a photo");
  assert.equal(await (await chooser).element().getAttribute("capture"), "environment");
  await (await chooser).setFiles(picture("photo-1-turns-8-degrees.jpg"));
  await visit.says("Solved");
  const photographed = await visit.digits();
  await visit.press("New", "Try a sample");
  await visit.page.locator("#progress").waitFor({ state: "hidden" });
  await visit.says("Solved");
  assert.notEqual(await visit.digits(), photographed);
});

visiting("a picture can be dropped", async (visit) => {
  const dataTransfer = await visit.page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "dropped.png"));
    return transfer;
  }, bytesOf(MINI));
  await visit.page.dispatchEvent("main", "drop", { dataTransfer });
  await visit.says("Solved");
});

visiting(
  "the clipboard is pasted by the button and by the keys",
  async (visit) => {
    await visit.page.evaluate((bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    }, bytesOf(MINI));
    await visit.press("Paste");
    await visit.says("Solved");
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), CLUES);
    await visit.page.keyboard.press("Control+V");
    await visit.shows(SOLUTION);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

visiting("a typed puzzle and a new game open", async (visit) => {
  await visit.type(`My puzzle\n${CLUES.replace(/.{6}/g, "$&\n")}`);
  await visit.shows(SOLUTION);
  await visit.press("New", "New game", "Start");
  await visit.says("cells to go");
  assert.match(await visit.digits(), /^[1-9.]{81}$/);
});

visiting("what another app shares is opened", async (visit) => {
  await visit.isInstalled();
  await visit.page.evaluate(async (bytes) => {
    const body = new FormData();
    body.set("file", new File([new Uint8Array(bytes)], "shared.png"));
    location.href = (await fetch("share", { method: "POST", body })).url;
  }, bytesOf(MINI));
  await visit.says("Solved");
});

visiting("the browser decodes a format that snapdoku lacks", async (visit) => {
  await visit.choose(fileURLToPath(new URL("mini.avif", import.meta.url)));
  await visit.says("Solved");
});

visiting("each of several boards can be chosen", async (visit) => {
  await visit.choose(picture("two-boards.png"));
  await visit.says("Solved");
  const first = await visit.digits();
  await visit.press(/^Board 2/);
  await visit.page.locator("[aria-current=true]", { hasText: "Board 2" }).waitFor();
  assert.notEqual(await visit.digits(), first);
});
