// Starts one browser per test file, and a fresh server and browser context per test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { launch } from "../harness/browser.ts";
import { PageDriver, PHONE } from "../harness/page-driver.ts";
import { type Server, serve } from "../harness/server.ts";
import { ROOT, SITE } from "../paths.ts";

/** A 6×6 puzzle and its solution, in row-major order. */
export const CLUES = "....6...6124.15....6......324.6....1";
export const SOLUTION = "241563536124415632362415153246624351";

export const testdataPath = (name: string): string => join(ROOT, "testdata", name);
export const testdataBytes = (name: string): number[] => [...readFileSync(testdataPath(name))];
/** A screenshot of a solvable 6×6 puzzle without mistakes. */
export const SCREENSHOT = "mini-light-page.png";

const browser = await launch();
after(() => browser.close());

interface Options extends BrowserContextOptions {
  /** Without this, a console error or an uncaught exception fails the test. */
  allowConsoleErrors?: boolean;
}

/** Defines a test that begins on the start screen, and fails if the page contacts another host. */
export function pageTest(
  name: string,
  body: (driver: PageDriver, server: Server) => Promise<void>,
  { allowConsoleErrors, ...options }: Options = {},
): void {
  test(name, async () => {
    const server = await serve(SITE);
    const driver = await PageDriver.create(browser, { ...PHONE, ...options });
    try {
      await driver.page.goto(server.url);
      await body(driver, server);
      const isForeign = (url: string) => /^http/.test(url) && !url.startsWith(server.url);
      assert.deepEqual(driver.requests.filter(isForeign), []);
      if (!allowConsoleErrors) assert.deepEqual(driver.errors, []);
    } finally {
      await driver.page.context().close();
      server.close();
    }
  });
}
