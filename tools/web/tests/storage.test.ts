// Tests what survives a reload, and that the page works offline and from disk.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, SITE } from "../paths.ts";
import { writeSite } from "../site.ts";
import { CLUES, pageTest, SCREENSHOT, SOLUTION, testdataPath } from "./setup.ts";

pageTest("a game survives a reload, and keeps its tab when an image is opened", async (driver) => {
  await driver.press("Check");
  await driver.type(CLUES);
  await driver.select(0);
  await driver.press("2");
  await driver.expectDigits(`2${CLUES.slice(1)}`);
  await driver.page.reload();
  await driver.expectDigits(`2${CLUES.slice(1)}`);
  await driver.chooseFile(testdataPath(SCREENSHOT));
  await driver.press(/^Typed puzzle/, "Undo");
  await driver.expectDigits(CLUES);
});

pageTest("a game's image is loaded from storage after a reload", async (driver) => {
  await driver.chooseFile(testdataPath(SCREENSHOT));
  await driver.expectStatus("Solved");
  // Version 1 uses these names. Reading the store also waits for the page's write to finish.
  const countImages = () =>
    new Promise<number>((resolve) => {
      const opening = indexedDB.open("snapdoku", 1);
      opening.onsuccess = () => {
        const counting = opening.result.transaction("pictures").objectStore("pictures").count();
        counting.onsuccess = () => resolve(counting.result);
      };
    });
  await driver.page.getByRole("button", { name: "On image" }).waitFor();
  assert.equal(await driver.page.evaluate(countImages), 1);
  await driver.page.reload();
  await driver.select(0);
  await driver.page.locator("#crop").waitFor();
});

pageTest("games stored by version 1 open", async (driver) => {
  const stored = readFileSync(join(ROOT, "src/web/version-1.json"), "utf8");
  await driver.page.evaluate((text) => localStorage.setItem("snapdoku", text), stored);
  await driver.page.reload();
  await driver.page
    .getByRole("gridcell", { name: /your entry/ })
    .first()
    .waitFor();
});

pageTest("the page works offline after one visit", async (driver, server) => {
  await driver.waitUntilInstalled();
  server.close();
  await driver.page.reload();
  await driver.chooseFile(testdataPath(SCREENSHOT));
  await driver.expectStatus("Solved");
});

pageTest(
  "an update is installed completely or not at all",
  async (driver, server) => {
    const script = () => driver.page.locator("script[src]").getAttribute("src");
    const update = async () => {
      await driver.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker && !["activated", "redundant"].includes(worker.state)) {
          await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        }
      });
      await driver.page.reload();
      await driver.expectDigits(SOLUTION);
    };
    await driver.type(CLUES);
    await driver.waitUntilInstalled();
    const old = await script();

    server.folder = mkdtempSync(join(tmpdir(), "snapdoku-"));
    writeSite(server.folder, "// The next release.");
    const newScript = readdirSync(server.folder).find((name) => /^snapdoku-.*\.js$/.test(name));
    rmSync(join(server.folder, `${newScript}`));
    await update();
    assert.equal(await script(), old);

    writeSite(server.folder, "// The next release.");
    await update();
    assert.equal(await script(), newScript);
    rmSync(server.folder, { recursive: true });
  },
  { allowConsoleErrors: true },
);

pageTest("the single-file build works from disk", async (driver) => {
  await driver.page.goto(pathToFileURL(join(SITE, "snapdoku.html")).href);
  await driver.chooseFile(testdataPath(SCREENSHOT));
  await driver.expectStatus("Solved");
});
