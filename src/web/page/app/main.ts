// The page's entry point.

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
// Any job first takes up what another tab has stored.
addEventListener("storage", redraw);

// Only once the module has come, so that it is not downloaded twice. The single file has no manifest.
void enqueue(async () => {
  if (document.querySelector("link[rel=manifest]")) {
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
});
