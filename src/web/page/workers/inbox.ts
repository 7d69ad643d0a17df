// Passes content that another app shares from the service worker, which receives it, to the page.

const CACHE_NAME = "snapdoku-inbox";
const ENTRY_KEY = "shared";

export async function storeSharedContent(content: Blob | string): Promise<void> {
  await (await caches.open(CACHE_NAME)).put(ENTRY_KEY, new Response(content));
}

export async function takeSharedContent(): Promise<Blob | undefined> {
  const content = await (await caches.match(ENTRY_KEY, { cacheName: CACHE_NAME }))?.blob();
  await caches.delete(CACHE_NAME);
  return content;
}
