// The page's entry point.

import { listenToControls } from "./controls.ts";
import { darkTheme, part } from "./dom.ts";
import { perform, redraw } from "./session.ts";
import { listenForPuzzles } from "./ways-in.ts";
import { offerSharing } from "./ways-out.ts";

listenToControls();
listenForPuzzles();
offerSharing();

new ResizeObserver(redraw).observe(part("board"));
darkTheme.addEventListener("change", redraw);
// Any job first takes up what another tab has stored.
addEventListener("storage", redraw);

// Only once the module has come, so that it is not downloaded twice. The single file has no manifest.
void perform(async () => {
  if (document.querySelector("link[rel=manifest]")) {
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
});
