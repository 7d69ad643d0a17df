import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP } from "../harness/visit.ts";
import { CLUES, MINI, picture, SOLUTION, visiting } from "./rig.ts";

visiting("one who chose hints gets them level by level, and never the answer", async (visit) => {
  await visit.press("Hint");
  await visit.page.locator("#hint[aria-pressed=true]").waitFor();
  await visit.page.reload();
  await visit.type(CLUES);
  await visit.shows(CLUES);
  await visit.press(/^More/, /^More/, "Apply");
  await visit.says(/put \d in r\dc\d/);
  assert.equal((await visit.digits()).replace(/\./g, "").length, 14);
  await visit.press("Answer");
  await visit.shows(SOLUTION);
});

visiting("a check names the mistake and keeps the answer", async (visit) => {
  await visit.press("Check");
  await visit.type(`+3${CLUES.slice(1)}`);
  await visit.says("r1c1");
  assert.equal(await visit.digits(), `3${CLUES.slice(1)}`);
});

visiting("a reading is corrected beside its crop, and that can be undone", async (visit) => {
  await visit.choose(picture("mini-light-mistake.png"));
  await visit.says("1 mistake");
  await visit.page.getByRole("gridcell", { name: /is wrong/ }).click();
  await visit.page.getByRole("img", { name: "The selected cell in the picture" }).waitFor();
  await visit.press("Erase");
  await visit.says(/^Solved\.$/);
  await visit.press("Undo");
  await visit.says("1 mistake");
  await visit.press("Redo");
  await visit.says(/^Solved\.$/);
});

visiting("notes, entries and clues are made by touch", async (visit, server) => {
  await visit.page.goto(`${server.url}#box=3x2&puzzle=${CLUES.replace(/\./g, "0")}`);
  await visit.select(0);
  await visit.press("Notes", "2", "3");
  await visit.page.getByRole("gridcell", { name: "notes 2 and 3; row 1, column 1" }).waitFor();
  await visit.press("Notes", "2", "To clue");
  await visit.page.getByRole("gridcell", { name: "2, clue; row 1, column 1" }).waitFor();
});

visiting(
  "the keys are those of the window",
  async (visit) => {
    await visit.type(CLUES);
    await visit.shows(SOLUTION);
    for (const key of ["a", "ArrowRight", "3", "k"]) await visit.page.keyboard.press(key);
    await visit.says("r1c1");
    await visit.page.keyboard.press("Control+z");
    await visit.shows(CLUES);
  },
  { ...DESKTOP, isMobile: false, hasTouch: false },
);

visiting("the answer is saved on its picture", async (visit) => {
  await visit.choose(picture(MINI));
  await visit.press("On picture", "Save or send");
  const download = visit.page.waitForEvent("download");
  await visit.press("Save picture");
  const saved = readFileSync(await (await download).path());
  assert.equal(saved.subarray(0, 2).toString("hex"), "ffd8");
});

visiting("a link and an export carry the position, and not its answer", async (visit) => {
  const played = `2${CLUES.slice(1)}`;
  await visit.type(`+${played}`);
  await visit.press("Share or save");
  await visit.page.locator("#form").selectOption({ label: "A link to SudokuPad" });
  const [link, exported] = await Promise.all(
    ["#link", "#exported"].map((field) => visit.page.locator(field).inputValue()),
  );
  await visit.page.goto(`${link}`);
  await visit.shows(played);
  await visit.press("New");
  await visit.type(`${exported}`);
  await visit.page.getByRole("gridcell", { name: "2, your entry; row 1, column 1" }).waitFor();
  await visit.shows(SOLUTION);
});
