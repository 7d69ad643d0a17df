// A browser and a server for each file of tests, and a fresh visit for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { launch } from "../harness/browser.ts";
import { type Server, serve } from "../harness/server.ts";
import { PHONE, Visit } from "../harness/visit.ts";
import { ROOT, SITE } from "../site.ts";

export const CLUES = "....6...6124.15....6......324.6....1";
export const SOLUTION = "241563536124415632362415153246624351";

export const picture = (name: string): string => join(ROOT, "testdata", name);
export const bytesOf = (name: string): number[] => [...readFileSync(picture(name))];
/** A saved case whose answer is "Solved." */
export const MINI = "mini-light-page.png";

const browser = await launch();
after(() => browser.close());

interface Options extends BrowserContextOptions {
  /** Whether the page may complain in the console. */
  mayErr?: boolean;
}

/** A test that begins on the first screen. No test may reach another host. */
export function visiting(
  name: string,
  body: (visit: Visit, server: Server) => Promise<void>,
  { mayErr, ...options }: Options = {},
): void {
  test(name, async () => {
    const server = await serve(SITE);
    const visit = await Visit.begin(browser, { ...PHONE, ...options });
    try {
      await visit.page.goto(server.url);
      await body(visit, server);
      const isForeign = (url: string) => /^http/.test(url) && !url.startsWith(server.url);
      assert.deepEqual(visit.requests.filter(isForeign), []);
      if (!mayErr) assert.deepEqual(visit.errors, []);
    } finally {
      await visit.page.context().close();
      server.close();
    }
  });
}
