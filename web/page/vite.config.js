// Builds the page as one file, ../dist/index.html, that holds its script, styles and module.

import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { noticesOf } from "../notices.js";

/** The browser itself then holds the page to making no request. */
const offline = {
  name: "offline",
  apply: "build",
  transformIndexHtml(html) {
    const content = [
      "default-src 'none'",
      "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
      "style-src 'unsafe-inline'",
      "img-src data: blob:",
      "worker-src blob:",
    ].join("; ");
    const policy = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
    return html.replace("<title>", `${policy}\n    <title>`);
  },
};

export default defineConfig({
  plugins: [offline, viteSingleFile()],
  define: { NOTICES: JSON.stringify(noticesOf("page")) },
  assetsInclude: "**/*.xz",
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: false },
});
