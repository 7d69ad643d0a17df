// Reads the page's text from the Fluent catalogue at build time.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { PAGE, ROOT } from "./paths.ts";

export const CATALOGUE = readFileSync(join(ROOT, "src/messages/locales/en/web.ftl"), "utf8");

const bundle = new FluentBundle("en", { useIsolating: false });
const [catalogueError] = bundle.addResource(new FluentResource(CATALOGUE));
if (catalogueError) throw catalogueError;

/** Fluent writes a missing argument as `{$name}`, which the page's `tr` fills in at run time. */
function formatMessage(id: string): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no message "${id}"`);
  return bundle.formatPattern(pattern, {}, []);
}

/** Replaces each `{{message-id}}` in `template` with that message, escaped by `escapeText`. */
export function fillTemplate(template: string, escapeText: (text: string) => string): string {
  return template.replace(/\{\{([\w-]+)\}\}/g, (_, id: string) => escapeText(formatMessage(id)));
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Escapes `text` for use inside a JSON string. */
export const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Every message that the page's scripts pass to `tr`, by ID. */
export function scriptMessages(): Record<string, string> {
  const ids = readdirSync(PAGE, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .flatMap(
      (path) => readFileSync(join(PAGE, path), "utf8").match(/(?<=\btr\(\s*")[\w-]+/g) ?? [],
    );
  return Object.fromEntries(ids.sort().map((id) => [id, formatMessage(id)]));
}
