// Keeps one whole release for use offline, and receives what other apps share.

import { storeSharedContent } from "./inbox.ts";

declare const self: ServiceWorkerGlobalScope;
/** The site's files with their hashes, and a hash of those. */
declare const RELEASE: { name: string; files: { path: string; integrity: string }[] };

// Other sites may share the origin, as on GitHub Pages.
const PREFIX = `snapdoku ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const PAGE = new URL("index.html", self.location.href).href;

/** A file that is missing, or is another release's, fails the whole update. */
async function install(): Promise<void> {
  const download = async ({ path, integrity }: (typeof RELEASE.files)[number]) => {
    // The browser's cache has most of them, but may have the last release's page.
    const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
      fetch(path, { integrity, cache: "reload" }),
    );
    // A new response, since one that was redirected may not answer a navigation.
    return [path, new Response(response.body, { headers: response.headers })] as const;
  };
  const files = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  // An open page has all that it needs in memory, so it need not be waited for.
  await self.skipWaiting();
}

/** The release before this one stays, for a page that is loading from it just now. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function receive(request: Request): Promise<Response> {
  const form = await request.formData();
  const file = form.get("file");
  const text = [form.get("url"), form.get("text")].filter(Boolean).join("\n");
  await storeSharedContent(file instanceof File && file.size > 0 ? file : text);
  return Response.redirect(`${self.registration.scope}?shared`, 303);
}

async function serve(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "");
  const wanted = address === self.registration.scope ? PAGE : address;
  const own = await caches.match(wanted, { cacheName: CACHE });
  return own ?? (await caches.match(wanted)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(request.method === "POST" ? receive(request) : serve(request));
});
