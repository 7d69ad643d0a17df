// Tests playing: hints, checks, corrections, touch input and sharing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP } from "../harness/page-driver.ts";
import { CLUES, pageTest, SCREENSHOT, SOLUTION, testdataPath } from "./setup.ts";

pageTest("Hint mode survives a reload, and gives hints without the answer", async (driver) => {
  await driver.press("Hint");
  await driver.page.locator("#hint[aria-pressed=true]").waitFor();
  await driver.page.reload();
  await driver.type(CLUES);
  await driver.expectDigits(CLUES);
  await driver.press(/^More/, /^More/, "Apply");
  await driver.expectStatus(/Placed \d in r\dc\d/);
  assert.equal((await driver.digits()).replace(/\./g, "").length, 14);
  await driver.press("Answer");
  await driver.expectDigits(SOLUTION);
});

pageTest("a check names the mistake without showing the answer", async (driver) => {
  await driver.press("Check");
  await driver.type(`+3${CLUES.slice(1)}`);
  await driver.expectStatus("r1c1");
  assert.equal(await driver.digits(), `3${CLUES.slice(1)}`);
});

pageTest("a selected cell shows its crop, and fixing it can be undone", async (driver) => {
  await driver.chooseFile(testdataPath("mini-light-mistake.png"));
  await driver.expectStatus("1 mistake");
  await driver.page.getByRole("gridcell", { name: /is wrong/ }).click();
  await driver.page.getByRole("img", { name: "The selected cell in the image" }).waitFor();
  await driver.press("Erase");
  await driver.expectStatus(/^Solved\.$/);
  await driver.press("Undo");
  await driver.expectStatus("1 mistake");
  await driver.press("Redo");
  await driver.expectStatus(/^Solved\.$/);
});

pageTest("notes, entries and clues can be entered by touch", async (driver, server) => {
  await driver.page.goto(`${server.url}#box=3x2&puzzle=${CLUES.replace(/\./g, "0")}`);
  await driver.select(0);
  await driver.press("Notes", "2", "3");
  await driver.page.getByRole("gridcell", { name: "notes 2 and 3; row 1, column 1" }).waitFor();
  await driver.press("Notes", "2", "To clue");
  await driver.page.getByRole("gridcell", { name: "2, clue; row 1, column 1" }).waitFor();
});

pageTest(
  "the window's keyboard shortcuts work",
  async (driver) => {
    await driver.type(CLUES);
    await driver.expectDigits(SOLUTION);
    for (const key of ["a", "ArrowRight", "3", "k"]) await driver.page.keyboard.press(key);
    await driver.expectStatus("r1c1");
    await driver.page.keyboard.press("Control+z");
    await driver.expectDigits(CLUES);
  },
  { ...DESKTOP, isMobile: false, hasTouch: false },
);

pageTest("the answer can be saved on the source image", async (driver) => {
  await driver.chooseFile(testdataPath(SCREENSHOT));
  await driver.press("On image", "Save or send");
  const download = driver.page.waitForEvent("download");
  await driver.press("Save image");
  const saved = readFileSync(await (await download).path());
  assert.equal(saved.subarray(0, 2).toString("hex"), "ffd8");
});

pageTest("a link and an export contain the position but not the answer", async (driver) => {
  const played = `2${CLUES.slice(1)}`;
  await driver.type(`+${played}`);
  await driver.press("Share or save");
  await driver.page.locator("#export-format").selectOption({ label: "SudokuPad link" });
  const [link, exported] = await Promise.all(
    ["#link", "#exported"].map((field) => driver.page.locator(field).inputValue()),
  );
  await driver.page.goto(`${link}`);
  await driver.expectDigits(played);
  await driver.press("New");
  await driver.type(`${exported}`);
  await driver.page.getByRole("gridcell", { name: "2, your entry; row 1, column 1" }).waitFor();
  await driver.expectDigits(SOLUTION);
});
