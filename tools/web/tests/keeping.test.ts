import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, SITE, writeSite } from "../site.ts";
import { CLUES, MINI, picture, SOLUTION, visiting } from "./rig.ts";

visiting("a game survives a reload, and stays one tap behind a new picture", async (visit) => {
  await visit.press("Check");
  await visit.type(CLUES);
  await visit.select(0);
  await visit.press("2");
  await visit.shows(`2${CLUES.slice(1)}`);
  await visit.page.reload();
  await visit.shows(`2${CLUES.slice(1)}`);
  await visit.choose(picture(MINI));
  await visit.press(/^Typed puzzle/, "Undo");
  await visit.shows(CLUES);
});

visiting("what version 1 stored opens", async (visit) => {
  const stored = readFileSync(join(ROOT, "src/web/version-1.json"), "utf8");
  await visit.page.evaluate((text) => localStorage.setItem("snapdoku", text), stored);
  await visit.page.reload();
  await visit.page
    .getByRole("gridcell", { name: /your entry/ })
    .first()
    .waitFor();
});

visiting("it works offline after one visit", async (visit, server) => {
  await visit.isInstalled();
  server.close();
  await visit.page.reload();
  await visit.choose(picture(MINI));
  await visit.says("Solved");
});

visiting(
  "an update comes whole or not at all",
  async (visit, server) => {
    const script = () => visit.page.locator("script[src]").getAttribute("src");
    const update = async () => {
      await visit.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker && !["activated", "redundant"].includes(worker.state)) {
          await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        }
      });
      await visit.page.reload();
      await visit.shows(SOLUTION);
    };
    await visit.type(CLUES);
    await visit.isInstalled();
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
  { mayErr: true },
);

visiting("the single file works from disk", async (visit) => {
  await visit.page.goto(pathToFileURL(join(SITE, "snapdoku.html")).href);
  await visit.choose(picture(MINI));
  await visit.says("Solved");
});
