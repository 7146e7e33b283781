// A seeded property: undoing every action restores the start, and each position has its link.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import config from "../../page/vite.config.js";

test("random actions lose nothing", async ({ page }, { outputDir }) => {
  await build({
    ...config,
    configFile: false,
    logLevel: "error",
    root: import.meta.dirname,
    build: { ...config.build, outDir: outputDir },
  });
  const seen = [];
  for (const seed of [11, 222, 3333, 44444, 555555, 6666666]) {
    await page.goto(pathToFileURL(join(outputDir, "index.html")).href);
    await page.waitForFunction(() => window.playAtRandom);
    const { linked, ends } = await page.evaluate((seed) => window.playAtRandom(seed, 150), seed);
    for (const [made, restored] of [...linked, ...ends]) {
      expect(restored, `seed ${seed}`).toEqual(made);
    }
    seen.push(...linked.map(([made]) => made));
  }

  const kinds = [
    ({ moves, mode }) => moves.length > 0 && mode === "play",
    ({ moves, mode }) => moves.length > 0 && mode === "set",
    ({ walk }) => walk?.ticked.length > 0,
    ({ takesNearest }) => takesNearest,
    ({ game }) => game.includes(`"stops":true`),
  ];
  for (const kind of kinds) expect(seen.filter(kind).length, String(kind)).toBeGreaterThan(5);
});
