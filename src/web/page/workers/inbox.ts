// Carries what another app shares from the service worker, which receives it, to the page.

const INBOX = "snapdoku-inbox";
const ENTRY = "shared";

export async function storeSharedContent(content: Blob | string): Promise<void> {
  await (await caches.open(INBOX)).put(ENTRY, new Response(content));
}

export async function takeSharedContent(): Promise<Blob | undefined> {
  const content = await (await caches.match(ENTRY, { cacheName: INBOX }))?.blob();
  await caches.delete(INBOX);
  return content;
}
