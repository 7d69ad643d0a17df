// One visitor's browser on the page, as the tests and the measurements drive it.

import { setTimeout } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Only a failing test waits this long, in milliseconds. It allows for a very busy machine. */
const TIMEOUT_MS = 60_000;

type File = { name: string; mimeType: string; buffer: Buffer };

export class PageDriver {
  /** The addresses that the page has asked for, and what it has complained of. */
  readonly requests: string[] = [];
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

  /** Presses the buttons with these names, in turn. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).click();
  }

  select(cell: number): Promise<void> {
    return this.page.getByRole("gridcell").nth(cell).click();
  }

  async type(text: string): Promise<void> {
    await this.press("Type or link");
    await this.page.locator("#typed").fill(text);
    await this.press("Open");
  }

  expectStatus(text: string | RegExp): Promise<void> {
    return this.page.getByRole("status").filter({ hasText: text }).waitFor({ state: "attached" });
  }

  /** The digits on show, by rows. */
  async digits(): Promise<string> {
    const texts = await this.page.getByRole("gridcell").allTextContents();
    return texts.map((text) => text || ".").join("");
  }

  async expectDigits(digits: string): Promise<void> {
    for (
      const end = Date.now() + TIMEOUT_MS;
      (await this.digits()) !== digits;
      await setTimeout(20)
    ) {
      if (Date.now() > end) throw new Error(`The board is ${await this.digits()}, not ${digits}`);
    }
  }

  /** Waits until the page is stored for use offline. */
  async waitUntilInstalled(): Promise<void> {
    // Not by waitForFunction, which the page's security policy forbids.
    await this.page.evaluate(`navigator.serviceWorker.controller ?? new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    })`);
  }
}
