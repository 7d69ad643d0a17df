// Bundles the page with the compiled WebAssembly module, both as a site and as a single HTML file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { escapeHtml, escapeJson, fillTemplate, scriptMessages } from "./messages.ts";
import { BINDINGS, PAGE, SITE } from "./paths.ts";

/** The oldest browsers that support WebAssembly SIMD, `OffscreenCanvas` and `:has()`. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

type Content = string | Buffer;

const source = (name: string): Buffer => readFileSync(join(PAGE, name));
const hash = (content: Content): Buffer => createHash("sha256").update(content).digest();
const integrity = (content: Content): string => `sha256-${hash(content).toString("base64")}`;
const shortHash = (content: Content): string => hash(content).toString("hex").slice(0, 12);

/** Each of `constants` replaces the global that a script declares under that name. */
function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [join(PAGE, entry)],
    alias: { snapdoku: join(BINDINGS, "snapdoku.js") },
    define: Object.fromEntries(define),
    loader: { ".jpg": "binary", ".ttf": "dataurl" },
    target: BROWSERS,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** A Content Security Policy that allows only `sources` and the embedded font. */
function policy(sources: Record<string, string>): string {
  const none = { "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'" };
  const rules = { ...none, "font-src": "data:", ...sources };
  const content = Object.entries(rules).map((rule) => rule.join(" "));
  return `<meta http-equiv="Content-Security-Policy" content="${content.join("; ")}">`;
}

/** Fills in the messages of `index.html`, and replaces each comment with the part or file it names. */
function page(parts: { policy: string; links: string; script: string }): string {
  const part = (_: string, name: string): string =>
    extname(name) ? source(name).toString() : parts[name as keyof typeof parts];
  return fillTemplate(source("index.html").toString(), escapeHtml).replace(/<!-- (\S+) -->/g, part);
}

/** Writes the site to `folder`. Tests pass a `scriptSuffix` to simulate a different release. */
export function writeSite(folder: string, scriptSuffix = ""): void {
  const module = readFileSync(join(BINDINGS, "snapdoku_bg.wasm"));
  const MESSAGES = scriptMessages();
  const WORKER_SOURCE = bundle("workers/worker.ts", { MESSAGES });
  const script = bundle("app/main.ts", { MESSAGES, WORKER_SOURCE }) + scriptSuffix;
  const style = bundle("style/main.css");
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(`${source("icon.svg")}`)}">`;

  const files = new Map<string, Content>();
  // Files are named by their hash, so that a cache cannot mix two releases.
  const add = (extension: string, content: Content): string => {
    const name = `snapdoku-${shortHash(content)}.${extension}`;
    files.set(name, content);
    return name;
  };
  const index = page({
    policy: policy({
      "script-src": "'self' 'wasm-unsafe-eval'",
      "style-src": "'self'",
      "img-src": "'self' data:",
      "connect-src": "'self'",
      "manifest-src": "'self'",
      "worker-src": "'self' blob:",
    }),
    links: [
      `<link rel="stylesheet" href="${add("css", style)}">`,
      `<link id="module" rel="preload" as="fetch" crossorigin href="${add("wasm", module)}">`,
      '<link rel="manifest" href="manifest.json">',
      '<link rel="apple-touch-icon" href="icon-192.png">',
      icon,
    ].join("\n"),
    script: `<script src="${add("js", script)}"></script>`,
  });
  files.set("index.html", index);
  files.set("manifest.json", fillTemplate(source("manifest.json").toString(), escapeJson));
  for (const name of ["icon-192.png", "icon-512.png"]) files.set(name, source(name));

  const listed = [...files].map(([path, content]) => ({ path, integrity: integrity(content) }));
  const RELEASE = { name: shortHash(JSON.stringify(listed)), files: listed };
  files.set("service-worker.js", bundle("workers/service-worker.ts", { RELEASE }));

  const licence = readFileSync(join(BINDINGS, "LICENSE-INTER.txt"));
  const singleFile = page({
    policy: policy({
      "script-src": `'${integrity(script)}' 'wasm-unsafe-eval'`,
      "style-src": `'${integrity(style)}'`,
      "img-src": "data:",
      "connect-src": "data:",
      "worker-src": "blob:",
    }),
    links: `${icon}\n<style>${style}</style>`,
    script: [
      `<link id="module" rel="alternate" href="data:application/wasm;base64,${module.toString("base64")}">`,
      `<script>${script}</script>`,
      `<template id="licence-of-inter">\n${licence}</template>`,
    ].join("\n"),
  });
  files.set("snapdoku.html", singleFile).set("LICENSE-INTER.txt", licence);

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}

if (resolve(process.argv[1] ?? "") === fileURLToPath(import.meta.url)) {
  writeSite(SITE);
}
