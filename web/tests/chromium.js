import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that CHROMIUM names, or else one on the PATH, or else Playwright's own. */
export function chromiumPath() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync);
}
