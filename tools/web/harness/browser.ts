// Launches the Chromium named by the CHROMIUM environment variable, or else the one on the PATH.

import { execFileSync } from "node:child_process";
import { type Browser, chromium } from "playwright-core";

export function launch(): Promise<Browser> {
  const onPath = (): string => execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
