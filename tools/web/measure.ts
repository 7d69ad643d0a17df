// Compares the page with the native program on folders of images: results, time and memory.
//
//     npx tsx measure.ts ../../target/release/snapdoku FOLDER...

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { launch } from "./harness/browser.ts";
import { DESKTOP, PageDriver } from "./harness/page-driver.ts";
import { serve } from "./harness/server.ts";
import { SITE } from "./paths.ts";

interface Reading {
  /** The visible digits of each board. */
  boards: string[];
  milliseconds: number;
}

function readNatively(program: string, file: string): Reading {
  const started = performance.now();
  const lines = `${spawnSync(program, ["--json", file]).stdout}`.trim().split("\n");
  const milliseconds = performance.now() - started;
  const results: { solution?: string; digits?: string }[] = lines.map((line) => JSON.parse(line));
  return {
    boards: results.flatMap((result) => result.solution ?? result.digits ?? []),
    milliseconds,
  };
}

/** Runs in the page. Times from choosing a file until the progress bar hides and the board is painted. */
const TIMER = `new Promise((resolve) => {
  let started;
  const context = CanvasRenderingContext2D.prototype, put = context.putImageData;
  const end = () => { context.putImageData = put; resolve(performance.now() - started); };
  context.putImageData = function (...pixels) { put.apply(this, pixels); if (progress.hidden && started) end(); };
  addEventListener("change", () => { started = performance.now(); }, { capture: true, once: true });
  const watcher = new MutationObserver(() => {
    if (!progress.hidden) return;
    watcher.disconnect();
    if (document.body.dataset.screen !== "game") end();
  });
  watcher.observe(progress, { attributes: true });
})`;

async function readInPage(driver: PageDriver, file: string): Promise<Reading> {
  const timer = await driver.page.evaluateHandle(`[${TIMER}]`);
  await driver.chooseFile(file);
  const milliseconds = await timer.evaluate((boxed) => (boxed as [Promise<number>])[0]);
  const boards = [];
  for (let count = await driver.page.locator("#tabs button").count(); count > 0; count--) {
    boards.unshift(await closeLast(driver, count));
  }
  return { boards, milliseconds };
}

/** Closes the last of `count` tabs, and returns the digits that it showed. */
async function closeLast(driver: PageDriver, count: number): Promise<string> {
  const tab = driver.page.locator("#tabs button").nth(count - 1);
  await tab.dispatchEvent("click");
  await tab.and(driver.page.locator("[aria-current=true]")).waitFor({ state: "attached" });
  const digits = await driver.digits();
  await driver.page.dispatchEvent("[data-close-game]", "click");
  await tab.waitFor({ state: "detached" });
  return digits;
}

/** The current and peak resident memory of the page's renderer process. Linux only. */
async function memoryUsage(page: Page): Promise<string> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const [busiest] = processInfo
    .filter(({ type }) => type === "renderer")
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const status = readFileSync(`/proc/${busiest?.id}/status`, "utf8");
  const field = (name: string): number =>
    Math.round(Number(status.split(`${name}:`)[1]?.match(/\d+/)) / 1024);
  return `${field("VmRSS")} MB, peak ${field("VmHWM")}`;
}

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

const [program = "", ...folders] = process.argv.slice(2);
const [browser, server] = await Promise.all([launch(), serve(SITE)]);
const driver = await PageDriver.create(browser, DESKTOP);
await driver.page.goto(server.url);
await driver.waitUntilInstalled();
console.log(`first visit: ${server.bytesSent} bytes; ${await memoryUsage(driver.page)}`);
for (const folder of folders) {
  const names = readdirSync(folder).filter((name) => /\.(png|jpe?g|webp|gif|bmp)$/i.test(name));
  const times: [native: number, page: number][] = [];
  for (const file of names.map((name) => join(folder, name))) {
    const [native, page] = [readNatively(program, file), await readInPage(driver, file)];
    times.push([native.milliseconds, page.milliseconds]);
    if (`${native.boards}` !== `${page.boards}`) {
      console.log(`${file} differs: ${native.boards} natively, ${page.boards} in the page`);
      process.exitCode = 1;
    }
  }
  const [native, page] = [
    median(times.map(([time]) => time)),
    median(times.map(([, time]) => time)),
  ];
  const speed = `${page.toFixed(0)} ms in the page, ${native.toFixed(0)} ms natively, ${(page / native).toFixed(1)}×`;
  console.log(
    `${basename(folder)}: ${names.length} images, ${speed}; ${await memoryUsage(driver.page)}`,
  );
}
await browser.close();
server.close();
