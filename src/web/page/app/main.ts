// The page's entry point.
//
// `controls`, `open` and `share` turn events into jobs. `jobs` runs them in order on the worker,
// saves the result with `storage`, and shows it with `render` and `board`.

import { initControls } from "./controls.ts";
import { byId, darkTheme } from "./dom.ts";
import { enqueue, redraw } from "./jobs.ts";
import { initPuzzleInputs } from "./open.ts";
import { initSharing } from "./share.ts";

initControls();
initPuzzleInputs();
initSharing();

new ResizeObserver(redraw).observe(byId("board"));
darkTheme.addEventListener("change", redraw);
// Every job starts by loading changes from other tabs, so a redraw is enough.
addEventListener("storage", redraw);

// Queued behind the download of the module, so that the service worker finds it in the HTTP cache.
// The single-file build has neither a manifest nor a service worker.
void enqueue(async () => {
  if (document.querySelector("link[rel=manifest]")) {
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
});
