import assert from "node:assert/strict";
import axe from "axe-core";
import type { Visit } from "../harness/visit.ts";
import { picture, visiting } from "./rig.ts";

/** The least width and height of a button, in pixels. Nine digits and Erase lie in two rows. */
const TARGET = 44;

async function inspect({ page }: Visit, screen: string): Promise<void> {
  await page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))");
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(findings, [], screen);
  for (const button of await page.getByRole("button").all()) {
    const { width = TARGET, height = TARGET } = (await button.boundingBox()) ?? {};
    const name = await button.textContent();
    assert.ok(Math.round(Math.min(width, height)) >= TARGET, `${screen}: ${name}`);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  visiting(
    `each ${colorScheme} screen suits a thumb, and axe finds nothing serious`,
    async (visit) => {
      await inspect(visit, "start");
      await visit.choose(picture("nine-mistake.png"));
      await visit.says("mistake");
      await inspect(visit, "answer");
      await visit.select(0);
      await visit.page.locator("#crop").waitFor();
      await inspect(visit, "pad");
      for (const use of ["Hint", "Check"]) {
        await visit.press(use);
        await visit.page.locator("[aria-pressed=true]", { hasText: use }).waitFor();
        await inspect(visit, use);
      }
      const sheets = [["Share or save"], ["Menu"], ["Menu", "Keys"], ["Menu", "Delete this board"]];
      for (const way of [...sheets, ["New"], ["New", "Type or link"], ["New", "New game"]]) {
        await visit.press(...way);
        await visit.page.getByRole("dialog").waitFor();
        await inspect(visit, way.join());
        await visit.page.keyboard.press("Escape");
      }
    },
    { colorScheme },
  );
}
