// Checks that unusable input and full storage are reported, and leave the game as it was.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { CLUES, pageTest, SCREENSHOT, SOLUTION, testdataBytes, testdataPath } from "./setup.ts";

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "", buffer });

/** A PNG whose header claims 200 megapixels. */
function oversizedPng(): Buffer {
  const png = Buffer.from(testdataBytes(SCREENSHOT));
  png.writeUInt32BE(20_000, 16);
  png.writeUInt32BE(10_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

pageTest("each bad input shows its error and leaves the game unchanged", async (driver, server) => {
  await driver.type(CLUES);
  const cases: [() => Promise<unknown>, RegExp][] = [
    [() => driver.chooseFile(testdataPath("no-sudoku-table.png")), /^No sudoku was found/],
    [() => driver.chooseFile(testdataPath("killer.png")), /killer/],
    [
      () =>
        driver.chooseFile(file("cut.png", Buffer.from(testdataBytes(SCREENSHOT).slice(0, 999)))),
      /incomplete/,
    ],
    [() => driver.chooseFile(file("huge.png", oversizedPng())), /20000×10000/],
    [() => driver.page.goto(`${server.url}#box=3x2&puzzle=0000`), /link is broken/],
    [() => driver.press("New", "Paste"), /access to the clipboard/],
  ];
  for (const [provideInput, status] of cases) {
    await driver.expectDigits(SOLUTION);
    await provideInput();
    await driver.expectStatus(status);
  }
  await driver.expectDigits(SOLUTION);
});

pageTest("a file name is shown as text, not parsed as HTML", async (driver) => {
  const name = "<img src=x onerror=alert(1)>";
  await driver.chooseFile(file(name, Buffer.from(CLUES)));
  await driver.expectDigits(SOLUTION);
  assert.equal(await driver.page.locator("#tabs b").textContent(), name);
  assert.equal(await driver.page.locator("img").count(), 0);
});

pageTest("when storage is full, the game continues with a warning", async (driver) => {
  await driver.page.evaluate(() => {
    for (let length = 1 << 23, index = 0; length > 0; index++) {
      try {
        localStorage.setItem(`${index}`, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
  await driver.type(CLUES);
  await driver.expectDigits(SOLUTION);
  await driver.page.getByRole("alert").filter({ hasText: "storage is full" }).waitFor();
});

pageTest(
  "the page recovers if the module traps",
  async (driver) => {
    await driver.type(CLUES);
    await driver.expectDigits(SOLUTION);
    await driver.page.workers()[0]?.evaluate(() => {
      Blob.prototype.slice = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await driver.chooseFile(testdataPath(SCREENSHOT));
    await driver.expectStatus("has restarted");
    await driver.expectDigits(SOLUTION);
    await driver.chooseFile(testdataPath(SCREENSHOT));
    await driver.expectStatus("Solved");
  },
  { allowConsoleErrors: true },
);
