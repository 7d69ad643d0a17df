// Checks each screen with axe, and checks that its buttons are large enough to tap.

import assert from "node:assert/strict";
import axe from "axe-core";
import type { PageDriver } from "../harness/page-driver.ts";
import { pageTest, testdataPath } from "./setup.ts";

/** The minimum width and height of a button in CSS pixels, from WCAG's enhanced target size. */
const MIN_TARGET_SIZE = 44;

async function checkAccessibility({ page }: PageDriver, screen: string): Promise<void> {
  await page.evaluate(
    "Promise.all(document.getAnimations().map((animation) => animation.finished))",
  );
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(findings, [], screen);
  for (const button of await page.getByRole("button").all()) {
    const { width = MIN_TARGET_SIZE, height = MIN_TARGET_SIZE } =
      (await button.boundingBox()) ?? {};
    const name = await button.textContent();
    assert.ok(Math.round(Math.min(width, height)) >= MIN_TARGET_SIZE, `${screen}: ${name}`);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  pageTest(
    `every ${colorScheme} screen has large enough buttons and no serious axe violations`,
    async (driver) => {
      await checkAccessibility(driver, "start");
      await driver.chooseFile(testdataPath("nine-mistake.png"));
      await driver.expectStatus("mistake");
      await checkAccessibility(driver, "answer");
      await driver.select(0);
      await driver.page.locator("#crop").waitFor();
      await checkAccessibility(driver, "keypad");
      for (const mode of ["Hint", "Check"]) {
        await driver.press(mode);
        await driver.page.locator("[aria-pressed=true]", { hasText: mode }).waitFor();
        await checkAccessibility(driver, mode);
      }
      const dialogs = [
        ["Share or save"],
        ["Menu"],
        ["Menu", "Keyboard shortcuts"],
        ["Menu", "Delete this game"],
      ];
      for (const buttons of [...dialogs, ["New"], ["New", "Text or link"], ["New", "New game"]]) {
        await driver.press(...buttons);
        await driver.page.getByRole("dialog").waitFor();
        await checkAccessibility(driver, buttons.join());
        await driver.page.keyboard.press("Escape");
      }
    },
    { colorScheme },
  );
}
