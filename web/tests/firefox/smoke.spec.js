// Playwright drives only its own build of Firefox. So a host page plays the real one in a frame,
// and posts back what it has read there.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { firefoxPath } from "../browsers.js";
import { PAGE_FILE } from "../page/player.js";

async function playInFrame() {
  const frame = document.querySelector("iframe");
  const find = async (selector, words) => {
    for (;;) {
      const all = frame.contentDocument?.querySelectorAll(selector) ?? [];
      const found = [...all].find((element) => element.textContent.includes(words));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  (await find("button", "Fill")).click();
  const answer = (await find("h2", "proven")).textContent;
  while (!frame.contentWindow.location.hash) await new Promise(requestAnimationFrame);
  frame.contentWindow.location.reload();
  await new Promise((resolve) => (frame.onload = resolve));
  const reloaded = (await find("h2", "proven")).textContent;
  await fetch("/", { method: "POST", body: JSON.stringify([answer, reloaded]) });
}

test("a board is solved in Firefox, and is there after a reload", async () => {
  const host = `<iframe src="/page" width="1200" height="800"></iframe><script>(${playInFrame})()</script>`;
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("report", JSON.parse(await text(request)));
    response.setHeader("Content-Type", "text/html");
    response.end(request.url === "/page" ? readFileSync(PAGE_FILE) : host);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const profile = test.info().outputDir;
  mkdirSync(profile, { recursive: true });
  const address = `http://127.0.0.1:${server.address().port}/`;
  const args = ["--headless", "--no-remote", "--profile", profile, address];
  const signal = AbortSignal.timeout(240_000);
  const firefox = spawn(firefoxPath(), args, { stdio: "ignore" });
  try {
    const [report] = await once(server, "report", { signal });
    expect(report).toEqual(Array(2).fill("15 presses proven fewest"));
  } finally {
    firefox.kill();
    server.close();
  }
});
