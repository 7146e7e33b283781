import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { serving } from "../serve.js";
import { expect, LIGHTS_OUT, linkTo, PAGE, PAGE_FILE, SEVEN, statesOf, test } from "./player.js";

// People keep links. Never change one of these: add another.
const KEPT = {
  board:
    "#v1.eJxNi0EKgCAURO8y6x_kws2_irQoMhBMQ_stFO8eUYQMbxZvmIpDSvEWXLHFtM8nGBK8O4dvIFw2ZRcDWBGyKxZsNOmJkOQ54vCS0QhLnNMKNiO9UaS6funt76d2A1QhJaw",
  dialsInPlay:
    "#v1.eJxVjbEKwjAYhN_l5r9gwCm7q4uDQ8jQYhoDaVKSv1Zb-u6StAiud993t2KclsUbyBV9TEPLkJiCd9wcBeFlUnYxQApC5pZNhjwTkqlFV2ROkyHkz9BFnyEVriBcQLiBcIcmzC65YMuNd_bJFYqzB6GP7wJ0E3MMJV8R2sFAHj1Ha335VIchNKlqUSO03ujH1-yPr0mB9LYRutimB6QSdNKEMZmcd07sS1-KC1aa",
};

test("links of version 1 open for good", async ({ player }) => {
  await player.visit(KEPT.board);
  await expect(player.answer).toContainText("7 presses proven fewest");
  await player.visit(KEPT.dialsInPlay);
  await expect(player.figures).toHaveText(["1", "2"]);
  await expect(player.cell("owl")).toHaveAccessibleName("owl: N");
  await expect(player.cell("fox")).toHaveAccessibleName("fox: E");
});

test("a link that is pasted under Open is opened, whatever its address", async ({ player }) => {
  await player.visit();
  await player.paste(`Try file:///C:/My games/unlit.html${KEPT.dialsInPlay} and see`);
  await player.click("Open this link");
  await expect(player.figures).toHaveText(["1", "2"]);
  await player.paste(`https://example.org/${KEPT.board.slice(0, -6)}`);
  await expect(player.dialog).toContainText("This link is damaged");
});

test("a click in the page's first moment counts", async ({ player, page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const games = document.querySelector("nav button");
      if (!games) return;
      observer.disconnect();
      games.click();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(PAGE);
  await expect(player.dialog).toContainText("Choose a game");
});

test("a reload restores the puzzle, the board and the game", async ({ player, page }) => {
  await player.visit();
  await player.pickGame("Lights Out 2000");
  await player.clickCells([1, 1], [1, 1]);
  await player.choose("Play");
  await player.clickCells([1, 2]);
  await player.expectStored({ presses: [[2, 1]] });
  await page.reload();
  await expect(page.locator("#title")).toHaveText("Lights Out 2000");
  await expect(player.cells(": 1")).toHaveCount(3);
  await player.click("Restart");
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: 2");
});

test("a damaged link gets a message, and the page still works", async ({ player, page }) => {
  const board = statesOf(SEVEN);
  const links = [
    [KEPT.board.slice(0, -6), "damaged"],
    [`${KEPT.board.slice(0, 40)}AA${KEPT.board.slice(42)}`, "damaged"],
    ["#top", "damaged"],
    [KEPT.board.replace("v1", "v3"), "a later version"],
    [linkTo({ puzzle: LIGHTS_OUT, board: board.with(0, 257) }), "damaged"],
    [linkTo({ puzzle: LIGHTS_OUT, board: board.with(0, 2) }), "only 2 states"],
    [linkTo({ puzzle: LIGHTS_OUT, board: [1] }), "needs 25 entries"],
    [linkTo({ puzzle: LIGHTS_OUT, board, presses: [[26, 1]] }), "no button 26"],
    [linkTo({ puzzle: { rule: "<b>plus</b>" }, board }), "<b>plus</b>"],
    [linkTo({ puzzle: { size: 5000 }, board }), "command line"],
  ];
  await player.visit(links[0][0]);
  for (const [link, words] of links) {
    await page.evaluate((link) => (location.hash = link), link);
    await expect(player.notice).toContainText(words);
    await player.click("Dismiss");
  }
  await player.click("Fill");
  await expect(player.answer).toContainText("15 presses");
});

test("the page is one small file, which works from a static host too", async ({ player }) => {
  expect(gzipSync(readFileSync(PAGE_FILE)).length).toBeLessThan(2 ** 20);
  await serving(dirname(PAGE_FILE), async (address) => {
    await player.page.goto(address + KEPT.board);
    await expect(player.answer).toContainText("7 presses proven fewest");
    await player.click("Share");
    await expect(player.button("Copy the link")).toBeEnabled();
    await expect(player.dialog).not.toContainText("your own device");
  });
});

test("the page carries the notices of what it holds", async ({ player, page }) => {
  await player.visit();
  await player.unfold("Licences");
  await expect(page.locator("footer")).toContainText(
    /encoding_rs .*WHATWG.*preact .*Jason Miller/s,
  );
});
