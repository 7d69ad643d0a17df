import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { bytesOf, CLUES, MINI, picture, SOLUTION, visiting } from "./rig.ts";

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "", buffer });

/** A PNG whose header claims 200 megapixels. */
function enormous(): Buffer {
  const png = Buffer.from(bytesOf(MINI));
  png.writeUInt32BE(20_000, 16);
  png.writeUInt32BE(10_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

visiting("each bad input gets its sentence, and the game stays", async (visit, server) => {
  await visit.type(CLUES);
  const cases: [() => Promise<unknown>, RegExp][] = [
    [() => visit.choose(picture("no-sudoku-table.png")), /^No sudoku was found/],
    [() => visit.choose(picture("killer.png")), /killer/],
    [() => visit.choose(file("cut.png", Buffer.from(bytesOf(MINI).slice(0, 999)))), /truncated/],
    [() => visit.choose(file("huge.png", enormous())), /20000×10000/],
    [() => visit.page.goto(`${server.url}#box=3x2&puzzle=0000`), /link is broken/],
    [() => visit.press("New", "Paste"), /would not show the clipboard/],
  ];
  for (const [offer, sentence] of cases) {
    await visit.shows(SOLUTION);
    await offer();
    await visit.says(sentence);
  }
  await visit.shows(SOLUTION);
});

visiting("a file's name stays text", async (visit) => {
  const name = "<img src=x onerror=alert(1)>";
  await visit.choose(file(name, Buffer.from(CLUES)));
  await visit.shows(SOLUTION);
  assert.equal(await visit.page.locator("#boards b").textContent(), name);
  assert.equal(await visit.page.locator("img").count(), 0);
});

visiting("with storage full the game goes on, with a warning", async (visit) => {
  await visit.page.evaluate(() => {
    for (let length = 1 << 23, nth = 0; length > 0; nth++) {
      try {
        localStorage.setItem(`${nth}`, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
  await visit.type(CLUES);
  await visit.shows(SOLUTION);
  await visit.page.getByRole("alert").filter({ hasText: "storage is full" }).waitFor();
});

visiting(
  "the page recovers if the module traps",
  async (visit) => {
    await visit.type(CLUES);
    await visit.shows(SOLUTION);
    await visit.page.workers()[0]?.evaluate(() => {
      Blob.prototype.slice = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await visit.choose(picture(MINI));
    await visit.says("has started again");
    await visit.shows(SOLUTION);
    await visit.choose(picture(MINI));
    await visit.says("Solved");
  },
  { mayErr: true },
);
