// The folders that the build reads and writes.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The page's source files. */
export const PAGE = join(ROOT, "src/web/page");
/** The WebAssembly module and its JavaScript glue, which `build` writes. */
export const BINDINGS = join(ROOT, "target/wasm/bindings");
/** The finished site. */
export const SITE = join(ROOT, "target/web");
