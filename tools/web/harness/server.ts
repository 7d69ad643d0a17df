// A local static server that imitates GitHub Pages: a sub-path, gzip and a ten-minute cache lifetime.

import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export interface Server {
  url: string;
  /** The folder being served. A test may change it. */
  folder: string;
  /** The total compressed size of the response bodies so far. */
  bytesSent: number;
  close(): void;
}

const compressed = new Map<string, Buffer>();

export async function serve(folder: string): Promise<Server> {
  const http = createServer((request, response) => {
    const name = (request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const path = join(server.folder, basename(name));
    if (!name.startsWith("/snapdoku/") || !existsSync(path))
      return void response.writeHead(404).end();
    const version = `${path} ${statSync(path).mtimeMs}`;
    const body = compressed.get(version) ?? gzipSync(readFileSync(path));
    compressed.set(version, body);
    server.bytesSent += body.length;
    response.writeHead(200, {
      "Content-Type": CONTENT_TYPES[extname(path)] ?? "text/plain",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    });
    response.end(body);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const server: Server = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/snapdoku/`,
    folder,
    bytesSent: 0,
    close() {
      http.close();
      http.closeAllConnections();
    },
  };
  return server;
}
