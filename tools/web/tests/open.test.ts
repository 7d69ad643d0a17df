// Tests each way of opening a puzzle.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { CLUES, pageTest, SCREENSHOT, SOLUTION, testdataBytes, testdataPath } from "./setup.ts";

pageTest("a chosen image is solved on the first visit", async (driver, server) => {
  await driver.chooseFile(testdataPath(SCREENSHOT));
  await driver.expectStatus("Solved");
  assert.match(await driver.digits(), /^[1-6]{36}$/);
  await driver.waitUntilInstalled();
  assert.ok(server.bytesSent < 2_590_000, `${server.bytesSent} bytes`);
});

pageTest("a photo from the camera and the sample are solved", async (driver) => {
  const chooser = driver.page.waitForEvent("filechooser");
  await driver.press("Take a photo");
  assert.equal(await (await chooser).element().getAttribute("capture"), "environment");
  await (await chooser).setFiles(testdataPath("photo-1-turns-8-degrees.jpg"));
  await driver.expectStatus("Solved");
  const photographed = await driver.digits();
  await driver.press("New", "Try a sample");
  await driver.page.locator("#progress").waitFor({ state: "hidden" });
  await driver.expectStatus("Solved");
  assert.notEqual(await driver.digits(), photographed);
});

pageTest("an image can be dropped", async (driver) => {
  const dataTransfer = await driver.page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "dropped.png"));
    return transfer;
  }, testdataBytes(SCREENSHOT));
  await driver.page.dispatchEvent("main", "drop", { dataTransfer });
  await driver.expectStatus("Solved");
});

pageTest(
  "the Paste button and Ctrl+V both open the clipboard",
  async (driver) => {
    await driver.page.evaluate((bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    }, testdataBytes(SCREENSHOT));
    await driver.press("Paste");
    await driver.expectStatus("Solved");
    await driver.page.evaluate((text) => navigator.clipboard.writeText(text), CLUES);
    await driver.page.keyboard.press("Control+V");
    await driver.expectDigits(SOLUTION);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("a typed puzzle and a new game can be opened", async (driver) => {
  await driver.type(`My puzzle\n${CLUES.replace(/.{6}/g, "$&\n")}`);
  await driver.expectDigits(SOLUTION);
  await driver.press("New", "New game", "Start");
  await driver.expectStatus("cells to go");
  assert.match(await driver.digits(), /^[1-9.]{81}$/);
});

pageTest("an image shared from another app is opened", async (driver) => {
  await driver.waitUntilInstalled();
  await driver.page.evaluate(async (bytes) => {
    const body = new FormData();
    body.set("file", new File([new Uint8Array(bytes)], "shared.png"));
    location.href = (await fetch("share", { method: "POST", body })).url;
  }, testdataBytes(SCREENSHOT));
  await driver.expectStatus("Solved");
});

pageTest("the browser decodes a format that snapdoku does not support", async (driver) => {
  await driver.chooseFile(fileURLToPath(new URL("mini.avif", import.meta.url)));
  await driver.expectStatus("Solved");
});

pageTest("each board in an image gets its own tab", async (driver) => {
  await driver.chooseFile(testdataPath("two-boards.png"));
  await driver.expectStatus("Solved");
  const first = await driver.digits();
  await driver.press(/^Puzzle 2/);
  await driver.page.locator("[aria-current=true]", { hasText: "Puzzle 2" }).waitFor();
  assert.notEqual(await driver.digits(), first);
});
