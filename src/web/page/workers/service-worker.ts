// Caches a complete release for offline use, and receives content that other apps share.

import { storeSharedContent } from "./inbox.ts";

declare const self: ServiceWorkerGlobalScope;
/** Defined by the build: the site's files with their hashes. `name` is a hash of that list. */
declare const RELEASE: { name: string; files: { path: string; integrity: string }[] };

// Includes the scope, because other sites may share the origin, as on GitHub Pages.
const PREFIX = `snapdoku ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const PAGE = new URL("index.html", self.location.href).href;

/** Fails as a whole if any file is missing or belongs to another release. */
async function install(): Promise<void> {
  const download = async ({ path, integrity }: (typeof RELEASE.files)[number]) => {
    // Try the HTTP cache first. It has most files, but its `index.html` may be out of date.
    const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
      fetch(path, { integrity, cache: "reload" }),
    );
    // Copy the response, because browsers refuse a redirected one for a navigation.
    return [path, new Response(response.body, { headers: response.headers })] as const;
  };
  const files = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  // Open pages already have everything in memory, so there is no need to wait for them to close.
  await self.skipWaiting();
}

/** Deletes old releases, except the previous one, from which a page may still be loading. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Handles the POST request of the Web Share Target API. */
async function receiveShare(request: Request): Promise<Response> {
  const form = await request.formData();
  const file = form.get("file");
  const text = [form.get("url"), form.get("text")].filter(Boolean).join("\n");
  await storeSharedContent(file instanceof File && file.size > 0 ? file : text);
  return Response.redirect(`${self.registration.scope}?shared`, 303);
}

async function serve(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "");
  const key = url === self.registration.scope ? PAGE : url;
  const current = await caches.match(key, { cacheName: CACHE });
  return current ?? (await caches.match(key)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(request.method === "POST" ? receiveShare(request) : serve(request));
});
