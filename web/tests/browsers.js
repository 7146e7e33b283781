import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that CHROMIUM names, or else one on the PATH, or else Playwright's own. */
export function chromiumPath() {
  return process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
}

export function firefoxPath() {
  return process.env.FIREFOX ?? onPath("firefox", "firefox-esr");
}
