// A page object: drives the page in a fresh browser context, for the tests and `measure.ts`.

import { setTimeout } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Long enough for a very busy machine. Only a failing test waits the full time. */
const TIMEOUT_MS = 60_000;

type File = { name: string; mimeType: string; buffer: Buffer };

export class PageDriver {
  /** The URLs that the page has requested. */
  readonly requests: string[] = [];
  /** Uncaught exceptions and console errors. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(TIMEOUT_MS);
    page.context().on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
  }

  static async create(browser: Browser, options: BrowserContextOptions): Promise<PageDriver> {
    return new PageDriver(await (await browser.newContext(options)).newPage());
  }

  chooseFile(file: string | File): Promise<void> {
    return this.page.setInputFiles("input[type=file]", file);
  }

  /** Presses the buttons with these names, in order. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).click();
  }

  select(cell: number): Promise<void> {
    return this.page.getByRole("gridcell").nth(cell).click();
  }

  async type(text: string): Promise<void> {
    await this.press("Text or link");
    await this.page.locator("#typed").fill(text);
    await this.press("Open");
  }

  expectStatus(text: string | RegExp): Promise<void> {
    return this.page.getByRole("status").filter({ hasText: text }).waitFor({ state: "attached" });
  }

  /** The visible digits in row-major order, with `.` for an empty cell. */
  async digits(): Promise<string> {
    const texts = await this.page.getByRole("gridcell").allTextContents();
    return texts.map((text) => text || ".").join("");
  }

  async expectDigits(digits: string): Promise<void> {
    const deadline = Date.now() + TIMEOUT_MS;
    while ((await this.digits()) !== digits) {
      if (Date.now() > deadline) throw new Error(`Expected ${digits}, got ${await this.digits()}`);
      await setTimeout(20);
    }
  }

  /** Waits until the page is cached for offline use. */
  async waitUntilInstalled(): Promise<void> {
    // `waitForFunction` needs `eval`, which the page's Content Security Policy forbids.
    await this.page.evaluate(`navigator.serviceWorker.controller ?? new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    })`);
  }
}
