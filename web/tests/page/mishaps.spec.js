// A mouse that is too quick or a little off, a lost focus, and forced colours.

import { expect, LIGHTS_OUT, NEARLY_SEVEN, SEVEN, test } from "./player.js";

test("a double click does not reach what appears under the pointer", async ({ player, page }) => {
  await player.visit();
  await player.click("Games");
  const tile = player.dialog.getByText("Hexagon", { exact: true });
  await page.evaluate(() => {
    window.clicked = [];
    document.body.addEventListener("click", ({ detail }) => window.clicked.push(detail));
  });
  await tile.dblclick();
  await expect(page.locator("#title")).toHaveText("Hexagon");
  expect(await page.evaluate(() => window.clicked)).toEqual([1]);
});

test("a dialog's scrollbar does not close it, but a click outside does", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 400 });
  await player.visit();
  await player.click("Games");
  const bar = await player.dialog.evaluate((dialog) => dialog.offsetWidth - dialog.clientWidth);
  expect(bar).toBeGreaterThan(5);
  const { x, y, width, height } = await player.dialog.boundingBox();
  await page.mouse.click(x + width - bar / 2, y + height / 2);
  await expect(player.dialog).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(player.dialog).toBeHidden();
});

test("typed text outlasts a click outside, and closing", async ({ player, page }) => {
  await player.visit();
  await player.paste("010/110");
  await page.mouse.click(2, 2);
  await player.click("Close", "Open");
  await expect(player.dialog.getByRole("textbox", { name: "Paste" })).toHaveValue("010/110");
});

test("a fast drag skips no light", async ({ player, page }) => {
  await player.visit();
  await player.cell(1, 1).hover();
  await page.mouse.down();
  await player.cell(1, 5).hover();
  await page.mouse.up();
  await player.expectBoard("11111/00000/00000/00000/00000");
});

test("the focus stays in the page when its button goes", async ({ player, page }) => {
  await player.visitPuzzle(LIGHTS_OUT, NEARLY_SEVEN);
  for (const name of ["Use the nearest board", "Step through it", "Return to the unsolved board"]) {
    await player.button(name).press("Enter");
    await expect(player.button(name)).toBeHidden();
    await expect(page.locator("main :focus"), name).toHaveCount(1);
  }
});

test("in forced colours, the chosen one of a choice stands out", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, []);
  const backgroundOf = (name) =>
    page
      .locator("label", { hasText: name })
      .evaluate((label) => getComputedStyle(label).background);
  expect(await backgroundOf("Easy")).not.toBe(await backgroundOf("Hard"));
  expect(await backgroundOf("Play")).not.toBe(await backgroundOf("Set the board"));
});
