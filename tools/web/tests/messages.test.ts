// Checks that the page takes its text from the message catalogue, and uses every page message.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CATALOGUE, escapeHtml, fillTemplate, scriptMessages } from "../messages.ts";
import { PAGE } from "../paths.ts";

const html = readFileSync(join(PAGE, "index.html"), "utf8");

test("every page message in the catalogue is used", () => {
  const inScripts = scriptMessages();
  const isUnused = (id: string) => !(id in inScripts) && !html.includes(`{{${id}}}`);
  assert.deepEqual(CATALOGUE.match(/^page-[\w-]+/gm)?.filter(isUnused), []);
});

test("index.html has no text outside the catalogue", () => {
  const texts = html.match(/(?<=>)[^<]+|(?<=\b(title|aria-label)=")[^"]+/g) ?? [];
  const literals = texts.map((text) => text.replace(/\{\{[\w-]+\}\}/, "").trim()).filter(Boolean);
  assert.deepEqual(literals, ["snapdoku"]);
});

test("an unknown message fails the build", () => {
  assert.throws(() => fillTemplate("{{page-missing}}", escapeHtml), /page-missing/);
});
